"""Lay single card faces out on sheets by an imposition plan, with cut marks and a ruler."""

from collections import Counter
from collections.abc import Mapping, Sequence
from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Name

from spypress.base.labels import Labels
from spypress.base.paper import POINTS_A_MM, Size
from spypress.pdf.press.drawing import Drawing
from spypress.pdf.press.imposition import Faces, Matrix, Placement, Side, placing

# Most printers cannot reach Letter's top and bottom margins, so a cross marks every corner. Its
# arms stay inside the cards' 4 mm of white edge.
ARM = 2.0
RULER = 50
RULER_WORDS = 24
GAP = 2.9
# Lines of words stay this far from the paper's ends.
END = 8
# The words need this much between the paper's edge and the cards.
LEAST_MARGIN = 9


def draw_marks(
    sides: Sequence[Side],
    paper: Size,
    backs: str,
    title: str,
    labels: Labels,
    font: bytes,
    credits: Mapping[int, Sequence[str]] | None = None,
) -> bytes:
    """Draw the marks and the foot of each sheet.

    `credits` are by sheet, for cards that have no backs: each in ever fewer words.
    """
    drawing = Drawing(paper, font)
    corners = [
        corner for side in sides for placement in side.placements for corner in placement.corners
    ]
    left = min(min(x, paper.width - x) for x, _ in corners)
    bottom = min(min(y, paper.height - y) for _, y in corners)
    for side in sides:
        with drawing.page() as canvas:
            if not side.is_back:
                _cut_marks(drawing, side, backs == "fold")
            length, depth, margin = paper.width, paper.height, bottom
            if left >= LEAST_MARGIN:
                canvas.transform(0, 1, -1, 0, paper.width, 0)
                length, depth, margin = paper.height, paper.width, left
            advice = labels.say(
                "press.back" if side.is_back else f"press.{backs}", paper=paper.name
            )
            # The title may be a user's, and is only a reminder here: the backs have it in full.
            headings = (
                labels.say("press.sheet", title=wording, sheet=side.sheet, sheets=sides[-1].sheet)
                for wording in (title, labels.say("press.cards"))
            )
            lines = [f"{heading} · {advice}" for heading in headings]
            drawing.text(
                length / 2,
                depth - margin + GAP,
                _first_that_fits(drawing, lines, length - 2 * END),
                room=length - 2 * END,
                align=0.5,
            )
            if not side.is_back:
                credit = (credits or {}).get(side.sheet)
                start, line = END if credit else (length - RULER) / 2, margin - GAP - 1.2
                drawing.ruler(start, line + 0.2, RULER)
                words = labels.say("press.ruler", length=RULER)
                drawing.text(start + RULER + 2, line, words, room=RULER_WORDS if credit else 60)
                if credit:
                    room = length - 2 * END - RULER - RULER_WORDS - 4
                    words = _first_that_fits(drawing, credit, room)
                    drawing.text(length - END, line, words, room=room, align=1)
    return drawing.pdf()


def _first_that_fits(drawing: Drawing, texts: Sequence[str], room: float) -> str:
    return next((text for text in texts if drawing.can_set(text, room)), texts[-1])


def _cut_marks(drawing: Drawing, side: Side, folded: bool) -> None:
    """Draw the marks to cut by.

    A corner that a front shares with its own back is the end of a fold, and gets a ring.
    """
    uses = Counter(
        (placement.card, corner) for placement in side.placements for corner in placement.corners
    )
    for (x, y), is_fold in sorted(
        {(corner, folded and count > 1) for (_, corner), count in uses.items()}
    ):
        if is_fold:
            drawing.canvas.circle(x, y, ARM / 3)
        else:
            drawing.canvas.lines([(x - ARM, y, x + ARM, y), (x, y - ARM, x, y + ARM)])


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
