"""Builds for generated agents: one clear leader, a role for everyone, and any wishes met."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from spypress.rules.budgets import Build, shape
from spypress.rules.mirrors.play import experts, leader_candidates, leadership, top_ranks
from spypress.rules.mirrors.rules import Rules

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


class Wanted(NamedTuple):
    """An agent's `role`, and the Area in which their player asked to be the Expert, if any."""

    role: str
    wish: str | None = None
    # The ranks that the player brought.
    build: Build | None = None


def cast(
    rules: Rules, wanted: Sequence[Wanted], rng: Random, seated: Sequence[Build] = ()
) -> list[Build]:
    """Make a build for each. None that is made here takes the lead or an Area from the `seated`."""
    lead = rules.aoes.index(rules.leader_aoe)
    team = [*seated, *(player.build for player in wanted if player.build)]
    caps = _caps(rules, wanted, seated)
    claimed = {
        rules.aoes.index(area) for player in wanted for area in (player.role, player.wish) if area
    }
    builds = {at: player.build for at, player in enumerate(wanted) if player.build}
    # The leader comes first, since everyone else must stay below.
    for at in sorted(range(len(wanted)), key=lambda at: wanted[at].role != rules.leader_aoe):
        if at not in builds:
            top = max((build[lead] for build in team), default=rules.ranks[0])
            leads = wanted[at].role == rules.leader_aoe and top < rules.ranks[-1]
            ranks = range(top + 1, rules.ranks.stop) if leads else range(1, max(top, 2))
            builds[at] = _build_for(rules, wanted[at], ranks, caps, claimed, team, rng)
            team.append(builds[at])
    return [builds[at] for at in range(len(wanted))]


def _caps(rules: Rules, wanted: Sequence[Wanted], seated: Sequence[Build]) -> list[int]:
    """Return the highest rank in each Area that leaves its Expert the Expert."""
    caps = list(top_ranks(seated)) if len(seated) > 1 else [rules.ranks[-1]] * len(rules.aoes)
    brought = [player.build for player in wanted if player.build]
    for seat_wanted in wanted:
        if seat_wanted.build and seat_wanted.wish:
            area = rules.aoes.index(seat_wanted.wish)
            if seat_wanted.build[area] == top_ranks([*seated, *brought])[area]:
                caps[area] = seat_wanted.build[area]
    caps[rules.aoes.index(rules.leader_aoe)] = rules.ranks[-1]
    return caps


def _build_for(
    rules: Rules,
    wanted: Wanted,
    leading: range,
    caps: Sequence[int],
    claimed: set[int],
    team: Sequence[Build],
    rng: Random,
) -> Build:
    role, full = rules.aoes.index(wanted.role), set(full_builds(rules))
    wish = rules.aoes.index(wanted.wish) if wanted.wish else None
    others = claimed - {role, wish, rules.aoes.index(rules.leader_aoe)}
    shapes, twins = Counter(map(shape, team)), Counter(team)
    flaws: list[Callable[[Build], int]] = [
        lambda build: leadership(rules, build) not in leading,
        lambda build: any(map(int.__gt__, build, caps)),
        lambda build: 0 if wish is None else -build[wish],
        lambda build: build not in full,
        lambda build: -build[role],
        lambda build: twins[build],
        lambda build: sum(build[area] == caps[area] for area in others),
        lambda build: shapes[shape(build)],
    ]
    choices: Sequence[Build] = legal_builds(rules)
    for flaw in flaws:
        scores = list(map(flaw, choices))
        least = min(scores)
        choices = [build for build, score in zip(choices, scores, strict=True) if score == least]
    # The shape is drawn first, or common shapes would crowd out rare.
    drawn = rng.choice(sorted(set(map(shape, choices))))
    return rng.choice([build for build in choices if shape(build) == drawn])
