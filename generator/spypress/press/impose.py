"""Lay single card faces and their marks out on sheets, by an imposition plan."""

from collections.abc import Sequence
from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Name

from spypress.base.paper import POINTS_A_MM
from spypress.press.imposition import Faces, Matrix, Placement, Side, placing

_DUPLEX = {"long-edge": Name.DuplexFlipLongEdge, "short-edge": Name.DuplexFlipShortEdge}


def impose(
    faces: Faces, sides: Sequence[Side], marks: bytes, back_correction: Matrix | None
) -> pikepdf.Pdf:
    sheets = pikepdf.open(BytesIO(marks))
    forms = copy_as_forms(faces.pdfs, sheets)
    for sheet, side in zip(sheets.pages, sides, strict=True):
        used, drawing = Dictionary(), []
        for placement in side.placements:
            number = faces.pages[placement.card][placement.is_back]
            used[f"/Face{number}"] = forms[number]
            drawing.append(
                _draw(
                    placement,
                    number,
                    faces.bleed,
                    folded=len(side.placements) > len({s.card for s in side.placements}),
                )
            )
        moved = _cm(back_correction) if side.is_back and back_correction else ""
        sheet.obj.Resources.XObject = used
        sheet.contents_add(f"q {moved}\n{''.join(drawing)}Q\n".encode(), prepend=True)
    return sheets


def _cm(matrix: Matrix) -> str:
    *turn, x, y = matrix
    return " ".join(f"{n:.5f}" for n in (*turn, x * POINTS_A_MM, y * POINTS_A_MM)) + " cm"


def _draw(placement: Placement, number: int, bleed: float, folded: bool) -> str:
    size = complex(placement.size.width + 2 * bleed, placement.size.height + 2 * bleed)
    clip = ""
    if folded and bleed:
        # Neither face may bleed across the fold on to the other.
        box = (0 if placement.is_back else bleed, 0, size.real - bleed, size.imag)
        clip = " ".join(f"{side * POINTS_A_MM:.3f}" for side in box) + " re W n"
    placed = _cm(placing(size / 2, placement.turn, complex(placement.x, placement.y)))
    return f"q {placed} {clip} /Face{number} Do Q\n"


def copy_as_forms(pdfs: Sequence[bytes], target: pikepdf.Pdf) -> list[pikepdf.Object]:
    """Copy every page as a form that shares its PDF's resources, so that each font is embedded
    once.
    """
    forms: list[pikepdf.Object] = []
    for data in pdfs:
        with pikepdf.open(BytesIO(data)) as source:
            for page in source.pages:
                resources = target.copy_foreign(source.make_indirect(page.obj.Resources))
                content = page.obj.Contents.read_bytes()
                box = [float(side) for side in page.mediabox]
                forms.append(
                    target.make_stream(
                        content, Type=Name.XObject, Subtype=Name.Form, BBox=box, Resources=resources
                    )
                )
    return forms


def one_face_a_page(faces: Faces, order: Sequence[int]) -> pikepdf.Pdf:
    """Single pages with trim and bleed boxes, for a print shop."""
    pdf = pikepdf.new()
    forms, edge = copy_as_forms(faces.pdfs, pdf), faces.bleed * POINTS_A_MM
    for number in order:
        width, height = (round(float(side), 3) for side in list(forms[number].BBox)[2:])
        page = pdf.add_blank_page(page_size=(width, height)).obj
        page.Resources = Dictionary(XObject=Dictionary(Face=forms[number]))
        page.Contents = pdf.make_stream(b"/Face Do")
        page.BleedBox = page.MediaBox
        page.TrimBox = [round(side, 3) for side in (edge, edge, width - edge, height - edge)]
    return pdf


def finish(pdf: pikepdf.Pdf, title: str, language: str, backs: str) -> bytes:
    """Name the file, and tell print dialogues how it must be printed."""
    with pdf:
        # pikepdf takes a subclass of str for a sequence of letters.
        info = Dictionary(Title=pikepdf.String(title), Creator="spypress")
        pdf.trailer.Info = pdf.make_indirect(info)
        pdf.Root.Lang = pikepdf.String(language)
        pdf.Root.ViewerPreferences = Dictionary(
            DisplayDocTitle=True,
            PrintScaling=Name("/None"),
            Duplex=_DUPLEX.get(backs, Name.Simplex),
        )
        packed = pikepdf.ObjectStreamMode.generate
        pdf.save(
            out := BytesIO(), min_version="1.7", deterministic_id=True, object_stream_mode=packed
        )
    return out.getvalue()
