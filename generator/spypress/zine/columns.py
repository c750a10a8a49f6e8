"""A table's text in; the widths of its columns out, in as many parts as the page needs."""

from collections.abc import Sequence

# A generous letter at the size of tables, and the space between columns, in millimetres.
LETTER, GAP = 1.7, 2.5
# Longer words are broken rather than given a wider column.
LONGEST_WORD, LONGEST_CELL = 14, 60


def share_out(rows: Sequence[Sequence[str]], room: float) -> list[dict[int, float]]:
    """For each part, its columns and their shares of 1. Every part repeats the first column."""
    columns = list(zip(*rows, strict=True))
    least = [min(_width(_longest_word(cells), LONGEST_WORD), room / 2) for cells in columns]
    most = [_width(max(map(len, cells)), LONGEST_CELL) for cells in columns]
    parts = [[0]]
    for column in range(1, len(columns)):
        if sum(least[at] for at in parts[-1]) + least[column] > room:
            parts.append([0])
        parts[-1].append(column)
    shares = []
    for part in parts:
        spare = room - sum(least[at] for at in part)
        wishes = {at: most[at] - least[at] + 1 for at in part}
        whole = sum(wishes.values())
        shares.append({at: (least[at] + spare * wishes[at] / whole) / room for at in part})
    return shares


def _longest_word(cells: Sequence[str]) -> int:
    return max((len(word) for cell in cells for word in cell.split()), default=0)


def _width(letters: int, most: int) -> float:
    return min(max(letters, 2), most) * LETTER + GAP
