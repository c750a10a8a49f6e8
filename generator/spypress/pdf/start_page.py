"""Compose a kit's first page, which says how to print the rest.

It counts their sheets, so it is composed last. It counts no secret ones, and names only those
that every kit has, since the rest would tell what the mission holds.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil

from spypress.base.document import CardStack, Document
from spypress.base.labels import Labels
from spypress.compose.kit import Kit, Part
from spypress.model.printables import SECRET, START
from spypress.pdf.printer import Printed

SHEETS, CARDS = "print-sheets.pdf", "print-cards.pdf"
# How many public sheets a table with real dice is asked to print, the first page included.
ENOUGH_SHEETS = 10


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
    is_cards: bool


def listed_parts(kit: Kit, printed: Mapping[str, Printed]) -> list[ListedPart]:
    parts = [part for part in kit.parts if part.is_in_every_kit]
    return _mark_enough([_listed(part, printed[part.name]) for part in parts], parts)


def list_print_jobs(lines: Sequence[ListedPart], own_pages: int) -> list[PrintJob]:
    """List the public print files, with the sheets that each takes.

    `own_pages` is the length of the first page, which leads the sheets.
    """
    sheets = own_pages + sum(line.pages for line in lines if not line.is_cards)
    jobs = [PrintJob(SHEETS, sheets, False, False)]
    if cards := [line for line in lines if line.is_cards and not line.secret]:
        jobs.append(PrintJob(CARDS, sum(line.sheets for line in cards), cards[0].two_sided, True))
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
        is_short=kit.is_short,
        print_jobs=jobs,
        has_secrets=any(line.secret for line in lines),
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
    cards, pages = isinstance(part.printable, CardStack), 0 if part.secret else printed.pages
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
