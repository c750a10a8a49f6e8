"""This game's cards that need arithmetic or a draw."""

from spypress.base.document import Card
from spypress.base.text import Text, place_of, unmarked
from spypress.compose.card_art import set_art
from spypress.compose.cards import (
    CardFront,
    declared_cards,
    prep_card,
)
from spypress.compose.mission_cards import cards_in_set
from spypress.games.mirrors.files import MirrorsGame
from spypress.games.mirrors.night import RISKS_A_CARD, PublicMirrors
from spypress.model.missions import Mission, Question
from spypress.model.own_cards import OwnCard
from spypress.model.people import face_of

STEPS = ("assignment", "planning", "allocation", "mission")
# A longer assignment is on the dossiers alone, which can run on.
MOST_ON_A_CARD = 420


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


def _key_to_mark(game: MirrorsGame, *texts: str) -> str:
    return game.say("ours-short") if "†" in "".join(texts) else ""


def step_cards(game: MirrorsGame, night: PublicMirrors | None) -> list[Card]:
    cards = []
    for number, step in enumerate(STEPS, 1):
        face = CardFront(
            tag=f"{number} / {len(STEPS)}",
            symbol=str(number),
            title=game.say(f"steps.{step}.title"),
            passages=step_passages(game, step),
            foot=game.say(f"steps.{step}.done"),
            note=_key_to_mark(game, *map(game.say, step_passages(game, step))),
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
            note=_key_to_mark(game, game.say(f"aoes.{aoe}.effect")),
            art=set_art(game, "effects", aoe),
        )
        cards.append(prep_card(game, "effects", face.title, face))
    return cards


def mission_cards(card_set: str, night: PublicMirrors, dealt: None) -> list[Card]:
    """Make the mission's cards for one set: its assignment, questions, people or places."""
    game, mission = night.game, night.mission
    assert mission
    if night.drawn_cards is not None:
        return declared_cards(game, card_set, night.drawn_cards.get(card_set, []))
    if card_set == "assignments":
        return _assignment_card(night, mission)
    if card_set == "questions":
        return [_question_card(game, question) for question in mission.questions]
    rows = {"contacts": _people, "locations": _places, "villains": lambda *_: []}[card_set]
    return cards_in_set(game, card_set, rows(game, mission))


def _assignment_card(night: PublicMirrors, mission: Mission) -> list[Card]:
    game = night.game
    if not (text := mission.assignment or mission.blurb):
        return []
    by = game.say("mission.by", author=mission.author) if mission.author else ""
    foot = (mission.assignment and mission.blurb) or game.say("assignments.foot")
    front = CardFront(
        over=game.say("assignments.over"),
        title=night.title,
        typed=text if len(text) <= MOST_ON_A_CARD else game.say("assignments.see-dossier"),
        foot=f"{foot} {by}".strip(),
        art=set_art(game, "assignments"),
    )
    name = Text(night.title, place_of(text))
    return [prep_card(game, "assignments", name, front.with_markup(game, "warning"))]


def _question_card(game: MirrorsGame, question: Question) -> Card:
    topic = game.vocabulary("topic").look_up(question.topic or "")
    front = CardFront(
        tag=game.term("topic", topic) if topic else question.topic or "",
        ask=question.text,
        foot_label=game.say("questions.harder") if question.harder else "",
        foot=question.harder or "",
        art=set_art(game, "questions", topic or "opposition"),
    )
    return prep_card(game, "questions", question.text, front.with_markup(game, "warning"))


def _people(game: MirrorsGame, mission: Mission) -> list[OwnCard]:
    return [
        OwnCard.model_construct(
            id=person.name,
            kicker=game.say("mission.person"),
            title=unmarked(person.name),
            text=person.role,
            facts=person.public_facts,
            face=None
            if person.portrait
            else face_of(game, unmarked(person.name), person.face) or None,
            picture=person.portrait,
            layout="portrait" if person.public_facts else "panorama",
        )
        for person in mission.cast
    ]


def _places(game: MirrorsGame, mission: Mission) -> list[OwnCard]:
    return [
        OwnCard.model_construct(
            id=place.title or place.text or "",
            kicker=game.say("sets.locations.name"),
            title=unmarked(place.title or ""),
            text=place.text,
            foot=place.where,
            facts=place.facts,
            picture=place.picture,
            coordinates=None if place.picture else place.coordinates,
        )
        for place in mission.places
    ]


def public_cards(night: PublicMirrors, dealt: None) -> list[Card]:
    """Make the mission's sparks, and the cards that it marks public."""
    game, mission = night.game, night.mission
    assert mission
    sparks = [
        OwnCard.model_construct(
            id=spark.title or spark.text or "",
            kicker=game.say("mission.spark"),
            title=unmarked(spark.title or ""),
            text=spark.text,
            foot=spark.use,
            icon=spark.icon,
        )
        for spark in mission.sparks
    ]
    return cards_in_set(game, "cards-of-mission", [*sparks, *mission.cards])
