"""Successes, the Complications that follow, their exact odds, and a roll to learn from."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from spypress.rules.dice import SIDES, Roll, chance_of_exactly
from spypress.rules.superspy.rules import Rules


@dataclass(frozen=True)
class Outcome:
    achieved: bool
    complications: int


def setback_track(rules: Rules) -> tuple[int | None, ...]:
    """Return the face that each box takes away, from the left; None is a free box.

    A longer track gains free boxes, and a shorter one loses its right-hand end.
    """
    faces = range(rules.success_from, SIDES + 1)
    free = max(rules.setback_boxes - len(faces), 1)
    return (*(None,) * free, *faces)[: rules.setback_boxes]


def target(rules: Rules, setbacks: int = 0) -> int:
    """Return the lowest face that is a success: above 6 when none is."""
    return rules.success_from + sum(face is not None for face in setback_track(rules)[:setbacks])


def targets(rules: Rules) -> range:
    """Return every target that the track can lead to and a die can still meet."""
    return range(target(rules), min(target(rules, rules.setback_boxes), SIDES) + 1)


def successes(roll: Roll, target: int) -> int:
    return sum(face >= target for face in roll)


def outcome(rules: Rules, successes: int) -> Outcome:
    missing = max(rules.clean_successes - successes, 0)
    return Outcome(not missing or (successes > 0 and rules.one_success == "succeeds"), missing)


def suggests_setback(rules: Rules, suffered: Sequence[str]) -> bool:
    """Say whether the Complications left after Assets usually bring one. The Handler decides."""
    return len(suffered) > 1 or any(kind in rules.setback_complications for kind in suffered)


def odds(rules: Rules, pool: int, target: int, reroll: bool = False) -> tuple[Fraction, ...]:
    """Return the chance of 0, 1, and 2 or more successes.

    With `reroll`, dice that miss go again.
    """
    miss = Fraction(min(target - 1, SIDES), SIDES)
    each = 1 - (miss * miss if reroll else miss)
    short = [chance_of_exactly(hits, pool, each) for hits in range(rules.clean_successes)]
    return (*short, 1 - sum(short, Fraction(0)))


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
    face = target(rules)
    dice = (face - 2, face, face - 1)
    hits = successes(dice, face)
    return Example(
        dice,
        hits,
        outcome(rules, hits).achieved,
        _COMPLICATION,
        suggests_setback(rules, [_COMPLICATION]),
        face if face in setback_track(rules) else None,
    )
