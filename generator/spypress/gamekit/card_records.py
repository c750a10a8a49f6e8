"""The pictures of a kit's entries, under the names that its record gives them."""

from collections.abc import Mapping
from hashlib import sha256

from spypress.base.pictures import copy_for_a_kit
from spypress.gamekit.game import AnyGame
from spypress.reading.art_values import is_inline_svg
from spypress.reading.library import CARD_PIXELS, Entry


def with_pictures_inside(
    game: AnyGame, draws: Mapping[str, object]
) -> tuple[dict[str, object], dict[str, bytes]]:
    """The draws, each picture named by its contents; and the files that go beside the record."""
    files: dict[str, bytes] = {}

    def moved(entry: object) -> object:
        if not isinstance(entry, Entry) or not entry.picture or is_inline_svg(entry.picture):
            return entry
        library = game.content.library
        if library.picture(entry.picture) is None:
            return entry
        ending, data = copy_for_a_kit(library.path_of(entry.picture), CARD_PIXELS)
        name = f"pictures/{sha256(data).hexdigest()[:16]}{ending}"
        files[name] = data
        return entry.replace(picture=name)

    lists = {key: [*map(moved, it)] for key, it in draws.items() if isinstance(it, list)}
    return {**draws, **lists}, files
