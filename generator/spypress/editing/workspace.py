"""What every page and call of an editor is given, and the one thread on which they run in turn.

There is only one, since WeasyPrint and PDFium cannot be shared.
"""

import gc
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any, ParamSpec, TypeVar

from pydantic import BaseModel

from spypress.base.paper import PAPERS
from spypress.base.problems import Problem
from spypress.base.text import keyword, slug
from spypress.compose.sheets import blank_sheets
from spypress.editing.folder import games_of_packs
from spypress.editing.long_jobs import LongJob
from spypress.editing.reports import Report
from spypress.games.registry import GAMES, guide_of
from spypress.loading.loader import Loader
from spypress.loading.sources import read_sources
from spypress.model.game import AnyGame
from spypress.pdf.options import PrintOptions
from spypress.pdf.printer import Printers
from spypress.read.column_uses import ColumnChoices

P = ParamSpec("P")
T = TypeVar("T")


class Tools:
    """What the studio loads and prints with. For a pack's game, they have that pack."""

    def __init__(self, options: PrintOptions | None = None, games: Sequence[str] = ()) -> None:
        theirs = [name for name in games if name and name not in GAMES]
        packs = games_of_packs() if theirs else {}
        self.loader = Loader(packs=[packs[name] for name in theirs if name in packs])
        self.problems = self.loader.problems
        self.printers = Printers(
            options or PrintOptions(), self.problems, self.loader.stop_on_error
        )


class JobThread:
    """Keeps tools for each set of options, so content, fonts and stylesheets are loaded once."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "press")
        self._kept: dict[PrintOptions, Tools] = {}

    def do(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return self._thread.submit(work, *args, **kwargs).result()

    def tools(
        self, options: PrintOptions | None = None, fresh: bool = False, games: Sequence[str] = ()
    ) -> Tools:
        """Return the tools for one call, with no problems yet.

        Packs need `fresh` ones, as they may have been edited.
        """
        options = options or PrintOptions()
        if fresh or set(games) - {"", *GAMES}:
            return Tools(options, games)
        if options not in self._kept:
            self._kept[options] = Tools(options)
        tools = self._kept[options]
        tools.problems.clear()
        tools.loader.inputs.clear()
        tools.loader.column_choices = ColumnChoices()
        return tools

    def warm_up(self) -> None:
        """Load the type while the browser opens. Whatever fails is reported when it is needed."""

        def print_a_sheet(name: str) -> None:
            with (tools := self.tools()).loader.attempting():
                game = tools.loader.game(name)
                tools.printers.get(game.content).print(next(iter(blank_sheets(game).values())))
            # All this stays for good, so the collector need not pause a preview to look it over.
            gc.freeze()

        self._thread.submit(print_a_sheet, GAMES[0])

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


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
