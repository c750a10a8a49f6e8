"""Generate agents, and cast a table's roles."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from spypress.base.search_path import BUNDLED
from spypress.base.seeds import stream
from spypress.base.text import keyword
from spypress.games.mirrors.files import Agent, MirrorsGame
from spypress.model.declared_game import Casting, TeamMaker
from spypress.model.people import identities
from spypress.read.schema import our_fields
from spypress.read.values import Vocabulary
from spypress.rules.budgets import Build
from spypress.rules.mirrors.play import experts, leader_candidates
from spypress.rules.mirrors.recruiting import Wanted, cast


def agents_for(
    game: MirrorsGame,
    builds: Sequence[Build],
    seed: int,
    team: Sequence[Agent],
    known: Sequence[Agent],
) -> list[Agent]:
    """Generate an agent for each build.

    They join `team`, which works for one service, and share no name with anyone `known`.
    """
    people = identities(
        game, len(builds), seed, [name for agent in known for name in agent.known_as]
    )
    service = next((agent.organization for agent in team if agent.organization), None)
    return [
        game.agent_model(
            game=game.id,
            name=person.name,
            alias=person.alias,
            organization=service or people[0].organization,
            quirk=person.quirk,
            expertise=dict(zip(game.rules.aoes, build, strict=True)),
        )
        for person, build in zip(people, builds, strict=True)
    ]


_LEADER_WORDS = ("leader", "lead", "team-lead")


class MirrorsTeamMaker(TeamMaker):
    @property
    def usual_size(self) -> int:
        return len(self.game.rules.aoes)

    @cached_property
    def roles(self) -> Vocabulary:
        areas = self.game.vocabulary("aoe")
        # A form may have been written before the pack that renames them was chosen.
        ours: Any = our_fields(BUNDLED / "content/mirrors/labels.yaml", self.game.problems)
        usual = {keyword(ours["aoes"][area]["role"]): area for area in areas.ids}
        words = dict.fromkeys(_LEADER_WORDS, self.leader) | usual | dict(areas.synonyms)
        return Vocabulary("a role", areas.ids, words)

    @property
    def leader(self) -> str:
        return str(self.game.rules.leader_aoe)

    def role_name(self, role: str) -> str:
        return self.game.say(f"aoes.{role}.role")

    def roles_held(self, team: Sequence[Agent], night: Any = None) -> list[tuple[str, ...]]:
        builds, named = [agent.build for agent in team], keyword(getattr(night, "leader", "") or "")
        leaders = leader_candidates(self.game.rules, builds)
        leaders = [at for at in leaders if named in map(keyword, team[at].known_as)] or leaders
        return [
            (
                *([self.leader] if at in leaders else []),
                *(area for area in areas if area != self.leader),
            )
            for at, areas in enumerate(experts(self.game.rules, builds))
        ]

    def strength(self, agent: Agent, role: str) -> float:
        rank: int = agent.expertise[role]
        return (rank - 1) / (len(self.game.rules.ranks) - 1)

    def appointment(
        self, team: Sequence[Agent], favoured: Sequence[int], night: Any
    ) -> dict[str, str]:
        tied = leader_candidates(self.game.rules, [agent.build for agent in team])
        chosen = next(at for at in [*favoured, *tied] if at in tied)
        names = team[chosen].known_as
        settled = keyword(night.leader) in map(keyword, names) if night.leader else len(tied) == 1
        return {} if settled else {"leader": names[0]}

    def recruit(
        self, castings: Sequence[Casting], seed: int, seated: Sequence[Agent], room: Sequence[Agent]
    ) -> list[Agent]:
        game, brought = self.game, [casting.brought for casting in castings if casting.brought]
        wanted = [
            Wanted(str(casting.role), casting.wish, casting.brought and casting.brought.build)
            for casting in castings
        ]
        builds = cast(game.rules, wanted, stream(seed, "team"), [agent.build for agent in seated])
        return agents_for(game, builds, seed, [*seated, *brought], room)
