"""Read an xlsx file, with openpyxl."""

import colorsys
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
from openpyxl.worksheet.cell_range import CellRange

from spypress.base.colours import BLACK, WHITE, Rgb, look_the_same, rgb_of
from spypress.read.grids import MOST_COLUMNS, MOST_ROWS, too_big
from spypress.read.workbooks.cells import Cell, CellRun, Worksheet, check_position, formatted_cell

Theme = dict[int, Rgb | None]
_THEME_COLOUR = re.compile(rb'<a:(?:srgbClr val|sysClr [^<>]*lastClr)="(\w{6})"')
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
    theme = _theme_colours(book.loaded_theme or b"")
    for sheet, typed in zip(book.worksheets, formulas.worksheets, strict=True):
        yield _worksheet(sheet, typed, theme, book.epoch == CALENDAR_MAC_1904, file)


def _refuse_what_is_slow_to_load(xml: bytes, file: str) -> None:
    """Look ahead, since openpyxl makes an object for every cell, and for each in a merged range."""
    ranges = (range_boundaries(found.decode()) for found in _RANGE.findall(xml))
    covered = sum((right - left + 1) * (bottom - top + 1) for left, top, right, bottom in ranges)
    last_row = max(map(int, _ROW_OF_A_VALUE.findall(xml)), default=0)
    if covered > MOST_ROWS * MOST_COLUMNS or last_row > MOST_ROWS:
        raise too_big(file)


def _worksheet(sheet: Any, typed: Any, theme: Theme, from_1904: bool, file: str) -> Worksheet:
    """Read a sheet of values. `typed` is the same sheet with its formulas."""
    found = Worksheet(sheet.title, sheet.sheet_state == "visible", has_pictures=bool(sheet._images))
    rules = [rule for ranges in sheet.conditional_formatting for rule in ranges.rules]
    looks = [rule.dxf for rule in rules if rule.dxf]
    fonts = [look.font for look in looks if look.font and not look.fill]
    found.hides_by_rule = any(look.font and look.font.strike for look in looks) or any(
        look_the_same(_colour(font.color, theme), WHITE) for font in fonts
    )
    coloured = _coloured_by_others(sheet)
    # Unlike iter_rows, this does not fill in the empty cells up to the last one with a border.
    for (row, column), cell in sheet._cells.items():
        if cell.value not in (None, ""):
            check_position(row - 1, column - 1, file)
            paper = None if any(cell.coordinate in cells for cells in coloured) else WHITE
            found.cells[row - 1, column - 1] = _cell(cell, paper, theme, from_1904)
        elif cell.data_type == "n" and (formula := typed.cell(row, column).value) is not None:
            # A program that writes a workbook may leave its formulas for another to work out.
            check_position(row - 1, column - 1, file)
            text = getattr(formula, "text", formula)
            found.cells[row - 1, column - 1] = Cell([CellRun(str(text))], is_error=True)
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


def _coloured_by_others(sheet: Any) -> list[Any]:
    """List the ranges in which a rule or a table's style may colour a cell that has no fill."""
    ranges = []
    for formatting in sheet.conditional_formatting:
        if any(rule.colorScale or (rule.dxf and rule.dxf.fill) for rule in formatting.rules):
            ranges += formatting.sqref.ranges
    for table in sheet.tables.values():
        if style := table.tableStyleInfo and table.tableStyleInfo.name:
            ranges.append(cells := CellRange(table.ref))
            # Excel's own styles are dark only in the heading, unless they are called dark.
            if style.startswith(("TableStyleLight", "TableStyleMedium")):
                cells.max_row = cells.min_row
    return ranges


def _cell(cell: Any, paper: Rgb | None, theme: Theme, from_1904: bool) -> Cell:
    if cell.data_type == "e":
        return Cell([CellRun(str(cell.value))], is_error=True)
    fill = getattr(cell.fill, "patternType", "gradient")
    ground = {None: paper, "solid": _colour(getattr(cell.fill, "fgColor", None), theme)}.get(fill)

    def run(text: str, font: Any) -> CellRun:
        is_unseen = look_the_same(_colour(font.color, theme), ground)
        return CellRun(unescape(text), bool(font.b), bool(font.i), bool(font.strike), is_unseen)

    if isinstance(cell.value, CellRichText):
        return Cell([run(str(part), getattr(part, "font", cell.font)) for part in cell.value])
    value = unescape(cell.value) if isinstance(cell.value, str) else cell.value
    return formatted_cell(value, cell.number_format, run("", cell.font), from_1904)


def _theme_colours(xml: bytes) -> Theme:
    """Return a theme's colours by their numbers. It lists the first four in another order."""
    listed = (rgb_of(digits.decode()) for digits in _THEME_COLOUR.findall(xml))
    return {0: WHITE, 1: BLACK, **dict(zip((1, 0, 3, 2, *range(4, 12)), listed, strict=False))}


def _colour(colour: Any, theme: Theme) -> Rgb | None:
    """Return a colour as it is shown, or None if the file does not say."""
    if colour is None or colour.type == "auto":
        return BLACK
    if colour.type == "theme":
        plain = theme.get(colour.theme)
    elif colour.type == "indexed":
        plain = rgb_of([*COLOR_INDEX[:64], "000000", "FFFFFF"][min(colour.indexed, 65)][-6:])
    else:
        plain = rgb_of(colour.rgb[-6:])
    if plain is None or not colour.tint:
        return plain
    hue, lightness, saturation = colorsys.rgb_to_hls(*(level / 255 for level in plain))
    lightness += colour.tint * (lightness if colour.tint < 0 else 1 - lightness)
    return tuple(round(level * 255) for level in colorsys.hls_to_rgb(hue, lightness, saturation))
