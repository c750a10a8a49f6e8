"""The games that spypress knows. Each is imported on first use, so `--help` stays quick."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spypress.games.game import AnyGame

GAMES = ("mirrors", "superspy")


def game_class(name: str) -> "type[AnyGame]":
    found: type[AnyGame] = import_module(f"spypress.games.{name}.game").GAME
    return found
