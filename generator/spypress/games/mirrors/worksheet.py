"""Each agent's line of the allocation: ranks, Expert marks and points."""

from collections.abc import Sequence
from typing import NamedTuple

from spypress.games.mirrors.checks import Mirrors
from spypress.games.mirrors.files import Agent, Detail
from spypress.rules.mirrors import points
from spypress.rules.mirrors.team import experts


class WorksheetLine(NamedTuple):
    """One agent on the worksheet. None is a box to fill in at the table."""

    names: Sequence[str] = ()
    ranks: Sequence[int] = ()
    expert_in: Sequence[str] = ()
    leads: bool = False
    share: int | None = None
    bonus: int | None = None
    total: int | None = None


def worksheet_lines(
    game: Mirrors,
    team: Sequence[Agent],
    leader: int,
    details: Sequence[Detail],
    shares: Sequence[int] | None,
) -> list[WorksheetLine]:
    rules, builds = game.rules, [agent.build for agent in team]
    marks, bonuses = experts(rules, builds), points.bonuses(rules, builds, leader)
    awards = [detail.points for detail in details]
    totals = points.allocate(rules, builds, leader, awards, shares) if shares else None
    return [
        WorksheetLine(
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
