"""Generated agents: a name and the rest for each build."""

from collections.abc import Sequence

from spypress.gamekit.identities import identities
from spypress.games.mirrors.checks import Mirrors
from spypress.games.mirrors.files import Agent
from spypress.rules.budgets import Build


def agents_for(
    game: Mirrors, builds: Sequence[Build], seed: int, team: Sequence[Agent], known: Sequence[Agent]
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
