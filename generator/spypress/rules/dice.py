"""Exact chances for pools of six-sided dice."""

from fractions import Fraction
from functools import cache
from math import comb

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
