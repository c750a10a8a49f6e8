"""Everything for one night, with a first page that says how to print it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from pathlib import Path

from spypress.base.document import CardStack, Document
from spypress.base.labels import Labels
from spypress.base.problems import Place, Refusal, closest
from spypress.base.reach import shown
from spypress.base.seeds import FIXED_SEED, fresh_seed
from spypress.games.products import Deck, Part, WrongCall
from spypress.games.registry import GAMES
from spypress.jobs.deck import deck_json
from spypress.jobs.job import Job
from spypress.jobs.loading import Table, load_night, seat
from spypress.jobs.options import AnyPath, Options, Result
from spypress.jobs.output import Folder
from spypress.jobs.printing import Printed, Printer
from spypress.jobs.record import record_of
from spypress.jobs.sources import read_sources
from spypress.jobs.wording import counted
from spypress.jobs.workers import started
from spypress.reading.schema import Loaded

START = "start-here"
SECRET = "secret"
# How many sheets a table with real dice is asked to print, the first page included.
ENOUGH_SHEETS = 8


@dataclass(frozen=True)
class Listed:
    """A line of the first page."""

    part: str
    file: str
    sheets: int
    two_sided: bool
    cut: bool
    audience: str
    enough: bool = False


class Kit:
    def __init__(self, table: Table, folder: Path) -> None:
        self.table, self.folder = table, folder
        self.deck: Deck = table.game.deck(None, table.dealer)
        parts = [*table.evening.parts(), Part("deck", self.deck.stack)]
        self.parts = sorted(
            parts, key=lambda part: (part.need is None, part.need or 0, part.secret)
        )
        self.sheets = 0

    def printer(self, job: Job) -> Printer:
        return job.printer(self.table.game, self.table.night.value.paper)

    def assemble(self, job: Job, printed: Mapping[str, Printed]) -> list[Folder]:
        """The printed parts in their folders, with the first page and the record."""
        table, printer = self.table, self.printer(job)
        public = Folder(self.folder, "kit", {f"{START}.pdf": b""}, sweep=True)
        secret = Folder(self.folder / SECRET, "kit", sweep=True)
        for part in self.parts:
            (secret if part.secret else public).files[f"{part.name}.pdf"] = printed[part.name].pdf
        lines = [_listed(part, printed[part.name]) for part in self.parts]
        lines = _mark_enough(lines, self.parts)
        self.sheets = 1 + sum(line.sheets for line in lines)
        public.files[f"{START}.pdf"] = printer.print(
            self._first_page(lines, printer.paper.name, job.options.backs)
        ).pdf
        secret.files |= record_of(job, table, secret.path, printer.paper)
        secret.files[f"{table.game.id}-deck.json"] = deck_json(
            table.game.id, table.dealer.seed, self.deck
        )
        return [public, secret]

    def _first_page(self, lines: Sequence[Listed], paper: str, backs: str) -> Document:
        game = self.table.game
        page = game.page(
            START,
            game.say("start.title"),
            title=self.table.evening.title,
            date=_in_words(self.table.night.value.date or "", game.labels),
            lines=lines,
            paper_name=paper,
            backs=backs,
            sheets=self.sheets,
            enough=1 + sum(line.sheets for line in lines if line.enough),
            slip=self.deck.slip,
            slip_values=self.deck.slip_values,
        )
        return Document(game.say("start.title"), [page])


def _in_words(date: str, labels: Labels) -> str:
    if not (match := re.fullmatch(r"(\d{4})-(\d\d)-(\d\d)( \d\d:\d\d)?", date)):
        return date
    month = labels.say(f"date.months.{int(match[2])}")
    return labels.say("date.long", day=int(match[3]), month=month, year=match[1]) + (match[4] or "")


def _listed(part: Part, printed: Printed) -> Listed:
    cards, pages = isinstance(part.printable, CardStack), printed.pages
    if part.secret and isinstance(part.printable, Document):
        pages = len(part.printable.pages)  # A secret that runs long must not show out here.
    two_sided = printed.sheets < printed.pages if cards else part.two_sided
    file = f"{SECRET}/{part.name}.pdf" if part.secret else f"{part.name}.pdf"
    return Listed(
        part.name, file, ceil(pages / (1 + two_sided)), two_sided, cards or part.cut, part.audience
    )


def _mark_enough(lines: Sequence[Listed], parts: Sequence[Part]) -> list[Listed]:
    """The agents' sheets and the game master's always; then other needed parts while they fit."""
    marked, sheets = [], 1
    for line, part in zip(lines, parts, strict=True):
        enough = part.need is not None and (part.need <= 2 or sheets + line.sheets <= ENOUGH_SHEETS)
        sheets += line.sheets * enough
        marked.append(replace(line, enough=enough))
    return marked


def print_kits(job: Job, kits: Sequence[Kit]) -> list[Folder]:
    # Cards take longest, so they go first and no core is left waiting at the end.
    steps = sorted(
        ((kit, part) for kit in kits for part in kit.parts), key=lambda step: -_faces(step[1])
    )
    tasks = [partial(kit.printer(job).print, part.printable) for kit, part in steps]
    printed: dict[Kit, dict[str, Printed]] = {kit: {} for kit in kits}
    with started(tasks, job.problems) as results:
        for done, (kit, part) in enumerate(steps):
            job.progress(f"{kit.table.game.id}: {part.name}", done, len(steps) + 1)
            printed[kit][part.name] = next(results)
    job.progress(START, len(steps), len(steps) + 1)
    return [folder for kit in kits for folder in kit.assemble(job, printed[kit])]


def _faces(part: Part) -> int:
    return len(
        part.printable.cards if isinstance(part.printable, CardStack) else part.printable.pages
    )


def make_kit(source: AnyPath | None = None, options: Options | None = None) -> Result:
    """`source` is a night file, a game's name for a fresh starter kit, or None for one of each."""
    is_file = source is not None and source not in GAMES
    job = Job(options, [source] if source and is_file else [])
    if job.options.large_print:
        raise WrongCall("large print is for sheets and handouts")
    with job.running():
        if source is None:
            # Under one seed, a card in one kit could show the secret villain of the other.
            seeds = enumerate(GAMES, FIXED_SEED)
            kits = [Kit(_starter(job, name, seed), job.out / name) for seed, name in seeds]
        else:
            table = (
                _from_file(job, Path(source))
                if is_file
                else _starter(job, str(source), fresh_seed())
            )
            kits = [Kit(table, job.out)]
        job.folders += print_kits(job, kits)
        paper = job.paper(kits[0].table.night.value.paper).name
        firsts = [
            f"{shown(kit.folder / START)}.pdf ({counted(kit.sheets, 'sheet')} of {paper} in all)"
            for kit in kits
        ]
        job.summary = f"Print {' or '.join(firsts)} first: it says what else to print."
    return job.result()


def _starter(job: Job, game: str, seed: int) -> Table:
    night = job.game(game).night_model.model_construct(game=game, seed=seed)
    return seat(job, Loaded(night, Path(game)), [], job.shelf())


def _from_file(job: Job, path: Path) -> Table:
    if not path.exists() and (near := closest(str(path), GAMES)):
        raise Refusal(
            Place(shown(path)), "this is neither a file nor a game", f'did you mean "{near}"?'
        )
    sources = read_sources(job, [path])
    nights = [source for source in sources if source.kind == "night"]
    if len(nights) != 1:
        job.problems.stop_on_error()
        hint = '"spypress new night GAME" makes one; for agents alone, use "spypress handout"'
        raise Refusal(
            Place(shown(path)), f"a kit is for one night, and this holds {len(nights)}", hint
        )
    return load_night(job, nights[0], set())
