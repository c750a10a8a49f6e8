"""Find a sheet, and a place on it, for each of some pieces. All lengths are in millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass

# Room for cut marks, and between rows for a note as well.
GAP_ACROSS, GAP_DOWN = 5, 6
_SLACK = 0.01


@dataclass(frozen=True)
class PackedPlace:
    sheet: int
    left: float
    top: float
    width: float
    height: float

    @property
    def next_left(self) -> float:
        return self.left + self.width + GAP_ACROSS

    @property
    def next_top(self) -> float:
        return self.top + self.height + GAP_DOWN

    def crowds(self, other: "PackedPlace") -> bool:
        across = min(self.next_left - other.left, other.next_left - self.left)
        return min(across, self.next_top - other.top, other.next_top - self.top) > _SLACK


def pack(sizes: Sequence[tuple[float, float]], width: float, height: float) -> list[PackedPlace]:
    """Give each piece in turn the highest free place on the first sheet that has one."""
    sheets: list[list[PackedPlace]] = []
    spots = []
    for wide, tall in sizes:
        free = (
            spot
            for number, taken in enumerate(sheets)
            for top in sorted({0, *(placed.next_top for placed in taken)})
            for left in sorted({0, *(placed.next_left for placed in taken)})
            if left + wide <= width + _SLACK and top + tall <= height + _SLACK
            if not any(map((spot := PackedPlace(number, left, top, wide, tall)).crowds, taken))
        )
        spots.append(next(free, None) or PackedPlace(len(sheets), 0, 0, wide, tall))
        if spots[-1].sheet == len(sheets):
            sheets.append([])
        sheets[spots[-1].sheet].append(spots[-1])
    return spots
