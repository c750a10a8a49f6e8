"""Drop the rows of a form that were sent again later."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from spypress.base.problems import Problems, quoted
from spypress.base.text import keyword
from spypress.reading.tables import Row


def latest_rows(
    rows: Sequence[Row], key: str, same: Callable[[Row, Row], bool], problems: Problems
) -> list[Row]:
    """Return the rows without those that were sent again.

    Of rows that agree in `key` and are the `same`, the last sent takes the first's place.
    """
    kept: list[Row] = []
    namesakes: dict[str, list[int]] = {}
    for row in rows:
        name = keyword(row.cells.get(key, ""))
        at = next((at for at in namesakes.get(name, ()) if name and same(kept[at], row)), None)
        if at is None:
            namesakes.setdefault(name, []).append(len(kept))
            kept.append(row)
            continue
        old, kept[at] = (row, kept[at]) if _sent_before(row, kept[at]) else (kept[at], row)
        problems.warning(
            "sent-twice",
            old.place,
            f"{quoted(old.cells[key])} was sent again, so {kept[at].place.part} is read instead",
            "delete this row; or, if they are two, give them different names",
        )
    return kept


def _sent_before(row: Row, other: Row) -> bool:
    """Say whether one row was sent before another.

    Some forms list the newest first. A date counts only if day-first and month-first agree.
    """
    from dateutil import parser

    with suppress(ValueError, OverflowError):
        return all(
            parser.parse(row.sent, dayfirst=first, ignoretz=True)
            < parser.parse(other.sent, dayfirst=first, ignoretz=True)
            for first in {False, not row.sent[:4].isdecimal()}
        )
    return False
