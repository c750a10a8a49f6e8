"""What each kind of workbook is read into: sheets of cells, as a spreadsheet program shows them."""

import re
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from spypress.base.problems import Place, Refusal
from spypress.read.grids import MOST_COLUMNS, MOST_ROWS, too_big

MOST_CELLS = 2_000_000
# A row and a column, counted from 0.
Position = tuple[int, int]
Value = str | float | date | time | timedelta

# These stand for the short date of the reader's own region, which the file does not record.
_REGIONAL_DATES = {
    **dict.fromkeys(("mm-dd-yy", "m/d/yy"), "yyyy-mm-dd"),
    "m/d/yy h:mm": "yyyy-mm-dd h:mm",
}
_LITERAL_OR_DOT = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|(?<=[dmyhDMYH])(\.)')


class CellRun(NamedTuple):
    """A stretch of a cell's text in one style. `is_unseen` if it has its background's colour."""

    text: str
    is_bold: bool = False
    is_italic: bool = False
    is_struck: bool = False
    is_unseen: bool = False


@dataclass(frozen=True)
class Cell:
    """One cell. `stored` is the number or the date behind the text, if there is one."""

    runs: list[CellRun]
    stored: str | None = None
    is_error: bool = False


@dataclass
class Worksheet:
    """One sheet of a workbook, listing only the cells that hold something."""

    name: str
    is_visible: bool
    cells: dict[Position, Cell] = field(default_factory=dict)
    # The first and the last cell of each.
    merged: list[tuple[Position, Position]] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    has_pictures: bool = False
    # Conditional formatting may strike or whiten cells, and only a spreadsheet can tell which.
    hides_by_rule: bool = False


def check_position(row: int, column: int, file: str) -> None:
    """Refuse a workbook that has something in a cell past the limits."""
    if row >= MOST_ROWS or column >= MOST_COLUMNS:
        raise too_big(file)


def check_cell_count(count: int, file: str) -> None:
    """Refuse a workbook whose sheets have too many cells between them."""
    if count > MOST_CELLS:
        message = f"this workbook's sheets span over {MOST_CELLS:,} cells"
        raise Refusal("over-limit", Place(file), message, "copy the table into a new one")


def formatted_cell(value: Value, number_format: str, style: CellRun, from_1904: bool) -> Cell:
    """Return the cell that Excel shows for a value under a format, such as 25% for 0.25."""
    from xlfmt import format_value

    if isinstance(value, timedelta):
        value = value / timedelta(days=1)
    stored = value.isoformat(" ") if isinstance(value, datetime) else f"{value}".removesuffix(".0")
    # xlfmt drops a date's dots unless they are escaped.
    code = _REGIONAL_DATES.get(number_format, number_format)
    code = _LITERAL_OR_DOT.sub(lambda found: "\\." if found[1] else found[0], code)
    try:
        text = str(format_value(value, code, date1904=from_1904))
    except (ValueError, ArithmeticError):
        text = stored
    # A row of # stands for a date that Excel cannot show. LibreOffice shows those before 1900.
    if set(text) == {"#"}:
        if isinstance(value, float | int) and -600_000 < value < 0:
            stored = str(datetime(1899, 12, 30) + timedelta(days=value))
        text = stored.removesuffix(" 00:00:00")
    # A format such as ";;;" shows nothing, and is a common way to hide a cell.
    run = style._replace(text=text) if text.strip() else CellRun(stored, is_unseen=True)
    return Cell([run], None if isinstance(value, str | bool) else stored)
