"""Where the six panels of a roll-folded pamphlet lie on their sheet, in millimetres.

In reading order they are the cover, the three of the inside, the flap that tucks in, and the back.
"""

from collections.abc import Sequence
from typing import NamedTuple

from spypress.base.paper import Size
from spypress.pdf.press.booklet import Placing
from spypress.pdf.press.drawing import Drawing

# The two wide panels, from a print shop's template. The third has what is left, and tucks in.
_WIDE = {"Letter": 93.66, "A4": 100}
# What is kept clear at the sheet's edges, and on each side of a fold.
EDGE, BESIDE_FOLD = 10, 4.5
# A panel is laid out as a page with this margin at each side, which is how the screen shows it.
BESIDE_TEXT = 7
OUTSIDE, INSIDE = 0, 1
# From the sheet's edge. Most printers cannot reach any nearer.
_MARK_FROM, _MARK_TO = 6.35, 9


class Panel(NamedTuple):
    """The block that a panel's text has, or a picture that spans several."""

    side: int
    left: float
    width: float


def folds(paper: Size, side: int) -> tuple[float, float]:
    wide = _WIDE[paper.name]
    return (wide, 2 * wide) if side == INSIDE else (paper.height - 2 * wide, paper.height - wide)


def _across(paper: Size, side: int) -> list[Panel]:
    lefts = [EDGE, *(fold + BESIDE_FOLD for fold in folds(paper, side))]
    rights = [*(fold - BESIDE_FOLD for fold in folds(paper, side)), paper.height - EDGE]
    return [Panel(side, left, right - left) for left, right in zip(lefts, rights, strict=True)]


def panels(paper: Size) -> list[Panel]:
    """Return the panels in reading order."""
    flap, back, cover = _across(paper, OUTSIDE)
    return [cover, *_across(paper, INSIDE), flap, back]


def spanning(paper: Size, count: int) -> Panel:
    """Return the block across the last two panels of the inside, or across all three."""
    left = _across(paper, INSIDE)[-count].left
    return Panel(INSIDE, left, paper.height - EDGE - left)


def plan_pamphlet(pages: Sequence[Panel], paper: Size, flip: str) -> list[list[Placing]]:
    """Place each page on the outside or the inside."""
    sides: list[list[Placing]] = [[], []]
    for number, panel in enumerate(pages, 1):
        # The long edge of a landscape sheet is its top, so that flip turns the inside over.
        turned = panel.side == INSIDE and flip == "long-edge"
        left = paper.height - panel.left - panel.width if turned else panel.left
        sides[panel.side].append(Placing(number, left - BESIDE_TEXT, 0, (0, paper.height), turned))
    return sides


def draw_fold_marks(paper: Size, flip: str, how_to_print: str, font: bytes) -> bytes:
    """Draw the marks of both sides. The words go under the flap, where folding hides them."""
    drawing, flap = Drawing(Size(paper.name, paper.height, paper.width), font), panels(paper)[4]
    for side in (OUTSIDE, INSIDE):
        with drawing.page() as canvas:
            # Once it is turned over, the inside has its folds where the outside has.
            for x in folds(paper, OUTSIDE if flip == "long-edge" else side):
                canvas.line(x, _MARK_FROM, x, _MARK_TO)
                canvas.line(x, paper.width - _MARK_FROM, x, paper.width - _MARK_TO)
            if side == OUTSIDE and drawing.can_set(how_to_print, flap.width):
                drawing.text(flap.left, _MARK_FROM + 0.6, how_to_print, flap.width)
    return drawing.pdf()
