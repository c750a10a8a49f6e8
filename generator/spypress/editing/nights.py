"""A night on the page: who plays, what is drawn, what is saved, and its kit."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from spypress.base.bars import barred
from spypress.base.eras import ERAS
from spypress.base.problems import NOWHERE, Problem, Refusal
from spypress.base.reach import path_from
from spypress.base.seeds import fresh_seed, seed_of_title
from spypress.base.text import unmarked
from spypress.compose.kit import Kit, Part, compose_kit
from spypress.compose.packets import kit_for_packets
from spypress.editing import night_drafts
from spypress.editing.documents import listed_file, listed_files
from spypress.editing.downloads import keep_record
from spypress.editing.drafts import DocumentKind, DraftCheck, ToSave, texts_at, with_value
from spypress.editing.editor import Editor
from spypress.editing.folder import ENDINGS, inside, packs_in_folder
from spypress.editing.forms import key_meaning, rule_controls
from spypress.editing.importing import saved_agents
from spypress.editing.kits import (
    PartView,
    kit_download,
    packets_download,
    paper_needed,
    part_choices,
    part_pictures,
    part_title,
    printed_kit,
)
from spypress.editing.long_jobs import LongJobRun
from spypress.editing.missions import EDITOR as MISSIONS
from spypress.editing.night_drafts import PinnedNight, pins_to_save, settle_draft, with_team
from spypress.editing.reports import Report, page_pictures
from spypress.editing.room_changes import deleted_rooms
from spypress.editing.rooms import rooms_in_folder
from spypress.editing.workspace import Answer, Query, StudioContext, Tools, View
from spypress.games.registry import guide_of
from spypress.loading.missions import listed_mission, listed_missions, next_listed
from spypress.model.as_printed import new_identity
from spypress.model.files import last_played
from spypress.model.game import AnyGame
from spypress.model.guide import say
from spypress.model.printables import DECK, START
from spypress.model.settling import settle, settle_without_kit
from spypress.read.plain_values import Meaning, Values, plain, tidied


def part_names(kit: Kit, reveal: bool) -> list[Report]:
    """List the parts that can be previewed. The deck is listed, though the kit lacks it."""
    game, declared = kit.game, kit.game.declarations.parts

    secret = {part.name: part.secret for part in kit.parts}
    secret |= {
        name: part.secret
        for name, part in declared.items()
        if DECK in part.cards and name not in kit.left_out
    }
    names = [name for name in {**declared, **secret} if name in secret]
    named = [
        {"name": name, "title": part_title(game, name), "secret": secret[name]}
        for name in sorted(names, key=secret.__getitem__)
    ]
    named.append({"name": START, "title": game.say("start.title"), "secret": False})
    return [part for part in named if reveal or not part["secret"]]


def _kit(checking: DraftCheck, with_deck: bool) -> Kit:
    night = settle_draft(checking, pinned := with_team(checking))
    kit = compose_kit(settle(pinned.loaded) if with_deck else night)
    checking.tools.problems.stop_on_error()
    return kit


def _find_part(checking: DraftCheck, kit: Kit, name: str) -> Part:
    for part in kit.parts:
        if part.name == name and (checking.reveal or not part.secret):
            return part
    raise Refusal("bad-request", NOWHERE, say("nights.no-part"), say("trouble.choose-again"))


def _preview_part(checking: DraftCheck) -> Answer:
    view, kit = PartView.model_validate(checking.view), _kit(checking, with_deck=False)
    declared = kit.game.declarations.parts.get(view.part)
    if view.part == START or (declared and not declared.sheets):
        return checking.long_job(_slow_preview)
    return part_pictures(checking, kit, _find_part(checking, kit, view.part), view.leaf)


def _slow_preview(checking: DraftCheck, run: LongJobRun) -> Report:
    """Show a part that takes seconds to set.

    Cards are set a stack at a time, and the first page counts the sheets of all the others.
    """
    name = PartView.model_validate(checking.view).part
    declared = checking.game.declarations.parts.get(name)
    kit = _kit(checking, with_deck=declared is None or DECK in declared.cards)
    if name == START:
        return checking.report(pages=page_pictures(printed_kit(checking, kit).start_page))
    return part_pictures(checking, kit, _find_part(checking, kit, name))


def whole_kit(checking: DraftCheck, run: LongJobRun, warnings: Sequence[Problem] = ()) -> Report:
    for warning in warnings:
        checking.tools.problems.add(warning)
    return kit_download(checking, _kit(checking, with_deck=True))


class DrawView(BaseModel):
    seen: list[str] = []


class Nights(DocumentKind):
    name = "night"
    references_at = ("agents", "packs", "after", "mission")
    row_links = (("/next-night", "next.link"),)

    def blank(self, tools: Tools, game: str) -> Values:
        chosen_game, seed = tools.loader.game(game), fresh_seed()
        size = chosen_game.declarations.declared.team
        values: Values = {"seed": str(seed)}
        if mission := next_listed(tools.loader, chosen_game, seed, None):
            values["mission"] = mission.value.id
        if packs := tools.loader.packs:
            values["packs"] = [pack.as_posix() for pack in packs]
        return values if guide_of(game).solo else values | {"pregenerate": str(size)}

    def meaning(self, tools: Tools, game: str) -> Meaning:
        return partial(key_meaning, tools.loader.game(game))

    def key_order(self, tools: Tools, game: str) -> Sequence[str]:
        return [key for key in tools.loader.game(game).night_keys.model_fields if key != "draws"]

    def always_present(self, game: AnyGame) -> Values:
        return {"agents": None}

    def form(self, checking: DraftCheck, context: StudioContext) -> dict[str, Any]:
        game, guide, here = checking.game, checking.guide, checking.path.parent
        loader = context.tools(games=[game.id]).loader
        agents = [saved for saved in saved_agents(loader).agents if saved.game.id == game.id]
        return {
            "which": _which(checking),
            "saved": night_drafts.on_offer(checking, agents),
            "packs": [(path_from(here, pack), pack.name) for pack in packs_in_folder()],
            "missions": _missions_on_offer(checking, context),
            "eras": [(era, say(f"nights.eras.{era}")) for era in ERAS],
            "controls": guide.night_controls(game),
            "plan": guide.plan_controls(game),
            "rules": rule_controls(game, guide),
        }

    def about(self, checking: DraftCheck) -> str:
        if not night_drafts.is_wiped_out(checking):
            settle_without_kit(night_drafts.load_draft(checking))
        dates = texts_at(checking.draft.values, ["date"])
        return " · ".join(filter(None, [_which(checking), *dates]))

    def usual_title(self, checking: DraftCheck) -> str:
        """Return the title that is drawn for the night, and printed on its kit."""
        if night_drafts.is_wiped_out(checking):
            return ""
        return barred(settle_without_kit(night_drafts.load_draft(checking)).public.title)

    def check(self, checking: DraftCheck) -> Report:
        guide, pinned = checking.guide, None
        said: Report = {"kept": {"seed": _seed_of(checking)} | checking.draft.kept}
        if night_drafts.is_wiped_out(checking):
            # It cannot be printed, but its debrief has yet to be typed and saved.
            message, hint = say("next.wiped-out"), say("next.go-on")
            checking.tools.problems.warning("team-lost", NOWHERE, message, hint)
            return checking.report(**said, listed=night_drafts.listed_agents(checking))
        with checking.tools.loader.attempting():
            night = settle_draft(checking, pinned := with_team(checking))
            kit = compose_kit(night)
            checking.tools.problems.stop_on_error()
            is_shown = checking.reveal or not guide.draw_is_secret
            said |= {
                "kept": tidied(pinned.kept.model_dump()),
                "isDrawn": night.own_mission is None,
                "redrawn": pinned.lost_draws,
                "drawn": night.secret.headlines if is_shown else [],
                "parts": part_names(kit, checking.reveal),
                "kitParts": part_choices(night),
            }
        return checking.report(**said, **_table(checking, pinned))

    def preview(self, checking: DraftCheck) -> Answer:
        if night_drafts.is_wiped_out(checking):
            return checking.report(pages=[])
        return _preview_part(checking)

    def to_save(self, checking: DraftCheck) -> ToSave:
        if night_drafts.is_wiped_out(checking):
            return ToSave(checking.draft.values)
        night = settle_draft(checking, pinned := with_team(checking))
        values = checking.draft.values
        if "title" not in values and checking.draft.file is None:
            # A night with neither is seeded by its file's name, which it does not have yet.
            values = {"seed": str(pinned.loaded.seed)} | values
        for path, value in pins_to_save(checking, pinned, night).items():
            values = with_value(values, path, None if value is None else tidied(plain(value)))
        return night_drafts.with_made_up_saved(checking, pinned, values)

    def retitled(self, checking: DraftCheck, title: str) -> Values:
        return {"seed": _seed_of(checking)} | checking.draft.values | {"title": title}

    def duplicated(self, values: Values) -> Values:
        """Give a duplicate an identity, since it has its original's seed and team."""
        return values | {"identity": new_identity(fresh_seed())}

    def with_names(self, checking: DraftCheck, renamed: Mapping[str, str]) -> Values:
        return night_drafts.with_names(checking, renamed)


class NightsEditor(Editor):
    def listing(self, context: StudioContext, query: Query) -> View:
        view = super().listing(context, query)
        return replace(
            view,
            values={**view.values, "rooms": rooms_in_folder(), "deleted_rooms": deleted_rooms()},
        )


EDITOR = NightsEditor("nights", Nights())


def night_for(context: StudioContext, query: Query) -> View:
    """Start a new night that plays the mission in the query's file."""
    found = listed_file(context, [MISSIONS.kind], inside(query.get("file", ""), ENDINGS))
    if not (found and found.kind):
        raise Refusal("wrong-kind", NOWHERE, say("clash.gone"), say("trouble.from-list"))
    view = EDITOR.form(context, {"game": found.game})
    view.values["draft"]["values"]["mission"] = found.file
    return view


def _missions_on_offer(checking: DraftCheck, context: StudioContext) -> list[tuple[str, str]]:
    """List the folder's missions for this game, and then ours, by their titles alone."""
    game, here, offered = checking.game, checking.path.parent, []
    for entry in listed_files(context, [MISSIONS.kind], check=False):
        if entry.kind and entry.game == game.id:
            offered.append((path_from(here, Path(entry.file)), barred(unmarked(entry.name))))
    with (loader := context.tools(games=[game.id]).loader).attempting():
        for name in listed_missions(game.content, game.id):
            title = listed_mission(loader, game, name).value.title
            offered.append((name, say("nights.ready-made", title=title)))
    return offered


def _which(checking: DraftCheck) -> str:
    """Return its table in a room, or its number in a campaign."""
    values = checking.draft.values
    if tables := texts_at(values, ["table"]):
        return say("rooms.table", name=tables[0])
    last = "".join(texts_at(values, ["played.*.number"])[-1:])
    return say("next.night", number=int(last) + 1) if re.fullmatch("[0-9]{1,3}", last) else ""


def _seed_of(checking: DraftCheck) -> str:
    """Return the seed that a night has if it names none."""
    title = "".join(texts_at(checking.draft.values, ["title"]))
    return str(seed_of_title(" ".join(title.split()) or checking.path.stem))


def _table(checking: DraftCheck, pinned: PinnedNight | None) -> Report:
    """Describe who plays, even for a night with errors, so that they can be mended on the page."""
    guide, listed = checking.guide, night_drafts.listed_agents(checking)
    if pinned:
        game, night = pinned.loaded.game, pinned.night
        team, made_up = [member.agent for member in pinned.loaded.team], len(pinned.made_up)
    else:
        (game, team, night), made_up = night_drafts.sound_agents(checking), 0
    if night is None:
        return {"listed": listed}
    # A blank rule stands for what the packs and the agents bring.
    own = night.house_rules.given() if night.house_rules else {}
    brought = {key: value for key, value in game.layers.from_table.items() if key not in own}
    usual_game = game.content.games[game.id].under(
        game.house_rules_model.model_construct(**brought)
    )
    controls = [*guide.night_controls(game), *rule_controls(usual_game, guide)]
    usual = {c.path: c.usual for c in controls} | {"pregenerate": str(made_up)}
    pins = pinned.pins if pinned else {}
    usual |= {
        path: pins[path]
        for path, open_value in guide.left_open.items()
        if path in pins and not open_value
    }
    choices = {c.path: c.choices for c in controls if c.kind == "choice" and c.choices}
    choices |= guide.team_choices(game, team, night)
    if not checking.reveal:
        choices = {
            path: offered for path, offered in choices.items() if not path.startswith("secrets.")
        }
    return {
        "listed": listed,
        "team": guide.team_lines(game, team, night),
        "madeUp": made_up,
        "choices": choices,
        "usual": usual,
        "plan": guide.plan_words(game, night),
    }


def draw_again(checking: DraftCheck) -> Report:
    """Draw the chief entry again, and what is drawn to suit it.

    The team and all else stay as they are.
    """
    night = settle_draft(checking, pinned := with_team(checking))
    guide, seen = checking.guide, DrawView.model_validate(checking.view).seen
    seen = [*dict.fromkeys([*seen, *pinned.kept.draws.get(guide.chief_draw, ())])]
    played = last_played(pinned.loaded.history).get(guide.chief_draw, {})
    drawn, changes = guide.draw_again(night, [*seen, *played])
    values, kept = checking.draft.values, pinned.kept
    for path, value in [
        *changes.items(),
        *((f"draws.{name}", None) for name in guide.drawn_to_suit),
    ]:
        values = with_value(values, path, value)
    kept.draws = {key: ids for key, ids in kept.draws.items() if key not in guide.drawn_to_suit}
    return checking.report(seen=[*seen, drawn], values=values, kept=tidied(kept.model_dump()))


def draw_afresh(checking: DraftCheck) -> Report:
    """Draw again all that the night leaves open, but for its agents."""
    values = with_value(checking.draft.values, "draws", None) | {"seed": str(fresh_seed())}
    kept = {key: value for key, value in checking.draft.kept.items() if key != "draws"}
    return {"ok": True, "values": values, "kept": kept}


def count_paper(checking: DraftCheck) -> Answer:
    return checking.long_job(_counted)


def _counted(checking: DraftCheck, run: LongJobRun) -> Report:
    return paper_needed(checking, _kit(checking, with_deck=True))


def download(checking: DraftCheck) -> Answer:
    return checking.long_job(partial(whole_kit, warnings=_keep_its_record(checking)))


def download_packets(checking: DraftCheck) -> Answer:
    return checking.long_job(partial(_packets, warnings=_keep_its_record(checking)))


def _packets(checking: DraftCheck, run: LongJobRun, warnings: Sequence[Problem]) -> Report:
    for warning in warnings:
        checking.tools.problems.add(warning)
    return packets_download(checking, kit_for_packets(settle_draft(checking, with_team(checking))))


def _keep_its_record(checking: DraftCheck) -> list[Problem]:
    """Keep the night as it is about to be downloaded, and return any warning."""
    night, warnings = settle_draft(checking, with_team(checking)), []
    try:
        keep_record(night, checking.tools.printers.paper(night.saved.paper))
    except Refusal as refusal:
        # A folder that cannot be written in must not stop a download, which has the record too.
        warnings.append(refusal.as_problem("warning"))
    return warnings
