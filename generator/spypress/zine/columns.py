"""Split a table into parts that fit the page, and work out their columns' widths."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from spypress.zine.dice import bounds, dice_in

# A generous letter at the size of tables, and the space between columns, in millimetres.
LETTER, GAP = 1.7, 2.5
# Longer words are broken rather than given a wider column.
LONGEST_WORD, LONGEST_CELL = 14, 60
LONG_FILE = 24
# A cell by its row and column as typed. None is a cell that only fills the grid.
CellPosition = tuple[int, int] | None


@dataclass(frozen=True)
class TablePart:
    rows: list[list[CellPosition]]
    shares: list[float]


@dataclass(frozen=True)
class Grid:
    """A table's text. `texts` has rows of one length, of which the first `heads` are the header."""

    texts: Sequence[Sequence[str]]
    heads: int
    letter: float = LETTER

    @property
    def keys(self) -> list[int]:
        """Return the columns that say which row is which: each of rolls, or else the first."""
        columns = range(len(self.texts[0]))
        rolls = [at for at in columns if self._is_rolls(at)]
        return [0, *(at for at in rolls if at and (dice_in(self._head(at)) or 0 in rolls))]

    @property
    def period(self) -> int:
        """Return how many columns make one entry, where entries stand side by side."""
        heads = [self._head(at) for at in range(len(self.texts[0]))]
        for period in (width for width in range(2, len(heads) // 2 + 1) if len(heads) % width == 0):
            starts = range(0, len(heads), period)
            counted = all(map(self._is_rolls, starts)) and self._counts_on(starts)
            if heads == heads[:period] * len(starts) and (any(heads) or counted):
                return period
        return len(heads)

    def is_wide(self, room: float) -> bool:
        """Say whether it would be split, or its rows would run very deep, in this room."""
        least, most = self._widths(self._as_typed(), room)
        folds = len(least) // self.period
        # Entries that stand side by side are not made into one long file.
        in_file = (
            folds > 1 and 2 * sum(least) / folds > room and folds * len(self.texts) > LONG_FILE
        )
        return in_file or sum(least) / folds > room or sum(most) / folds > 2 * room

    def parts(self, room: float) -> list[TablePart]:
        rows, period = self._as_typed(), self.period
        for across in range(len(rows[0]) // period - 1, 0, -1):
            if sum(self._widths(rows, room)[0]) > room:
                rows = self._refolded(period, across)
        least, most = self._widths(rows, room)
        keys = [] if self._runs_across() else self.keys
        chosen = [[0]]
        for column in range(1, len(least)):
            # A roll is never the last column of a part, with its result in the next.
            with_result = least[column : column + 1 + (column in keys)]
            if sum(least[at] for at in chosen[-1]) + sum(with_result) > room:
                chosen.append([key for key in keys if key <= column][-1:])
            if column not in chosen[-1]:
                chosen[-1].append(column)
        parts = []
        for part in chosen:
            spare = room - sum(least[at] for at in part)
            wishes = {at: most[at] - least[at] + 1 for at in part}
            whole = sum(wishes.values())
            shares = [(least[at] + spare * wishes[at] / whole) / room for at in part]
            parts.append(TablePart([[row[at] for at in part] for row in rows], shares))
        return parts

    def body(self, column: int) -> list[str]:
        return [row[column] for row in self.texts[self.heads :] if row[column]]

    def _head(self, column: int) -> str:
        return self.texts[0][column] if self.heads else ""

    def _is_rolls(self, column: int) -> bool:
        body = self.body(column)
        if dice_in(self._head(column)):
            return True
        lows = [found[0] for found in map(bounds, body) if found]
        alike = self._head(column) == self._head(0)
        return alike and 0 < len(lows) == len(body) and lows == sorted(set(lows))

    def _counts_on(self, columns: range) -> bool:
        rolls = [roll for column in columns for roll in self.body(column)]
        return len(set(rolls)) == len(rolls)

    def _runs_across(self) -> bool:
        """Say whether the rolls run along the top, each over its result."""
        return all(map(bounds, self.texts[0]))

    def _as_typed(self) -> list[list[CellPosition]]:
        return [[(r, c) for c in range(len(row))] for r, row in enumerate(self.texts)]

    def _refolded(self, period: int, across: int) -> list[list[CellPosition]]:
        """Return the same entries, fewer to a row, running down the columns."""
        typed = self._as_typed()
        starts = range(0, len(typed[0]), period)
        entries = [row[at : at + period] for at in starts for row in typed[self.heads :]]
        entries = [entry for entry in entries if any(map(self._text, entry))]
        if all(map(self._is_rolls, starts)):
            entries.sort(key=lambda entry: (bounds(self._text(entry[0])) or (999,))[0])
        down = ceil(len(entries) / across)
        entries += [[None] * period] * (down * across - len(entries))
        body = [[spot for entry in entries[row::down] for spot in entry] for row in range(down)]
        return [row[: period * across] for row in typed[: self.heads]] + body

    def _text(self, spot: CellPosition) -> str:
        return self.texts[spot[0]][spot[1]] if spot else ""

    def _widths(
        self, rows: list[list[CellPosition]], room: float
    ) -> tuple[list[float], list[float]]:
        """Return the least that each column needs, and the most that it could use."""
        columns = [list(map(self._text, column)) for column in zip(*rows, strict=True)]
        words = (max(map(len, " ".join(cells).split()), default=0) for cells in columns)
        least = [min(self._width(letters, LONGEST_WORD), room / 2) for letters in words]
        return least, [self._width(max(map(len, cells)), LONGEST_CELL) for cells in columns]

    def _width(self, letters: int, most: int) -> float:
        return min(max(letters, 2), most) * self.letter + GAP
