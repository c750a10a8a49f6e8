"""The games that come with spypress: a folder each in content/, and here if they need Python."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from spypress.base.search_path import BUNDLED

if TYPE_CHECKING:
    from spypress.gamekit.blocks import GameBlocks
    from spypress.gamekit.content import Content
    from spypress.gamekit.game import AnyGame
    from spypress.gamekit.guide import Guide

GAMES = tuple(
    sorted({path.parent.name for path in BUNDLED.glob("content/*/game.yaml")} - {"shared"})
)


def _export(game: str, module: str) -> Any:
    """Return what games/GAME/MODULE.py exports under its name in capitals, if it exists."""
    package = f"spypress.games.{game}"
    if game in GAMES and find_spec(package) and find_spec(f"{package}.{module}"):
        return getattr(import_module(f"{package}.{module}"), module.upper())
    return None


def make_game(name: str, content: "Content") -> "AnyGame":
    from spypress.gamekit.game import Game

    return (_export(name, "game") or Game)(name, content)


@cache
def blocks_of(game: str) -> "GameBlocks":
    from spypress.gamekit.blocks import GameBlocks

    return _export(game, "blocks") or GameBlocks()


@cache
def guides() -> "dict[str, Guide]":
    """Return the guide of each game that the studio has forms for."""
    return {name: guide for name in GAMES if (guide := _export(name, "guide"))}
