"""CSV and xlsx files in; grids of placed text out."""

import csv
import re
import zipfile
from collections.abc import Iterator
from datetime import datetime
from io import BytesIO, StringIO
from pathlib import Path

from spypress.base.decoding import read_text, tidy_text
from spypress.base.problems import Place, Problems, Refusal
from spypress.base.reach import MEGABYTE, read_bytes, shown
from spypress.base.text import Text
from spypress.reading.tree import NumberCell

CSV_ENDINGS = (".csv", ".tsv")
TABLE_ENDINGS = (*CSV_ENDINGS, ".xlsx")
MOST_MEGABYTES = 10
MOST_UNPACKED_MEGABYTES = 30
MOST_ROWS = 5_000
MOST_COLUMNS = 200

Grid = list[list[Text]]
_CELL = re.compile(rb"<(?:\w+:)?c\b[^>]*?\sr=[\"']([A-Za-z]{1,9})(\d{1,12})[\"'][^>]*(?<!/)>")


def column_letters(number: int) -> str:
    rest, last = divmod(number - 1, 26)
    return (column_letters(rest) if rest else "") + chr(ord("A") + last)


def _too_big(file: str) -> Refusal:
    message = f"this table has over {MOST_ROWS:,} rows or {MOST_COLUMNS} columns"
    return Refusal(
        "over-limit", Place(file), message, "split it, or delete stray cells far from the rest"
    )


def csv_readings(
    path: Path, problems: Problems, asked_at: Place | None
) -> Iterator[Grid | Refusal]:
    """The file as each separator would have it. The caller knows which headings to expect."""
    text, file = read_text(path, problems, asked_at), shown(path)
    stated = re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.IGNORECASE)
    for separator in [stated[1]] if stated and stated[1] != '"' else ",;\t|":
        body = text[stated.end() :] if stated else text
        reader = csv.reader(StringIO(body), delimiter=separator, strict=True, skipinitialspace=True)
        grid: Grid = []
        line = first = 1 + bool(stated)
        try:
            for row in reader:
                if len(grid) >= MOST_ROWS or any(row[MOST_COLUMNS:]):
                    raise _too_big(file)
                grid.append(
                    [
                        _cell(cell, file, line, at, f"row {len(grid) + 1}")
                        for at, cell in enumerate(row[:MOST_COLUMNS], 1)
                    ]
                )
                line = first + reader.line_num
        except csv.Error:
            hint = 'close it, and write a quotation mark inside a quoted cell twice: ""'
            yield Refusal(
                "csv-syntax",
                Place(file, line, 1),
                "a quotation mark in this row is unmatched",
                hint,
            )
        else:
            yield grid


def _cell(text: str, file: str, line: int, column: int, row: str, kind: type[Text] = Text) -> Text:
    return kind(text.strip(), Place(file, line, column, f"{row}, column {column_letters(column)}"))


def workbook_grids(path: Path, asked_at: Place | None) -> list[Grid]:
    """A grid for each visible sheet."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    data, file = read_bytes(path, MOST_MEGABYTES, asked_at), shown(path)
    try:
        _check_size(data, file)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        sheets = {
            name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names
        }
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException:  # Damage comes as many kinds of error, and as Rust's panics.
        hint = "save it again as .xlsx without a password, or as CSV"
        raise Refusal(
            "unreadable-workbook", Place(file), "this is not a readable xlsx workbook", hint
        ) from None
    return [
        [
            [
                _workbook_cell(
                    value,
                    file,
                    line,
                    at,
                    f'sheet "{name}", row {line}' if len(sheets) > 1 else f"row {line}",
                )
                for at, value in enumerate(row, 1)
            ]
            for line, row in enumerate(rows, 1)
        ]
        for name, rows in sheets.items()
    ]


def _check_size(data: bytes, file: str) -> None:
    """Before the real reading, which unpacks everything and makes room for every cell in range."""
    with zipfile.ZipFile(BytesIO(data)) as archive:
        if (
            sum(member.file_size for member in archive.infolist())
            > MOST_UNPACKED_MEGABYTES * MEGABYTE
        ):
            message = f"this workbook unpacks to over {MOST_UNPACKED_MEGABYTES} MB"
            raise Refusal("over-limit", Place(file), message, "copy the table into a new workbook")
        for name in archive.namelist():
            for match in _CELL.finditer(archive.read(name) if name.endswith(".xml") else b""):
                column = match[1].decode().upper()
                last = column_letters(MOST_COLUMNS)
                if int(match[2]) > MOST_ROWS or (len(column), column) > (len(last), last):
                    raise _too_big(file)


def _workbook_cell(value: object, file: str, line: int, column: int, row: str) -> Text:
    if isinstance(value, str):
        return _cell(tidy_text(value), file, line, column, row)
    if isinstance(value, bool):
        return _cell(str(value).upper(), file, line, column, row)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = value.isoformat(" ") if isinstance(value, datetime) else str(value)
    return _cell(text, file, line, column, row, NumberCell)
