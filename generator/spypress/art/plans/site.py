"""What a plan is drawn from: floors of squares, with their rooms and doors."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

GROUND, WATER, NOTHING, ROCK, TRACK, TREES, ROAD = ".", "~", "_", "#", "=", "*", ":"
TERRAIN = (GROUND, WATER, NOTHING, ROCK, TRACK, TREES, ROAD)
# Nobody types this. It stands for a hidden room on the players' copy.
MASONRY = "■"
OUTSIDE = "outside"
STYLES = ("building", "ship", "train", "bunker", "roof")
SIDES = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}

# A column and a row, from 0.
Square = tuple[int, int]


class Edge(NamedTuple):
    """One side of a square."""

    square: Square
    side: str

    @property
    def beyond(self) -> Square:
        across, down = SIDES[self.side]
        return self.square[0] + across, self.square[1] + down


@dataclass(frozen=True)
class Furnishing:
    """One piece of furniture. `words` are as they were typed, and `sides` say where it stands."""

    words: str
    symbol: str
    sides: tuple[str, ...] = ()


@dataclass(frozen=True)
class Room:
    letter: str
    name: str = ""
    number: int | None = None
    text: str = ""
    secret: str = ""
    furniture: Sequence[Furnishing] = ()
    is_round: bool = False
    is_open: bool = False
    is_hidden: bool = False
    # The letter of the room that it lies over.
    above: str = ""
    # The sides that have windows, or None for every outer wall.
    windows: Sequence[str] | None = None


@dataclass(frozen=True)
class Door:
    """A way from the room `one` to the room `other`, which may be OUTSIDE.

    `kind` is door, double, arch or tunnel.
    """

    one: str
    other: str
    kind: str = "door"
    is_locked: bool = False
    is_secret: bool = False
    side: str = ""
    at: Square | None = None


@dataclass(frozen=True)
class Floor:
    """One floor's rows, which are all of one length."""

    title: str
    rows: Sequence[str]

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    @cached_property
    def bounds(self) -> tuple[int, int, int, int]:
        """Return the left, top, right and bottom of what is drawn.

        An empty margin is left out, since it would show where a hidden room has been taken away.
        """
        rows = [at for at, signs in enumerate(self.rows) if signs.strip(NOTHING)]
        left = min(len(signs) - len(signs.lstrip(NOTHING)) for signs in self.rows)
        return left, rows[0], max(len(signs.rstrip(NOTHING)) for signs in self.rows), rows[-1] + 1

    def at(self, square: Square) -> str:
        (column, row), (columns, rows) = square, self.size
        return self.rows[row][column] if 0 <= column < columns and 0 <= row < rows else NOTHING

    @cached_property
    def rooms(self) -> Mapping[str, Sequence[Square]]:
        """Return each room's squares, by its letter."""
        found: dict[str, list[Square]] = {}
        for row, signs in enumerate(self.rows):
            for column, sign in enumerate(signs):
                if sign.isalnum():
                    found.setdefault(sign, []).append((column, row))
        return found

    def edges(self, letter: str) -> Iterator[Edge]:
        """Yield the edges that go round a room."""
        for square in self.rooms.get(letter, ()):
            edges = (Edge(square, side) for side in SIDES)
            yield from (edge for edge in edges if self.at(edge.beyond) != letter)


@dataclass(frozen=True)
class Site:
    """`rooms` has every letter of every floor. `metres` is the side of a square."""

    floors: Sequence[Floor]
    rooms: Mapping[str, Room]
    doors: Sequence[Door] = ()
    style: str = STYLES[0]
    metres: float = 2
    # The side of the page that north is on.
    north: str = "top"

    def is_open_air(self, sign: str) -> bool:
        """Say whether a square with this sign has neither walls nor rock."""
        return self.rooms[sign].is_open if sign in self.rooms else sign not in (ROCK, MASONRY)

    def places_for(self, door: Door, floor: Floor) -> list[Edge]:
        """Return the edges of a door's first room at which it could be, on one floor."""
        edges = [edge for edge in floor.edges(door.one) if door.side in ("", edge.side)]
        if door.at:
            edges = [edge for edge in edges if door.at in (edge.square, edge.beyond)]
        if door.other != OUTSIDE:
            return [edge for edge in edges if floor.at(edge.beyond) == door.other]
        open_air = [edge for edge in edges if self.is_open_air(floor.at(edge.beyond))]
        return [edge for edge in open_air if floor.at(edge.beyond) in TERRAIN] or open_air

    def doors_on(self, floor: Floor) -> Iterator[Door]:
        """Yield the doors to draw on a floor. A way out is on the first floor that can have it."""
        for door in self.doors:
            floors = [other for other in self.floors if self.places_for(door, other)]
            if any(other is floor for other in (floors[:1] if door.other == OUTSIDE else floors)):
                yield door

    def unreached(self) -> list[str]:
        """Return the letters of the rooms that cannot be reached from the site's main part."""
        links = [(door.one, door.other) for door in self.doors]
        links += [(room.letter, room.above) for room in self.rooms.values() if room.above]
        for floor in self.floors:
            for letter in filter(self.is_open_air, floor.rooms):
                signs = filter(self.is_open_air, (floor.at(e.beyond) for e in floor.edges(letter)))
                links += {(letter, sign if sign in self.rooms else OUTSIDE) for sign in signs}
        joined = {letter: {letter} for letter in (OUTSIDE, *self.rooms)}
        for one, other in links:
            both = joined[one] | joined[other]
            joined |= dict.fromkeys(both, both)
        # A train or a vault may have no way out at all.
        main = joined[OUTSIDE] if len(joined[OUTSIDE]) > 1 else max(joined.values(), key=len)
        return [letter for letter in self.rooms if letter not in main]


def without_secrets(site: Site) -> Site:
    """Return the site as the players may know it, from which their copy is drawn."""
    hidden = {letter for letter, room in site.rooms.items() if room.is_hidden}
    rooms = {
        letter: replace(
            room,
            number=room.number if room.name else None,
            text="",
            secret="",
            above="" if room.above in hidden else room.above,
        )
        for letter, room in site.rooms.items()
        if letter not in hidden
    }
    doors = [
        replace(door, is_locked=False)
        for door in site.doors
        if not door.is_secret and hidden.isdisjoint((door.one, door.other))
    ]
    floors = [
        _filled_in(floor, hidden)
        for floor in site.floors
        if not floor.rooms or set(floor.rooms) - hidden
    ]
    return replace(site, floors=floors, rooms=rooms, doors=doors)


def _filled_in(floor: Floor, hidden: set[str]) -> Floor:
    """Replace hidden rooms with what lies around them, or with masonry inside a building."""
    fillings = {}
    signs = "".join(floor.rows)
    bare = GROUND if GROUND in signs and NOTHING not in signs else NOTHING
    for letter in hidden & set(floor.rooms):
        beyond = [floor.at(edge.beyond) for edge in floor.edges(letter)]
        # A hole in the ground, or a wood or a road of the room's shape, would give it away.
        around = Counter(GROUND if sign in (TREES, ROAD, TRACK) else sign for sign in beyond)
        usual = (sign for sign, _ in around.most_common() if sign in (GROUND, WATER, ROCK))
        fillings[ord(letter)] = next(usual, bare if NOTHING in around else MASONRY)
    return Floor(floor.title, [row.translate(fillings) for row in floor.rows])
