"""The Spy's sheet, the Handler's, and the rules for both."""

from spypress.base.document import Page
from spypress.base.pictures import Picture
from spypress.games.superspy.files import Spy, SuperSpyGame
from spypress.games.superspy.plot import motivation_name
from spypress.model.as_printed import form_of
from spypress.model.dice import percent
from spypress.model.nights import PublicHalf
from spypress.model.people import agent_face
from spypress.rules.superspy import rolls
from spypress.rules.superspy.rolls import example


def spy_sheet(game: SuperSpyGame, spy: Spy | None = None, portrait: Picture | None = None) -> Page:
    return game.page(
        "superspy/spy",
        spy.name if spy else game.say("spy.title"),
        form_of(game, spy),
        agent=dict(spy) if spy else {},
        portrait=portrait,
        face=agent_face(game, spy) if spy else "",
        motivations=_motivations(game, spy),
        track=rolls.setback_track(game.rules),
    )


def handler_sheet(game: SuperSpyGame, night: PublicHalf | None) -> Page:
    """Make the Handler's reference, which in a kit also describes the Spy."""
    spy = night.team[0].agent if night else None
    return game.page(
        "superspy/handler",
        game.say("handler.title"),
        odds=_odds(game),
        track=rolls.setback_track(game.rules),
        agent=dict(spy) if spy else {},
        motivations=_motivations(game, spy),
    )


def how_to_play(game: SuperSpyGame, night: PublicHalf | None) -> Page:
    return game.page(
        "superspy/how-to-play",
        game.say("parts.how-to-play.title"),
        odds=_odds(game),
        track=rolls.setback_track(game.rules),
        example=example(game.rules),
    )


def _motivations(game: SuperSpyGame, spy: Spy | None) -> list[str]:
    return [motivation_name(game, typed) for typed in spy.motivations] if spy else []


def _odds(game: SuperSpyGame) -> list[tuple[int, list[list[str]]]]:
    rules = game.rules
    return [
        (target, [list(map(percent, rolls.odds(rules, pool, target))) for pool in rules.pools])
        for target in rolls.targets(rules)
    ]
