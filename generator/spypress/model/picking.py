"""Draw entries that suit the night, and fill the slots in their texts."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from spypress.base.text import Text, place_of
from spypress.model.dealer import Dealer
from spypress.model.game import AnyGame
from spypress.read.library import Entry


def draw_suited(
    dealer: Dealer,
    purpose: str,
    entries: Sequence[Entry],
    count: int,
    suits: Callable[[Entry], bool],
    **wanted: object,
) -> list[Entry]:
    """Draw as `Dealer.draw` does, but among equally new entries take first those that suit."""
    taken = {entry.id for entry in dealer.record.get(purpose, [])}
    left = [
        entry
        for entry in dealer.in_order(purpose, entries)
        if entry.id not in taken and all(getattr(entry, k) == v for k, v in wanted.items())
    ]
    left.sort(key=lambda entry: (dealer.staleness(purpose, entry), not suits(entry)))
    return dealer.draw(purpose, left[:count], count, **wanted)


def within(region: str | None) -> Callable[[Entry], bool]:
    """Make a test for entries that may be in this region.

    An entry that names no region could be anywhere.
    """
    return lambda entry: region is None or getattr(entry, "region", None) in (None, region)


def draw_title(game: AnyGame, dealer: Dealer) -> str:
    """Draw a title for a night that has none.

    It comes from the seed alone, so it gives nothing away.
    """
    drawn = dealer.draw("titles", game.entries("titles"), 1)
    return drawn[0].text if drawn else game.say("night.untitled")


if TYPE_CHECKING:
    from spypress.model.game import AnyGame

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
