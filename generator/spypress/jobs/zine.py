"""A zine for the screen and the stapler, and the start of a new one."""

from pathlib import Path

from spypress.base.reach import path_from, shown
from spypress.base.search_path import BUNDLED
from spypress.base.targets import FLIPS
from spypress.games.products import WrongCall
from spypress.games.registry import GAMES
from spypress.jobs.job import Job
from spypress.jobs.new import EXAMPLES, _argument, _base, _fill
from spypress.jobs.options import AnyPath, Options, Result
from spypress.jobs.output import Folder
from spypress.jobs.sources import Source
from spypress.jobs.wording import counted
from spypress.press.booklet_order import PAGES_A_SHEET
from spypress.reading.writing import to_inline_yaml

TARGETS = ("home", "screen", "mini")
# Office paper of 80 g/m² or 20 lb, and heavy card, in millimetres.
THICKNESS, MOST_THICKNESS = 0.1, 0.5
_OURS = BUNDLED / "content" / "zine"


def zine_path(path: AnyPath | None) -> Path:
    """No path is the bundled zine. A game is its pocket reference, unless it names a zine."""
    if path is None:
        return _OURS / "showcase"
    if (name := str(path).lower()) in GAMES and not any(Path(path).glob("zine.y*ml")):
        return _OURS / f"pocket-{name}"
    return Path(path)


def make_zine(
    path: AnyPath | None = None,
    options: Options | None = None,
    *,
    target: str = "home",
    thickness: float = THICKNESS,
) -> Result:
    """`thickness` is that of one sheet of the booklet's paper, in millimetres."""
    if target not in TARGETS:
        raise WrongCall(f"a zine is for one of {', '.join(TARGETS)}")
    if (backs := (options or Options()).backs) not in FLIPS:
        raise WrongCall(f"a booklet is flipped on one of {', '.join(FLIPS)}")
    if not 0 <= thickness <= MOST_THICKNESS:
        raise WrongCall(f"paper is from 0 to {MOST_THICKNESS} mm thick")
    from spypress.jobs.zine_loading import load_zine, read_zine
    from spypress.jobs.zine_printing import print_zine

    job = Job(options, [found := zine_path(path)])
    with job.running():
        zine = load_zine(job, read_zine(job, found), mini=target == "mini")
        edition = print_zine(job, zine, target, backs, thickness)
        files = {f"{zine.name}-{part}.pdf": pdf for part, pdf in edition.files.items()}
        job.folders.append(Folder(job.out, "zine", files))
        file, paper = shown(job.out / list(files)[-1]), edition.paper.name
        if target == "screen":
            job.summary = f"{file} has {counted(edition.pages, 'page')}."
        elif zine.mini:
            job.summary = f"Print {file} at 100% on one side of {paper}; slit the solid line, fold."
        else:
            job.summary = (
                f"Print {file} at 100% on both sides, flipped on the {backs.replace('-', ' ')}: "
                f"{counted(edition.pages // PAGES_A_SHEET, 'sheet')} of {paper}. Fold and staple."
            )
    return job.result()


def check_zine(job: Job, source: Source, layout: bool) -> None:
    from spypress.jobs.zine_loading import load_zine

    zine = load_zine(job, source)
    if layout:
        from spypress.jobs.zine_printing import print_zine

        print_zine(job, zine, "screen", FLIPS[0], THICKNESS)


def new_zine(path: AnyPath | None = None, options: Options | None = None) -> Result:
    """`path` is the folder to put it in, or the name of its manifest."""
    job = Job(options)
    with job.running():
        folder, manifest = _base(job) / (path or "zine"), "zine.yaml"
        if folder.suffix.lower() in (".yaml", ".yml"):
            folder, manifest = folder.parent, folder.name
        example = EXAMPLES / "zine"
        size = "a5" if job.paper().name == "A4" else "half-letter"
        files = {file.name: _fill(file, {"size": size}) for file in sorted(example.iterdir())}
        files[manifest] = files.pop("zine.yaml")
        if job.packs:
            packs = to_inline_yaml([path_from(folder, pack) for pack in job.packs])
            files[manifest] += f"\npacks: {packs}\n".encode()
        job.folders.append(Folder(folder, None, files))
        command = f"spypress zine {_argument(folder / manifest)}"
        job.summary = f"Edit the files in {shown(folder)}, then print them: {command}"
    return job.result()
