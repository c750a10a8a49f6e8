"""Spy. SUPER Spy. on a form: the Spy, and another villain."""

from collections.abc import Sequence
from typing import Any

from spypress.base.seeds import fresh_seed
from spypress.games.superspy.files import Night, Spy, SuperSpyGame
from spypress.games.superspy.plot import draw_plot, motivation_name
from spypress.model import guide
from spypress.model.dealer import Dealer
from spypress.model.dice import Deck
from spypress.model.guide import Comparison, Control, TeamLine
from spypress.model.nights import SettledNight
from spypress.rules.superspy import rolls


class SuperSpyGuide(guide.Guide):
    game = "superspy"
    chief_draw = "villains"
    solo = draw_is_secret = True

    def night_controls(self, game: SuperSpyGame) -> list[Control]:
        villains = [(villain.id, villain.name) for villain in game.entries("villains")]
        schemes = [(scheme.id, scheme.title) for scheme in game.entries("schemes")]
        return [
            Control(
                "secrets.villain", self.say("villain"), "choice", villains, self.say("as-drawn")
            ),
            Control("secrets.scheme", self.say("scheme"), "choice", schemes, self.say("as-drawn")),
        ]

    def team_lines(self, game: SuperSpyGame, team: Sequence[Spy], night: Night) -> list[TeamLine]:
        return [
            TeamLine(
                spy.name,
                spy.network or "",
                titles=game.labels.listed([motivation_name(game, m) for m in spy.motivations]),
            )
            for spy in team
        ]

    def draw_again(self, night: SettledNight, seen: Sequence[str]) -> tuple[str, dict[str, str]]:
        saved: Any = night.saved
        game, now = night.game, night.entries["villains"][0].id
        held, anyone = night.team[0].agent.motivations, saved.secrets.replace(villain=None)
        for avoid in ([*saved.avoid, *seen, now], [now]):
            drawn = draw_plot(game, held, anyone, Dealer(fresh_seed(), avoid)).villain.id
            if drawn not in avoid:
                break
        return drawn, {"secrets.villain": drawn}

    def comparisons(self, game: SuperSpyGame, deck: Deck) -> list[Comparison]:
        rules, dice = game.rules, guide.dice_of(deck)
        most = rules.clean_successes
        return [
            guide.compare(
                self.say("target", target=target),
                game.odds(None, 0, 0, False).outcomes,
                {
                    pool: (
                        [min(rolls.successes(roll[:pool], target), most) for roll in dice],
                        rolls.odds(rules, pool, target),
                    )
                    for pool in rules.pools
                },
            )
            for target in rolls.targets(rules)
        ]


GUIDE = SuperSpyGuide()
