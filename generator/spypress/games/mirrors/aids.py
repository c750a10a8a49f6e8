"""Table aids: the planning sheet, the allocation worksheet, the clock and the tokens."""

from collections.abc import Sequence
from dataclasses import dataclass

from spypress.base.document import Page
from spypress.games.mirrors.checks import Mirrors
from spypress.games.mirrors.files import Agent, Detail
from spypress.rules.mirrors import clock, points
from spypress.rules.mirrors.team import experts

CLOCK_TICKS = 12
BLANK_ROWS = 6


@dataclass(frozen=True)
class Row:
    """One agent on the worksheet. None is a box to fill in at the table."""

    names: Sequence[str] = ()
    ranks: Sequence[int] = ()
    expert_in: Sequence[str] = ()
    leads: bool = False
    share: int | None = None
    bonus: int | None = None
    total: int | None = None


def _pool(game: Mirrors, details: Sequence[Detail]) -> int | None:
    return points.pool(game.rules, [detail.points for detail in details]) if details else None


def planning(
    game: Mirrors, title: str = "", assignment: str = "", details: Sequence[Detail] = ()
) -> Page:
    top = [detail for detail in details if detail.points == game.rules.top_award]
    return game.page(
        "mirrors/planning",
        game.say("planning.title"),
        title=title,
        assignment=assignment,
        details=[detail for detail in details if detail not in top],
        top=top,
        pool=_pool(game, details),
    )


def team_rows(
    game: Mirrors,
    team: Sequence[Agent],
    leader: int,
    details: Sequence[Detail],
    shares: Sequence[int] | None,
) -> list[Row]:
    rules, builds = game.rules, [agent.build for agent in team]
    marks, bonuses = experts(rules, builds), points.bonuses(rules, builds, leader)
    awards = [detail.points for detail in details]
    totals = points.allocate(rules, builds, leader, awards, shares) if shares else None
    return [
        Row(
            agent.known_as,
            agent.build,
            marks[at],
            at == leader,
            shares[at] if shares else None,
            bonuses[at],
            totals[at] if totals else None,
        )
        for at, agent in enumerate(team)
    ]


def allocation(game: Mirrors, rows: Sequence[Row] = (), details: Sequence[Detail] = ()) -> Page:
    return game.page(
        "mirrors/allocation",
        game.say("allocation.title"),
        rows=rows or [Row()] * BLANK_ROWS,
        pool=_pool(game, details),
    )


def clock_sheet(game: Mirrors) -> Page:
    ticks = []
    for number in range(1, CLOCK_TICKS + 1):
        minutes = number * game.rules.tick_minutes
        toll = clock.toll(game.rules, minutes)
        ticks.append(
            (f"{minutes // 60}:{minutes % 60:02}", toll.setbacks + toll.penalty + toll.drained)
        )
    return game.page("mirrors/clock", game.say("clock.title"), ticks=ticks)


def tokens(game: Mirrors) -> Page:
    """Rows of tokens. Setbacks exist only under their own time rule."""
    rows = (
        {"point": 6, "trust": 2, "setback": 1}
        if game.rules.time == "setbacks"
        else {"point": 6, "trust": 3}
    )
    if not game.rules.trust_award:
        rows["point"] += rows.pop("trust")
    return game.page("mirrors/tokens", game.say("tokens.title"), rows=rows)
