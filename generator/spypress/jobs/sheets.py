"""Print blank sheets, and filled ones from saved agents."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from spypress.base.document import Document
from spypress.base.problems import NOWHERE, Refusal, WrongCall
from spypress.base.text import counted, distinct_slugs
from spypress.compose.sheets import Handout, blank_sheets, handout_of, night_handouts, team_handouts
from spypress.jobs.job import Job
from spypress.jobs.options import AnyPath, Options, Result, check_target
from spypress.jobs.summaries import files_in, pictures_made
from spypress.loading.nights import load_all
from spypress.loading.sources import read_sources
from spypress.model.settling import settle_without_kit
from spypress.pdf.pictures import folder_of_pictures, page_pictures, ppi_for
from spypress.pdf.printer import Printed, Printer, print_long
from spypress.pdf.workers import run_in_workers
from spypress.store.writing import Folder


def make_sheets(game: str, options: Options | None = None, *, target: str = "home") -> Result:
    check_target(target, options)
    job = Job(options)
    with job.running():
        chosen_game = job.game(game)
        documents, printer = blank_sheets(chosen_game), job.printer(chosen_game)
        files = {
            f"{game}-{name}.pdf": printer.print(document).pdf
            for name, document in documents.items()
        }
        job.summary = f"Print {files_in(job.out, list(files))} on {printer.paper.name}, at 100%."
        folder = Folder(job.out, "sheets", files)
        job.folders.append(_as_pictures(job, printer, folder) if target == "png" else folder)
    return job.result()


def _as_pictures(job: Job, printer: Printer, folder: Folder) -> Folder:
    """Turn a folder's PDFs into a picture of each page."""
    ppi = ppi_for(printer)
    drawn = {
        name.removesuffix(".pdf"): page_pictures(pdf, ppi) for name, pdf in folder.files.items()
    }
    job.summary = pictures_made(job.out, drawn)
    return folder_of_pictures(folder.path, f"{folder.owner} png", drawn)


_OWNER = "handout"


def make_handouts(
    paths: Sequence[AnyPath],
    options: Options | None = None,
    *,
    one_file: bool = False,
    team: bool = False,
    leader: str | None = None,
    target: str = "home",
) -> Result:
    check_target(target, options)
    if leader is not None and not team:
        raise WrongCall("a leader can be named only for a team")
    job = Job(options, paths)
    with job.running():
        sources = read_sources(job.loader, map(Path, paths))
        for source in sources:
            if source.kind not in ("agent", "night") and not source.in_folder:
                hint = "house rules go after --rules, and a pack after --pack"
                job.problems.error(
                    "wrong-kind", source.tree.place, "this is neither an agent nor a night", hint
                )
        nights, members = load_all(job.loader, sources)
        settled_nights = []
        for night in nights:
            with job.loader.attempting():
                settled_nights.append(settle_without_kit(job.under_options(night)))
        job.problems.stop_on_error()
        handouts = [sheet for night in settled_nights for sheet in night_handouts(night)]
        handouts += (
            team_handouts(members, leader) if team else [handout_of(member) for member in members]
        )
        if not handouts:
            raise Refusal(
                "nothing-found",
                NOWHERE,
                "there are no agents here",
                '"spypress new agent GAME" makes one',
            )
        printers = [job.printer(handout.game, handout.paper) for handout in handouts]
        if one_file:
            if len(set(printers)) > 1:
                hint = "give --paper, or print each night by itself"
                raise Refusal("mixed-papers", NOWHERE, "one file cannot mix papers or packs", hint)
            title = handouts[0].game.say("handout.joined")
            whole = Document(title, [handout.page for handout in handouts])
            progress = partial(job.printers.progress, "handouts")
            printed = {"handouts": print_long(printers[0], whole, progress)}
        else:
            printed = _print_each(job, printers, handouts)
        files = {f"{name}.pdf": sheet.pdf for name, sheet in printed.items()}
        pages = sum(sheet.pages for sheet in printed.values())
        # An agent who is not among files that were named one by one may only not be wanted now.
        is_whole_team = all(source.in_folder or source.kind == "night" for source in sources)
        folder = Folder(
            job.out, _OWNER, files, outdates=lambda owner, name: owner == _OWNER and is_whole_team
        )
        papers = " and ".join(sorted({printer.paper.name for printer in printers}))
        job.summary = (
            f"Print {files_in(job.out, list(files))} at 100%: {counted(pages, 'page')} of {papers}."
        )
        job.folders.append(_as_pictures(job, printers[0], folder) if target == "png" else folder)
    return job.result()


def _print_each(
    job: Job, printers: Sequence[Printer], handouts: Sequence[Handout]
) -> dict[str, Printed]:
    names = distinct_slugs([handout.page.name for handout in handouts], "agent")
    tasks = [
        partial(p.print, handout.document) for p, handout in zip(printers, handouts, strict=True)
    ]
    printed: dict[str, Printed] = {}
    with run_in_workers(tasks, job.problems, len(tasks)) as results:
        for name in names:
            job.printers.progress(name, len(printed), len(names))
            printed[name] = next(results)
    return printed
