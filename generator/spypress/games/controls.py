"""A game's slots and house rules in; the controls of a form out."""

from collections.abc import Iterator, Mapping
from typing import Any

from spypress.games.game import AnyGame
from spypress.games.guide import Choices, Control, guide_of
from spypress.games.slots import Numbered, Slot, Spread, Tally
from spypress.reading.plain_values import Keys, tidied
from spypress.reading.tree import field_name


def spread_of(game: AnyGame) -> Spread:
    return next(slot for slot in game.slots if isinstance(slot, Spread))


def agent_controls(game: AnyGame) -> tuple[list[Control], list[Control]]:
    """Who the agent is, and what changes in play: the slots before and after the ranks."""
    at = list(game.slots).index(spread_of(game))
    return (
        [_slot_control(game, slot) for slot in game.slots[:at]],
        [_slot_control(game, slot) for slot in game.slots[at + 1 :]],
    )


def _slot_control(game: AnyGame, slot: Slot) -> Control:
    label, choices = game.say(slot.label), guide_of(game).slot_choices(game).get(slot.key, ())
    if isinstance(slot, Numbered) and choices and slot.count:
        return Control(slot.key, label, "picks", choices, count=getattr(game.rules, slot.count))
    if isinstance(slot, Numbered):
        return Control(slot.key, label, "list", usual="One to a line")
    return Control(slot.key, label, "number" if isinstance(slot, Tally) else slot.kind, choices)


def rule_controls(game: AnyGame) -> list[Control]:
    schemas = game.house_rules_model.model_json_schema()["properties"]
    return [_rule_control(game, key, list(_shapes(schema))) for key, schema in schemas.items()]


def _shapes(schema: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    yield schema
    for option in schema.get("anyOf", ()):
        yield from _shapes(option)


def _rule_control(game: AnyGame, key: str, shapes: list[Mapping[str, Any]]) -> Control:
    words, usual = guide_of(game).rule_words, tidied(game.settings[key])
    path, label = f"house_rules.{key}", words.get(key, key.replace("_", " ").capitalize())
    found = {name: value for shape in reversed(shapes) for name, value in shape.items()}
    choices: Choices
    if name := found.get("x-vocabulary"):
        choices = [(term, game.shelf.term(name, term)) for term in game.shelf.vocabulary(name).ids]
        return Control(path, label, "ticks", choices, ",".join(usual))
    if found.get("type") == "array":
        return Control(path, label, "commas", usual=", ".join(usual))
    if found.get("type") == "boolean":
        choices = [("true", "Yes"), ("false", "No")]
    else:
        choices = [(value, words.get(f"{key}.{value}", value)) for value in found.get("enum", ())]
    if choices:
        return Control(path, label, "choice", choices, f"As usual ({dict(choices)[usual]})")
    return Control(path, label, "number", usual=usual)


def key_meaning(game: AnyGame, above: Keys, typed: str) -> str:
    """A key in the spelling that the controls use. Keys that are people's names stay as typed."""
    spread = spread_of(game)
    if above == (spread.key,):
        return game.shelf.vocabulary(spread.vocabulary).look_up(typed) or str(typed)
    return field_name(typed) if above in ((), ("house_rules",), ("secrets",)) else str(typed)
