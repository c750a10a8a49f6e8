"""Next week's night: what it would change, and then its files."""

import os
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from spypress.base.bars import barred
from spypress.base.problems import Place, Refusal
from spypress.campaign.following import following_night, usual_path
from spypress.campaign.outcomes import Following
from spypress.campaign.printed import PrintedNight, printed_night
from spypress.gamekit.as_printed import sheet_values
from spypress.gamekit.controls import field_label
from spypress.gamekit.guide import say
from spypress.gamekit.history import VILLAINS
from spypress.gamekit.nights import LoadedAgent
from spypress.gamekit.played import last_played
from spypress.loading.chains import without_warnings
from spypress.loading.loader import Loader
from spypress.loading.nights import load_played_night
from spypress.loading.sources import read_sources
from spypress.output.writing import Folder
from spypress.studio.documents.listing import users_of
from spypress.studio.documents.screen import kinds_in
from spypress.studio.folder import ENDINGS, free_name, inside, is_in_a_room, write_inside
from spypress.studio.reports import Report, report_of
from spypress.studio.screen import Query, StudioContext, View, about_game
from spypress.studio.screens.night_records import downloads_of


class NextCall(BaseModel):
    file: str
    # The id of an earlier villain.
    returning: str = ""
    replace_lost: bool = False


def show_next(context: StudioContext, query: Query) -> View:
    return View("next-night.html", {"file": inside(query.get("file", ""), ENDINGS).as_posix()})


def plan_next(context: StudioContext, call: NextCall) -> Report:
    path = inside(call.file, ENDINGS)
    users = users_of(context, kinds_in(context), path)
    later = [(name, user.draft.file) for name, user in users if "after" in user.draft.values]
    with (loader := _loader(context, path)).attempting():
        printed, following, _ = _plan(loader, call)
        values = {
            "game": about_game(printed.night.game),
            "file": call.file,
            "played": barred(printed.settled.public.title),
            "next": following,
            "later": later,
            "agents": [_about(printed, member, following) for member in printed.agents],
        }
        return report_of(
            loader.problems.in_order(),
            html=View("next-night-plan.html", values),
            villains=_villains_met(printed),
            can_replace=bool(following.offered or (following.joined and call.replace_lost)),
        )
    return report_of(loader.problems.in_order())


def make_next(context: StudioContext, call: NextCall) -> Report:
    with (loader := _loader(context, inside(call.file, ENDINGS))).attempting():
        _, following, folders = _plan(loader, call)
        write_inside(folders)
        return report_of([], file=following.night.as_posix())
    return report_of(loader.problems.in_order())


def _loader(context: StudioContext, night: Path) -> Loader:
    sources = read_sources(context.tools().loader, [night])
    return context.tools(fresh=any(source.tree.key("packs") for source in sources)).loader


def _plan(loader: Loader, call: NextCall) -> tuple[PrintedNight, Following, list[Folder]]:
    sources = read_sources(loader, [path := inside(call.file, ENDINGS)])
    loader.problems.stop_on_error()
    if [source.kind for source in sources] != ["night"]:
        raise Refusal(
            "wrong-kind", Place(call.file), say("next.no-night"), say("trouble.from-list")
        )
    with without_warnings(loader.problems):
        downloads = downloads_of(load_played_night(loader, sources[0]))
    printed = printed_night(loader, path, also_in=downloads)
    following, folders = following_night(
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


def _villains_met(printed: PrintedNight) -> list[tuple[str, str]]:
    met = last_played([*printed.night.history, printed.settled.played]).get(VILLAINS, {})
    known = printed.settled.game.entries_of_any_era(VILLAINS) if met else []
    return [
        (villain.id, say("next.villain", name=villain.name, number=met[villain.id]))
        for villain in sorted(
            (villain for villain in known if villain.id in met),
            key=lambda villain: -met[villain.id],
        )
    ]


def _about(printed: PrintedNight, member: LoadedAgent[Any], following: Following) -> Report:
    game, agent, path = member.game, member.agent, member.saved.path
    is_listed = member in (*printed.night.team, *printed.night.absent)
    filled = sheet_values(game, agent)
    return {
        "name": agent.name,
        "status": following.out.get(agent.name),
        "file": path.as_posix() if is_listed and path.suffix.lower() in ENDINGS else None,
        "cleared": [field_label(game, key) for key in game.mission_keys if key in filled],
    }
