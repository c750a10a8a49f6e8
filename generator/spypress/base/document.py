"""What the games hand to the renderer: templates by name, with plain data to fill them.

Each of these bars its hidden words as it is made, so no page can show them by an oversight.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from spypress.base.bars import bar_in_place
from spypress.base.card_sizes import POKER
from spypress.base.form import Form
from spypress.base.labels import Labels
from spypress.base.paper import Size


@dataclass(frozen=True)
class Page:
    """One sheet or one face of a card. `name` stands for it in problems, and may have a place."""

    template: str
    context: Mapping[str, object]
    labels: Labels
    game: str
    name: str
    form: Form | None = None
    bookmark: str = ""

    def __post_init__(self) -> None:
        bar_in_place(self, "context", "name", "form", "bookmark")


@dataclass(frozen=True)
class Document:
    """Pages that make one PDF.

    With `by_page` each is set alone, so that an edit to one leaves the others as they were.
    """

    title: str
    pages: Sequence[Page]
    by_page: bool = False

    def __post_init__(self) -> None:
        bar_in_place(self, "title")


@dataclass(frozen=True)
class Card:
    """One card's two faces. `icons` names those on its front, which must be credited."""

    front: Page
    back: Page
    name: str
    icons: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        bar_in_place(self, "name")


@dataclass(frozen=True)
class CardStack:
    title: str
    cards: Sequence[Card]
    size: Size = POKER

    def __post_init__(self) -> None:
        bar_in_place(self, "title")


class Colour(NamedTuple):
    rgb: str
    cmyk: tuple[int, ...]


@dataclass(frozen=True)
class Theme:
    """Colours by token, and font files by role."""

    colours: Mapping[str, Colour]
    fonts: Mapping[str, str]
