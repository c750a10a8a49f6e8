"""A table of exact odds, and a chance as it is printed."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor


@dataclass(frozen=True)
class OddsRow:
    dice: int
    penalty: int
    setbacks: int
    chances: tuple[Fraction, ...]


@dataclass(frozen=True)
class OddsTable:
    title: str
    outcomes: tuple[str, ...]
    rows: tuple[OddsRow, ...]


def percent(chance: Fraction) -> str:
    """Write a chance in per cent, never rounded to 0 or 100 unless that is the truth."""
    whole = floor(chance * 100 + Fraction(1, 2))
    if 0 < chance < 1 and whole in (0, 100):
        return "<1%" if whole == 0 else ">99%"
    return f"{whole}%" if chance else "–"
