"""Make text fit by changing the HTML between layouts: shrink it, then carry the rest over.

An element marked `data-fit="Its label"` is set smaller through `data-size`, which the stylesheets
define down to the floor. If it is also marked `data-continues`, what is still left over moves to
a continuation page.

A card's picture gives way first. A box marked `data-yields` is told, as `--less`, how much room the
text lacks, before each step down in size. As a last resort the card loses its `data-layout`.
"""

from collections.abc import Callable
from copy import deepcopy
from math import inf
from xml.etree.ElementTree import Element, SubElement

from spypress.render.overflow import TOLERANCE_PX, Measure, count_letters, overflowing
from spypress.render.weasy.layout import Layout

SMALLEST = 2
# Text that needs this many times its room will not fit at the middle size either.
HOPELESS = 2.6


class Fitter:
    def __init__(self, root: Element, note_for: Callable[[Element], str] | None) -> None:
        """Start fitting a document.

        `note_for` gives the words that point to a continuation; without it there is none.
        """
        self._root, self._note_for = root, note_for
        # What each element has handed on to a continuation page.
        self.carried: dict[Element, list[Element]] = {}
        self.unfit: dict[Element, Measure] = {}
        # Those that have given up their layout.
        self.stripped: list[Element] = []
        # How much each picture has been asked for, and where it should then end.
        self._yielded: dict[Element, tuple[float, float]] = {}

    def settle(self, layout: Layout, lay_out: Callable[[], Layout]) -> Layout:
        """Lay out again until nothing more can be mended, and return the last layout."""
        while True:
            found = overflowing(self._root, layout.pages)
            self.unfit = {box: size for box, size in found.items() if not self._mend(box, size)}
            if len(self.unfit) == len(found):
                return layout
            layout = lay_out()

    def _mend(self, element: Element, measure: Measure) -> bool:
        size = int(element.get("data-size", 0))
        if "data-layout" in element.attrib and self._take_from_picture(element, measure):
            return True
        if size < SMALLEST:
            hopeless = measure.fullness > HOPELESS
            element.set("data-size", str(SMALLEST if hopeless else size + 1))
            return True
        if element.attrib.pop("data-layout", None):
            self.stripped.append(element)
            return True
        return "data-continues" in element.attrib and self._carry_over(element, measure)

    def _take_from_picture(self, element: Element, measure: Measure) -> bool:
        """Give a box's text some of its picture's room.

        Lines past the page's end are not measured, so it may take more than one round.
        """
        if (plate := element.find(".//*[@data-yields]")) is None:
            return False
        less, promised = self._yielded.pop(plate, (0, inf))
        if measure.yielding > promised + TOLERANCE_PX:
            del plate.attrib["style"]  # It is as small as it goes.
            return False
        more = max(measure.excess, 2 * TOLERANCE_PX)
        self._yielded[plate] = less + more, measure.yielding - more
        plate.set("style", f"--less: {less + more:.1f}px")
        return True

    def _carry_over(self, element: Element, measure: Measure) -> bool:
        blocks = [child for child in element if child.get("class") != "continued"]
        if not blocks or self._note_for is None:
            return False
        inside = [n for bottom, n in measure.lines if bottom <= measure.bottom + TOLERANCE_PX]
        # The last line that fits makes way for the note. Each round must move something.
        room = min(sum(inside[:-1]), sum(map(_letters, blocks)) - 1)
        kept: list[Element] = []
        while _letters(blocks[0]) <= room:
            room -= _letters(blocks[0])
            kept.append(blocks.pop(0))
        if room > 0 and len(blocks[0]) == 0:
            kept.append(_split(blocks[0], room))
        element[:] = kept
        SubElement(element, "p", {"class": "continued"}).text = self._note_for(element)
        self.carried[element] = blocks + self.carried.get(element, [])
        return True


def _letters(block: Element) -> int:
    return count_letters("".join(block.itertext()))


def _split(block: Element, letters: int) -> Element:
    """Take the first letters out of a paragraph of plain text, as a paragraph of their own."""
    text, head = block.text or "", deepcopy(block)
    cut = [index for index, letter in enumerate(text) if count_letters(letter)][letters]
    head.text, block.text = text[:cut].rstrip(), text[cut:]
    return head
