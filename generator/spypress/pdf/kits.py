"""Print a kit: its parts, the two files that hold them all, its first page and its record."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from math import ceil
from pathlib import Path

from spypress.base.document import CardStack, Document, PropSheets
from spypress.base.labels import Labels
from spypress.base.paper import Size
from spypress.compose.kit import Kit, Part
from spypress.model.printables import SECRET, START
from spypress.pdf.printer import Printed, Printer, Printers, sheets_worth
from spypress.pdf.workers import started
from spypress.store.record import record_of
from spypress.store.writing import Folder

SHEETS, CARDS = "print-sheets.pdf", "print-cards.pdf"


def print_files(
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


# How many sheets a table with real dice is asked to print, the first page included.
ENOUGH_SHEETS = 11


@dataclass(frozen=True)
class ListedPart:
    """A line of the first page."""

    part: str
    file: str
    sheets: int
    two_sided: bool
    cut: bool
    audience: str
    secret: bool
    is_cards: bool
    pages: int
    enough: bool = False


@dataclass(frozen=True)
class PrintJob:
    file: str
    sheets: int
    two_sided: bool
    secret: bool
    is_cards: bool


def listed_parts(kit: Kit, printed: Mapping[str, Printed]) -> list[ListedPart]:
    return _mark_enough([_listed(part, printed[part.name]) for part in kit.parts], kit.parts)


def print_jobs(lines: Sequence[ListedPart], own_pages: int) -> list[PrintJob]:
    """List the kit's print files, with the sheets that each takes.

    `own_pages` is the length of the first page, which leads the public sheets.
    """
    jobs = []
    for secret, is_cards in product((False, True), repeat=2):
        held = [line for line in lines if (line.secret, line.is_cards) == (secret, is_cards)]
        sheets = sum(line.sheets if is_cards else line.pages for line in held)
        if not secret and not is_cards:
            sheets += own_pages
        if sheets:
            file = (f"{SECRET}/" if secret else "") + (CARDS if is_cards else SHEETS)
            jobs.append(PrintJob(file, sheets, is_cards and held[0].two_sided, secret, is_cards))
    return jobs


def start_page(
    kit: Kit, lines: Sequence[ListedPart], own_pages: int, paper: str, backs: str
) -> Document:
    game, jobs = kit.game, print_jobs(lines, own_pages)
    page = game.page(
        START,
        game.say("start.title"),
        title=kit.title,
        date=_in_words(kit.night.public.date or "", game.labels),
        team_size=len(kit.night.team),
        lines=lines,
        paper_name=paper,
        backs=backs,
        print_jobs=jobs,
        own_pages=own_pages,
        sheets=sum(job.sheets for job in jobs),
        enough=own_pages + sum(line.sheets for line in lines if line.enough),
        slip=kit.deck.slip if kit.deck else [],
        slip_values=kit.deck.slip_values if kit.deck else {},
    )
    return Document(game.say("start.title"), [page])


def _in_words(date: str, labels: Labels) -> str:
    if not (match := re.fullmatch(r"(\d{4})-(\d\d)-(\d\d)( \d\d:\d\d)?", date)):
        return date
    month = labels.say(f"date.months.{int(match[2])}")
    return labels.say("date.long", day=int(match[3]), month=month, year=match[1]) + (match[4] or "")


def _listed(part: Part, printed: Printed) -> ListedPart:
    cards, pages = isinstance(part.printable, CardStack), printed.pages
    if part.secret and isinstance(part.printable, Document):
        pages = len(part.printable.pages)  # A secret that runs long must not show out here.
    elif part.secret and isinstance(part.printable, PropSheets):
        pages = 1
    two_sided = printed.sheets < printed.pages if cards else part.two_sided
    file = f"{SECRET}/{part.file}" if part.secret else part.file
    sheets, cut = ceil(pages / (1 + two_sided)), cards or part.cut
    return ListedPart(
        part.name, file, sheets, two_sided, cut, part.audience, part.secret, cards, pages
    )


def _mark_enough(lines: Sequence[ListedPart], parts: Sequence[Part]) -> list[ListedPart]:
    """Mark the parts that nothing can stand in for, and then other needed ones while they fit."""
    vital = [part.need is not None and (part.need <= 2 or part.secret) for part in parts]
    marked, sheets = [], 1
    for line, part, is_vital in zip(lines, parts, vital, strict=True):
        fits = part.need is not None and sheets + line.sheets <= ENOUGH_SHEETS
        if is_vital or fits:
            sheets += line.sheets
        marked.append(replace(line, enough=is_vital or fits))
    return marked


@dataclass(frozen=True)
class PrintedKit:
    public: Folder
    secret: Folder
    sheets: int
    paper: Size


def print_kits(printers: Printers, kits: Sequence[tuple[Kit, Path]]) -> list[PrintedKit]:
    """Print kits, each of which comes with the folder that it is for."""
    used = [printers.get(kit.game.content, kit.paper) for kit, _ in kits]
    steps = [(at, part) for at, (kit, _) in enumerate(kits) for part in kit.parts]
    # Cards take longest, so they go first and no core is left waiting at the end.
    steps.sort(key=lambda step: -_length(step[1].printable))
    printed: list[dict[str, Printed]] = [{} for _ in kits]
    tasks = [partial(used[at].print, part.printable) for at, part in steps]
    sheets = sum(sheets_worth(part.printable) for _, part in steps)
    with started(tasks, printers.problems, sheets) as results:
        for done, (at, part) in enumerate(steps):
            printers.progress(f"{kits[at][0].game.id}: {part.name}", done, len(steps) + 1)
            printed[at][part.name] = next(results)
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
    public = Folder(folder, "kit", {f"{START}.pdf": first.pdf}, sweep=True)
    secret = Folder(folder / SECRET, "kit", sweep=True)
    for place in (public, secret):
        sheets = [(kit.game.say("start.title"), first.pdf)] if place is public else []
        cards = []
        for part in (part for part in kit.parts if part.secret == (place is secret)):
            place.files[part.file] = pdf = printed[part.name].pdf
            if isinstance(part.printable, CardStack):
                cards.append((part.printable.title, pdf))
            else:
                sheets.append((part.printable.title, _for_paper(printer, part.printable, pdf)))
        place.files |= print_files(printer, kit.title, sheets, cards)
    secret.files |= record_of(kit.night, secret.path, printer.paper)
    if kit.deck:
        secret.files[f"{kit.game.id}-deck.json"] = kit.deck.as_json(kit.game.id, kit.night.seed)
    in_all = sum(job.sheets for job in print_jobs(lines, first.pages))
    return PrintedKit(public, secret, in_all, printer.paper)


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
