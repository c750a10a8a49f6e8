"""What an agent's ranks cost, and which sets of ranks are legal."""

from functools import cache
from itertools import product
from typing import NamedTuple

from spypress.rules.mirrors.rules import Rules

# One rank for each Area of Expertise, in the order of `Rules.aoes`.
Build = tuple[int, ...]


class Change(NamedTuple):
    """One rank moved, and the points that this saves or costs."""

    aoe: str
    old: int
    new: int
    points: int


def cost(rules: Rules, build: Build) -> int:
    return sum(rules.rank_costs[rank - 1] for rank in build)


def is_legal(rules: Rules, build: Build) -> bool:
    if len(build) != len(rules.aoes) or any(rank not in rules.ranks for rank in build):
        return False
    if rules.creation == "array":
        return sorted(build) == sorted(rules.array)
    return cost(rules, build) <= rules.budget


def _change(rules: Rules, aoe: str, old: int, new: int) -> Change:
    return Change(aoe, old, new, abs(rules.rank_costs[new - 1] - rules.rank_costs[old - 1]))


def affordable_raises(rules: Rules, build: Build) -> list[Change]:
    if rules.creation == "array":
        return []
    spare = rules.budget - cost(rules, build)
    raises = [
        _change(rules, aoe, rank, rank + 1)
        for aoe, rank in zip(rules.aoes, build, strict=True)
        if rank + 1 in rules.ranks
    ]
    return [change for change in raises if change.points <= spare]


def cuts_to_budget(rules: Rules, build: Build) -> list[Change]:
    """Return the drops that make a build legal: in the fewest Areas, then by the fewest ranks."""

    def pain(cheaper: Build) -> tuple[int, int, int]:
        moved = sum(old != new for old, new in zip(build, cheaper, strict=True))
        return moved, -sum(cheaper), -cost(rules, cheaper)

    lower = product(*(range(1, rank + 1) for rank in build))
    best = min((option for option in lower if cost(rules, option) <= rules.budget), key=pain)
    return [
        _change(rules, aoe, old, new)
        for aoe, old, new in zip(rules.aoes, build, best, strict=True)
        if old != new
    ]


@cache
def legal_builds(rules: Rules) -> tuple[Build, ...]:
    return tuple(b for b in product(rules.ranks, repeat=len(rules.aoes)) if is_legal(rules, b))


@cache
def full_builds(rules: Rules) -> tuple[Build, ...]:
    """Return the legal builds that can afford no further rank."""
    return tuple(build for build in legal_builds(rules) if not affordable_raises(rules, build))


def shape(build: Build) -> Build:
    return tuple(sorted(build, reverse=True))
