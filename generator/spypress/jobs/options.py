"""What every job takes, and what every job gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from spypress.base.eras import ERAS
from spypress.base.paper import SHEET_TARGETS
from spypress.base.problems import Problem as Problem
from spypress.base.problems import WrongCall as WrongCall
from spypress.base.seeds import MOST_SEED
from spypress.campaign.outcomes import Change as Change
from spypress.campaign.outcomes import Following as Following
from spypress.model.dice import OddsRow as OddsRow
from spypress.model.dice import OddsTable as OddsTable
from spypress.pdf.options import PrintOptions
from spypress.read.column_uses import ColumnUse

AnyPath: TypeAlias = str | PathLike[str]


@dataclass(frozen=True, kw_only=True)
class Options(PrintOptions):
    """The command line's options."""

    out: AnyPath | None = None
    seed: int | None = None
    rules: AnyPath | None = None
    packs: Sequence[AnyPath] = ()
    root: AnyPath | None = None
    force: bool = False
    era: str | None = None
    # A mission's file, the id of one of ours or a pack's, or "drawn".
    mission: AnyPath | None = None
    # For a kit: only the parts that a table with dice needs; and parts to add or leave out.
    short: bool = False
    with_parts: Sequence[str] = ()
    without_parts: Sequence[str] = ()
    # A key, or "ignore", for a roster's heading or for a column's letter.
    columns: Mapping[str, str] = field(default_factory=dict, hash=False)
    # The one worksheet to read from each workbook, by its name or its number.
    sheet: str | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.era not in (None, *ERAS):
            raise WrongCall(f"era must be one of {', '.join(ERAS)}")
        if self.seed is not None and not 0 <= self.seed <= MOST_SEED:
            raise WrongCall(f"a seed is a whole number from 0 to {MOST_SEED}")
        if not isinstance(self.columns, Mapping) or not all(
            isinstance(text, str) and text.strip() for pair in self.columns.items() for text in pair
        ):
            raise WrongCall('columns give a key for each heading, as in {"Who": "name"}')


@dataclass(frozen=True, kw_only=True)
class Result:
    """What a job wrote, and the problems that it met.

    `summary` is one line for a person to read; its wording may change.
    """

    written: tuple[Path, ...] = ()
    problems: tuple[Problem, ...] = ()
    summary: str = ""
    table: OddsTable | None = None
    # The files and folders whose change could change the result.
    depends_on: frozenset[Path] = frozenset()
    # What became of each column of each roster, even if the job failed.
    columns: tuple[ColumnUse, ...] = ()
    # From `next_night`, and from `update_agents`.
    following: Following | None = None
    changes: tuple[Change, ...] = ()

    @property
    def ok(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)


def check_target(target: str, options: Options | None) -> None:
    """Refuse what `--for` cannot be, on sheets, handouts and props."""
    if target not in SHEET_TARGETS:
        raise WrongCall(f"these are for one of {', '.join(SHEET_TARGETS)}")
    if target == "png" and options and options.fillable:
        raise WrongCall("a picture cannot be fillable")
