"""What the pages of a mission share: its marked-up words, its people, and rows of columns."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from typing import Any, TypeVar

from spypress.base.pictures import Picture
from spypress.base.text import unmarked
from spypress.compose.cards import icon_credit
from spypress.compose.entries import icons_in, marked
from spypress.model.game import AnyGame
from spypress.model.missions import Location, Mission, Person, texts_in
from spypress.model.people import likely_face

T = TypeVar("T")
Cell = dict[str, Any]


def prose(game: AnyGame, text: str | None) -> str:
    """Read a text's mark-up. One that is left out is empty."""
    return marked(text, game.problems, "warning") if text else ""


def letters_in(value: object) -> int:
    return sum(map(len, texts_in(value)))


def picture_of(game: AnyGame, name: str | None, pixels: int = 1000) -> Picture | None:
    return game.content.library.picture(name, pixels) if name else None


def in_rows(cells: Sequence[T], longest: int, most: int, least: int = 1) -> list[list[T | None]]:
    """Share cells among even rows of at most `most`, or of fewer if the `longest` text is long.

    A short last row is filled up with None.
    """
    most = min(most, 4 if longest > 180 else most, 3 if longest > 260 else most)
    most = min(most, 1 if longest > 1100 else 2 if longest > 520 else most)
    rows = ceil(len(cells) / most)
    across = max(ceil(len(cells) / rows), min(least, most)) if rows else 1
    filled: list[T | None] = [*cells, *[None] * (-len(cells) % across)]
    return [filled[at : at + across] for at in range(0, len(cells), across)]


def facts_of(game: AnyGame, pairs: Iterable[tuple[str, str | None]]) -> list[tuple[str, str]]:
    return [(label, prose(game, text)) for label, text in pairs if text]


def said(game: AnyGame, entry: object, *keys: str) -> list[tuple[str, str | None]]:
    """Return these keys of an entry, each with the label that it is printed under."""
    return [
        (game.say(f"mission.keys.{key.replace('_', '-')}"), getattr(entry, key)) for key in keys
    ]


def person_cell(game: AnyGame, person: Person, facts: Iterable[tuple[str, str | None]]) -> Cell:
    name = unmarked(person.name)
    return {
        "name": name,
        "role": unmarked(person.role or ""),
        "face": "" if person.portrait else likely_face(game, name, person.face),
        "picture": picture_of(game, person.portrait),
        "facts": facts_of(game, facts),
    }


def place_cell(game: AnyGame, place: Location) -> Cell:
    return {
        "name": unmarked(place.title or ""),
        "role": unmarked(place.where or ""),
        "map": place.coordinates or "",
        "picture": picture_of(game, place.picture),
        "facts": facts_of(game, [("", place.text), *place.facts.items()]),
    }


def credits(game: AnyGame, mission: Mission, more_icons: Iterable[str] = ()) -> Mapping[str, str]:
    """Return the words for a page's foot: whose the mission is, and whose its icons."""
    icons = {icon for text in texts_in(mission) for icon in icons_in(text)}.union(more_icons)
    return {
        "author": game.say("mission.by", author=mission.author) if mission.author else "",
        "icon_credit": icon_credit(game.labels, icons).replace("\n", ", "),
    }
