"""Turn a workbook into a grid of placed text for each sheet, without what its owner hid."""

import re
from io import BytesIO
from itertools import groupby, product
from pathlib import Path
from zipfile import ZipFile

from spypress.base.decoding import tidy_text
from spypress.base.problems import Place, Refusal
from spypress.base.reach import MEGABYTE, read_bytes, shown
from spypress.base.text import Text
from spypress.read.grids import (
    MOST_COLUMNS,
    MOST_ROWS,
    ErrorCell,
    LeftOut,
    Sheet,
    StruckCell,
    StyledCell,
    placed_cell,
    too_big,
)
from spypress.read.tree import NumberCell
from spypress.read.workbooks.cells import Cell, CellRun, Position, Worksheet, check_cell_count

MOST_MEGABYTES = 10
MOST_UNPACKED_MEGABYTES = 30


def workbook_sheets(path: Path, asked_at: Place | None) -> list[Sheet]:
    """Read an xlsx, ods or xls file, whichever its content shows it to be."""
    data, file = read_bytes(path, MOST_MEGABYTES, asked_at), shown(path)
    try:
        worksheets = _worksheets(data, file)
    except Refusal:
        raise
    except Exception:  # Damage can make the libraries raise anything.
        worksheets = []
    if not worksheets:
        hint = "save it again as an ordinary .xlsx without a password, or as CSV"
        raise Refusal("unreadable-workbook", Place(file), "this is not a readable workbook", hint)
    sizes = [_size_of(worksheet) for worksheet in worksheets]
    check_cell_count(sum(height * width for height, width in sizes), file)
    has_several = sum(worksheet.is_visible for worksheet in worksheets) > 1
    return [_sheet(worksheet, file, has_several) for worksheet in worksheets]


def _worksheets(data: bytes, file: str) -> list[Worksheet]:
    # Each library takes a while to import, so only the one that is needed is.
    if not data.startswith(b"PK"):
        from spypress.read.workbooks.xls import read_xls

        return list(read_xls(data, file))
    archive = ZipFile(BytesIO(data))
    if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_MEGABYTES * MEGABYTE:
        message = f"this workbook unpacks to over {MOST_UNPACKED_MEGABYTES} MB"
        raise Refusal("over-limit", Place(file), message, "copy the table into a new workbook")
    if "content.xml" in archive.namelist():
        from spypress.read.workbooks.ods import read_ods

        return list(read_ods(data, file))
    from spypress.read.workbooks.xlsx import read_xlsx

    return list(read_xlsx(data, archive, file))


def _size_of(worksheet: Worksheet) -> tuple[int, int]:
    height = max((row + 1 for row, _ in worksheet.cells), default=0)
    return height, max((column + 1 for _, column in worksheet.cells), default=0)


def _sheet(worksheet: Worksheet, file: str, is_one_of_several: bool) -> Sheet:
    """Lay a worksheet out as a grid. A hidden row is dropped, and a hidden column is blank."""
    (height, width), cells = _size_of(worksheet), _with_merges_filled(worksheet, file)
    label = f'sheet "{worksheet.name}", ' if is_one_of_several else ""
    grid, left_out = [], LeftOut(hides_by_rule=worksheet.hides_by_rule)
    for row in range(height):
        texts = []
        for column in range(width):
            blank = placed_cell("", file, row + 1, column + 1, f"{label}row {row + 1}")
            if (cell := cells.get((row, column))) is None:
                texts.append(blank)
            elif row in worksheet.hidden_rows:
                left_out.rows.setdefault(row + 1, blank.place)
            elif column in worksheet.hidden_columns:
                left_out.columns.setdefault(column + 1, blank.place)
                texts.append(blank)
            else:
                texts.append(_text_of(cell, blank.place, left_out))
        if row not in worksheet.hidden_rows:
            grid.append(texts)
    return Sheet(worksheet.name, grid, worksheet.is_visible, worksheet.has_pictures, left_out)


def _with_merges_filled(worksheet: Worksheet, file: str) -> dict[Position, Cell]:
    """Put each merged cell's value in the whole of its range, over any that nobody can see."""
    (height, width), cells = _size_of(worksheet), dict(worksheet.cells)
    room = MOST_ROWS * MOST_COLUMNS
    for (top, left), (bottom, right) in worksheet.merged:
        rows, columns = range(top, min(bottom + 1, height)), range(left, min(right + 1, width))
        if (room := room - len(rows) * len(columns)) < 0:
            raise too_big(file)
        for position in product(rows, columns):
            cells.pop(position, None)
            if (top, left) in worksheet.cells:
                cells[position] = worksheet.cells[top, left]
    return cells


def _text_of(cell: Cell, place: Place, left_out: LeftOut) -> Text:
    """Return what can be read in a cell, and note what cannot."""
    if cell.stored == "0" and all(run.is_unseen for run in cell.runs):
        # Many formats show nothing for zero, which hides nothing.
        zero = NumberCell("", place)
        zero.stored = "0"
        return zero
    kept: list[CellRun] = []
    for run in cell.runs:
        if not (run.is_struck or run.is_unseen):
            kept.append(run)
        elif run.text.strip():
            (left_out.unseen if run.is_unseen else left_out.struck)[place] = None
    text = _tidied("".join(run.text for run in kept), len(kept) < len(cell.runs))
    if not text:
        return (StruckCell if place in left_out.struck else Text)("", place)
    if cell.is_error or ErrorCell.is_spelt(text):
        return ErrorCell(text, place)
    if cell.stored is not None:
        number = NumberCell(text, place)
        number.stored = cell.stored
        return number
    if not any(run.is_bold or run.is_italic for run in kept):
        return Text(text, place)
    styled = StyledCell(text, place)
    styled.marked_up = _tidied(_marked_up(kept), len(kept) < len(cell.runs))
    return styled


def _tidied(text: str, has_gaps: bool) -> str:
    """Tidy a cell's text, and close the gaps that words which were left out have made in it."""
    return tidy_text(re.sub(" +(?=[ .,;!?])", "", text) if has_gaps else text).strip()


def _marked_up(runs: list[CellRun]) -> str:
    """Put stars around what is bold or italic. They hold only in one line, right beside a word."""
    parts = []
    for (is_bold, is_italic), alike in groupby(runs, lambda run: (run.is_bold, run.is_italic)):
        stars = ("**" if is_bold else "") + ("*" if is_italic else "")
        text = "".join(run.text for run in alike)
        parts.append(
            re.sub(r"(?m)(^ *(?:[-*•]|\d+\.) +)?(\S(?:.*\S)?)", rf"\1{stars}\2{stars}", text)
        )
    return "".join(parts)
