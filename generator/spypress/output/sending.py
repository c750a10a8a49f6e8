"""Tasks in; bytes out, from which a spawned worker can make the same tasks.

Content and games are not sent whole: the worker reads again what little of them it needs.
"""

import pickle
import sys
from inspect import get_annotations
from io import BytesIO
from typing import Any

from pydantic import create_model

from spypress.gamekit.content import Content
from spypress.gamekit.game import Game
from spypress.output.options import PrintOptions
from spypress.reading.schema import Model


def packed(work: object) -> bytes | None:
    """None if it holds something that cannot be sent, such as a closure."""
    try:
        _Packer(data := BytesIO()).dump(work)
    except (pickle.PicklingError, AttributeError, TypeError):
        return None
    return data.getvalue()


class _Packer(pickle.Pickler):
    def reducer_override(self, it: Any) -> Any:
        if isinstance(it, Content):
            return Content, (it.search, it.problems, it.bundled_games, it.make_game)
        if isinstance(it, Game):
            # What a night or the command line may have changed.
            own = {key: getattr(it, key) for key in ("era", "pronouns", "layers")}
            return type(it), (it.id, it.content), own
        if isinstance(it, type) and issubclass(it, Model) and not _can_be_imported(it):
            defaults = {key: it.model_fields[key].default for key in get_annotations(it)}
            return _model, (it.__name__, it.__base__, defaults)
        if isinstance(it, PrintOptions) and it.progress:
            return type(it), (), vars(it) | {"progress": None}
        return NotImplemented


def _can_be_imported(model: type[Model]) -> bool:
    return getattr(sys.modules.get(model.__module__), model.__name__, None) is model


def _model(name: str, base: type[Model], defaults: dict[str, Any]) -> type[Model]:
    """In place of one made from a declaration. Its values were checked before they were sent."""
    fields: dict[str, Any] = {key: (Any, default) for key, default in defaults.items()}
    return create_model(name, __base__=base, **fields)
