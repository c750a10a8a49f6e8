"""Where each page of a zine goes on the paper, as plain numbers: millimetres from bottom left."""

from dataclasses import dataclass

from spypress.base.paper import Size

PAGES_A_SHEET = 4
MINI_PAGES = 8
# From left to right. The top row is printed upside down.
_MINI_TOP, _MINI_BOTTOM = (5, 4, 3, 2), (6, 7, 8, 1)


@dataclass(frozen=True)
class Placing:
    """Page 1 is the front cover. `window` is the left and right of where the page may show."""

    page: int
    x: float
    y: float
    window: tuple[float, float]
    upside_down: bool = False


def padded_length(pages: int, multiple: int = PAGES_A_SHEET) -> int:
    return pages + -pages % multiple


def creep(pages: int, thickness: float) -> float:
    """Return how far the innermost sheet sticks out of the folded booklet."""
    return (padded_length(pages) // PAGES_A_SHEET - 1) * thickness


def plan_booklet(
    pages: int, page: Size, paper: Size, flip: str, thickness: float
) -> list[tuple[Placing, Placing]]:
    """Front and back of each landscape sheet, from the outermost in, for the padded length.

    Each sheet is pushed out by those around it, so its pages move as far towards the fold.
    """
    last, fold, sides = padded_length(pages), paper.height / 2, []
    for side in range(last // 2):
        is_back, shift = side % 2 == 1, side // 2 * thickness
        left, right = (side + 1, last - side) if is_back else (last - side, side + 1)
        # The long edge of a landscape sheet is its top, so that flip turns the back over.
        turned = is_back and flip == "long-edge"
        if turned:
            left, right = right, left
        sides.append(
            (
                Placing(left, fold - page.width + shift, 0, (0, fold), turned),
                Placing(right, fold - shift, 0, (fold, paper.height), turned),
            )
        )
    return sides


def plan_mini(page: Size) -> tuple[Placing, ...]:
    return tuple(
        Placing(number, x, page.height if top else 0, (x, x + page.width), top)
        for top, row in ((True, _MINI_TOP), (False, _MINI_BOTTOM))
        for column, number in enumerate(row)
        for x in [column * page.width]
    )
