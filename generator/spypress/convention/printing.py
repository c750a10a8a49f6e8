"""A room's tables in; a kit for each out, with the organiser's pages and the room's print files."""

import gc
from collections.abc import Sequence
from functools import partial
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

from spypress.base.problems import Place, Problems, Refusal
from spypress.base.reach import real, shown
from spypress.convention import organiser
from spypress.convention.organiser import ListedTable
from spypress.convention.piles import Pile, Piles, pile_of
from spypress.convention.tables import Table, naming_a_bad_night
from spypress.gamekit.kit import Kit, draw_kit
from spypress.gamekit.printables import SECRET
from spypress.loading.loader import Loader
from spypress.output.kits import assemble
from spypress.output.ledger import LEDGER
from spypress.output.printer import Printed, Printer, Printers, sheets_worth
from spypress.output.sharing import SharedParts
from spypress.output.workers import started
from spypress.output.writing import Folder

SEATING, SIGNS = "seating.pdf", "signs.pdf"
# A worker grows with each table that it sets, so the workers are renewed.
TABLES_A_BATCH = 12


def print_room(
    loader: Loader, printers: Printers, tables: Sequence[Table], out: Path
) -> list[Folder]:
    _refuse_to_mix(tables, out)
    kits = []
    for table in tables:
        with naming_a_bad_night(loader, table.night.saved.path):
            kits.append(draw_kit(table.night))
        loader.problems.stop_on_error()
    used = [printers.get(kit.game.content, kit.paper) for kit in kits]
    _warn_of_clashes(tables, used, loader.problems)
    listed = list(map(organiser.listed_table, tables, kits))
    game, first, own = kits[0].game, used[0], dict[str, bytes]()
    shared = SharedParts(list(zip(used, kits, strict=True)))
    steps = shared.steps()
    for name, make in ((SEATING, organiser.seating_list), (SIGNS, organiser.signs)):
        task = partial(first.print, make(game, listed))
        steps.append((task, partial(_keep, own, name)))
    total = len(steps) + len(tables) + 1
    # About a kit's worth is shared, and each table has a quarter as much to itself.
    worth = sum(sheets_worth(part.printable) for part in kits[0].parts)
    with started([task for task, _ in steps], loader.problems, worth) as results:
        for done, (_, keep) in enumerate(steps):
            printers.progress("what the tables share", done, total)
            keep(next(results))
    tasks = [partial(_print_table, shared, *it, out) for it in zip(used, kits, listed, strict=True)]
    with TemporaryDirectory(prefix="spypress-") as scratch:
        piles = Piles(Path(scratch))
        for batch in _batches(len(tables)):
            sheets = len(batch) * worth // 4
            with started([tasks[at] for at in batch], loader.problems, sheets) as printed:
                for at in batch:
                    printers.progress(f"table {tables[at].name}", len(steps) + at, total)
                    with naming_a_bad_night(loader, tables[at].night.saved.path):
                        piles.add(next(printed))
                    loader.problems.stop_on_error()
        printers.progress("the room's print files", total - 1, total)
        public, secret = (
            piles.print_files(first, game.say("room.title"), it) for it in (False, True)
        )
        _warn_of_old_tables(tables, out, loader.problems)
        return [
            Folder(out, "kit", own | public, sweep=True),
            Folder(out / SECRET, "kit", secret, sweep=True),
            *piles.folders(),
        ]


def _batches(tables: int) -> list[range]:
    """Of even sizes, since a table on its own would be set here and end all forking."""
    count = ceil(tables / TABLES_A_BATCH)
    return [range(n * tables // count, (n + 1) * tables // count) for n in range(count)]


def _keep(files: dict[str, bytes], name: str, printed: Printed) -> None:
    files[name] = printed.pdf


def _print_table(
    shared: SharedParts, printer: Printer, kit: Kit, table: ListedTable, out: Path
) -> Pile:
    gc.collect()  # The last table's layouts: the command line keeps the collector off.
    parts = {part.name: shared.print(part) for part in kit.parts}
    printed, cover = (
        assemble(printer, kit, out / table.folder, parts),
        organiser.cover(kit.game, table),
    )
    return pile_of(cover.title, printed, printer.print(cover).pdf)


def _refuse_to_mix(tables: Sequence[Table], out: Path) -> None:
    """A folder that holds a kit is passed over when nights are looked for."""
    ours = {real(out / table.folder) for table in tables}
    for path in (table.night.saved.path for table in tables):
        if real(path.parent) in ours:
            message = "this night's kit would be written into the night's own folder"
            raise Refusal("in-the-way", Place(shown(path)), message, "write somewhere else with -o")


def _warn_of_clashes(tables: Sequence[Table], used: Sequence[Printer], problems: Problems) -> None:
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


def _warn_of_old_tables(tables: Sequence[Table], out: Path, problems: Problems) -> None:
    ours = {SECRET, *(table.folder for table in tables)}
    for ledger in sorted(out.glob(f"*/{LEDGER}")) if (out / SEATING).exists() else ():
        if ledger.parent.name not in ours:
            message = "this is left from an earlier run, and is no table of this room"
            hint = "delete it or move it away, so that it is not printed with the rest"
            problems.warning("left-over", Place(shown(ledger.parent)), message, hint)
