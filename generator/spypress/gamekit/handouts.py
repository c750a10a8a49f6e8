"""Make each agent's filled sheet, alone, in a team or for a night."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from spypress.base.document import Document, Page
from spypress.gamekit.game import AnyGame
from spypress.gamekit.nights import LoadedAgent
from spypress.gamekit.settled import SettledNight


class Handout(NamedTuple):
    page: Page
    game: AnyGame
    paper: str | None = None

    @property
    def document(self) -> Document:
        return Document(self.game.say("handout.title", name=self.page.name), [self.page])


def handout_of(member: LoadedAgent[Any]) -> Handout:
    return Handout(member.game.agent_page(member), member.game)


def night_handouts(night: SettledNight) -> list[Handout]:
    pages = night.game.night_pages(night.public)
    return [Handout(page, night.game, night.saved.paper) for page in pages]


def team_handouts(members: Sequence[LoadedAgent[Any]], leader: str | None) -> list[Handout]:
    """Make the sheets of agents who play together. Those of each game make one team."""
    handouts = []
    for name in dict.fromkeys(member.game.id for member in members):
        team = [member for member in members if member.game.id == name]
        handouts += [Handout(page, team[0].game) for page in team[0].game.team_pages(team, leader)]
    return handouts
