"""Make the controls of a studio form from a game's agent fields and house rules."""

from collections.abc import Iterator, Mapping
from typing import Any

from spypress.model.agent_fields import (
    AgentField,
    FlagField,
    ListFields,
    MappingField,
    PickFields,
    RankFields,
    TrackFields,
)
from spypress.model.game import AnyGame
from spypress.model.guide import Choices, Control, Guide, say
from spypress.model.rule_layers import TABLES_OWN
from spypress.read.headings import PRIVATE_NOTES
from spypress.read.plain_values import Keys, tidied
from spypress.read.tree import field_name
from spypress.rules.budgets import Build


def rank_groups(game: AnyGame) -> list[RankFields]:
    """Return the sets of ranks, each of which has a section of the form to itself."""
    return [field for field in game.agent_fields if isinstance(field, RankFields)]


def agent_controls(game: AnyGame) -> tuple[list[Control], list[Control]]:
    """Return the controls for who the agent is, and those for what happens in play."""
    who, in_play = list[Control](), list[Control]()
    for field in game.agent_fields:
        declared = field.declared
        changes = declared.for_one_mission or declared.in_story or field.key == "notes"
        (in_play if changes else who).extend(_controls_of(field))
    return who, in_play


def _controls_of(field: AgentField) -> list[Control]:
    key, label, options = field.key, field.label, field.options.listed
    if isinstance(field, TrackFields | RankFields):
        return []
    if isinstance(field, MappingField):
        return [Control(f"{key}.{option.id}", f"{label}: {option.name}") for option in options]
    if isinstance(field, PickFields):
        names = [(option.name, option.name) for option in options]
        return [Control(key, label, "picks", names, count=field.count)]
    if isinstance(field, ListFields):
        return [Control(key, label, "list", usual=say("form.one-to-a-line"))]
    choices = [(option.id, option.name) for option in options]
    if isinstance(field, FlagField):
        choices = [("true", field.shown(True)), ("false", field.shown(False))]
    elif field.kind == "choice":
        numbers = range(field.declared.least, field.declared.most + 1)
        choices = [(str(number), str(number)) for number in numbers]
    return [Control(key, label, "choice" if choices else field.kind, choices)]


def budget_line(group: RankFields, build: Build) -> dict[str, object]:
    """Say what an agent has left to spend on a set of ranks, and the rule for spending it."""
    budget = group.budget
    if not build:
        return {"words": "", "rule": group.rule(), "overspent": False}
    left = budget.points - budget.cost(build)
    if budget.array:
        overspent = not budget.allows(build)
        words = say("agents.budget.not-placed" if overspent else "agents.budget.placed")
    else:
        overspent, unit = left < 0, "dice" if budget.exact else "points"
        words = say(f"agents.budget.{unit}-{'over' if overspent else 'left'}", count=abs(left))
    return {"words": words, "rule": group.rule(), "overspent": overspent}


def rule_controls(game: AnyGame, guide: Guide) -> list[Control]:
    schemas = game.house_rules_model.model_json_schema()["properties"]
    numbers = [
        _rule_control(game, guide, key, list(_shapes(schema)))
        for key, schema in schemas.items()
        if key not in TABLES_OWN
    ]
    own = Control(
        "house_rules.own_rules", say("form.own-rules"), "list", usual=say("form.one-to-a-line")
    )
    columns = [
        Control("name", say("form.tracks.name")),
        Control("boxes", say("form.tracks.boxes"), "number"),
    ]
    tracks = Control("house_rules.tracks", say("form.tracks.title"), "rows", columns=columns)
    return [*numbers, own, tracks]


def _shapes(schema: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    yield schema
    for option in schema.get("anyOf", ()):
        yield from _shapes(option)


def _rule_control(
    game: AnyGame, guide: Guide, key: str, shapes: list[Mapping[str, Any]]
) -> Control:
    usual = tidied(game.layers.in_force[key])
    path, label = f"house_rules.{key}", guide.says(f"rules.{key}") or key.replace("_", " ")
    found = {name: value for shape in reversed(shapes) for name, value in shape.items()}
    choices: Choices
    if name := found.get("x-vocabulary"):
        choices = [
            (term, game.content.term(name, term)) for term in game.content.vocabulary(name).ids
        ]
        return Control(path, label, "ticks", choices, ",".join(usual))
    if found.get("type") == "array":
        return Control(path, label, "commas", usual=", ".join(usual))
    if found.get("type") == "boolean":
        choices = [("true", say("form.yes")), ("false", say("form.no"))]
    else:
        choices = [
            (choice, guide.says(f"choices.{key}.{choice}") or choice)
            for choice in found.get("enum", ())
        ]
    if choices:
        return Control(path, label, "choice", choices, say("form.usual", it=dict(choices)[usual]))
    return Control(path, label, "number", usual=usual)


def key_meaning(game: AnyGame, above: Keys, typed: str) -> str:
    """Return a key in the spelling that the controls use.

    Keys that are people's names stay as typed.
    """
    for group in game.agent_fields:
        if isinstance(group, RankFields | MappingField) and above == (group.key,):
            return group.options.vocabulary.look_up(typed) or str(typed)
    return field_name(typed) if above in ((), ("house_rules",), ("secrets",)) else str(typed)


def field_label(game: AnyGame, key: str) -> str:
    """Return what a sheet calls `notes` or `expertise.mars`."""
    if key == PRIVATE_NOTES:
        return say("agents.private-notes")
    outer, _, inner = key.partition(".")
    group = next(group for group in game.agent_fields if group.key == outer)
    return group.options.name_of(inner) if inner else group.label
