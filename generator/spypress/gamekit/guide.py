"""What a game tells someone who builds its agents and nights on a form, not in a file."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, Literal

from spypress.gamekit.deck import Deck

# Each is a saved value and the words for it.
Choices = Sequence[tuple[str, str]]
ControlKind = Literal["line", "lines", "list", "commas", "number", "choice", "picks", "ticks"]


@dataclass(frozen=True)
class Control:
    """`path` is the saved file's keys, joined by dots. `usual` is what a blank stands for."""

    path: str
    label: str
    kind: ControlKind = "line"
    choices: Choices = ()
    usual: str = ""
    count: int = 1

    @property
    def secret(self) -> bool:
        return self.path.startswith("secrets.")


@dataclass(frozen=True)
class RankRow:
    id: str
    name: str
    about: str
    symbol: str = ""


@dataclass(frozen=True)
class Ranks:
    title: str
    rows: Sequence[RankRow]
    steps: Sequence[int]


@dataclass(frozen=True)
class Budget:
    """What an agent has left to spend, and the rule for spending it."""

    words: str
    rule: str
    overspent: bool = False


@dataclass(frozen=True)
class TeamLine:
    name: str
    about: str
    leads: str = ""
    titles: str = ""


@dataclass(frozen=True)
class Comparison:
    """By outcome, then by pool: the share of the deck, and the chance with real dice."""

    condition: str
    pools: Sequence[int]
    outcomes: Mapping[str, Sequence[tuple[Fraction, Fraction]]]


class Guide(ABC):
    pitch: ClassVar[str]
    solo: ClassVar[bool] = False
    # What a night draws that can be drawn again, and whether players must not see it.
    draw_noun: ClassVar[str]
    draw_is_secret: ClassVar[bool] = False
    # By house rule, and by "rule.value" for its choices.
    rule_words: ClassVar[Mapping[str, str]]
    # In place of hints that say what to type in a file, by the code of their problem.
    hints: ClassVar[Mapping[str, str]]

    @abstractmethod
    def ranks(self, game: Any) -> Ranks: ...

    @abstractmethod
    def budget(self, game: Any, ranks: Sequence[int]) -> Budget: ...

    def field_choices(self, game: Any) -> Mapping[str, Choices]:
        return {}

    @abstractmethod
    def night_controls(self, game: Any) -> list[Control]: ...

    @abstractmethod
    def team_lines(self, game: Any, team: Sequence[Any], night: Any) -> list[TeamLine]: ...

    def team_choices(self, game: Any, team: Sequence[Any], night: Any) -> Mapping[str, Choices]:
        """By path, for the controls whose choices depend on who plays."""
        return {}

    @abstractmethod
    def draw_again(self, night: Any, seen: Sequence[str]) -> tuple[str, dict[str, str]]:
        """The id of another draw, outside `seen` while any is, and the values that pin it."""

    @abstractmethod
    def comparisons(self, game: Any, deck: Deck) -> list[Comparison]: ...


def dice_of(deck: Deck) -> list[tuple[int, ...]]:
    records: Sequence[Mapping[str, Any]] = deck.records
    return [tuple(record["dice"]) for record in records]


def compare(
    condition: str,
    outcomes: Sequence[str],
    by_pool: Mapping[int, tuple[Sequence[int], Sequence[Fraction]]],
) -> Comparison:
    """`by_pool` holds each card's outcome, and each outcome's chance."""
    shares = {
        name: [(Fraction(seen.count(at), len(seen)), odds[at]) for seen, odds in by_pool.values()]
        for at, name in enumerate(outcomes)
    }
    return Comparison(condition, list(by_pool), shares)
