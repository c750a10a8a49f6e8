"""A file of house rules. With no `game`, it may hold the keys of several."""

from functools import cache
from typing import Annotated, Any

from pydantic import create_model

from spypress.gamekit.files import GameName, HouseRules
from spypress.gamekit.game import Content
from spypress.reading.schema import SavedFile, validate
from spypress.reading.tree import Fields, fields_at
from spypress.reading.values import OneOf


class _Heading(SavedFile):
    kind: Annotated[str, OneOf("the kind of this file", "rules")] = "rules"
    game: GameName | None = None


@cache
def rules_file_model(models: tuple[type[HouseRules], ...]) -> type[_Heading]:
    bases: Any = (_Heading, *(model for model in models if model.model_fields))
    model: type[_Heading] = create_model("HouseRulesFile", __base__=bases)
    return model


def house_rules_in(tree: Fields, content: Content) -> dict[str, HouseRules]:
    """Read a file's house rules, for each game that it has rules for."""
    # People copy the block out of a night, heading and all.
    if isinstance(nested := tree.find("house_rules"), Fields):
        rest = tree.without("house_rules")
        if not any(rest.key(key) for key in nested):
            tree = fields_at(tree.place, {**rest, **nested})
    typed = tree.find("game")
    named = content.vocabulary("game").look_up(typed) if isinstance(typed, str) else None
    games = [named] if named else content.games
    models = {name: content.games[name].house_rules_model for name in games}
    file = dict(validate(rules_file_model(tuple(models.values())), tree, content.context))
    found = {
        name: model.model_construct(**{key: file[key] for key in model.model_fields})
        for name, model in models.items()
    }
    return {name: rules for name, rules in found.items() if rules.given()}
