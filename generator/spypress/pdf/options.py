"""How things are to be printed."""

from collections.abc import Callable
from dataclasses import dataclass

from spypress.base.paper import BACKS, INKS, PAPERS
from spypress.base.problems import WrongCall


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    """How to print. `progress` is told the step, the steps done and the total."""

    paper: str | None = None
    ink: str = "full"
    fillable: bool = False
    large_print: bool = False
    backs: str = "long-edge"
    bleed: bool = False
    printer: str | None = None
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
