"""Grids of placed text, and the way that a CSV file becomes one."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path

from spypress.base.decoding import read_text
from spypress.base.problems import Place, Problems, Refusal
from spypress.base.reach import shown
from spypress.base.text import Text

MOST_ROWS = 5_000
MOST_COLUMNS = 200

Grid = list[list[Text]]
# As a spreadsheet exports a failed formula, in English, German, French and Spanish.
_ERROR = re.compile(
    r"#(?:N/[AD]|NV|DIV/0!|¡DIV/0!|¿?(?:NAME|NOM|NOMBRE)\?"
    r"|¡?(?:REF|VALUE|NUM|NULL|ERROR|SPILL|CALC|BEZUG|WERT|ZAHL|VALEUR|VALOR)!)|Err:5\d\d"
)


class ErrorCell(Text):
    """A formula that failed, or was never worked out."""

    @staticmethod
    def is_spelt(text: str) -> bool:
        """Say whether this is how a spreadsheet writes a formula that failed."""
        return bool(_ERROR.fullmatch(text))


class StyledCell(Text):
    """Text that is bold or italic, or partly so. `marked_up` has stars around those parts."""

    marked_up: str


class StruckCell(Text):
    """A cell that is empty because all of its words were struck out."""


@dataclass
class LeftOut:
    """Where a sheet holds things that its owner hid. Rows and columns are by their numbers."""

    rows: dict[int, Place] = field(default_factory=dict)
    columns: dict[int, Place] = field(default_factory=dict)
    struck: dict[Place, None] = field(default_factory=dict)
    # Cells whose colour or format makes them look empty.
    unseen: dict[Place, None] = field(default_factory=dict)
    hides_by_rule: bool = False


@dataclass(frozen=True)
class Sheet:
    name: str | None
    grid: Grid
    visible: bool = True
    has_pictures: bool = False
    left_out: LeftOut = field(default_factory=LeftOut)


def column_letters(number: int) -> str:
    rest, last = divmod(number - 1, 26)
    return (column_letters(rest) if rest else "") + chr(ord("A") + last)


def too_big(file: str) -> Refusal:
    message = f"this table has over {MOST_ROWS:,} rows or {MOST_COLUMNS} columns"
    return Refusal(
        "over-limit", Place(file), message, "split it, or delete stray cells far from the rest"
    )


def csv_readings(
    path: Path, problems: Problems, asked_at: Place | None
) -> Iterator[Grid | Refusal]:
    """Return the file as each separator would have it.

    The caller knows which headings to expect.
    """
    text, file = read_text(path, problems, asked_at), shown(path)
    # A table that was copied from a chat may still have the fence of a code block round it.
    if fenced := re.fullmatch(r"(?s)\s*```\w*(\n.*\n)```\s*", text):
        text = fenced[1]
    stated = re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.IGNORECASE)
    for separator in [stated[1]] if stated and stated[1] != '"' else ",;\t|":
        body = text[stated.end() :] if stated else text
        reader = csv.reader(StringIO(body), delimiter=separator, strict=True, skipinitialspace=True)
        grid: Grid = []
        line = first = 1 + bool(stated)
        try:
            for row in reader:
                if len(grid) >= MOST_ROWS or any(row[MOST_COLUMNS:]):
                    raise too_big(file)
                grid.append(
                    [
                        placed_cell(cell, file, line, at, f"row {len(grid) + 1}")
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


def placed_cell(text: str, file: str, line: int, column: int, row: str) -> Text:
    """Give a cell's text its place. `row` is the row's name, as in "row 3"."""
    place = Place(file, line, column, f"{row}, column {column_letters(column)}")
    text = text.strip()
    return ErrorCell(text, place) if ErrorCell.is_spelt(text) else Text(text, place)
