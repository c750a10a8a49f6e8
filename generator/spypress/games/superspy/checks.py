"""The Spy's Motivations, which are listed ones or her own."""

from spypress.gamekit.game import Game
from spypress.games.superspy.files import Spy
from spypress.rules.superspy.rules import Rules

SuperSpy = Game[Rules, Spy]


def listed_motivation(game: SuperSpy, typed: str) -> str | None:
    """Return the id of a listed Motivation, or None for one that the player made up."""
    return game.content.vocabulary("motivation").look_up(typed)


def motivation_name(game: SuperSpy, typed: str) -> str:
    listed = listed_motivation(game, typed)
    return game.say(f"motivations.{listed}.name") if listed else typed
