"""One run: what it loads, what it prints with, and what it will write."""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from spypress.base.problems import count_together, sum_up_foreign_files
from spypress.jobs.options import AnyPath, Options, Result
from spypress.loading.loader import Loader
from spypress.loading.missions import find_mission, names_a_file, next_listed
from spypress.model.dice import OddsTable
from spypress.model.game import AnyGame
from spypress.model.missions import DRAWN, Mission
from spypress.model.nights import LoadedNight
from spypress.pdf.printer import Printer, Printers
from spypress.read.schema import Loaded
from spypress.store.swapping import undo_interrupted_write
from spypress.store.writing import Folder, write_folders


class Job:
    def __init__(self, options: Options | None, paths: Iterable[AnyPath] = ()) -> None:
        self.options = options = options or Options()
        rules, root = (
            None if path is None else Path(path) for path in (options.rules, options.root)
        )
        if names_a_file(mission := os.fspath(options.mission or "")):
            paths = [*paths, mission]
        self.loader = Loader(
            map(Path, paths), map(Path, options.packs), rules, root, options.columns, options.sheet
        )
        self.problems = self.loader.problems
        self.printers = Printers(options, self.problems, self.loader.stop_on_error)
        self.out = Path("output" if options.out is None else options.out)
        self.folders: list[Folder] = []
        self.summary = ""
        self.table: OddsTable | None = None
        self._written: tuple[Path, ...] = ()

    @contextmanager
    def running(self) -> Iterator[None]:
        """Do the work inside, then write what it made, unless there was an error."""
        with self.loader.attempting():
            undo_interrupted_write(self.out)
            began = time.time()
            yield
            self.loader.stop_on_error()
            self._written = write_folders(
                self.folders, self.loader.inputs, self.options.force, self.problems, began
            )

    def result(self) -> Result:
        self.loader.column_choices.warn_of_unfound(self.problems)
        sum_up_foreign_files(self.problems)
        count_together(self.problems)
        problems, read = self.problems.in_order(), self.loader.depends_on
        result = Result(
            written=self._written,
            problems=problems,
            depends_on=read,
            columns=tuple(self.loader.columns_used),
        )
        return replace(result, summary=self.summary, table=self.table) if result.ok else result

    def game(self, name: str) -> AnyGame:
        """Return the game, if all that has been read so far is sound."""
        game = self.loader.game(name).in_era(self.options.era)
        self.problems.stop_on_error()
        return game

    def printer(self, game: AnyGame, paper_of_file: str | None = None) -> Printer:
        return self.printers.get(game.content, paper_of_file)

    def seed(self, otherwise: int) -> int:
        return otherwise if self.options.seed is None else self.options.seed

    def mission(self, game: AnyGame) -> Loaded[Mission] | None:
        """Load the mission that the options name, unless that is none or a drawn one."""
        return find_mission(self.loader, game, os.fspath(self.options.mission or DRAWN))

    def mission_for_new_night(self, game: AnyGame, seed: int) -> Loaded[Mission] | None:
        """Load the mission that the options name, or else a listed one that the seed chooses."""
        if self.options.mission is None:
            return next_listed(self.loader, game, seed, self.options.era)
        return self.mission(game)

    def under_options(self, night: LoadedNight) -> LoadedNight:
        """Give a night the options' seed, mission and era, and warn if it has no seed."""
        from spypress.loading.nights import warn_of_no_seed, with_mission

        if self.options.seed is None:
            warn_of_no_seed(self.loader, night)
        if self.options.mission is not None:
            night = with_mission(night, self.mission(night.game))
        return replace(night, seed=self.seed(night.seed), game=night.game.in_era(self.options.era))
