"""What every job takes, and what every job gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from spypress.base.paper import INKS, PAPERS
from spypress.base.problems import Problem
from spypress.base.seeds import MOST_SEED
from spypress.base.targets import BACKS
from spypress.games.products import OddsTable, WrongCall

AnyPath: TypeAlias = str | PathLike[str]


@dataclass(frozen=True, kw_only=True)
class Options:
    """The command line's options. `progress` is told the step, the steps done and the total."""

    out: AnyPath | None = None
    paper: str | None = None
    ink: str = "full"
    seed: int | None = None
    rules: AnyPath | None = None
    packs: Sequence[AnyPath] = ()
    root: AnyPath | None = None
    fillable: bool = False
    large_print: bool = False
    backs: str = "long-edge"
    bleed: bool = False
    printer: str | None = None
    force: bool = False
    progress: Callable[[str, int, int], None] | None = None

    def __post_init__(self) -> None:
        if self.paper not in (None, *PAPERS):
            raise WrongCall(f"paper must be one of {', '.join(PAPERS)}")
        if self.ink not in INKS:
            raise WrongCall(f"ink must be one of {', '.join(INKS)}")
        if self.backs not in BACKS:
            raise WrongCall(f"backs must be one of {', '.join(BACKS)}")
        if self.fillable and self.large_print:
            raise WrongCall("a sheet can be fillable or in large print, but not both")
        if self.seed is not None and not 0 <= self.seed <= MOST_SEED:
            raise WrongCall(f"a seed is a whole number from 0 to {MOST_SEED}")


@dataclass(frozen=True, kw_only=True)
class Result:
    """`summary` is one line for a person to read; its wording may change."""

    written: tuple[Path, ...] = ()
    problems: tuple[Problem, ...] = ()
    summary: str = ""
    table: OddsTable | None = None
    # The files and folders whose change could change the result.
    depends_on: frozenset[Path] = frozenset()

    @property
    def ok(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)
