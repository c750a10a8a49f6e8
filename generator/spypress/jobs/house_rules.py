"""A file of house rules. With no `game`, it may hold the keys of several."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import create_model

from spypress.games.files import GameName, HouseRules
from spypress.games.registry import GAMES, game_class
from spypress.games.shelf import Shelf
from spypress.reading.schema import SavedFile, validate
from spypress.reading.tree import Fields, fields_at
from spypress.reading.values import OneOf
from spypress.reading.yaml_file import read_fields


class _Heading(SavedFile):
    kind: Annotated[str, OneOf("the kind of this file", "rules")] = "rules"
    game: GameName | None = None


@cache
def rules_file_model(games: tuple[str, ...] = GAMES) -> type[_Heading]:
    bases: Any = (_Heading, *(game_class(name).house_rules_model for name in games))
    model: type[_Heading] = create_model("HouseRulesFile", __base__=bases)
    return model


def read_house_rules(path: Path, shelf: Shelf) -> dict[str, HouseRules]:
    return house_rules_in(read_fields(path, shelf.problems), shelf)


def house_rules_in(tree: Fields, shelf: Shelf) -> dict[str, HouseRules]:
    """By game, for the games that the file has rules for."""
    # People copy the block out of a night, heading and all.
    if isinstance(nested := tree.find("house_rules"), Fields):
        rest = tree.without("house_rules")
        if not any(rest.key(key) for key in nested):
            tree = fields_at(tree.place, {**rest, **nested})
    typed = tree.find("game")
    named = shelf.vocabulary("game").look_up(typed) if isinstance(typed, str) else None
    games = (named,) if named else GAMES
    file = dict(validate(rules_file_model(games), tree, shelf.context))
    models = {name: game_class(name).house_rules_model for name in games}
    found = {
        name: model.model_construct(**{key: file[key] for key in model.model_fields})
        for name, model in models.items()
    }
    return {name: rules for name, rules in found.items() if rules.given()}
