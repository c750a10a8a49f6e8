"""Where each card goes on the paper, as plain numbers: millimetres from the bottom left."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from spypress.base.paper import POKER, Drift, Size

# What Letter leaves above and below nine cards. No cut comes nearer to the paper's edge.
LEAST_MARGIN = 6.3

Matrix = tuple[float, float, float, float, float, float]


@dataclass(frozen=True)
class Faces:
    """A stack's faces as single pages.

    `pages` gives each card's front and back, counting on through the PDFs.
    """

    pdfs: Sequence[bytes]
    pages: Sequence[tuple[int, int]]
    bleed: float = 0
    size: Size = POKER


@dataclass(frozen=True)
class Placement:
    """One face, by its centre. `turn` is in degrees anticlockwise."""

    card: int
    is_back: bool
    x: float
    y: float
    turn: int = 0
    size: Size = POKER

    @property
    def corners(self) -> list[tuple[float, float]]:
        size = self.size
        across, up = (size.height, size.width) if self.turn % 180 else (size.width, size.height)
        return [
            (round(self.x + i * across / 2, 3), round(self.y + j * up / 2, 3))
            for i in (-1, 1)
            for j in (-1, 1)
        ]


@dataclass(frozen=True)
class Side:
    sheet: int
    is_back: bool
    placements: tuple[Placement, ...]


def _grid(paper: Size, width: float, height: float, gutter: float) -> list[tuple[float, float]]:
    """Return the centres of as many pieces as fit, in reading order."""

    def centres(room: float, size: float) -> list[float]:
        count = int((room - 2 * LEAST_MARGIN + gutter) // (size + gutter))
        return [room / 2 + (at - (count - 1) / 2) * (size + gutter) for at in range(count)]

    return [
        (x, y) for y in reversed(centres(paper.height, height)) for x in centres(paper.width, width)
    ]


def plan_cards(
    cards: int, paper: Size, backs: str = "long-edge", gutter: float = 0, size: Size = POKER
) -> list[Side]:
    """Plan each printed side in turn. Cards lie on their sides when more fit that way."""
    width = size.width * (2 if backs == "fold" else 1)
    upright, lying = (
        _grid(paper, width, size.height, gutter),
        _grid(paper, size.height, width, gutter),
    )
    places, turn = (lying, 90) if len(lying) > len(upright) else (upright, 0)
    sides = []
    for sheet, first in enumerate(range(0, cards, len(places)), 1):
        fronts = [
            Placement(card, False, x, y, turn, size)
            for card, (x, y) in zip(range(first, cards), places, strict=False)
        ]
        if backs == "fold":
            sides.append(
                Side(
                    sheet,
                    False,
                    tuple(face for placement in fronts for face in _opened_out(placement)),
                )
            )
            continue
        sides.append(Side(sheet, False, tuple(fronts)))
        if backs != "none":
            sides.append(
                Side(sheet, True, tuple(_behind(placement, paper, backs) for placement in fronts))
            )
    return sides


def _behind(front: Placement, paper: Size, flip: str) -> Placement:
    if flip == "long-edge":
        return replace(front, is_back=True, x=paper.width - front.x, turn=-front.turn % 360)
    return replace(front, is_back=True, y=paper.height - front.y, turn=(180 - front.turn) % 360)


def _opened_out(pair: Placement) -> list[Placement]:
    """Place the back to the left of the front, like a book's covers."""
    step = cmath.rect(pair.size.width / 2, math.radians(pair.turn))
    return [
        replace(pair, x=pair.x + step.real, y=pair.y + step.imag),
        replace(pair, x=pair.x - step.real, y=pair.y - step.imag, is_back=True),
    ]


def placing(centre: complex, turn: float, at: complex) -> Matrix:
    """Turn about `centre`, and move that point to `at`."""
    spin = cmath.rect(1, math.radians(turn))
    shift = at - centre * spin
    return spin.real, spin.imag, -spin.imag, spin.real, shift.real, shift.imag


def correction(drift: Drift, paper: Size, flip: str) -> Matrix:
    """Return what undoes a drift on a back, where one axis and the skew are mirrored."""
    offset = (
        complex(-drift.right, drift.up) if flip == "long-edge" else complex(drift.right, -drift.up)
    )
    centre = complex(paper.width, paper.height) / 2
    return placing(centre + offset, drift.skew, centre)
