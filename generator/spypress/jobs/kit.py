"""Everything for one night, with a first page that says how to print it."""

from pathlib import Path

from spypress.base.problems import Place, Refusal, WrongCall, closest, did_you_mean
from spypress.base.reach import shown
from spypress.base.seeds import FIXED_SEED, fresh_seed
from spypress.gamekit.kit import draw_kit
from spypress.gamekit.nights import LoadedNight
from spypress.gamekit.printables import START
from spypress.games.registry import GAMES
from spypress.jobs.job import Job
from spypress.jobs.options import AnyPath, Options, Result
from spypress.jobs.wording import counted
from spypress.loading.loader import Loader
from spypress.loading.nights import load_night, starter_night
from spypress.loading.sources import read_sources
from spypress.output.kits import print_kits


def make_kit(source: AnyPath | None = None, options: Options | None = None) -> Result:
    """`source` is a night file, a game's name for a fresh starter kit, or None for one of each."""
    job = Job(options, [source] if source and source not in GAMES else [])
    if job.options.large_print:
        raise WrongCall("large print is for sheets and handouts")
    with job.running():
        if source is None:
            # Under one seed, a card in one kit could show the secret villain of the other.
            seeds = enumerate(GAMES, FIXED_SEED)
            nights = [(starter_night(job.loader, name, n), job.out / name) for n, name in seeds]
        elif source in job.loader.content().games:
            nights = [(starter_night(job.loader, str(source), fresh_seed()), job.out)]
        else:
            nights = [(_from_file(job.loader, Path(source)), job.out)]
        kits = print_kits(
            job.printers, [(draw_kit(job.under_options(it)), to) for it, to in nights]
        )
        job.folders += [folder for kit in kits for folder in (kit.public, kit.secret)]
        firsts = [
            f"{shown(kit.public.path / START)}.pdf "
            f"({counted(kit.sheets, 'sheet')} of {kit.paper.name} in all)"
            for kit in kits
        ]
        job.summary = f"Print {' or '.join(firsts)} first: it says what else to print."
    return job.result()


def _from_file(loader: Loader, path: Path) -> LoadedNight:
    if not path.exists() and (near := closest(str(path), GAMES)):
        raise Refusal(
            "missing-file",
            Place(shown(path)),
            "this is neither a file nor a game",
            did_you_mean(near),
        )
    sources = read_sources(loader, [path])
    nights = [source for source in sources if source.kind == "night"]
    if len(nights) != 1:
        loader.problems.stop_on_error()
        hint = '"spypress new night GAME" makes one; for agents alone, use "spypress handout"'
        raise Refusal(
            "wrong-kind",
            Place(shown(path)),
            f"a kit is for one night, and this holds {len(nights)}",
            hint,
        )
    return load_night(loader, nights[0], set())
