"""What a night turned out to be, once every gap in it has been filled.

`settling.settle` makes these values, and nothing after it draws. Public pages are made from the
public half alone, so they cannot give a secret away.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from spypress.base.problems import NOWHERE, Place
from spypress.gamekit.deck import DealtDeck
from spypress.gamekit.files import Night
from spypress.gamekit.game import AnyGame
from spypress.gamekit.nights import LoadedAgent
from spypress.gamekit.played import Played
from spypress.reading.library import Entry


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
    region: str | None = None
    # `settle` fills in the rest.
    date: str | None = None
    number_in_campaign: int = 1
    # Which of its numbered wordings each kind of prop has.
    prop_wordings: Mapping[str, int] = field(default_factory=dict)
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
    # `settle` fills in the rest.
    history: Sequence[Played] = ()
    parts: Mapping[str, PartContents] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class SettledNight:
    """A night with nothing left open. `output/record.py` writes one down as a night's file."""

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

    @property
    def game(self) -> AnyGame:
        """Return the game, under this night's rules and in its era."""
        return self.public.game
