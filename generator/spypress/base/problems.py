"""The one diagnostic type: a code, a place, a short message and a separate hint."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, Self

from spypress.base.invocation import as_typed

MOST_CHOICES_LISTED = 12
Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class Place:
    file: str | None = None
    line: int | None = None
    column: int | None = None
    # Where people would not count lines: 'row 3, column D (mars)', or 'field "mars"'.
    part: str | None = None

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)


NOWHERE = Place()


class Hint(str):
    """A hint that proposes a word in place of the one that was typed."""

    suggestion: str | None

    def __new__(cls, text: str, suggestion: str | None = None) -> Self:
        self = super().__new__(cls, text)
        self.suggestion = suggestion
        return self

    def followed_by(self, more: str) -> "Hint":
        return Hint(f"{self} {more}", self.suggestion)


@dataclass(frozen=True)
class Problem:
    """One error or warning, with its place.

    `code` says what kind it is, and never changes. `suggestion` is what was probably meant.
    """

    severity: Severity
    file: str | None
    line: int | None
    column: int | None
    message: str
    hint: str | None
    code: str = ""
    suggestion: str | None = None

    @property
    def place(self) -> Place:
        return Place(self.file, self.line, self.column)

    def __str__(self) -> str:
        head = ": ".join(filter(None, [str(self.place), self.severity, self.message]))
        return f"{head}\n  hint: {self.hint}" if self.hint else head


class Refusal(Exception):
    """An error after which the step that met it cannot go on."""

    def __init__(self, code: str, place: Place, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.code, self.place, self.message, self.hint = code, place, message, hint

    def as_problem(self, severity: Severity = "error") -> Problem:
        at, hint = self.place, self.hint and as_typed(str(self.hint))
        message = f"{at.part}: {self.message}" if at.part else self.message
        suggestion = self.hint.suggestion if isinstance(self.hint, Hint) else None
        return Problem(severity, at.file, at.line, at.column, message, hint, self.code, suggestion)


class WrongCall(ValueError):
    """An argument that no input could make right. The command line exits with 2."""


class Stop(Exception):
    """Errors have been recorded, and the job ends here."""


class Problems:
    """Collects every problem of a job, each once."""

    def __init__(self) -> None:
        self.found: dict[Problem, None] = {}
        # Counts repeats too, so that a step can tell whether it met an error.
        self.errors = 0

    def error(self, code: str, place: Place, message: str, hint: str | None = None) -> None:
        self.add(Refusal(code, place, message, hint).as_problem())

    def warning(self, code: str, place: Place, message: str, hint: str | None = None) -> None:
        self.add(Refusal(code, place, message, hint).as_problem("warning"))

    def clear(self) -> None:
        self.found, self.errors = {}, 0

    def add(self, problem: Problem) -> None:
        self.errors += problem.severity == "error"
        self.found[problem] = None

    def stop_on_error(self) -> None:
        if self.errors:
            raise Stop

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Record a refusal and carry on after the block, to find what else is wrong."""
        try:
            yield
        except Refusal as refusal:
            self.add(refusal.as_problem())

    def in_order(self) -> tuple[Problem, ...]:
        files = list(dict.fromkeys(problem.file for problem in self.found))
        return tuple(
            sorted(self.found, key=lambda p: (files.index(p.file), p.line or 0, p.column or 0))
        )


def closest(word: str, choices: Iterable[str], cutoff: float = 0.7) -> str | None:
    by_spelling = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word.casefold(), by_spelling, n=1, cutoff=cutoff)
    return by_spelling[matches[0]] if matches else None


def did_you_mean(word: str) -> Hint:
    return Hint(f'did you mean "{word}"?', str(word))


def suggest(word: str, choices: Iterable[str]) -> Hint:
    """Make a hint for a word that is not among the choices."""
    choices = list(choices)
    if match := closest(word, choices):
        return did_you_mean(match)
    if len(choices) > MOST_CHOICES_LISTED * 2:
        return Hint(f"examples are {', '.join(choices[:MOST_CHOICES_LISTED])}")
    return Hint(f"choose from {', '.join(choices)}" if choices else "remove it")


def quoted(text: str, most: int = 50) -> str:
    """Quote a user's text for a message, on one line and not too long."""
    line = "".join(c if c.isprintable() else " " for c in " ".join(text.split()))
    return f'"{line}"' if len(line) <= most else f'"{line[: most - 1]}…"'
