"""This game's cards that need arithmetic or a draw."""

from collections.abc import Sequence

from spypress.base.document import Card
from spypress.compose.card_art import set_art
from spypress.compose.cards import (
    CardFront,
    declared_cards,
    entry_card,
    prep_card,
)
from spypress.games.mirrors.files import MirrorsGame
from spypress.games.mirrors.night import RISKS_A_CARD, PublicMirrors
from spypress.model.dealer import Dealer
from spypress.read.library import Entry

STEPS = ("assignment", "planning", "allocation", "mission")
# With the steps, the effects, the assignment and the sparks, these fill three sheets.
QUESTIONS_A_TOPIC, AOE_QUESTIONS = 2, 2


def step_passages(game: MirrorsGame, step: str) -> list[str]:
    rules = game.rules
    return {
        "assignment": ["steps.assignment.text", "steps.assignment.then"],
        "planning": [
            "steps.planning.text",
            "rules.awards",
            *(["rules.cap"] if rules.pool_cap else []),
        ],
        "allocation": [
            "rules.leader",
            "rules.bonus" if rules.leader_bonus else "rules.no-bonus",
            "steps.allocation.then",
        ],
        "mission": ["steps.mission.text", f"time.{rules.time}.rule"],
    }[step]


def step_cards(game: MirrorsGame, night: PublicMirrors | None) -> list[Card]:
    cards = []
    for number, step in enumerate(STEPS, 1):
        face = CardFront(
            tag=f"{number} / {len(STEPS)}",
            symbol=str(number),
            title=game.say(f"steps.{step}.title"),
            passages=step_passages(game, step),
            foot=game.say(f"steps.{step}.done"),
            art=set_art(game, "steps", step),
        )
        cards.append(prep_card(game, "steps", face.title, face))
    return cards


def effect_cards(game: MirrorsGame, night: PublicMirrors | None) -> list[Card]:
    cards, risks = [], night.risks if night else game.entries("risks")
    for aoe in game.rules.aoes:
        face = CardFront(
            tag=game.say("effects.cost"),
            symbol=game.say(f"aoes.{aoe}.symbol"),
            title=game.say(f"aoes.{aoe}.name"),
            text=game.say(f"aoes.{aoe}.effect"),
            foot_label=game.say("effects.risks"),
            bullets=[risk.text for risk in risks if risk.aoe == aoe][:RISKS_A_CARD],
            art=set_art(game, "effects", aoe),
        )
        cards.append(prep_card(game, "effects", face.title, face))
    return cards


def assignment_cards(game: MirrorsGame, night: PublicMirrors | None) -> list[Card]:
    if night is None:
        return declared_cards(game, "assignments")
    return [entry_card(game, "assignments", night.assignment.replace(title=night.title))]


def general_topics(game: MirrorsGame) -> Sequence[str]:
    return game.declarations.terms["topic"].ids


def deal_questions(night: PublicMirrors, secret: object, dealer: Dealer) -> list[Entry]:
    """Draw questions on every general topic, and on a few of the Areas of Expertise."""
    game = night.game
    areas = dealer.stream("topics").sample(game.rules.aoes, AOE_QUESTIONS)
    counts = dict.fromkeys(general_topics(game), QUESTIONS_A_TOPIC) | dict.fromkeys(areas, 1)
    return [
        question
        for topic, count in counts.items()
        for question in dealer.draw("questions", game.entries("questions"), count, topic=topic)
    ]


def question_cards(night: PublicMirrors, questions: Sequence[Entry]) -> list[Card]:
    """Make a card for each question that was dealt."""
    return [entry_card(night.game, "questions", question) for question in questions]
