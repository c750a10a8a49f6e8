"""What calamine does not tell of a workbook: its size before it is read, its errors and its look.

Calamine makes room for every cell in range, gives an error as an empty cell, and knows nothing of
merged cells in ods files.
"""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO, StringIO
from itertools import product
from xml.etree.ElementTree import Element, fromstring, iterparse

from spypress.base.problems import Place, Refusal
from spypress.base.reach import MEGABYTE
from spypress.reading.grids import MOST_COLUMNS, MOST_ROWS, too_big
from spypress.reading.workbook_styles import STYLED, CellStyle, Styles

MOST_UNPACKED_MEGABYTES = 30
# A row and a column, counted from 0.
Position = tuple[int, int]
Range = tuple[Position, Position]

_CELL = re.compile(rb"<(?:\w+:)?c\b[^>]*?\sr=[\"']([A-Za-z]{1,9}\d{1,12})[\"'][^>]*(?<!/)>")
_ERROR_OR_FORMULA = re.compile(rb"\st=[\"']e[\"']|<(?:\w+:)?f\b")
_PICTURE = re.compile(rb"<(?:\w+:)?drawing\b")


@dataclass
class Survey:
    errors: dict[Position, str] = field(default_factory=dict)
    merged: list[Range] = field(default_factory=list)
    styles: dict[Position, CellStyle] = field(default_factory=dict)
    has_pictures: bool = False


def survey(data: bytes, file: str) -> dict[str, Survey]:
    """By the sheet's name."""
    if not data.startswith(b"PK"):
        return dict(_survey_xls(data, file))
    with zipfile.ZipFile(BytesIO(data)) as archive:
        if sum(it.file_size for it in archive.infolist()) > MOST_UNPACKED_MEGABYTES * MEGABYTE:
            message = f"this workbook unpacks to over {MOST_UNPACKED_MEGABYTES} MB"
            raise Refusal("over-limit", Place(file), message, "copy the table into a new workbook")
        is_ods = "content.xml" in archive.namelist()
        return dict((_survey_ods if is_ods else _survey_xlsx)(archive, file))


def _check_range(position: Position, file: str) -> None:
    if position[0] >= MOST_ROWS or position[1] >= MOST_COLUMNS:
        raise too_big(file)


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {_local(key): value for key, value in element.items()}


def _position(reference: str) -> Position:
    letters, column = reference.rstrip("0123456789"), 0
    for letter in letters.upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(reference[len(letters) :]) - 1, column - 1


def _survey_xlsx(archive: zipfile.ZipFile, file: str) -> Iterator[tuple[str, Survey]]:
    parts = {it.lower(): archive.read(it) for it in archive.namelist()}
    for name, xml in parts.items():
        for match in _CELL.finditer(xml if name.endswith(".xml") else b""):
            _check_range(_position(match[1].decode()), file)
    links = fromstring(parts["xl/_rels/workbook.xml.rels"])
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    styles, has_media = Styles(parts), any(name.startswith("xl/media/") for name in parts)
    for sheet in map(_attributes, fromstring(parts["xl/workbook.xml"]).iterfind(".//{*}sheet")):
        target = posixpath.normpath(posixpath.join("/xl", targets.get(sheet["id"], "")))
        xml = parts.get(target[1:].lower(), b"")
        found = Survey(has_pictures=has_media and bool(_PICTURE.search(xml)))
        if styles.are_used or _ERROR_OR_FORMULA.search(xml) or STYLED.search(xml):
            _survey_xlsx_cells(xml, styles, found, file)
        yield sheet["name"], found


def _survey_xlsx_cells(xml: bytes, styles: Styles, found: Survey, file: str) -> None:
    row = -1
    for _, element in iterparse(BytesIO(xml)):
        if _local(element.tag) != "row":
            continue
        row, column = int(element.get("r", row + 2)) - 1, -1
        for cell in element:
            column = _position(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
            value, formula = cell.findtext("{*}v"), cell.findtext("{*}f")
            # A program that writes a workbook may leave its formulas for another to work out.
            unworked = formula is not None and not value and cell.get("t") in (None, "n")
            if unworked or cell.get("t") == "e":
                _check_range((row, column), file)
                found.errors[row, column] = value or f"={formula}"
            elif any(style := styles.of(cell)):
                found.styles[row, column] = style
        element.clear()


def _survey_ods(archive: zipfile.ZipFile, file: str) -> Iterator[tuple[str, Survey]]:
    found, row, cells = Survey(), 0, 0
    for _, element in iterparse(BytesIO(archive.read("content.xml"))):
        if _local(element.tag) == "table-row":
            rows = range(row, row + int(_attributes(element).get("number-rows-repeated", 1)))
            # A few bytes can repeat a cell across a whole sheet, and sheet after sheet.
            if (cells := cells + _survey_ods_row(element, rows, found, file)) > (
                MOST_ROWS * MOST_COLUMNS
            ):
                raise too_big(file)
            row = rows.stop
            element.clear()
        elif _local(element.tag) == "image":
            found.has_pictures = True
        elif _local(element.tag) == "table":
            yield _attributes(element).get("name", ""), found
            found, row = Survey(), 0


def _survey_ods_row(element: Element, rows: range, found: Survey, file: str) -> int:
    """Returns how many cells it fills."""
    columns, filled = range(0), 0
    for cell in element:
        said = _attributes(cell)
        columns = range(columns.stop, columns.stop + int(said.get("number-columns-repeated", 1)))
        if not len(cell) and "value-type" not in said:
            continue
        _check_range((rows.stop - 1, columns.stop - 1), file)
        filled += len(rows) * len(columns)
        down, across = (int(said.get(f"number-{way}-spanned", 1)) for way in ("rows", "columns"))
        if down * across > 1:
            top, left = rows.start, columns.start
            found.merged.append(((top, left), (top + down - 1, left + across - 1)))
        if any(_local(key) == "value-type" and value == "error" for key, value in cell.items()):
            error = "".join(cell.itertext()).strip() or "an error"
            found.errors.update(dict.fromkeys(product(rows, columns), error))
    return filled


def _survey_xls(data: bytes, file: str) -> Iterator[tuple[str, Survey]]:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, ragged_rows=True, logfile=StringIO())
    for sheet in book.sheets():
        _check_range((sheet.nrows - 1, sheet.ncols - 1), file)
        errors = {
            (row, column): xlrd.error_text_from_code[sheet.cell_value(row, column)]
            for row in range(sheet.nrows)
            for column, kind in enumerate(sheet.row_types(row))
            if kind == xlrd.XL_CELL_ERROR
        }
        yield sheet.name, Survey(errors)
