"""Rebuilds art/maps from land-50m.json of `npm pack world-atlas@2.0.2`. Needs shapely."""

import argparse
import json
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any

from shapely import LinearRing, LineString

from spypress.art.drawing import ART

# In degrees. On a card, each tolerance is about a sixth of a millimetre where it is used.
TOLERANCES = {"fine": 0.13, "coarse": 0.3}
LONGEST_STEP = 3

Point = tuple[float, float]


def rings(topology: dict[str, Any]) -> Iterator[tuple[list[Point], bool]]:
    """Each ring of a TopoJSON file, and whether it is a lake's."""
    (scale_x, scale_y), (left, low) = (topology["transform"][k] for k in ("scale", "translate"))
    arcs = []
    for arc in topology["arcs"]:
        xs, ys = (accumulate(steps) for steps in zip(*arc, strict=True))
        arcs.append([(x * scale_x + left, y * scale_y + low) for x, y in zip(xs, ys, strict=True)])
    for polygon in topology["objects"]["land"]["geometries"][0]["arcs"]:
        for number, ring in enumerate(polygon):
            points = [point for i in ring for point in (arcs[i] if i >= 0 else arcs[~i][::-1])]
            # Antarctica comes as a ring at the pole, with the coast as a hole in it.
            if (north := max(y for _, y in points)) > -89:
                yield points, number > 0 and north > -60


def unwrapped(points: list[Point]) -> list[Point]:
    """With no jump at the date line."""
    ring = points[:1]
    for x, y in points[1:]:
        ring.append((x + 360 * round((ring[-1][0] - x) / 360), y))
    return ring


def record(points: list[Point], is_lake: bool, tolerance: float) -> str:
    """A ring's bounds, longitudes and latitudes, clockwise round land."""
    (start, _), (end, _) = points[0], points[-1]
    pole = [(end, -90), (start, -90)] if abs(end - start) > 180 else []
    line = LineString(points if LinearRing(points + pole).is_ccw == is_lake else points[::-1])
    line = line.simplify(tolerance, preserve_topology=False)
    if line.length:
        line = line.segmentize(LONGEST_STEP)
    xs, ys = ([round(number, 2) for number in axis] for axis in line.xy)
    bounds = [min(xs), -90 if pole else min(ys), max(xs), max(ys)]
    return json.dumps([bounds, xs, ys], separators=(",", ":"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("land", type=Path)
    found = list(rings(json.loads(parser.parse_args().land.read_bytes())))
    for detail, tolerance in TOLERANCES.items():
        lines = ",\n".join(record(unwrapped(points), lake, tolerance) for points, lake in found)
        (ART / f"maps/land-{detail}.json").write_bytes(f"[\n{lines}\n]\n".encode())


if __name__ == "__main__":
    main()
