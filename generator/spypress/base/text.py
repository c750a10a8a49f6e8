"""Text that remembers where it was typed, so that a problem found on the page can point there."""

import re
import unicodedata
from typing import Self

from spypress.base.problems import NOWHERE, Place

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_STROKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "ı": "i"})
# Words between bars. Bars that start a word and never close hide all the rest, as the safer guess.
HIDDEN = re.compile(r"\|\|(.*?(?=\|\|)|[^\s|].*)(?:\|\|)?", re.DOTALL)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})([^\s*](?:[^*]*[^\s*])?)\1(?![\w*])")
MOST_SLUG_LETTERS = 48
NO_BREAK_SPACES = "\u00a0\u2007\u202f"
SOFT_HYPHEN = "\u00ad"
_FOR_MATCHING = str.maketrans(NO_BREAK_SPACES, "   ", f"{SOFT_HYPHEN}\u200b\ufeff")


class Text(str):
    place: Place

    def __new__(cls, text: str, place: Place = NOWHERE) -> Self:
        self = super().__new__(cls, text)
        self.place = place
        return self


def place_of(value: object) -> Place:
    place = getattr(value, "place", None)
    return place if isinstance(place, Place) else NOWHERE


def for_matching(text: str) -> str:
    """Remove the marks that only say where a line may break."""
    return text.translate(_FOR_MATCHING)


def keyword(text: str) -> str:
    """Return one spelling for `Drain One`, `drain_one` and `drain-one`."""
    plain = unicodedata.normalize("NFKC", for_matching(text)).casefold()
    return "-".join(plain.replace("_", " ").replace("-", " ").split())


def unmarked(text: str) -> Text:
    """Remove the stars of emphasis, for a place that has only one kind of type."""
    return Text(_EMPHASIS.sub(r"\2", text), place_of(text))


def in_words(name: str) -> str:
    """Return an id or a key as it is printed when nothing gives it a label."""
    return name.replace("_", " ").replace("-", " ").capitalize()


def slug(text: str, fallback: str) -> str:
    """Make a file name, in any script, that is safe on every system and has no hidden words."""
    letters = []
    for letter in for_matching(HIDDEN.sub(" ", text)).casefold().translate(_STROKED):
        bare = unicodedata.normalize("NFKD", letter)[0]
        letters.append(bare if bare.isascii() else letter)
    spaced = "".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in letters)
    name = "-".join(spaced.split())[:MOST_SLUG_LETTERS].strip("-") or fallback
    return f"{fallback}-{name}" if _WINDOWS_DEVICES.fullmatch(name) else name


def distinct_slugs(texts: list[str], fallback: str) -> list[str]:
    names: dict[str, None] = {}
    for text in texts:
        name = stem = slug(text, fallback)
        number = 1
        while name in names:
            number += 1
            name = f"{stem}-{number}"
        names[name] = None
    return list(names)


def direction(text: str) -> str:
    """Return the direction of the first letter that has one, as the Unicode bidi algorithm finds
    it.
    """
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return "ltr" if next(strong, "L") == "L" else "rtl"


def counted(number: int, noun: str) -> str:
    """Write a number with its noun, as in "1 sheet" or "3 sheets"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"
