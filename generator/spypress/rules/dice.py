"""Exact chances for pools of six-sided dice, and the verdict on a deck that stands in for them."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import comb
from typing import NamedTuple

SIDES = 6
FACES = range(1, SIDES + 1)

Roll = tuple[int, ...]


@cache
def ways_by_total(pool: int) -> tuple[int, ...]:
    """Return how many of the pool's rolls make each total, from 0 up."""
    if pool == 0:
        return (1,)
    fewer = ways_by_total(pool - 1)
    return tuple(sum(fewer[max(total - SIDES, 0) : total]) for total in range(pool * SIDES + 1))


def chance_of_exactly(hits: int, pool: int, each: Fraction) -> Fraction:
    """Return the chance that just `hits` dice hit, when a single die does with chance `each`."""
    if hits > pool:
        return Fraction(0)
    return comb(pool, hits) * each**hits * (1 - each) ** (pool - hits)


def even_column(size: int, kinds: int) -> list[int]:
    """Return `size` numbers below `kinds`, each as often as the others to within one."""
    return [(2 * place + 1) * kinds // (2 * size) for place in range(size)]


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
