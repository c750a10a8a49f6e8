"""The icons of game-icons.net: finding one, drawing it and crediting it."""

import mmap
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from spypress.art.drawing import ART, PAPER, Palette, path, svg, thin_line
from spypress.base.problems import Hint, Place, Refusal, quoted
from spypress.base.text import keyword, place_of

MOST_LETTERS = 100
# A heading, then a line an icon: name, authors and outline, with tabs between.
_FILE = ART / "icons" / "game-icons.tsv"
_GRID = 2048
# The disc is wide enough for an icon that fills its square to the corners.
_DISC_RADIUS = 1460
_SAVER_LINE = 20


class Icon(NamedTuple):
    name: str
    authors: tuple[str, ...]
    outline: str


class Credit(NamedTuple):
    """What CC BY asks of anything that prints these icons."""

    authors: tuple[str, ...]
    source: str = "game-icons.net"
    licence: str = "CC BY 3.0"
    licence_url: str = "https://creativecommons.org/licenses/by/3.0/"


@cache
def _table() -> mmap.mmap:
    with _FILE.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


@cache
def _lines() -> dict[str, slice]:
    """Return where each icon is in the table."""
    table, lines = _table(), {}
    start = table.find(b"\n", 0) + 1
    while end := table.find(b"\n", start) + 1:
        lines[table[start : table.find(b"\t", start)].decode()] = slice(start, end)
        start = end
    return lines


def icon_names() -> tuple[str, ...]:
    return tuple(_lines())


def _read(name: str) -> Icon | None:
    if name not in _lines():
        return None
    _, authors, outline = _table()[_lines()[name]].decode().rstrip().split("\t")
    return Icon(name, tuple(filter(None, authors.split(","))), outline)


def find_icon(name: str, place: Place | None = None) -> Icon:
    """Return the icon of this name, whatever its case and spacing."""
    place = place or place_of(name)
    if len(name) > MOST_LETTERS:
        message = f"an icon's name has at most {MOST_LETTERS} letters"
        raise Refusal("over-limit", place, message, 'give one name, such as "key"')
    wanted = keyword(name.strip(":"))
    run_together = wanted.replace("-", "")
    if icon := _read(wanted):
        return icon
    for known in icon_names():
        if known.replace("-", "") == run_together:
            return find_icon(known)
    nearest = nearest_icons(name)
    near = ", ".join(f'"{known}"' for known in nearest)
    hint = f"the nearest are {near}" if near else 'examples are "key", "spy" and "briefcase"'
    message = f"there is no icon {quoted(name)}"
    raise Refusal("unknown-name", place, message, Hint(hint, next(iter(nearest), None)))


def search_icons(words: str) -> list[str]:
    """List the names that hold every word, or its singular: whole words first, then short names."""
    asked = keyword(words[:MOST_LETTERS]).split("-")
    stems = [word.removesuffix("s") if len(word) > 3 else word for word in asked]

    def rank(name: str) -> tuple[int, bool, int, str]:
        whole = {*asked, *stems} & set(name.split("-"))
        # A name such as "z-brick" is short, but is seldom what is meant.
        return -len(whole), name[1:2] == "-", len(name), name

    return sorted((name for name in icon_names() if all(s in name for s in stems)), key=rank)


def nearest_icons(name: str, most: int = 5) -> list[str]:
    """Suggest icons for an unknown name: misspellings, then icons with one of its words."""
    wanted = keyword(name[:MOST_LETTERS])
    if not wanted:
        return []
    found = get_close_matches(wanted, icon_names(), most, cutoff=0.8) + search_icons(wanted)
    for word in reversed(wanted.split("-")):
        found += search_icons(word)[:2] if len(word) > 2 else []
    return list(dict.fromkeys(found or get_close_matches(wanted, icon_names(), most)))[:most]


def icon_svg(icon: Icon, palette: Palette, title: str, colour: str | None = None) -> str:
    """Make the bare glyph, in the accent unless another of the theme's colours is given."""
    if palette.saver:
        # A glyph is set smaller than a disc, so its line is heavier.
        body = thin_line(icon.outline, palette.ink, _SAVER_LINE * 1.5)
    else:
        body = path(icon.outline, colour or palette.accent)
    return svg((0, 0, _GRID, _GRID), title, body)


def icon_at(
    icon: Icon, corner: tuple[float, float], size: float, colour: str, palette: Palette
) -> str:
    """Make the glyph as a part of a larger drawing."""
    glyph = thin_line(icon.outline, palette.ink, _SAVER_LINE / 2) if palette.saver else ""
    placing = f"translate({corner[0]:.2f} {corner[1]:.2f}) scale({size / _GRID:.5f})"
    return f'<g transform="{placing}">{glyph or path(icon.outline, colour)}</g>'


def icon_disc_svg(icon: Icon, palette: Palette, title: str) -> str:
    """Make the glyph in white on a disc of the accent."""
    middle, radius, reach = _GRID // 2, _DISC_RADIUS, _DISC_RADIUS + _SAVER_LINE
    half = f"a{radius} {radius} 0 0 1"
    disc = f"M{middle - radius} {middle}{half} {2 * radius} 0{half} {-2 * radius} 0Z"
    if palette.saver:
        body = "".join(thin_line(d, palette.ink, _SAVER_LINE) for d in (disc, icon.outline))
    else:
        body = path(disc, palette.accent) + path(icon.outline, PAPER)
    return svg((middle - reach, middle - reach, 2 * reach, 2 * reach), title, body)


def credit_for(icons: Iterable[Icon]) -> Credit:
    authors = {author for icon in icons for author in icon.authors}
    return Credit(tuple(sorted(authors, key=str.casefold)))
