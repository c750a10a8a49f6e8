"""Give sheets, cards and props as plain text, in large print and in a book that reflows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from xml.etree.ElementTree import Element

from spypress.base.document import Piece as PropPiece
from spypress.pdf.render.pages import fill
from spypress.pdf.render.props import bodies_of
from spypress.pdf.render.typesetter import Typesetter
from spypress.zine.manuscript import Cards, Props

_HELD = (".//*[@data-small-sheet]", ".//*[@class='as-text']")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# The other classes are for the thing's own page, and could mean something else in a zine.
_KEPT_CLASSES = {
    "head",
    "label",
    "run-in",
    "shapes",
    "signs",
    "glyph",
    "bar",
    "small",
    "rule-line",
    "aside",
}
# A block with no more letters than this, such as a die or a number, joins its neighbours' line.
_SHORT = 4


def as_text(setter: Typesetter, run: Cards | Props, width: float) -> Iterator[str]:
    """Fill each card or prop once, for `make_plain` to strip. A plan is drawn at most this wide."""
    if isinstance(run, Props):
        bodies: Sequence[str] = bodies_of(setter, [_narrowed(piece, width) for piece in run.pieces])
    else:
        bodies = [fill(setter, card.front, card.front.template) for card in run.cards]
    return (f'<div class="as-text">{body}</div>' for body in dict.fromkeys(bodies))


def _narrowed(piece: PropPiece, width: float) -> PropPiece:
    prop = piece.page.context["prop"]
    if not isinstance(prop, dict) or "plan" not in prop:
        return piece
    box = min(piece.width, width), min(piece.height, width)
    return piece._replace(page=replace(piece.page, context={"prop": prop | {"box": box}}))


def make_plain(body: Element) -> None:
    """Keep only the words and the pictures of what was laid out for a page of its own."""
    for held in [held for path in _HELD for held in body.findall(path)]:
        _strip(held)
        held.attrib = {"class": "as-text"}


def _strip(element: Element) -> None:
    if element.get("class") == "plan":
        return
    for child in [*element]:
        _strip(child)
        if child.tag in ("div", "p", "table") and _is_empty(child):
            element.remove(child)
        elif child.tag == "span" or _is_short(child):
            child.tag = "span"
            # Its page kept these apart by their places.
            child.tail = f" {child.tail or ''}"
    classes = set(element.get("class", "").split()) & _KEPT_CLASSES
    if element.tag in _HEADINGS:
        element.tag, classes = "div", {"head"}
    kept = {
        key: element.attrib[key]
        for key in ("src", "alt", "dir", "colspan")
        if key in element.attrib
    }
    element.attrib = kept | {"class": " ".join(sorted(classes))}


def _is_short(element: Element) -> bool:
    is_plain = element.tag in ("div", "p") and all(inner.tag == "span" for inner in element)
    return is_plain and 0 < len("".join(element.itertext()).strip()) <= _SHORT


def _is_empty(element: Element) -> bool:
    words = "".join(element.itertext()) + (element.tail or "")
    shown = (
        inner for inner in element.iter() if inner.tag == "img" or inner.get("class") == "rule-line"
    )
    return not words.strip() and next(shown, None) is None
