"""A zine for the screen and the stapler, and the start of a new one."""

from pathlib import Path

from spypress.base.reach import path_from, shown
from spypress.base.search_path import BUNDLED
from spypress.base.seeds import FIXED_SEED
from spypress.games.registry import GAMES
from spypress.jobs.job import Job
from spypress.jobs.new import EXAMPLES, as_argument, base_folder, fill_example
from spypress.jobs.options import AnyPath, Options, Result
from spypress.jobs.summaries import files_in
from spypress.read.plain_values import to_inline_yaml
from spypress.store.writing import Folder, under_an_old_title, zine_owner
from spypress.zine.defaults import OUR_ZINES, SHOWCASE, THICKNESS
from spypress.zine.order import Order


def zine_path(path: AnyPath | None) -> Path:
    """Find the zine that a path means.

    No path is the bundled zine. A game is its pocket reference, and the id of one of our missions
    is that mission, unless the word names a zine.
    """
    if path is None:
        return SHOWCASE
    if (name := str(path).lower()) in GAMES and not any(Path(path).glob("zine.y*ml")):
        return OUR_ZINES / f"pocket-{name}"
    missions = (
        BUNDLED / "content" / game / "missions" / f"{Path(name).name}.yaml" for game in GAMES
    )
    is_an_id = name == Path(name).name and not Path(path).exists()
    return next((file for file in missions if is_an_id and file.is_file()), Path(path))


def make_zine(
    path: AnyPath | None = None,
    options: Options | None = None,
    *,
    target: str = "home",
    thickness: float = THICKNESS,
    spine: float = 0,
    greyscale: bool = False,
) -> Result:
    """Print a zine, or a mission as a pamphlet.

    In millimetres, `thickness` is of one sheet of a booklet and `spine` is a print shop's.
    """
    order = Order(target, thickness, spine, greyscale)
    order.check(options or Options())
    from spypress.zine.editions import form_for, make_edition
    from spypress.zine.loading import load_zine, read_zine
    from spypress.zine.vault import with_vault

    job = Job(options, with_vault(found := zine_path(path)))
    with job.running():
        source, form = read_zine(job.loader, found), form_for(order, job.options)
        zine = load_zine(job.loader, source, job.seed(FIXED_SEED), form)
        made = make_edition(job.printers, zine, order, job.out)
        edition = "large-print" if job.options.large_print else target
        owner = zine_owner(zine.name, edition, path_from(job.out, source.path))
        job.folders.append(
            Folder(job.out, owner, made.files, sweep=True, outdates=under_an_old_title(owner))
        )
        job.summary = made.advice or f"Made {files_in(job.out, list(made.files))} for {target}."
    return job.result()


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
