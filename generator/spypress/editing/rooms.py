"""A convention's room: a sign-up sheet seated at tables, late arrivals, and every table's kit.

A dropped sheet is only shown seated. The page sends it again, with `agreed`, to save the tables.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from spypress.base.eras import ERAS
from spypress.base.problems import Place, Refusal, WrongCall
from spypress.base.seeds import MOST_SEED, fresh_seed
from spypress.base.text import slug
from spypress.convention.printing import SEATING, SIGNS
from spypress.convention.room_settings import Asked, open_room
from spypress.convention.seating import Seat, seat_room
from spypress.convention.tables import RoomTable
from spypress.editing.folder import (
    files_in_folder,
    free_name,
    packs_in_folder,
    stand_in,
    write_inside,
)
from spypress.editing.forms import rule_controls
from spypress.editing.long_jobs import LongJob, LongJobRun
from spypress.editing.reports import Report, of_upload, report_of, report_of_result
from spypress.editing.room_changes import dropped_players, folder_of_room, settings_of, tables_of
from spypress.editing.workspace import Printing, Query, StudioContext, Upload, View, about_game
from spypress.games.registry import guide_of
from spypress.jobs import Options, make_kit
from spypress.loading.loader import Loader
from spypress.loading.room_file import ROOM_FILE
from spypress.model.files import MOST_AT_A_TABLE
from spypress.model.game import AnyGame
from spypress.model.guide import Control, say
from spypress.model.printables import SECRET
from spypress.pdf.start_page import CARDS, SHEETS
from spypress.read.endings import TABLE_ENDINGS

# What the user may say that a column is.
COLUMN_KEYS = ("player", "table", "role", "ignore")
OFFERED = (SEATING, SIGNS, SHEETS, CARDS, f"{SECRET}/{SHEETS}", f"{SECRET}/{CARDS}")


class SeatQuery(BaseModel):
    """How to seat a sign-up sheet.

    `file` is a saved room's. Without one, `title` names the new room's folder.
    """

    game: str
    file: str = ""
    title: str = ""
    seed: Annotated[int, Field(ge=0, le=MOST_SEED)] | None = None
    table_size: Annotated[int, Field(ge=1, le=MOST_AT_A_TABLE)] | None = None
    same_mission: bool = False
    no_headings: bool = False
    agreed: bool = False


class RoomCall(BaseModel):
    file: str
    printing: Printing = Printing()
    target: Literal["home", "players"] = "home"


def rooms_in_folder() -> list[Path]:
    return [path for path in files_in_folder() if path.name == ROOM_FILE]


def show_room(context: StudioContext, query: Query) -> View:
    values = {"endings": TABLE_ENDINGS, "games": context.games(), **context.papers()}
    with (loader := Loader()).attempting():
        if "file" in query:
            tables = tables_of(loader, folder := folder_of_room(query["file"]))
            game = tables[0].night.game
            values |= {
                "file": query["file"],
                "name": folder.name,
                "tables": [*map(_shown, tables)],
                "dropped": dropped_players(loader, folder, tables[0]),
                "most_players": game.team_maker.most_players,
                "settings": settings_of(context, tables[0]),
                "controls": _setting_controls(game.content.games[game.id]),
                "problems": report_of(loader.problems.in_order())["problems"],
            }
        else:
            game = loader.game(query.get("game") or values["games"][0]["id"])
            values |= {"seed": fresh_seed(), "maker": game.team_maker}
        return View("room.html", values | {"game": about_game(game)})
    return View("trouble.html", report_of(loader.problems.in_order()), 422)


def _setting_controls(game: AnyGame) -> list[Control]:
    eras = [(era, say(f"nights.eras.{era}")) for era in ERAS]
    packs = [(pack.as_posix(), pack.name) for pack in packs_in_folder()]
    return [
        Control("era", say("nights.era"), "choice", eras, say("form.usual", it=eras[0][1])),
        Control("packs", say("nights.packs"), "files", packs),
        *rule_controls(game, guide_of(game.id)),
    ]


def _shown(table: RoomTable) -> dict[str, Any]:
    night, maker = table.night, table.night.game.team_maker
    held = maker.roles_held([member.agent for member in night.team], night.saved.value)
    seats = [
        Seat(
            table.name,
            member.agent.player,
            member.agent.name,
            member.saved.path.as_posix(),
            tuple(map(maker.role_name, roles)),
            False,
            (),
        )
        for member, roles in zip(night.team, held, strict=True)
    ]
    return {"name": table.name, "night": night.saved.path.as_posix(), "seats": seats}


def _by_table(seats: Iterable[Seat]) -> Sequence[dict[str, Any]]:
    return [{"name": name, "seats": [*at]} for name, at in groupby(seats, lambda seat: seat.table)]


def seat(context: StudioContext, upload: Upload) -> Report:
    given = {key: value for key, value in upload.query.items() if value}
    query = SeatQuery.model_validate(given)
    if upload.ending not in TABLE_ENDINGS:
        raise Refusal(
            "wrong-file-type", Place(upload.name), say("rooms.wrong-type"), say("rooms.types")
        )
    folder = (
        folder_of_room(query.file)
        if query.file
        else Path(free_name(Path(), query.title, "room", ending=""))
    )
    columns = {
        key.removeprefix("column-"): chosen
        for key, chosen in given.items()
        if key.startswith("column-")
    }
    if not set(columns.values()) <= set(COLUMN_KEYS):
        raise WrongCall(say("trouble.not-understood"))
    asked = Asked(
        game=query.game,
        seed=query.seed,
        era=None,
        paper=None,
        table_size=query.table_size,
        same_mission=query.same_mission,
    )
    loader, seated = Loader(columns=columns), None
    loader.column_choices.has_headings = not query.no_headings
    loader.column_choices.advice = say("rooms.column-hint")
    has_roles = bool(context.tools().loader.game(query.game).team_maker.roles.ids)
    with stand_in(Path(f"upload{upload.ending}"), upload.data) as sheet, loader.attempting():
        planned = seat_room(loader, open_room(loader, folder, asked), sheet, None)
        loader.stop_on_error()
        if query.agreed:
            write_inside(planned.folders)
        seated = planned
    seats = seated.seats if seated else []
    report = report_of(
        of_upload(loader.problems.in_order(), sheet, upload.name),
        file=(folder / ROOM_FILE).as_posix(),
        newcomers=sum(seat.new for seat in seats),
    )
    values = {
        "name": upload.name,
        "tables": _by_table(seats),
        "late": bool(query.file),
        "saved": query.agreed and seated is not None,
        "reprint": seated.reprint if seated else [],
        "columns": [*loader.columns_used],
        "column_keys": [
            column_key for column_key in COLUMN_KEYS if column_key != "role" or has_roles
        ],
        "chosen": columns,
        "no_headings": not loader.column_choices.has_headings,
    }
    return report | {"html": View("room-seating.html", report | values)}


def download(context: StudioContext, call: RoomCall) -> LongJob:
    return LongJob(_print_room, folder_of_room(call.file), call.printing.given, call.target)


def _print_room(run: LongJobRun, folder: Path, printing: dict[str, Any], target: str) -> Report:
    options = Options(out=run.out, progress=run.progress, **printing)
    result = make_kit(folder, options, target=target)
    what = "kits" if target == "home" else "packets"
    report = report_of_result(result, run.out, f"{slug(folder.name, 'room')}-{what}.zip")
    paths = (path for path in OFFERED if (run.out / path).is_file())
    report["files"] |= {path.replace("/", "-"): (run.out / path).read_bytes() for path in paths}
    return report
