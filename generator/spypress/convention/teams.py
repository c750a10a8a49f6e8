"""Give each seated player an agent unlike any other in the room, and each table its mission."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from spypress.base.problems import quoted
from spypress.base.seeds import digest
from spypress.base.text import keyword
from spypress.convention.matching import OpenTable
from spypress.convention.sign_ups import SignUp
from spypress.model.declared_game import Casting
from spypress.model.game import AnyGame
from spypress.model.nights import LoadedNight, SettledNight
from spypress.model.people import with_own_faces
from spypress.model.settling import settle_without_kit

MOST_DRAWS = 8
_SEEDS = 10**9


def seed_for(*parts: object) -> int:
    return digest(*parts) % _SEEDS


class Missions:
    def __init__(self, same: bool) -> None:
        self._same = same
        self._first: dict[str, object] | None = None
        self._ids: set[str] = set()
        self._uses = Counter[str]()
        self.repeats = 0
        # The ids of the listed missions that tables have.
        self.listed: set[str] = set()

    def note(self, night: LoadedNight) -> SettledNight:
        """Take note of a table that has its mission already."""
        self._note_listed(night)
        return self._take(settle_without_kit(night), night.seed)

    def choose(self, night: LoadedNight) -> Mapping[str, object]:
        """Choose a new table's mission, and return the keys that its night needs.

        Its seed is kept apart from these draws, since some are secret.
        """
        if night.mission:
            self._note_listed(night)
            # Its orders may name somebody who is not at this table.
            return {"seed": settle_without_kit(night).seed}
        if self._same and self._first:
            return self._first
        saved = replace(night.saved, value=night.saved.value.replace(avoid=[*self._ids]))
        drawn: list[SettledNight] = []
        while len(drawn) < MOST_DRAWS and all(map(self._times_used, drawn)):
            seed = seed_for(night.seed, "mission", len(drawn))
            drawn.append(settle_without_kit(replace(night, saved=saved, seed=seed)))
        best = min(drawn, key=self._times_used)
        self.repeats += bool(self._times_used(best))
        return {"seed": night.seed, **self._take(best, night.seed).secret.decided}

    def _note_listed(self, night: LoadedNight) -> None:
        if night.mission and night.mission.value.id:
            self.listed.add(night.mission.value.id)

    def _take(self, drawn: SettledNight, seed: int) -> SettledNight:
        self._first = self._first or {"seed": seed, **drawn.secret.decided}
        self._ids |= {entry.id for entries in drawn.entries.values() for entry in entries}
        self._ids |= {
            title.id for title in drawn.game.entries("titles") if title.text == drawn.public.title
        }
        self._uses[_mission(drawn)] += 1
        return drawn

    def _times_used(self, drawn: SettledNight) -> int:
        return self._uses[_mission(drawn)] if drawn.secret.headlines else 0


def _mission(drawn: SettledNight) -> str:
    return str([value for key, value in drawn.secret.decided.items() if key != "title"])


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
            seed_in_file = seed_for(seed, game.id, table.key, len(table.team))
            recruits = table.maker.recruit(castings, seed_in_file, table.team, room)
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
