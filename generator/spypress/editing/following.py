"""Next week's night, which follows the kit that was last downloaded."""

import os
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from spypress.base.bars import barred
from spypress.base.problems import Place, Refusal
from spypress.campaign.following import following_night, usual_path
from spypress.campaign.outcomes import Following
from spypress.campaign.printed import PrintedNight, printed_night, with_statuses
from spypress.editing.documents import users_of
from spypress.editing.downloads import downloads_of
from spypress.editing.editor import kinds_in
from spypress.editing.folder import (
    ENDINGS,
    free_name,
    inside,
    is_in_a_room,
    write_inside,
)
from spypress.editing.forms import field_label
from spypress.editing.reports import Report, report_of
from spypress.editing.workspace import Query, StudioContext, View, about_game
from spypress.loading.loader import Loader
from spypress.loading.nights import load_played_night
from spypress.loading.sources import read_sources
from spypress.model.as_printed import sheet_values
from spypress.model.files import ABSENT, GONE
from spypress.model.guide import say
from spypress.model.history import met_before
from spypress.model.nights import LoadedAgent
from spypress.store.writing import Folder


class NextCall(BaseModel):
    file: str
    # The id of somebody from an earlier night.
    returning: str = ""
    replace_lost: bool = False
    # By name, for made-up agents, who have no file to say so in.
    statuses: dict[str, Literal["dead", "retired", "missing", "away"]] = {}


def show_next(context: StudioContext, query: Query) -> View:
    return View("next-night.html", {"file": inside(query.get("file", ""), ENDINGS).as_posix()})


def plan_next(context: StudioContext, call: NextCall) -> Report:
    path = inside(call.file, ENDINGS)
    users = users_of(context, kinds_in(context), path)
    later = [(name, user.draft.file) for name, user in users if "after" in user.draft.values]
    with (loader := context.tools_for(path).loader).attempting():
        printed, following, _ = _plan(loader, call)
        values = {
            "game": about_game(printed.night.game),
            "file": call.file,
            "played": barred(printed.settled.public.title),
            "next": following,
            "later": later,
            "statuses": [*ABSENT, *GONE],
            "agents": [_about(printed, member, following) for member in printed.agents],
        }
        return report_of(
            loader.problems.in_order(),
            html=View("next-night-plan.html", values),
            returning=_who_could_return(printed),
            can_replace=bool(following.offered or (following.joined and call.replace_lost)),
        )
    return report_of(loader.problems.in_order())


def make_next(context: StudioContext, call: NextCall) -> Report:
    with (loader := context.tools_for(inside(call.file, ENDINGS)).loader).attempting():
        _, following, folders = _plan(loader, call)
        write_inside(folders)
        return report_of([], file=following.night.as_posix())
    return report_of(loader.problems.in_order())


def _plan(loader: Loader, call: NextCall) -> tuple[PrintedNight, Following, list[Folder]]:
    sources = read_sources(loader, [path := inside(call.file, ENDINGS)])
    loader.problems.stop_on_error()
    if [source.kind for source in sources] != ["night"]:
        raise Refusal(
            "wrong-kind", Place(call.file), say("next.no-night"), say("trouble.from-list")
        )
    with loader.problems.without_warnings():
        downloads = downloads_of(load_played_night(loader, sources[0]))
    printed = with_statuses(printed_night(loader, path, also_in=downloads), call.statuses)
    following, folders = following_night(
        loader,
        printed,
        _free_path(printed),
        returning=call.returning or None,
        replacing=call.replace_lost,
    )
    loader.problems.stop_on_error()
    return printed, following, folders


def _free_path(printed: PrintedNight) -> Path:
    """Choose a file for the following night.

    In a room's folder, a further night would be taken for another table.
    """
    path = usual_path(printed)
    if is_in_a_room(printed.source.path):
        path = Path(
            f"{printed.source.path.parent.name}-night-{printed.settled.played.number + 1}.yaml"
        )
    if path.stem == "night" and os.path.lexists(path.parent):
        path = printed.source.path.with_name(f"night-{printed.settled.played.number + 1}.yaml")
    if not path.parent.exists():
        return path
    # A deleted night leaves its agents' folder behind.
    taken = [
        f"{folder.name.removesuffix('-agents')}.yaml" for folder in path.parent.glob("*-agents")
    ]
    return path.with_name(free_name(path.parent, path.stem, "night", taken))


def _who_could_return(printed: PrintedNight) -> list[tuple[str, str]]:
    met = met_before(printed.settled.game, [*printed.night.history, printed.settled.played])
    return [
        (entry.id, say("next.met", name=entry.name, number=number))
        for entry, number in sorted(met, key=lambda pair: -pair[1])
    ]


def _about(printed: PrintedNight, member: LoadedAgent[Any], following: Following) -> Report:
    game, agent, path = member.game, member.agent, member.saved.path
    is_listed = member in (*printed.night.team, *printed.night.absent)
    filled = sheet_values(game, agent)
    return {
        "name": agent.name,
        "status": following.out.get(agent.name),
        "is_made_up": not is_listed,
        "file": path.as_posix() if is_listed and path.suffix.lower() in ENDINGS else None,
        "cleared": [field_label(game, key) for key in game.mission_keys if key in filled],
    }
