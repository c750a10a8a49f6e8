"""A mission on the page: checked, shown a part at a time, and printed as a kit."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from spypress.base.bars import barred
from spypress.base.problems import quoted
from spypress.base.seeds import seed_of_title
from spypress.base.text import place_of, unmarked
from spypress.compose.kit import Kit, compose_kit
from spypress.editing.drafts import HEADING, DocumentKind, Draft, DraftCheck
from spypress.editing.editor import Editor
from spypress.editing.kits import PartView, kit_download, part_pictures
from spypress.editing.long_jobs import LongJobRun
from spypress.editing.mission_forms import form_sections, prop_types
from spypress.editing.reports import Report
from spypress.editing.workspace import Answer, StudioContext, Tools
from spypress.loading.missions import load_mission
from spypress.loading.nights import starter_night, with_mission
from spypress.loading.sources import Source
from spypress.model.guide import say
from spypress.model.missions import Mission
from spypress.model.settling import settle
from spypress.model.sites import grid_rows
from spypress.read.plain_values import Values, tidied, values_of
from spypress.read.schema import Loaded
from spypress.read.short_forms import spelt_out
from spypress.read.tree import Fields
from spypress.read.yaml_file import read_fields

# The parts of a kit that show the mission, the game master's sheet first.
_PARTS = (
    *("mission", "secret-mission", "briefing", "secret-site", "orders"),
    *("prep-cards", "mission-cards", "secret-cards", "props", "secret-props"),
)
# Under these keys the order matters, and a script would sort those that are numbers.
_ORDERED = ("rooms", "facts", "public_facts")


class Missions(DocumentKind):
    name = "mission"
    references_at = (
        *("picture", "cast.*.portrait", "places.*.picture", "cards.*.picture"),
        *("site.*.picture", "site.*.players_picture", "props.*.portrait", "props.*.picture"),
    )
    row_links = (("/night-for", "missions.play"),)

    def blank(self, tools: Tools, game: str) -> Values:
        return {"title": say("missions.untitled")}

    def key_order(self, tools: Tools, game: str) -> list[str]:
        return list(Mission.model_fields)

    def draft_of(self, tools: Tools, source: Source) -> Draft:
        """Read a mission with its short forms spelt out, so that every entry has its fields."""
        draft = super().draft_of(tools, source)
        return replace(draft, values=self._spelt_out(tools, source.tree.without(*HEADING)))

    def _spelt_out(self, tools: Tools, tree: Fields) -> Values:
        return self.tidy(values_of(spelt_out(Mission, tree), self.meaning(tools, "")))

    def tidy(self, values: Values) -> Values:
        tidy: Values = tidied(from_page(values))
        return tidy

    def for_page(self, values: Values) -> Values:
        shown: Values = _each_set(values, _for_page)
        if isinstance(sites := shown.get("site"), list):
            shown["site"] = [*map(_with_floors, sites)]
        return shown

    def rewritten(self, tools: Tools, draft: Draft, path: Path) -> bytes | None:
        """Keep whatever has not been edited as it was typed, in its short form."""
        tree = read_fields(path, tools.problems).without(*HEADING)
        typed, before = (
            tidied(values_of(tree, self.meaning(tools, ""))),
            self._spelt_out(tools, tree),
        )
        values = {
            key: _as_typed(value, before.get(key), typed.get(key))
            for key, value in draft.values.items()
        }
        return super().rewritten(tools, replace(draft, values=values), path)

    def form(self, checking: DraftCheck, context: StudioContext) -> dict[str, Any]:
        return {"sections": form_sections(checking.game), "types": prop_types()}

    def about(self, checking: DraftCheck) -> str:
        return barred(unmarked(_load(checking).value.blurb or ""))

    def check(self, checking: DraftCheck) -> Report:
        said = Report()
        with checking.tools.loader.attempting():
            kit = _kit(checking, _for_any_team(checking), with_deck=False)
            names = [name for name in _PARTS if name in (part.name for part in kit.parts)]
            said["parts"] = [
                {"name": name, "title": say(f"missions.parts.{name}")} for name in names
            ]
        return checking.report(**said)

    def preview(self, checking: DraftCheck) -> Answer:
        is_a_sheet = PartView.model_validate(checking.view).part in ("", *_PARTS[:4])
        return _shown(checking) if is_a_sheet else checking.long_job(_shown)


class MissionsEditor(Editor):
    def listing(self, context: StudioContext, query: Any) -> Any:
        """List the missions of our own games, since a pack's game has none."""
        view = super().listing(context, query)
        return replace(view, values={**view.values, "games": context.games()})


EDITOR = MissionsEditor("missions", Missions())


def from_page(values: Values) -> Values:
    """Return the sites among some values as a file has them."""
    as_in_a_file: Values = _each_set(values, _from_page)
    return as_in_a_file


def _each_set(value: Any, change: Any) -> Any:
    """Change every set of keys in a value, from the inside out."""
    if isinstance(value, list):
        return [_each_set(item, change) for item in value]
    if isinstance(value, dict):
        return change({key: _each_set(item, change) for key, item in value.items()})
    return value


def _rekeyed(keys: Values, change: Any) -> Values:
    ordered = [key for key in _ORDERED if isinstance(keys.get(key), dict)]
    return keys | {key: {change(name): item for name, item in keys[key].items()} for key in ordered}


def _for_page(keys: Values) -> Values:
    return _rekeyed(keys, lambda name: f"{name} ")


def _from_page(keys: Values) -> Values:
    keys = _rekeyed(keys, lambda name: str(name).strip())
    if keys.get("id") == "card":
        del keys["id"]
    if isinstance(doors := keys.get("doors"), list):
        keys["doors"] = [door["between"] if _names(door) == ["between"] else door for door in doors]
    floors = keys.get("floors")
    if "grid" not in keys and isinstance(floors, list) and [*map(_names, floors)] == [["grid"]]:
        keys["grid"] = keys.pop("floors")[0]["grid"]
    # Spaces at a grid's start would be trimmed, and its first row would slide.
    if isinstance(grid := keys.get("grid"), list) and all(isinstance(row, str) for row in grid):
        grid = "\n".join(grid)
    if isinstance(grid, str) and grid.strip():
        keys["grid"] = "\n".join(grid_rows(grid))
    return keys


def _names(value: object) -> list[str]:
    return list(value) if isinstance(value, dict) else []


def _with_floors(site: Any) -> Any:
    """Give a site's grid as its first floor, since the page paints floors."""
    if not isinstance(site, dict) or "grid" not in site:
        return site
    floors = site["floors"] if isinstance(site.get("floors"), list) else []
    others = {key: value for key, value in site.items() if key != "grid"}
    return others | {"floors": [{"grid": site["grid"]}, *floors]}


def _as_typed(value: Any, before: Any, typed: Any) -> Any:
    """Return a value with each part that is as it was `before` in the form that it was `typed`."""
    if value == before:
        return typed
    if all(isinstance(one, list) for one in (value, before, typed)) and len(before) == len(typed):
        return [typed[before.index(item)] if item in before else item for item in value]
    if isinstance(typed, dict) and isinstance(value, list) and len(value) == len(before or ()) == 1:
        value, before = value[0], before[0]
    if all(isinstance(one, dict) for one in (value, before, typed)) and set(before) == set(typed):
        return {
            key: _as_typed(item, before.get(key), typed.get(key)) for key, item in value.items()
        }
    return value


def _load(checking: DraftCheck) -> Loaded[Mission]:
    loader, source = checking.tools.loader, checking.with_pictures_from_top().source
    return load_mission(loader, source, loader.content())


def _for_any_team(checking: DraftCheck) -> Loaded[Mission]:
    """Load the mission as if the orders that name an agent named nobody, since no team is known."""
    saved, orders = _load(checking), []
    for order in saved.value.orders:
        for key in ("for", "about"):
            name = getattr(order, key)
            if name and (hint := checking.game.hint_unless_any_team_has(name)):
                message = f"only a night with an agent called {quoted(name)} can print this order"
                checking.tools.problems.warning("wrong-agent", place_of(name), message, hint)
                order = order.replace(**{key: None})
        orders.append(order)
    return replace(saved, value=saved.value.replace(orders=orders))


def _kit(checking: DraftCheck, mission: Loaded[Mission], with_deck: bool) -> Kit:
    seed = seed_of_title(mission.value.title)
    night = with_mission(starter_night(checking.tools.loader, checking.game.id, seed), mission)
    kit = compose_kit(settle(night, with_deck))
    checking.tools.problems.stop_on_error()
    return kit


def _shown(checking: DraftCheck, run: LongJobRun | None = None) -> Report:
    kit = _kit(checking, _for_any_team(checking), with_deck=False)
    parts, view = {part.name: part for part in kit.parts}, PartView.model_validate(checking.view)
    name = next(name for name in (view.part, *_PARTS) if name in parts)
    return part_pictures(checking, kit, parts[name], view.leaf)


def download(checking: DraftCheck) -> Answer:
    _kit(checking, _load(checking), with_deck=False)
    return checking.long_job(_whole_kit)


def _whole_kit(checking: DraftCheck, run: LongJobRun) -> Report:
    return kit_download(checking, _kit(checking, _load(checking), with_deck=True))
