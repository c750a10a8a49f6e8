"""Copy the boxes of a page that WeasyPrint has laid out into plain values, measured in pixels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, NamedTuple
from xml.etree.ElementTree import Element

from spypress.pdf.render.weasy.engine import weasyprint

PX_AN_INCH, PX_A_MM = 96, 96 / 25.4
# Stands in for the element of a box that has none, such as a running head.
_NO_ELEMENT = Element("none")

Kind = Literal["text", "line", "picture", "footnotes", "margin", "block", "other"]


class Edges(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top


@dataclass(slots=True, eq=False)
class Box:
    """One box on a page.

    `edges` include the border. A block's `room` spans its padding, and its content's height.
    """

    kind: Kind
    element: Element
    edges: Edges
    room: Edges
    children: Sequence["Box"] = ()
    text: str = ""
    # Text that a stylesheet adds, such as a counter.
    generated: bool = False
    type_size: float = 0
    placed: Literal["flow", "float", "absolute"] = "flow"
    has_set_height: bool = False
    least_height: float = 0
    margin_above: float = 0
    margin_below: float = 0
    # A picture that is cropped to fill its box.
    cropped: bool = False

    def walk(self) -> Iterator["Box"]:
        """Yield this box and all inside it, in reading order."""
        waiting = [self]
        while waiting:
            yield (box := waiting.pop())
            waiting += reversed(box.children)


@dataclass(frozen=True, eq=False)
class PageBoxes:
    """The boxes of one page. `room` is what the page's margins leave."""

    height: float
    room: Edges
    anchors: Sequence[str]
    boxes: Sequence[Box]

    def walk(self) -> Iterator[Box]:
        """Yield every box of the text and the footnotes; running heads are left out."""
        for box in self.boxes:
            if box.kind != "margin":
                yield from box.walk()


def boxes_of(page: Any) -> PageBoxes:
    box = page._page_box
    left, top = box.content_box_x(), box.content_box_y()
    room = Edges(left, top, left + box.width, top + box.height)
    return PageBoxes(page.height, room, list(page.anchors), [_plain(b) for b in box.children])


def laid_out_boxes(page: Any) -> Iterator[Any]:
    """Yield all of WeasyPrint's own boxes on one of its pages."""
    waiting = [page._page_box]
    while waiting:
        yield (box := _unwrapped(waiting.pop()))
        waiting += getattr(box, "children", ())


def retag(page: Any, tags: dict[Element, str]) -> None:
    """Change what these elements are to a screen reader, and nothing of how they look."""
    for box in laid_out_boxes(page):
        if box.element in tags and "::" not in box.element_tag:
            box.element_tag = tags[box.element]


def _unwrapped(box: Any) -> Any:
    """Return the box itself, if this is the placeholder of one that is placed absolutely."""
    return getattr(box, "_box", box)


@cache
def _kind(box_class: type) -> Kind:
    classes = weasyprint().formatting_structure.boxes
    kinds: dict[Kind, type] = {
        "text": classes.TextBox,
        "line": classes.LineBox,
        "picture": classes.ReplacedBox,
        "footnotes": classes.FootnoteAreaBox,
        "margin": classes.MarginBox,
        "block": classes.BlockContainerBox,
    }
    return next((kind for kind, parent in kinds.items() if issubclass(box_class, parent)), "other")


def _plain(box: Any) -> Box:
    box = _unwrapped(box)
    kind, style = _kind(box.__class__), box.style
    element = _NO_ELEMENT if box.element is None else box.element
    children = [_plain(child) for child in getattr(box, "children", ())]
    if kind in ("text", "line"):
        x, y = box.position_x, box.position_y
        edges = Edges(x, y, x + box.width, y + box.height)
        plain = Box(kind, element, edges, edges, children, type_size=style["font_size"])
        if kind == "text":
            plain.text, plain.generated = box.text, "::" in (box.element_tag or "")
        return plain
    x, y, left, top = (
        box.border_box_x(),
        box.border_box_y(),
        box.padding_box_x(),
        box.content_box_y(),
    )
    return Box(
        kind,
        element,
        Edges(x, y, x + box.border_width(), y + box.border_height()),
        Edges(left, top, left + box.padding_width(), top + box.height),
        children,
        type_size=style["font_size"],
        placed="absolute" if style["position"] == "absolute" else _in_flow(style),
        has_set_height=style["height"] != "auto",
        least_height=getattr(box, "min_height", 0),
        margin_above=box.margin_top,
        margin_below=box.margin_bottom,
        cropped=kind == "picture" and style["object_fit"] == "cover",
    )


def _in_flow(style: Any) -> Literal["flow", "float"]:
    return "float" if style["float"] in ("left", "right") else "flow"
