"""What the Spy marks during a mission: Setbacks, Assets, Resolve and the Act."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from spypress.rules.dice import Roll
from spypress.rules.superspy.rules import Rules


@dataclass(frozen=True)
class Marks:
    act: int = 1
    setbacks: int = 0
    assets_spent: int = 0
    resolve: int = 0


def limits(rules: Rules) -> Marks:
    return Marks(rules.acts, rules.setback_boxes, rules.assets, rules.resolve_boxes)


def take_setback(rules: Rules, marks: Marks) -> Marks:
    return replace(marks, setbacks=min(marks.setbacks + 1, rules.setback_boxes))


def end_act(rules: Rules, marks: Marks) -> Marks:
    if marks.act >= rules.acts:
        raise ValueError("the last Act ends the mission")
    left = 0 if rules.act_clears == "all" else max(marks.setbacks - 1, 0)
    return replace(marks, act=marks.act + 1, setbacks=left)


def spend_asset(rules: Rules, marks: Marks) -> Marks:
    if marks.assets_spent >= rules.assets:
        raise ValueError("no Asset is left")
    return replace(marks, assets_spent=marks.assets_spent + 1)


def recover(rules: Rules, marks: Marks) -> Marks:
    """Clear a box in mid-Act, through a personal connection."""
    if not marks.setbacks:
        raise ValueError("there is no Setback to clear")
    paid = spend_asset(rules, marks) if rules.recovery_costs_asset else marks
    return replace(paid, setbacks=marks.setbacks - 1)


def face_dilemma(rules: Rules, marks: Marks) -> Marks:
    return replace(marks, resolve=min(marks.resolve + 1, rules.resolve_boxes))


def settle_dilemma(
    rules: Rules, marks: Marks, roll: Roll, rerolled: Mapping[int, int]
) -> tuple[Marks, Roll]:
    """Erase a Resolve box, and put the new faces in the chosen positions of the roll."""
    if marks.act != rules.acts or not marks.resolve:
        raise ValueError("a reroll takes a marked Resolve box, in the last Act")
    dice = tuple(rerolled.get(position, face) for position, face in enumerate(roll))
    return replace(marks, resolve=marks.resolve - 1), dice
