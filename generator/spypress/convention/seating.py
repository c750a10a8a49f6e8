"""Turn a sign-up sheet into a room: a folder for each table, with a night and its agents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from spypress.base.document import Document
from spypress.base.eras import ERAS
from spypress.base.pictures import copy_for_a_kit
from spypress.base.problems import Place, Refusal, quoted
from spypress.base.reach import path_from, real, shown
from spypress.base.text import counted, distinct_slugs, keyword
from spypress.compose.kit import compose_kit
from spypress.convention.arrivals import sort_arrivals
from spypress.convention.matching import OpenTable, asking_by_key, match, tables_to_open
from spypress.convention.room_settings import Room
from spypress.convention.sign_ups import read_sign_ups, too_many_players
from spypress.convention.tables import RoomTable
from spypress.convention.teams import Missions, Newcomer, make_agents, seed_for
from spypress.loading.loader import Loader
from spypress.loading.missions import mission_reference, next_listed
from spypress.loading.room_file import MOST_PLAYERS, ROOM_FILE, SeatedPlayer
from spypress.model.nights import LoadedAgent, LoadedNight
from spypress.model.printables import SECRET, START
from spypress.model.settling import settle
from spypress.read.plain_values import plain, saved_fields, to_yaml
from spypress.read.schema import Loaded
from spypress.read.yaml_file import read_fields
from spypress.store.keeping import amended
from spypress.store.writing import Folder


def to_reprint(before: LoadedNight, after: LoadedNight) -> dict[str, tuple[str, ...]]:
    """Return the names of the sheets that differ, by file. With none, all of it does."""
    old = {part.name: part.printable for part in compose_kit(settle(before, with_deck=False)).parts}
    # The first page counts the sheets.
    changed: dict[str, tuple[str, ...]] = {f"{START}.pdf": ()}
    for part in compose_kit(settle(after, with_deck=False)).parts:
        was, now = old.get(part.name), part.printable
        file = f"{SECRET}/{part.file}" if part.secret else part.file
        if was != now:
            changed[file] = ()
            if isinstance(was, Document) and isinstance(now, Document) and not part.two_sided:
                names = tuple(str(page.name) for page in now.pages if page not in was.pages)
                changed[file] = names if len(names) < len(now.pages) else ()
    return changed


AGENTS = "agents"
_HEADING = """\
# Whom "spypress tables" has seated, so that running it again adds only those who are new.
# To move a player, move their file to another table's folder of agents. If they are not coming,
# move it to a folder called "dropped" beside this file.
"""


@dataclass(frozen=True)
class Seat:
    """One player's place in a room.

    `roles` are the agent's. `wishes` are what a player who is `new` asked for.
    """

    table: str
    player: str | None
    agent: str
    file: str
    roles: tuple[str, ...]
    new: bool
    wishes: tuple[str, ...]


@dataclass(frozen=True)
class Reprint:
    """Something to print again.

    `file` is inside the folder that `kit` writes. With no `sheets`, all of it is meant.
    """

    file: str
    sheets: tuple[str, ...] = ()


@dataclass
class Seated:
    folders: list[Folder] = field(default_factory=list)
    seats: list[Seat] = field(default_factory=list)
    reprint: list[Reprint] = field(default_factory=list)


def seat_room(loader: Loader, room: Room, sheet: Path, tables_wanted: int | None) -> Seated:
    game, at_sheet, noted = room.game, Place(shown(sheet)), room.file
    told = loader.column_choices
    told.keys, told.found = {**noted.columns, **told.keys}, {*told.found, *noted.columns}
    told.has_headings &= not noted.no_headings
    everyone = read_sign_ups(loader, sheet, game)
    # A heading is remembered rather than its letter, since a form's columns may move.
    headings = {use.column: use.heading or use.column for use in loader.columns_used}
    columns = {headings.get(said, said): key for said, key in told.keys.items()}
    room = replace(room, file=noted.replace(columns=columns, no_headings=not told.has_headings))
    notes, players = sort_arrivals(
        everyone, noted.players, room.tables, room.unseated, loader.problems
    )
    if len(notes) + len(players) > MOST_PLAYERS:
        raise too_many_players(sheet)
    if not players and not room.tables:
        raise Refusal("nothing-found", at_sheet, "there is nobody to seat", "check the game")
    most = game.team_maker.most_players
    names = tables_to_open(players, room.tables, noted.table_size, most, tables_wanted, at_sheet)
    missions = Missions(noted.same_mission)
    places = [_as_open(table, missions) for table in room.tables]
    places += [OpenTable(keyword(name), game.team_maker) for name in names]
    seats = match(asking_by_key(players), places)
    newcomers = make_agents(game, players, seats, places, noted.seed)
    taken = [member.saved.path.stem for table in room.tables for member in table.night.team]
    taken += [Path(name).stem for name in room.unseated]
    stems = _unused_slugs([newcomer.agent.player for newcomer in newcomers], taken, "player")
    writer = _Writer(loader, room, missions, dict(zip(map(id, newcomers), stems, strict=True)))
    for number, table in enumerate([*room.tables, *writer.empty_tables(names)]):
        writer.add(
            table, places[number], [newcomer for newcomer in newcomers if newcomer.table == number]
        )
    if missions.repeats:
        message = f"the missions ran out, so {missions.repeats} of these tables repeat another's"
        loader.problems.warning("empty-list", at_sheet, message, "add your own in a pack")
    notes += [
        SeatedPlayer(
            name=player.name,
            agent=f"{stem}.yaml",
            sent=player.sent or None,
            answers=player.checksum,
        )
        for player, stem in zip(players, stems, strict=True)
    ]
    writer.finish(notes, bool(newcomers))
    return writer.seated


def _as_open(table: RoomTable, missions: Missions) -> OpenTable:
    team, maker = (
        [member.agent for member in missions.note(table.night).team],
        table.night.game.team_maker,
    )
    held = maker.roles_held(team, table.night.saved.value)
    return OpenTable(keyword(table.name), maker, team, held)


def _unused_slugs(texts: Sequence[str], taken: Sequence[str], fallback: str) -> list[str]:
    return distinct_slugs([*taken, *texts], fallback)[len(taken) :]


@dataclass
class _Writer:
    loader: Loader
    room: Room
    missions: Missions
    # Each newcomer's file, by the newcomer's id.
    stems: Mapping[int, str]
    seated: Seated = field(default_factory=Seated)

    def empty_tables(self, names: Sequence[str]) -> list[RoomTable]:
        room, tables = self.room, []
        game, taken = room.game, [table.folder for table in room.tables]
        shared = seed_for(room.file.seed, game.id)
        stems = _unused_slugs([f"table {name}" for name in names], taken, "table")
        for name, stem in zip(names, stems, strict=True):
            if any((room.folder / stem).rglob("*.yaml")):
                message = f"this is not one of the tables of a {ROOM_FILE}, and holds saved files"
                hint = "move it, or write somewhere else with -o"
                raise Refusal("in-the-way", Place(shown(room.folder / stem)), message, hint)
            seed = seed_for(shared, keyword(name))
            night = game.night_keys.model_construct(game=game.id, table=name, room_seed=shared)
            saved = Loaded(night, room.folder / stem / "night.yaml")
            loaded = LoadedNight(saved, game, (), 0, seed, mission=room.mission)
            tables.append(RoomTable(name, stem, loaded))
        return tables

    def add(self, table: RoomTable, place: OpenTable, newcomers: Sequence[Newcomer]) -> None:
        before, maker = table.night, place.maker
        added = [self._save(before, newcomer) for newcomer in newcomers]
        team = [*place.team, *(member.agent for member in added)]
        if not team:
            return
        leading = [at for at, roles in enumerate(place.held) if maker.leader in roles]
        eager = sorted(
            enumerate(newcomers, len(place.team)), key=lambda seated: _claim(seated[1], place)
        )
        night, favoured = before.saved.value, [*leading, *(at for at, _ in eager)]
        keys = maker.appointment(team, favoured, night) if added else {}
        # In the order in which their folder will be read.
        members = sorted([*before.team, *added], key=lambda member: member.saved.path)
        saved = replace(before.saved, value=night.replace(**keys))
        after = replace(before, saved=saved, team=members)
        held = maker.roles_held(team, saved.value)
        if not place.team:
            self._save_night(table, after)
        elif added:
            self._amend_night(before, keys, added)
            changed = to_reprint(before, after).items()
            self.seated.reprint += [Reprint(f"{table.folder}/{n}", sheets) for n, sheets in changed]
        self._report(table, place, [*before.team, *added], newcomers, held)

    def _save(self, night: LoadedNight, newcomer: Newcomer) -> LoadedAgent[Any]:
        stem, agent = self.stems[id(newcomer)], newcomer.agent
        folder = Folder(night.saved.path.parent / AGENTS, None)
        if original := newcomer.sign_up.portrait:
            ending, picture = copy_for_a_kit(original)
            agent = agent.replace(portrait=f"{stem}-portrait{ending}")
            folder.files[agent.portrait] = picture
        folder.files[f"{stem}.yaml"] = to_yaml(saved_fields(agent)).encode()
        self.seated.folders.append(folder)
        saved = Loaded(agent, folder.path / f"{stem}.yaml")
        return LoadedAgent(saved, night.game.speaking_of(agent))

    def _save_night(self, table: RoomTable, night: LoadedNight) -> None:
        game, folder = night.game, night.saved.path.parent
        if self.room.file.listed_missions:
            seed, taken = self.room.file.seed, self.missions.listed
            night = replace(night, mission=next_listed(self.loader, game, seed, game.era, taken))
        settings = {
            "paper": self.room.paper,
            "era": game.era if game.era != ERAS[0] else None,
            "packs": [path_from(folder, pack) for pack in game.content.search.packs],
            "mission": night.mission and mission_reference(night.mission, game, folder),
            "agents": [AGENTS],
            "house_rules": game.layers.from_table,
        }
        fields = saved_fields(night.saved.value) | dict(self.missions.choose(night))
        fields |= {key: value for key, value in settings.items() if value}
        self.seated.folders.append(
            Folder(folder, None, {night.saved.path.name: to_yaml(fields).encode()})
        )
        if self.room.tables:
            self.seated.reprint += [
                Reprint(f"{table.folder}/"),
                Reprint("signs.pdf", (table.name,)),
            ]

    def _amend_night(
        self, night: LoadedNight, keys: Mapping[str, object], added: Sequence[LoadedAgent[Any]]
    ) -> None:
        """Change a table's night, if it must now name its leader or lists its agents one by one."""
        path, listed = night.saved.path, night.saved.value.agents
        folders = [real(listed_path) for listed_path in self.loader.follow_all(listed, path)]
        if not any(
            real(path.parent / AGENTS).is_relative_to(listed_folder) for listed_folder in folders
        ):
            # Not their folder, which may hold someone who has been taken off the list.
            files = [path_from(path.parent, member.saved.path) for member in added]
            keys = {**keys, "agents": [*listed, *files]}
        if keys:
            fields: Any = plain(read_fields(path, self.loader.problems))
            if (text := amended(path, to_yaml(fields | dict(keys)).encode())) is None:
                message = "this night must change for the late arrival, and cannot keep your layout"
                hint = f"give it this yourself, and run this again: {to_yaml(keys).strip()}"
                raise Refusal("in-the-way", Place(shown(path)), message, hint)
            self._rewrite(path, text)

    def _rewrite(self, path: Path, data: bytes) -> None:
        """Write a file, which must be as it was when it was read, or else still absent."""
        folder = Folder(path.parent, None, {path.name: data})
        if (read_as := self.loader.read_as.get(real(path))) is not None:
            folder.replace, folder.read_as = True, {path.name: read_as}
        self.seated.folders.append(folder)

    def _report(
        self,
        table: RoomTable,
        place: OpenTable,
        members: Sequence[LoadedAgent[Any]],
        newcomers: Sequence[Newcomer],
        held: Sequence[tuple[str, ...]],
    ) -> None:
        name_of, problems = place.maker.role_name, self.loader.problems
        old = len(members) - len(newcomers)
        rows = [*held[:old], *held[len(place.team) :]]
        asked = [*[None] * old, *(newcomer.sign_up for newcomer in newcomers)]
        for at, (member, roles, player) in enumerate(zip(members, rows, asked, strict=True)):
            agent, wishes = member.agent, tuple(map(name_of, player.roles if player else ()))
            who, has = quoted(agent.player or agent.name), tuple(map(name_of, roles))
            file = shown(member.saved.path)
            self.seated.seats.append(
                Seat(table.name, agent.player, agent.name, file, has, bool(player), wishes)
            )
            if not player and (
                lost := [name_of(held) for held in place.held[at] if held not in roles]
            ):
                message = (
                    f"{who} is no longer {' or '.join(lost)}: a late arrival's agent is better"
                )
                hint = "lower the ranks of the agent who was brought, or move that agent's file"
                problems.warning("already-seated", member.saved.place(), message, hint)
            if player and wishes and not set(wishes) & set(has):
                message = f"{who} asked for {' or '.join(wishes)}, and is "
                message += f"{' and '.join(has) or 'without a role'} at table {table.name}"
                problems.warning(
                    "wish-unmet", player.place, message, "tell them, or swap two players' files"
                )
            if player and player.tables and place.key not in map(keyword, player.tables):
                message = f"{who} asked for table {' or '.join(player.tables)}, which is full, "
                hint = f"in this game a table seats at most {place.maker.most_players}"
                problems.warning(
                    "wish-unmet", player.place, f"{message}and is at table {table.name}", hint
                )
        size = self.room.file.table_size
        if newcomers and (len(held) > size or len(held) == 1 < size):
            message = f"table {table.name} has {counted(len(held), 'player')}"
            hint = "move agents' files between the tables' folders, if that will not do"
            problems.warning(
                "team-size", newcomers[-1].sign_up.place, f"{message}, not {size}", hint
            )

    def finish(self, notes: Sequence[SeatedPlayer], changed: bool) -> None:
        if changed:
            data = (
                _HEADING + to_yaml(saved_fields(self.room.file.replace(players=notes)))
            ).encode()
            again = bool(self.room.tables)
            self._rewrite(self.room.folder / ROOM_FILE, data)
            if again:
                self.seated.reprint.append(Reprint("seating.pdf"))


def _claim(newcomer: Newcomer, place: OpenTable) -> tuple[bool, bool]:
    """Least for whoever should lead, among agents who tie."""
    leader = place.maker.leader
    return leader not in newcomer.sign_up.roles, newcomer.role != leader
