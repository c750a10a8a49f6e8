"""Open the room that is in a folder, or start a new one from the options."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from spypress.base.problems import Place, Refusal, WrongCall
from spypress.base.reach import real, shown
from spypress.base.seeds import fresh_seed
from spypress.convention.tables import DROPPED, RoomTable, load_tables, read_folder
from spypress.loading.loader import Loader
from spypress.loading.missions import find_mission, mission_reference, next_listed
from spypress.loading.room_file import ROOM_FILE, RoomFile
from spypress.model.game import AnyGame
from spypress.model.missions import DRAWN, Mission
from spypress.model.nights import LoadedNight
from spypress.read.schema import Loaded


@dataclass(frozen=True, kw_only=True)
class Asked:
    """The options. In a room that is seated, what they leave open stays as it is."""

    game: str
    seed: int | None
    era: str | None
    paper: str | None
    table_size: int | None
    same_mission: bool
    # As the option gives it.
    mission: str | None = None


@dataclass(frozen=True)
class Room:
    """A room and the tables that it has so far.

    `game` and `paper` are for the tables that are yet to be opened.
    """

    folder: Path
    file: RoomFile
    game: AnyGame
    paper: str | None
    tables: Sequence[RoomTable] = ()
    # The names of the agents' files in it that are at no table.
    unseated: Sequence[str] = ()
    # The one that every new table plays, if the organiser has named one.
    mission: Loaded[Mission] | None = None


def open_room(loader: Loader, folder: Path, asked: Asked) -> Room:
    room = _seated_room(loader, folder, asked) if (folder / ROOM_FILE).is_file() else None
    game = room.game if room else loader.game(asked.game).in_era(asked.era)
    loader.stop_on_error()
    maker = game.team_maker
    size = asked.table_size or (room.file.table_size if room else maker.usual_size)
    if size > maker.most_players:
        raise WrongCall(f"a table of {game.id} seats at most {maker.most_players}")
    if room:
        return replace(room, file=room.file.replace(table_size=size))
    seed = fresh_seed() if asked.seed is None else asked.seed
    mission = find_mission(loader, game, asked.mission or DRAWN)
    if asked.same_mission and not asked.mission:
        mission = next_listed(loader, game, seed, asked.era)
    file = RoomFile.model_construct(
        game=game.id,
        seed=seed,
        table_size=size,
        same_mission=asked.same_mission,
        mission=_as_noted(mission, game, folder) if asked.mission or mission else None,
        listed_missions=not (asked.mission or asked.same_mission),
    )
    game = game.in_era(asked.era or (mission.value.era if mission else None))
    return Room(folder, file, game, asked.paper, mission=mission)


def _as_noted(mission: Loaded[Mission] | None, game: AnyGame, folder: Path) -> str:
    return mission_reference(mission, game, folder) if mission else DRAWN


def _seated_room(loader: Loader, folder: Path, asked: Asked) -> Room:
    file, sources = read_folder(loader, folder)
    loader.problems.stop_on_error()
    place, elsewhere = Place(shown(folder / ROOM_FILE)), "write somewhere else with -o"
    if file is None or not (tables := load_tables(loader, folder, sources)):
        message = "this is not the file of a room that has tables"
        raise Refusal("in-the-way", place, message, f"delete it, or {elsewhere}")
    first = tables[0].night
    game, saved = first.game, [table.night.saved for table in tables]
    as_saved = game.content.games[game.id].under(first.saved.value.house_rules)
    as_asked = loader.game(game.id, first.saved.value.house_rules, content=game.content)
    differs = {
        "game": any(night.value.game != asked.game for night in saved),
        "--seed": asked.seed not in (None, file.seed),
        "--era": asked.era not in (None, game.era),
        "--paper": asked.paper not in (None, first.saved.value.paper),
        "--mission": asked.mission is not None
        and _as_noted(find_mission(loader, game, asked.mission), game, folder)
        != (None if file.listed_missions else file.mission or DRAWN),
        "--same-mission": asked.same_mission > file.same_mission,
        "--rules": as_saved.layers.in_force != as_asked.layers.in_force,
        "--pack": not set(map(real, loader.packs)) <= set(map(real, _packs(loader, first))),
    }
    if other := [option for option, different in differs.items() if different]:
        message = f"this room is seated already, and not with this {' or '.join(other)}"
        hint = f"to add late arrivals, run it as you did before; to start again, {elsewhere}"
        raise Refusal("already-seated", place, message, hint)
    seated = {member.saved.path.name for table in tables for member in table.night.team}
    files = [source.path for source in sources if source.kind == "agent"]
    files += sorted((folder / DROPPED).glob("*.yaml"))
    unseated = [path.name for path in files if path.name not in seated]
    mission = find_mission(loader, game, file.mission or DRAWN, folder / ROOM_FILE)
    return Room(folder, file, game, first.saved.value.paper, tables, unseated, mission)


def _packs(loader: Loader, night: LoadedNight) -> list[Path]:
    listed: Any = night.saved.typed("packs") or []
    return loader.follow_all(
        [listed] if isinstance(listed, str) else map(str, listed), night.saved.path
    )
