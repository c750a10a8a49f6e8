"""What follows from a team's ranks: its Experts and its leader."""

from collections.abc import Sequence

from spypress.rules.budgets import Build
from spypress.rules.mirrors.rules import Rules


def top_ranks(team: Sequence[Build]) -> Build:
    return tuple(max(ranks) for ranks in zip(*team, strict=True))


def experts(rules: Rules, team: Sequence[Build]) -> list[tuple[str, ...]]:
    """Return, for each agent, the Areas in which nobody outranks them. An agent alone has none."""
    if len(team) < 2:
        return [() for _ in team]
    tops = top_ranks(team)
    return [
        tuple(aoe for aoe, rank, top in zip(rules.aoes, build, tops, strict=True) if rank == top)
        for build in team
    ]


def leadership(rules: Rules, build: Build) -> int:
    return build[rules.aoes.index(rules.leader_aoe)]


def leader_candidates(rules: Rules, team: Sequence[Build]) -> list[int]:
    """Return the places of those who may lead. With more than one, Operations appoints."""
    best = max((leadership(rules, build) for build in team), default=0)
    return [place for place, build in enumerate(team) if leadership(rules, build) == best]
