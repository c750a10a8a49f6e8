"""A writer's slips: errors in a strict zine, warnings in a loose one, and counted when alike."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from spypress.base.problems import Place, Problem, Problems, Refusal

LISTED, MOST_ALIKE, PLACES_NAMED = 3, 5, 8
# What a long text may have by the hundred.
_COUNTED = {
    *("ambiguous-link", "bad-box", "bad-footnote", "bad-link", "bad-picture", "bad-value"),
    *("coarse-picture", "dice-table", "empty-file", "front-matter", "given-twice"),
    *("missing-file", "missing-letter", "mixed-directions", "no-description", "no-value"),
    *("other-markup", "out-of-reach", "ragged-table", "stranded-heading", "unknown-id"),
    *("unknown-key", "unknown-name", "unread-file", "unused-footnote"),
}


@dataclass(frozen=True)
class Slips:
    """Whoever reports a slip here goes on to print what can be printed."""

    problems: Problems
    loose: bool

    def error(self, code: str, place: Place, message: str, hint: str | None = None) -> None:
        self.add(Refusal(code, place, message, hint))

    def add(self, refusal: Refusal, instead: str = "") -> None:
        """`instead` says what a loose zine prints."""
        if self.loose and instead:
            refusal.message += f"; {instead}"
        self.problems.add(refusal.as_problem("warning" if self.loose else "error"))

    @contextmanager
    def catching(self, instead: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.add(refusal, instead)


def count_together(problems: Problems) -> None:
    """Of many warnings with one code, keep the first few, and count the rest in one more."""
    alike: dict[str, list[Problem]] = defaultdict(list)
    for problem in problems.in_order():
        if problem.severity == "warning" and problem.code in _COUNTED:
            alike[problem.code].append(problem)
    for group in (group for group in alike.values() if len(group) > MOST_ALIKE):
        first, *others = rest = group[LISTED:]
        for problem in rest:
            del problems.found[problem]
        where = list(dict.fromkeys(_where(other, first) for other in others))
        named = ", ".join(where[:PLACES_NAMED]) + ", …" * (len(where) > PLACES_NAMED)
        message = f"{first.message} (and {len(others)} more like it: {named})"
        problems.add(replace(first, message=message))


def _where(problem: Problem, first: Problem) -> str:
    if problem.line and problem.file == first.file:
        return f"line {problem.line}"
    return str(Place(problem.file, problem.line))
