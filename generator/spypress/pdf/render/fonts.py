"""Font files for the theme's roles."""

import unicodedata
from collections.abc import Container, Iterable

import uharfbuzz as harfbuzz

from spypress.base.problems import Refusal, quoted
from spypress.base.reach import read_bytes
from spypress.base.search_path import SearchPath
from spypress.base.text import place_of

MOST_MEGABYTES = 40
# The roles that every style falls back on.
FALLBACKS = ("entry", "signs", "shapes")


def read_font(search: SearchPath, name: str) -> bytes:
    path = search.find(f"fonts/{name}")
    if path is None:
        hint = "put it in the pack's fonts folder"
        raise Refusal("missing-file", place_of(name), f"there is no font {quoted(name)}", hint)
    data = read_bytes(path, MOST_MEGABYTES)
    face = harfbuzz.Face(data)
    if "glyf" not in face.table_tags or not face.unicodes:
        hint = "use a static .ttf file"
        raise Refusal("bad-font", place_of(name), f"{quoted(name)} is not a TrueType font", hint)
    return data


def as_static(font: bytes, role: str) -> bytes:
    """Fix a variable font at the weight and slant of its role, such as "text-bold".

    Left variable, a font is measured at one weight and drawn at another, so its letters touch.
    """
    face = harfbuzz.Face(font)
    if not face.has_var_data:
        return font
    wanted = {"wght": 700 if "bold" in role else 400}
    if "italic" in role:
        wanted |= {"ital": 1, "slnt": -12}
    settings = harfbuzz.SubsetInput()
    settings.keep_everything()
    for axis in face.axis_infos:
        value = wanted.get(axis.tag, axis.default_value)
        settings.pin_axis_location(face, axis.tag, min(max(value, axis.min_value), axis.max_value))
    return bytes(harfbuzz.subset(face, settings).blob.data)


def subset(font: bytes, letters: Iterable[str]) -> bytes:
    """Return a font with only these letters."""
    settings = harfbuzz.SubsetInput()
    settings.unicode_set.update({ord(letter) for letter in letters})
    settings.flags = harfbuzz.SubsetFlags.NO_HINTING
    return bytes(harfbuzz.subset(harfbuzz.Face(font), settings).blob.data)


class Repertoire:
    """The letters that these fonts have between them."""

    def __init__(self, fonts: Iterable[bytes]) -> None:
        self._codes: list[Container[int]] = [harfbuzz.Face(font).unicodes for font in fonts]

    def lacks(self, letters: Iterable[str]) -> set[str]:
        unusual = (letter for letter in set(letters) if not letter.isascii())
        return {
            letter for letter in unusual if not any(ord(letter) in codes for codes in self._codes)
        }

    def can_set(self, text: str) -> bool:
        """Say whether our fonts have all of this text's letters, in capitals too.

        Emoji, which count as wide, are left to the computer's own font.
        """
        letters = set(text)
        if any(unicodedata.east_asian_width(letter) == "W" for letter in letters):
            return False
        return not self.lacks([*letters, *"".join(letters).upper()])
