"""An xlsx, ods or xls workbook in; a grid of placed text for each of its sheets out."""

from collections.abc import Sequence
from datetime import datetime
from io import BytesIO
from pathlib import Path

from spypress.base.decoding import tidy_text
from spypress.base.problems import Place, Refusal
from spypress.base.reach import read_bytes, shown
from spypress.base.text import Text
from spypress.reading.grids import (
    MOST_COLUMNS,
    MOST_ROWS,
    ErrorCell,
    Sheet,
    StyledCell,
    placed_cell,
    too_big,
)
from spypress.reading.tree import NumberCell
from spypress.reading.workbook_survey import Range, Survey, survey

MOST_MEGABYTES = 10
MOST_CELLS = 2_000_000


def workbook_sheets(path: Path, asked_at: Place | None) -> list[Sheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    data, file = read_bytes(path, MOST_MEGABYTES, asked_at), shown(path)
    try:
        surveys = survey(data, file)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        listed = [it for it in book.sheets_metadata if it.typ == SheetTypeEnum.WorkSheet]
        visible = {it.name for it in listed if it.visible == SheetVisibleEnum.Visible}
        values, room = {}, MOST_CELLS
        for it in listed:
            sheet, found = book.get_sheet_by_name(it.name), surveys.get(it.name, Survey())
            merged = found.merged or sheet.merged_cell_ranges or []
            rows = _filled(sheet.to_python(skip_empty_area=False), found, merged, file)
            values[it.name] = rows
            if (room := room - sum(map(len, rows))) < 0:
                message = f"this workbook's sheets span over {MOST_CELLS:,} cells"
                raise Refusal("over-limit", Place(file), message, "copy the table into a new one")
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException:  # Damage comes as many kinds of error, and as Rust's panics.
        hint = "save it again as .xlsx without a password, or as CSV"
        message = "this is not a readable workbook"
        raise Refusal("unreadable-workbook", Place(file), message, hint) from None
    sheets = []
    for name, rows in values.items():
        label = f'sheet "{name}", ' * (len(visible) > 1)
        grid = [
            [_cell(value, file, line, at, f"{label}row {line}") for at, value in enumerate(row, 1)]
            for line, row in enumerate(rows, 1)
        ]
        found = surveys.get(name, Survey())
        for (line, at), style in found.styles.items():
            if line < len(grid) and at < len(grid[line]) and (cell := grid[line][at]):
                grid[line][at] = StyledCell.of(cell, cell.place, style)
        sheets.append(Sheet(name, grid, name in visible, found.has_pictures))
    return sheets


def _filled(
    values: Sequence[Sequence[object]], found: Survey, merged: list[Range], file: str
) -> list[list[object]]:
    """With the errors put in, and each merged cell's value in the whole of its range."""
    height = max([len(values), *(row + 1 for row, _ in found.errors)])
    width = max([0, *map(len, values), *(column + 1 for _, column in found.errors)])
    rows = [[*row, *[""] * (width - len(row))] for row in values]
    rows += [[""] * width for _ in range(height - len(values))]
    for (row, column), error in found.errors.items():
        rows[row][column] = ErrorCell(error)
    room = MOST_ROWS * MOST_COLUMNS
    for (top, left), (bottom, right) in merged:
        for row in range(top, min(bottom + 1, height)):
            across = range(left, min(right + 1, width))
            if (room := room - len(across) - 1) < 0:
                raise too_big(file)
            for column in across:
                # A spreadsheet may keep a covered cell's old value, which nobody can see.
                rows[row][column] = rows[top][left]
    return rows


def _cell(value: object, file: str, line: int, column: int, row: str) -> Text:
    if isinstance(value, ErrorCell):
        return placed_cell(value, file, line, column, row, ErrorCell)
    if isinstance(value, str):
        return placed_cell(tidy_text(value), file, line, column, row)
    if isinstance(value, bool):
        return placed_cell(str(value).upper(), file, line, column, row)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = value.isoformat(" ") if isinstance(value, datetime) else str(value)
    return placed_cell(text, file, line, column, row, NumberCell)
