"""The schemas of this game's rules, content and saved files."""

from itertools import pairwise
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from spypress.games import files
from spypress.games.shared_content import Contact, Location, Villain
from spypress.reading.library import Collection, Entry
from spypress.reading.schema import Model
from spypress.reading.values import Few, Flag, Id, Line, Lines, Many, Number, OneOf, Term, invalid
from spypress.rules.mirrors.clock import TIME_RULES

GENERAL_TOPICS = ("opposition", "site", "way-in", "way-out", "goes-wrong")
MOST_DETAILS = 200

Aoe = Annotated[str, Term("aoe")]
Count = Annotated[int, Number(0, 999)]


def _three_rising(tops: list[int]) -> list[int]:
    if len(tops) != 3 or any(low >= high for low, high in pairwise(tops)):
        hint = "give the highest total of each of the first three bands, as in [5, 10, 15]"
        raise invalid("bands must be three rising numbers", hint)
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


class Prompt(Entry):
    title: Line
    operations: Line
    yes_but: Line
    yes_and: Line


class Assignment(Entry):
    title: Line
    text: Line


class Risk(Entry):
    aoe: Aoe
    text: Line


class Question(Entry):
    topic: Annotated[str, Term("topic")]
    text: Line
    harder: Line


class Order(Entry):
    kind: Annotated[str, OneOf("a kind of order", "abeyance", "harmless")]
    charge: Line
    method: Line
    truth: Line | None = None

    @model_validator(mode="after")
    def _truth_for_abeyance_alone(self) -> Self:
        if self.kind == "abeyance" and not self.truth:
            raise invalid("this abeyance order has no truth", 'add "truth:" with what is really so')
        if self.kind == "harmless" and self.truth:
            raise invalid("a harmless order has no truth to print", 'remove "truth:"')
        return self


PROMPTS = Collection("mirrors/prompts", Prompt)
ASSIGNMENTS = Collection("mirrors/assignments", Assignment)
RISKS = Collection("mirrors/risks", Risk)
QUESTIONS = Collection("mirrors/questions", Question)
ORDERS = Collection("mirrors/orders", Order)


class Agent(files.Agent):
    alias: Line | None = None
    organization: Line | None = None
    expertise: Annotated[dict[Aoe, Annotated[int, Number(1, 5)]], files.one_each("aoe")]
    assignment: Lines | None = None
    plan: Lines | None = None
    mission_points: Count | None = None
    trust_dice: Count | None = None
    scars: Few[Line] = []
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


class Draws(Model):
    assignments: list[Assignment] = []
    prompts: list[Prompt] = []
    risks: list[Risk] = []
    questions: list[Question] = []
    villains: list[Villain] = []
    locations: list[Location] = []
    contacts: list[Contact] = []
    orders: list[Order] = []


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
    draws: Draws | None = None
