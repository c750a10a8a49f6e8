"""A spreadsheet in; its rows out, as cells by the name of their column."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from spypress.base.problems import Place, Problems, Refusal, closest, did_you_mean, quoted
from spypress.base.reach import shown
from spypress.base.text import Text
from spypress.reading.grids import CSV_ENDINGS, Grid, csv_readings, workbook_grids
from spypress.reading.tree import field_name

# How far down a title and notes may push the headings.
HEADINGS_WITHIN = 30
LEAST_KNOWN_HEADINGS = 2


@dataclass(frozen=True)
class Columns:
    """`meaning` gives the name that a heading stands for; `usual` is for hints and near misses."""

    meaning: Callable[[str], str | None]
    usual: Sequence[str]


@dataclass(frozen=True)
class Row:
    """Only the cells that are filled in."""

    place: Place
    cells: dict[str, Text]


class NotOurs(Refusal):
    """A file that may be something else altogether, and is passed over when found in a folder."""


def read_rows(
    path: Path, columns: Columns, problems: Problems, asked_at: Place | None = None
) -> list[Row]:
    if path.suffix.lower() in CSV_ENDINGS:
        grids = [_best_reading(list(csv_readings(path, problems, asked_at)), columns)]
    else:
        grids = workbook_grids(path, asked_at)
    tables = [(grid, _heading_row(grid, columns)) for grid in grids]
    found = [(grid, at) for grid, (known, at) in tables if known >= LEAST_KNOWN_HEADINGS]
    if not found:
        hint = f"put headings such as {', '.join(columns.usual[:8])} in a row above the rest"
        raise NotOurs(
            "no-headings",
            Place(shown(path), 1, 1),
            "no row of this table has headings that spypress knows",
            hint,
        )
    rows = [row for grid, at in found for row in _rows(grid, at, columns, problems)]
    if not rows:
        grid, at = found[0]
        raise Refusal(
            "nothing-found", grid[at][0].place, "there is nothing under these headings", "add a row"
        )
    return rows


def _best_reading(readings: list[Grid | Refusal], columns: Columns) -> Grid:
    grids = [reading for reading in readings if not isinstance(reading, Refusal)]
    best = max(grids, key=lambda grid: _heading_row(grid, columns)[0], default=[])
    broken = [reading for reading in readings if isinstance(reading, Refusal)]
    if broken and _heading_row(best, columns)[0] < LEAST_KNOWN_HEADINGS:
        # The right separator is the one that got furthest.
        raise max(broken, key=lambda refusal: refusal.place.line or 0)
    return best


def _heading_row(grid: Grid, columns: Columns) -> tuple[int, int]:
    """How many headings the likeliest row has that we know, and which row it is."""
    filled = [at for at, row in enumerate(grid) if any(row)][:HEADINGS_WITHIN]
    counts = [
        (len({columns.meaning(c) for c in grid[at] if 0 < len(c) < 200} - {None}), at)
        for at in filled
    ]
    return max(counts, key=lambda count: count[0], default=(0, 0))


def _names(headings: list[Text], columns: Columns, problems: Problems) -> dict[int, str]:
    names: dict[int, str] = {}
    for at, heading in enumerate(headings):
        if (name := columns.meaning(heading[:200])) in names.values():
            problems.error(
                "given-twice",
                heading.place,
                f'there are two columns for "{name}"',
                "rename or delete one",
            )
        elif name:
            names[at] = name
    absent = [name for name in columns.usual if name not in names.values()]
    for at, heading in enumerate(headings):
        if at not in names and (
            near := closest(field_name(heading[:200]).replace("_", " "), absent, 0.75)
        ):
            problems.warning(
                "unread-column",
                heading.place,
                f"the column {quoted(heading)} is not read",
                did_you_mean(near),
            )
    return names


def _rows(grid: Grid, heading_row: int, columns: Columns, problems: Problems) -> Iterator[Row]:
    headings = grid[heading_row]
    names = _names(headings, columns, problems)
    for row in grid[heading_row + 1 :]:
        if stray := next((cell for cell in row[len(headings) :] if cell), None):
            hint = "put double quotes around any text in this row that holds the separator"
            problems.error(
                "csv-syntax", stray.place, "this row has more cells than there are headings", hint
            )
            continue
        for at, cell in enumerate(row[: len(headings)]):
            if cell and not headings[at]:
                hint = "give the column a heading, or check that this row has not slipped sideways"
                problems.warning(
                    "unread-column",
                    headings[at].place,
                    "this column has no heading, so it is not read",
                    hint,
                )
        cells = {name: row[at] for at, name in names.items() if at < len(row) and row[at]}
        if cells and row[: len(headings)] != headings:
            for name, cell in cells.items():
                cell.place = replace(cell.place, part=f"{cell.place.part} ({name})")
            yield Row(replace(row[0].place, part=str(row[0].place.part).rsplit(", ", 1)[0]), cells)
