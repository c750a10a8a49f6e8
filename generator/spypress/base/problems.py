"""The one diagnostic type: a place, a short message and a separate hint."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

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


@dataclass(frozen=True)
class Problem:
    severity: Severity
    file: str | None
    line: int | None
    column: int | None
    message: str
    hint: str | None

    @property
    def place(self) -> Place:
        return Place(self.file, self.line, self.column)

    def __str__(self) -> str:
        head = ": ".join(filter(None, [str(self.place), self.severity, self.message]))
        return f"{head}\n  hint: {self.hint}" if self.hint else head


class Refusal(Exception):
    """An error after which the step that met it cannot go on."""

    def __init__(self, place: Place, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.place, self.message, self.hint = place, message, hint


class Stop(Exception):
    """Errors have been recorded, and the job ends here."""


class Problems:
    """Collects every problem of a job, each once."""

    def __init__(self) -> None:
        self.found: dict[Problem, None] = {}
        # Counts repeats too, so that a step can tell whether it met an error.
        self.errors = 0

    def error(self, place: Place, message: str, hint: str | None = None) -> None:
        self._note("error", place, message, hint)

    def warning(self, place: Place, message: str, hint: str | None = None) -> None:
        self._note("warning", place, message, hint)

    def _note(self, severity: Severity, place: Place, message: str, hint: str | None) -> None:
        message = f"{place.part}: {message}" if place.part else message
        self.add(Problem(severity, place.file, place.line, place.column, message, hint))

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
            self.error(refusal.place, refusal.message, refusal.hint)

    def in_order(self) -> tuple[Problem, ...]:
        files = list(dict.fromkeys(problem.file for problem in self.found))
        return tuple(
            sorted(self.found, key=lambda p: (files.index(p.file), p.line or 0, p.column or 0))
        )


def closest(word: str, choices: Iterable[str], cutoff: float = 0.7) -> str | None:
    by_spelling = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word.casefold(), by_spelling, n=1, cutoff=cutoff)
    return by_spelling[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """A hint for a word that is not among the choices."""
    choices = list(choices)
    if match := closest(word, choices):
        return f'did you mean "{match}"?'
    if len(choices) > MOST_CHOICES_LISTED * 2:
        return f"examples are {', '.join(choices[:MOST_CHOICES_LISTED])}"
    return f"choose from {', '.join(choices)}" if choices else "remove it"


def quoted(text: str, most: int = 50) -> str:
    """Users' text as it stands in a message: on one line, and not too long."""
    line = "".join(c if c.isprintable() else " " for c in " ".join(text.split()))
    return f'"{line}"' if len(line) <= most else f'"{line[: most - 1]}…"'
