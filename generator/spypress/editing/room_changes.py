"""Change a room that is seated: move or drop a player, change its settings, rename or delete it.

Each change is made whole and then checked by loading the room. If that fails, it is undone.
"""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from spypress.base.problems import NOWHERE, Place, Problem, Refusal, quoted
from spypress.base.reach import path_from, real
from spypress.base.text import keyword, slug
from spypress.convention.seating import AGENTS
from spypress.convention.tables import DROPPED, RoomTable, load_tables, read_folder
from spypress.editing import deleting
from spypress.editing.documents import (
    Rewriting,
    open_draft,
    referring_documents,
    rewrite,
    rewriting,
)
from spypress.editing.drafts import DraftCheck, texts_at, with_texts, with_value
from spypress.editing.editor import FileCall, RenameCall, RestoreCall, checked_title, kinds_in
from spypress.editing.folder import ENDINGS, free_name, inside, write_files
from spypress.editing.reports import Report, form_report, report_of
from spypress.editing.workspace import StudioContext
from spypress.loading.agents import load_agent
from spypress.loading.loader import Loader
from spypress.loading.room_file import ROOM_FILE
from spypress.loading.sources import read_sources
from spypress.model.guide import say
from spypress.model.nights import LoadedAgent
from spypress.model.settling import settle_without_kit
from spypress.read.plain_values import FormTree, Values, tidied
from spypress.read.schema import validate

KIND = "room"
# The keys of a night that a room's page sets for every table.
SETTINGS = ("era", "packs", "house_rules")


class MoveCall(FileCall):
    agent: str
    # The night of the table to go to. With none, the player drops out.
    night: str = ""


class SettingsCall(BaseModel):
    file: str
    values: dict[str, Any]


def folder_of_room(file: str) -> Path:
    if (path := inside(file)).name != ROOM_FILE or not path.is_file():
        message = say("trouble.not-ours", name=file)
        raise Refusal("wrong-kind", Place(file), message, say("trouble.from-list"))
    return path.parent


def tables_of(loader: Loader, folder: Path) -> list[RoomTable]:
    """Load a room's tables, of which it must have some."""
    room, sources = read_folder(loader, folder)
    if room is None or not (tables := load_tables(loader, folder, sources)):
        place = Place((folder / ROOM_FILE).as_posix())
        raise Refusal("nothing-found", place, say("rooms.empty"), say("rooms.mend"))
    return tables


def dropped_players(loader: Loader, folder: Path, table: RoomTable) -> list[LoadedAgent[Any]]:
    """Load the agents of those who have dropped out, under the rules of one of the tables."""
    night, members = table.night, []
    for source in read_sources(loader, sorted((folder / DROPPED).glob("*.yaml"))):
        with loader.problems.set_aside():
            members.append(load_agent(loader, source, night.saved.value, night.game.content))
    return members


def move_player(context: StudioContext, call: MoveCall) -> Report:
    """Move a player's agent to another table, or among those who have dropped out."""
    folder, path = folder_of_room(call.file), inside(call.agent, ENDINGS)
    with (loader := Loader()).attempting():
        tables = tables_of(loader, folder)
        everyone = [member for table in tables for member in table.night.team]
        everyone += dropped_players(loader, folder, tables[0])
        member = next((member for member in everyone if member.saved.path == path), None)
        old = next((table for table in tables if member in table.night.team), None)
        new = next((t for t in tables if t.night.saved.path.as_posix() == call.night), None)
        if member is None or old is new or (call.night and new is None):
            raise Refusal("bad-request", NOWHERE, say("rooms.moved-on"), say("trouble.reload"))
        if new and len(new.night.team) >= new.night.game.team_maker.most_players:
            raise Refusal("team-size", NOWHERE, say("rooms.full"), say("rooms.choose-another"))
        target = new.night.saved.path.parent / AGENTS if new else folder / DROPPED
        moves = _moves_of(member, target)
        changes = [_with_member(context, new, member, moves[path])] if new else []
        if old and len(old.night.team) > 1:
            changes.append(_without_member(context, old, member))
        elif old and len(tables) == 1:
            raise Refusal("team-size", NOWHERE, say("rooms.last-player"), say("rooms.delete-it"))
        elif old:
            moves[old.night.saved.path] = deleting.place_for("night", old.night.saved.path)
        return report_of(_carry_out(folder, moves, changes))
    return report_of(loader.problems.in_order())


def _moves_of(member: LoadedAgent[Any], target: Path) -> dict[Path, Path]:
    """Return where an agent's file goes, and the portrait that lies beside it."""
    path, portrait = member.saved.path, member.portrait_file
    files = [path, *([path.with_name(portrait.name)] if portrait else [])]
    if portrait and real(portrait) != real(files[-1]):
        message = say("rooms.portrait-elsewhere", name=quoted(member.agent.name))
        raise Refusal("in-the-way", Place(path.as_posix()), message, say("rooms.choose-again"))
    for taken in (target / file.name for file in files if (target / file.name).exists()):
        message, hint = say("rooms.name-taken"), say("trouble.in-the-way")
        raise Refusal("in-the-way", Place(taken.as_posix()), message, hint)
    return {file: target / file.name for file in files}


def _opened(context: StudioContext, table: RoomTable) -> DraftCheck:
    kind, path = next(k for k in kinds_in(context) if k.name == "night"), table.night.saved.path
    tools = context.tools_for(path)
    return DraftCheck(kind, tools, open_draft(kind, tools, path.as_posix()))


def _with_member(
    context: StudioContext, table: RoomTable, member: LoadedAgent[Any], path: Path
) -> Rewriting:
    night = _opened(context, table)
    listed = texts_at(night.draft.values, ["agents"])
    if not any(path.is_relative_to(night.target_of(reference)) for reference in listed):
        listed.append(path_from(night.path.parent, path))
        night = night.with_draft(values=night.draft.values | {"agents": listed})
    return _with_a_leader(night, table, [*table.night.team, member])


def _without_member(
    context: StudioContext, table: RoomTable, member: LoadedAgent[Any]
) -> Rewriting:
    night = _opened(context, table)
    values, names = night.draft.values, set(map(keyword, member.agent.known_as))
    listed = texts_at(values, ["agents"])
    if (left := [name for name in listed if night.target_of(name) != member.saved.path]) != listed:
        values = values | {"agents": left}
    for path, open_value in night.guide.left_open.items():
        if names.intersection(map(keyword, texts_at(values, [path]))):
            values = with_value(values, path, open_value)
    team = [other for other in table.night.team if other is not member]
    return _with_a_leader(night.with_draft(values=values), table, team)


def _with_a_leader(
    night: DraftCheck, table: RoomTable, team: Sequence[LoadedAgent[Any]]
) -> Rewriting:
    """Rewrite a night for a new team, which may tie for the lead, or no longer tie."""
    game, saved, values = table.night.game, table.night.saved.value, night.draft.values
    for key in game.following_keys(saved, [member.agent for member in table.night.team]):
        values = with_value(values, key, None)
    values |= game.following_keys(saved, [member.agent for member in team])
    return rewriting(night.with_draft(values=values))


def _carry_out(
    folder: Path, moves: Mapping[Path, Path], changes: Sequence[Rewriting]
) -> list[Problem]:
    """Move these files and make these changes. If the room then has errors, undo all of it."""
    with ExitStack() as undo:
        for old, new in moves.items():
            deleting.move(old, new)
            undo.callback(deleting.move, new, old)
        rewrite(changes, {})
        before = {change.path: change.before for change in changes}
        undo.callback(write_files, before, {change.path: change.after for change in changes})
        with (loader := Loader()).attempting():
            for table in tables_of(loader, folder):
                settle_without_kit(table.night)
        errors = [found for found in loader.problems.in_order() if found.severity == "error"]
        if not errors:
            undo.pop_all()
    return errors


def settings_of(context: StudioContext, table: RoomTable) -> Values:
    """Return a table's settings, with its packs named from the studio's folder."""
    night = _opened(context, table)
    values = {key: value for key, value in night.draft.values.items() if key in SETTINGS}
    return with_texts(values, ["packs"], lambda name: night.target_of(name).as_posix())


def change_settings(context: StudioContext, call: SettingsCall) -> Report:
    """Give every table the same era, packs and house rules."""
    folder = folder_of_room(call.file)
    wanted = {key: value for key, value in tidied(call.values).items() if key in SETTINGS}
    tree = FormTree(wanted)
    with (loader := Loader()).attempting():
        tables = tables_of(loader, folder)
        game, changes = tables[0].night.game, []
        loader.problems.clear()
        tree = FormTree({"game": game.id, **wanted})
        validate(game.night_keys, tree.root, game.content.context)
        loader.problems.stop_on_error()
        for night in (_opened(context, table) for table in tables):
            packs = [inside(name) for name in texts_at(wanted, ["packs"])]
            own = wanted | tidied({"packs": [path_from(night.path.parent, p) for p in packs]})
            others = {k: v for k, v in night.draft.values.items() if k not in SETTINGS}
            changes.append(rewriting(night.with_draft(values=others | own)))
        return report_of(_carry_out(folder, {}, changes))
    return form_report(tree, loader.problems)


def rename_room(context: StudioContext, call: RenameCall) -> Report:
    """Rename a room's folder, and change the files outside it that refer to anything in it."""
    old = _own_folder(call.file)
    title = checked_title(call.title)
    new = old.with_name(free_name(old.parent, title, KIND, ending=""))
    if slug(title, KIND) == old.name:
        return report_of([], file=call.file)
    changes = []
    for _, user in _users_of_folder(context, old):

        def moved(reference: str, user: DraftCheck = user) -> str:
            if not (target := user.target_of(reference)).is_relative_to(old):
                return reference
            return path_from(user.path.parent, new / target.relative_to(old))

        values = with_texts(user.draft.values, user.kind.references_at, moved)
        changes.append(rewriting(user.with_draft(values=values)))
    return report_of(_carry_out(new, {old: new}, changes), file=(new / ROOM_FILE).as_posix())


def _own_folder(file: str) -> Path:
    if (folder := folder_of_room(file)) == Path():
        raise Refusal("in-the-way", NOWHERE, say("rooms.is-the-studio"), say("rooms.open-above"))
    return folder


def _users_of_folder(context: StudioContext, folder: Path) -> list[tuple[str, DraftCheck]]:
    """Return the documents outside a folder that refer to something in it, with their names."""
    return [
        (name, user)
        for name, user in referring_documents(context, kinds_in(context), outside=folder)
        if any(path.is_relative_to(folder) for path in user.referred_to())
    ]


def room_users(context: StudioContext, call: FileCall) -> Report:
    users = _users_of_folder(context, _own_folder(call.file))
    return report_of([], users=[name for name, _ in users])


def delete_room(context: StudioContext, call: FileCall) -> Report:
    deleting.delete(KIND, _own_folder(call.file))
    return report_of([])


def deleted_rooms() -> list[deleting.DeletedFile]:
    """List the file of each deleted room, the latest first."""
    return [found for found in deleting.deleted_files(KIND) if Path(found.file).name == ROOM_FILE]


def restore_room(context: StudioContext, call: RestoreCall) -> Report:
    """Put a deleted room back, under another name if its own has been taken meanwhile."""
    if deleting.DeletedFile(call.ticket, call.file) not in deleted_rooms():
        raise Refusal("missing-file", NOWHERE, say("trouble.not-deleted"), say("trouble.reload"))
    folder = inside(call.file).parent
    target = folder.with_name(free_name(folder.parent, folder.name, KIND, ending=""))
    target = target if folder.exists() else folder
    deleting.move(deleting.in_deleted(call.ticket) / folder, target)
    return report_of([], file=(target / ROOM_FILE).as_posix())
