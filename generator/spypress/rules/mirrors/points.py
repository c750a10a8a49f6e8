"""Mission Points and Trust Dice: earned in planning, shared out, and spent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from spypress.rules.mirrors.builds import Build
from spypress.rules.mirrors.rules import Rules
from spypress.rules.mirrors.team import experts, leadership


@dataclass(frozen=True)
class Purse:
    mission_points: int = 0
    trust_dice: int = 0


def illegal_awards(rules: Rules, awards: Sequence[int]) -> list[int]:
    """The places of awards that are out of range, or a top award too many."""
    tops = [place for place, award in enumerate(awards) if award == rules.top_award]
    wild = [place for place, award in enumerate(awards) if not 1 <= award <= rules.top_award]
    return sorted(tops[rules.top_awards_a_mission :] + wild)


def pool(rules: Rules, awards: Sequence[int]) -> int:
    return sum(awards) if rules.pool_cap is None else min(sum(awards), rules.pool_cap)


def bonuses(rules: Rules, team: Sequence[Build], leader: int) -> list[int]:
    """What each agent gets on top of the pool: the leader's rank, for all but the leader."""
    bonus = leadership(rules, team[leader]) if rules.leader_bonus else 0
    return [0 if place == leader else bonus for place in range(len(team))]


def allocate(
    rules: Rules, team: Sequence[Build], leader: int, awards: Sequence[int], shares: Sequence[int]
) -> list[int]:
    """Each agent's Mission Points as the mission starts."""
    if min(shares) < 0 or sum(shares) != pool(rules, awards):
        raise ValueError("the shares must add up to the pool")
    return [a + b for a, b in zip(shares, bonuses(rules, team, leader), strict=True)]


def betray(rules: Rules, purse: Purse) -> Purse:
    return replace(purse, trust_dice=purse.trust_dice + rules.trust_award)


def spend(purse: Purse, mission_points: int = 0, trust_dice: int = 0) -> Purse:
    if not (0 <= mission_points <= purse.mission_points and 0 <= trust_dice <= purse.trust_dice):
        raise ValueError("an agent cannot spend what they do not have")
    return Purse(purse.mission_points - mission_points, purse.trust_dice - trust_dice)


def use_effect(
    rules: Rules, team: Sequence[Build], agent: int, purse: Purse, aoe: str, used: frozenset[str]
) -> tuple[Purse, frozenset[str]]:
    """The Expert's purse afterwards, and the effects that the whole team has now used."""
    if aoe in used or aoe not in experts(rules, team)[agent]:
        raise ValueError("an effect takes an Expert, and works once a game")
    return spend(purse, rules.effect_cost), used | {aoe}


def abeyance_targets(team: Sequence[Build], leader: int) -> list[int]:
    return [place for place in range(len(team)) if place != leader]
