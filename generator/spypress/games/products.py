"""What a game makes, beyond plain pages: decks, odds tables and the parts of a kit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

from spypress.base.document import CardStack, Document
from spypress.base.labels import Labels
from spypress.base.problems import NOWHERE, Refusal
from spypress.rules.audit import Audit


class WrongCall(ValueError):
    """An argument that no input could make right. The command line exits with 2."""


@dataclass(frozen=True)
class Deck:
    stack: CardStack
    # Each card as it stands in GAME-deck.json.
    records: Sequence[Mapping[str, object]]
    worst_error: Fraction
    # The instruction slip, in two halves: label keys, and the values that they need.
    slip: Sequence[Sequence[str]]
    slip_values: Mapping[str, object]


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


@dataclass(frozen=True)
class Part:
    """One PDF of a kit. `name` is its file name and its key under `parts` in the labels."""

    name: str
    printable: Document | CardStack
    audience: str = "everyone"
    # With real dice, parts are marked as enough from 1 upwards, while the sheets last.
    need: int | None = None
    two_sided: bool = False
    cut: bool = False
    secret: bool = False


def percent(chance: Fraction) -> str:
    """Rounded, but never to 0 or 100 unless that is the truth."""
    whole = floor(chance * 100 + Fraction(1, 2))
    if 0 < chance < 1 and whole in (0, 100):
        return "<1%" if whole == 0 else ">99%"
    return f"{whole}%" if chance else "–"


def require_sound(audit: Audit) -> None:
    if audit.faults:
        message = f"the deck failed its audit: {'; '.join(audit.faults)}"
        raise Refusal(NOWHERE, message, "try another --seed or number of --cards")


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
