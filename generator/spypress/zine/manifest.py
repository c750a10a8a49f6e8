"""The schema of zine.yaml."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from spypress.art.covers import COVER_STYLES
from spypress.base.problems import quoted
from spypress.base.text import Text, keyword, place_of
from spypress.read.art_values import IconName, PictureName
from spypress.read.schema import Model, SavedFile
from spypress.read.tree import fields_at
from spypress.read.values import (
    FilePath,
    Flag,
    Line,
    Lines,
    Many,
    Number,
    OneOf,
    ReadingContext,
    Term,
    ValueReader,
    Words,
    invalid,
)
from spypress.zine.look import COLOUR_HINT, LOOKS, hex_colour

MOST_CHAPTERS = 500
PAPER_OF_SIZE = {"half-letter": "letter", "a5": "a4", "letter": "letter", "a4": "a4"}
FULL_SIZES = ("letter", "a4")
SIZES = (*PAPER_OF_SIZE, "mini", "pamphlet")
ORIENTATIONS = ("portrait", "landscape")
MOST_COLUMNS, MOST_LEVELS = 3, 6
MOST_TITLE = 200
NO_GAME = "none"
NO_COVER = ("none", "no", "false")
LANGUAGE = re.compile(r"[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8})*")


def _language_tag(typed: str) -> str:
    if not LANGUAGE.fullmatch(typed):
        raise invalid(
            "bad-value", f"{quoted(typed)} is not a language code", "write one such as en or pt-BR"
        )
    first, *rest = re.split("[-_]", typed)
    return Text("-".join([first.lower(), *rest]), place_of(typed))


class _Keys(ValueReader):
    """Kept as typed, for whatever knows these keys to check them."""

    def __init__(self, what: str) -> None:
        self._what = what

    def read(self, value: object, context: ReadingContext | None) -> object:
        if not isinstance(value, dict):
            message = f"{self._what} are a set of keys"
            raise invalid("wrong-shape", message, "write them as {key: value}")
        return value

    def json_schema(self) -> dict[str, Any]:
        return {"type": "object"}


class _Game(Term):
    def read(self, value: object, context: ReadingContext | None) -> object:
        is_none = isinstance(value, str) and keyword(value) == NO_GAME
        return Text(NO_GAME, place_of(value)) if is_none else super().read(value, context)


def _rgb(typed: str) -> str:
    if (rgb := hex_colour(typed)) is None:
        raise invalid("bad-value", f"{quoted(typed)} is not a colour", COLOUR_HINT)
    return Text(rgb, place_of(typed))


Colour = Annotated[Line, AfterValidator(_rgb)]
Columns = Annotated[int, Number(1, MOST_COLUMNS)]


class Fonts(Model):
    head: FilePath | None = None
    label: FilePath | None = None
    text: FilePath | None = None
    text_italic: FilePath | None = None
    text_bold: FilePath | None = None
    text_bold_italic: FilePath | None = None
    entry: FilePath | None = None


class ChapterFile(Model):
    file: FilePath
    columns: Columns | None = None
    colour: Colour | None = None
    fonts: Fonts | None = None
    icon: IconName | None = None
    picture: FilePath | None = None
    # With 2, the file's chapters are sections of the chapter before.
    level: Annotated[int, Number(1, MOST_LEVELS)] = 1
    # Headings that are printed before it, at the levels above its own.
    under: Annotated[Many[Line], Field(max_length=MOST_LEVELS - 1)] = []


def _with_keys(value: object) -> object:
    """Let a bare name stand for `file:` and the name."""
    place = place_of(value)
    return fields_at(place, {Text("file", place): value}) if isinstance(value, Text) else value


Listed = Annotated[
    ChapterFile, BeforeValidator(_with_keys, json_schema_input_type=FilePath | ChapterFile)
]


class Manifest(SavedFile):
    kind: Annotated[str, OneOf("the kind of this file", "zine")] = "zine"
    title: Annotated[str, Words(most=MOST_TITLE)]
    subtitle: Line | None = None
    author: Line | None = None
    size: Annotated[str, OneOf("a size of zine", *SIZES)] | None = None
    orientation: Annotated[str, OneOf("a way to turn the page", *ORIENTATIONS)] = "portrait"
    language: Annotated[Line, AfterValidator(_language_tag)] | None = None
    words: Annotated[object, _Keys("words")] | None = None
    game: Annotated[str, _Game("game")] | None = None
    links: Annotated[str, OneOf("a way to treat links", "strict", "loose")] = "strict"
    curly_quotes: Flag | None = None
    look: Annotated[str, OneOf("a look", *LOOKS)] | None = None
    colour: Colour | None = None
    fonts: Fonts | None = None
    columns: Columns | None = None
    openers: Annotated[str, OneOf("a way to open chapters", "page", "run-on")] | None = None
    contents: Flag = True
    cover_title: Annotated[
        str, OneOf("a place for the title", "none", "top", "middle", "bottom")
    ] = "none"
    cover: PictureName | None = None
    cover_style: Annotated[str, OneOf("a style of cover", *COVER_STYLES)] | None = None
    icon: IconName | None = None
    back_cover: FilePath | None = None
    blurb: Lines | None = None
    licence: Line | None = None
    colophon: Lines | None = None
    chapters: Annotated[Many[Listed], Field(min_length=1, max_length=MOST_CHAPTERS)]
    packs: Many[FilePath] = []
    house_rules: Annotated[object, _Keys("house rules")] | None = None

    @property
    def has_cover(self) -> bool:
        return keyword(self.cover or "") not in NO_COVER
