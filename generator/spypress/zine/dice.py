"""Work out each row's rolls from the ranges typed for some dice, and find any gap or overlap."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

_DIE = re.compile(r"([1-9]?)d(100|%|66|[2-9]|[1-9]\d)")
_NAMED = re.compile(r"(?:roll\s*)?\(?([1-9]?d(?:\d{1,3}|%))\)?(?:\s*roll)?", re.I)
_RANGE = r"(\d{1,3})(?:\s*(?:[-–—]|to|\.\.)\s*(\d{1,3})|(\+))?"
# A list item's own range, as in "1-3: Rats".
LEADING_RANGE = re.compile(rf"({_RANGE})(?:\s*[:.)|]\s*|\s+[-–—]\s+|\s+|$)")


def outcomes(dice: str) -> list[int] | None:
    """Return what `d8`, `2d6` or `d66` can show, or None if it names no dice."""
    if not (found := _DIE.fullmatch(dice.lower())):
        return None
    count, sides = int(found[1] or 1), int(found[2].replace("%", "100"))
    if (count, sides) == (1, 66):
        return [10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)]
    return list(range(count, count * sides + 1))


def dice_in(heading: str) -> str | None:
    """Return the dice that head a column, as in "d12" or "Roll (2d6)"."""
    found = _NAMED.fullmatch(heading.strip())
    return found[1].lower() if found and outcomes(found[1]) else None


def bounds(typed: str) -> tuple[int, int | None] | None:
    """Return the ends of "4", "4–6", "96-00" or "10+"."""
    if not (found := re.fullmatch(rf"{_RANGE}\.?", typed.strip())):
        return None
    low, high = (
        100 if figures == "00" else int(figures) for figures in (found[1], found[2] or found[1])
    )
    return low, None if found[3] else high


def shared_out(dice: str, rows: int) -> list[str]:
    """Equal ranges for one die, if there are any; else a roll a row, and a dash past the last."""
    rolls = outcomes(dice) or []
    is_flat = dice.startswith(("d", "1d"))
    each = len(rolls) // rows if is_flat and len(rolls) % rows == 0 else 1
    ends = zip(rolls[::each], rolls[each - 1 :: each], strict=True)
    labels = [str(low) if low == high else f"{low}–{high}" for low, high in ends]
    return (labels + ["–"] * rows)[:rows]


def faults(dice: str, ranges: Sequence[str]) -> list[str]:
    rolls, hits = outcomes(dice) or [], Counter[int]()
    beyond = []
    for typed in ranges:
        low, high = bounds(typed) or (0, -1)
        hits.update(
            inside := [roll for roll in rolls if low <= roll <= (roll if high is None else high)]
        )
        if not inside or (high or low) > rolls[-1]:
            beyond.append(typed)
    said = []
    if gaps := [roll for roll in rolls if not hits[roll]]:
        said.append(f"no row for {_runs(gaps, rolls)}")
    if overlaps := [roll for roll in rolls if hits[roll] > 1]:
        said.append(f"more than one row for {_runs(overlaps, rolls)}")
    if beyond:
        said.append(f"rows that it cannot roll ({', '.join(beyond[:6])})")
    return said


def _runs(some: Iterable[int], rolls: list[int]) -> str:
    groups = groupby(enumerate(some), lambda pair: rolls.index(pair[1]) - pair[0])
    runs = ([roll for _, roll in group] for _, group in groups)
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
