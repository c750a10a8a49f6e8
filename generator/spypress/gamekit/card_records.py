"""The pictures of a kit's entries, under the names that its record gives them."""

from collections.abc import Mapping
from hashlib import sha256

from spypress.base.pictures import MOST_MEGABYTES
from spypress.base.reach import read_bytes
from spypress.base.text import place_of
from spypress.gamekit.game import AnyGame
from spypress.reading.art_values import is_inline_svg
from spypress.reading.library import Entry


def with_pictures_inside(
    game: AnyGame, draws: Mapping[str, object]
) -> tuple[dict[str, object], dict[str, bytes]]:
    """The draws, each picture named by its contents; and the files that go beside the record."""
    files: dict[str, bytes] = {}

    def moved(entry: object) -> object:
        if isinstance(entry, Entry) and entry.picture and not is_inline_svg(entry.picture):
            with game.problems.catching():
                path = game.content.library.path_of(entry.picture)
                data = read_bytes(path, MOST_MEGABYTES, place_of(entry.picture))
                name = f"pictures/{sha256(data).hexdigest()[:16]}{path.suffix.lower()[:6]}"
                files[name] = data
                return entry.replace(picture=name)
        return entry

    lists = {key: [*map(moved, it)] for key, it in draws.items() if isinstance(it, list)}
    return {**draws, **lists}, files
