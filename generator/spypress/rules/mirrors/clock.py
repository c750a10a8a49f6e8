"""The four time rules: what real time has cost the team."""

from typing import NamedTuple

from spypress.rules.mirrors.rules import Rules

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
