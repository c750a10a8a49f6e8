"""A zine for the screen and the stapler, and the start of a new one."""

from pathlib import Path
from typing import TYPE_CHECKING

from spypress.base.paper import FLIPS, ZINE_SHOPS, ZINE_TARGETS
from spypress.base.problems import WrongCall
from spypress.base.reach import path_from, real, shown
from spypress.base.seeds import FIXED_SEED
from spypress.base.text import counted
from spypress.games.registry import GAMES
from spypress.jobs.job import Job
from spypress.jobs.new import EXAMPLES, as_argument, base_folder, fill_example
from spypress.jobs.options import AnyPath, Options, Result
from spypress.jobs.summaries import files_in
from spypress.pdf.press.booklet import PAGES_A_SHEET
from spypress.read.plain_values import to_inline_yaml
from spypress.store.writing import Folder, other_zines, zine_owner
from spypress.zine.defaults import MOST_SPINE, MOST_THICKNESS, OUR_ZINES, SHOWCASE, THICKNESS

if TYPE_CHECKING:
    from spypress.zine.loading import Zine


def zine_path(path: AnyPath | None) -> Path:
    """Find the zine that a path means.

    No path is the bundled zine. A game is its pocket reference, unless it names a zine.
    """
    if path is None:
        return SHOWCASE
    if (name := str(path).lower()) in GAMES and not any(Path(path).glob("zine.y*ml")):
        return OUR_ZINES / f"pocket-{name}"
    return Path(path)


def make_zine(
    path: AnyPath | None = None,
    options: Options | None = None,
    *,
    target: str = "home",
    thickness: float = THICKNESS,
    spine: float = 0,
) -> Result:
    """Print a zine.

    In millimetres, `thickness` is of one sheet of a booklet and `spine` is a print shop's.
    """
    if target not in ZINE_TARGETS:
        raise WrongCall(f"a zine is for one of {', '.join(ZINE_TARGETS)}")
    if not 0 <= spine <= MOST_SPINE or (spine and target not in ZINE_SHOPS[1:]):
        raise WrongCall(f"a spine is for a print shop's cover, and up to {MOST_SPINE} mm wide")
    if options and options.bleed and target not in ZINE_SHOPS:
        raise WrongCall("a zine has bleed only as pictures or for a print shop")
    if options and options.backs not in FLIPS:
        raise WrongCall(f"a booklet is flipped on one of {', '.join(FLIPS)}")
    if not 0 <= thickness <= MOST_THICKNESS:
        raise WrongCall(f"paper is from 0 to {MOST_THICKNESS} mm thick")
    from spypress.zine.loading import load_zine, read_zine
    from spypress.zine.vault import with_vault

    job = Job(options, with_vault(found := zine_path(path)))
    with job.running():
        zine = load_zine(
            job.loader, read_zine(job.loader, found), job.seed(FIXED_SEED), mini=target == "mini"
        )
        if target in ZINE_SHOPS:
            from spypress.zine.shops import shop_files

            files = shop_files(job.printers, zine, job.out, target, spine)
            job.folders.append(_folder(job, zine, target, files))
            job.summary = f"Made {files_in(job.out, list(files))} for {target}."
        else:
            _print_here(job, zine, target, thickness)
    return job.result()


def _folder(job: Job, zine: "Zine", target: str, files: dict[str, bytes]) -> Folder:
    folder = Folder(job.out, zine_owner(zine.name, target), files, sweep=True)
    # A bundled zine never changes its name, so it stands beside others and replaces none.
    if not any(path.is_relative_to(real(OUR_ZINES)) for path in job.loader.inputs):
        folder.outdates = other_zines([zine.name])
    return folder


def _print_here(job: Job, zine: "Zine", target: str, thickness: float) -> None:
    from spypress.zine.printing import print_zine

    backs = job.options.backs
    edition = print_zine(job.printers, zine, target, thickness)
    files = {f"{zine.name}-{part}.pdf": pdf for part, pdf in edition.files.items()}
    job.folders.append(_folder(job, zine, target, files))
    file, paper = shown(job.out / list(files)[-1]), edition.paper.name
    if target in ("screen", "spreads"):
        facing = ", side by side" if target == "spreads" else ""
        job.summary = f"{file} has {counted(edition.pages, 'page')}{facing}."
    elif zine.full_size:
        job.summary = (
            f"Print {file} at 100% on both sides of {paper}: {counted(edition.pages, 'page')}."
        )
    elif zine.mini:
        job.summary = f"Print {file} at 100% on one side of {paper}; slit the solid line, fold."
    else:
        job.summary = (
            f"Print {file} at 100% on both sides, flipped on the {backs.replace('-', ' ')}: "
            f"{counted(edition.pages // PAGES_A_SHEET, 'sheet')} of {paper}. Fold and staple."
        )


def new_zine(
    path: AnyPath | None = None, options: Options | None = None, *, text: AnyPath | None = None
) -> Result:
    """Write a zine to start from. `path` is the folder to put it in, or the name of its manifest.

    With a `text`, or a folder of them, only a manifest is written: beside it, unless told where.
    """
    if text is not None:
        return _manifest_for(Path(text), path, options)
    job = Job(options)
    with job.running():
        folder, manifest = base_folder(job) / (path or "zine"), "zine.yaml"
        if folder.suffix.lower() in (".yaml", ".yml"):
            folder, manifest = folder.parent, folder.name
        example = EXAMPLES / "zine"
        size = _usual_size(job)
        files = {
            file.name: fill_example(file, {"size": size}) for file in sorted(example.iterdir())
        }
        files[manifest] = files.pop("zine.yaml")
        if job.loader.packs:
            packs = to_inline_yaml([path_from(folder, pack) for pack in job.loader.packs])
            files[manifest] += f"\npacks: {packs}\n".encode()
        job.folders.append(Folder(folder, None, files))
        command = f"spypress zine {as_argument(folder / manifest)}"
        job.summary = f"Edit the files in {shown(folder)}, then print them: {command}"
    return job.result()


def _manifest_for(text: Path, path: AnyPath | None, options: Options | None) -> Result:
    from spypress.zine.adopting import manifest_for
    from spypress.zine.loading import MANIFESTS

    job = Job(options, [text])
    with job.running():
        beside = text if text.is_dir() else text.parent
        file = base_folder(job) / (path or "") if path or job.options.out else beside
        file = file if file.suffix.lower() in (".yaml", ".yml") else file / MANIFESTS[0]
        written = manifest_for(job.loader, text, file.parent, _usual_size(job))
        job.folders.append(Folder(file.parent, None, {file.name: written}))
        job.summary = f"Edit {shown(file)}, then print it: spypress zine {as_argument(file)}"
    return job.result()


def _usual_size(job: Job) -> str:
    return "a5" if job.printers.paper().name == "A4" else "half-letter"
