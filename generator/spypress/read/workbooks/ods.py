"""Read an ods file, with odfdo. Such a file stores the text that each cell shows."""

from collections.abc import Iterator
from io import BytesIO
from itertools import product
from typing import Any

from odfdo import Document

from spypress.base.colours import WHITE, look_the_same, rgb_of
from spypress.read.grids import MOST_COLUMNS, MOST_ROWS
from spypress.read.workbooks.cells import Cell, CellRun, Worksheet, check_cell_count, check_position

Properties = dict[str, Any]
_MOST_ANCESTORS = 20
# Our own key, for the names of the styles that conditional formats may apply.
_RULES = "rules"
_STRIKE = "style:text-line-through-style"


class _Styles:
    """A file's styles, each with what it inherits."""

    def __init__(self, document: Any) -> None:
        parts = [document.styles] if "styles.xml" in document.parts else []
        self._styles = {
            (style.get_attribute("style:family"), style.get_attribute("style:name")): style
            for part in (*parts, document.content)
            for style in part.get_elements("//style:style")
        }
        self._known: dict[tuple[str, str | None], Properties] = {}

    def of(self, family: str, name: str | None, depth: int = 0) -> Properties:
        if (family, name) not in self._known:
            properties: Properties = {}
            if (style := self._styles.get((family, name))) is not None and depth < _MOST_ANCESTORS:
                parent = style.get_attribute("style:parent-style-name")
                properties |= self.of(family, parent, depth + 1)
                for group in style.children:
                    own = group.attributes
                    # Either of two keys can strike text out, and the nearest style has its way.
                    if strike := own.get(_STRIKE) or own.get("style:text-line-through-type"):
                        own[_STRIKE] = strike
                    if applied := own.get("style:apply-style-name"):
                        own[_RULES] = [*properties.get(_RULES, ()), applied]
                    properties |= own
            self._known[family, name] = properties
        return self._known[family, name]

    def of_cell(self, name: str | None) -> Properties:
        """Return a cell's style, with white paper behind it unless a rule may colour it."""
        own = self.of("table-cell", name)
        applied = [self.of("table-cell", rule) for rule in own.get(_RULES, ())]
        is_coloured = any("fo:background-color" in properties for properties in applied)
        return own if is_coloured else own | {"paper": WHITE}

    def hides_by_rule(self) -> bool:
        """Say whether any conditional format strikes a cell out, or whitens its text."""
        names = (name for key in self._styles for name in self.of(*key).get(_RULES, ()))
        runs = (_run("", self.of_cell(name)) for name in names)
        return any(run.is_struck or run.is_unseen for run in runs)


def read_ods(data: bytes, file: str) -> Iterator[Worksheet]:
    """Yield each worksheet."""
    document = Document(BytesIO(data))
    styles, count = _Styles(document), 0
    hides_by_rule = styles.hides_by_rule()
    for table in document.body.get_elements("table:table"):
        display = styles.of("table", table.get_attribute("table:style-name")).get("table:display")
        found = Worksheet(str(table.get_attribute("table:name")), display != "false")
        found.has_pictures = bool(table.get_elements("descendant::draw:image"))
        found.hides_by_rule = hides_by_rule
        column_styles = {}
        for columns, column in _repeated(table, "descendant::table:table-column", "columns"):
            for index in range(columns.start, min(columns.stop, MOST_COLUMNS)):
                column_styles[index] = column.get_attribute("table:default-cell-style-name")
                if _is_hidden(column):
                    found.hidden_columns.add(index)
        for rows, row in _repeated(table, "descendant::table:table-row", "rows"):
            if _is_hidden(row):
                found.hidden_rows.update(range(rows.start, min(rows.stop, MOST_ROWS)))
            for columns, cell in _repeated(
                row, "table:table-cell|table:covered-table-cell", "columns"
            ):
                if not cell.get_elements("text:p") and not cell.get_attribute("office:value-type"):
                    continue
                check_position(rows.stop - 1, columns.stop - 1, file)
                # A few bytes can repeat a cell across a whole sheet, and sheet after sheet.
                check_cell_count(count := count + len(rows) * len(columns), file)
                name = (
                    cell.get_attribute("table:style-name")
                    or row.get_attribute("table:default-cell-style-name")
                    or column_styles.get(columns.start)
                )
                read = _cell(cell, styles.of_cell(name), styles)
                found.cells |= dict.fromkeys(product(rows, columns), read)
                down, across = (_count(cell, f"{way}-spanned") for way in ("rows", "columns"))
                if down * across > 1:
                    top, left = rows.start, columns.start
                    found.merged.append(((top, left), (top + down - 1, left + across - 1)))
        yield found


def _count(element: Any, what: str) -> int:
    return max(int(element.get_attribute(f"table:number-{what}") or 1), 1)


def _repeated(parent: Any, path: str, way: str) -> Iterator[tuple[range, Any]]:
    """Yield each element with the rows or columns that it stands for, which may be a million."""
    span = range(0)
    for element in parent.get_elements(path):
        span = range(span.stop, span.stop + _count(element, f"{way}-repeated"))
        yield span, element


def _is_hidden(row_or_column: Any) -> bool:
    return row_or_column.get_attribute("table:visibility") in ("collapse", "filter")


def _cell(cell: Any, properties: Properties, styles: _Styles) -> Cell:
    runs: list[CellRun] = []
    for paragraph in cell.get_elements("text:p"):
        runs += [CellRun("\n"), *_runs(paragraph, properties, styles)]
    said = cell.attributes
    stored = said.get("office:value") or said.get("office:date-value")
    if stored and not any(run.text.strip() for run in runs):
        # Its format shows nothing, or else the program that wrote it left the text out.
        return Cell([CellRun(stored, is_unseen=bool(runs))], stored)
    return Cell(runs[1:], stored, is_error=said.get("calcext:value-type") == "error")


def _runs(parent: Any, properties: Properties, styles: _Styles) -> Iterator[CellRun]:
    yield _run(parent.text or "", properties)
    for child in parent.children:
        if child.tag in ("text:s", "text:tab", "text:line-break"):
            yield _run("\n" if child.tag == "text:line-break" else " ", properties)
        else:
            own = styles.of("text", child.get_attribute("text:style-name"))
            yield from _runs(child, properties | own, styles)
        yield _run(child.tail or "", properties)


def _run(text: str, properties: Properties) -> CellRun:
    ground = rgb_of(properties.get("fo:background-color", "")) or properties.get("paper")
    # Automatic text turns white on a dark ground.
    is_automatic = properties.get("style:use-window-font-color") == "true"
    return CellRun(
        text,
        is_bold=properties.get("fo:font-weight") in ("bold", "600", "700", "800", "900"),
        is_italic=properties.get("fo:font-style") in ("italic", "oblique"),
        is_struck=properties.get(_STRIKE, "none") != "none",
        is_unseen=not is_automatic
        and look_the_same(rgb_of(properties.get("fo:color", "")), ground),
    )
