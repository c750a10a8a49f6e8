"""A night as it is loaded, with its gaps open, and as it turned out, with every gap filled.

`settling.settle` makes the second from the first, and nothing after it draws. Public pages are
made from the public half alone, so they cannot give a secret away.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from spypress.base.pictures import Picture
from spypress.base.problems import NOWHERE, Place
from spypress.model.dice import DealtDeck
from spypress.model.files import Agent, Night, Played
from spypress.model.game import AnyGame
from spypress.model.picking import Whereabouts
from spypress.read.library import Entry
from spypress.read.schema import Loaded

if TYPE_CHECKING:
    from spypress.model.missions import Mission

A = TypeVar("A", bound=Agent)


@dataclass(frozen=True)
class LoadedAgent(Generic[A]):
    """A checked agent, with the game under the house rules that apply to them."""

    saved: Loaded[A]
    game: AnyGame
    portrait: Picture | None = None
    portrait_file: Path | None = None

    @property
    def agent(self) -> A:
        return self.saved.value


@dataclass(frozen=True)
class LoadedNight:
    """A checked night, from which nothing has been drawn yet."""

    saved: Loaded[Any]
    game: AnyGame
    team: Sequence[LoadedAgent[Any]]
    to_generate: int
    seed: int
    # The seed that its file gives, whatever the options say.
    seed_in_file: int | None = None
    # The agents that it lists whose status keeps them out of play.
    absent: Sequence[LoadedAgent[Any]] = ()
    history: Sequence[Played] = ()
    # For a draft: the ids that its page has shown, by their key under `draws`.
    shown: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # Without one, a mission is drawn.
    mission: "Loaded[Mission] | None" = None

    @property
    def identity(self) -> str:
        """Return what its kit's record is known by."""
        return night_identity(self.seed, self.saved.value.identity)


def night_identity(seed: object, stated: str | None) -> str:
    """Tell a night from every other: by its seed, and by any `identity` that it states."""
    return f"{seed}_{stated}" if stated else str(seed)


@dataclass(frozen=True)
class PartContents:
    """The sets of cards and the sheets in one PDF of a kit, each with what was dealt for it.

    A declared set or sheet is dealt a list of entries. One that needs nothing is dealt None.
    """

    cards: Sequence[tuple[str, Any]]
    sheets: Sequence[tuple[str, Any]]


@dataclass(frozen=True, kw_only=True)
class PublicHalf:
    """What the whole table may know. A game's subclass adds what its own pages need."""

    game: AnyGame = field(compare=False)
    # Without their private notes. Two copies of an agent differ in where they were read from.
    team: Sequence[LoadedAgent[Any]] = field(compare=False)
    title: str
    # Where the mission is, so that the people and places drawn for it are nearby.
    where: Whereabouts = field(default_factory=Whereabouts)
    # What the players may know of it. A pack's game has none.
    mission: "Mission | None" = None
    is_drawn: bool = False
    # The parts that its kit lacks, of which no page may speak. Composing the kit fills this in.
    left_out: frozenset[str] = frozenset()
    # `settle` fills in the rest.
    date: str | None = None
    number_in_campaign: int = 1
    parts: Mapping[str, PartContents] = field(default_factory=dict)
    deck: DealtDeck | None = None
    # The night's file, to blame for a problem on one of its pages.
    place: Place = field(default=NOWHERE, compare=False)


@dataclass(frozen=True, kw_only=True)
class SecretHalf:
    """What only the game master may know. A game's subclass adds what its own pages need."""

    # The night's keys that were left open, as they have been decided.
    decided: Mapping[str, object]
    # What was drawn, for a person to read: names and texts, the chief one first.
    headlines: Sequence[tuple[str, str]] = ()
    # What later nights are told of this one, under headings.
    story: Sequence[tuple[str, str]] = ()
    # The whole of it, with its slots filled.
    mission: "Mission | None" = None
    # A drawn mission as a file would have it, with the slots for whoever plays it.
    drawn: "Mission | None" = None
    # `settle` fills in the rest.
    history: Sequence[Played] = ()
    parts: Mapping[str, PartContents] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class SettledNight:
    """A night with nothing left open. `store/record.py` writes one down as a night's file."""

    public: PublicHalf
    secret: SecretHalf
    seed: int
    # Every entry that was dealt, by the name of its list under a night's `draws`.
    entries: Mapping[str, Sequence[Entry]]
    # What the following night remembers of this one.
    played: Played
    # The rest is kept for the record: the night's own keys, and its agents as they were saved.
    saved: Night = field(compare=False)
    seed_in_file: int | None = field(compare=False)
    team: Sequence[LoadedAgent[Any]] = field(compare=False)
    absent: Sequence[LoadedAgent[Any]] = field(compare=False)
    recorded_draws: Mapping[str, object] = field(compare=False)
    # As it was written, unless it was drawn.
    own_mission: "Loaded[Mission] | None" = field(compare=False)

    @property
    def game(self) -> AnyGame:
        """Return the game, under this night's rules and in its era."""
        return self.public.game
