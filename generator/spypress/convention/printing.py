"""Print a kit for each of a room's tables, the organiser's pages, and the room's print files.

Joining sixty tables takes most of the memory that a room may use, so the kits wait on disk.
"""

import gc
import pickle
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

from spypress.base.document import Document, Page
from spypress.base.problems import Place, Problems, Refusal
from spypress.base.reach import MEGABYTE, real, shown
from spypress.base.text import Text, place_of, slug
from spypress.compose.kit import Kit, compose_kit
from spypress.convention.tables import RoomTable, naming_a_bad_night
from spypress.loading.loader import Loader
from spypress.model.game import AnyGame
from spypress.model.parts import PartsAsked
from spypress.model.printables import SECRET
from spypress.model.settling import settle
from spypress.pdf.cache import caching
from spypress.pdf.kits import PrintedKit, assemble
from spypress.pdf.printer import Printed, Printer, Printers, sheets_worth
from spypress.pdf.start_page import CARDS, SHEETS
from spypress.pdf.workers import run_in_workers
from spypress.store.ledger import LEDGER
from spypress.store.writing import Folder


@dataclass(frozen=True)
class ListedPlayer:
    player: str
    agent: str
    roles: str
    table: str


@dataclass(frozen=True)
class ListedTable:
    name: str
    folder: str
    game: str
    title: str
    players: Sequence[ListedPlayer]


def listed_table(table: RoomTable, kit: Kit) -> ListedTable:
    maker, team = kit.game.team_maker, [member.agent for member in kit.night.team]
    name = Text(table.name, place_of(kit.night.saved.table))
    players = [
        ListedPlayer(agent.player or "", agent.name, ", ".join(map(maker.role_name, roles)), name)
        for agent, roles in zip(team, maker.roles_held(team, kit.night.saved), strict=True)
    ]
    return ListedTable(name, table.folder, kit.game.id, kit.title, players)


def seating_list(game: AnyGame, tables: Sequence[ListedTable]) -> Document:
    named = [player for table in tables for player in table.players if player.player]
    named.sort(key=lambda listed: slug(listed.player, ""))
    pages = [_page(game, "by-table", game.say("room.by-table"), tables=tables)]
    if named:
        pages.append(_page(game, "by-name", game.say("room.by-name"), players=named))
    return Document(game.say("room.seating"), pages)


def signs(game: AnyGame, tables: Sequence[ListedTable]) -> Document:
    title = game.say("room.signs")
    return Document(title, [_page(game, "signs", title, tables=tables)])


def cover(game: AnyGame, table: ListedTable) -> Document:
    """Make the page that lies on top of a table's pile, in each of the room's print files."""
    title = game.say("room.table", name=table.name)
    return Document(title, [_page(game, "cover", Text(title, place_of(table.name)), table=table)])


def _page(game: AnyGame, template: str, name: str, **context: object) -> Page:
    # The tables may have different house rules, so these pages state none.
    return game.page(f"convention/{template}", name, house_rules=[], **context)


@dataclass(frozen=True)
class Pile:
    """One table's kit, and the cover that goes on top of its pages."""

    name: str
    kit: PrintedKit
    cover: bytes

    def files(self, secret: bool) -> dict[str, bytes]:
        """Return the kit's secret files, or else its public ones."""
        return (self.kit.secret if secret else self.kit.public).files


class Piles:
    def __init__(self, scratch: Path) -> None:
        self._scratch, self._count, self._files = scratch, 0, set[tuple[bool, str]]()

    def add(self, pile: Pile) -> None:
        (self._scratch / str(self._count)).write_bytes(pickle.dumps(pile))
        self._count += 1
        self._files |= {(secret, file) for secret in (False, True) for file in pile.files(secret)}

    def __iter__(self) -> Iterator[Pile]:
        return (pickle.loads((self._scratch / str(at)).read_bytes()) for at in range(self._count))

    def print_files(self, printer: Printer, title: str, secret: bool) -> dict[str, bytes]:
        from spypress.pdf.press.joining import join

        files, language = {}, printer.content.labels.say("language")
        for file, backs in ((SHEETS, "none"), (CARDS, printer.options.backs)):
            if (secret, file) in self._files:
                files[file] = join(self._parts(file, secret), title, language, backs)
                gc.collect()  # The command line keeps the collector off.
        return files

    def _parts(self, file: str, secret: bool) -> Iterator[tuple[str, bytes]]:
        for pile in self:
            if file in pile.files(secret):
                yield pile.name, pile.cover
                yield "", pile.files(secret)[file]

    def folders(self) -> list[Folder]:
        """Return every kit's folders, holding only one copy of each file that tables share."""
        folders, alike = [], dict[bytes, bytes]()
        for pile in self:
            for folder in (pile.kit.public, pile.kit.secret):
                for name, data in folder.files.items():
                    folder.files[name] = alike.setdefault(data, data)
                folders.append(folder)
        return folders


SEATING, SIGNS = "seating.pdf", "signs.pdf"
# A worker grows with each table that it sets, so the workers are renewed.
TABLES_A_BATCH = 12
# Enough for what the tables have in common, and for a few tables' own pages.
CACHE_BYTES = 16 * MEGABYTE


def print_room(
    loader: Loader, printers: Printers, tables: Sequence[RoomTable], out: Path, asked: PartsAsked
) -> list[Folder]:
    refuse_to_mix(tables, out)
    kits = []
    for table in tables:
        with naming_a_bad_night(loader, table.night.saved.path):
            kits.append(compose_kit(settle(table.night), asked))
        loader.problems.stop_on_error()
    used = [printers.get(kit.game.content, kit.paper) for kit in kits]
    _warn_of_clashes(tables, used, loader.problems)
    listed = list(map(listed_table, tables, kits))
    game, first, total = kits[0].game, used[0], len(tables) + 2
    # About a kit's worth is shared, and each table has a quarter as much to itself.
    worth = sum(sheets_worth(part.printable) for part in kits[0].parts)
    tasks = [partial(_print_table, *table, out) for table in zip(used, kits, listed, strict=True)]
    with TemporaryDirectory(prefix="spypress-") as scratch, caching(CACHE_BYTES):
        printers.progress("what the tables share", 0, total)
        pages = [seating_list(game, listed), signs(game, listed)]
        ahead = _first_parts(used, kits)
        ahead += [partial(first.print, page) for page in pages]
        with run_in_workers(ahead, loader.problems, worth) as results:
            *_, seating, table_signs = results
        own = {SEATING: seating.pdf, SIGNS: table_signs.pdf}
        piles = Piles(Path(scratch))
        for batch in _batches(len(tables)):
            sheets = len(batch) * worth // 4
            with run_in_workers([tasks[at] for at in batch], loader.problems, sheets) as printed:
                for at in batch:
                    printers.progress(f"table {tables[at].name}", 1 + at, total)
                    with naming_a_bad_night(loader, tables[at].night.saved.path):
                        piles.add(next(printed))
                    loader.problems.stop_on_error()
        printers.progress("the room's print files", total - 1, total)
        public, secret = (
            piles.print_files(first, game.say("room.title"), is_secret)
            for is_secret in (False, True)
        )
        _warn_of_old_tables(tables, out, loader.problems)
        return [
            Folder(out, "kit", own | public, sweep=True),
            Folder(out / SECRET, "kit", secret, sweep=True),
            *piles.folders(),
        ]


def _batches(tables: int) -> list[range]:
    """Split the tables into batches.

    They are of even sizes, since a table on its own would be set here and end all forking.
    """
    count = ceil(tables / TABLES_A_BATCH)
    return [range(n * tables // count, (n + 1) * tables // count) for n in range(count)]


def _first_parts(used: Sequence[Printer], kits: Sequence[Kit]) -> list[Callable[[], Printed]]:
    """List the work of printing each game's first kit, which caches what the tables share."""
    firsts: dict[tuple[Printer, str], Kit] = {}
    for printer, kit in zip(used, kits, strict=True):
        firsts.setdefault((printer, kit.game.id), kit)
    parts = [
        (printer, part.printable) for (printer, _), kit in firsts.items() for part in kit.parts
    ]
    parts.sort(key=lambda pair: -sheets_worth(pair[1]))
    return [partial(printer.print, printable) for printer, printable in parts]


def _print_table(printer: Printer, kit: Kit, table: ListedTable, out: Path) -> Pile:
    gc.collect()  # The last table's layouts: the command line keeps the collector off.
    parts = {part.name: printer.print(part.printable) for part in kit.parts}
    printed = assemble(printer, kit, out / table.folder, parts)
    front = cover(kit.game, table)
    return Pile(front.title, printed, printer.print(front).pdf)


def refuse_to_mix(tables: Sequence[RoomTable], out: Path) -> None:
    """Refuse to write a night's kit into the night's own folder.

    A folder that holds a kit is passed over when nights are looked for.
    """
    ours = {real(out / table.folder) for table in tables}
    for path in (table.night.saved.path for table in tables):
        if real(path.parent) in ours:
            message = "this night's kit would be written into the night's own folder"
            raise Refusal("in-the-way", Place(shown(path)), message, "write somewhere else with -o")


def _warn_of_clashes(
    tables: Sequence[RoomTable], used: Sequence[Printer], problems: Problems
) -> None:
    games: dict[int, str] = {}
    for table, printer in zip(tables, used, strict=True):
        night = table.night
        if printer.paper != used[0].paper:
            message = (
                f"this night is on {printer.paper.name}, and the first on {used[0].paper.name}"
            )
            hint = "give --paper, so that the room's print files have one size"
            problems.warning("mixed-papers", night.saved.key_place("paper"), message, hint)
        if games.setdefault(night.seed, night.game.id) != night.game.id:
            message = (
                "a night of another game has this seed, so its cards may show a secret of this"
            )
            hint = "give each night its own seed, and leave out --seed"
            problems.warning("shared-seed", night.saved.key_place("seed"), message, hint)


def _warn_of_old_tables(tables: Sequence[RoomTable], out: Path, problems: Problems) -> None:
    ours = {SECRET, *(table.folder for table in tables)}
    for ledger in sorted(out.glob(f"*/{LEDGER}")) if (out / SEATING).exists() else ():
        if ledger.parent.name not in ours:
            message = "this is left from an earlier run, and is no table of this room"
            hint = "delete it or move it away, so that it is not printed with the rest"
            problems.warning("left-over", Place(shown(ledger.parent)), message, hint)
