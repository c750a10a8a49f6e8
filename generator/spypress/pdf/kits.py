"""Print a kit: its parts, the two files that hold them all, its first page and its record."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from spypress.base.document import CardStack, Document, PropSheets
from spypress.base.paper import Size
from spypress.compose.kit import Kit
from spypress.model.printables import SECRET, START
from spypress.pdf.printer import Printed, Printer, Printers, sheets_worth
from spypress.pdf.start_page import (
    CARDS,
    SHEETS,
    ListedPart,
    listed_parts,
    start_page,
)
from spypress.pdf.workers import run_in_workers
from spypress.store.kit_folders import KIT, kit_folders
from spypress.store.record import record_of
from spypress.store.writing import Folder


def join_print_files(
    printer: Printer,
    title: str,
    sheets: Sequence[tuple[str, bytes]],
    cards: Sequence[tuple[str, bytes]],
) -> dict[str, bytes]:
    """Join a folder's PDFs into its print jobs.

    Each part is a title and a PDF. Cards come in whole sheets, so their backs stay aligned.
    """
    jobs = (SHEETS, sheets, "none"), (CARDS, cards, printer.options.backs)
    return {name: printer.join(parts, title, backs) for name, parts, backs in jobs if parts}


@dataclass(frozen=True)
class PrintedKit:
    public: Folder
    secret: Folder
    sheets: int
    paper: Size
    # The file that starts with the first page.
    first: str
    start_page: bytes


def print_kits(printers: Printers, kits: Sequence[tuple[Kit, Path]]) -> list[PrintedKit]:
    """Print kits, each of which comes with the folder that it is for."""
    used = [printers.get(kit.game.content, kit.paper) for kit, _ in kits]
    steps = [(at, part) for at, (kit, _) in enumerate(kits) for part in kit.parts]
    # Cards take longest, so they go first and no core is left waiting at the end.
    steps.sort(key=lambda step: -_length(step[1].printable))
    printed: list[dict[str, Printed]] = [{} for _ in kits]
    tasks = [partial(used[at].print, part.printable) for at, part in steps]
    sheets = sum(sheets_worth(part.printable) for _, part in steps)
    with run_in_workers(tasks, printers.problems, sheets) as results:
        for done, (at, part) in enumerate(steps):
            printers.progress(f"{kits[at][0].game.id}: {part.name}", done, len(steps) + 1)
            printed[at][part.name] = next(results)
    # A part that could not be set has no PDF to join.
    if not all(part.pdf for parts in printed for part in parts.values()):
        printers.problems.stop_on_error()
    printers.progress(START, len(steps), len(steps) + 1)
    return [assemble(used[at], *kit, printed[at]) for at, kit in enumerate(kits)]


def _length(printable: Document | CardStack | PropSheets) -> int:
    if isinstance(printable, PropSheets):
        return len(printable.pieces)
    return len(printable.cards if isinstance(printable, CardStack) else printable.pages)


def assemble(
    printer: Printer, kit: Kit, folder: Path, printed: Mapping[str, Printed]
) -> PrintedKit:
    """Put the printed parts in their folders, with the first page and the record."""
    lines = listed_parts(kit, printed)
    first = _print_start(printer, kit, lines)
    public, secret = kit_folders(folder, KIT, record_of(kit.night, folder / SECRET, printer.paper))
    for place in (public, secret):
        sheets = [(kit.game.say("start.title"), first.pdf)] if place is public else []
        cards, singly = [], {f"{START}.pdf": first.pdf} if place is public else {}
        for part in (part for part in kit.parts if part.secret == (place is secret)):
            singly[part.file] = pdf = printed[part.name].pdf
            if isinstance(part.printable, CardStack):
                cards.append((part.printable.title, pdf))
            else:
                sheets.append((part.printable.title, _for_paper(printer, part.printable, pdf)))
        place.files |= {} if kit.is_short else singly
        place.files |= join_print_files(printer, kit.title, sheets, cards)
    if kit.deck:
        secret.files[f"{kit.game.id}-deck.json"] = kit.deck.as_json(kit.game.id, kit.night.seed)
    in_all = first.pages + sum(result.sheets for result in printed.values())
    first_file = SHEETS if kit.is_short else f"{START}.pdf"
    return PrintedKit(public, secret, in_all, printer.paper, first_file, first.pdf)


def _print_start(printer: Printer, kit: Kit, lines: Sequence[ListedPart]) -> Printed:
    """Print the first page. It counts itself, so it is set again if it runs to a second."""

    def taken_to_have(pages: int) -> Printed:
        paper, backs = printer.paper.name, printer.options.backs
        return printer.print(start_page(kit, lines, pages, paper, backs))

    first = taken_to_have(1)
    return first if first.pages == 1 else taken_to_have(first.pages)


def _for_paper(printer: Printer, document: Document | PropSheets, pdf: bytes) -> bytes:
    """Return the PDF that goes into the print job.

    A fillable sheet has no writing lines, so the print job takes the flat one.
    """
    if isinstance(document, PropSheets):
        return pdf
    if printer.options.fillable and any(page.form for page in document.pages):
        return printer.print_flat(document).pdf
    return pdf
