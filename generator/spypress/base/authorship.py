"""Whether a text is part of spypress, or a user's."""

from pathlib import Path

from spypress.base.reach import real
from spypress.base.search_path import BUNDLED
from spypress.base.text import place_of


def is_ours(text: str) -> bool:
    """Text that was typed nowhere has been worked out by us."""
    file = place_of(text).file
    return not file or real(Path(file)).is_relative_to(BUNDLED / "content")
