"""What every page and call of an editor is given, and what it answers with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from pydantic import BaseModel

from spypress.base.paper import PAPERS
from spypress.base.problems import Problem
from spypress.base.text import keyword, slug
from spypress.gamekit.game import AnyGame
from spypress.games.registry import GAMES, guide_of
from spypress.loading.sources import read_sources
from spypress.output.options import PrintOptions
from spypress.studio.folder import games_of_packs
from spypress.studio.job_thread import JobThread, Tools
from spypress.studio.long_jobs import LongJob
from spypress.studio.reports import Report

Answer = Report | LongJob
Query = Mapping[str, str]


@dataclass(frozen=True)
class View:
    template: str
    values: Mapping[str, Any] = field(default_factory=dict)
    status: int = 200


class Printing(BaseModel):
    """How to print, as the page remembers it. It is no part of any saved file."""

    paper: str = ""
    ink: str = "full"
    backs: str = "long-edge"
    # "fillable", "large" or empty.
    style: str = ""

    @property
    def given(self) -> dict[str, Any]:
        """Return the arguments of `Options` and `PrintOptions`."""
        styles = {"fillable": self.style == "fillable", "large_print": self.style == "large"}
        return {"paper": self.paper or None, "ink": self.ink, "backs": self.backs, **styles}

    @property
    def options(self) -> PrintOptions:
        return PrintOptions(**self.given)


@dataclass(frozen=True)
class Upload:
    """A file that the page has sent.

    `name` is the browser's word, fit for a message but never for a path.
    """

    name: str
    data: bytes
    query: Query

    def stem(self, fallback: str) -> str:
        return slug(PurePosixPath(self.name.replace("\\", "/")).stem, fallback)

    @property
    def ending(self) -> str:
        return f".{slug(PurePosixPath(self.name).suffix, 'file')}"


@dataclass(frozen=True)
class StudioContext:
    """What every page and call is given. They all run on the one thread, in turn."""

    thread: JobThread
    # The editor of each kind of saved document.
    editors: Sequence[Any]

    def tools(
        self, printing: Printing | None = None, fresh: bool = False, games: Sequence[str] = ()
    ) -> Tools:
        return self.thread.tools(printing.options if printing else None, fresh, games)

    def tools_for(self, path: Path) -> Tools:
        """Return the tools for a saved file, which may list packs or be of a pack's game."""
        trees = []
        with (loader := self.tools().loader).attempting():
            trees = [source.tree for source in read_sources(loader, [path])]
        games = [keyword(game) for tree in trees if isinstance(game := tree.find("game"), str)]
        return self.tools(fresh=any(tree.key("packs") for tree in trees), games=games)

    def games(self) -> list[dict[str, Any]]:
        """Describe our own games."""
        loader = self.tools().loader
        return [about_game(loader.game(name)) for name in GAMES]

    def pack_games(self) -> tuple[list[dict[str, Any]], list[Problem]]:
        """Describe the games that the folder's packs add. A pack with errors gives its first."""
        games, errors = [], list[Problem]()
        for name in games_of_packs():
            with (loader := self.tools(games=[name]).loader).attempting():
                game = loader.game(name)
                loader.problems.stop_on_error()
                games.append(about_game(game))
            errors += [found for found in loader.problems.in_order() if found.severity == "error"][
                :1
            ]
        return games, errors

    def papers(self) -> dict[str, Any]:
        """Return the values that the macro `print_options` needs."""
        papers = [(key, size.name) for key, size in PAPERS.items()]
        return {"papers": papers, "usual_paper": self.tools().printers.paper().name}


def about_game(game: AnyGame) -> dict[str, Any]:
    title, guide = game.say(f"games.{game.id}"), guide_of(game.id)
    return {"id": game.id, "title": title, "guide": guide, "credit": game.say("credit")}
