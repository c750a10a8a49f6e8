"""This game's agents, missions and rules, for a zine."""

from dataclasses import replace

from spypress.base.document import Card, Page
from spypress.compose.blocks import GameBlocks, front_of
from spypress.compose.mission_blocks import named_orders
from spypress.games.mirrors import cards, sheets
from spypress.games.mirrors.dealing import HeldOrder
from spypress.games.mirrors.drawn import general_topics, whereabouts
from spypress.games.mirrors.files import Agent, MirrorsGame
from spypress.games.mirrors.orders import order_card
from spypress.model.dealer import Dealer
from spypress.model.missions import Mission
from spypress.model.nights import LoadedAgent
from spypress.model.picking import draw_suited
from spypress.rules.mirrors.play import example

TOPICS = (
    *("agents", "expertise", "steps", "risks", "narration"),
    *("example", "trust", "abeyance", "clock"),
)


def _agent(game: MirrorsGame, member: LoadedAgent[Agent]) -> Page:
    return replace(game.agent_page(member), template="zine/mirrors/agent.html")


def _mission(game: MirrorsGame, dealer: Dealer) -> Page:
    """Draw an assignment, questions and sparks for a zine. The plan is the players' to make."""
    [assignment] = dealer.fill("assignments", game.entries("assignments"), 1)
    questions = [
        (game.term("topic", topic), question)
        for topic in general_topics(game)
        for question in dealer.draw("questions", game.entries("questions"), 1, topic=topic)
    ]
    where = whereabouts(assignment)
    sparks = [
        (kind, front_of(game, kind, where.placed(entry) if kind == "locations" else entry))
        for kind in ("locations", "contacts")
        for entry in draw_suited(dealer, kind, game.entries(kind), 1, where.nearness)
    ]
    return game.page(
        "zine/mirrors/mission",
        assignment.title,
        assignment=assignment,
        questions=questions,
        sparks=sparks,
    )


def _rules(game: MirrorsGame, topic: str) -> Page:
    steps = [(step, cards.step_passages(game, step)) for step in cards.STEPS]
    bands = sheets.band_names(game)
    return game.page(
        "zine/mirrors/rules",
        topic,
        topic=topic,
        steps=steps,
        bands=bands,
        example=example(game.rules),
    )


def _orders(game: MirrorsGame, mission: Mission) -> list[Card]:
    return [
        order_card(game, [HeldOrder(order, order.about or "")], order.reader or "", name)
        for name, order in named_orders(game, mission)
    ]


BLOCKS = GameBlocks(
    agent=_agent,
    mission=_mission,
    topics=TOPICS,
    rules=_rules,
    orders=_orders,
)
