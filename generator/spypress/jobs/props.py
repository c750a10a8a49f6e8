"""Props for nights, for agents, and from files of props."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from spypress.base.document import PropSheets
from spypress.base.problems import NOWHERE, Refusal
from spypress.base.reach import shown
from spypress.base.text import counted, distinct_slugs, slug
from spypress.compose.props import night_props, passes
from spypress.jobs.job import Job
from spypress.jobs.new import EXAMPLES, as_argument, fill_example, yaml_file
from spypress.jobs.options import AnyPath, Options, Result, check_target
from spypress.jobs.summaries import files_in, pictures_made
from spypress.loading.nights import load_all, nights_for_missions
from spypress.loading.props import load_props
from spypress.loading.sources import Source, read_sources
from spypress.model.game import AnyGame
from spypress.model.nights import LoadedNight
from spypress.model.printables import SECRET
from spypress.model.settling import settle_without_kit
from spypress.pdf.pictures import folder_of_pictures, ppi_for, prop_pictures
from spypress.pdf.printer import Printer, sheets_worth
from spypress.pdf.workers import run_in_workers
from spypress.store.ledger import read_ledger
from spypress.store.writing import Folder

T = TypeVar("T")


@dataclass(frozen=True)
class _File:
    name: str
    game: AnyGame
    sheets: PropSheets
    paper: str | None = None
    secret: bool = False


def make_props(
    paths: Sequence[AnyPath], options: Options | None = None, *, target: str = "home"
) -> Result:
    """Print props. A path is a file of props, a mission, a night, agents or a folder."""
    check_target(target, options)
    job = Job(options, paths)
    with job.running():
        files = _files(job, read_sources(job.loader, map(Path, paths)))
        (_write_pictures if target == "png" else _write_sheets)(job, files)
    return job.result()


def _by_folder(
    job: Job, files: Sequence[_File], make: Callable[[Printer, PropSheets], T]
) -> dict[str, dict[str, T]]:
    """Make each file, and return the results by their folder and then by their name."""
    tasks = [partial(make, job.printer(file.game, file.paper), file.sheets) for file in files]
    made: list[T] = []
    worth = sum(sheets_worth(file.sheets) for file in files)
    with run_in_workers(tasks, job.problems, worth) as results:
        for file in files:
            job.printers.progress(file.name, len(made), len(files))
            made.append(next(results))
    folders = {}
    for secret, inside in ((False, ""), (True, f"{SECRET}/")):
        if pairs := [pair for pair in zip(files, made, strict=True) if pair[0].secret == secret]:
            names = distinct_slugs([file.name for file, _ in pairs], "props")
            folders[inside] = {name: it for name, (_, it) in zip(names, pairs, strict=True)}
    return folders


def _write_sheets(job: Job, files: Sequence[_File]) -> None:
    written, sheets = list[str](), 0
    for inside, printed in _by_folder(job, files, Printer.print).items():
        pdfs = {f"{name}.pdf": result.pdf for name, result in printed.items()}
        job.folders.append(Folder(job.out / inside, "props", pdfs))
        written += [inside + name for name in pdfs]
        sheets += sum(result.sheets for result in printed.values())
    papers = " and ".join(sorted({job.printer(file.game, file.paper).paper.name for file in files}))
    size = f"{counted(sheets, 'sheet')} of {papers}"
    job.summary = f"Print {files_in(job.out, written)} at 100%, and cut on the lines: {size}."


def _write_pictures(job: Job, files: Sequence[_File]) -> None:
    make = partial(prop_pictures, ppi=ppi_for(job.printer(files[0].game, files[0].paper)))
    folders = _by_folder(job, files, make)
    job.folders += [
        folder_of_pictures(job.out / at, "props png", drawn) for at, drawn in folders.items()
    ]
    made = {
        inside + name: picture
        for inside, drawn in folders.items()
        for name, picture in drawn.items()
    }
    job.summary = pictures_made(job.out, made)


def new_props(path: AnyPath | None = None, options: Options | None = None) -> Result:
    job = Job(options)
    with job.running():
        target, text = yaml_file(job, path, "props.yaml"), fill_example(EXAMPLES / "props.yaml", {})
        job.folders.append(Folder(target.parent, None, {target.name: text}))
        job.summary = f"Edit {shown(target)}, then print it: spypress props {as_argument(target)}"
    return job.result()


def _file_of(night: LoadedNight) -> Path:
    """Return a night's own file, or that of the mission for which it was made."""
    return (night.mission if night.mission and night.saved.tree is None else night.saved).path


def _unused_name(job: Job, path: Path) -> str:
    """Name a file's PDF after it, unless that would replace a part of a kit."""
    earlier = read_ledger(job.out).files.get(f"{slug(path.stem, 'props')}.pdf")
    return f"{path.stem}-2" if earlier and earlier.owner != "props" else path.stem


def _files(job: Job, sources: Sequence[Source]) -> list[_File]:
    files = []
    for source in sources:
        if source.kind == "props":
            with job.loader.attempting():
                own = load_props(job.loader, source, job.options.era)
                files.append(_File(_unused_name(job, source.path), own.game, own.sheets, own.paper))
        elif source.kind not in ("agent", "night", "mission") and not source.in_folder:
            message = "this is not a file of props, a mission, a night or an agent"
            hint = "house rules go after --rules, and a pack after --pack"
            job.problems.error("wrong-kind", source.tree.place, message, hint)
    nights, members = load_all(job.loader, sources)
    nights += nights_for_missions(job.loader, sources, nights)
    for night in nights:
        with job.loader.attempting():
            settled = settle_without_kit(job.under_options(night))
            name = f"{_file_of(night).stem}-props" if len(nights) > 1 else "props"
            for secret in (None, settled.secret):
                if (sheets := night_props(settled.public, secret)).pieces:
                    files.append(
                        _File(name, settled.game, sheets, settled.saved.paper, bool(secret))
                    )
    job.problems.stop_on_error()
    if members:
        files.append(_File("passes", members[0].game, passes(members)))
    if not files:
        hint = '"spypress new props" makes a file of them'
        raise Refusal("nothing-found", NOWHERE, "there is nothing here to make props from", hint)
    return files
