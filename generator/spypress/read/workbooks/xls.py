"""Read an xls file, which is Excel's format before 2007, with xlrd."""

from collections.abc import Iterator
from io import StringIO
from itertools import pairwise
from typing import Any

import xlrd

from spypress.base.colours import BLACK, WHITE, look_the_same
from spypress.read.workbooks.cells import Cell, CellRun, Worksheet, check_position, formatted_cell

_NO_FILL, _SOLID_FILL = 0, 1


def read_xls(data: bytes, file: str) -> Iterator[Worksheet]:
    """Yield each worksheet."""
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=StringIO()
    )
    for sheet in book.sheets():
        found = Worksheet(sheet.name, not sheet.visibility)
        for row in range(sheet.nrows):
            for column, cell in enumerate(sheet.row(row)):
                if cell.value != "":
                    check_position(row, column, file)
                    changes = sheet.rich_text_runlist_map.get((row, column), [])
                    found.cells[row, column] = _cell(book, cell, changes)
        for top, bottom, left, right in sheet.merged_cells:
            found.merged.append(((top, left), (bottom - 1, right - 1)))
        found.hidden_rows = {row for row, info in sheet.rowinfo_map.items() if info.hidden}
        found.hidden_columns = {
            column for column, info in sheet.colinfo_map.items() if info.hidden or not info.width
        }
        yield found


def _cell(book: Any, cell: Any, changes: list[tuple[int, int]]) -> Cell:
    """Read a cell. `changes` pair each place where another font starts with that font."""
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return Cell([CellRun(xlrd.error_text_from_code[cell.value])], is_error=True)
    style = book.xf_list[cell.xf_index]
    fill = book.colour_map.get(style.background.pattern_colour_index)
    ground = {_NO_FILL: WHITE, _SOLID_FILL: fill}.get(style.background.fill_pattern)

    def run(text: str, font_index: int) -> CellRun:
        font = book.font_list[font_index]
        is_unseen = look_the_same(book.colour_map.get(font.colour_index) or BLACK, ground)
        return CellRun(
            text, font.weight >= 600, bool(font.italic), bool(font.struck_out), is_unseen
        )

    if changes:
        starts = [(0, style.font_index), *changes, (len(cell.value), 0)]
        return Cell(
            [run(cell.value[start:end], font) for (start, font), (end, _) in pairwise(starts)]
        )
    value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
    number_format = getattr(book.format_map.get(style.format_key), "format_str", None) or "General"
    return formatted_cell(value, number_format, run("", style.font_index), bool(book.datemode))
