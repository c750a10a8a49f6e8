"""Print a kit for each of a room's tables, the organiser's pages, and the room's print files."""

import gc
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

from spypress.base.problems import Place, Problems, Refusal
from spypress.base.reach import MEGABYTE, real, shown
from spypress.convention import organiser
from spypress.convention.organiser import ListedTable
from spypress.convention.piles import Pile, Piles
from spypress.convention.tables import RoomTable, naming_a_bad_night
from spypress.gamekit.kit import Kit, compose_kit
from spypress.gamekit.printables import SECRET
from spypress.gamekit.settling import settle
from spypress.loading.loader import Loader
from spypress.output.cache import caching
from spypress.output.kits import assemble
from spypress.output.ledger import LEDGER
from spypress.output.printer import Printed, Printer, Printers, sheets_worth
from spypress.output.workers import started
from spypress.output.writing import Folder

SEATING, SIGNS = "seating.pdf", "signs.pdf"
# A worker grows with each table that it sets, so the workers are renewed.
TABLES_A_BATCH = 12
# Enough for what the tables have in common, and for a few tables' own pages.
CACHE_BYTES = 16 * MEGABYTE


def print_room(
    loader: Loader, printers: Printers, tables: Sequence[RoomTable], out: Path
) -> list[Folder]:
    _refuse_to_mix(tables, out)
    kits = []
    for table in tables:
        with naming_a_bad_night(loader, table.night.saved.path):
            kits.append(compose_kit(settle(table.night)))
        loader.problems.stop_on_error()
    used = [printers.get(kit.game.content, kit.paper) for kit in kits]
    _warn_of_clashes(tables, used, loader.problems)
    listed = list(map(organiser.listed_table, tables, kits))
    game, first, total = kits[0].game, used[0], len(tables) + 2
    # About a kit's worth is shared, and each table has a quarter as much to itself.
    worth = sum(sheets_worth(part.printable) for part in kits[0].parts)
    tasks = [partial(_print_table, *table, out) for table in zip(used, kits, listed, strict=True)]
    with TemporaryDirectory(prefix="spypress-") as scratch, caching(CACHE_BYTES):
        printers.progress("what the tables share", 0, total)
        pages = [organiser.seating_list(game, listed), organiser.signs(game, listed)]
        ahead = _first_parts(used, kits)
        ahead += [partial(first.print, page) for page in pages]
        with started(ahead, loader.problems, worth) as results:
            *_, seating, table_signs = results
        own = {SEATING: seating.pdf, SIGNS: table_signs.pdf}
        piles = Piles(Path(scratch))
        for batch in _batches(len(tables)):
            sheets = len(batch) * worth // 4
            with started([tasks[at] for at in batch], loader.problems, sheets) as printed:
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
    front = organiser.cover(kit.game, table)
    return Pile(front.title, printed, printer.print(front).pdf)


def _refuse_to_mix(tables: Sequence[RoomTable], out: Path) -> None:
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
