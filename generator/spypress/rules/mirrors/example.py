"""One roll to learn from, worked out under the rules in force."""

from typing import NamedTuple

from spypress.rules.dice import Roll
from spypress.rules.mirrors import clock, risks
from spypress.rules.mirrors.rules import Rules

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
    dice, late = _FACES[: rank + _SPENT], clock.toll(rules, rules.tick_minutes)
    late_band = risks.band(rules, sum(dice), late.penalty, late.setbacks)
    return Example(
        rank, _SPENT, dice, risks.band(rules, sum(dice)), sum(dice) - late.penalty, late_band
    )
