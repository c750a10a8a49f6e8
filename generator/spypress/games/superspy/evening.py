"""One night of this game: the Spy, her briefing, and the Handler's secret mission."""

from collections.abc import Sequence

from spypress.base.document import Page
from spypress.base.problems import Refusal
from spypress.games.dealer import Dealer
from spypress.games.game import Evening, Member
from spypress.games.products import Part
from spypress.games.shared_content import ASSETS, CONTACTS, LOCATIONS
from spypress.games.superspy.cards import dilemma_sides
from spypress.games.superspy.checks import SuperSpy, listed_motivation, motivation_name
from spypress.games.superspy.files import Night, Spy
from spypress.games.superspy.mission import draw_mission
from spypress.games.superspy.sheets import handler_sheet, spy_sheet
from spypress.reading.schema import Loaded

BRIEFED_ASSETS, BRIEFED_CONTACTS, BRIEFED_LOCATIONS = 3, 2, 2


class SuperSpyEvening(Evening):
    def __init__(
        self, game: SuperSpy, night: Loaded[Night], team: Sequence[Member[Spy]], dealer: Dealer
    ) -> None:
        if len(team) != 1:
            place = night.key_place("pregenerate" if night.value.pregenerate else "agents")
            hint = "keep one agent, or make a night for each"
            raise Refusal(place, f"this game has one Spy, and this night has {len(team)}", hint)
        self._game, self._member, self._dealer = game, team[0], dealer
        self._spy = team[0].agent
        self.title = night.value.title or game.say("night.untitled")
        self._mission = draw_mission(game, self._spy.motivations, night.value.secrets, dealer)

    def agent_pages(self) -> list[Page]:
        return [spy_sheet(self._member.game, self._spy, self._member.portrait)]

    def settled(self) -> dict[str, object]:
        secrets = {"villain": self._mission.villain.id, "scheme": self._mission.scheme.id}
        return {"title": self.title, "secrets": secrets}

    def parts(self) -> list[Part]:
        game = self._game
        return [
            Part("spy-sheet", game.document("spy-sheet", *self.agent_pages()), "players", need=1),
            Part("handler", game.document("handler", handler_sheet(game)), "master", need=2),
            Part("briefing", game.document("briefing", self._briefing()), "players", need=4),
            Part("blank-spy-sheet", game.document("blank-spy-sheet", spy_sheet(game)), "players"),
            Part(
                "mission",
                game.document("mission", self._mission_page()),
                "master",
                need=3,
                secret=True,
            ),
        ]

    def _briefing(self) -> Page:
        """Made without a look at the mission, so it can give nothing away."""
        game, draw = self._game, self._dealer.draw
        questions = [
            (
                motivation_name(game, typed),
                game.say(f"motivations.{listed}.ask" if listed else "briefing.ask-own"),
            )
            for typed in self._spy.motivations
            for listed in [listed_motivation(game, typed)]
        ]
        kinds = self._dealer.stream("asset-kinds").sample(game.rules.asset_kinds, BRIEFED_ASSETS)
        return game.page(
            "superspy/briefing",
            game.say("briefing.title"),
            title=self.title,
            agent=dict(self._spy),
            questions=questions,
            assets=[
                a for kind in kinds for a in draw("assets", game.entries(ASSETS), 1, kind=kind)
            ],
            contacts=draw("contacts", game.entries(CONTACTS), BRIEFED_CONTACTS),
            locations=draw("locations", game.entries(LOCATIONS), BRIEFED_LOCATIONS),
        )

    def _mission_page(self) -> Page:
        game, mission = self._game, self._mission
        pressure = [
            (
                motivation_name(game, typed),
                mission.villain.presses.get(
                    listed_motivation(game, typed) or "", game.say("mission.press-own")
                ),
            )
            for typed in self._spy.motivations
        ]
        return game.page(
            "superspy/mission",
            game.say("mission.title"),
            title=self.title,
            mission=mission,
            pressure=pressure,
            sides=dilemma_sides(game, mission.dilemma),
        )
