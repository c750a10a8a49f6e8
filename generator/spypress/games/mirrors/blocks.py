"""This game's agents, missions, rules and small sheets, for a zine."""

from dataclasses import replace

from spypress.base.document import Page
from spypress.games.blocks import GameBlocks, face_of
from spypress.games.dealer import Dealer
from spypress.games.game import Member
from spypress.games.mirrors import aids, cards, sheets
from spypress.games.mirrors.checks import Mirrors
from spypress.games.mirrors.files import (
    ASSIGNMENTS,
    GENERAL_TOPICS,
    QUESTIONS,
    Agent,
    Order,
    Question,
    Risk,
)
from spypress.games.shared_content import CONTACTS, LOCATIONS
from spypress.reading.library import Entry


def _small(page: Page, name: str) -> Page:
    return replace(page, template=f"zine/mirrors/{name}.html")


def _agent(game: Mirrors, member: Member[Agent]) -> Page:
    return _small(sheets.dossier(game, member.agent, member.portrait), "agent")


def _mission(game: Mirrors, dealer: Dealer) -> Page:
    """An assignment, questions and sparks. The plan is the players' to make."""
    [assignment] = dealer.fill("assignments", game.entries(ASSIGNMENTS), 1)
    questions = [
        (_tag(game, question), question)
        for topic in GENERAL_TOPICS
        for question in dealer.draw("questions", game.entries(QUESTIONS), 1, topic=topic)
    ]
    sparks = [
        (kind, face_of(game, entry))
        for kind, collection in (("locations", LOCATIONS), ("contacts", CONTACTS))
        for entry in dealer.draw(kind, game.entries(collection), 1)
    ]
    return game.page(
        "zine/mirrors/mission",
        assignment.title,
        assignment=assignment,
        questions=questions,
        sparks=sparks,
    )


def _rules(game: Mirrors, topic: str) -> Page:
    steps = [(step, cards.step_passages(game, step)) for step in cards.STEPS]
    bands = sheets.band_names(game)
    return game.page("zine/mirrors/rules", topic, topic=topic, steps=steps, bands=bands)


def _tag(game: Mirrors, entry: Entry) -> str:
    match entry:
        case Question() if entry.topic in GENERAL_TOPICS:
            return game.say(f"topics.{entry.topic}")
        case Question():
            return game.say(f"aoes.{entry.topic}.name")
        case Risk():
            return game.say(f"aoes.{entry.aoe}.name")
        case Order() if entry.truth:
            return game.say("operations.abeyance")
    return ""


BLOCKS = GameBlocks(
    agent=_agent,
    mission=_mission,
    sheets={
        "dossier": lambda game: _small(sheets.dossier(game), "dossier"),
        "planning": lambda game: _small(aids.planning(game), "planning"),
    },
    topics=("agents", "expertise", "steps", "risks", "narration", "trust", "abeyance", "clock"),
    rules=_rules,
    tag=_tag,
)
