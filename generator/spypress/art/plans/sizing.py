"""Choose how a site's floors share a box, and how large a square can then be."""

from math import ceil
from typing import NamedTuple

from spypress.art.plans.site import Floor, Site

# In millimetres: the strip for the scale and the north arrow, the gap between floors, and the line
# for a floor's title.
STRIP, GAP, TITLE = 7.5, 2.0, 5.0
STRIP_ROW, _WIDEST_SIGN = 3.3, 24
LARGEST_SQUARE = 24.0
# How far a hull stands out from the deck, in squares; and its bow, in the ship's beams.
HULL_MARGIN, BOW = 0.3, 0.7
_MARGIN = 0.35


class Arrangement(NamedTuple):
    """How many floors stand side by side, the size of each one's panel, and of a square."""

    across: int
    width: float
    height: float
    side: float


def extent_of(site: Site, floor: Floor) -> tuple[float, float, float, float]:
    """Return the left, top, right and bottom of all that must be seen of a floor, in squares."""
    left, top, right, bottom = map(float, floor.bounds)
    squares = [square for room in floor.rooms.values() for square in room]
    if not squares:
        return left, top, right, bottom
    columns, rows = zip(*squares, strict=True)
    west, north, east, south = min(columns), min(rows), max(columns) + 1, max(rows) + 1
    ahead = above = 0.0
    margin = _MARGIN + (HULL_MARGIN if site.style == "ship" else 0.25)
    if site.style == "ship" and south - north > east - west:
        above = BOW * (east - west)
    elif site.style == "ship":
        ahead = BOW * (south - north)
    return (
        min(left, west - margin),
        min(top, north - above - margin),
        max(right, east + ahead + margin),
        max(bottom, south + margin),
    )


def _squares(site: Site) -> tuple[float, float]:
    extents = [extent_of(site, floor) for floor in site.floors]
    return max(e[2] - e[0] for e in extents), max(e[3] - e[1] for e in extents)


def title_room(site: Site) -> float:
    return TITLE if any(floor.title for floor in site.floors) else 0


def signs_in(site: Site) -> list[str]:
    """Return the signs that the strip under a site's plan must explain."""
    doors = [door for door in site.doors if door.kind != "tunnel"]
    in_use = {
        "locked": any(door.is_locked for door in doors),
        "secret-door": any(door.is_secret for door in doors),
        "tunnel": len(doors) < len(site.doors),
        "hidden": any(room.is_hidden for room in site.rooms.values()),
    }
    return [sign for sign, is_used in in_use.items() if is_used]


def strip_room(site: Site, width: float) -> float:
    """Return the strip's height, which is two rows, or three for many signs under a narrow plan."""
    return STRIP + (STRIP_ROW if len(signs_in(site)) * _WIDEST_SIGN > width else 0)


def arrange(site: Site, width: float, height: float) -> Arrangement:
    """Return the arrangement with the largest squares."""
    (columns, rows), ways = _squares(site), []
    for across in range(1, len(site.floors) + 1):
        down = ceil(len(site.floors) / across)
        wide = (width - GAP * (across - 1)) / across
        tall = (height - strip_room(site, width) - GAP * (down - 1)) / down
        side = min(wide / columns, (tall - title_room(site)) / rows, LARGEST_SQUARE)
        ways.append(Arrangement(across, wide, tall, side))
    return max(ways, key=lambda way: way.side)


def height_for(site: Site, width: float, side: float, most: float) -> float:
    """Return the least height that gives squares this large, or as large as they can be."""
    wanted = min(side, arrange(site, width, most).side)
    heights = range(int(STRIP) + 24, int(most))
    return next(
        (tall for tall in heights if arrange(site, width, tall).side >= wanted - 0.01), most
    )


def width_for(site: Site, side: float) -> float:
    """Return the width at which a floor has squares this large."""
    return float(_squares(site)[0] * side)
