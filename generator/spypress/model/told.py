"""Tell a mission to one table: fill its slots, part it into halves, and sum it up.

A drawn mission's people and places are made here from the entries that both games share.
"""

from collections.abc import Mapping
from typing import Any

from spypress.base.text import unmarked
from spypress.model.game import AnyGame
from spypress.model.missions import Location, Mission, Person, public_part
from spypress.model.slots import filled
from spypress.read.library import Entry
from spypress.read.schema import Loaded


def both_halves(
    game: AnyGame, mission: Mission, names: Mapping[str, str]
) -> tuple[Mission, Mission]:
    """Return what the players may know of a mission, and the whole of it, with slots filled.

    Who the villain is stays a secret, so {villain} has no name in the players' half.
    """
    # An order's {subject} is filled when it is dealt.
    names = {**names, "subject": "{subject}"}
    villain = {"villain": mission.villain.name} if mission.villain else {}
    known, whole = filled(game, public_part(mission), names), filled(game, mission, names | villain)
    # The game master reads these out.
    return known, whole.replace(briefing=known.briefing, assignment=known.assignment)


def story_of(game: AnyGame, mission: Mission) -> list[tuple[str, str]]:
    """Return what later nights are told of a mission, under headings."""
    villain = mission.villain
    told = {
        "assignment": mission.assignment,
        "mission": " ".join(mission.truth) or mission.briefing or mission.blurb,
        "villain": villain and ". ".join(filter(None, [villain.name, villain.wants])),
    }
    return [
        (game.say(f"campaign.story.{key}"), unmarked(text)) for key, text in told.items() if text
    ]


def warn_of_unused(game: AnyGame, night: Loaded[Any], *paths: tuple[str, ...]) -> None:
    """Name those of a night's keys that are for a drawn mission, when it has another."""
    for path in paths:
        value = night.value
        for key in path:
            value = getattr(value, key)
        if value:
            message = f'the night has a mission of its own, so "{path[-1]}" is not used'
            hint = 'remove this line, or write "mission: drawn"'
            game.problems.warning("overridden", night.key_place(*path), message, hint)


def _facts(game: AnyGame, entry: Entry, *keys: str) -> dict[str, str]:
    return {game.say(f"facts.{key}"): getattr(entry, key) for key in keys}


def as_villain(game: AnyGame, entry: Entry) -> Person:
    return Person.model_construct(
        name=entry.name,
        role=game.content.term("villain-type", entry.type),
        face=entry.face,
        portrait=entry.picture,
        villain=True,
        wants=entry.want,
        weakness=entry.weakness,
        facts=_facts(game, entry, "method", "lieutenant"),
    )


def as_contact(game: AnyGame, entry: Entry) -> Person:
    return Person.model_construct(
        name=entry.name,
        role=entry.role,
        face=entry.face,
        portrait=entry.picture,
        public=True,
        public_facts=_facts(game, entry, "offers", "price", "doubt"),
    )


def as_place(game: AnyGame, entry: Entry) -> Location:
    return Location.model_construct(
        title=entry.title,
        where=entry.where,
        text=entry.text,
        facts=_facts(game, entry, "opening", "danger"),
        coordinates=entry.coordinates,
        picture=entry.picture,
        public=True,
    )
