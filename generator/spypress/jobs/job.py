"""One run: its options, its problems, how far it may read, and what it will write."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from spypress.base.paper import PAPERS, Size, paper_of_locale
from spypress.base.problems import Place, Problems, Stop
from spypress.base.reach import Reach, real, shown
from spypress.base.search_path import BUNDLED, SearchPath
from spypress.base.targets import Drift
from spypress.games.files import HouseRules
from spypress.games.game import AnyGame
from spypress.games.products import OddsTable, WrongCall
from spypress.games.registry import GAMES
from spypress.games.shelf import Shelf
from spypress.jobs.house_rules import read_house_rules
from spypress.jobs.options import AnyPath, Options, Result
from spypress.jobs.output import Folder, write_folders
from spypress.jobs.packs import check_pack
from spypress.jobs.printing import Printer
from spypress.reading.settings import read_drift, read_settings


class Job:
    def __init__(self, options: Options | None, paths: Iterable[AnyPath] = ()) -> None:
        self.options = options or Options()
        self.problems = Problems()
        self.packs = [Path(pack) for pack in self.options.packs]
        named = [Path(path) for path in (*paths, self.options.rules) if path is not None]
        self._named = named
        folders = [path if path.is_dir() else path.parent for path in named]
        root = [Path(self.options.root)] if self.options.root is not None else []
        self.reach = Reach([Path.cwd(), *folders, *self.packs, *root])
        self.out = Path("output" if self.options.out is None else self.options.out)
        # What was read is never overwritten or swept away.
        self.inputs: set[Path] = set()
        self.folders: list[Folder] = []
        self.summary = ""
        self.table: OddsTable | None = None
        self._shelves: dict[tuple[Path, ...], Shelf] = {}
        self._printers: dict[tuple[Shelf, Size], Printer] = {}
        self._ruled_games: set[str] = set()
        self._written: tuple[Path, ...] = ()

    @contextmanager
    def running(self) -> Iterator[None]:
        """Do the work inside, then write what it made, unless there was an error."""
        with suppress(Stop), self.problems.catching():
            try:
                yield
            except OSError as error:
                place = Place(error.filename and shown(Path(error.filename)))
                hint = "check the name, and that you may open it"
                self.problems.error(place, f"this cannot be read: {error.strerror}", hint)
            self._checkpoint()
            self._written = write_folders(
                self.folders, self.inputs, self.options.force, self.problems
            )

    def result(self) -> Result:
        packs = [pack for packs in self._shelves for pack in packs]
        read = {
            *self.inputs,
            *map(real, self._named),
            *packs,
            BUNDLED / "content",
            BUNDLED / "templates",
        }
        result = Result(
            written=self._written, problems=self.problems.in_order(), depends_on=frozenset(read)
        )
        return replace(result, summary=self.summary, table=self.table) if result.ok else result

    def _checkpoint(self) -> None:
        given = self._rules_by_game
        if self._ruled_games and given and not self._ruled_games.intersection(given):
            self.problems.error(
                Place(shown(Path(self.options.rules or "")), 1, 1),
                f"these house rules are for {' and '.join(given)}, which this job does not print",
                "give house rules for the right game, or leave out --rules",
            )
        self.problems.stop_on_error()

    def shelf(self, more_packs: Sequence[Path] = ()) -> Shelf:
        """The games under a file's packs and then the command line's, every pack checked whole."""
        packs = {real(pack): pack for pack in (*more_packs, *self.packs)}
        if (key := tuple(packs)) not in self._shelves:
            shelf = self._shelves[key] = Shelf(
                SearchPath(self.reach, [*packs.values()]), self.problems
            )
            for pack in packs.values():
                check_pack(shelf, pack)
        return self._shelves[key]

    @cached_property
    def _rules_by_game(self) -> dict[str, HouseRules]:
        if self.options.rules is not None:
            with self.problems.catching():
                return read_house_rules(Path(self.options.rules), self.shelf())
        return {}

    def game(self, name: str, *layers: HouseRules | None, shelf: Shelf | None = None) -> AnyGame:
        """The game under these house rules, with those of --rules on top."""
        if name not in GAMES:
            raise WrongCall(f"the game must be one of {', '.join(GAMES)}")
        self._ruled_games.add(name)
        return (shelf or self.shelf()).game(name).under(*layers, self._rules_by_game.get(name))

    def paper(self, of_file: str | None = None) -> Size:
        chosen = self.options.paper or of_file or read_settings(self.shelf().context).paper
        return PAPERS[chosen or paper_of_locale()]

    def printer(self, game: AnyGame, paper_of_file: str | None = None) -> Printer:
        """The start of the printing half, which is reached only if all that was read is sound."""
        paper = self.paper(paper_of_file)
        if not self._printers:
            self._checkpoint()
        if (key := (game.shelf, paper)) not in self._printers:
            self._printers[key] = Printer(game.shelf, paper, self.options, lambda: self._drift)
        return self._printers[key]

    @cached_property
    def _drift(self) -> Drift | None:
        return read_drift(self.options.printer, self.options.backs, self.shelf().context)

    def seed(self, otherwise: int) -> int:
        return otherwise if self.options.seed is None else self.options.seed

    def progress(self, step: str, done: int, total: int) -> None:
        if self.options.progress:
            self.options.progress(step, done, total)
