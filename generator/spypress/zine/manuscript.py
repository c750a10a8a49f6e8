"""A zine that has been read and checked, and the pieces that it is made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol, TypeAlias

from spypress.base.document import Card, Page
from spypress.base.document import Piece as PropPiece
from spypress.base.labels import Labels
from spypress.base.paper import POKER, Size
from spypress.base.pictures import Framing, Picture
from spypress.base.problems import Place
from spypress.base.text import Text
from spypress.zine.language import Language
from spypress.zine.leaf import Form
from spypress.zine.look import Look
from spypress.zine.manifest import Manifest

PAGE_BREAK, COLUMN_BREAK = BREAKS = ("pagebreak", "columnbreak")
INDEX = "index"
# Where this stands among the pieces, a colophon that would close the zine goes instead.
COLOPHON_HERE = "<div data-colophon></div>"


@dataclass(frozen=True)
class Cards:
    """Cards that are still to be put on pages."""

    cards: Sequence[Card]
    size: Size = POKER
    has_backs: bool = True


@dataclass(frozen=True)
class Props:
    """Props that are still to be measured. `room` is the width of the text where they stand."""

    pieces: Sequence[PropPiece]
    room: float = 0


# Finished HTML, a template that is still to be filled, or things to cut out.
Piece: TypeAlias = str | Page | Cards | Props


@dataclass(frozen=True)
class Call:
    """A line such as `::d6 assets kind=gadget`.

    `game` and `colour` are its chapter's. `heading` is the one that stands right above it, if any.
    """

    name: Text
    words: Sequence[Text]
    settings: Mapping[str, Text]
    source: Path
    game: str | None
    colour: str = ""
    heading: str = ""
    chapter_title: str = ""


@dataclass(frozen=True)
class Block:
    """What a live block prints.

    `anchor` lets the text refer to it. One that fills `whole_pages` is in the contents. `game` is
    the one that it belongs to, if any. One that `flows` runs down the columns as text does. One
    that `spoils` a mission is kept off a shop's page.
    """

    pieces: Sequence[Piece]
    title: str = ""
    anchor: str = ""
    whole_pages: bool = False
    ends_column: bool = False
    game: str = ""
    flows: bool = False
    spoils: bool = False


@dataclass(frozen=True)
class Credits:
    """What a colophon owes to others. With a line for any of the `games`, a zine is a play aid."""

    games: Sequence[str] = ()
    others: Sequence[str] = ()
    has_our_content: bool = False


class Supplier(Protocol):
    """The rest of the product, as a zine sees it."""

    labels: Labels
    games: Sequence[str]
    block_names: Sequence[str]
    in_obsidian: bool

    def block(self, call: Call) -> Block: ...

    def site(self, keys: Text, title: str, colour: str) -> Block:
        """Draw a site from its keys, which were typed in the text."""

    def face(self, name: str, words: Text) -> str:
        """Return all the words for a face, of which these are some."""

    def icon(self, name: Text) -> str:
        """Return an icon's own name, which is then credited, or nothing for "none"."""

    def dice_rows(self, dice: Text, count: int) -> list[str]:
        """Return the rolls that lead to each of `count` rows."""

    def picture(self, reference: Text, source: Path, anywhere: bool = False) -> Picture:
        """Load a picture. `anywhere` also looks for its name in all the zine's folders."""

    def embedded_picture(self, base64: str, place: Place, framing: Framing | None) -> Picture: ...

    def has_emblem(self, name: str) -> bool: ...

    def game_title(self, game: str) -> str:
        """Return the printed name of a game, which is then credited."""

    def credits(self) -> Credits: ...


@dataclass
class Heading:
    anchor: str
    title: str
    game: str
    # A chapter's; sections have none.
    number: int | None = None
    sections: list["Heading"] = field(default_factory=list)
    # It spans both columns.
    wide: bool = False


@dataclass(frozen=True)
class Style:
    """A zine's or a chapter's. `colour` is a theme's token, and `fonts` a set in the `Look`."""

    colour: str
    columns: int = 1
    fonts: int | None = None


@dataclass(frozen=True)
class Cover:
    """A picture for a cover or an opener, and the index of the place that names it."""

    picture: Picture
    at: int


@dataclass(frozen=True)
class Whereabouts:
    """Where a block was typed, and the index of the piece that opens its chapter."""

    file: str
    line: int
    opening: int


@dataclass(frozen=True)
class Manuscript:
    """An element's `data-at` is an index into `places`. `typed` holds every line of the source.

    `game` is the token of the zine's colour, which is a game's name unless it has its own.
    """

    manifest: Manifest
    language: Language
    form: Form
    game: str
    pieces: Sequence[Piece]
    contents: Sequence[Heading]
    credits: Credits
    covers: Mapping[str, Cover]
    places: Sequence[Place]
    typed: Sequence[Text]
    look: Look
    style: Style
    whereabouts: Sequence[Whereabouts]
    # The icon for the cover, or for the banner of a zine that has none.
    icon: str = ""
    # Letters that no font has.
    no_font: str = ""

    @property
    def labels(self) -> Labels:
        return self.language.labels

    @property
    def has_a_mission(self) -> bool:
        """Say whether any part of a mission is printed, which its players should not see."""
        pages = (piece for piece in self.pieces if isinstance(piece, Page))
        return any(page.template == "zine/mission.html" for page in pages)

    @property
    def runs_on(self) -> bool:
        """Say whether a chapter follows the last on its page. In a short form, they usually do."""
        is_short = not (self.manifest.has_cover or self.manifest.contents)
        usual = "run-on" if is_short or self.form is Form.PAMPHLET else "page"
        return (self.manifest.openers or usual) == "run-on"
