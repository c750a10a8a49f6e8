"""Decide which tables to open for the players who are to be seated."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from math import ceil

from spypress.base.problems import Place, Refusal
from spypress.base.text import counted, keyword
from spypress.convention.answers import natural_order
from spypress.convention.sign_ups import SignUp
from spypress.convention.tables import RoomTable
from spypress.loading.room_file import MOST_TABLES


def tables_to_open(
    players: Sequence[SignUp],
    old: Sequence[RoomTable],
    size: int,
    most: int,
    wanted: int | None,
    sheet: Place,
) -> list[str]:
    """Name the new tables: those on the sheet, then enough to bring them down to `size`."""
    known = {keyword(table.name): table.name for table in old}
    # Someone who would take either of two tables opens one only if neither is open.
    for player in sorted(players, key=lambda player: len(player.tables)):
        if player.tables and not known.keys() & map(keyword, player.tables):
            known[keyword(player.tables[0])] = player.tables[0]
    total = len(players) + sum(len(table.night.team) + table.night.to_generate for table in old)
    free = sum(not player.tables for player in players)
    number, least = max(ceil(total / size), len(known)), max(ceil(total / most), len(known))
    # A table is not opened for too few to fill it as the others are.
    while number > least and free < (number - len(known)) * (total // number):
        number -= 1
    if wanted is not None:
        if not least <= wanted <= (possible := max(least, len(known) + free)):
            message = f"these {total} players cannot be seated at {counted(wanted, 'table')}"
            span = f"from {least} to {possible}" if possible > least else str(least)
            hint = f"leave out --tables, or ask for {span}; a table that the sheet names counts"
            raise Refusal("team-size", sheet, message, hint)
        number = wanted
    if number > MOST_TABLES:
        message = f"a room has at most {MOST_TABLES} tables, and this needs {number}"
        raise Refusal("over-limit", sheet, message, "split the sheet into several rooms")
    unused = (name for name in map(str, count(1)) if name not in known)
    names = [*known.values()][len({keyword(table.name) for table in old}) :]
    return sorted([*names, *(next(unused) for _ in range(number - len(known)))], key=natural_order)


def asking_by_key(players: Sequence[SignUp]) -> list[SignUp]:
    return [replace(player, tables=tuple(map(keyword, player.tables))) for player in players]
