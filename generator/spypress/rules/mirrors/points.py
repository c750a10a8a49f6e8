"""Mission Points: earned in planning, and shared out."""

from collections.abc import Sequence

from spypress.rules.budgets import Build
from spypress.rules.mirrors.rules import Rules
from spypress.rules.mirrors.team import leadership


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
