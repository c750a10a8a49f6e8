"""A game's table of exact odds, its pre-rolled deck, and what every game does in making one."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from spypress.base.document import CardStack
from spypress.base.labels import Labels
from spypress.base.problems import NOWHERE, Problems, Refusal, WrongCall
from spypress.read.library import Entry
from spypress.rules.dice import Audit, Roll


@dataclass(frozen=True)
class OddsRow:
    dice: int
    penalty: int
    setbacks: int
    chances: tuple[Fraction, ...]


@dataclass(frozen=True)
class OddsTable:
    title: str
    outcomes: tuple[str, ...]
    rows: tuple[OddsRow, ...]


def percent(chance: Fraction) -> str:
    """Write a chance in per cent, never rounded to 0 or 100 unless that is the truth."""
    whole = floor(chance * 100 + Fraction(1, 2))
    if 0 < chance < 1 and whole in (0, 100):
        return "<1%" if whole == 0 else ">99%"
    return f"{whole}%" if chance else "–"


POOR_ERROR = 0.05


class DealtDeck(NamedTuple):
    """A deck's dice for each card, and the entries whose texts are printed with them."""

    dice: Sequence[Roll]
    entries: Sequence[Sequence[Entry]]
    audit: Audit


class Deck(NamedTuple):
    """A deck's composed cards, with what its instruction slip and its JSON file say of them."""

    stack: CardStack
    # Each card as it stands in GAME-deck.json.
    records: Sequence[Mapping[str, object]]
    worst_error: Fraction
    # The instruction slip, in two halves: label keys, and the values that they need.
    slip: Sequence[Sequence[str]]
    slip_values: Mapping[str, object]

    def as_json(self, game: str, seed: int) -> bytes:
        error = float(self.worst_error)
        data = {"game": game, "seed": seed, "worst_error": error, "cards": self.records}
        return (json.dumps(data, indent=1) + "\n").encode()


def require_sound(audit: Audit) -> None:
    if audit.faults:
        message = f"the deck failed its audit: {'; '.join(audit.faults)}"
        raise Refusal("deck-unfair", NOWHERE, message, "try another --seed or number of --cards")


def warn_if_unfair(deck: Deck, problems: Problems) -> None:
    if deck.worst_error > POOR_ERROR:
        message = (
            f"so small a deck is up to {float(deck.worst_error) * 100:.1f} points off real dice"
        )
        problems.warning("deck-unfair", NOWHERE, message, "use more --cards for fairer odds")


def slip_values(
    labels: Labels, audit: Audit, size: int, usual: int, shuffle: int
) -> dict[str, object]:
    def points(places: int) -> str:
        # Rounded up, so that "within" is true.
        return f"{ceil(audit.worst_error * 100 * 10**places) / 10**places:.{places}f}"

    key = "deck.error" if audit.worst_error else "deck.exact"
    return {
        "cards": size,
        # A smaller deck drifts sooner.
        "shuffle": max(min(shuffle, size * shuffle // usual), 1),
        "accuracy": labels.say(key, cards=size, within=points(1), gap=points(2)),
    }


def deck_size(asked: int | None, usual: int, most: int) -> int:
    if asked is not None and not 1 <= asked <= most:
        raise WrongCall(f"this game's deck has from 1 to {most} cards, not {asked}")
    return usual if asked is None else asked
