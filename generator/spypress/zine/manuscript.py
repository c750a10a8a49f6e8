"""A zine that has been read and checked, and how its writer's slips are reported."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol, TypeAlias

from spypress.base.document import Card, Page
from spypress.base.labels import Labels
from spypress.base.pictures import Framing, Picture
from spypress.base.problems import Place, Problems, Refusal
from spypress.base.text import Text
from spypress.zine.look import Look
from spypress.zine.manifest import Manifest


@dataclass(frozen=True)
class MistakeReporter:
    """Whoever reports a slip here goes on to print what can be printed."""

    problems: Problems
    loose: bool

    def error(self, code: str, place: Place, message: str, hint: str | None = None) -> None:
        self.add(Refusal(code, place, message, hint))

    def add(self, refusal: Refusal, instead: str = "") -> None:
        """Report a slip. `instead` says what a loose zine prints."""
        if self.loose and instead:
            refusal.message += f"; {instead}"
        self.problems.add(refusal.as_problem("warning" if self.loose else "error"))

    @contextmanager
    def catching(self, instead: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.add(refusal, instead)


PAGE_BREAK, COLUMN_BREAK = BREAKS = ("pagebreak", "columnbreak")
# Finished HTML, a template still to be filled, or cards still to be put on pages.
Piece: TypeAlias = str | Page | tuple[Card, ...]


@dataclass(frozen=True)
class Call:
    """A line such as `::d6 assets kind=gadget`. `game` is its chapter's, if that has one."""

    name: Text
    words: Sequence[Text]
    settings: Mapping[str, Text]
    source: Path
    game: str | None


@dataclass(frozen=True)
class Block:
    """What a live block prints.

    `anchor` lets the text refer to it. One that fills `whole_pages` is in the contents.
    """

    pieces: Sequence[Piece]
    title: str = ""
    anchor: str = ""
    whole_pages: bool = False
    ends_column: bool = False


class Supplier(Protocol):
    """The rest of the product, as a zine sees it."""

    labels: Labels
    games: Sequence[str]
    block_names: Sequence[str]
    in_obsidian: bool

    def block(self, call: Call) -> Block: ...

    def dice_rows(self, dice: Text, count: int) -> list[str]:
        """Return the rolls that lead to each of `count` rows."""

    def picture(self, reference: Text, source: Path, anywhere: bool = False) -> Picture:
        """Load a picture. `anywhere` also looks for its name in all the zine's folders."""

    def embedded_picture(self, base64: str, place: Place, framing: Framing | None) -> Picture: ...

    def has_emblem(self, name: str) -> bool: ...

    def game_title(self, game: str) -> str:
        """Return the printed name of a game, which is then credited."""

    def credits(self) -> list[str]: ...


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
    labels: Labels
    game: str
    pieces: Sequence[Piece]
    contents: Sequence[Heading]
    credits: Sequence[str]
    covers: Mapping[str, Cover]
    places: Sequence[Place]
    typed: Sequence[Text]
    look: Look
    style: Style
    whereabouts: Sequence[Whereabouts]
    # Letters that no font has.
    no_font: str = ""
