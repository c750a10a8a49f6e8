"""Fill the slots in an entry's texts, such as {city}, with a night's names."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from spypress.base.text import Text, place_of
from spypress.model.game import AnyGame
from spypress.read.schema import Model

# `{she|knows|know}` is the pronoun and then the verb that agrees with it.
SLOT = re.compile(r"\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}")
_SENTENCE_END = re.compile(r"(^|[.!?]\s+)$")
_FALLBACKS = "slots."
# The slots are named for "she", but people write them for the Spy whom they have in mind.
_OTHER_PRONOUNS = {
    **{"he": "she", "him": "her", "his": "their", "himself": "herself"},
    **{"they": "she", "them": "her", "theirs": "hers", "themself": "herself"},
}

M = TypeVar("M", bound=Model)


def slot_names(game: AnyGame) -> dict[str, str]:
    """Return each slot's name, and what stands in it unless the night has a name for it."""
    words = {
        key.removeprefix(_FALLBACKS).replace("-", "_"): text
        for key, text in game.labels.texts.items()
        if key.startswith(_FALLBACKS)
    }
    return _pronoun_slots(game) | words


def _pronoun_slots(game: AnyGame) -> dict[str, str]:
    forms = game.pronouns.forms
    return forms | {other: forms[usual] for other, usual in _OTHER_PRONOUNS.items()}


def filled(game: AnyGame, whole: M, names: Mapping[str, str | None] | None = None) -> M:
    """Fill the slots in the texts of an entry or a mission.

    A slot that has no name takes its label. Any other braces are text, and stay.
    """
    return _with_words(game, whole, slot_names(game) | _given(names or {}))


def with_names(game: AnyGame, whole: M, names: Mapping[str, str | None]) -> M:
    """Fill the slots that a draw decides, and keep those that depend on who is at the table."""
    kept = {*_pronoun_slots(game), "spy", "leader", "subject"}
    words = {key: word for key, word in slot_names(game).items() if key not in kept}
    return _with_words(game, whole, words | _given(names))


def _given(names: Mapping[str, str | None]) -> dict[str, str]:
    return {key: name for key, name in names.items() if name}


def _with_words(game: AnyGame, whole: M, words: Mapping[str, str]) -> M:
    def fill(slot: re.Match[str]) -> str:
        if (word := words.get(slot[1].lower())) is None:
            return slot[0]
        verb = "" if slot[2] is None else f" {slot[3] if game.pronouns.plural else slot[2]}"
        # A name needs no capital slot, so its stand-in must get one at a sentence's start.
        stands_in = word == game.labels.texts.get(_FALLBACKS + slot[1])
        starts = stands_in and _SENTENCE_END.search(slot.string, 0, slot.start())
        return (word[0].upper() + word[1:] if slot[1][0].isupper() or starts else word) + verb

    def within(value: Any) -> Any:
        if isinstance(value, Model):
            return value.replace(**{key: within(item) for key, item in value if key != "id"})
        if isinstance(value, list):
            return list(map(within, value))
        if isinstance(value, dict):
            return {key: within(item) for key, item in value.items()}
        return Text(SLOT.sub(fill, value), place_of(value)) if isinstance(value, str) else value

    return cast(M, within(whole))
