"""The arithmetic of play: Experts and the leader, Mission Points, risks, and the clock."""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from spypress.rules.budgets import Build
from spypress.rules.dice import SIDES, Roll, ways_by_total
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


def illegal_awards(rules: Rules, awards: Sequence[int]) -> list[int]:
    """Return the places of awards that are out of range, or a top award too many."""
    tops = [place for place, award in enumerate(awards) if award == rules.top_award]
    wild = [place for place, award in enumerate(awards) if not 1 <= award <= rules.top_award]
    return sorted(tops[rules.top_awards_a_mission :] + wild)


def pool(rules: Rules, awards: Sequence[int]) -> int:
    return sum(awards) if rules.pool_cap is None else min(sum(awards), rules.pool_cap)


def bonuses(rules: Rules, team: Sequence[Build], leader: int) -> list[int]:
    """Return what each agent gets on top of the pool: the leader's rank, for all but the leader."""
    bonus = leadership(rules, team[leader]) if rules.leader_bonus else 0
    return [0 if place == leader else bonus for place in range(len(team))]


def allocate(
    rules: Rules, team: Sequence[Build], leader: int, awards: Sequence[int], shares: Sequence[int]
) -> list[int]:
    """Return each agent's Mission Points as the mission starts."""
    if min(shares) < 0 or sum(shares) != pool(rules, awards):
        raise ValueError("the shares must add up to the pool")
    return [a + b for a, b in zip(shares, bonuses(rules, team, leader), strict=True)]


def abeyance_targets(team: Sequence[Build], leader: int) -> list[int]:
    return [place for place in range(len(team)) if place != leader]


def band(rules: Rules, total: int, penalty: int = 0, setbacks: int = 0) -> int:
    """Return the band that a total lands in. Each Setback moves the result a band down."""
    return max(bisect_left(rules.bands, total - penalty) - setbacks, 0)


def band_ranges(rules: Rules) -> list[tuple[int | None, int | None]]:
    """Return each band's lowest and highest total; the outer ends are open."""
    return list(zip([None, *(top + 1 for top in rules.bands)], [*rules.bands, None], strict=True))


def odds(rules: Rules, pool: int, penalty: int = 0, setbacks: int = 0) -> tuple[Fraction, ...]:
    ways = [0] * (len(rules.bands) + 1)
    for total, count in enumerate(ways_by_total(pool)):
        ways[band(rules, total, penalty, setbacks)] += count
    return tuple(Fraction(count, SIDES**pool) for count in ways)


TIME_RULES = ("setbacks", "penalty", "drain", "drain-one")


class Toll(NamedTuple):
    """Running totals since the mission began. Only the rule in force has one above 0."""

    setbacks: int = 0
    penalty: int = 0
    drained: int = 0


def ticks(rules: Rules, minutes: int) -> int:
    return minutes // rules.tick_minutes


def toll(rules: Rules, minutes: int) -> Toll:
    passed = ticks(rules, minutes)
    if rules.time == "setbacks":
        return Toll(setbacks=passed)
    if rules.time == "penalty":
        return Toll(penalty=passed * rules.tick_penalty)
    return Toll(drained=passed * rules.tick_drain)


_FACES = (5, 2, 4, 3)
_SPENT = 1


class Example(NamedTuple):
    """A worked example of a risk.

    `late_total` and `late_band` are what the same dice give after one tick.
    """

    rank: int
    spent: int
    dice: Roll
    band: int
    late_total: int
    late_band: int


def example(rules: Rules) -> Example:
    rank = len(_FACES) - _SPENT
    while rules.creation == "points" and rules.rank_costs[rank - 1] > rules.budget:
        rank -= 1
    dice, late = _FACES[: rank + _SPENT], toll(rules, rules.tick_minutes)
    late_band = band(rules, sum(dice), late.penalty, late.setbacks)
    return Example(rank, _SPENT, dice, band(rules, sum(dice)), sum(dice) - late.penalty, late_band)
