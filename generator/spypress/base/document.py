"""What is handed to the renderer: templates by name with plain data, forms' fields, and props.

Each of these bars its hidden words as it is made, so no page can show them by an oversight.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from spypress.base.bars import bar_in_place
from spypress.base.labels import Labels
from spypress.base.paper import POKER, Size

# The value of a box that is ticked.
TICKED = "Yes"
# The hidden fields in which a sheet says what it is.
AS_PRINTED = "as_printed"
RECORD = ("game", "format", "house_rules", AS_PRINTED)


@dataclass(frozen=True)
class FormField:
    """The template marks its place with `data-field`; a choice has one `data-choice` an option."""

    name: str
    tooltip: str
    kind: Literal["line", "lines", "number", "tick", "choice"]
    value: str = ""
    # A template may have no place for it. It is then hidden, and keeps its value.
    optional: bool = False


@dataclass(frozen=True)
class Form:
    """A sheet's fillable fields.

    `fields` are in tab order. `record` is what the file says of itself, in hidden fields.
    """

    fields: Sequence[FormField]
    record: Mapping[str, str]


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
    # Whether it takes as many sides as it needs, with drawings that stretch to fill them.
    flows: bool = False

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
