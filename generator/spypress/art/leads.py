"""Lay scenes and their leads out as a diagram, in millimetres.

Scenes stand in columns. A lead to another column leaves by a band in which it runs straight, with
its clue above it, and only then bends. So no line can cross a clue, and no clue another.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise, permutations
from typing import NamedTuple

from spypress.art.banners import Area
from spypress.art.drawing import Palette, path, svg

MOST_SCENES, MOST_LEADS, MOST_COLUMNS, MOST_IN_A_COLUMN = 10, 18, 4, 4
MOST_CLUE_LETTERS, MOST_CROSSINGS = 70, 2
_BEND, _GAP, _ARROW = 7.0, 2.5, 1.7

# A scene's number; or, for a lead that passes through a column, -1 less that lead's number.
Stop = int


class Node(NamedTuple):
    act: int
    letters: int


class Link(NamedTuple):
    start: int
    end: int
    letters: int
    # The letters in its clue's longest word, which must not be broken.
    longest_word: int = 0


@dataclass(frozen=True)
class Arrangement:
    """Which stops stand in which column, from the top down."""

    nodes: Sequence[Node]
    links: Sequence[Link]
    columns: Sequence[Sequence[Stop]]

    def column_of(self, scene: int) -> int:
        return next(at for at, column in enumerate(self.columns) if scene in column)

    def steps(self, column: int) -> Iterator[tuple[int, Stop, Stop]]:
        """Yield each lead between a column and the next: its number, and its stop in each."""
        for number, link in enumerate(self.links):
            left, right = sorted(link[:2], key=self.column_of)
            first, last = self.column_of(left), self.column_of(right)
            if first <= column < last:
                passing = -1 - number
                yield (
                    number,
                    left if first == column else passing,
                    right if last == column + 1 else passing,
                )

    def between(self, one: Stop, other: Stop) -> list[int]:
        """Return the numbers of the leads that join two scenes."""
        return [at for at, link in enumerate(self.links) if {link.start, link.end} == {one, other}]

    def widths(self, whole: float) -> tuple[list[float], float]:
        """Return the width of each column, and of the band for clues."""
        longest = max(link.letters for link in self.links)
        word = max(link.longest_word for link in self.links)
        band = min(
            max(longest * 0.85, word * 1.7 + 1.5, 12),
            34 if len(self.columns) < 3 else 25 if len(self.columns) < 4 else 19,
        )
        room = whole - (band + _BEND) * (len(self.columns) - 1)
        letters = [
            sum(self.nodes[s].letters + 30 for s in stops if s >= 0) for stops in self.columns
        ]
        least = min(24, room / len(letters))
        return [least + (room - least * len(letters)) * n / sum(letters) for n in letters], band

    def clue_widths(self, whole: float) -> list[float]:
        widths, band = self.widths(whole)
        found = []
        for link in self.links:
            column = self.column_of(link.start)
            shared = len(self.between(link.start, link.end))
            found.append(
                band - 1.5 if column != self.column_of(link.end) else widths[column] / shared - 7
            )
        return found


def arrange(nodes: Sequence[Node], links: Sequence[Link], width: float) -> Arrangement | None:
    """Return the clearest arrangement, or None if a list would be clearer than any."""
    is_small = len(nodes) <= MOST_SCENES and 0 < len(links) <= MOST_LEADS
    if not is_small or any(k.start == k.end or k.letters > MOST_CLUE_LETTERS for k in links):
        return None
    order = sorted(range(len(nodes)), key=lambda scene: nodes[scene].act)
    found = []
    for count in range(1, min(MOST_COLUMNS, len(nodes))):
        for cuts in combinations(range(1, len(order)), count):
            columns = [order[start:end] for start, end in pairwise([0, *cuts, len(order)])]
            if ordered := _untangled(Arrangement(nodes, links, columns)):
                found.append((_clumsiness(ordered[1], width) + 22 * ordered[0], ordered[1]))
    return min(found, key=lambda pair: pair[0])[1] if found else None


def _untangled(plain: Arrangement) -> tuple[int, Arrangement] | None:
    """Order each column for the fewest crossings. Scenes that are joined must be neighbours."""
    best: dict[tuple[tuple[Stop, ...], ...], int] = {(): 0}
    for at, scenes in enumerate(plain.columns):
        steps = [*plain.steps(at - 1)]
        stops = [*scenes, *(right for _, _, right in steps if right < 0)]
        if len(stops) > MOST_IN_A_COLUMN:
            return None
        joined = [pair for pair in combinations(scenes, 2) if plain.between(*pair)]
        before, best = best, {}
        for column in permutations(stops):
            if all(abs(column.index(one) - column.index(other)) == 1 for one, other in joined):
                totals = {way: n + _crossings(steps, way, column) for way, n in before.items()}
                way = min(totals, key=totals.__getitem__)
                if totals[way] <= MOST_CROSSINGS:
                    best[*way, column] = totals[way]
        if not best:
            return None
    way = min(best, key=best.__getitem__)
    return best[way], Arrangement(plain.nodes, plain.links, way)


def _crossings(
    steps: Sequence[tuple[int, Stop, Stop]], way: Sequence[Sequence[Stop]], column: Sequence[Stop]
) -> int:
    ends = [(way[-1].index(left), column.index(right)) for _, left, right in steps]
    return sum((a[0] - b[0]) * (a[1] - b[1]) < 0 for a, b in combinations(ends, 2))


def _clumsiness(way: Arrangement, width: float) -> float:
    """Score an arrangement by its likely height, and by how it strays from the story's order."""
    widths, clue_widths = way.widths(width)[0], way.clue_widths(width)
    scenes = [
        7 + 3.7 * (1.6 * node.letters // (widths[way.column_of(at)] - 4) + 1)
        for at, node in enumerate(way.nodes)
    ]
    clues = [
        3.5 * (1.6 * k.letters // wide + 1) for k, wide in zip(way.links, clue_widths, strict=True)
    ]
    height = max(sum(heights) + sum(gaps) for heights, gaps in _stacks(way, scenes, clues))
    mixed = sum(len({way.nodes[s].act for s in stops if s >= 0}) - 1 for stops in way.columns)
    backwards = sum(way.column_of(link.end) < way.column_of(link.start) for link in way.links)
    passing = sum(stop < 0 for stops in way.columns for stop in stops)
    return height + 12 * mixed + 4 * backwards + 5 * passing + 8 * (len(way.columns[0]) > 1)


def _slot(clues: Sequence[float], number: int, stop: Stop) -> float:
    """Return the height that a lead needs as it leaves a stop. Its clue is at the first."""
    return (clues[number] if stop >= 0 else 0) + 1.8


def _stacks(
    way: Arrangement, scenes: Sequence[float], clues: Sequence[float]
) -> Iterator[tuple[list[float], list[float]]]:
    """Yield, for each column, the least height of each stop and of each gap between two."""
    for at, stops in enumerate(way.columns):
        heights = [
            max(
                scenes[stop] if stop >= 0 else 0,
                sum(
                    _slot(clues, number, stop) for number, left, _ in way.steps(at) if left == stop
                ),
                3 * sum(right == stop for _, _, right in way.steps(at - 1)),
            )
            for stop in stops
        ]
        joined = (way.between(*pair) for pair in pairwise(stops))
        yield heights, [max([_GAP, *(max(clues[n], 3.5) + 2 for n in leads)]) for leads in joined]


@dataclass(frozen=True)
class Diagram:
    svg: str
    height: float
    scenes: Mapping[int, Area]
    clues: Mapping[int, Area]


def draw_diagram(
    way: Arrangement,
    width: float,
    scenes: Sequence[float],
    clues: Sequence[float],
    palette: Palette,
) -> Diagram:
    """Place everything, given the measured height of each scene and each clue."""
    boxes, height = _boxes(way, width, scenes, clues)
    band, clue_widths = way.widths(width)[1], way.clue_widths(width)
    lines, heads, placed = [], [], {}
    for at, stops in enumerate(way.columns):
        for number, left, right, start, end in _ends(way, at, boxes, clues):
            x, reach, link = (
                boxes[at][left].left + boxes[at][left].width,
                boxes[at + 1][right].left,
                way.links[number],
            )
            if left >= 0:
                placed[number] = Area(
                    x + 1.2, start - 0.4 - clues[number], clue_widths[number], clues[number]
                )
            begin = x if left >= 0 else boxes[at][left].left
            last = reach - _ARROW - 0.3
            bend = (x + band + last) / 2
            curve = f"C{bend:.2f} {start:.2f} {bend:.2f} {end:.2f} {last:.2f} {end:.2f}"
            lines.append(f"M{begin:.2f} {start:.2f}H{x + band:.2f}{curve}H{reach:.2f}")
            if link.end in (left, right):
                heads.append(
                    _head(reach, end, 1, 0) if link.end == right else _head(x, start, -1, 0)
                )
        for upper, lower in pairwise(stops):
            above, below = boxes[at][upper], boxes[at][lower]
            top, leads = above.top + above.height, way.between(upper, lower)
            for place, number in enumerate(leads):
                x = above.left + 4 + place * above.width / len(leads)
                lines.append(f"M{x:.2f} {top:.2f}V{below.top:.2f}")
                is_down = way.links[number].end == lower
                heads.append(_head(x, below.top, 0, 1) if is_down else _head(x, top, 0, -1))
                placed[number] = Area(
                    x + 2, (top + below.top - clues[number]) / 2, clue_widths[number], clues[number]
                )
    weight = 0.18 if palette.saver else 0.3
    body = path("".join(lines), stroke=palette.ink, width=weight) + path(
        "".join(heads), palette.ink
    )
    nodes = {stop: box for column in boxes for stop, box in column.items() if stop >= 0}
    return Diagram(svg((0, 0, width, height), "leads", body), height, nodes, placed)


def _head(x: float, y: float, across: int, down: int) -> str:
    back, aside = (x - across * _ARROW, y - down * _ARROW), (down * 0.85, across * 0.85)
    corners = [(back[0] + way * aside[0], back[1] + way * aside[1]) for way in (1, -1)]
    return "M" + " ".join(f"{a:.2f} {b:.2f}" for a, b in [(x, y), *corners]) + "Z"


def _boxes(
    way: Arrangement, width: float, scenes: Sequence[float], clues: Sequence[float]
) -> tuple[list[dict[Stop, Area]], float]:
    """Return each column's boxes and the whole height. A short column is spread and centred."""
    stacks, (widths, band) = [*_stacks(way, scenes, clues)], way.widths(width)
    height = max(sum(heights) + sum(gaps) for heights, gaps in stacks)
    columns, left = [], 0.0
    for at, (stops, (heights, gaps)) in enumerate(zip(way.columns, stacks, strict=True)):
        spare = height - sum(heights) - sum(gaps)
        if len(stops) == 1 and max(len([*way.steps(at)]), len([*way.steps(at - 1)])) > 1:
            # A hub is tall, so that its leads can run straight.
            heights = [max(heights[0], 0.84 * height)]
        gaps = [gap + min(spare / len(stops), 9) for gap in gaps]
        top, column = (height - sum(heights) - sum(gaps)) / 2, {}
        for stop, tall, gap in zip(stops, heights, [*gaps, 0], strict=True):
            column[stop] = Area(left, top, widths[at], tall)
            top += tall + gap
        columns.append(column)
        left += widths[at] + band + _BEND
    return columns, height


def _ends(
    way: Arrangement, at: int, boxes: Sequence[Mapping[Stop, Area]], clues: Sequence[float]
) -> Iterator[tuple[int, Stop, Stop, float, float]]:
    """Yield each lead from a column to the next, with the heights of its two ends."""

    def middle(column: int, stop: Stop) -> float:
        return boxes[column][stop].top + boxes[column][stop].height / 2

    def aim(left: Stop, right: Stop) -> float:
        is_hub = boxes[at + 1][right].height > boxes[at][left].height
        return middle(at, left) + 2 if is_hub else middle(at + 1, right) + 2

    steps = sorted(way.steps(at), key=lambda step: (middle(at, step[1]), middle(at + 1, step[2])))
    starts, ends = dict[int, float](), dict[int, float]()
    for stop, box in boxes[at].items():
        leaving = [(number, right) for number, left, right in steps if left == stop]
        wanted = [(aim(stop, right), _slot(clues, number, stop) - 1) for number, right in leaving]
        levels = _spread(wanted, box) if stop >= 0 else [middle(at, stop)]
        starts |= dict(zip((number for number, _ in leaving), levels, strict=False))
    for stop, box in boxes[at + 1].items() if steps else ():
        arriving = [number for number, _, right in steps if right == stop]
        levels = (
            _spread([(starts[n], 2) for n in arriving], box)
            if stop >= 0
            else [middle(at + 1, stop)]
        )
        ends |= dict(zip(arriving, levels, strict=False))
    return iter(
        [(number, left, right, starts[number], ends[number]) for number, left, right in steps]
    )


def _spread(wanted: Sequence[tuple[float, float]], box: Area) -> list[float]:
    """Put lines as near as they can be to their heights, each with the room it needs above."""
    levels, floor = [], box.top
    for level, room in wanted:
        levels.append(max(level, floor + room))
        floor = levels[-1] + 1
    ceiling = box.top + box.height - 1
    for at in reversed(range(len(levels))):
        levels[at] = min(levels[at], ceiling)
        ceiling = levels[at] - wanted[at][1] - 1
    return levels
