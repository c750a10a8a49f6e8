"""Give each seated player an agent who is unlike any other in the room."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from spypress.base.problems import quoted
from spypress.base.text import keyword
from spypress.convention.matching import OpenTable
from spypress.convention.missions import seed_for
from spypress.convention.sign_ups import SignUp
from spypress.gamekit.casting import Casting
from spypress.gamekit.faces import with_own_faces
from spypress.gamekit.game import AnyGame


@dataclass(frozen=True)
class Newcomer:
    sign_up: SignUp
    table: int
    role: str | None
    agent: Any


def make_agents(
    game: AnyGame,
    players: Sequence[SignUp],
    seats: Sequence[tuple[int, str | None]],
    tables: Sequence[OpenTable],
    seed: int,
) -> list[Newcomer]:
    seated = [agent for table in tables for agent in table.team]
    names, agents = _player_names(game, players, seated), dict[int, Any]()
    room = [*seated, *(player.agent for player in players if player.agent)]
    for number, table in enumerate(tables):
        if here := [at for at, seat in enumerate(seats) if seat[0] == number]:
            castings = [_casting(players[at], seats[at][1], table) for at in here]
            own_seed = seed_for(seed, game.id, table.key, len(table.team))
            recruits = table.maker.recruit(castings, own_seed, table.team, room)
            for at, recruit in zip(here, recruits, strict=True):
                agents[at] = _as_asked(players[at], recruit).replace(player=names[at])
            room += recruits
    generated = [at for at, player in enumerate(players) if "name" not in player.given]
    others = [*seated, *(agent for at, agent in agents.items() if "name" in players[at].given)]
    faced = with_own_faces(game, [agents[at] for at in generated], others)
    agents.update(zip(generated, faced, strict=True))
    return [Newcomer(player, *seats[at], agents[at]) for at, player in enumerate(players)]


def _casting(player: SignUp, role: str | None, table: OpenTable) -> Casting:
    """Say what kind of agent a player needs.

    Whoever has to lead may still be the best at what they asked for.
    """
    others = [asked for asked in player.roles if asked != table.maker.leader]
    if player.brought:
        others.sort(key=lambda other: -table.maker.strength(player.brought, other))
    wish = role if role in player.roles else next(iter(others), None)
    return Casting(role, wish, player.brought)


def _as_asked(player: SignUp, recruit: Any) -> Any:
    """Return a player's agent.

    A whole agent is left as it is. Part of one is laid over a generated one.
    """
    needed = {key for key, declared in type(recruit).model_fields.items() if declared.is_required()}
    if needed <= player.given.keys():
        return player.agent
    # Generated pronouns follow from the generated name.
    return recruit.replace(**({"pronouns": None} if "name" in player.given else {}) | player.given)


def _player_names(game: AnyGame, players: Sequence[SignUp], seated: Sequence[Any]) -> list[str]:
    """Give every player a different name.

    A second Sam Lee is "Sam Lee (2)", or neither could tell which seat is theirs.
    """
    taken, names = Counter(keyword(agent.player or "") for agent in seated), []
    for player in players:
        name, number = player.name, 1
        while taken[keyword(name)]:
            number += 1
            name = f"{player.name} ({number})"
        if number > 1 and player.name != game.say("room.unnamed"):
            message = f"someone else has this name, so this player is listed as {quoted(name)}"
            hint = "tell them so; or, if they are one person, delete this row and their agent"
            game.problems.warning("shared-name", player.place, message, hint)
        taken[keyword(name)] += 1
        names.append(name)
    return names
