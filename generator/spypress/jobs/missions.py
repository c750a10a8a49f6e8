"""List the missions that come with spypress or a pack, and start one of the user's own."""

import os
from dataclasses import dataclass
from pathlib import Path

from spypress.base.bars import barred
from spypress.base.invocation import comments_as_typed
from spypress.base.problems import Place, Refusal, WrongCall
from spypress.base.reach import shown
from spypress.base.search_path import BUNDLED
from spypress.base.seeds import fresh_seed
from spypress.base.text import counted, unmarked
from spypress.jobs.job import Job
from spypress.jobs.new import EXAMPLES, as_argument, fill_example, yaml_file
from spypress.jobs.options import AnyPath, Options, Result
from spypress.loading.missions import find_mission, listed_mission, listed_missions, names_a_file
from spypress.loading.nights import load_night, night_for_mission, starter_night, with_mission
from spypress.loading.sources import read_sources
from spypress.model.game import AnyGame
from spypress.model.nights import LoadedNight
from spypress.model.printables import SECRET
from spypress.model.settling import settle_without_kit
from spypress.model.slots import filled
from spypress.store.record import mission_files
from spypress.store.writing import Folder

_HEADING = """\
# yaml-language-server: $schema={schemas}/mission.json
# A mission to edit. Print it with "spypress kit" and this file's name.
"""
_DRAWN = "# It was put together from lists. Those that come with spypress are model-written.\n"


@dataclass(frozen=True)
class ListedMission:
    """What may be known of a mission before it is played."""

    id: str
    title: str
    era: str | None
    blurb: str | None


@dataclass(frozen=True, kw_only=True)
class MissionList(Result):
    missions: tuple[ListedMission, ...] = ()


def list_missions(game: str, options: Options | None = None) -> MissionList:
    """List our missions for a game, and the packs'. With an `era`, only those that suit it."""
    job, found = Job(options), []
    with job.running():
        chosen_game = job.game(game)
        for name in listed_missions(chosen_game.content, game):
            mission = listed_mission(job.loader, chosen_game, name).value
            if job.options.era is None or mission.era in (None, job.options.era):
                known = filled(chosen_game, mission)
                title, blurb = (barred(unmarked(text or "")) for text in (known.title, known.blurb))
                found.append(ListedMission(name, str(title), mission.era, str(blurb) or None))
        how = f"Print one with: spypress kit {game} --mission ID"
        job.summary = f"{counted(len(found), 'mission')}. {how}" if found else "There are none."
    result = job.result()
    return MissionList(**vars(result), missions=tuple(found) if result.ok else ())


def new_mission(
    game: str,
    path: AnyPath | None = None,
    options: Options | None = None,
    *,
    start: AnyPath | None = None,
) -> Result:
    """Write a mission to edit.

    It is a short example, unless `start` is a mission's id, "drawn", a night or a kit's folder.
    """
    source = os.fspath(start or "")
    is_a_path = names_a_file(source) or (source != "" and Path(source).is_dir())
    job = Job(options, [source] if is_a_path else [])
    with job.running():
        chosen_game, target = job.game(game), yaml_file(job, path, "mission.yaml")
        if chosen_game.not_in_missions is None:
            raise WrongCall(f"{game} is a pack's game, and has no missions")
        if start is None:
            files = {target.name: fill_example(EXAMPLES / f"{game}-mission.yaml", {})}
        else:
            night = (
                _night_in(job, game, Path(source))
                if is_a_path
                else _night_for(job, chosen_game, source)
            )
            files = _written_out(job.under_options(night), target)
        job.folders.append(Folder(target.parent, None, files))
        job.summary = f"Edit {shown(target)}, then print it: spypress kit {as_argument(target)}"
    return job.result()


def _night_for(job: Job, game: AnyGame, name: str) -> LoadedNight:
    night = starter_night(job.loader, game.id, fresh_seed())
    return with_mission(night, find_mission(job.loader, game, name))


def _night_in(job: Job, game: str, path: Path) -> LoadedNight:
    record = path / SECRET / "night.yaml"
    sources = read_sources(job.loader, [record if record.is_file() else path])
    job.problems.stop_on_error()
    if [source.kind for source in sources] not in (["night"], ["mission"]):
        hint = 'give a night, a kit\'s folder, the id of a mission, or "drawn"'
        raise Refusal("wrong-kind", Place(shown(path)), "this holds no one mission", hint)
    if sources[0].kind == "night":
        night = load_night(job.loader, sources[0], set())
    else:
        night = night_for_mission(job.loader, sources[0])
    if night.game.id != game:
        message = f"this is for {night.game.id}, and not for {game}"
        raise Refusal("wrong-game", night.saved.place("game"), message, "name its own game")
    return night


def _written_out(night: LoadedNight, target: Path) -> dict[str, bytes]:
    heading = _HEADING.format(schemas=(BUNDLED / "schemas").as_uri())
    if night.mission:
        mission = night.mission.value.replace(id=None)
    else:
        drawn = settle_without_kit(night).secret.drawn
        assert drawn
        mission, heading = drawn, heading + _DRAWN
    library = night.game.content.library
    return mission_files(mission, library, target.parent, target.name, comments_as_typed(heading))
