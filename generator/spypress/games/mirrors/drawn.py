"""Draw a mission: an assignment, with questions, ideas, orders and props.

The players invent the plan, so none of these says anything of it.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from spypress.base.problems import quoted, suggest
from spypress.base.text import place_of
from spypress.compose.props import PropWriter
from spypress.games.mirrors.files import Agent, MirrorsGame, Night
from spypress.model.dealer import Dealer, nothing_left
from spypress.model.missions import Mission, Order, OrderAsTyped, Question
from spypress.model.nights import LoadedAgent
from spypress.model.picking import Whereabouts, deal_entries, draw_suited, draw_title
from spypress.model.slots import filled
from spypress.model.told import as_contact, as_place, as_villain
from spypress.read.library import Entry

# With the steps, the effects, the assignment and the ideas, these fill three sheets.
QUESTIONS_A_TOPIC, AOE_QUESTIONS = 2, 2
AGENTS_AN_ORDER_AGAINST_OPERATIONS = 3
# The sets of cards that offer ideas for the plan.
IDEAS = ("villains", "locations", "contacts")
# An assignment is one sentence. One of many pages stays on the dossiers, which can run on.
MOST_WIRED_LETTERS, MOST_WIRED_LINES = 500, 6


@dataclass(frozen=True)
class Drawn:
    """A drawn mission, and the entries behind its cards and its orders."""

    mission: Mission
    assignment: Entry
    cards: Mapping[str, Sequence[Entry]]
    orders: Sequence[Entry]


def draw_mission(
    game: MirrorsGame, night: Night, team: Sequence[LoadedAgent[Agent]], dealer: Dealer
) -> Drawn:
    assignment = _settle_assignment(game, night, [member.agent for member in team], dealer)
    title, declared = night.title or assignment.title, game.declarations
    where = whereabouts(assignment)
    in_kit = {name: part for part in declared.parts.values() for name in part.cards}
    cards: dict[str, Sequence[Entry]] = {"assignments": [assignment.replace(title=title)]}
    for name in (name for name in IDEAS if name in in_kit):
        cards[name] = deal_entries(game, name, declared.cards[name], where, dealer) or []

    def is_usual(name: str) -> bool:
        # A pack may print another list under one of these names.
        return name in cards and declared.cards[name].list in (None, name)

    if is_usual("locations"):
        cards["locations"] = [*map(where.placed, cards["locations"])]
    cards["questions"] = draw_questions(game, dealer) if "questions" in in_kit else []
    orders = _draw_orders(game, len(team), dealer) if "orders" in in_kit else []

    def ideas(name: str) -> list[Entry]:
        return [filled(game, entry) for entry in cards[name]] if is_usual(name) else []

    villains = [
        as_villain(game, one).replace(villain=False, public=True) for one in ideas("villains")
    ]
    mission = Mission.model_construct(
        game=game.id,
        title=title,
        era=game.era,
        icon=assignment.icon,
        assignment=assignment.text,
        questions=[
            Question.model_construct(
                topic=game.term("topic", one.topic), text=one.text, harder=one.harder
            )
            for one in cards["questions"]
        ],
        cast=[*villains, *(as_contact(game, one) for one in ideas("contacts"))],
        places=[as_place(game, one) for one in ideas("locations")],
        orders=[as_order(game, entry, assignment) for entry in orders],
        props=_props(game, title, assignment, len(team), dealer),
    )
    return Drawn(mission, assignment, cards, orders)


def whereabouts(assignment: Entry) -> Whereabouts:
    return Whereabouts(assignment.region, assignment.city, assignment.home_coordinates)


def _settle_assignment(
    game: MirrorsGame, night: Night, team: Sequence[Agent], dealer: Dealer
) -> Entry:
    """Return the night's own, or the one that its agents agree on, or a drawn one."""
    saved = {agent.assignment for agent in team if agent.assignment}
    if not (typed := night.assignment or (saved.pop() if len(saved) == 1 else None)):
        return dealer.fill("assignments", game.entries("assignments"), 1)[0]
    listed = dealer.in_order("assignments", game.entries_of_any_era("assignments"))
    if entry := next((one for one in listed if typed.lower() == one.id or typed == one.text), None):
        dealer.record["assignments"] = [entry]
        return entry
    if re.fullmatch(r"\w+(-\w+)+", typed):
        message = f"no assignment has the id {quoted(typed)}, so it is printed as it stands"
        hint = suggest(typed, [entry.id for entry in listed])
        game.problems.warning("unknown-id", place_of(typed), message, hint)
    own = game.declarations.lists["assignments"].source.entry
    return own.model_construct(id=typed, title=night.title or draw_title(game, dealer), text=typed)


def general_topics(game: MirrorsGame) -> Sequence[str]:
    return game.declarations.terms["topic"].ids


def draw_questions(game: MirrorsGame, dealer: Dealer) -> list[Entry]:
    """Draw questions on every general topic, and on a few of the Areas of Expertise."""
    areas = dealer.stream("topics").sample(game.rules.aoes, AOE_QUESTIONS)
    counts = dict.fromkeys(general_topics(game), QUESTIONS_A_TOPIC) | dict.fromkeys(areas, 1)
    return [
        question
        for topic, count in counts.items()
        for question in dealer.draw("questions", game.entries("questions"), count, topic=topic)
    ]


def _draw_orders(game: MirrorsGame, size: int, dealer: Dealer) -> list[Entry]:
    """Draw an agenda for each agent, and then an order of abeyance, whether or not it is wanted.

    Most agendas set an agent against a teammate, if there is one.
    """
    entries = game.entries("orders")
    upwards = 1 if size == 1 else size // AGENTS_AN_ORDER_AGAINST_OPERATIONS
    # Only abeyance has a truth, so this takes a pack's harmless orders too.
    draw = partial(draw_suited, dealer, "orders", entries, truth=None)
    drawn = draw(size - upwards, lambda order: not order.against)
    drawn += draw(upwards, lambda order: bool(order.against))
    if not drawn:
        raise nothing_left("orders but those of abeyance")
    if any(order.against for order in drawn):
        dealer.stream("agendas").shuffle(drawn)
    return [*(drawn[at % len(drawn)] for at in range(size)), draw_abeyance(game, dealer)]


def draw_abeyance(game: MirrorsGame, dealer: Dealer) -> Entry:
    return dealer.fill("orders", game.entries("orders"), 1, kind="abeyance")[0]


def as_order(game: MirrorsGame, entry: Entry, assignment: Entry | None = None) -> Order:
    names = {key: getattr(assignment, key, None) for key in ("city", "prize", "figure")}
    words = filled(game, entry, {**names, "subject": "{subject}"})
    return OrderAsTyped.model_construct(
        text=f"{words.charge}\n{words.method}",
        about=words.against,
        earns=words.earns,
        abeyance=words.kind == "abeyance",
        truth=words.truth,
    )


def _props(
    game: MirrorsGame, title: str, assignment: Entry, team: int, dealer: Dealer
) -> list[Any]:
    """Word the telegram, and props that sow doubt. They hold whoever is in abeyance."""
    names = {"city": assignment.city, "figure": assignment.figure}
    names |= {"team": team, "seats": max(team - 1, 1)}
    words, text = PropWriter(game, dealer, title=title, leader="{leader}", **names), assignment.text
    fits = len(text) <= MOST_WIRED_LETTERS and len(text.splitlines()) <= MOST_WIRED_LINES
    telegram = words.prop("telegram", text=text if fits else words.say("see-dossier"), public=True)
    return [telegram, *map(words.prop, ("memo", "cutting", "cipher", "ticket"))]
