"""This game's Spies, missions, rules and small sheets, for a zine."""

from dataclasses import replace

from spypress.base.document import Page
from spypress.games.blocks import GameBlocks, face_of
from spypress.games.dealer import Dealer
from spypress.games.game import Member
from spypress.games.superspy import sheets
from spypress.games.superspy.cards import dilemma_sides
from spypress.games.superspy.checks import SuperSpy
from spypress.games.superspy.files import Complication, Dilemma, Scene, Secrets, Spy
from spypress.games.superspy.mission import draw_mission
from spypress.reading.library import Entry
from spypress.rules.superspy import rolls

TOPICS = (
    *("spy", "roll", "results", "complications", "setbacks"),
    *("assets", "resolve", "acts", "principles"),
)


def _small(page: Page, name: str) -> Page:
    return replace(page, template=f"zine/superspy/{name}.html")


def _agent(game: SuperSpy, member: Member[Spy]) -> Page:
    return _small(sheets.spy_sheet(game, member.agent, member.portrait), "agent")


def _mission(game: SuperSpy, dealer: Dealer) -> Page:
    """Drawn for no Spy in particular, so its dilemma suits any."""
    mission = draw_mission(game, [], Secrets.model_construct(), dealer)
    parts = {
        "openings": mission.opening,
        "villains": mission.villain,
        "schemes": mission.scheme,
        "dilemmas": mission.dilemma,
    }
    faces = {kind: face_of(game, entry) for kind, entry in parts.items()}
    return game.page(
        "zine/superspy/mission", mission.scheme.title, faces=faces, scenes=mission.scenes
    )


def _rules(game: SuperSpy, topic: str) -> Page:
    track = rolls.setback_track(game.rules)
    return game.page("zine/superspy/rules", topic, topic=topic, track=track)


def _tag(game: SuperSpy, entry: Entry) -> str:
    match entry:
        case Complication():
            return game.say(f"complications.{entry.type}.name")
        case Scene():
            return game.say("acts.number", act=entry.act)
        case Dilemma():
            return dilemma_sides(game, entry)
    return ""


BLOCKS = GameBlocks(
    agent=_agent,
    mission=_mission,
    sheets={
        "spy": lambda game: _small(sheets.spy_sheet(game), "spy"),
        "handler": lambda game: _small(sheets.handler_sheet(game), "handler"),
    },
    topics=TOPICS,
    rules=_rules,
    tag=_tag,
)
