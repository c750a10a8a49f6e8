"""Apply an imposition plan: single card faces and marks in, sheets for the printer out."""

from collections.abc import Sequence
from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Name

from spypress.base.paper import POINTS_A_MM
from spypress.press.imposition import Side


def impose(
    faces: bytes,
    pages_of_card: Sequence[tuple[int, int]],
    sides: Sequence[Side],
    marks: bytes,
    title: str,
    language: str,
) -> bytes:
    """`pages_of_card` gives each card's front and back as pages of `faces`."""
    with pikepdf.open(BytesIO(faces)) as source, pikepdf.open(BytesIO(marks)) as sheets:
        forms = [sheets.copy_foreign(_as_form(source, page)) for page in source.pages]
        for sheet, side in zip(sheets.pages, sides, strict=True):
            used, drawing = Dictionary(), []
            for slot in side.slots:
                number = pages_of_card[slot.card][side.is_back]
                used[f"/Face{number}"] = forms[number]
                x, y = slot.x * POINTS_A_MM, slot.y * POINTS_A_MM
                drawing.append(f"q 1 0 0 1 {x:.3f} {y:.3f} cm /Face{number} Do Q\n")
            sheet.obj.Resources.XObject = used
            sheet.contents_add("".join(drawing).encode(), prepend=True)
        sheets.trailer.Info = sheets.make_indirect(Dictionary(Title=title, Creator="spypress"))
        sheets.Root.Lang = language
        sheets.Root.ViewerPreferences = Dictionary(
            DisplayDocTitle=True, PrintScaling=Name("/None"), Duplex=Name.DuplexFlipLongEdge
        )
        sheets.save(
            out := BytesIO(),
            min_version="1.7",
            deterministic_id=True,
            object_stream_mode=pikepdf.ObjectStreamMode.generate,
        )
    return out.getvalue()


def _as_form(source: pikepdf.Pdf, page: pikepdf.Page) -> pikepdf.Object:
    """The page as a form that shares its resources, so that each font is embedded once."""
    return source.make_stream(
        page.obj.Contents.read_bytes(),
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=page.mediabox,
        Resources=page.obj.Resources,
    )
