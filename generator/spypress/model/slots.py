"""Fill the slots in an entry's texts, such as {city}, with a night's names."""

import re
from collections.abc import Mapping
from typing import Any

from spypress.base.text import Text, place_of
from spypress.model.game import AnyGame
from spypress.read.library import Entry

# `{she|knows|know}` is the pronoun and then the verb that agrees with it.
_SLOT = re.compile(r"\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}")
_FALLBACKS = "slots."


def filled(game: "AnyGame", entry: Entry, names: Mapping[str, str | None] | None = None) -> Entry:
    """Fill the slots in an entry's texts.

    A slot that has no name takes its label. Any other braces are text, and stay.
    """
    words = {
        key.removeprefix(_FALLBACKS).replace("-", "_"): text
        for key, text in game.labels.texts.items()
        if key.startswith(_FALLBACKS)
    }
    words |= game.pronouns.forms | {key: name for key, name in (names or {}).items() if name}

    def fill(slot: re.Match[str]) -> str:
        if (word := words.get(slot[1].lower())) is None:
            return slot[0]
        verb = "" if slot[2] is None else f" {slot[3] if game.pronouns.plural else slot[2]}"
        return (word[0].upper() + word[1:] if slot[1][0].isupper() else word) + verb

    def within(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(within, value))
        if isinstance(value, dict):
            return {key: within(item) for key, item in value.items()}
        return Text(_SLOT.sub(fill, value), place_of(value)) if isinstance(value, str) else value

    return entry.replace(**{key: within(value) for key, value in entry if key != "id"})
