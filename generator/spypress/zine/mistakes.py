"""Report a writer's slips: as errors in a strict zine, and as warnings in a loose one."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from spypress.base.problems import Place, Problems, Refusal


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
