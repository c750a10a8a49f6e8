"""Read an xlsx file, with openpyxl."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText
from openpyxl.styles.colors import COLOR_INDEX
from openpyxl.utils import range_boundaries
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from openpyxl.utils.escape import unescape

from spypress.reading.grids import MOST_COLUMNS, MOST_ROWS, too_big
from spypress.reading.workbooks.cells import Cell, Run, Worksheet, check_position, formatted_cell

_WHITE, _BLACK = "FFFFFF", "000000"
_RANGE = re.compile(rb'<(?:\w+:)?(?:mergeCell|hyperlink)\b[^<>]*?\sref="([A-Z]+\d+:[A-Z]+\d+)"')
_ROW_OF_A_VALUE = re.compile(rb'<c r="[A-Z]+(\d{4,9})"[^<>]*+(?<!/)><[vfi]')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")


def read_xlsx(data: bytes, archive: ZipFile, file: str) -> Iterator[Worksheet]:
    """Yield each worksheet, with the values that its formulas had when it was saved."""
    xml = b"".join(archive.read(name) for name in archive.namelist() if name.endswith(".xml"))
    _refuse_what_is_slow_to_load(xml, file)
    # It warns of the features that it would drop if it saved the file, which we never do.
    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(BytesIO(data), data_only=True, rich_text=True, keep_links=False)
        formulas = load_workbook(BytesIO(data), keep_links=False) if _FORMULA.search(xml) else book
    for sheet, typed in zip(book.worksheets, formulas.worksheets, strict=True):
        yield _worksheet(sheet, typed, book.epoch == CALENDAR_MAC_1904, file)


def _refuse_what_is_slow_to_load(xml: bytes, file: str) -> None:
    """Look ahead, since openpyxl makes an object for every cell, and for each in a merged range."""
    ranges = (range_boundaries(found.decode()) for found in _RANGE.findall(xml))
    covered = sum((right - left + 1) * (bottom - top + 1) for left, top, right, bottom in ranges)
    last_row = max(map(int, _ROW_OF_A_VALUE.findall(xml)), default=0)
    if covered > MOST_ROWS * MOST_COLUMNS or last_row > MOST_ROWS:
        raise too_big(file)


def _worksheet(sheet: Any, typed: Any, from_1904: bool, file: str) -> Worksheet:
    """Read a sheet of values. `typed` is the same sheet with its formulas."""
    found = Worksheet(sheet.title, sheet.sheet_state == "visible", has_pictures=bool(sheet._images))
    rules = [rule for ranges in sheet.conditional_formatting for rule in ranges.rules]
    looks = [rule.dxf for rule in rules if rule.dxf]
    found.strikes_by_rule = any(look.font and look.font.strike for look in looks)
    # A table's style or a rule may colour a cell that has no colour of its own.
    paper = None if sheet.tables or any(look.fill for look in looks) else _WHITE
    # Unlike iter_rows, this does not fill in the empty cells up to the last one with a border.
    for (row, column), cell in sheet._cells.items():
        if cell.value not in (None, ""):
            check_position(row - 1, column - 1, file)
            found.cells[row - 1, column - 1] = _cell(cell, paper, from_1904)
        elif cell.data_type == "n" and (formula := typed.cell(row, column).value) is not None:
            # A program that writes a workbook may leave its formulas for another to work out.
            check_position(row - 1, column - 1, file)
            text = getattr(formula, "text", formula)
            found.cells[row - 1, column - 1] = Cell([Run(str(text))], is_error=True)
    for merged in sheet.merged_cells.ranges:
        first, last = (
            (merged.min_row - 1, merged.min_col - 1),
            (merged.max_row - 1, merged.max_col - 1),
        )
        found.merged.append((first, last))
    for number, row in sheet.row_dimensions.items():
        if row.hidden or row.height == 0:
            found.hidden_rows.add(number - 1)
    for columns in sheet.column_dimensions.values():
        if columns.min and (columns.hidden or columns.width == 0):
            found.hidden_columns.update(range(columns.min - 1, min(columns.max, MOST_COLUMNS)))
    return found


def _cell(cell: Any, paper: str | None, from_1904: bool) -> Cell:
    if cell.data_type == "e":
        return Cell([Run(str(cell.value))], is_error=True)
    fill = getattr(cell.fill, "patternType", "gradient")
    ground = {None: paper, "solid": _colour(getattr(cell.fill, "fgColor", None))}.get(fill)

    def run(text: str, font: Any) -> Run:
        is_unseen = ground is not None and _colour(font.color) == ground
        return Run(unescape(text), bool(font.b), bool(font.i), bool(font.strike), is_unseen)

    if isinstance(cell.value, CellRichText):
        return Cell([run(str(part), getattr(part, "font", cell.font)) for part in cell.value])
    value = unescape(cell.value) if isinstance(cell.value, str) else cell.value
    return formatted_cell(value, cell.number_format, run("", cell.font), from_1904)


def _colour(colour: Any) -> str:
    """Return a name that is the same for two colours that are the same."""
    if colour is None or colour.type == "auto":
        return _BLACK
    if colour.type == "theme":
        name = {0: _WHITE, 1: _BLACK}.get(colour.theme, f"theme {colour.theme}")
    elif colour.type == "indexed":
        name = [*COLOR_INDEX[:64], _BLACK, _WHITE][min(colour.indexed, 65)][-6:]
    else:
        name = colour.rgb[-6:].upper()
    return f"{name} {colour.tint}" if colour.tint else name
