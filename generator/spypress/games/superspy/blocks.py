"""This game's Spies, missions and rules, for a zine."""

from dataclasses import replace

from spypress.base.document import Page
from spypress.compose.blocks import GameBlocks, front_of
from spypress.games.superspy.files import Secrets, Spy, SuperSpyGame
from spypress.games.superspy.plot import draw_plot
from spypress.model.dealer import Dealer
from spypress.model.nights import LoadedAgent
from spypress.model.slots import filled
from spypress.rules.superspy import rolls
from spypress.rules.superspy.rolls import example

TOPICS = (
    *("spy", "roll", "results", "example", "complications", "setbacks"),
    *("assets", "resolve", "acts", "principles"),
)


def _agent(game: SuperSpyGame, member: LoadedAgent[Spy]) -> Page:
    return replace(game.agent_page(member), template="zine/superspy/agent.html")


def _mission(game: SuperSpyGame, dealer: Dealer) -> Page:
    """Drawn for no Spy in particular, so its dilemma suits any."""
    mission = draw_plot(game, [], Secrets.model_construct(), dealer)
    parts = {
        "openings": mission.opening,
        "villains": mission.villain,
        "schemes": mission.scheme,
        "dilemmas": mission.dilemma,
    }
    faces = {kind: front_of(game, kind, filled(game, entry)) for kind, entry in parts.items()}
    scenes = [filled(game, scene) for scene in mission.scenes]
    return game.page("zine/superspy/mission", mission.scheme.title, faces=faces, scenes=scenes)


def _rules(game: SuperSpyGame, topic: str) -> Page:
    track = rolls.setback_track(game.rules)
    return game.page(
        "zine/superspy/rules", topic, topic=topic, track=track, example=example(game.rules)
    )


BLOCKS = GameBlocks(
    agent=_agent,
    mission=_mission,
    topics=TOPICS,
    rules=_rules,
)
