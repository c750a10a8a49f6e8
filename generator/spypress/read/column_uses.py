"""What the user says that a table's columns are, and what became of each."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from spypress.base.problems import NOWHERE, Problems, quoted, suggest
from spypress.base.text import keyword, place_of

# Of a heading. The rest is not looked at.
MOST_LETTERS = 300


@dataclass(frozen=True)
class ColumnUse:
    """What became of one column. `key` is None if it was passed over."""

    file: str
    sheet: str | None
    column: str
    heading: str
    key: str | None


@dataclass
class ColumnChoices:
    """What the user has said that columns are: a key, or `ignore`, by heading or by letter."""

    keys: Mapping[str, str] = field(default_factory=dict)
    found: set[str] = field(default_factory=set)
    headings_seen: dict[str, None] = field(default_factory=dict)
    # The hint for a column that is not understood, where the user has no --column to type.
    advice: str = ""
    # The game of a row whose columns do not tell, by the keyword of its name or else under "".
    games: Mapping[str, str] = field(default_factory=dict)
    has_headings: bool = True
    # The first row of a table in which no heading was known, for the user to say what it holds.
    unknown_columns: list[ColumnUse] = field(default_factory=list)
    # The one worksheet to read, by its name or its number.
    sheet: str | None = None
    workbooks_read: set[str] = field(default_factory=set)

    def said_of(self, heading: str) -> str | None:
        wanted = _heading_key(heading)
        # The last word wins, so that the command line can overrule a night.
        return next(
            (heading for heading in reversed([*self.keys]) if _heading_key(heading) == wanted), None
        )

    def warn_of_unfound(self, problems: Problems) -> None:
        if self.sheet is not None and not self.workbooks_read:
            hint = "it applies only to xlsx, ods and xls files, and none was read"
            problems.warning("unknown-name", NOWHERE, f"no sheet is {quoted(self.sheet)}", hint)
        for said in (said for said in self.keys if said not in self.found):
            seen = self.headings_seen
            hint = suggest(said, seen) if seen else "it applies only to rosters, and none was read"
            problems.warning("unknown-name", place_of(said), f"no column is {quoted(said)}", hint)


def _heading_key(heading: str) -> str:
    return keyword(heading[:MOST_LETTERS].rstrip(":*? "))
