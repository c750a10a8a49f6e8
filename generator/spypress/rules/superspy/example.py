"""One roll to learn from, worked out under the rules in force."""

from dataclasses import dataclass

from spypress.rules.dice import Roll
from spypress.rules.superspy import rolls
from spypress.rules.superspy.rules import Rules

_COMPLICATION = "injured"


@dataclass(frozen=True)
class Example:
    """A worked example of a roll.

    `lost_face` is the face that succeeded, if Setbacks can take it away.
    """

    dice: Roll
    successes: int
    achieved: bool
    complication: str
    setback: bool
    lost_face: int | None


def example(rules: Rules) -> Example:
    face = rolls.target(rules)
    dice = (face - 2, face, face - 1)
    hits = rolls.successes(dice, face)
    return Example(
        dice,
        hits,
        rolls.outcome(rules, hits).achieved,
        _COMPLICATION,
        rolls.suggests_setback(rules, [_COMPLICATION]),
        face if face in rolls.setback_track(rules) else None,
    )
