"""An agent and a night as they are loaded, before anything has been drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from spypress.base.pictures import Picture
from spypress.gamekit.files import Agent
from spypress.gamekit.game import AnyGame
from spypress.gamekit.played import Played
from spypress.reading.schema import Loaded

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
    own_seed: int | None = None
    # The agents that it lists whose status keeps them out of play.
    absent: Sequence[LoadedAgent[Any]] = ()
    history: Sequence[Played] = ()
    # For a draft: the ids that its page has shown, by their key under `draws`.
    shown: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @property
    def identity(self) -> str:
        """Return what its kit's record is known by. A night that states none goes by its seed."""
        return self.saved.value.identity or str(self.seed)
