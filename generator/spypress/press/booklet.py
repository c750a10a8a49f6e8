"""Apply a zine's imposition plan: single pages in, landscape sheets for the printer out."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Name

from spypress.base.paper import POINTS_A_MM, Size
from spypress.press.booklet_order import Placing
from spypress.press.impose import _as_form

_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}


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
    """With no `flip`, the sheets are printed on one side. `marks` has a page for each side."""
    with ExitStack() as stack:
        sheets = stack.enter_context(pikepdf.open(BytesIO(marks)) if marks else pikepdf.new())

        def forms_of(pdf: bytes) -> list[pikepdf.Object]:
            source = stack.enter_context(pikepdf.open(BytesIO(pdf)))
            return [sheets.copy_foreign(_as_form(source, page)) for page in source.pages]

        forms = forms_of(singles.pdf)
        forms[-1:-1] = forms_of(singles.notes) if singles.notes else []
        while len(sheets.pages) < len(sides):
            sheets.add_blank_page(page_size=(paper.height * POINTS_A_MM, paper.width * POINTS_A_MM))
        for sheet, side in zip(sheets.pages, sides, strict=True):
            used = {f"/Page{placing.page}": forms[placing.page - 1] for placing in side}
            sheet.obj.Resources.XObject = Dictionary(used)
            drawing = "".join(_draw(placing, singles.page) for placing in side)
            sheet.contents_add(drawing.encode(), prepend=True)
        sheets.trailer.Info = sheets.make_indirect(
            Dictionary(Title=singles.title, Creator="spypress")
        )
        sheets.Root.Lang = singles.language
        sheets.Root.ViewerPreferences = Dictionary(
            DisplayDocTitle=True,
            PrintScaling=Name("/None"),
            Duplex=Name(_DUPLEX[flip] if flip else "/Simplex"),
        )
        return _saved(sheets)


def _draw(placing: Placing, page: Size) -> str:
    turned = placing.upside_down
    x, y = placing.x + page.width * turned, placing.y + page.height * turned
    left, right = placing.window
    window = (left, placing.y, right - left, page.height)
    clip, origin = (" ".join(f"{mm * POINTS_A_MM:.3f}" for mm in each) for each in (window, (x, y)))
    scale = -1 if turned else 1
    return f"q {clip} re W n {scale} 0 0 {scale} {origin} cm /Page{placing.page} Do Q\n"


def with_trim(pdf: bytes, bleed: float) -> bytes:
    """Mark the outer `bleed` millimetres of every page as bleed."""
    edge = bleed * POINTS_A_MM
    with pikepdf.open(BytesIO(pdf)) as document:
        for page in document.pages:
            width, height = (round(float(number), 3) for number in list(page.mediabox)[2:])
            page.obj.MediaBox = page.obj.BleedBox = [0, 0, width, height]
            page.obj.TrimBox = [round(n, 3) for n in (edge, edge, width - edge, height - edge)]
        return _saved(document)


def _saved(pdf: pikepdf.Pdf) -> bytes:
    pdf.save(
        out := BytesIO(),
        min_version="1.7",
        deterministic_id=True,
        object_stream_mode=pikepdf.ObjectStreamMode.generate,
    )
    return out.getvalue()
