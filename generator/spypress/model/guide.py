"""What a game tells someone who builds its agents and nights on a form, not in a file."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any, ClassVar

import yaml

from spypress.base.labels import Labels
from spypress.base.problems import WrongCall
from spypress.base.search_path import BUNDLED
from spypress.model.dice import Deck

# Each is a saved value and the words for it.
Choices = Sequence[tuple[str, str]]


@cache
def studio_words() -> Labels:
    """Return all of content/studio. A key starts with its file's name, as in "agents.roll"."""

    def flat(key: str, value: Any) -> Iterator[tuple[str, str]]:
        if isinstance(value, str):
            yield key, value
        else:
            yield from (pair for k, v in value.items() for pair in flat(f"{key}.{k}", v))

    files = sorted((BUNDLED / "content" / "studio").glob("*.yaml"))
    read = {path.stem: yaml.load(path.read_bytes(), yaml.BaseLoader) for path in files}
    return Labels({key: text for name, tree in read.items() for key, text in flat(name, tree)})


def say(key: str, /, **values: object) -> str:
    return studio_words().say(key, **values)


@dataclass(frozen=True)
class Control:
    """One field of a form in the studio.

    `path` is the saved file's keys, joined by dots. `usual` is what a blank stands for.

    `kind` names one of the page's CONTROLS. Of these, "rows" is a list whose items have `columns`.
    """

    path: str
    label: str
    kind: str = "line"
    choices: Choices = ()
    usual: str = ""
    count: int = 1
    columns: Sequence["Control"] = ()

    @property
    def secret(self) -> bool:
        return self.path.startswith("secrets.")


@dataclass(frozen=True)
class TeamLine:
    name: str
    about: str
    leads: str = ""
    titles: str = ""


@dataclass(frozen=True)
class Comparison:
    """A deck's share and the true chance, by outcome and then by pool."""

    condition: str
    pools: Sequence[int]
    outcomes: Mapping[str, Sequence[tuple[Fraction, Fraction]]]


class Guide:
    """What the studio knows of a game's nights. As it stands, it serves a pack's game."""

    # The name of its file in content/studio.
    game: ClassVar[str] = "other-games"
    solo: ClassVar[bool] = False
    # The list behind the night's chief draw, if it has one.
    chief_draw: ClassVar[str] = ""
    # Whether players must not see the night's chief draw, and the lists that are drawn to suit it.
    draw_is_secret: ClassVar[bool] = False
    drawn_to_suit: ClassVar[Sequence[str]] = ()
    # Where a night holds agents' names. "*" stands for each item of a list.
    names_at: ClassVar[Sequence[str]] = ()
    # By path: the value with which a night leaves the choice of an agent open.
    left_open: ClassVar[Mapping[str, str | None]] = {}

    def say(self, key: str, /, **values: object) -> str:
        return say(f"{self.game}.{key}", **values)

    def says(self, key: str) -> str | None:
        return studio_words().first_of(f"{self.game}.{key}")

    def night_controls(self, game: Any) -> list[Control]:
        return []

    def plan_controls(self, game: Any) -> list[Control]:
        return []

    def plan_words(self, game: Any, night: Any) -> str:
        """Say how the plan stands, such as what is left to share."""
        return ""

    def agents_chosen(self, night: Any) -> dict[str, str]:
        """Return whom a settled night has at each of the paths of `left_open`."""
        return {}

    def team_lines(self, game: Any, team: Sequence[Any], night: Any) -> list[TeamLine]:
        return [TeamLine(agent.name, agent.player or "") for agent in team]

    def team_choices(self, game: Any, team: Sequence[Any], night: Any) -> Mapping[str, Choices]:
        """Return, by path, the choices of the controls that depend on who plays."""
        return {}

    def draw_again(self, night: Any, seen: Sequence[str]) -> tuple[str, dict[str, str]]:
        """Return another draw's id, not in `seen` if possible, and the values that pin it."""
        raise WrongCall("this game has no chief draw")

    def comparisons(self, game: Any, deck: Deck) -> list[Comparison]:
        return []


def dice_of(deck: Deck) -> list[tuple[int, ...]]:
    records: Sequence[Mapping[str, Any]] = deck.records
    return [tuple(record["dice"]) for record in records]


def compare(
    condition: str,
    outcomes: Sequence[str],
    by_pool: Mapping[int, tuple[Sequence[int], Sequence[Fraction]]],
) -> Comparison:
    """Compare a deck with real dice.

    `by_pool` holds each card's outcome, and each outcome's chance.
    """
    shares = {
        name: [(Fraction(seen.count(at), len(seen)), odds[at]) for seen, odds in by_pool.values()]
        for at, name in enumerate(outcomes)
    }
    return Comparison(condition, list(by_pool), shares)
