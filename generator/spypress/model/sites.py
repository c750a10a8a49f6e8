"""The schema of a site, and how one is checked and turned into what a plan is drawn from."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from spypress.art.plans import site as plans
from spypress.art.plans.site import GROUND, NOTHING, OUTSIDE, SIDES, STYLES, TERRAIN
from spypress.art.plans.symbols import PLAIN_BOX, find_symbol, symbols
from spypress.base.problems import Problems, Refusal, closest, did_you_mean, quoted, suggest
from spypress.base.text import Text, keyword, place_of
from spypress.read.art_values import PictureName
from spypress.read.schema import Model
from spypress.read.short_forms import COMMAS, as_typed, keyed, one_line, reworded
from spypress.read.tree import CutText, Items
from spypress.read.values import (
    Decimal,
    Flag,
    Many,
    Number,
    OneOf,
    ReadingContext,
    ValueReader,
    Words,
    invalid,
)

MOST_SQUARES, MOST_FLOORS, MOST_ROOMS, MOST_DOORS, MOST_FURNITURE = 60, 8, 60, 200, 30
MOST_IN_A_TITLE, MOST_IN_A_PASSAGE = 120, 4_000

Title = Annotated[str, Words(most=MOST_IN_A_TITLE)]
Passage = Annotated[str, Words(lines=True, most=MOST_IN_A_PASSAGE)]

_GRID_HINT = 'write "grid: |", and under it a line for each row'
_SIGNS_HINT = (
    "use a letter or a digit for a room, . for ground, ~ for water, * for trees, : for a road, "
    "= for a railway, # for rock, and a space or _ for nothing"
)


class _Grid(ValueReader):
    """Rows of signs. They come back in capitals and of one length, with _ for a space."""

    def read(self, value: object, context: ReadingContext | None) -> Text:
        typed = value if isinstance(value, Items) else [value]
        if not all(isinstance(row, str) and not isinstance(row, CutText) for row in typed):
            raise invalid("wrong-shape", "this is not a grid of letters", _GRID_HINT)
        rows = grid_rows("\n".join(map(str, typed)))
        if not "".join(rows).strip(NOTHING):
            raise invalid("no-value", "this grid is empty", _GRID_HINT)
        if len(rows) == 1 and NOTHING in rows[0].strip(NOTHING) and NOTHING not in str(typed[0]):
            raise invalid("wrong-shape", "the rows of this grid have run together", _GRID_HINT)
        if max(len(rows), len(rows[0])) > MOST_SQUARES:
            message = f"this grid is {len(rows[0])} squares by {len(rows)}"
            hint = f'the limit is {MOST_SQUARES} each way; a larger "scale" covers more ground'
            raise invalid("over-limit", message, hint)
        signs = set("".join(rows))
        for sign in sorted(signs):
            row = 1 + next(at for at, signs_of_row in enumerate(rows) if sign in signs_of_row)
            if sign not in TERRAIN and not (sign.isalnum() and len(sign.upper()) == 1):
                message = f"{quoted(sign)}, in row {row}, means nothing in a grid"
                raise invalid("bad-value", message, f"{_SIGNS_HINT}; walls are drawn for you")
            if sign != sign.upper() and sign.upper() in signs:
                message = f'this grid has both "{sign}", in row {row}, and "{sign.upper()}"'
                raise invalid("bad-value", message, "use one of them, or another letter")
        return Text("\n".join(rows).upper(), place_of(value))

    def json_schema(self) -> dict[str, Any]:
        return {"type": ["string", "array"]}


def grid_rows(typed: str) -> list[str]:
    """Return a grid's rows, of one length.

    A short row's ground or water runs on to the end. After a room comes ground, if the grid has
    that and no blanks.
    """
    rows = [re.sub(r"\s", " ", row).rstrip() for row in typed.strip("\n").splitlines()] or [""]
    if any(len(row) > 2 for row in rows) and not any(row[1::2].strip() for row in rows):
        rows = [row[::2] for row in rows]  # A space after every sign makes the squares look square.
    rows, width = [row.replace(" ", NOTHING) for row in rows], max(map(len, rows))
    signs = "".join(rows)
    after_a_room = GROUND if GROUND in signs and NOTHING not in signs else NOTHING
    return [row.ljust(width, row[-1] if row[-1:] in TERRAIN else after_a_room) for row in rows]


Grid = Annotated[str, _Grid()]


_Side = Annotated[str, OneOf("a side", *SIDES, "none")]
_Place = Annotated[int, Number(1, MOST_SQUARES)]


class Room(Model):
    name: Title | None = None
    text: Passage | None = None
    has: Annotated[Many[Title], Field(max_length=MOST_FURNITURE), COMMAS] = []
    secret: Passage | None = None
    round: Flag = False
    open: Flag = False
    hidden: Flag = False
    above: Title | None = None
    windows: Annotated[Many[_Side], COMMAS] = []


_DOOR_KINDS = ("door", "double", "arch", "tunnel")


class Door(Model):
    """`between` may end in any of the words for the other keys, as in "A-B locked"."""

    between: Title
    kind: Annotated[str, OneOf("a kind of door", *_DOOR_KINDS)] | None = None
    locked: Flag = False
    secret: Flag = False
    side: Annotated[str, OneOf("a side", *SIDES)] | None = None
    # A square beside it: its column and its row, counted from 1.
    at: Annotated[list[_Place], Field(min_length=2, max_length=2)] | None = None


def _door_in_words(value: object) -> object:
    if isinstance(value, Items) and all(isinstance(word, str) for word in value):
        return Text(" ".join(map(str, value)), value.place)
    return value


class Floor(Model):
    title: Title | None = None
    grid: Grid


def _room_or_none(value: object) -> object:
    return keyed(value) if value is None else value


_Room = Annotated[Room, one_line(Room, "name"), BeforeValidator(_room_or_none)]
_Door = Annotated[Door, one_line(Door, "between"), BeforeValidator(_door_in_words)]


def _without_metres(value: object) -> object:
    if isinstance(value, str):
        return reworded(value, re.sub(r"(?i)m(et(re|er)s?)?$", "", value))
    return value


class Plan(Model):
    """The keys from which a plan is drawn."""

    title: Title | None = None
    grid: Grid | None = None
    floors: Annotated[Many[Floor], Field(max_length=MOST_FLOORS)] = []
    rooms: Annotated[dict[Title, _Room], Field(max_length=MOST_ROOMS)] = {}
    doors: Annotated[Many[_Door], Field(max_length=MOST_DOORS), COMMAS] = []
    style: Annotated[str, OneOf("a style of site", *STYLES)] = STYLES[0]
    # The metres to a square.
    scale: Annotated[float, Decimal(0.5, 100), BeforeValidator(_without_metres)] = 2
    north: Annotated[str, OneOf("a side of the page", "top", "right", "bottom", "left")] = "top"


class Site(Plan):
    text: Passage | None = None
    picture: PictureName | None = None
    players_picture: PictureName | None = None
    # When to hand over the players' copy.
    when: Annotated[Passage, BeforeValidator(as_typed)] | None = None


def plan_of(typed: Plan, problems: Problems) -> plans.Site | None:
    """Check a site, and return what its plan is drawn from, or None if it has no grid."""
    grids = [("", typed.grid)] if typed.grid else []
    grids += [(floor.title or "", floor.grid) for floor in typed.floors if floor.grid]
    if not grids:
        for door in typed.doors[:1]:
            message = "this site has doors, but no grid to draw them in"
            problems.error("missing-key", place_of(door.between), message, _GRID_HINT)
        return None
    floors = [plans.Floor(title, grid.splitlines()) for title, grid in grids]
    letters = {
        Text(letter, place_of(grid)): None
        for floor, (_, grid) in zip(floors, grids, strict=True)
        for letter in floor.rooms
    }
    if len(letters) > MOST_ROOMS:
        message, hint = f"this site has {len(letters)} rooms", f"the limit is {MOST_ROOMS}"
        raise Refusal("over-limit", place_of(grids[0][1]), message, hint)
    described = _described_rooms(typed, letters, problems)
    rooms = _rooms(described | {key: Room() for key in letters if key not in described}, problems)
    site = plans.Site(floors, rooms, (), typed.style, typed.scale, typed.north)
    doors = []
    for door in typed.doors:
        with problems.catching():
            doors.append(_door(door, site))
    site = replace(site, doors=doors)
    for letter in site.unreached() if len(doors) == len(typed.doors) else ():
        room = rooms[letter]
        message = f"no door reaches {quoted(room.name) if room.name else f'room {letter}'}"
        example = f"{next(iter(_neighbours(site, letter)), OUTSIDE)}-{letter}"
        hint = f'add a way in under "doors", such as {example}'
        problems.warning("unreached", place_of(letter), message, hint)
    return site


def _described_rooms(
    typed: Plan, letters: Mapping[Text, None], problems: Problems
) -> dict[str, Room]:
    rooms: dict[str, Room] = {}
    for key, room in typed.rooms.items():
        if key.upper() in letters:
            rooms[Text(key.upper(), place_of(key))] = room
        else:
            hint = f"the grid has {', '.join(letters) or 'no letters'}; write a room as A: Hall"
            problems.error("unknown-name", place_of(key), f"{quoted(key)} is not in the grid", hint)
    return rooms


def _rooms(typed: Mapping[str, Room], problems: Problems) -> dict[str, plans.Room]:
    """Number the rooms. Those that the players know by name come first, so theirs have no gaps."""
    keyed_rooms = [key for key, room in typed.items() if room.name or room.text or room.secret]
    keyed_rooms.sort(key=lambda key: typed[key].hidden or not typed[key].name)
    names, rooms = _names_of({key: room.name or "" for key, room in typed.items()}), {}
    for letter, room in typed.items():
        below = names.get(keyword(room.above or ""), "")
        if room.above and below in ("", OUTSIDE, letter):
            message = f"{quoted(room.above)} is no other room of this site"
            hint = suggest(room.above, [key for key in typed if key != letter])
            problems.error("unknown-name", place_of(room.above), message, hint)
            below = ""
        rooms[letter] = plans.Room(
            letter,
            name=room.name or "",
            number=keyed_rooms.index(letter) + 1 if letter in keyed_rooms else None,
            text=room.text or "",
            secret=room.secret or "",
            furniture=_furniture(room.has, problems),
            is_round=room.round,
            is_open=room.open,
            is_hidden=room.hidden,
            above=below,
            windows=room.windows or None,
        )
    return rooms


def _names_of(rooms: Mapping[str, str]) -> dict[str, str]:
    """Return each room's letter, by the keywords for its name and for that letter."""
    names = {keyword(name): letter for letter, name in reversed([*rooms.items()]) if name}
    outside = dict.fromkeys((OUTSIDE, "out", "exterior"), OUTSIDE)
    return outside | names | {keyword(letter): letter for letter in rooms}


_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_PLACES = {"centre": ("centre",), "center": ("centre",), "middle": ("centre",)}
_PLACES |= {side: (side,) for side in SIDES}
_CORNERS = {up + on: (up, on) for up in ("north", "south") for on in ("east", "west")}
_CORNERS |= {up[0] + on[0]: (up, on) for up, on in _CORNERS.values()}


def _counted(text: str) -> tuple[int, str]:
    """Part "2 beds" or "beds x2" into the count and the rest. A "four-poster bed" is one."""
    first, _, rest = text.lower().partition(" ")
    if rest and first in _COUNTS:
        return _COUNTS[first], rest
    if found := re.search(r"(?i)^([1-9]\d{0,5}) ?[x×]? | \(?[x×] ?([1-9]\d{0,5})\b\)?", text):
        return int(found[1] or found[2]), text.replace(found[0], " ", 1).strip()
    return 1, text


def _furniture(typed: Sequence[str], problems: Problems) -> list[plans.Furnishing]:
    """Read a room's furniture, such as "desk", "2 beds" or "safe north-east"."""
    pieces: list[plans.Furnishing] = []
    for text in typed:
        count, thing = _counted(text)
        words, sides = keyword(thing).split("-"), tuple[str, ...]()
        while words[1:] and (more := _PLACES.get(words[-1]) or _CORNERS.get(words[-1])):
            words, sides = words[:-1], (*more, *sides)
        if (symbol := find_symbol("-".join(words))) is None:
            near = closest("-".join(words), symbols(), 0.75)
            hint = did_you_mean(near) if near else "the manual's page on missions lists them"
            message = f"there is no symbol for {quoted(text)}, so it is drawn as a plain box"
            problems.warning("unknown-name", place_of(text), message, hint)
        if len(pieces) + count > MOST_FURNITURE:
            hint = f"the limit is {MOST_FURNITURE} pieces"
            problems.error("over-limit", place_of(text), "this room has too much furniture", hint)
            break
        pieces += [plans.Furnishing(text, symbol.name if symbol else PLAIN_BOX, sides)] * count
    return pieces


_DOOR_WORDS = {word: word for word in (*_DOOR_KINDS, *SIDES, "locked", "secret")}
_DOOR_WORDS |= {"hidden": "secret", "open": "arch", "archway": "arch", "passage": "tunnel"}


def _ends(words: Sequence[str], names: Mapping[str, str]) -> Iterator[tuple[str, str, list[str]]]:
    """Yield each way to read words as two rooms, with the words for a door before and after."""
    for start in range(len(words)):
        for end in range(len(words), start, -1):
            if not all(word in _DOOR_WORDS for word in (*words[:start], *words[end:])):
                continue
            middle, others = words[start:end], [*words[:start], *words[end:]]
            for at in range(1, len(middle)):
                rest = middle[at + 1 :] if middle[at] in ("to", "and") else middle[at:]
                one, other = "-".join(middle[:at]), "-".join(rest)
                if one in names and other in names:
                    yield names[one], names[other], [_DOOR_WORDS[word] for word in others]


def _door(typed: Door, site: plans.Site) -> plans.Door:
    place, rooms = place_of(typed.between), site.rooms
    names = _names_of({letter: room.name for letter, room in rooms.items()})
    words = keyword(re.sub(r"[–—<>/,:()]", " ", typed.between)).split("-")
    # "AB" is the rooms A and B.
    readings = [words, [*words[0], *words[1:]]] if len(words[0]) == 2 else [words]
    found = next((ends for reading in readings for ends in _ends(reading, names)), None)
    if found is None or found[0] == found[1]:
        hint = (
            f"join two of {', '.join([*rooms, OUTSIDE])} with a hyphen, and add any of the words "
            f"locked, secret, {', '.join(_DOOR_KINDS[1:])} or a side"
        )
        raise Refusal("unknown-name", place, f"{quoted(typed.between)} is not two rooms", hint)
    one, other, said = found
    one, other = (other, one) if one == OUTSIDE else (one, other)
    door = plans.Door(
        one,
        other,
        kind=typed.kind or next((word for word in said if word in _DOOR_KINDS[1:]), "door"),
        is_locked=typed.locked or "locked" in said,
        is_secret=typed.secret or "secret" in said,
        side=typed.side or next((word for word in said if word in SIDES), ""),
        at=(typed.at[0] - 1, typed.at[1] - 1) if typed.at else None,
    )
    return _where_it_can_be(door, site, typed.between)


def _where_it_can_be(door: plans.Door, site: plans.Site, typed: str) -> plans.Door:
    """Check that a door has a wall to be in. A secret one between rooms apart is a tunnel."""

    def fits(tried: plans.Door) -> bool:
        return any(site.places_for(tried, floor) for floor in site.floors)

    share_a_floor = any({door.one, door.other} <= {OUTSIDE, *f.rooms} for f in site.floors)
    if fits(door) or door.kind == "tunnel" or not share_a_floor:
        return door
    # The side may be meant as the other room's.
    if door.other != OUTSIDE and fits(swapped := replace(door, one=door.other, other=door.one)):
        return swapped
    if fits(plans.Door(door.one, door.other)):
        message = f"there is no wall for {quoted(typed)} at that side or square"
        hint = "leave that out, and a place is found for the door"
        raise Refusal("bad-value", place_of(typed), message, hint)
    if door.is_secret:
        return replace(door, kind="tunnel")
    message = f"{door.one} and {door.other} share no wall, so there can be no door between them"
    hint = f"{door.one} is next to {', '.join(_neighbours(site, door.one)) or 'nothing'}; "
    raise Refusal("bad-value", place_of(typed), message, f'{hint}or add the word "tunnel"')


def _neighbours(site: plans.Site, letter: str) -> list[str]:
    signs = {floor.at(edge.beyond) for floor in site.floors for edge in floor.edges(letter)}
    is_outer = any(sign in TERRAIN and site.is_open_air(sign) for sign in signs)
    return [*sorted(signs & set(site.rooms)), *([OUTSIDE] if is_outer else [])]
