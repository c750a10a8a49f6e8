"""One thread that does every quick job in turn, since WeasyPrint and PDFium cannot be shared."""

import gc
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from spypress.gamekit.sheets import blank_sheets
from spypress.games.registry import GAMES
from spypress.loading.loader import Loader
from spypress.output.options import PrintOptions
from spypress.output.printer import Printers
from spypress.reading.column_uses import ColumnChoices
from spypress.studio.folder import games_of_packs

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
        tools.loader.told = ColumnChoices()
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
