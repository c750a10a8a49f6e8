"""The kinds of value that a schema is made of. Each turns typed text into what it means."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import (
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ValidationInfo,
)
from pydantic_core import CoreSchema, PydanticCustomError, core_schema

from spypress.base.bars import is_left_open
from spypress.base.decoding import CONTROL
from spypress.base.problems import Problems, quoted, suggest
from spypress.base.text import NO_BREAK_SPACES, Text, for_matching, keyword, place_of
from spypress.read.tree import CutText, Fields, Items, NumberCell
from spypress.read.yaml_file import QUOTE_IT

MOST_LETTERS = 20_000
MOST_LISTED = 50
_YES_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SPACES = re.compile(rf"[^\S{NO_BREAK_SPACES}]+")
# Three zeros after the point may be a thousand, so they are refused.
_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,30})(\.0{0,2}|,0{1,2}|(\.0+)?[eE]\+?0+)?")
T = TypeVar("T")


class Vocabulary(NamedTuple):
    """A closed list of ids, and other names (such as printed labels) that mean the same."""

    noun: str
    ids: tuple[str, ...]
    synonyms: Mapping[str, str]

    def look_up(self, text: str) -> str | None:
        return keyword(text) if keyword(text) in self.ids else self.synonyms.get(keyword(text))


class ReadingContext(NamedTuple):
    problems: Problems
    vocabulary: Callable[[str], Vocabulary]


def invalid(code: str, message: str, hint: str) -> PydanticCustomError:
    return PydanticCustomError("ours", "", {"code": code, "message": message, "hint": hint})


class ValueReader:
    """Annotates a field with the way that it is read, and the way that editors should check it."""

    def read(self, value: object, context: ReadingContext | None) -> object:
        raise NotImplementedError

    def json_schema(self) -> dict[str, Any]:
        raise NotImplementedError

    def __get_pydantic_core_schema__(self, _: Any, __: GetCoreSchemaHandler) -> CoreSchema:
        def validate(value: object, info: ValidationInfo) -> object:
            return self.read(value, info.context)

        return core_schema.with_info_plain_validator_function(validate)

    def __get_pydantic_json_schema__(self, _: Any, __: GetJsonSchemaHandler) -> dict[str, Any]:
        return self.json_schema()


def _scalar(value: object, wanted: str) -> str:
    if isinstance(value, list | dict):
        found = "a list" if isinstance(value, list) else "a set of keys"
        hint = f"if the brackets or the colon are part of it, {QUOTE_IT}"
        raise invalid("wrong-shape", f"this should be {wanted}, not {found}", hint)
    if value is None:
        raise invalid("no-value", "this has no value", f"give {wanted}")
    return value if isinstance(value, str) else str(value)


@dataclass(frozen=True)
class Words(ValueReader):
    """Free text. With `lines`, it keeps its line breaks and may be given as a list of lines."""

    lines: bool = False
    most: int = MOST_LETTERS
    # A path's spaces are a part of its name.
    keeps_spaces: bool = False
    # For what a player writes at length: one empty line may part two paragraphs.
    keeps_gaps: bool = False

    def read(self, value: object, context: ReadingContext | None) -> Text:
        if self.lines and isinstance(value, Items) and not value.might_be_text:
            value = Text("\n".join(self.read(item, context) for item in value), value.place)
        if isinstance(value, CutText):
            hint = f"{QUOTE_IT}; if it is a comment, put a space and a word after the #"
            raise invalid("needs-quotes", 'YAML cuts this text off at the "#"', hint)
        text = _scalar(value, "text")
        if len(text) > self.most:
            raise invalid(
                "over-limit", f"this text has {len(text):,} letters", f"the limit is {self.most:,}"
            )
        if context and not self.keeps_spaces and is_left_open(text):
            message = "a || is never closed; right before a word, it blacks out all the rest"
            hint = "write ||words|| to hide them, or put a space after a || that hides nothing"
            context.problems.warning("unclosed-bars", place_of(value), message, hint)
        # Nearly all text is tidy already.
        if text and text.isprintable() and " ".join(text.split()) == text:
            return Text(text, place_of(value))
        if CONTROL.search(text):
            raise invalid(
                "control-character",
                "this text holds a control character",
                "use single quotes around it",
            )
        spaced = (
            line if self.keeps_spaces else _SPACES.sub(" ", line) for line in text.split("\n")
        )
        lines = [line.strip() if for_matching(line).strip() else "" for line in spaced]
        if self.keeps_gaps:
            tidy = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n")
        else:
            tidy = ("\n" if self.lines else " ").join(filter(None, lines))
        if not tidy:
            raise invalid("no-value", "this text is empty", "write something here")
        return Text(tidy, place_of(value))

    def json_schema(self) -> dict[str, Any]:
        return {"type": ["string", "number", "boolean", *(["array"] if self.lines else [])]}


@dataclass(frozen=True)
class Number(ValueReader):
    """A whole number. With `or_none`, the word "none" will do too."""

    least: int
    most: int
    or_none: bool = False

    def read(self, value: object, context: ReadingContext | None) -> int | str:
        text = for_matching(_scalar(value, "a whole number")).strip()
        if self.or_none and keyword(text) == "none":
            return "none"
        hint = f"use a whole number from {self.least} to {self.most}"
        if self.or_none:
            hint += ", or none"
        match = _WHOLE_NUMBER.fullmatch(text)
        if not match and isinstance(value, NumberCell):
            match = _WHOLE_NUMBER.fullmatch(value.stored)
        if not match:
            raise invalid("bad-value", f"{quoted(text)} is not a whole number", hint)
        if not self.least <= int(match[1]) <= self.most:
            raise invalid(
                "out-of-range",
                f"{text} is too {'low' if int(match[1]) < self.least else 'high'}",
                hint,
            )
        return int(match[1])

    def json_schema(self) -> dict[str, Any]:
        number = {"type": "integer", "minimum": self.least, "maximum": self.most}
        return {"anyOf": [number, {"const": "none"}]} if self.or_none else number


@dataclass(frozen=True)
class Decimal(ValueReader):
    least: float
    most: float

    def read(self, value: object, context: ReadingContext | None) -> float:
        text = for_matching(_scalar(value, "a number")).strip()
        if (
            not re.fullmatch(r"[+-]?\d{1,9}(\.\d+)?", text)
            or not self.least <= float(text) <= self.most
        ):
            hint = f"use a number from {self.least} to {self.most}, with a point for decimals"
            raise invalid("bad-value", f"{quoted(text)} will not do here", hint)
        return float(text)

    def json_schema(self) -> dict[str, Any]:
        return {"type": "number", "minimum": self.least, "maximum": self.most}


class YesOrNo(ValueReader):
    def read(self, value: object, context: ReadingContext | None) -> bool:
        text = _scalar(value, "true or false")
        if keyword(text) not in _YES_NO:
            raise invalid(
                "bad-value", f"{quoted(text)} is neither true nor false", "write true or false"
            )
        return _YES_NO[keyword(text)]

    def json_schema(self) -> dict[str, Any]:
        return {"type": "boolean"}


class OneOf(ValueReader):
    """One of a closed list of ids. `also` gives other words for some of them."""

    def __init__(self, noun: str, /, *ids: str, **also: str) -> None:
        self.vocabulary = Vocabulary(noun, ids, {keyword(word): one for word, one in also.items()})

    def read(self, value: object, context: ReadingContext | None) -> Text:
        return _choose(value, self.vocabulary)

    def json_schema(self) -> dict[str, Any]:
        return {"enum": list(self.vocabulary.ids)}


class Spelt(OneOf):
    """One of a user's own choices, typed in any case and given back as the user spelt it."""

    def __init__(self, noun: str, *choices: str) -> None:
        self.vocabulary = Vocabulary(noun, choices, {keyword(choice): choice for choice in choices})


@dataclass(frozen=True)
class Term(ValueReader):
    """An id from one of the rules' lists. Values made by our own code come with no context."""

    vocabulary: str

    def read(self, value: object, context: ReadingContext | None) -> object:
        return _choose(value, context.vocabulary(self.vocabulary)) if context else value

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "x-vocabulary": self.vocabulary}


def _choose(value: object, vocabulary: Vocabulary) -> Text:
    text = _scalar(value, vocabulary.noun)
    if (found := vocabulary.look_up(text)) is None:
        raise invalid(
            "unknown-choice",
            f"{quoted(text)} is not {vocabulary.noun}",
            suggest(text, vocabulary.ids),
        )
    return Text(found, place_of(value))


class Identifier(ValueReader):
    def read(self, value: object, context: ReadingContext | None) -> Text:
        text = _scalar(value, "an id")
        if not re.fullmatch(r"[\w-]{1,80}", keyword(text)):
            raise invalid(
                "bad-value", f"{quoted(text)} cannot be an id", "use letters, digits and hyphens"
            )
        return Text(keyword(text), place_of(value))

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string"}


class _OneOrMore:
    """A single value may stand for a list of one."""

    def __get_pydantic_core_schema__(self, kind: Any, build: GetCoreSchemaHandler) -> CoreSchema:
        def as_list(value: object) -> object:
            return [value] if isinstance(value, str | Fields) else value

        return core_schema.no_info_before_validator_function(as_list, build(kind))

    def __get_pydantic_json_schema__(
        self, kind: Any, build: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        listed = build(kind)
        return {"anyOf": [listed, listed["items"]]} if "items" in listed else listed


Line = Annotated[str, Words()]
Lines = Annotated[str, Words(lines=True)]
Paragraphs = Annotated[str, Words(lines=True, keeps_gaps=True)]
FilePath = Annotated[str, Words(most=500, keeps_spaces=True)]
Id = Annotated[str, Identifier()]
Flag = Annotated[bool, YesOrNo()]
Many = Annotated[list[T], _OneOrMore()]
Few = Annotated[Many[T], Field(max_length=MOST_LISTED)]


# Two defaults that differ in every part show which parts the text itself gave.
_DEFAULTS = (datetime(2001, 1, 1), datetime(2004, 3, 2))
_NUMERIC = re.compile(r"(?<![\d/.-])(\d{1,2}) ?[/.-] ?(\d{1,2}) ?[/.-] ?(\d{4}|\d{2})(?!\d)")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


class Date(Words):
    """A whole date becomes 2027-03-12, with any time after it. Other text stays as typed."""

    def read(self, value: object, context: ReadingContext | None) -> Text:
        from dateutil import parser

        text = super().read(value, context)
        plain = for_matching(text)
        numeric = _NUMERIC.search(plain)
        if (
            numeric
            and numeric[1].lstrip("0") != numeric[2].lstrip("0")
            and max(int(numeric[1]), int(numeric[2])) <= 12
        ):
            hint = "write the month as a word, as in 3 April 2027, or the year first: 2027-04-03"
            raise invalid(
                "ambiguous-date", f"{quoted(text)} could have the day or the month first", hint
            )
        if not numeric and not re.search(r"\d{4}", text):
            return text
        try:
            one, other = (
                parser.parse(plain, default=day, ignoretz=True, dayfirst=False) for day in _DEFAULTS
            )
        except (ValueError, OverflowError):
            if re.fullmatch(r"[\d/. -]+", plain):
                raise invalid(
                    "bad-date",
                    f"there is no such date as {quoted(text)}",
                    "check the day and the month",
                ) from None
            return text
        if one != other:
            return text
        named = re.search(rf"\b({'|'.join(_WEEKDAYS)})", text.lower())
        if named and named[1] != _WEEKDAYS[one.weekday()]:
            raise invalid(
                "bad-date", f"{one:%d %B %Y} is a {one:%A}", "correct the weekday or the date"
            )
        return Text(one.isoformat(" ", "minutes").removesuffix(" 00:00"), text.place)

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string"}
