"""Builds for a table whose players have asked for roles, around the builds that are there."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from spypress.rules.budgets import Build, shape
from spypress.rules.mirrors.recruiting import full_builds, legal_builds
from spypress.rules.mirrors.rules import Rules
from spypress.rules.mirrors.team import leadership, top_ranks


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
