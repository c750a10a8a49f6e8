"""Everything for one night, or for a room of them, with a first page that says how to print it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from spypress.base.paper import KIT_TARGETS
from spypress.base.problems import Place, Refusal, WrongCall, closest, did_you_mean
from spypress.base.reach import shown
from spypress.base.seeds import FIXED_SEED, fresh_seed
from spypress.base.text import counted
from spypress.compose.kit import compose_kit
from spypress.compose.packets import kit_for_packets
from spypress.convention.printing import print_room, refuse_to_mix
from spypress.convention.tables import RoomTable, load_tables, read_folder
from spypress.games.registry import GAMES
from spypress.jobs.job import Job
from spypress.jobs.new import as_argument
from spypress.jobs.options import AnyPath, Options, Result
from spypress.loading.nights import load_night, night_for_mission, starter_night, with_mission
from spypress.loading.sources import read_sources
from spypress.model.missions import DRAWN
from spypress.model.nights import LoadedNight
from spypress.model.parts import PartsAsked, check_part_names
from spypress.model.printables import MASTER, PLAYERS, SECRET
from spypress.model.settling import settle
from spypress.pdf.kits import print_kits
from spypress.pdf.packets import print_packets
from spypress.store.kit_folders import PACKETS, kit_folders
from spypress.store.record import record_of

# Each with the folder that its kit is for.
Nights = Sequence[tuple[LoadedNight, Path]]


def make_kit(
    source: AnyPath | None = None, options: Options | None = None, *, target: str = "home"
) -> Result:
    """Print a night's kit.

    `source` is a night's or a mission's file, a game's name for a fresh starter kit, a folder of
    nights, or None for a starter kit of each game. The `target` "players" gives packets.
    """
    if target not in KIT_TARGETS:
        raise WrongCall(f"a kit is for one of {', '.join(KIT_TARGETS)}")
    make, make_room = _make_kits, _make_room
    if target == "players":
        make, make_room = _make_packets, _make_packets_of_room
        options = _for_screens(options or Options())
    job = Job(options, [source] if source and source not in GAMES else [])
    if job.options.large_print:
        raise WrongCall("large print is for sheets and handouts")
    with job.running():
        if source is None and job.options.mission not in (None, DRAWN):
            raise WrongCall("with --mission, name a game or a night as well")
        if source is None:
            # Under one seed, a card in one kit could show a secret of the other.
            seeds = enumerate(GAMES, FIXED_SEED)
            make(job, [(_starter(job, game, n), job.out / game) for n, game in seeds])
        elif source in job.loader.content().games:
            make(job, [(_starter(job, str(source), fresh_seed()), job.out)])
            _suggest_next(job, job.out)
        else:
            _from_path(job, Path(source), make, make_room)
    return job.result()


def _starter(job: Job, game: str, seed: int) -> LoadedNight:
    night = starter_night(job.loader, game, seed)
    return with_mission(night, job.mission_for_new_night(night.game, job.seed(seed)))


def _for_screens(options: Options) -> Options:
    if options.short or options.with_parts or options.without_parts:
        raise WrongCall("packets have no parts to choose")
    return replace(options, ink="full", fillable=False)


def _parts_asked(job: Job, nights: Iterable[LoadedNight]) -> PartsAsked:
    options = job.options
    games = list({night.game.id: night.game for night in nights}.values())
    check_part_names(games, [*options.with_parts, *options.without_parts])
    return PartsAsked(options.short, options.with_parts, options.without_parts)


def _make_kits(job: Job, nights: Nights) -> None:
    asked = _parts_asked(job, (night for night, _ in nights))
    composed = [(compose_kit(settle(job.under_options(night)), asked), at) for night, at in nights]
    kits = print_kits(job.printers, composed)
    # These are written when `job.running()` ends.
    job.folders += [folder for kit in kits for folder in (kit.public, kit.secret)]
    firsts = " or ".join(shown(kit.public.path / kit.first) for kit in kits)
    sizes = " or ".join(counted(kit.sheets, "sheet") for kit in kits)
    job.summary = (
        f"Print {firsts} first: it says what else to print. "
        f"With its secret pages, the kit is {sizes} of {kits[0].paper.name} in all."
    )
    if not all(kit.is_short for kit, _ in composed):
        job.summary = f"For a few one-sided sheets with little to cut, add --short.\n{job.summary}"


def _make_packets(job: Job, nights: Nights) -> None:
    composed = [(kit_for_packets(settle(job.under_options(night))), at) for night, at in nights]
    for (kit, path), files in zip(composed, print_packets(job.printers, composed), strict=True):
        record = record_of(kit.night, path / SECRET, job.printer(kit.game, kit.paper).paper)
        public, secret = kit_folders(path, PACKETS, record)
        secret.files |= files
        job.folders += [public, secret]
    secret_folder = (composed[0][1] if len(composed) == 1 else job.out / "*") / SECRET
    job.summary = (
        f"Send each player their own folder from {shown(secret_folder / PLAYERS)}. "
        f"The game master's is {shown(secret_folder / MASTER)}."
    )


def _suggest_next(job: Job, kit_folder: Path) -> None:
    is_found_unaided = job.out in (kit_folder, Path("output"))
    elsewhere = "" if is_found_unaided else f" --kit {as_argument(job.out)}"
    command = f"spypress next {as_argument(kit_folder)}{elsewhere}"
    job.summary = f"For another night after this one: {command}\n{job.summary}"


def _make_room(job: Job, tables: Sequence[RoomTable]) -> None:
    asked = _parts_asked(job, (table.night for table in tables))
    tables = [replace(table, night=job.under_options(table.night)) for table in tables]
    job.folders += print_room(job.loader, job.printers, tables, job.out, asked)
    job.summary = (
        f"Made a kit for {counted(len(tables), 'table')}. Print the PDFs in {shown(job.out)} and "
        f"{shown(job.out / SECRET)}: each table's pile starts with a cover."
    )


def _make_packets_of_room(job: Job, tables: Sequence[RoomTable]) -> None:
    refuse_to_mix(tables, job.out)
    _make_packets(job, [(table.night, job.out / table.folder) for table in tables])


def _from_path(
    job: Job,
    path: Path,
    make: Callable[[Job, Nights], None],
    make_room: Callable[[Job, Sequence[RoomTable]], None],
) -> None:
    loader = job.loader
    if not path.exists() and (near := closest(str(path), GAMES)):
        raise Refusal(
            "missing-file",
            Place(shown(path)),
            "this is neither a file nor a game",
            did_you_mean(near),
        )
    room, sources = (
        read_folder(loader, path) if path.is_dir() else (None, read_sources(loader, [path]))
    )
    nights = [source for source in sources if source.kind == "night"]
    if path.is_dir() and len(nights) > (0 if room else 1):
        make_room(job, load_tables(loader, path, sources))
    elif len(nights) == 1:
        night = load_night(loader, nights[0], set())
        make(job, [(night, job.out)])
        _suggest_next(job, job.out if night.seed_in_file is None else path)
    elif len(missions := [source for source in sources if source.kind == "mission"]) == 1:
        make(job, [(night_for_mission(loader, missions[0]), job.out)])
        _suggest_next(job, job.out)
    else:
        loader.problems.stop_on_error()
        hint = '"spypress new night GAME" makes one; for agents alone, use "spypress handout"'
        raise Refusal(
            "wrong-kind",
            Place(shown(path)),
            f"a kit is for one night, and this holds {len(nights) or 'none'}",
            hint,
        )
