"""A night on the page: who plays, what is drawn, and what is saved."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pydantic import BaseModel

from spypress.base.eras import ERAS
from spypress.base.problems import NOWHERE, Refusal
from spypress.base.reach import path_from
from spypress.base.seeds import fresh_seed, seed_of_title
from spypress.gamekit.as_printed import new_identity
from spypress.gamekit.controls import key_meaning, rule_controls
from spypress.gamekit.game import AnyGame
from spypress.gamekit.guide import say
from spypress.gamekit.kit import compose_kit
from spypress.gamekit.played import last_played
from spypress.gamekit.settling import settle_without_kit
from spypress.games.registry import guide_of
from spypress.loading.nights import load_night
from spypress.reading.plain_values import Meaning, Values, tidied
from spypress.reading.writing import plain
from spypress.studio.documents.drafts import DocumentKind, DraftCheck, ToSave
from spypress.studio.documents.listing import listed_files
from spypress.studio.documents.paths import texts_at, with_value
from spypress.studio.documents.screen import Editor
from spypress.studio.folder import packs_in_folder
from spypress.studio.job_thread import Tools
from spypress.studio.reports import Report
from spypress.studio.screen import Answer, Query, StudioContext, View
from spypress.studio.screens import night_kit, night_team
from spypress.studio.screens.agents import Agents
from spypress.studio.screens.night_draws import PinnedNight, pins_to_save, settle_draft, with_team
from spypress.studio.screens.night_records import keep_record
from spypress.studio.screens.rooms import rooms_in_folder


class DrawView(BaseModel):
    seen: list[str] = []


class Nights(DocumentKind):
    name = "night"
    references_at = ("agents", "packs", "after")
    row_links = (("/next-night", "next.link"),)

    def blank(self, tools: Tools, game: str) -> Values:
        size = tools.loader.game(game).printables.declared.team
        values: Values = {"seed": str(fresh_seed())}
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
        agents = [
            agent
            for agent in listed_files(context, [Agents()], check=False)
            if agent.game == game.id
        ]
        return {
            "which": _which(checking),
            "saved": night_team.on_offer(checking.path, agents),
            "packs": [(path_from(here, pack), pack.name) for pack in packs_in_folder()],
            "eras": [(era, say(f"nights.eras.{era}")) for era in ERAS],
            "controls": guide.night_controls(game),
            "plan": guide.plan_controls(game),
            "rules": rule_controls(game, guide),
        }

    def about(self, checking: DraftCheck) -> str:
        if not night_team.is_wiped_out(checking):
            settle_without_kit(load_night(checking.tools.loader, checking.source, set()))
        dates = texts_at(checking.draft.values, ["date"])
        return " · ".join(filter(None, [_which(checking), *dates]))

    def check(self, checking: DraftCheck) -> Report:
        guide, pinned = checking.guide, None
        said: Report = {"kept": {"seed": _seed_of(checking)} | checking.draft.kept}
        if night_team.is_wiped_out(checking):
            # It cannot be printed, but its debrief has yet to be typed and saved.
            message, hint = say("next.wiped-out"), say("next.go-on")
            checking.tools.problems.warning("team-lost", NOWHERE, message, hint)
            return checking.report(**said, listed=night_team.listed_agents(checking))
        with checking.tools.loader.attempting():
            night = settle_draft(checking, pinned := with_team(checking))
            compose_kit(night)  # For the problems that only its pages show.
            checking.tools.problems.stop_on_error()
            is_shown = checking.reveal or not guide.draw_is_secret
            said |= {
                "kept": tidied(pinned.kept.model_dump()),
                "redrawn": pinned.lost_draws,
                "drawn": night.secret.headlines if is_shown else [],
                "parts": night_kit.part_names(night.game, checking.reveal),
            }
        return checking.report(**said, **_table(checking, pinned))

    def preview(self, checking: DraftCheck) -> Answer:
        if night_team.is_wiped_out(checking):
            return checking.report(pages=[])
        return night_kit.preview(checking)

    def to_save(self, checking: DraftCheck) -> ToSave:
        if night_team.is_wiped_out(checking):
            return ToSave(checking.draft.values)
        night = settle_draft(checking, pinned := with_team(checking))
        values = checking.draft.values
        if "title" not in values and checking.draft.file is None:
            # A night with neither is seeded by its file's name, which it does not have yet.
            values = {"seed": str(pinned.loaded.seed)} | values
        for path, value in pins_to_save(checking, pinned, night).items():
            values = with_value(values, path, None if value is None else tidied(plain(value)))
        return night_team.with_made_up_saved(checking, pinned, values)

    def retitled(self, checking: DraftCheck, title: str) -> Values:
        return {"seed": _seed_of(checking)} | checking.draft.values | {"title": title}

    def copied(self, values: Values) -> Values:
        """Give a copy an identity, since it has its original's seed and team."""
        return values | {"identity": new_identity(fresh_seed())}

    def with_names(self, checking: DraftCheck, renamed: Mapping[str, str]) -> Values:
        return night_team.with_names(checking, renamed)


class NightsEditor(Editor):
    def listing(self, context: StudioContext, query: Query) -> View:
        view = super().listing(context, query)
        return replace(view, values={**view.values, "rooms": rooms_in_folder()})


EDITOR = NightsEditor("nights", Nights())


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
    guide, listed = checking.guide, night_team.listed_agents(checking)
    if pinned:
        game, night = pinned.loaded.game, pinned.night
        team, made_up = [member.agent for member in pinned.loaded.team], len(pinned.made_up)
    else:
        (game, team, night), made_up = night_team.sound_agents(checking), 0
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


def download(checking: DraftCheck) -> Answer:
    night, warnings = settle_draft(checking, with_team(checking)), []
    try:
        keep_record(night, checking.tools.printers.paper(night.saved.paper))
    except Refusal as refusal:
        # A folder that cannot be written in must not stop a download, which has the record too.
        warnings.append(refusal.as_problem("warning"))
    return checking.long_job(partial(night_kit.whole_kit, warnings=warnings))
