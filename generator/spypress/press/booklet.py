"""Lay a zine's single pages out on landscape sheets, by its imposition plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO

import pikepdf
from pikepdf import Dictionary

from spypress.base.paper import POINTS_A_MM, Size
from spypress.press.booklet_order import Placing
from spypress.press.impose import copy_as_forms, finish


@dataclass(frozen=True)
class Singles:
    """A PDF whose last page is the back cover, and any notes pages that go before that."""

    pdf: bytes
    notes: bytes | None
    page: Size
    title: str
    language: str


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
    forms[-1:-1] = copy_as_forms([singles.notes] if singles.notes else [], sheets)
    while len(sheets.pages) < len(sides):
        sheets.add_blank_page(page_size=(paper.height * POINTS_A_MM, paper.width * POINTS_A_MM))
    for sheet, side in zip(sheets.pages, sides, strict=True):
        used = {f"/Page{placing.page}": forms[placing.page - 1] for placing in side}
        sheet.obj.Resources.XObject = Dictionary(used)
        drawing = "".join(_draw(placing, singles.page) for placing in side)
        sheet.contents_add(drawing.encode(), prepend=True)
    return finish(sheets, singles.title, singles.language, flip or "none")


def _draw(placing: Placing, page: Size) -> str:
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
