"""Builds for generated agents: one clear leader, a role for everyone, and no two alike."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from spypress.rules.budgets import Build, shape
from spypress.rules.mirrors.rules import Rules
from spypress.rules.mirrors.team import experts, leader_candidates, leadership, top_ranks

ATTEMPTS = 12


@cache
def legal_builds(rules: Rules) -> tuple[Build, ...]:
    return tuple(rules.spending.legal_builds())


@cache
def full_builds(rules: Rules) -> tuple[Build, ...]:
    """Return the legal builds that can afford no further rank."""
    spending = rules.spending
    return tuple(build for build in legal_builds(rules) if not spending.affordable_raises(build))


def recruit(
    rules: Rules, count: int, rng: Random, team: Sequence[Build] = (), keep_leader: bool = False
) -> list[Build]:
    """Make `count` builds to join `team`. With `keep_leader`, none of them takes the lead."""

    def flaws(recruits: list[Build]) -> tuple[bool, int, int]:
        whole = [*team, *recruits]
        tied = not keep_leader and len(leader_candidates(rules, whole)) > 1
        roles = experts(rules, whole) if len(whole) > 1 else []
        holders = Counter(aoe for held in roles for aoe in held)
        upstaged = sum(all(holders[aoe] > 1 for aoe in held) for held in roles)
        return tied, roles.count(()), upstaged if len(whole) <= len(rules.aoes) else 0

    attempts = []
    for _ in range(ATTEMPTS):
        attempts.append(_attempt(rules, count, rng, team, keep_leader))
        if not any(flaws(attempts[-1])):
            break
    return min(attempts, key=flaws)


def _attempt(
    rules: Rules, count: int, rng: Random, team: Sequence[Build], keep_leader: bool
) -> list[Build]:
    lead = rules.aoes.index(rules.leader_aoe)
    tops = top_ranks(team) if team else (0,) * len(rules.aoes)
    open_roles = [area for area in range(len(rules.aoes)) if area != lead]
    open_roles.sort(key=lambda area: (tops[area], rng.random()))
    roles = [open_roles[turn % len(open_roles)] for turn in range(count)]
    led = len(leader_candidates(rules, team)) == 1 and tops[lead] > rules.ranks[0]
    alone = count == 1 and not team
    if count and not (keep_leader or led or alone):
        roles = [lead, *roles[:-1]]
    if alone:
        return [_best(full_builds(rules), rng, lambda build: ())]
    whole = list(team)
    for turn, role in enumerate(roles):
        whole.append(_recruit_for(rules, role, set(roles[turn + 1 :]) - {role}, whole, rng))
    recruits = whole[len(team) :]
    rng.shuffle(recruits)
    return recruits


def _recruit_for(
    rules: Rules, role: int, later_roles: set[int], team: list[Build], rng: Random
) -> Build:
    areas = range(len(rules.aoes))
    lead = rules.aoes.index(rules.leader_aoe)
    tops = top_ranks(team) if team else (0,) * len(areas)
    held = {frozenset(a for a in areas if build[a] == tops[a]) for build in team} - {frozenset()}
    shapes, builds = Counter(map(shape, team)), Counter(team)

    def keeps_order(build: Build) -> bool:
        rank = leadership(rules, build)
        if role == lead and tops[lead] < rules.ranks[-1]:
            return rank > max(tops[lead], rules.ranks[0])
        return rank < tops[lead] or rank == rules.ranks[0]

    def flaws(build: Build) -> tuple[int, ...]:
        return (
            sum(all(build[a] > tops[a] for a in roles) for roles in held),
            build[role] < tops[role],
            build[role] < max(build),
            build[role] == tops[role],
            sum(build[a] == rules.ranks[-1] for a in later_roles),
            sum(all(build[a] >= tops[a] for a in roles) for roles in held),
            builds[build],
            shapes[shape(build)],
        )

    # A lavish budget can leave no full build low enough to stay under the leader.
    choices = list(filter(keeps_order, full_builds(rules))) or _fullest(
        rules, set(filter(keeps_order, legal_builds(rules)))
    )
    return _best(choices, rng, flaws)


def _fullest(rules: Rules, allowed: set[Build]) -> list[Build]:
    """Return those that can afford no rank without leaving `allowed`."""

    def raised(build: Build, at: int) -> Build:
        return (*build[:at], build[at] + 1, *build[at + 1 :])

    return [
        build
        for build in sorted(allowed)
        if not any(
            raised(build, step.at) in allowed for step in rules.spending.affordable_raises(build)
        )
    ]


def _best(
    choices: Sequence[Build], rng: Random, flaws: Callable[[Build], tuple[int, ...]]
) -> Build:
    """Return one of the least flawed.

    The shape is drawn first, or common shapes would crowd out rare.
    """
    scored = [(flaws(build), build) for build in choices]
    least = min(scored)[0]
    best = [build for score, build in scored if score == least]
    wanted = rng.choice(sorted({shape(build) for build in best}))
    return rng.choice([build for build in best if shape(build) == wanted])
