"""Pickle tasks so that a spawned worker can make the same ones.

Content and games are not sent whole: the worker reads again what little of them it needs.
"""

import pickle
import sys
from inspect import get_annotations
from io import BytesIO
from typing import Any

from pydantic import create_model

from spypress.model.game import Content, Game
from spypress.pdf.options import PrintOptions
from spypress.read.schema import Model


def packed(work: object) -> bytes | None:
    """Pickle some work, or return None if it holds what cannot be sent, such as a closure."""
    try:
        _Packer(data := BytesIO()).dump(work)
    except (pickle.PicklingError, AttributeError, TypeError):
        return None
    return data.getvalue()


class _Packer(pickle.Pickler):
    def reducer_override(self, thing: Any) -> Any:
        if isinstance(thing, Content):
            return Content, (thing.search, thing.problems, thing.bundled_games, thing.make_game)
        if isinstance(thing, Game):
            # What a night or the command line may have changed.
            own = {key: getattr(thing, key) for key in ("era", "pronouns", "layers")}
            return type(thing), (thing.id, thing.content), own
        if isinstance(thing, type) and issubclass(thing, Model) and not _can_be_imported(thing):
            defaults = {key: thing.model_fields[key].default for key in get_annotations(thing)}
            return _model, (thing.__name__, thing.__base__, defaults)
        if isinstance(thing, PrintOptions) and thing.progress:
            return type(thing), (), vars(thing) | {"progress": None}
        return NotImplemented


def _can_be_imported(model: type[Model]) -> bool:
    return getattr(sys.modules.get(model.__module__), model.__name__, None) is model


def _model(name: str, base: type[Model], defaults: dict[str, Any]) -> type[Model]:
    """Make a schema to stand in for one that came from a declaration.

    Its values were checked before they were sent.
    """
    fields: dict[str, Any] = {key: (Any, default) for key, default in defaults.items()}
    return create_model(name, __base__=base, **fields)
