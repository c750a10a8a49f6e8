"""Where each card goes on the paper, as plain numbers: millimetres from the bottom left."""

from dataclasses import dataclass
from math import ceil

from spypress.base.paper import CARD, Size

COLUMNS = ROWS = 3
CARDS_A_SHEET = COLUMNS * ROWS


@dataclass(frozen=True)
class Slot:
    card: int
    x: float
    y: float


@dataclass(frozen=True)
class Side:
    sheet: int
    is_back: bool
    slots: tuple[Slot, ...]


def margins(paper: Size) -> tuple[float, float]:
    return (paper.width - COLUMNS * CARD.width) / 2, (paper.height - ROWS * CARD.height) / 2


def sheets_for(cards: int) -> int:
    return ceil(cards / CARDS_A_SHEET)


def plan_cards(cards: int, paper: Size) -> list[Side]:
    """Front and back of each sheet in turn. A long-edge flip mirrors left and right."""
    left, bottom = margins(paper)
    sides = []
    for sheet in range(sheets_for(cards)):
        fronts = []
        for card in range(sheet * CARDS_A_SHEET, min((sheet + 1) * CARDS_A_SHEET, cards)):
            row, column = divmod(card % CARDS_A_SHEET, COLUMNS)
            x, y = left + column * CARD.width, bottom + (ROWS - 1 - row) * CARD.height
            fronts.append(Slot(card, x, y))
        backs = [Slot(slot.card, paper.width - slot.x - CARD.width, slot.y) for slot in fronts]
        sides += [Side(sheet + 1, False, tuple(fronts)), Side(sheet + 1, True, tuple(backs))]
    return sides
