"""The geometry of a zine's page, in millimetres."""

from dataclasses import dataclass
from enum import Enum
from math import floor

from spypress.base.paper import PAPERS, Size
from spypress.pdf.press import folding

# Type stays this far inside the trim on every page but those of cards.
SAFE = 12.7
CARD_EDGE = 4.4
COLUMN_GAP = 6
# Large print is laid out small, and written this many times the size: labels of 7 pt come to 14.
LARGE_PRINT_ZOOM = 2


class Form(Enum):
    """The kinds of page, each with the block that its text has.

    Both papers get the same block, so a zine breaks into the same pages on either. Only a
    pamphlet's panels follow their paper, and its block here is the narrowest of them.
    """

    HALF = Size("half", 112, 176)
    MINI = Size("mini", 56.8, 88)
    FULL = Size("full", 174, 236)
    LANDSCAPE = Size("landscape", 250, 174)
    PAMPHLET = Size("pamphlet", 77.5, 190)
    LARGE_PRINT = Size("large", 88, 116)
    # An EPUB has no page. Its tables are split only if they are wider than this.
    REFLOWING = Size("reflowing", 200, 240)

    @property
    def has_true_sizes(self) -> bool:
        """Say whether cards, props and sheets can be printed as they are."""
        return self not in (Form.LARGE_PRINT, Form.REFLOWING)

    @property
    def is_whole_sheet(self) -> bool:
        return self in (Form.FULL, Form.LANDSCAPE, Form.LARGE_PRINT)


@dataclass(frozen=True)
class Leaf:
    form: Form
    trim: Size
    text: Size
    top: float
    inner: float
    bleed: float = 0
    safe: float = 0

    @property
    def mini(self) -> bool:
        return self.form is Form.MINI

    @property
    def full(self) -> bool:
        return self.form in (Form.FULL, Form.LANDSCAPE)

    @property
    def panel(self) -> bool:
        return self.form is Form.PAMPHLET

    @property
    def zoom(self) -> int:
        return LARGE_PRINT_ZOOM if self.form is Form.LARGE_PRINT else 1

    @property
    def outer(self) -> float:
        return self.trim.width - self.text.width - self.inner

    @property
    def bottom(self) -> float:
        return self.trim.height - self.text.height - self.top

    def width_across(self, panels: int) -> float:
        """Return the width of what spans so many of a pamphlet's panels."""
        return folding.spanning(PAPERS[self.trim.name.lower()], panels).width

    def cards_on_a_page(self, card: Size) -> tuple[int, int]:
        """Return how many cards fit across the page, and how many down."""
        edges = 2 * max(self.safe - CARD_EDGE, 6)
        across, down = (self.trim.width - edges) / card.width, (self.text.height + 4) / card.height
        return floor(across), floor(down)


def leaf_of(form: Form, paper: Size, bleed: float = 0, safe: float = 0) -> Leaf:
    """Return the page of this form on this paper. A pamphlet's is that of its cover."""
    if not 0 <= safe <= SAFE or bleed < 0:
        raise ValueError(f"the safe margin is from 0 to {SAFE} mm, and a bleed is not negative")
    width, height, text = paper.width, paper.height, form.value
    # How far the text stands below the middle of the page, and out from the spine.
    down, out = 3.6, 2.0
    match form:
        case Form.HALF:
            # A5 is rounded down to 148 mm.
            width, height, out = floor(height / 2) if paper.name == "A4" else height / 2, width, 1
        case Form.MINI:
            width, height, down, out = height / 4, width / 2, -2, 0
        case Form.LANDSCAPE:
            width, height, down, out = height, width, 2, 0
        case Form.LARGE_PRINT:
            width, height, out = width / LARGE_PRINT_ZOOM, height / LARGE_PRINT_ZOOM, 0
        case Form.PAMPHLET:
            text = Size("panel", folding.panels(paper)[0].width, width - 2 * folding.EDGE)
            width, height, down, out = text.width + 2 * folding.BESIDE_TEXT, width, 0, 0
    top, inner = (height - text.height) / 2 + down, (width - text.width) / 2 + out
    return Leaf(form, Size(paper.name, width, height), text, top, inner, bleed, safe)
