"""Read a spreadsheet's rows as cells by key. What is not read is named in a problem."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from spypress.base.problems import Place, Problems, Refusal, quoted, suggest
from spypress.base.reach import shown
from spypress.base.text import Text, keyword
from spypress.read.answers import tick_in
from spypress.read.column_uses import ColumnChoices, ColumnUse
from spypress.read.columns import Column, assign_keys
from spypress.read.endings import CSV_ENDINGS
from spypress.read.grids import (
    ErrorCell,
    Grid,
    Sheet,
    StruckCell,
    StyledCell,
    column_letters,
    csv_readings,
)
from spypress.read.headings import FACTS, Columns
from spypress.read.tree import NumberCell
from spypress.read.workbooks.sheets import workbook_sheets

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


# How far down a title and notes may push the headings.
HEADINGS_WITHIN = 30
# A row above the headings with more cells than this is no title.
MOST_TITLE_CELLS = 2
_PICTURE_KEYS = ("picture", "portrait")
_TOTAL = ("total", "totals", "sum", "grand-total")


@dataclass(frozen=True)
class Row:
    """One row of a table, with only the cells that are filled in.

    A form may also say when it was sent, and from where.
    """

    place: Place
    cells: dict[str, Text]
    sent: str = ""
    email: str = ""
    # The cells of the columns that are kept under their own headings.
    facts: dict[Text, Text] = field(default_factory=dict)


@dataclass(frozen=True)
class SpreadsheetTable:
    rows: list[Row]
    uses: list[ColumnUse]


class NotOurs(Refusal):
    """A file that may be something else altogether, and is passed over when found in a folder."""


def read_table(
    path: Path,
    columns: Columns,
    problems: Problems,
    asked_at: Place | None = None,
    told: ColumnChoices | None = None,
) -> SpreadsheetTable:
    """Read a spreadsheet's rows.

    A row with an error is reported and left out, so there may be no rows.
    """
    told, file = told or ColumnChoices(), shown(path)
    if path.suffix.lower() in CSV_ENDINGS:
        sheets = [
            Sheet(None, _best_reading([*csv_readings(path, problems, asked_at)], columns, told))
        ]
    else:
        sheets = _chosen(workbook_sheets(path, asked_at), told, file)
    if not told.has_headings:
        sheets = [_under_blank_headings(sheet) for sheet in sheets]
    found = [(sheet, *_heading_row(sheet.grid, columns, told)) for sheet in sheets]
    ours = [(sheet, at) for sheet, known, at in found if known >= columns.least and sheet.visible]
    if not ours:
        hint = f"put headings such as {', '.join([*columns.by_name][:8])} in a row above the rest"
        if columns.tellable:
            hint += ', or say what yours are with --column "HEADING=key"'
        if columns.least == 1 and "player" in columns.names_a_row:
            hint += "; if it is only a list of players, add --no-headings"
        if any(
            not sheet.visible or sheet.left_out.rows or sheet.left_out.columns for sheet in sheets
        ):
            hint += "; hidden sheets, rows and columns are not read"
        for sheet in (sheet for sheet in sheets if sheet.visible and not told.unknown_columns):
            told.unknown_columns += [
                ColumnUse(file, sheet.name, column_letters(number), str(cell), None)
                for number, cell in enumerate(next(filter(any, sheet.grid), ()), 1)
            ]
        message = "no row of this table has headings that spypress knows"
        raise NotOurs("no-headings", Place(file, 1, 1), message, told.advice or hint)
    for sheet, known, _ in found:
        if (known < columns.least or not sheet.visible) and any(map(any, sheet.grid)):
            why = "has no headings that spypress knows" if sheet.visible else "is hidden"
            message = f"the sheet {quoted(sheet.name or '')} {why}, so it is not read"
            hint = "if it should be, show it and give it the same headings as the others"
            problems.warning("unread-sheet", Place(file), message, hint)
    table, struck_rows = SpreadsheetTable([], []), set[Place]()
    for sheet, at in ours:
        struck_rows |= _read_sheet(sheet, at, columns, told, problems, table)
    name_what_is_left_out([sheet for sheet, _ in ours], struck_rows, problems)
    errors = (problem for problem in problems.found if problem.severity == "error")
    if not table.rows and all(error.file != file for error in errors):
        sheet, at = ours[0]
        place = sheet.grid[at][0].place
        raise Refusal("nothing-found", place, "there is nothing under these headings", "add a row")
    return table


def _under_blank_headings(sheet: Sheet) -> Sheet:
    widest = max(sheet.grid, key=len, default=[])
    return replace(sheet, grid=[[Text("", cell.place) for cell in widest], *sheet.grid])


def _chosen(sheets: list[Sheet], told: ColumnChoices, file: str) -> list[Sheet]:
    """Return the sheet that the user asked for, even if it is hidden, or else all of them."""
    if told.sheet is None:
        return sheets
    told.workbooks_read.add(file)
    by_name = {str(number): sheet for number, sheet in enumerate(sheets, 1)}
    by_name |= {keyword(sheet.name or ""): sheet for sheet in sheets}
    if sheet := by_name.get(keyword(told.sheet)):
        return [replace(sheet, visible=True)]
    hint = suggest(told.sheet, [sheet.name or "" for sheet in sheets])
    raise Refusal("unknown-name", Place(file), f"there is no sheet {quoted(told.sheet)}", hint)


def _best_reading(readings: list[Grid | Refusal], columns: Columns, told: ColumnChoices) -> Grid:
    def merit(grid: Grid) -> tuple[int, int, int]:
        known, at = _heading_row(grid, columns, told)
        width = len(grid[at]) if grid else 0
        # A table of one column has no separator, so a comma in it is only a comma.
        return known, width, -sum(len(row) > width for row in grid)

    best = max(
        (reading for reading in readings if not isinstance(reading, Refusal)), key=merit, default=[]
    )
    broken = [reading for reading in readings if isinstance(reading, Refusal)]
    if broken and merit(best)[0] < columns.least:
        # The right separator is the one that got furthest.
        raise max(broken, key=lambda refusal: refusal.place.line or 0)
    return best


def _heading_row(grid: Grid, columns: Columns, told: ColumnChoices) -> tuple[int, int]:
    """Return how many keys the likeliest row names, and which row it is."""

    def merit(row: list[Text]) -> tuple[int, int]:
        said = {told.said_of(cell) for cell in row if cell} - {None}
        meant = [columns.meaning(cell) for cell in row if cell and not told.said_of(cell)]
        fits = {meaning.key: meaning.fit for meaning in meant if meaning}
        return len(fits) + len(said), sum(fits.values())

    filled = [at for at, row in enumerate(grid) if any(row)][:HEADINGS_WITHIN]
    if not told.has_headings:
        return len(told.keys) if filled else 0, 0
    merits = {at: merit(grid[at]) for at in filled}
    most = max((known for known, _ in merits.values()), default=0)
    # Among equals the first is taken, unless it may be a title that happens to hold a key.
    best = [at for at in filled if merits[at][0] == most]
    at = max(best, key=lambda at: merits[at][1]) if most == 1 else next(iter(best), 0)
    # Columns that are told by their letters need no known heading.
    lettered = sum(said.isupper() and len(said) == 1 for said in told.keys)
    return most + (lettered if filled else 0), at


def _read_sheet(
    sheet: Sheet,
    at: int,
    columns: Columns,
    told: ColumnChoices,
    problems: Problems,
    table: SpreadsheetTable,
) -> set[Place]:
    """Add a sheet's rows to the table. Return the first place of each row that is struck out."""
    headings = sheet.grid[at]
    if sheet.has_pictures and (key := next(filter(columns.by_name.get, _PICTURE_KEYS), None)):
        message = "pictures that are pasted into a spreadsheet are not read"
        hint = f'save each as a file, and type its name in a column headed "{key}"'
        problems.warning("unread-column", Place(headings[0].place.file), message, hint)
    for row in sheet.grid[:at]:
        if len(others := [*dict.fromkeys(filter(None, row))]) > MOST_TITLE_CELLS and (
            len(set(others) - set(headings)) > MOST_TITLE_CELLS
        ):
            message = "this row is above the headings, so it is not read"
            problems.warning("unread-row", _row_place(row), message, "move it below, or delete it")
    body = [*_whole_rows(sheet.grid[at + 1 :], headings, problems)]
    if _ends_in_totals(body):
        message, hint = "this row adds up the others, so it is not read", "it can be deleted"
        problems.warning("unread-row", _row_place(body.pop()), message, hint)
    found = [
        Column(number, heading, [row[number] if number < len(row) else "" for row in body])
        for number, heading in enumerate(headings)
    ]
    for column in found:
        column.ignored = isinstance(column.heading, StruckCell)
    assign_keys([column for column in found if not column.ignored], columns, told, problems)
    file = str(headings[0].place.file)
    table.uses.extend(
        ColumnUse(file, sheet.name, column.letter, str(column.heading), column.key)
        for column in found
        if column.heading or any(column.cells)
    )
    times, emails = (
        [column for column in found if column.is_time],
        [column for column in found if column.is_email],
    )
    struck_rows = set()
    for number, row in enumerate(body):
        if _is_struck_out(row, found, columns):
            struck_rows.add(row[0].place)
            continue
        kept = None
        with problems.catching():
            with problems.stopping_on_error():
                read = _cells(row, found, columns, problems)
            kept = read
        if kept and any(kept):
            cells, facts = kept
            sent, email = (
                next((column.cells[number] for column in kind if column.cells[number]), "")
                for kind in (times, emails)
            )
            sent = getattr(sent, "stored", sent)
            table.rows.append(Row(_row_place(row), cells, sent, email, facts))
    return struck_rows


def _is_struck_out(row: list[Text], found: list[Column], columns: Columns) -> bool:
    """Say whether a row is cancelled. People often strike out only the name in it."""
    for key in columns.names_a_row:
        cells = [cell for column, cell in zip(found, row, strict=False) if column.key == key]
        if any(cells):
            return False
        if any(isinstance(cell, StruckCell) for cell in cells):
            return True
    return False


def _row_place(row: Sequence[Text]) -> Place:
    return replace(row[0].place, part=str(row[0].place.part).rsplit(", ", 1)[0])


def _whole_rows(rows: Grid, headings: list[Text], problems: Problems) -> Iterator[list[Text]]:
    for row in rows:
        if stray := next((cell for cell in row[len(headings) :] if cell), None):
            hint = "put double quotes around any text in this row that holds the separator"
            message = "this row has more cells than there are headings"
            problems.error("csv-syntax", stray.place, message, hint)
        elif any(row) and row[: len(headings)] != headings:
            yield row


def _ends_in_totals(rows: Grid) -> bool:
    """Say whether the last row holds the word "Total", and otherwise only its columns' sums."""
    if len(rows) < 3:
        return False
    *above, last = rows
    figures = {at: cell for at, cell in enumerate(last) if cell and keyword(cell) not in _TOTAL}
    return 0 < len(figures) < sum(map(bool, last)) and all(
        _count(cell) == sum(_count(row[at]) or 0 for row in above if at < len(row))
        for at, cell in figures.items()
    )


def _count(cell: str) -> int | None:
    cell = getattr(cell, "stored", cell)
    return int(cell) if re.fullmatch("[0-9]{1,9}", cell) else None


def _cells(
    row: list[Text], found: list[Column], columns: Columns, problems: Problems
) -> tuple[dict[str, Text], dict[Text, Text]]:
    """Return a row's cells by key, and its facts by heading."""
    cells: dict[str, Text] = {}
    facts: dict[Text, Text] = {}
    for column, cell in zip(found, row, strict=False):
        if not cell and isinstance(cell, NumberCell) and column.key in columns.counts:
            cell = Text(cell.stored, cell.place)
        if not cell or not (meaning := column.meaning):
            continue
        cell.place = replace(cell.place, part=f"{cell.place.part} ({meaning.key})")
        if isinstance(cell, ErrorCell):
            message = f"this cell holds {quoted(cell)} instead of a value"
            hint = "mend its formula and save it in a spreadsheet program, or type the value in"
            problems.error("error-cell", cell.place, message, hint)
        if isinstance(cell, StyledCell) and meaning.key in columns.marked:
            cell = Text(cell.marked_up, cell.place)
        if meaning.key == FACTS:
            earlier = f"{facts[column.heading]}\n" if column.heading in facts else ""
            facts[column.heading] = Text(earlier + cell, cell.place)
            continue
        if meaning.option and (ticked := tick_in(cell)) is not None:
            cell = Text(meaning.option if ticked else "", cell.place)
        if (before := cells.get(meaning.key)) and cell and (cell != before or meaning.piece):
            cell = Text(before + (" " if meaning.piece else "\n") + cell, before.place)
        if cell:
            cells[meaning.key] = cell
    return cells, facts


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
