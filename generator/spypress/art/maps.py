"""The coasts round a place, in an equal-area projection centred on it."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby, pairwise
from math import asin, cos, degrees, dist, hypot, radians, sin, sqrt

from spypress.art.coordinates import Coordinates
from spypress.art.drawing import ART, PAPER, Palette, path, svg, thin_line

# Degrees across a square of the map's area, and the detail that each needs. The closest view
# with enough coast to be recognised is drawn.
_SPANS = {30: "fine", 42: "fine", 56: "coarse", 72: "coarse"}
# The coast in sides of that square, and the land in shares of it.
_LEAST_COAST, _LEAST_LAND, _MOST_LAND = 4.2, 0.03, 0.85
# Degrees from the middle to a corner. From 60, the bounds could hold the far side's very centre,
# which has no place in the projection.
_MOST_REACH = 56
# The side of that square in the drawing's units, and the shortest step worth drawing.
_SIDE, _STEP = 700, 5
# Rings are cut this far outside the picture, so that the cut does not show as a coast.
_MARGIN = 14

Point = tuple[float, float]
Dot = tuple[int, int]
# Bounds, longitudes and latitudes. A ring may run on past the date line.
Ring = tuple[list[float], list[float], list[float]]


@cache
def _land(detail: str) -> list[Ring]:
    rings: list[Ring] = json.loads((ART / "maps" / f"land-{detail}.json").read_bytes())
    return rings


@dataclass(frozen=True)
class _View:
    centre: Coordinates
    half_width: int
    half_height: int
    units_per_radian: float

    @property
    def reach(self) -> float:
        """Return degrees from the centre to a little beyond the corners."""
        chord = hypot(self.half_width, self.half_height) / self.units_per_radian
        return degrees(2 * asin(chord / 2)) + 1

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """West, south, east and north. With a pole in sight, no longitude is out of bounds."""
        latitude, longitude, reach = self.centre.latitude, self.centre.longitude, self.reach
        across = 720.0
        if abs(latitude) + reach < 90:
            across = degrees(asin(sin(radians(reach)) / cos(radians(latitude))))
        return longitude - across, latitude - reach, longitude + across, latitude + reach

    def project(self, points: Iterable[Point]) -> Iterator[Point]:
        """Project points by Lambert's azimuthal projection, with y downwards."""
        middle = radians(self.centre.latitude)
        sin_middle, cos_middle = sin(middle), cos(middle)
        for longitude, latitude in points:
            east, north = radians(longitude - self.centre.longitude), radians(latitude)
            up, out = sin(north), cos(north)
            towards = out * cos(east)
            scale = self.units_per_radian * sqrt(2 / (1 + sin_middle * up + cos_middle * towards))
            yield scale * out * sin(east), scale * (sin_middle * towards - cos_middle * up)

    def holds(self, point: Point) -> bool:
        return abs(point[0]) < self.half_width and abs(point[1]) < self.half_height

    def press_in(self, points: Iterable[Point]) -> list[Dot]:
        """Move what lies outside onto the frame, which clips a ring, and drop needless dots."""
        right, foot = self.half_width, self.half_height
        dots: list[Dot] = []
        for x, y in points:
            if -right < x < right and -foot < y < foot:
                if not dots or dist((x, y), dots[-1]) >= _STEP:
                    dots.append((round(x), round(y)))
                continue
            dot = round(max(-right, min(right, x))), round(max(-foot, min(foot, y)))
            axis = 0 if abs(dot[0]) == right else 1
            if len(dots) > 1 and dots[-2][axis] == dots[-1][axis] == dot[axis]:
                dots.pop()
            dots.append(dot)
        return dots


def _on_bounds(x: float, y: float, bounds: tuple[float, float, float, float]) -> Point:
    """Return where a point of the rest of the earth is pressed to.

    Whole degrees will do out there.
    """
    west, south, east, north = bounds
    return (
        west if x <= west else east if x >= east else x // 1,
        south if y <= south else north if y >= north else y // 1,
    )


def _coasts(view: _View, detail: str) -> Iterator[list[Dot]]:
    bounds = view.bounds
    for (left, low, right, high), longitudes, latitudes in _land(detail):
        west, south, east, north = bounds
        if high < south or low > north:
            continue
        if low == -90:
            # Antarctica's coast goes right round, so that it has no west and no east.
            west, east = -720, 720
        for turn in (0,) if east - west > 360 else (-360, 0, 360):
            if right + turn < west or left + turn > east:
                continue
            box = west, south, east, north
            points = (
                (x, y) if west < x < east and south < y < north else _on_bounds(x, y, box)
                for x, y in zip((x + turn for x in longitudes), latitudes, strict=True)
            )
            dots = view.press_in(view.project(point for point, _ in groupby(points)))
            if any(map(view.holds, dots)) or _area(dots):
                yield dots


def _area(ring: list[Dot]) -> float:
    """Positive for land and negative for a lake."""
    return sum(x * v - u * y for (x, y), (u, v) in pairwise(ring + ring[:1])) / 2


def _choose_view(centre: Coordinates, aspect: float, saver: bool) -> tuple[_View, list[list[Dot]]]:
    half_width = round(_SIDE * sqrt(aspect) / 2) + _MARGIN
    half_height = round(_SIDE / sqrt(aspect) / 2) + _MARGIN
    widest = hypot(half_width, half_height) / (2 * sin(radians(_MOST_REACH) / 2))
    for span in _SPANS:
        view = _View(centre, half_width, half_height, max(widest, _SIDE / radians(span)))
        coasts = list(_coasts(view, "coarse"))
        steps = (step for ring in coasts for step in pairwise(ring) if view.holds(step[0]))
        length = sum(dist(*step) for step in steps) / _SIDE
        land = sum(map(_area, coasts)) / _SIDE**2
        if length >= _LEAST_COAST and _LEAST_LAND <= land <= _MOST_LAND:
            break
    # As a line, a finely drawn coast only clots.
    return view, coasts if saver or _SPANS[span] == "coarse" else list(_coasts(view, "fine"))


def _graticule(view: _View) -> Iterator[list[Dot]]:
    west, south, east, north = view.bounds
    if east - west > 360:
        west, east = -180, 180
    apart = 10 if view.reach < 40 else 20

    def steps(low: float, high: float, step: int) -> range:
        return range(int(low // step) * step, int(high) + step, step)

    south, north = max(south, -80), min(north, 80)
    lines = [
        [(x, y) for y in steps(south, north, 4)] for x in steps(west, east, apart)[: 360 // apart]
    ]
    lines += [[(x, y) for x in steps(west, east, 4)] for y in steps(south, north, apart)]
    for line in lines:
        run: list[Point] = []
        for start, end in pairwise(view.project(line)):
            if view.holds(start) or view.holds(end):
                run += [end] if run else [start, end]
            elif run:
                yield [(round(x), round(y)) for x, y in run]
                run = []
        if run:
            yield [(round(x), round(y)) for x, y in run]


def _outline(lines: Iterable[list[Dot]], ending: str = "") -> str:
    # An islet of one dot still needs a line, for its round end to show.
    return "".join(
        "M" + "L".join(f"{x} {y}" for x, y in (line if line[1:] else line * 2)) + ending
        for line in lines
    )


def _sight(palette: Palette) -> str:
    """Ink edged with white, since the place may be on land, at sea or on the line between."""
    # It is wide and empty, so that an island or a cape shows within it.
    ring = "M-92 0A92 92 0 0 1 92 0A92 92 0 0 1 -92 0Z"
    lines = f"{ring}M-128 0H-64M64 0H128M0 -128V-64M0 64V128"
    edge = path(lines, stroke=PAPER, width=12)
    if palette.saver:
        return edge + thin_line(lines, palette.ink, 5)
    return edge + path(lines, stroke=palette.ink, width=5)


def map_svg(centre: Coordinates, palette: Palette, title: str, aspect: float = 2.0) -> str:
    """Make a map `aspect` times as wide as high, with the place marked in its middle."""
    view, coasts = _choose_view(centre, aspect, palette.saver)
    right, foot = view.half_width - _MARGIN, view.half_height - _MARGIN
    frame = f"M{-right} {-foot}H{right}V{foot}H{-right}Z"
    land, graticule = _outline(coasts, "Z"), _outline(_graticule(view))
    if palette.saver:
        body = thin_line(graticule, palette.ink, 1.2)
        # The land's white hides the graticule, which tells land from sea.
        body += path(land, PAPER) + thin_line(land, palette.ink, 2.4)
        body += thin_line(frame, palette.ink, 5)
    else:
        body = path(frame, palette.tint) + path(graticule, stroke=palette.rule, width=2)
        body += path(land, palette.accent, palette.accent, 2)
    return svg(
        (-right, -foot, 2 * right, 2 * foot), title, body + _sight(palette), "xMidYMid slice"
    )
