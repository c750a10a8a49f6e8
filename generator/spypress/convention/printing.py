"""A room's tables in; a kit for each out, with the organiser's pages and the room's print files."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from spypress.base.problems import Place, Problems, Refusal
from spypress.base.reach import real, shown
from spypress.convention import organiser
from spypress.convention.organiser import ListedTable
from spypress.convention.tables import Table, naming_a_bad_night
from spypress.gamekit.kit import Kit, draw_kit
from spypress.loading.loader import Loader
from spypress.output.kits import PrintedKit, assemble
from spypress.output.ledger import LEDGER
from spypress.output.print_files import CARDS, SHEETS, print_files
from spypress.output.printer import Printed, Printer, Printers
from spypress.output.sharing import SharedParts
from spypress.output.start_page import SECRET
from spypress.output.workers import started
from spypress.output.writing import Folder

SEATING, SIGNS = "seating.pdf", "signs.pdf"


@dataclass(frozen=True)
class _Pile:
    """`sheets` are the kit's public and secret ones, as the room's print files take them."""

    kit: PrintedKit
    cover: bytes
    sheets: Sequence[bytes | None]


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
    with started([task for task, _ in steps], loader.problems) as results:
        for done, (_, keep) in enumerate(steps):
            printers.progress("what the tables share", done, total)
            keep(next(results))
    tasks = [partial(_print_table, shared, *it, out) for it in zip(used, kits, listed, strict=True)]
    piles, alike = [], dict[bytes, bytes]()
    with started(tasks, loader.problems) as printed:
        for done, table in enumerate(tables, len(steps)):
            printers.progress(f"table {table.name}", done, total)
            with naming_a_bad_night(loader, table.night.saved.path):
                piles.append(next(printed))
            loader.problems.stop_on_error()
            # Each comes from its worker with a copy of all that is shared.
            files = piles[-1].kit.public.files
            files.update({name: alike.setdefault(data, data) for name, data in files.items()})
    printers.progress(SHEETS, total - 1, total)
    names = [game.say("room.table", name=table.name) for table in tables]
    title, by_name = game.say("room.title"), list(zip(names, piles, strict=True))
    public = Folder(out, "kit", own | _joined(first, title, by_name, secret=False), sweep=True)
    secret = Folder(out / SECRET, "kit", _joined(first, title, by_name, secret=True), sweep=True)
    _warn_of_old_tables(tables, out, loader.problems)
    return [public, secret, *(it for pile in piles for it in (pile.kit.public, pile.kit.secret))]


def _keep(files: dict[str, bytes], name: str, printed: Printed) -> None:
    files[name] = printed.pdf


def _print_table(
    shared: SharedParts, printer: Printer, kit: Kit, table: ListedTable, out: Path
) -> _Pile:
    from spypress.press.lean_tags import with_fewer_tags

    parts = {part.name: shared.print(part) for part in kit.parts}
    printed = assemble(printer, kit, out / table.folder, parts)
    sheets = [folder.files.get(SHEETS) for folder in (printed.public, printed.secret)]
    cover = printer.print(organiser.cover(kit.game, table)).pdf
    return _Pile(printed, with_fewer_tags(cover), [it and with_fewer_tags(it) for it in sheets])


def _joined(
    printer: Printer, title: str, piles: Sequence[tuple[str, _Pile]], secret: bool
) -> dict[str, bytes]:
    sheets, cards = list[tuple[str, bytes]](), list[tuple[str, bytes]]()
    for name, pile in piles:
        folder = pile.kit.secret if secret else pile.kit.public
        for parts, pdf in ((sheets, pile.sheets[secret]), (cards, folder.files.get(CARDS))):
            parts += [(name, pile.cover), ("", pdf)] if pdf else []
    return print_files(printer, title, sheets, cards)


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
