"""Draw what lies around a floor's rooms: water, ground, rock, roads, tracks and trees."""

from collections import deque
from collections.abc import Mapping, Sequence
from itertools import product
from math import ceil, cos, floor, pi, sin

import numpy
import shapely

from spypress.art.drawing import PAPER, Palette, path
from spypress.art.plans.building import Building
from spypress.art.plans.shapes import Shape, filled, rounded, ruled, shape_of, stroked, union
from spypress.art.plans.site import (
    GROUND,
    NOTHING,
    ROAD,
    ROCK,
    SIDES,
    TERRAIN,
    TRACK,
    TREES,
    WATER,
    Square,
)

HAIR = 0.12


def _chance(x: float, y: float, salt: int = 0) -> float:
    """Return a number from 0 to 1 that follows from a place alone."""
    return sin(x * 12.9898 + y * 78.233 + salt * 37.719) * 43758.5453 % 1


def _terrain_under(building: Building, frame: Shape) -> Mapping[str, Sequence[Square]]:
    """Say what every square of the frame has.

    What is at the grid's edge runs on beyond it, unless there is water at all four corners.
    """
    site, grid = building.site, building.floor
    left, top, right, bottom = grid.bounds
    squares = list(product(range(left, right), range(top, bottom)))
    signs = {square: grid.at(square) for square in squares if grid.at(square) in TERRAIN}
    has_ground, waiting = GROUND in signs.values(), deque(signs)
    while waiting:
        column, row = waiting.popleft()
        for across, down in SIDES.values():
            beside = column + across, row + down
            if beside not in signs and left <= beside[0] < right and top <= beside[1] < bottom:
                sign = signs[column, row]
                is_a_way = sign in (ROAD, TREES) or (sign == TRACK and site.style != "train")
                signs[beside] = GROUND if is_a_way else sign
                waiting.append(beside)
    for letter, room_squares in grid.rooms.items():
        room = site.rooms[letter]
        if has_ground and site.style != "ship" and not room.is_open and not room.above:
            signs |= {square: GROUND for square in room_squares if signs[square] == WATER}

    usual = {"bunker": ROCK, "ship": WATER if grid is site.floors[0] else NOTHING}
    corners = product((left, right - 1), (top, bottom - 1))
    is_an_island = all(signs.get(corner) == WATER for corner in corners)
    edges = [number / building.side for number in frame.bounds]
    found: dict[str, list[Square]] = {sign: [] for sign in TERRAIN}
    for column in range(floor(edges[0]) - 2, ceil(edges[2]) + 2):
        for row in range(floor(edges[1]) - 2, ceil(edges[3]) + 2):
            nearest = min(max(column, left), right - 1), min(max(row, top), bottom - 1)
            sign = signs.get(nearest, NOTHING)
            if is_an_island and nearest != (column, row) and sign not in (ROAD, TRACK):
                sign = WATER
            elif nearest != (column, row) and _ends_at_edge(signs, nearest, (column, row)):
                sign = GROUND
            found[usual.get(site.style, sign) if sign == NOTHING else sign].append((column, row))
    return found


def _ends_at_edge(signs: Mapping[Square, str], edge: Square, beyond: Square) -> bool:
    """Say whether a square has a tree, or a road that follows the edge and does not cross it."""
    if signs.get(edge) != ROAD:
        return signs.get(edge) == TREES
    steps = [(0, 1)] * (edge[0] != beyond[0]) + [(1, 0)] * (edge[1] != beyond[1])
    return any(
        sum(signs.get((edge[0] + across * n, edge[1] + down * n)) == ROAD for n in range(-4, 5)) > 4
        for across, down in steps
    )


def _roughened(land: Shape, side: float) -> Shape:
    """Turn the steps of a grid into a coast."""
    smooth = land.buffer(0.5 * side, quad_segs=3).buffer(-0.9 * side, quad_segs=3)
    smooth = union([smooth.buffer(0.55 * side, quad_segs=3), land.buffer(-0.1 * side, quad_segs=2)])
    points = shapely.segmentize(smooth.simplify(0.08 * side), 0.45 * side)

    def shaken(places: Shape) -> Shape:
        squares = (places / side).round(2)
        steps = [[_chance(x, y, salt) - 0.5 for salt in (1, 2)] for x, y in squares]
        return places + 0.2 * side * numpy.array(steps)

    return shapely.transform(points, shaken).buffer(0) if not points.is_empty else points


def terrain_svg(building: Building, frame: Shape, palette: Palette, is_light: bool) -> str:
    """Draw the terrain. With `is_light`, water is left white."""
    side, under = building.side, _terrain_under(building, frame)
    built = union([building.hull, *building.rooms.values()])
    dry = [square for sign in (GROUND, ROCK, TRACK, TREES, ROAD) for square in under[sign]]
    land = _roughened(shape_of(dry, side), side)
    parts = []
    if under[WATER]:
        water = shape_of(under[WATER], side).buffer(side, quad_segs=2).intersection(frame)
        water = water.difference(shape_of(under[NOTHING], side))
        is_white = is_light or palette.saver
        parts.append(
            _water(water, union([land, building.hull]), built, under, side, palette, is_white)
        )
    if not palette.saver:
        parts.append(filled(land.intersection(frame), palette.tint))
    if not land.is_empty:
        parts.append(stroked(land.boundary.intersection(frame), palette.ink, 0.2))
    bare = frame.buffer(-0.8).difference(built.buffer(0.3 * side, quad_segs=2))
    parts.append(_specks(under[GROUND], bare.intersection(land.buffer(-0.6)), side, palette))
    if under[ROCK]:
        rock = _roughened(shape_of(under[ROCK], side), side).intersection(frame)
        hatching = ruled(rock.difference(built), 3.2 if palette.saver else 1.6, slope=1)
        parts.append(stroked(hatching, palette.grey, HAIR))
    if under[ROAD]:
        road = rounded(shape_of(under[ROAD], side), 0.2 * side)
        parts.append(filled(road.intersection(frame), PAPER))
        parts.append(
            stroked(road.buffer(-0.12 * side).boundary.intersection(frame), palette.rule, HAIR)
        )
        parts.append(stroked(road.boundary.intersection(frame), palette.grey, 0.2))
    parts.append(_tracks(under[TRACK], frame, side, palette))
    parts.append(
        _trees(
            under[TREES],
            bare.buffer(0.25 * side).intersection(frame.buffer(-0.45 * side)),
            side,
            palette,
        )
    )
    return "".join(parts)


def _water(
    water: Shape,
    land: Shape,
    built: Shape,
    under: Mapping[str, Sequence[Square]],
    side: float,
    palette: Palette,
    is_white: bool,
) -> str:
    colour = palette.accent if is_white else PAPER
    parts = [] if is_white else [filled(water, palette.accent)]
    for squares, width in ((0.25, 0.22), (0.55, 0.14), (0.95, 0.08))[: 2 if palette.saver else 3]:
        if not land.is_empty:
            ripple = land.buffer(squares * side, quad_segs=4).simplify(0.15).boundary
            parts.append(stroked(ripple.intersection(water), colour, width))
    open_water = water.buffer(-2.5).difference(union([land.buffer(1.4 * side), built.buffer(4)]))
    share = min((side / 14) ** 2, 0.5)
    waves = (
        f"M{x - 2:.1f} {y:.1f}q.7 .9 1.35 0q.7 .9 1.35 0q.7 .9 1.35 0"
        for x, y in _scattered(under[WATER], open_water, side, share)
    )
    return "".join(parts) + path("".join(waves), stroke=colour, width=0.18)


def _scattered(
    squares: Sequence[Square], within: Shape, side: float, share: float
) -> list[tuple[float, float]]:
    """Return a point somewhere in this share of the squares."""
    shapely.prepare(within)
    points = (
        ((column + _chance(column, row, 4)) * side, (row + _chance(column, row, 5)) * side)
        for column, row in squares
        if _chance(column, row, 3) < share
    )
    return [point for point in points if shapely.contains_xy(within, *point)]


def _specks(squares: Sequence[Square], within: Shape, side: float, palette: Palette) -> str:
    points = _scattered(squares, within, side, (side / 7) ** 2 / (3 if palette.saver else 1))
    specks = "".join(f"M{x:.1f} {y:.1f}h.3m.5 .5h.1" for x, y in points)
    return path(specks, stroke=palette.grey, width=0.2)


def _tracks(squares: Sequence[Square], frame: Shape, side: float, palette: Palette) -> str:
    """Draw one railway line along the middle of each straight band of track."""
    sleepers, rails = list[Shape](), list[Shape]()
    for band in shapely.get_parts(shape_of(squares, side)):
        if band.is_empty:
            continue
        left, top, right, bottom = band.bounds
        is_upright = bottom - top > right - left
        start, end, middle = left, right, (top + bottom) / 2
        if is_upright:
            start, end, middle = top, bottom, (left + right) / 2
        half = 0.3 * min(right - left, bottom - top, 2 * side)
        steps = (start + 0.3 * side * at for at in range(int((end - start) / (0.3 * side))))
        across = [[(at, middle - 1.4 * half), (at, middle + 1.4 * half)] for at in steps]
        along = [[(start, middle + aside), (end, middle + aside)] for aside in (-half, half)]
        for lines, made in ((across, sleepers), (along, rails)):
            turned = [[point[::-1] for point in line] for line in lines] if is_upright else lines
            made.append(shapely.MultiLineString(turned).intersection(band).intersection(frame))
    weight = HAIR if palette.saver else 0.08 * side
    ties = stroked(shapely.GeometryCollection(sleepers), palette.rule, weight)
    return ties + stroked(shapely.GeometryCollection(rails), palette.ink, 0.3)


def _trees(squares: Sequence[Square], within: Shape, side: float, palette: Palette) -> str:
    crowns = []
    # Small squares would make a thicket that takes long to draw.
    for x, y in (
        (column + 0.5, row + 0.5) for column, row in squares if side > 5 or (column + row) % 2
    ):
        if not shapely.contains_xy(within, x * side, y * side):
            continue
        radius = side * (0.36 + 0.1 * _chance(x, y))
        turns = [2 * pi * (step + _chance(x, y, 6)) / 8 for step in range(9)]
        points = [
            f"{x * side + radius * cos(t):.1f} {y * side + radius * sin(t):.1f}" for t in turns
        ]
        lobe = f"A{radius * 0.42:.1f} {radius * 0.42:.1f} 0 0 1 "
        crowns.append(f"M{lobe.join(points)}ZM{x * side - 0.3:.1f} {y * side:.1f}h.6m-.3 -.3v.6")
    return path("".join(crowns), PAPER, palette.grey, 0.18)
