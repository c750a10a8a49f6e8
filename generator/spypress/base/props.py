"""Props as the renderer gets them: with no hidden word left in them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from spypress.base.document import Page

# Stands for one black bar. Control characters are refused in all that we read.
BAR = "\x1a"


class Piece(NamedTuple):
    """One thing to cut out, in millimetres. It grows taller if its text needs more room."""

    page: Page
    width: float
    height: float


@dataclass(frozen=True)
class PropSheets:
    title: str
    pieces: Sequence[Piece]
