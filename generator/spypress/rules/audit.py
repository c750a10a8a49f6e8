"""The verdict on a pre-rolled deck, and the tests that the decks of both games share."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from spypress.rules.dice import FACES, Roll

# Away from the standard size nothing is promised, but a deck this many cards off is broken.
STRAY_CARDS = 2


class Audit(NamedTuple):
    """How fair a deck is.

    `worst_error` is the largest gap between an outcome's share of the deck and its chance.
    """

    worst_error: Fraction
    faults: tuple[str, ...]


def dice_faults(rolls: Sequence[Roll], dice: int) -> list[str]:
    faults = []
    if any(len(roll) != dice or not set(roll) <= set(FACES) for roll in rolls):
        faults.append(f"a card does not show {dice} six-sided dice")
    if len(set(rolls)) != len(rolls):
        faults.append("two cards have the same dice")
    return faults


def error_faults(error: Fraction, size: int, promised: Fraction | None) -> list[str]:
    limit = Fraction(STRAY_CARDS, size) if promised is None else promised
    if error <= limit:
        return []
    return [f"it is {float(error * 100):.2f} points off; the limit is {float(limit * 100):.2f}"]
