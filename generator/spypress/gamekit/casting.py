"""What seating a room needs to know of a game. This class serves one that has no roles."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from spypress.gamekit.files import MOST_AT_A_TABLE
from spypress.gamekit.game import AnyGame
from spypress.reading.values import Vocabulary


class Casting(NamedTuple):
    """One player's `role`, and the role that they asked for, if their agent is to have it."""

    role: str | None = None
    wish: str | None = None
    # An agent whose numbers the player chose.
    brought: Any = None


class TeamMaker:
    most_players = MOST_AT_A_TABLE

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    @property
    def usual_size(self) -> int:
        return self.game.printables.declared.team

    @cached_property
    def roles(self) -> Vocabulary:
        return Vocabulary("a role", (), {})

    @property
    def leader(self) -> str | None:
        """Return the role that exactly one agent at a table has."""
        return None

    def role_name(self, role: str) -> str:
        return role

    def roles_held(self, team: Sequence[Any], night: Any = None) -> list[tuple[str, ...]]:
        return [() for _ in team]

    def strength(self, agent: Any, role: str) -> float:
        """Rate an agent for a role, from 0 up to 1, which nobody can outdo."""
        return 1

    def appointment(
        self, team: Sequence[Any], favoured: Sequence[int], night: Any
    ) -> dict[str, str]:
        """Return the keys that the night needs for this team to have one leader."""
        return {}

    def recruit(
        self, castings: Sequence[Casting], seed: int, seated: Sequence[Any], room: Sequence[Any]
    ) -> list[Any]:
        """Generate an agent for each casting, to join the `seated`, named unlike anyone in the
        `room`.
        """
        return self.game.recruit(len(castings), seed, room)


class SoloTeamMaker(TeamMaker):
    most_players = 1
