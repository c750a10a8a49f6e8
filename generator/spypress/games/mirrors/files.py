"""The schemas of this game's rules and saved files."""

from itertools import pairwise
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from spypress.model import files
from spypress.model.game import Game
from spypress.read.library import Entry
from spypress.read.schema import Model
from spypress.read.values import Flag, Id, Line, Lines, Many, Number, OneOf, Term, invalid
from spypress.rules.mirrors.play import TIME_RULES
from spypress.rules.mirrors.rules import Rules

MOST_DETAILS = 200

Aoe = Annotated[str, Term("aoe")]
Count = Annotated[int, Number(0, 999)]


def _three_rising(tops: list[int]) -> list[int]:
    if len(tops) != 3 or any(low >= high for low, high in pairwise(tops)):
        hint = "give the highest total of each of the first three bands, as in [5, 10, 15]"
        raise invalid("bad-value", "bands must be three rising numbers", hint)
    return tops


class HouseRules(files.HouseRules):
    budget: Annotated[int, Number(4, 99)] | None = None
    creation: Annotated[str, OneOf("a way to make agents", "points", "array")] | None = None
    pool_cap: Annotated[int | str, Number(1, 999, or_none=True)] | None = None
    leader_bonus: Flag | None = None
    bands: Annotated[list[Annotated[int, Number(1, 60)]], AfterValidator(_three_rising)] | None = (
        None
    )
    trust_award: Annotated[int, Number(0, 20)] | None = None
    time: Annotated[str, OneOf("a time rule", *TIME_RULES)] | None = None
    tick_minutes: Annotated[int, Number(1, 240)] | None = None


class RulesFile(HouseRules):
    aoes: list[Id]
    leader_aoe: Aoe
    rank_costs: list[Count]
    array: list[Count]
    effect_cost: Count
    top_award: Count
    top_awards_a_mission: Count
    tick_penalty: Count
    tick_drain: Count
    deck_cards: Count
    deck_dice: Count
    deck_error: Line
    deck_bands: list[Count]
    shuffle_after: Count


def check_order(order: Entry) -> None:
    if order.kind == "abeyance" and not order.truth:
        hint = 'add "truth:" with what is really so'
        raise invalid("missing-key", "this abeyance order has no truth", hint)
    if order.kind == "agenda" and not order.earns:
        hint = 'add "earns:" with the deed that earns Trust Dice'
        raise invalid("missing-key", "this agenda does not say what it earns", hint)
    if order.kind != "abeyance" and order.truth:
        raise invalid("unknown-key", "only an abeyance order has a truth", 'remove "truth:"')


class Agent(files.Agent):
    house_rules: HouseRules | None = None

    @property
    def known_as(self) -> list[str]:
        return [self.alias, self.name] if self.alias else [self.name]

    @property
    def build(self) -> tuple[int, ...]:
        return tuple(self.expertise.values())


class Detail(Model):
    text: Line
    points: Count = 1
    by: Line | None = None


def _bare_text(value: object) -> object:
    return {"text": value} if isinstance(value, str) else value


class Secrets(Model):
    abeyance: Line | None = None


class Night(files.Night):
    leader: Line | None = None
    assignment: Lines | None = None
    details: Annotated[
        Many[Annotated[Detail, BeforeValidator(_bare_text, json_schema_input_type=Detail | str)]],
        Field(max_length=MOST_DETAILS),
    ] = []
    allocation: dict[Line, Count] = {}
    secrets: Secrets = Secrets.model_construct()
    house_rules: HouseRules | None = None


MirrorsGame = Game[Rules, Agent]
