"""List a mission's props, cards and plans for the game master's sheet."""

import re
import textwrap
from collections.abc import Collection, Iterator
from typing import Any

from spypress.base.bars import all_barred, all_revealed, barred_for_good
from spypress.base.text import Text, place_of, unmarked
from spypress.compose.mission_parts import Cell, facts_of, prose
from spypress.compose.props import prop_labels
from spypress.model.game import AnyGame
from spypress.model.missions import Mission
from spypress.model.prop_kinds import KINDS

_GIST_LETTERS = 36
_MOST_CARDS_LISTED = 10
# The field that says what a prop is, where that is not the one that it needs.
_GISTS = {"site": "title", "photograph": "caption"}
# What only dresses a prop, and is not worth reading aloud.
_DRESSING = ("note", "key", "number", "organization", "newspaper")


def handouts(
    game: AnyGame, mission: Mission, left_out: Collection[str]
) -> tuple[list[Cell], list[Cell]]:
    """Return what there is to hand over, in brief; and what the kit lacks, whole, to be read out.

    Of a whole deck, only the cards with a `when` are listed as handed over.
    """
    labels, handed_over, read_out = prop_labels(game), [], []
    cards_part = "prep-cards" if "prep-cards" in game.declarations.parts else "mission-cards"
    for prop in mission.props:
        name = labels.say(f"{prop.type}.name")
        if props_part(prop) in left_out:
            read_out.append(_whole(game, name, prop, _prop_words(game, prop)))
        elif prop.type == "cipher":
            answer = all_revealed(all_barred(prop.text))
            handed_over.append(_brief(game, game.say("mission.cipher-answer"), prop, answer))
        else:
            words = getattr(prop, _GISTS.get(prop.type, KINDS[prop.type].needs))
            gist = _gist(getattr(prop, "subject", None) or words)
            handed_over.append(_brief(game, name, prop, gist))
    for card in mission.cards:
        name = game.say("mission.card")
        if (cards_part if card.public else "secret-cards") in left_out:
            words = [("", card.title), ("", card.text), *card.facts.items(), ("", card.foot)]
            read_out.append(_whole(game, name, card, words))
        elif card.when or len(mission.cards) <= _MOST_CARDS_LISTED:
            handed_over.append(_brief(game, name, card, _gist(card.title or card.text)))
    for site in mission.site if "secret-site" not in left_out else ():
        if site.grid or site.floors or site.players_picture:
            handed_over.append(_brief(game, labels.say("site.name"), site, _gist(site.title)))
    for spark in mission.sparks if cards_part in left_out else ():
        told = " ".join(filter(None, [spark.text, spark.use]))
        facts = facts_of(game, [(unmarked(spark.title or ""), told or spark.title)])
        read_out.append({"name": game.say("mission.spark"), "when": "", "facts": facts})
    return handed_over, read_out


def props_part(prop: Any) -> str:
    return "props" if prop.public else "secret-props"


def when_handed_over(game: AnyGame, thing: Any) -> str:
    """Return when a prop, a card or a site is handed over, as it was typed or else as is usual."""
    usual = "mission.at-the-start" if getattr(thing, "public", False) else "mission.when-you-like"
    when: str = thing.when or getattr(thing, "note", None) or game.say(usual)
    return when


def _when(game: AnyGame, thing: Any) -> str:
    words = when_handed_over(game, thing)
    if thing.when and (note := getattr(thing, "note", None)):
        words = Text(f"{words} {note}", place_of(words))
    return prose(game, all_revealed(all_barred(words)))


def _gist(text: str | None) -> str:
    words = unmarked(all_revealed(all_barred(text or "")))
    return re.sub("[.,;:]…$", "…", textwrap.shorten(words, _GIST_LETTERS, placeholder="…"))


def _brief(game: AnyGame, name: str, thing: Any, gist: str) -> Cell:
    return {"name": name, "gist": gist, "when": _when(game, thing)}


def _whole(game: AnyGame, name: str, thing: Any, words: Any) -> Cell:
    """The players hear these words, so those that are hidden stay so."""
    facts = facts_of(game, barred_for_good([*words]))
    return {"name": name, "when": _when(game, thing), "facts": facts}


def _prop_words(game: AnyGame, prop: Any) -> Iterator[tuple[str, str]]:
    """Yield a prop's short fields as one line, and then its facts and its text."""
    labels, fields = prop_labels(game), KINDS[prop.type].fields
    lines = (
        " ".join(filter(None, [labels.first_of(f"fields.{key}"), typed]))
        for key, shape in fields.items()
        if shape in ("line", "stamp") and key not in _DRESSING and (typed := getattr(prop, key))
    )
    yield "", " · ".join(lines)
    yield from (getattr(prop, "facts", None) or {}).items()
    yield "", " ".join((getattr(prop, "text", None) or "").split())
