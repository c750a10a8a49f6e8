"""Lay a zine's single pages out on landscape sheets, by a plan of plain numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO

import pikepdf
from pikepdf import Dictionary

from spypress.base.labels import Labels
from spypress.base.paper import POINTS_A_MM, Size
from spypress.pdf.press.drawing import LINE_PT, Drawing
from spypress.pdf.press.impose import RULER, copy_as_forms, finish

PAGES_A_SHEET = 4
MINI_PAGES = 8
# From left to right. The top row is printed upside down.
_MINI_TOP, _MINI_BOTTOM = (5, 4, 3, 2), (6, 7, 8, 1)


@dataclass(frozen=True)
class Placing:
    """Page 1 is the front cover. `window` is the left and right of where the page may show."""

    page: int
    x: float
    y: float
    window: tuple[float, float]
    upside_down: bool = False


def padded_length(pages: int, multiple: int = PAGES_A_SHEET) -> int:
    return pages + -pages % multiple


def creep(pages: int, thickness: float) -> float:
    """Return how far the innermost sheet sticks out of the folded booklet."""
    return (padded_length(pages) // PAGES_A_SHEET - 1) * thickness


def plan_booklet(
    pages: int, page: Size, paper: Size, flip: str, thickness: float
) -> list[tuple[Placing, Placing]]:
    """Front and back of each landscape sheet, from the outermost in, for the padded length.

    Each sheet is pushed out by those around it, so its pages move as far towards the fold.
    """
    last, fold, sides = padded_length(pages), paper.height / 2, []
    for side in range(last // 2):
        is_back, shift = side % 2 == 1, side // 2 * thickness
        left, right = (side + 1, last - side) if is_back else (last - side, side + 1)
        # The long edge of a landscape sheet is its top, so that flip turns the back over.
        turned = is_back and flip == "long-edge"
        if turned:
            left, right = right, left
        sides.append(
            (
                Placing(left, fold - page.width + shift, 0, (0, fold), turned),
                Placing(right, fold - shift, 0, (fold, paper.height), turned),
            )
        )
    return sides


def plan_mini(page: Size) -> tuple[Placing, ...]:
    return tuple(
        Placing(number, x, page.height if top else 0, (x, x + page.width), top)
        for top, row in ((True, _MINI_TOP), (False, _MINI_BOTTOM))
        for column, number in enumerate(row)
        for x in [column * page.width]
    )


@dataclass(frozen=True)
class Singles:
    """A PDF of single pages, and any notes pages, which go before the page `notes_at`."""

    pdf: bytes
    title: str
    language: str
    notes: bytes | None = None
    notes_at: int = 0


def impose_pages(
    singles: Singles,
    sides: Sequence[Sequence[Placing]],
    paper: Size,
    flip: str | None,
    marks: bytes | None = None,
) -> bytes:
    """Lay pages out on sheets.

    With no `flip`, the sheets are printed on one side. `marks` has a page for each side.
    """
    sheets = pikepdf.open(BytesIO(marks)) if marks else pikepdf.new()
    forms = copy_as_forms([singles.pdf], sheets)
    if singles.notes:
        forms[singles.notes_at : singles.notes_at] = copy_as_forms([singles.notes], sheets)
    while len(sheets.pages) < len(sides):
        sheets.add_blank_page(page_size=(paper.height * POINTS_A_MM, paper.width * POINTS_A_MM))
    for sheet, side in zip(sheets.pages, sides, strict=True):
        used = {f"/Page{placing.page}": forms[placing.page - 1] for placing in side}
        sheet.obj.Resources.XObject = Dictionary(used)
        drawing = "".join(_draw(placing, forms[placing.page - 1]) for placing in side)
        sheet.contents_add(drawing.encode(), prepend=True)
    return finish(sheets, singles.title, singles.language, flip or "none")


def _draw(placing: Placing, form: pikepdf.Object) -> str:
    page = Size("page", *(float(side) / POINTS_A_MM for side in list(form.BBox)[2:]))
    turned = placing.upside_down
    x, y = placing.x + (page.width if turned else 0), placing.y + (page.height if turned else 0)
    left, right = placing.window
    window = (left, placing.y, right - left, page.height)
    clip, origin = (" ".join(f"{mm * POINTS_A_MM:.3f}" for mm in each) for each in (window, (x, y)))
    scale = -1 if turned else 1
    return f"q {clip} re W n {scale} 0 0 {scale} {origin} cm /Page{placing.page} Do Q\n"


def with_trim(pdf: bytes, bleed: float, blank: int = 0) -> bytes:
    """Add `blank` empty pages, and mark the outer `bleed` millimetres of every page as bleed."""
    edge = bleed * POINTS_A_MM
    with pikepdf.open(BytesIO(pdf)) as document:
        for _ in range(blank):
            _, _, width, height = map(float, document.pages[-1].mediabox)
            document.add_blank_page(page_size=(width, height))
        for page in document.pages:
            width, height = (round(float(number), 3) for number in list(page.mediabox)[2:])
            page.obj.MediaBox = page.obj.BleedBox = [0, 0, width, height]
            page.obj.TrimBox = [round(n, 3) for n in (edge, edge, width - edge, height - edge)]
        document.save(out := BytesIO(), deterministic_id=True)
    return out.getvalue()


# Words sit this far from the middle fold, in the margin at the head of the pages.
GAP = 1.4


def draw_guides(paper: Size, labels: Labels, font: bytes) -> bytes:
    sheet = Size(paper.name, paper.height, paper.width)
    drawing, panel, middle = Drawing(sheet, font), sheet.width / 4, sheet.height / 2
    with drawing.page() as canvas:
        for centre, key in ((1.5, "zine.mini.cut"), (2.5, "zine.mini.print")):
            words = labels.say(key, paper=paper.name)
            drawing.text(panel * centre, middle + GAP, words, room=panel, align=0.5)
        drawing.ruler(panel + 4, middle - 2 * GAP, RULER)
        length = labels.say("zine.mini.ruler", length=RULER)
        drawing.text(panel + RULER + 6, middle - 2 * GAP, length, room=panel)
        canvas.setDash([0.4, 2.6])
        canvas.lines([(fold * panel, 0, fold * panel, sheet.height) for fold in (1, 2, 3)])
        canvas.lines([(0, middle, panel, middle), (3 * panel, middle, sheet.width, middle)])
        canvas.setDash([])
        canvas.setLineWidth(2 * LINE_PT / POINTS_A_MM)
        canvas.line(panel, middle, 3 * panel, middle)
    return drawing.pdf()
