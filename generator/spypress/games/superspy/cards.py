"""This game's prep cards, for the Handler to draw from."""

from collections.abc import Callable

from spypress.base.document import Card
from spypress.games import prep_cards
from spypress.games.prep_cards import Face, facts, prep_card
from spypress.games.shared_content import SCHEMES, VILLAINS, Scheme, Villain
from spypress.games.superspy.checks import SuperSpy, motivation_name
from spypress.games.superspy.files import DILEMMAS, OPENINGS, SCENES, Dilemma, Opening, Scene


def villain_card(game: SuperSpy, villain: Villain) -> Card:
    pressed = ", ".join(motivation_name(game, name) for name in villain.presses)
    return prep_cards.villain_card(
        game, villain, game.say("facts.presses") if pressed else "", pressed
    )


def scheme_card(game: SuperSpy, scheme: Scheme) -> Card:
    face = Face(
        tag=game.say(f"scheme-kinds.{scheme.kind}"),
        title=scheme.title,
        text=scheme.plan,
        facts=facts(game, scheme, "deadline", "unstopped"),
    )
    return prep_card(game, "schemes", scheme, face)


def opening_card(game: SuperSpy, opening: Opening) -> Card:
    face = Face(
        title=opening.title, text=opening.text, facts=facts(game, opening, "question", "lead")
    )
    return prep_card(game, "openings", opening, face)


def scene_card(game: SuperSpy, scene: Scene) -> Card:
    face = Face(
        tag=game.say("acts.number", act=scene.act),
        over=game.say(f"acts.{scene.act}.name"),
        title=scene.title,
        text=scene.text,
        foot_label=game.say("facts.reveals"),
        foot=scene.reveals,
    )
    return prep_card(game, "scenes", scene, face)


def dilemma_sides(game: SuperSpy, dilemma: Dilemma) -> str:
    if not dilemma.motivations:
        return game.say("dilemmas.any")
    one, other = (motivation_name(game, name) for name in dilemma.motivations)
    return game.say("dilemmas.between", one=one, other=other)


def dilemma_card(game: SuperSpy, dilemma: Dilemma) -> Card:
    face = Face(
        over=dilemma_sides(game, dilemma),
        title=dilemma.title,
        text=dilemma.text,
        foot_label=game.say("facts.question"),
        foot=dilemma.choice,
    )
    return prep_card(game, "dilemmas", dilemma, face)


def card_sets(game: SuperSpy) -> dict[str, Callable[[], list[Card]]]:
    return {
        "villains": lambda: [villain_card(game, entry) for entry in game.entries(VILLAINS)],
        "schemes": lambda: [scheme_card(game, entry) for entry in game.entries(SCHEMES)],
        "openings": lambda: [opening_card(game, entry) for entry in game.entries(OPENINGS)],
        "scenes": lambda: [scene_card(game, entry) for entry in game.entries(SCENES)],
        "dilemmas": lambda: [dilemma_card(game, entry) for entry in game.entries(DILEMMAS)],
        **prep_cards.shared_sets(game),
    }
