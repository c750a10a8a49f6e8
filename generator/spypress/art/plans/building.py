"""Work out one floor's rooms, walls, doors and windows, in millimetres."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import cos, pi, sin

import shapely
from shapely import affinity

from spypress.art.plans.shapes import EMPTY, Shape, grown, rounded, shape_of, union
from spypress.art.plans.site import MASONRY, OUTSIDE, SIDES, WATER, Door, Edge, Floor, Site
from spypress.art.plans.sizing import BOW, HULL_MARGIN

Point = tuple[float, float]

# In squares: how thick the outer walls are, by style, and the inner ones.
_OUTER_WALLS = {"building": 0.22, "ship": 0.16, "train": 0.16, "bunker": 0.36, "roof": 0.18}
_INNER_WALL = 0.09
_DOOR_METRES, _WIDEST_DOOR = 1.2, 0.62
_WINDOW = 0.56


@dataclass(frozen=True)
class Opening:
    """A gap in a wall. `inwards` is a step of 1 mm straight through it."""

    centre: Point
    inwards: Point
    width: float

    def point(self, along: float, through: float) -> Point:
        (x, y), (across, down) = self.centre, self.inwards
        return x - down * along + across * through, y + across * along + down * through

    def box(self, behind: float, ahead: float, margin: float = 0) -> Shape:
        half = self.width / 2 + margin
        corners = (-half, -behind), (half, -behind), (half, ahead), (-half, ahead)
        return shapely.Polygon([self.point(*corner) for corner in corners])

    @property
    def reversed(self) -> "Opening":
        return Opening(self.centre, (-self.inwards[0], -self.inwards[1]), self.width)


@dataclass(frozen=True)
class PlacedDoor:
    """A door, which swings `inwards`. Nothing may stand in its `clearance`."""

    door: Door
    opening: Opening
    swings: bool
    clearance: Shape


class Building:
    def __init__(self, site: Site, floor: Floor, side: float) -> None:
        self.site, self.floor, self.side = site, floor, side
        self.outer_wall = max(_OUTER_WALLS[site.style] * side, 0.7)
        self.inner_wall = max(_INNER_WALL * side, 0.35)
        self._squares = {letter: shape_of(squares, side) for letter, squares in floor.rooms.items()}
        self.rooms = {letter: self._room_shape(letter) for letter in floor.rooms}
        self.doors: list[PlacedDoor] = []
        for door in site.doors_on(floor):
            if door.kind != "tunnel" and not self._needs_no_door(door):
                self._place_door(door)
        self.outline, masonry = self._outline()
        self.walls = self._walls(masonry)
        self.windows = [window for letter in self._walled for window in self._windows(letter)]
        self.hull = self._hull() if site.style == "ship" and self.rooms else EMPTY

    @property
    def _walled(self) -> list[str]:
        return [letter for letter in self.rooms if not self.site.rooms[letter].is_open]

    def _room_shape(self, letter: str) -> Shape:
        if not self.site.rooms[letter].is_round:
            return self._squares[letter]
        ovals = []
        for part in shapely.get_parts(self._squares[letter]):
            left, top, right, bottom = part.bounds
            circle = shapely.Point((left + right) / 2, (top + bottom) / 2).buffer(1, quad_segs=12)
            ovals.append(affinity.scale(circle, (right - left) / 2, (bottom - top) / 2))
        others = (shape for other, shape in self._squares.items() if other != letter)
        return union(ovals).difference(union(others))

    def _needs_no_door(self, door: Door) -> bool:
        ends = [self.site.rooms[end] for end in (door.one, door.other) if end != OUTSIDE]
        return all(room.is_open for room in ends)

    def _along(self, edges: Sequence[Edge]) -> Iterator[list[Edge]]:
        """Group edges into straight runs of wall."""

        def line_and_step(edge: Edge) -> tuple[str, int, int]:
            column, row = edge.square
            return (edge.side, row, column) if SIDES[edge.side][1] else (edge.side, column, row)

        ordered = sorted(edges, key=line_and_step)
        for _, run in groupby(
            enumerate(ordered),
            lambda at: (*line_and_step(at[1])[:2], line_and_step(at[1])[2] - at[0]),
        ):
            yield [edge for _, edge in run]

    def _on_run(self, run: Sequence[Edge], squares_along: float, width: float) -> Opening:
        """Return an opening in a run of wall, which leads into the run's room."""
        (column, row), (across, down) = run[0].square, SIDES[run[0].side]
        x = column + (squares_along if down else (1 + across) / 2)
        y = row + ((1 + down) / 2 if down else squares_along)
        return Opening((x * self.side, y * self.side), (-across, -down), width)

    def _openings_for(self, door: Door) -> Iterator[Opening]:
        """Yield the places for a door, from the middle of the best wall outwards."""

        def merit(run: Sequence[Edge]) -> tuple[bool, bool, int]:
            is_the_front = door.other == OUTSIDE and run[0].side == "south"
            return self.floor.at(run[0].beyond) != WATER, is_the_front, len(run)

        single = min(_DOOR_METRES / self.site.metres, _WIDEST_DOOR) * self.side
        runs = self._along(self.site.places_for(door, self.floor))
        for run in sorted(runs, key=merit, reverse=True):
            # A door keeps clear of the walls that meet its own.
            jamb = self.outer_wall / 2 + 0.05
            width = single * (2 if door.kind in ("double", "arch") else 1)
            width = min(width, len(run) * self.side - 2 * jamb - 0.01)
            steps = [half / 2 for half in range(1, 2 * len(run))]
            steps = [s for s in steps if min(s, len(run) - s) * self.side >= width / 2 + jamb]
            for step in sorted(steps, key=lambda step: abs(step - len(run) / 2)):
                yield self._on_run(run, step, width)

    def _place_door(self, door: Door) -> None:
        """Give a door the first place with room to swing, or else make it an open doorway."""
        taken = union(placed.clearance for placed in self.doors)
        gaps = union(placed.opening.box(0.1, 0.1) for placed in self.doors)
        doorway = None
        for straight in self._openings_for(door):
            opening, passages = self._on_curve(door, straight)
            if opening.box(0.1, 0.1).intersects(gaps):
                continue
            doorway = doorway or (opening, passages)
            for swung, room in self._swings(door, opening):
                reach = opening.width / 2 if door.kind == "double" else opening.width
                swing = swung.box(-self.outer_wall / 2, reach)
                has_floor = room is None or room.buffer(0.05 * self.side).contains(swing)
                if has_floor and not swing.intersects(taken):
                    self._add_door(door, swung, reach, passages)
                    return
        if doorway:
            self._add_door(door, doorway[0], 0, doorway[1])

    def _swings(self, door: Door, opening: Opening) -> list[tuple[Opening, Shape | None]]:
        """List the ways that a door could swing. It opens into a room, and not into a corridor."""
        ways = [(opening, door.one), (opening.reversed, door.other)]

        def roominess(letter: str) -> float:
            if letter == OUTSIDE or self.site.rooms[letter].is_open:
                return 0
            return float(self.rooms[letter].area / self.rooms[letter].length)

        ways.sort(key=lambda way: -roominess(way[1]))
        return [(swung, self.rooms.get(letter)) for swung, letter in ways]

    def _add_door(
        self, door: Door, opening: Opening, reach: float, passages: Mapping[str, Shape]
    ) -> None:
        swings = bool(reach) and door.kind != "arch" and not door.is_secret
        step = max(0.3 * self.side, self.outer_wall / 2 + 0.4)
        clearance = opening.box(step, max(reach, step) if swings else step)
        self.doors.append(PlacedDoor(door, opening, swings, clearance))
        for letter, passage in passages.items():
            self.rooms[letter] = self.rooms[letter].union(passage)

    def _on_curve(self, door: Door, opening: Opening) -> tuple[Opening, dict[str, Shape]]:
        """Move an opening on to a round room's wall.

        Also return the floor that the other room then needs in order to reach it.
        """
        moved, passages = opening, {}
        for letter, other, way in (
            (door.other, door.one, opening.reversed),
            (door.one, door.other, opening),
        ):
            if letter == OUTSIDE or not self.site.rooms[letter].is_round:
                continue
            room = self.rooms[letter]
            ray = shapely.LineString([way.point(0, -0.01), way.point(0, 1000)])
            if (inside := ray.intersection(room)).is_empty:
                continue
            depth = shapely.Point(way.centre).distance(inside)
            moved = Opening(way.point(0, depth), opening.inwards, opening.width)
            if other != OUTSIDE:
                passage = way.box(0.01, depth + self.side / 2, (self.side - way.width) / 2)
                rest = (shape for name, shape in self.rooms.items() if name != other)
                passages[other] = passage.difference(union(rest))
        return moved, passages

    def _outline(self) -> tuple[Shape, Shape]:
        """Return all that the outer walls go round, and what is solid inside them."""
        rows = enumerate(self.floor.rows)
        solid = [(x, y) for y, signs in rows for x, sign in enumerate(signs) if sign == MASONRY]
        masonry = [shape_of(solid, self.side)]
        inside = union([*masonry, *(self.rooms[letter] for letter in self._walled)])
        # What is left at a round room's corners is solid, unless it is open to the air.
        block = union([*masonry, *(self._squares[letter] for letter in self._walled)])
        corners = shapely.get_parts(block.difference(inside))
        masonry += [part for part in corners if part.distance(block.boundary) > 0.01]
        outline = grown(grown(union([inside, *masonry]), 0.02), -0.02)
        if self.site.style == "train":
            outline = union(rounded(car, 0.32 * self.side) for car in self._carriages(outline))
            self.rooms = {
                letter: shape.intersection(outline) if letter in self._walled else shape
                for letter, shape in self.rooms.items()
            }
        elif self.site.style == "ship":
            outline = rounded(outline, 0.15 * self.side)
        return outline, union(masonry)

    def _carriages(self, train: Shape) -> Iterator[Shape]:
        """Cut a train wherever a wall runs right across it."""
        if train.is_empty:
            return
        left, top, right, bottom = train.bounds
        is_upright = bottom - top > right - left
        lines = self.floor.rows if is_upright else [*zip(*self.floor.rows, strict=True)]
        walled = set(self._walled)
        cuts = [
            at * self.side
            for at, (one, other) in enumerate(pairwise(lines), 1)
            if walled.isdisjoint(set(one) & set(other))
        ]
        for start, end in pairwise([-self.side, *cuts, len(lines) * self.side + 1]):
            ends = (left, start, right, end) if is_upright else (start, top, end, bottom)
            yield train.intersection(shapely.box(*ends))

    def _walls(self, masonry: Shape) -> Shape:
        outer = grown(self.outline, self.outer_wall / 2).difference(
            grown(self.outline, -self.outer_wall / 2)
        )
        edges = union(self.rooms[letter].buffer(0).boundary or EMPTY for letter in self._walled)
        inner = grown(edges, self.inner_wall / 2).intersection(self.outline)
        depth = self.outer_wall / 2 + 0.12 * self.side
        gaps = (one.opening.box(depth, depth) for one in self.doors if not one.door.is_secret)
        return union([outer, inner, masonry]).difference(union(gaps))

    def _windows(self, letter: str) -> Iterator[Opening]:
        room, style = self.site.rooms[letter], self.site.style
        is_blind = style in ("bunker", "roof") or room.is_hidden
        sides = room.windows if room.windows is not None else () if is_blind else SIDES
        doors = union(placed.opening.box(0.5, 0.5, 0.15 * self.side) for placed in self.doors)
        for window in (self._round_windows if room.is_round else self._flat_windows)(letter, sides):
            beyond = shapely.Point(window.point(0, -self.outer_wall))
            if not window.box(0.5, 0.5).intersects(doors) and not self.outline.contains(beyond):
                yield window

    def _flat_windows(self, letter: str, sides: Collection[str]) -> Iterator[Opening]:
        site, floor = self.site, self.floor
        edges = [
            edge
            for edge in floor.edges(letter)
            if edge.side in sides and site.is_open_air(floor.at(edge.beyond))
        ]
        for run in self._along(edges):
            count = max(len(run) // 2, 1)
            if site.style == "train":
                is_lengthwise = bool(SIDES[run[0].side][1]) == (floor.size[0] >= floor.size[1])
                count = len(run) if is_lengthwise else 0
            width = _WINDOW * self.side * (0.6 if site.style == "ship" else 1)
            for at in range(count):
                yield self._on_run(run, (at + 0.5) * len(run) / count, width)

    def _round_windows(self, letter: str, sides: Collection[str]) -> Iterator[Opening]:
        for part in shapely.get_parts(self._squares[letter]):
            left, top, right, bottom = part.bounds
            wide, tall = (right - left) / 2, (bottom - top) / 2
            for side, turn in zip(SIDES, (-pi / 2, 0, pi / 2, pi), strict=True):
                if side in sides:
                    centre = left + wide * (1 + cos(turn)), top + tall * (1 + sin(turn))
                    width = min(_WINDOW * self.side, 0.5 * min(wide, tall))
                    yield Opening(centre, (-cos(turn), -sin(turn)), width)

    def _hull(self) -> Shape:
        """Return a hull round all the rooms, with its bow to the right or at the top."""
        deck = union(self._squares.values())
        left, top, right, bottom = deck.bounds
        is_upright = bottom - top > right - left
        beam, points = min(right - left, bottom - top), []
        for step in range(-8, 9):
            ahead = BOW * beam * (1 - (abs(step) / 8)) ** 0.62
            aside = step / 16 * beam
            if is_upright:
                points.append(((left + right) / 2 + aside, top - ahead))
            else:
                points.append((right + ahead, (top + bottom) / 2 + aside))
        hull = deck.union(shapely.MultiPoint(points)).convex_hull
        return hull.buffer(HULL_MARGIN * self.side, quad_segs=5)

    def floor_of(self, letter: str) -> Shape:
        """Return a room's floor, inside its walls and their doorways."""
        edge = grown(self.outline.boundary or EMPTY, self.outer_wall / 2)
        return grown(self.rooms[letter], -self.inner_wall / 2).difference(edge)


def swing_of(opening: Opening, hinge: float, reach: float) -> tuple[Shape, Shape]:
    """Return a door's leaf, standing open, and the arc that its edge sweeps.

    `hinge` is how far along the opening it hangs.
    """
    towards = -1 if hinge > 0 else 1
    turns = [pi / 2 * step / 8 for step in range(9)]
    arc = [opening.point(hinge + towards * reach * cos(t), reach * sin(t)) for t in turns]
    return shapely.LineString([opening.point(hinge, 0), arc[-1]]), shapely.LineString(arc)
