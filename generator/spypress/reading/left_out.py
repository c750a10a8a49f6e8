"""Name what a workbook's owner hid or struck out, in one warning for each kind."""

from collections.abc import Sequence
from dataclasses import replace

from spypress.base.problems import Place, Problems
from spypress.reading.grids import Sheet, column_letters

MOST_NAMED = 20


def name_what_is_left_out(
    sheets: Sequence[Sheet], struck_rows: set[Place], problems: Problems
) -> None:
    """Warn of what these sheets hide. `struck_rows` has the first cell of each cancelled row."""
    rows, columns, struck, unseen = (dict[str, Place]() for _ in range(4))
    for sheet in sheets:
        hidden, prefix = sheet.left_out, f"{sheet.name}!" if len(sheets) > 1 else ""
        rows |= {f"{prefix}{number}": place for number, place in hidden.rows.items()}
        for number, place in sorted(hidden.columns.items()):
            columns[f"{prefix}{column_letters(number)}"] = place
        unseen |= {f"{prefix}{_cell_name(place)}": place for place in hidden.unseen}
        cancelled = {place.line for place in hidden.struck} - {
            row[0].place.line for row in sheet.grid if any(row) and row[0].place not in struck_rows
        }
        for place in hidden.struck:
            name = f"all of row {place.line}" if place.line in cancelled else _cell_name(place)
            struck.setdefault(f"{prefix}{name}", place)
        if hidden.hides_by_rule:
            message = (
                "conditional formatting strikes or whitens cells, and spypress cannot see which"
            )
            hint = "to leave those rows out, filter them away or hide them"
            problems.warning("struck-out", Place(sheet.grid[0][0].place.file), message, hint)
    for code, found, what, remedy in (
        ("unread-row", rows, "hidden or filtered rows are", "show them"),
        ("unread-column", columns, "hidden columns are", "show them"),
        ("struck-out", struck, "what is struck out is", "take the line off"),
        ("hidden", unseen, "cells that look empty, by their colour or format, are", "show them"),
    ):
        if found:
            names = list(found)
            if len(names) > MOST_NAMED:
                names[MOST_NAMED:] = [f"and {len(names) - MOST_NAMED} more"]
            first = replace(next(iter(found.values())), part=None)
            hint = f"nothing need change; to have them read, {remedy} and save the file"
            problems.warning(code, first, f"{what} left out: {', '.join(names)}", hint)


def _cell_name(place: Place) -> str:
    return f"{column_letters(place.column or 1)}{place.line}"
