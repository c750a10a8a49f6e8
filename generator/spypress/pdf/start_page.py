"""Compose a kit's first page, which says how to print the rest.

It counts their sheets, so it is composed last. Of a secret part it gives only the name and size.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import ceil

from spypress.base.document import CardStack, Document, PropSheets
from spypress.base.labels import Labels
from spypress.compose.kit import Kit, Part
from spypress.model.printables import SECRET, START
from spypress.pdf.printer import Printed

SHEETS, CARDS = "print-sheets.pdf", "print-cards.pdf"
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


def list_print_jobs(lines: Sequence[ListedPart], own_pages: int) -> list[PrintJob]:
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
    game, jobs = kit.game, list_print_jobs(lines, own_pages)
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
