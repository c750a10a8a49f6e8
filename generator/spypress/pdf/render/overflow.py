"""Find the boxes on laid-out pages whose text does not fit.

WeasyPrint never reports overflow, so this walks its boxes. Text must stay inside the width of its
block and inside every ancestor that has a set height. The blame goes to the nearest element marked
`data-fit`. Letters are counted too, since text that is dropped leaves no box to measure. An
absolutely placed element marked `data-below` must also stay under the text that comes before it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf
from xml.etree.ElementTree import Element

from spypress.base.text import SOFT_HYPHEN
from spypress.pdf.render.weasy.boxes import Box, PageBoxes

TOLERANCE_PX = 0.6
# A font from the user's computer sits at another height, and stretches its line by up to this much
# of the type's size. The stretch is empty, so it may hang out of the box.
STRETCH = 0.2
_NOT_IN_OUR_FONTS = (
    range(0x530, 0x1D00),
    range(0x2E80, 0xD800),
    range(0xF900, 0xFB00),
    range(0xFB1D, 0x40000),
)
# With the hyphen that is printed when a line ends there.
_SOFT_HYPHENS = re.compile(f"{SOFT_HYPHEN}(?:[-‐]$)?")


@dataclass
class Measure:
    """How much room a box's text takes.

    `lines` holds each line's bottom and its number of letters.
    """

    top: float
    bottom: float
    # The first element found outside its room.
    culprit: Element | None = None
    lines: list[tuple[float, int]] = field(default_factory=list)
    # The furthest that anything is outside its room, and the bottom of a `data-yields` box.
    excess: float = 0
    yielding: float = 0

    def blame(self, element: Element, excess: float) -> None:
        self.excess = max(self.excess, excess)
        if self.culprit is None and excess > TOLERANCE_PX:
            self.culprit = element

    @property
    def letters(self) -> int:
        return sum(letters for _, letters in self.lines)

    @property
    def fullness(self) -> float:
        lowest = max((bottom for bottom, _ in self.lines), default=self.top)
        return (lowest - self.top) / max(self.bottom - self.top, 1)


def count_letters(text: str) -> int:
    return sum(map(len, _SOFT_HYPHENS.sub("", text).split()))


def _needs_other_fonts(text: str) -> bool:
    unusual = () if text.isascii() else map(ord, text)
    return any(code in codes for code in unusual for codes in _NOT_IN_OUR_FONTS)


def _bottom(box: Box) -> float:
    """Return the bottom of a line, or of a block, without the stretch of its last line."""
    line = box
    while line.kind != "line" and line.children and not line.has_set_height:
        line = line.children[-1]
    if line.kind == "line" and any(_needs_other_fonts(box.text) for box in line.walk()):
        return box.edges.bottom - STRETCH * line.type_size
    return box.edges.bottom


def own_text(element: Element) -> Iterator[str]:
    """Yield the text of an element, without that of the `data-fit` elements inside it."""
    yield element.text or ""
    for child in element:
        if "data-fit" not in child.attrib and isinstance(child.tag, str):
            yield from own_text(child)
        yield child.tail or ""


def overflowing(root: Element, pages: Sequence[PageBoxes]) -> dict[Element, Measure]:
    measures: dict[Element, Measure] = {}

    def walk(box: Box, owner: Measure | None, left: float, right: float, bottom: float) -> None:
        edges = box.edges
        if box.kind == "text":
            if owner and box.text.strip():
                owner.lines[-1] = owner.lines[-1][0], owner.lines[-1][1] + count_letters(box.text)
                owner.blame(box.element, max(left - edges.left, edges.right - right))
        elif box.kind == "line":
            if owner:
                owner.lines.append((_bottom(box), 0))
                owner.blame(box.element, owner.lines[-1][0] - bottom)
        elif box.kind == "block":
            # A float grows with text that cannot wrap, so it has no more room than is around it.
            around = (left, right) if box.placed == "float" else (-inf, inf)
            left, right = max(box.room.left, around[0]), min(box.room.right, around[1])
            if box.placed == "absolute":
                bottom = inf if owner is None else owner.bottom
                if owner and owner.lines and "data-below" in box.element.attrib:
                    above = max(owner.lines[-1][0], owner.yielding)
                    owner.blame(box.element, above - (edges.top - box.margin_above))
            elif owner and edges.bottom > bottom:
                owner.blame(box.element, _bottom(box) - bottom)
            if owner and "data-yields" in box.element.attrib:
                owner.yielding = edges.bottom
            if box.has_set_height:
                bottom = box.room.bottom
            if "data-fit" in box.element.attrib:
                owner = measures.setdefault(box.element, Measure(box.room.top, bottom))
        for child in box.children:
            walk(child, owner, left, right, bottom)

    for page in pages:
        for box in page.boxes:
            walk(box, None, -inf, inf, inf)
    for element in root.iterfind(".//*[@data-fit]"):
        measure = measures.setdefault(element, Measure(0, 0))
        if measure.culprit is None:
            measure.blame(element, count_letters("".join(own_text(element))) - measure.letters)
    return {
        element: measure for element, measure in measures.items() if measure.culprit is not None
    }
