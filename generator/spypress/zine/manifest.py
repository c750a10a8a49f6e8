"""The schema of zine.yaml."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from spypress.base.problems import quoted
from spypress.base.text import Text, keyword, place_of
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
MOST_TITLE = 200
NO_GAME = "none"
LANGUAGE = re.compile(r"[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8})*")


def _language_tag(typed: str) -> str:
    if not LANGUAGE.fullmatch(typed):
        raise invalid(
            "bad-value", f"{quoted(typed)} is not a language code", "write one such as en or pt-BR"
        )
    first, *rest = re.split("[-_]", typed)
    return Text("-".join([first.lower(), *rest]), place_of(typed))


class _RuleKeys(ValueReader):
    """Kept as typed: only the games can check their own keys."""

    def read(self, value: object, context: ReadingContext | None) -> object:
        if not isinstance(value, dict):
            raise invalid(
                "wrong-shape", "house rules are a set of keys", "write them as {key: value}"
            )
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
Columns = Annotated[int, Number(1, 2)]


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
    size: Annotated[str, OneOf("a size of zine", *PAPER_OF_SIZE, "mini")] | None = None
    language: Annotated[Line, AfterValidator(_language_tag)] | None = None
    game: Annotated[str, _Game("game")] | None = None
    links: Annotated[str, OneOf("a way to treat links", "strict", "loose")] = "strict"
    curly_quotes: Flag | None = None
    look: Annotated[str, OneOf("a look", *LOOKS)] | None = None
    colour: Colour | None = None
    fonts: Fonts | None = None
    columns: Columns | None = None
    openers: Annotated[str, OneOf("a way to open chapters", "page", "run-on")] = "page"
    cover_title: Annotated[
        str, OneOf("a place for the title", "none", "top", "middle", "bottom")
    ] = "none"
    cover: FilePath | None = None
    back_cover: FilePath | None = None
    blurb: Lines | None = None
    licence: Line | None = None
    colophon: Lines | None = None
    chapters: Annotated[Many[Listed], Field(min_length=1, max_length=MOST_CHAPTERS)]
    packs: Many[FilePath] = []
    house_rules: Annotated[object, _RuleKeys()] | None = None
