"""The geometry of a zine's page, in millimetres."""

from dataclasses import dataclass
from math import floor

from spypress.base.paper import CARD, Size

# Type stays this far inside the trim on every page but those of cards.
SAFE = 12.7
CARD_EDGE = 4.4
# Both papers get the same text block, so a zine breaks into the same pages on either.
TEXT = Size("text", 112, 176)
MINI_TEXT = Size("text", 56.8, 88)
FULL_TEXT = Size("text", 174, 236)
COLUMN_GAP = 6


@dataclass(frozen=True)
class Leaf:
    trim: Size
    text: Size
    top: float
    inner: float
    mini: bool = False
    bleed: float = 0
    safe: float = 0

    @property
    def full(self) -> bool:
        return self.text == FULL_TEXT

    @property
    def outer(self) -> float:
        return self.trim.width - self.text.width - self.inner

    @property
    def bottom(self) -> float:
        return self.trim.height - self.text.height - self.top

    @property
    def cards_across(self) -> int:
        return 2 if self.trim.width - 2 * self.safe >= 2 * (CARD.width - CARD_EDGE) else 1


def half_of(paper: Size, bleed: float = 0, safe: float = 0) -> Leaf:
    if not 0 <= safe <= SAFE or bleed < 0:
        raise ValueError(f"the safe margin is from 0 to {SAFE} mm, and a bleed is not negative")
    width = paper.height / 2
    # A5 is rounded down to 148 mm.
    trim = Size(paper.name, floor(width) if paper.name == "A4" else width, paper.width)
    top = (trim.height - TEXT.height) / 2 + 3.6
    return Leaf(trim, TEXT, top, (trim.width - TEXT.width) / 2 + 1, bleed=bleed, safe=safe)


def whole_of(paper: Size, bleed: float = 0, safe: float = 0) -> Leaf:
    top = (paper.height - FULL_TEXT.height) / 2 + 3.6
    inner = (paper.width - FULL_TEXT.width) / 2 + 2
    return Leaf(paper, FULL_TEXT, top, inner, bleed=bleed, safe=safe)


def eighth_of(paper: Size) -> Leaf:
    trim = Size(paper.name, paper.height / 4, paper.width / 2)
    top = (trim.height - MINI_TEXT.height) / 2 - 2
    return Leaf(trim, MINI_TEXT, top, (trim.width - MINI_TEXT.width) / 2, mini=True)
