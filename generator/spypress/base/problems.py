"""The one diagnostic type, with a code, a place, a message and a hint; and the one way to fail.

A step that can go on after a fault records it in `Problems`. One that cannot raises a `Refusal`,
or `Stop` if its faults are recorded already. Either way, `Problems.catching` ends that step, and
the job goes on to find what else is wrong. A job that has met an error writes nothing.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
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
    # A problem that is met twice is one problem, even if its hint has changed.
    hint: str | None = field(hash=False, compare=False)
    code: str = ""
    suggestion: str | None = field(default=None, hash=False, compare=False)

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

    def __reduce__(self) -> tuple[object, ...]:
        return Refusal, (self.code, self.place, self.message, self.hint)

    def as_problem(self, severity: Severity = "error") -> Problem:
        at, hint = self.place, self.hint and as_typed(str(self.hint))
        message = f"{at.part}: {self.message}" if at.part else self.message
        suggestion = self.hint.suggestion if isinstance(self.hint, Hint) else None
        return Problem(severity, at.file, at.line, at.column, message, hint, self.code, suggestion)


class WrongCall(ValueError):
    """An argument that no input could make right. The command line exits with 2."""


class Stop(Exception):
    """The step ends here, for errors that have been recorded."""


class Problems:
    """Collects every problem of a job, each once."""

    def __init__(self) -> None:
        self.found: dict[Problem, None] = {}
        # Counts repeats too, so that a step can tell whether it met an error.
        self._errors = 0

    def error(self, code: str, place: Place, message: str, hint: str | None = None) -> None:
        self.add(Refusal(code, place, message, hint).as_problem())

    def warning(self, code: str, place: Place, message: str, hint: str | None = None) -> None:
        self.add(Refusal(code, place, message, hint).as_problem("warning"))

    def clear(self) -> None:
        self.found, self._errors = {}, 0

    def add(self, problem: Problem) -> None:
        if problem.severity == "error":
            self._errors += 1
        self.found[problem] = None

    @property
    def has_errors(self) -> bool:
        return self._errors > 0

    def stop_on_error(self) -> None:
        """Stop if any error has been found so far."""
        if self.has_errors:
            raise Stop

    @contextmanager
    def stopping_on_error(self) -> Iterator[None]:
        """Stop at the end of the block if it has met an error. Earlier errors do not count."""
        before = self._errors
        yield
        if self._errors > before:
            raise Stop

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Record a refusal or a stop from the block, and carry on to find what else is wrong."""
        try:
            yield
        except Refusal as refusal:
            self.add(refusal.as_problem())
        except Stop:
            pass

    @contextmanager
    def set_aside(self) -> Iterator[None]:
        """Forget the block's problems, and carry on after it. This is for a second look."""
        found, errors = dict(self.found), self._errors
        try:
            with self.catching():
                yield
        finally:
            self.found, self._errors = found, errors

    @contextmanager
    def without_warnings(self) -> Iterator[None]:
        """Forget the block's warnings, as for a night that is over."""
        before = set(self.found)
        try:
            yield
        finally:
            kept = (found for found in self.found if found in before or found.severity == "error")
            self.found = dict.fromkeys(kept)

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


LISTED, MOST_ALIKE, PLACES_NAMED = 3, 5, 8
# Others name a player or a column that a count would not, so they are all listed.
_COUNTED = {
    *("ambiguous-link", "bad-box", "bad-footnote", "bad-link", "bad-picture", "bad-value"),
    *("coarse-picture", "dice-table", "empty-file", "front-matter", "given-twice"),
    *("missing-file", "missing-letter", "mixed-directions", "near-miss", "no-description"),
    *("no-value", "other-markup", "out-of-reach", "overridden", "picture-left-out"),
    *("ragged-table", "stranded-heading", "unclosed-bars", "unknown-id", "unknown-key"),
    *("unknown-name", "unread-file", "unused-footnote"),
}
# A JSON file with more errors than this in its keys and its shape was not written for us.
MOST_STRANGE_KEYS = 10
_OF_SHAPE = {"unknown-key", "missing-key", "wrong-shape", "unclear-kind", "unclear-game"}


def count_together(problems: Problems) -> None:
    """Keep the first few of many warnings with one code, and count the rest in one more."""
    alike: dict[str, list[Problem]] = defaultdict(list)
    for problem in problems.in_order():
        if problem.severity == "warning" and problem.code in _COUNTED:
            alike[problem.code].append(problem)
    for group in (group for group in alike.values() if len(group) > MOST_ALIKE):
        first, *others = rest = group[LISTED:]
        for problem in rest:
            del problems.found[problem]
        where = list(dict.fromkeys(_where(other, first) for other in others))
        if len(where) > PLACES_NAMED:
            where[PLACES_NAMED:] = ["…"]
        message = f"{first.message} (and {len(others)} more like it: {', '.join(where)})"
        problems.add(replace(first, message=message))


def _where(problem: Problem, first: Problem) -> str:
    if problem.line and problem.file == first.file:
        return f"line {problem.line}"
    return str(Place(problem.file, problem.line))


def sum_up_foreign_files(problems: Problems) -> None:
    """Replace all the problems of a JSON file that another program wrote with one error."""
    strange: dict[str, list[Problem]] = defaultdict(list)
    for problem in problems.in_order():
        is_json = (problem.file or "").lower().endswith(".json")
        if is_json and problem.severity == "error" and problem.code in _OF_SHAPE:
            strange[str(problem.file)].append(problem)
    for file, (first, *others) in strange.items():
        if len(others) >= MOST_STRANGE_KEYS:
            problems.found = {problem: None for problem in problems.found if problem.file != file}
            message = (
                f"this seems to be another program's file: {first.message}, "
                f"and {len(others)} more things in it do not fit"
            )
            hint = "export it as a spreadsheet or as CSV, whose columns may have any headings"
            problems.error("wrong-kind", first.place, message, hint)
