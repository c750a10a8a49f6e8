"""The schema of zine.yaml."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from spypress.base.problems import quoted
from spypress.base.text import Text, place_of
from spypress.reading.schema import SavedFile
from spypress.reading.values import (
    Context,
    FilePath,
    Kind,
    Line,
    Lines,
    Many,
    OneOf,
    Term,
    Words,
    invalid,
)

MOST_CHAPTERS = 500
PAPER_OF_SIZE = {"half-letter": "letter", "a5": "a4"}


def _language_tag(typed: str) -> str:
    if not re.fullmatch(r"[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8})*", typed):
        raise invalid(
            "bad-value", f"{quoted(typed)} is not a language code", "write one such as en or pt-BR"
        )
    first, *rest = re.split("[-_]", typed)
    return Text("-".join([first.lower(), *rest]), place_of(typed))


class _RuleKeys(Kind):
    """Kept as typed: only the games can check their own keys."""

    def read(self, value: object, context: Context | None) -> object:
        if not isinstance(value, dict):
            raise invalid(
                "wrong-shape", "house rules are a set of keys", "write them as {key: value}"
            )
        return value

    def json_schema(self) -> dict[str, Any]:
        return {"type": "object"}


class Manifest(SavedFile):
    kind: Annotated[str, OneOf("the kind of this file", "zine")] = "zine"
    title: Annotated[str, Words(most=200)]
    subtitle: Line | None = None
    author: Line | None = None
    size: Annotated[str, OneOf("a size of zine", *PAPER_OF_SIZE, "mini")] | None = None
    language: Annotated[Line, AfterValidator(_language_tag)] | None = None
    game: Annotated[str, Term("game")] | None = None
    cover: FilePath | None = None
    back_cover: FilePath | None = None
    blurb: Lines | None = None
    licence: Line | None = None
    colophon: Lines | None = None
    chapters: Annotated[Many[FilePath], Field(min_length=1, max_length=MOST_CHAPTERS)]
    packs: Many[FilePath] = []
    house_rules: Annotated[object, _RuleKeys()] | None = None
