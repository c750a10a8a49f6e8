"""A place on earth, read as people type it."""

import re
from math import acos, cos, radians, sin
from typing import NamedTuple

from spypress.base.problems import Place, Refusal, quoted
from spypress.base.text import place_of

MOST_LETTERS = 80
_EARTH_RADIUS = 6371
_HINT = 'write the latitude and then the longitude, as in "47.5, 19.05" or "47.5 N 19.05 E"'
_PLAIN_SIGNS = str.maketrans("−–º˚′’‘″”“", "--°°'''\"\"\"", "()[]")
_NUMBER = r"\d+(?:[.,]\d+)?"
_ANGLE = re.compile(
    rf"(?P<before>[NSEW])? ?(?P<sign>[-+])? ?(?P<degrees>{_NUMBER}) ?"
    rf"(?:°(?: ?(?P<minutes>{_NUMBER}) ?'(?: ?(?P<seconds>{_NUMBER}) ?(?:\"|''))?)?)?"
    r" ?(?P<after>[NSEW])?"
)


class Coordinates(NamedTuple):
    latitude: float
    longitude: float

    @property
    def caption(self) -> str:
        """Return the whole degrees, without their minutes: `47° N 19° E`."""
        north, east = "NS"[self.latitude < 0], "EW"[self.longitude < 0]
        return f"{int(abs(self.latitude))}° {north} {int(abs(self.longitude))}° {east}"

    def kilometres_to(self, other: "Coordinates") -> float:
        north, other_north = radians(self.latitude), radians(other.latitude)
        across = cos(north) * cos(other_north) * cos(radians(self.longitude - other.longitude))
        return _EARTH_RADIUS * acos(max(-1, min(sin(north) * sin(other_north) + across, 1)))


def parse_coordinates(text: str, place: Place | None = None) -> Coordinates:
    place = place or place_of(text)
    if len(text) > MOST_LETTERS:
        raise Refusal(
            "over-limit", place, f"coordinates have at most {MOST_LETTERS} letters", _HINT
        )
    plain = " ".join(text.translate(_PLAIN_SIGNS).upper().split())
    plain = re.sub(r"NORTH|SOUTH|EAST|WEST", lambda word: word[0][0], plain)
    # A comma may be a decimal point, so every place where the pair could part is tried.
    readings = {
        pair
        for gap in re.finditer(r" ?[,;/] ?| |(?<=[NSEW])|(?=[NSEW])", plain)
        if (pair := _pair(plain[: gap.start()], plain[gap.end() :]))
    }
    if len(readings) != 1:
        fault = "can be read in two ways" if readings else "is not a latitude and a longitude"
        raise Refusal("bad-value", place, f"{quoted(text)} {fault}", _HINT)
    latitude, longitude = readings.pop()
    for name, angle, most in (("latitude", latitude, 90), ("longitude", longitude, 180)):
        if abs(angle) > most:
            raise Refusal(
                "out-of-range",
                place,
                f"the {name} {angle:g} is not between -{most} and {most}",
                _HINT,
            )
    return Coordinates(latitude, longitude)


def _pair(first: str, second: str) -> tuple[float, float] | None:
    one, other = _angle(first), _angle(second)
    if not one or not other:
        return None
    if one[1] in ("E", "W") and other[1] in ("N", "S"):
        one, other = other, one
    return (one[0], other[0]) if one[1] in "NS" and other[1] in "EW" else None


def _angle(text: str) -> tuple[float, str] | None:
    """Return signed degrees, and the compass letter if there is one."""
    if not (found := _ANGLE.fullmatch(text.strip())):
        return None
    letter = (found["before"] or "") + (found["after"] or "")
    degrees, minutes, seconds = (
        float((found[unit] or "0").replace(",", ".")) for unit in ("degrees", "minutes", "seconds")
    )
    if len(letter) > 1 or (letter and found["sign"]) or max(minutes, seconds) >= 60:
        return None
    size = degrees + minutes / 60 + seconds / 3600
    return -size if found["sign"] == "-" or letter in ("S", "W") else size, letter
