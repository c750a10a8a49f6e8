"""Typeset props as a tagged PDF, with as many on a sheet as their measured sizes allow."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from math import ceil

from markupsafe import Markup

from spypress.base.document import BAR, Piece, PropSheets
from spypress.base.paper import Size
from spypress.base.problems import quoted
from spypress.base.text import place_of
from spypress.pdf.render.figures import Figures
from spypress.pdf.render.overflow import overflowing
from spypress.pdf.render.pages import fill
from spypress.pdf.render.typesetter import Typesetter
from spypress.pdf.render.weasy.boxes import PX_A_MM, Box, PageBoxes
from spypress.pdf.render.weasy.layout import Layout
from spypress.pdf.render.weasy.sources import Html, Stylesheet

# Room for cut marks, and between rows for a note as well.
GAP_ACROSS, GAP_DOWN = 5, 6
_SLACK = 0.01


@dataclass(frozen=True)
class PackedPlace:
    sheet: int
    left: float
    top: float
    width: float
    height: float

    @property
    def next_left(self) -> float:
        return self.left + self.width + GAP_ACROSS

    @property
    def next_top(self) -> float:
        return self.top + self.height + GAP_DOWN

    def crowds(self, other: "PackedPlace") -> bool:
        across = min(self.next_left - other.left, other.next_left - self.left)
        return min(across, self.next_top - other.top, other.next_top - self.top) > _SLACK


def pack(sizes: Sequence[tuple[float, float]], width: float, height: float) -> list[PackedPlace]:
    """Give each piece in turn the highest free place on the first sheet that has one."""
    sheets: list[list[PackedPlace]] = []
    spots = []
    for wide, tall in sizes:
        free = (
            spot
            for number, taken in enumerate(sheets)
            for top in sorted({0, *(placed.next_top for placed in taken)})
            for left in sorted({0, *(placed.next_left for placed in taken)})
            if left + wide <= width + _SLACK and top + tall <= height + _SLACK
            if not any(map((spot := PackedPlace(number, left, top, wide, tall)).crowds, taken))
        )
        spots.append(next(free, None) or PackedPlace(len(sheets), 0, 0, wide, tall))
        if spots[-1].sheet == len(sheets):
            sheets.append([])
        sheets[spots[-1].sheet].append(spots[-1])
    return spots


# The same on both papers, so that a prop is too.
ROOM_ACROSS = 186
# Above and below the props: the clear edge, and a line for a note or the sheet's foot.
MARGIN = 14.5


def render_props(
    setter: Typesetter, paper: Size, props: PropSheets
) -> tuple[bytes, list[PackedPlace]]:
    """Return the PDF, which is empty if a piece fits no sheet, and each piece's place in it."""
    pieces, room = props.pieces, paper.height - 2 * MARGIN
    with setter.setting([props.title, *(piece.page.context for piece in pieces)]):
        bodies, styles = bodies_of(setter, pieces), styles_of_props(setter)

        def packed(heights: Sequence[float]) -> list[PackedPlace]:
            sizes = [(piece.width, tall) for piece, tall in zip(pieces, heights, strict=True)]
            return pack(sizes, ROOM_ACROSS, room)

        def lay_out(heights: Sequence[float], endless: bool = False) -> tuple[Html, Layout]:
            html = _sheets(setter, paper, props, bodies, packed(heights))
            return html, setter.lay_out(html, styles, tagged=True, endless=endless)

        # Most props keep their natural size, and then one layout is enough.
        natural = [piece.height for piece in pieces]
        html, layout = lay_out(natural)
        heights = _heights(layout)
        if _is_broken(layout):
            # One that passes the foot of the page is broken there, and would measure short.
            heights = _heights(lay_out(natural, endless=True)[1])
        for piece, height in zip(pieces, heights, strict=True):
            if height > room:
                hint = f"shorten it by about {ceil(100 - 100 * room / height)}%, or make two of it"
                _report(setter, piece, f"is too long for a sheet of {paper.name}", hint)
        if max(heights) > room:
            return b"", []
        if heights != natural:
            html, layout = lay_out(heights)
        _report_overflow(setter, pieces, html, layout)
        side = (paper.width - ROOM_ACROSS) / 2
        places = [
            replace(place, left=place.left + side, top=place.top + MARGIN)
            for place in packed(heights)
        ]
        return layout.write(tagged=True), places


def bodies_of(setter: Typesetter, pieces: Sequence[Piece]) -> list[Markup]:
    pages = (piece.page for piece in pieces)
    return [
        Markup(fill(setter, page, page.template, bar=BAR, figures=Figures(setter, page.game)))
        for page in pages
    ]


def styles_of_props(setter: Typesetter) -> list[Stylesheet]:
    return [setter.stylesheet("base.css"), setter.stylesheet("props/props.css")]


def heights_of(setter: Typesetter, pieces: Sequence[Piece], bodies: list[Markup]) -> list[float]:
    """Measure how tall these props are with their text in them."""
    spots = [PackedPlace(0, 0, 0, piece.width, piece.height) for piece in pieces]
    html = _sheets(setter, setter.paper, PropSheets("", pieces), bodies, spots)
    return _heights(setter.lay_out(html, styles_of_props(setter), endless=True))


def _sheets(
    setter: Typesetter,
    paper: Size,
    props: PropSheets,
    bodies: list[Markup],
    spots: list[PackedPlace],
) -> Html:
    sheets: list[list[object]] = [[] for _ in range(1 + max(spot.sheet for spot in spots))]
    for number, (piece, body, spot) in enumerate(zip(props.pieces, bodies, spots, strict=True)):
        sheets[spot.sheet].append((number, piece.page, body, spot))
    room = {"left": (paper.width - ROOM_ACROSS) / 2, "top": MARGIN}
    first = props.pieces[0].page
    return setter.parse(
        fill(setter, first, "props/sheets.html", title=props.title, sheets=sheets, bar=BAR, **room)
    )


def _boxes(page: PageBoxes) -> list[Box]:
    return [box for box in page.walk() if box.kind == "block" and "data-prop" in box.element.attrib]


def _is_broken(layout: Layout) -> bool:
    on_pages = [{box.element for box in _boxes(page)} for page in layout.pages]
    return any(one & next_one for one, next_one in pairwise(on_pages))


def _heights(layout: Layout) -> list[float]:
    """Measure each piece's height."""
    heights: dict[int, float] = {}
    for box in chain.from_iterable(map(_boxes, layout.pages)):
        # The prop's own box comes before those that a stylesheet adds inside it.
        heights.setdefault(int(box.element.attrib["data-prop"]), box.edges.height / PX_A_MM)
    return [round(heights[number], 1) for number in sorted(heights)]


def _report_overflow(
    setter: Typesetter, pieces: Sequence[Piece], html: Html, layout: Layout
) -> None:
    for box, measure in overflowing(html.root, layout.pages).items():
        words = " ".join((box if measure.culprit is None else measure.culprit).itertext())
        piece = pieces[int(box.attrib["data-fit"])]
        _report(setter, piece, "has text that does not fit", f"shorten {quoted(words, 40)}")


def _report(setter: Typesetter, piece: Piece, fault: str, hint: str) -> None:
    name = piece.page.name
    setter.problems.error("does-not-fit", place_of(name), f"this {name} {fault}", hint)
