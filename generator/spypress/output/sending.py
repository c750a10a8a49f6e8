"""Tasks in; bytes out, from which a spawned worker can make the same tasks.

Content and games are not sent whole: the worker reads again what little of them it needs.
"""

import pickle
from io import BytesIO
from typing import Any

from spypress.gamekit.content import Content
from spypress.gamekit.game import Game
from spypress.output.options import PrintOptions
from spypress.reading.library import Entry


def packed(work: object) -> bytes | None:
    """None if it cannot be sent, as the agents of a pack's own game cannot."""
    try:
        _Packer(data := BytesIO()).dump(work)
    except (pickle.PicklingError, AttributeError, TypeError):
        return None
    return data.getvalue()


class _Packer(pickle.Pickler):
    def reducer_override(self, it: Any) -> Any:
        if isinstance(it, Content):
            return Content, (it.search, it.problems, it.bundled_games)
        if isinstance(it, Game):
            # What a night or the command line may have changed.
            own = {key: getattr(it, key) for key in ("era", "pronouns", "layers")}
            return type(it), (it.id, it.content), own
        if isinstance(it, Entry):
            # Its class was made from a declaration, and so has no name to be imported by.
            return _entry, (dict(it),)
        if isinstance(it, PrintOptions) and it.progress:
            return type(it), (), vars(it) | {"progress": None}
        return NotImplemented


def _entry(fields: dict[str, Any]) -> Entry:
    return Entry.model_construct().model_copy(update=fields)
