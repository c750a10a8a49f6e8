"""Make Shapely's shapes from squares, and write them as SVG. Lengths are in millimetres."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

import shapely

from spypress.art.drawing import path
from spypress.art.plans.site import Square

# Any of Shapely's geometries.
Shape = Any
EMPTY: Shape = shapely.Polygon()


def shape_of(squares: Iterable[Square], side: float) -> Shape:
    """Join squares into one shape. A run of them along a row is joined first, which is quicker."""
    ordered = sorted((row, column) for column, row in squares)
    runs = []
    for (row, _), run in groupby(enumerate(ordered), lambda at: (at[1][0], at[1][1] - at[0])):
        columns = [column for _, (_, column) in run]
        runs.append(shapely.box(columns[0], row, columns[-1] + 1, row + 1))
    return shapely.transform(union(runs).simplify(0), lambda points: points * side)


def union(shapes: Iterable[Shape]) -> Shape:
    return shapely.union_all([EMPTY, *shapes])


def grown(shape: Shape, by: float) -> Shape:
    """Move a shape's outline outwards, keeping its corners sharp."""
    return shape.buffer(by, join_style="mitre", mitre_limit=2, cap_style="square")


def rounded(shape: Shape, radius: float) -> Shape:
    """Round a shape's outer corners."""
    return shape.buffer(-radius, quad_segs=5).buffer(radius, quad_segs=5)


def _lines_of(shape: Shape) -> Iterator[Shape]:
    for part in shapely.get_parts(shape):
        if part.is_empty:
            continue
        if part.geom_type == "Polygon":
            oriented = shapely.geometry.polygon.orient(part)
            yield from (oriented.exterior, *oriented.interiors)
        elif part.geom_type in ("LineString", "LinearRing"):
            yield part
        elif part.geom_type != "Point":
            yield from _lines_of(part)


def outline(shape: Shape) -> str:
    """Write a shape as the data of an SVG path."""
    return "".join(
        "M" + " ".join(f"{x:.2f} {y:.2f}" for x, y in line.coords) + ("Z" if line.is_closed else "")
        for line in _lines_of(shape)
        if not line.is_empty
    )


def filled(shape: Shape, colour: str, edge: str | None = None, width: float = 0) -> str:
    return path(outline(shape), colour, edge, width)


def stroked(shape: Shape, colour: str, width: float, dashes: str = "") -> str:
    line = path(outline(shape), stroke=colour, width=width)
    return f'<g stroke-dasharray="{dashes}" stroke-linecap="butt">{line}</g>' if dashes else line


def ruled(shape: Shape, gap: float, slope: float = 0) -> Shape:
    """Return parallel lines across a shape, as for planks or hatching."""
    if shape.is_empty:
        return EMPTY
    left, top, right, bottom = shape.bounds
    rise = slope * (right - left)
    heights = [top + gap * at for at in range(1, int((bottom - top + rise) / gap) + 1)]
    lines = [[(left, y), (right, y - rise)] for y in heights]
    return shapely.MultiLineString(lines).intersection(shape)
