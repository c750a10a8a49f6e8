"""The Spy's sheet and the Handler's."""

from spypress.base.document import Page
from spypress.base.pictures import Picture
from spypress.gamekit.agent_fields import form_of
from spypress.gamekit.faces import agent_face
from spypress.gamekit.nights import DrawnNight
from spypress.gamekit.odds import percent
from spypress.games.superspy.checks import SuperSpy, motivation_name
from spypress.games.superspy.files import Spy
from spypress.rules.superspy import rolls


def spy_sheet(game: SuperSpy, spy: Spy | None = None, portrait: Picture | None = None) -> Page:
    return game.page(
        "superspy/spy",
        spy.name if spy else game.say("spy.title"),
        form_of(game, spy),
        agent=dict(spy) if spy else {},
        portrait=portrait,
        face=agent_face(game, spy) if spy else "",
        motivations=[motivation_name(game, typed) for typed in spy.motivations] if spy else [],
        track=rolls.setback_track(game.rules),
    )


def handler_sheet(game: SuperSpy, night: DrawnNight | None) -> Page:
    rules = game.rules
    odds = [
        (
            target,
            [
                [percent(chance) for chance in rolls.odds(rules, pool, target)]
                for pool in rules.pools
            ],
        )
        for target in rolls.targets(rules)
    ]
    return game.page(
        "superspy/handler", game.say("handler.title"), odds=odds, track=rolls.setback_track(rules)
    )
