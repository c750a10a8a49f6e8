"""Make text fit by changing the HTML between layouts, and report what could not be mended.

An element marked `data-fit="Its label"` is set smaller through `data-size`, which the stylesheets
define down to the floor. If it is also marked `data-continues`, what is still left over moves to
a continuation page.

A card's picture gives way first. A box marked `data-yields` is told, as `--less`, how much room the
text lacks, before each step down in size. As a last resort the card loses its `data-layout`.
"""

from collections.abc import Callable, Mapping
from copy import deepcopy
from math import inf
from xml.etree.ElementTree import Element, SubElement

from spypress.base.document import Page
from spypress.base.paper import POKER, Size
from spypress.base.problems import NOWHERE, Place, Problems, quoted
from spypress.base.search_path import is_ours
from spypress.base.text import place_of
from spypress.pdf.render.overflow import TOLERANCE_PX, Measure, count_letters, overflowing
from spypress.pdf.render.weasy.layout import Layout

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

    def fit(self, layout: Layout, lay_out: Callable[[], Layout]) -> Layout:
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


def report_unfit(problems: Problems, page: Page, box: Element, measure: Measure) -> None:
    culprit = box if measure.culprit is None else measure.culprit
    message = f"the text of {quoted(page.name)} does not fit, even at the smallest size"
    words = " ".join(culprit.itertext())
    hint = f"shorten it; the room runs out at {quoted(words, 40)}"
    if culprit.get("class") in ("kicker-line", "corner"):
        hint = f"its kicker and its tag share one line, which runs out at {quoted(words, 40)}"
    elif not words.strip():
        hint = "give it fewer lines or boxes to write in"
    has_facts = any(getattr(page.context.get("face"), key, None) for key in ("facts", "stats"))
    if has_facts and place_of(page.name).part:
        hint += '; or leave a column out with --column "HEADING=ignore", or try --size tarot'
    problems.error("does-not-fit", place_of(page.name), message, hint)


def report_stripped(problems: Problems, place: Place, name: str) -> None:
    message = f"the text of {quoted(name)} leaves no room for its picture, which is left out"
    problems.warning("picture-left-out", place, message, "shorten the text to have both")


def report_fit(
    problems: Problems, fitter: Fitter, cards: Mapping[Element, Page], title: str, size: Size
) -> None:
    """Report the cards that do not fit, or have lost their pictures.

    Only a user's text may take the smallest type. Ours refuses a size that would need it.
    """
    for card, page in cards.items():
        boxes = card.findall(".//*[@data-fit]")
        unfit = [box for box in boxes if box in fitter.unfit]
        if size != POKER and is_ours(page.name):
            bodies = [box for box in boxes if "body" in box.get("class", "").split()]
            if unfit or any(box.get("data-size") == str(SMALLEST) for box in bodies):
                message = f"{quoted(title)} has too much text for {size.name} cards"
                problems.error("does-not-fit", NOWHERE, message, "print it at a larger size")
            continue
        for box in unfit:
            report_unfit(problems, page, box, fitter.unfit[box])
        if not unfit and any(box in fitter.stripped and has_picture(box) for box in boxes):
            report_stripped(problems, place_of(page.name), page.name)


def has_picture(box: Element) -> bool:
    return box.find(".//*[@data-picture]") is not None
