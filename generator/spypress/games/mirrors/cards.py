"""This game's prep cards. They ask and suggest; none hands the players a plan."""

from collections.abc import Callable, Sequence

from spypress.base.document import Card
from spypress.base.seeds import digest
from spypress.games.mirrors.checks import Mirrors
from spypress.games.mirrors.files import (
    ASSIGNMENTS,
    ORDERS,
    QUESTIONS,
    RISKS,
    Order,
    Question,
    Risk,
)
from spypress.games.prep_cards import Face, prep_card, shared_sets, villain_card
from spypress.games.shared_content import VILLAINS, Villain
from spypress.reading.library import Entry

STEPS = ("assignment", "planning", "allocation", "mission")
RISKS_A_CARD = 6
TRUTHS_A_CARD = 3


def step_passages(game: Mirrors, step: str) -> list[str]:
    rules = game.rules
    return {
        "assignment": ["steps.assignment.text", "steps.assignment.then"],
        "planning": ["steps.planning.text", "rules.awards", *["rules.cap"] * bool(rules.pool_cap)],
        "allocation": [
            "rules.leader",
            "rules.bonus" if rules.leader_bonus else "rules.no-bonus",
            "steps.allocation.then",
        ],
        "mission": ["steps.mission.text", f"time.{rules.time}.rule"],
    }[step]


def step_cards(game: Mirrors) -> list[Card]:
    cards = []
    for number, step in enumerate(STEPS, 1):
        face = Face(
            tag=f"{number} / {len(STEPS)}",
            symbol=str(number),
            title=game.say(f"steps.{step}.title"),
            passages=step_passages(game, step),
            foot=game.say(f"steps.{step}.done"),
        )
        cards.append(prep_card(game, "steps", face.title, face))
    return cards


def effect_cards(game: Mirrors, risks: Sequence[Risk]) -> list[Card]:
    cards = []
    for aoe in game.rules.aoes:
        face = Face(
            tag=game.say("effects.cost"),
            symbol=game.say(f"aoes.{aoe}.symbol"),
            title=game.say(f"aoes.{aoe}.name"),
            text=game.say(f"aoes.{aoe}.effect"),
            foot_label=game.say("effects.risks"),
            bullets=[risk.text for risk in risks if risk.aoe == aoe][:RISKS_A_CARD],
        )
        cards.append(prep_card(game, "effects", face.title, face))
    return cards


def assignment_card(game: Mirrors, name: str | Entry, title: str, text: str) -> Card:
    over, foot = game.say("assignments.over"), game.say("assignments.foot")
    return prep_card(game, "assignments", name, Face(over=over, title=title, typed=text, foot=foot))


def question_card(game: Mirrors, question: Question) -> Card:
    topic = question.topic
    face = Face(
        tag=game.say(f"aoes.{topic}.name" if topic in game.rules.aoes else f"topics.{topic}"),
        ask=question.text,
        foot_label=game.say("questions.harder"),
        foot=question.harder,
    )
    return prep_card(game, "questions", question, face)


def spark_card(game: Mirrors, villain: Villain) -> Card:
    return villain_card(game, villain, "", game.say("villains.foot"))


def order_card(
    game: Mirrors, order: Order, reader: str = "", subject: str = "", tag: str = ""
) -> Card:
    """Both kinds look alike, and neither shows the truth."""
    face = Face(
        tag=tag or game.say("orders.private"),
        addressed=[(game.say("orders.reader"), reader), (game.say("orders.subject"), subject)],
        typed=f"{order.charge}\n{order.method}",
        foot=game.say("orders.foot"),
    )
    return prep_card(game, "orders", order, face)


def _whole_orders(game: Mirrors) -> list[Card]:
    """Every order under a file number, then the cards that tell Operations which is which."""
    orders = sorted(game.entries(ORDERS), key=lambda order: digest(order.id))
    files = [(game.say("orders.file", number=n), order) for n, order in enumerate(orders, 1)]
    truths = [(file, order.truth) for file, order in files if order.truth]
    keys = [
        Face(facts=truths[start : start + TRUTHS_A_CARD], foot=game.say("orders.unlisted"))
        for start in range(0, len(truths), TRUTHS_A_CARD)
    ]
    cards = [order_card(game, order, tag=file) for file, order in files]
    return cards + [prep_card(game, "truths", face.facts[0][1], face) for face in keys]


def card_sets(game: Mirrors) -> dict[str, Callable[[], list[Card]]]:
    return {
        "steps": lambda: step_cards(game),
        "assignments": lambda: [
            assignment_card(game, entry, entry.title, entry.text)
            for entry in game.entries(ASSIGNMENTS)
        ],
        "questions": lambda: [question_card(game, entry) for entry in game.entries(QUESTIONS)],
        "effects": lambda: effect_cards(game, game.entries(RISKS)),
        "orders": lambda: _whole_orders(game),
        "villains": lambda: [spark_card(game, villain) for villain in game.entries(VILLAINS)],
        **shared_sets(game),
    }
