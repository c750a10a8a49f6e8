"""The games that come with spypress: a folder each in content/, and here if they need Python."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from spypress.base.search_path import BUNDLED

if TYPE_CHECKING:
    from spypress.compose.blocks import GameBlocks
    from spypress.model.game import AnyGame, Content
    from spypress.model.guide import Guide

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
    from spypress.model.declared_game import DeclaredGame

    return (_export(name, "game") or DeclaredGame)(name, content)


@cache
def blocks_of(game: str) -> "GameBlocks":
    from spypress.compose.blocks import GameBlocks

    return _export(game, "blocks") or GameBlocks()


def guide_of(game: str) -> "Guide":
    """Return what the studio needs to know of a game's nights."""
    from spypress.model.guide import Guide

    return _export(game, "guide") or Guide()
