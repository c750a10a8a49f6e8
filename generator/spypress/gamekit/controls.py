"""Make the controls of a studio form from a game's agent fields and house rules."""

from collections.abc import Iterator, Mapping
from typing import Any

from spypress.gamekit.agent_fields import AgentField, ListFields, RankFields, TallyFields
from spypress.gamekit.game import AnyGame
from spypress.gamekit.guide import Choices, Control, Guide, say
from spypress.gamekit.own_rules import TRACK_MARKS
from spypress.gamekit.rule_layers import TABLES_OWN
from spypress.reading.plain_values import Keys, tidied
from spypress.reading.tree import field_name


def rank_fields_of(game: AnyGame) -> RankFields:
    return next(group for group in game.agent_fields if isinstance(group, RankFields))


def agent_controls(game: AnyGame, guide: Guide) -> tuple[list[Control], list[Control]]:
    """Return the controls before the ranks, for who the agent is, and those after, for play."""
    at = list(game.agent_fields).index(rank_fields_of(game))
    return (
        [_field_control(game, guide, group) for group in game.agent_fields[:at]],
        [
            _field_control(game, guide, group)
            for group in game.agent_fields[at + 1 :]
            if group is not TRACK_MARKS
        ],
    )


def _field_control(game: AnyGame, guide: Guide, group: AgentField) -> Control:
    label, choices = game.say(group.label), guide.field_choices(game).get(group.key, ())
    if isinstance(group, ListFields) and choices and group.count:
        return Control(group.key, label, "picks", choices, count=getattr(game.rules, group.count))
    if isinstance(group, ListFields):
        return Control(group.key, label, "list", usual=say("form.one-to-a-line"))
    return Control(
        group.key, label, "number" if isinstance(group, TallyFields) else group.kind, choices
    )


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
    spread = rank_fields_of(game)
    if above == (spread.key,):
        return game.content.vocabulary(spread.vocabulary).look_up(typed) or str(typed)
    return field_name(typed) if above in ((), ("house_rules",), ("secrets",)) else str(typed)


def field_label(game: AnyGame, key: str) -> str:
    """Return what a sheet calls `scars` or `expertise.mars`."""
    outer, _, inner = key.partition(".")
    group = next(group for group in game.agent_fields if group.key == outer)
    if isinstance(group, RankFields):
        return game.content.term(group.vocabulary, inner)
    return inner or game.say(group.label)
