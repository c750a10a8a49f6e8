"""The schemas of this game's rules and saved files."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from spypress.base.text import keyword
from spypress.model import files
from spypress.model.game import Game
from spypress.read.library import Entry
from spypress.read.schema import Model
from spypress.read.values import Flag, Id, Line, Many, Number, OneOf, Term, invalid
from spypress.rules.superspy.rules import Rules

ComplicationType = Annotated[str, Term("complication")]
Count = Annotated[int, Number(0, 99)]


def _none_is_empty(value: object) -> object:
    return [] if isinstance(value, str) and keyword(value) == "none" else value


class HouseRules(files.HouseRules):
    one_success: Annotated[str, OneOf("a result of one success", "succeeds", "fails")] | None = None
    setback_complications: (
        Annotated[
            Many[ComplicationType],
            BeforeValidator(
                _none_is_empty, json_schema_input_type=Many[ComplicationType] | Literal["none"]
            ),
        ]
        | None
    ) = None
    setback_boxes: Annotated[int, Number(1, 8)] | None = None
    act_clears: Annotated[str, OneOf("how many boxes an Act clears", "one", "all")] | None = None
    recovery_costs_asset: Flag | None = None
    assets: Annotated[int, Number(0, 6)] | None = None
    resolve_boxes: Annotated[int, Number(0, 6)] | None = None


class RulesFile(HouseRules):
    attributes: list[Id]
    attribute_dice: Count
    least_dice: Count
    most_dice: Count
    motivations: list[Id]
    motivations_held: Count
    success_from: Count
    clean_successes: Count
    acts: Count
    complications: list[Id]
    asset_kinds: list[Id]
    villain_types: list[Id]
    scheme_kinds: list[Id]
    deck_cards: Count
    deck_error: Line
    shuffle_after: Count


def check_dilemma(dilemma: Entry) -> None:
    if dilemma.motivations and not len(dilemma.motivations) == len(set(dilemma.motivations)) == 2:
        message = "a dilemma sets two different Motivations against each other"
        raise invalid("bad-value", message, "name two, or none for a dilemma that suits any Spy")


class Spy(files.Agent):
    house_rules: HouseRules | None = None


class Secrets(Model):
    villain: Line | None = None
    scheme: Line | None = None


class Night(files.Night):
    secrets: Secrets = Secrets.model_construct()
    house_rules: HouseRules | None = None


SuperSpyGame = Game[Rules, Spy]
