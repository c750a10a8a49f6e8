"""The mission editor, and a night's choice of mission."""

import shutil
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from missions.helpers import LIGHT, OPERA, SIX_SITES, SPY, TEAM, mission_in, saved
from samples import VERA
from spypress.read.plain_values import plain
from studio.helpers import assert_usable, at_rest, field, press, unfold

CARELESS = (
    SPY
    + """\
# My own note.
cast:
  - Al: He tends bar.
  - Bea
countdown:
  - Midnight: it sails
site:
  grid: [" 21", "221"]
  rooms: {2: Hall, 1: Study}
  doors: [1-2]
cards: [A card]
props: [telegram: Come.]
"""
)


@pytest.mark.parametrize(
    "text", [CARELESS, *(it.read_text("utf-8") for it in (LIGHT, OPERA, SIX_SITES))], ids=range(4)
)
def test_saving_changes_only_what_was_edited(studio, text):
    draft = studio.open(saved(text).name)
    draft["values"]["author"] = "Ada"
    assert studio.ask("save", draft)["ok"]
    assert Path("trial.yaml").read_text("utf-8") == text + "author: Ada\n"
    copy = studio.ask("save", studio.open("trial.yaml"), as_copy=True)["saved"]["file"]
    assert plain(mission_in(Path(copy).read_text("utf-8"))) == plain(
        mission_in(text.replace("    H: {}\n", "") + "author: Ada")
    )


def test_an_edited_entry_is_spelt_out_and_a_grid_stays_readable(studio):
    draft = studio.open(saved(CARELESS).name)
    assert draft["values"]["cast"] == [{"name": "Al", "text": "He tends bar."}, {"name": "Bea"}]
    draft["values"]["cast"][1]["role"] = "Pilot"
    draft["values"]["site"][0]["floors"][0]["grid"] = "221\n221"
    assert studio.ask("save", draft)["ok"]
    text = Path("trial.yaml").read_text("utf-8")
    assert all(
        it in text for it in ("# My own note.", "  - Al: He tends bar.\n", "    221\n    221\n")
    )
    assert mission_in(text).cast[1].role == "Pilot"


@pytest.mark.pango
def test_a_problem_stands_at_its_field_and_a_named_order_can_be_saved(studio):
    draft = studio.open(saved(TEAM + "orders: [{for: Vera, text: Go.}]\nscenes: [A, B]").name)
    [problem] = studio.check(draft)["problems"]
    assert (problem["severity"], problem["field"]) == ("warning", "orders.0.for")
    assert studio.ask("preview", draft)["pages"] and not studio.ask("download", draft)["ok"]
    draft["values"]["scenes"][0]["leads"] = [{"to": "C"}]
    assert [it["field"] for it in studio.check(draft)["problems"]] == ["scenes.0.leads.0.to"]


@pytest.mark.pango
def test_every_part_previews_and_the_kit_downloads(studio):
    draft = studio.open(shutil.copy(LIGHT, "."))
    parts = [part["name"] for part in studio.check(draft)["parts"]]
    assert parts == ["mission", "briefing", "secret-site", "props", "secret-props"]
    assert all(studio.ask("preview", draft, view={"part": part})["pages"] for part in parts)
    assert "a-light-to-drown-by.zip" in str(studio.ask("download", draft)["files"])


def test_a_night_plays_a_mission_shows_no_spoiler_and_follows_its_name(studio):
    shutil.copy(LIGHT, ".")
    draft = studio.draft_at("/night-for", file="light.yaml")
    assert draft["values"]["mission"] == "light.yaml"
    assert "Maddern" not in studio.read("/night-for?file=light.yaml") + str(studio.check(draft))
    assert "Maddern" in str(studio.check(draft, reveal=True)["drawn"])
    night = Path(studio.ask("save", draft)["saved"]["file"])
    assert studio.call("missions/rename", file="light.yaml", title="Dark")["carried"]
    assert yaml.safe_load(night.read_text("utf-8"))["mission"] == "dark.yaml"
    saved(SPY + "scenes: [{title: A, leads: Voss did it}]", "dark.yaml")
    report = studio.check(studio.open(night.name))
    assert not report["ok"] and "Voss" not in str(report)


def square(page, column, row):
    box = page.get_by_role("gridcell", name=f"column {column}, row {row}").first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.pango
def test_rooms_are_painted_by_mouse_touch_and_keyboard(page, folder):
    page.goto("/mission?game=superspy")
    unfold(page, "Sites and places")
    page.locator("[data-path=site] > [data-row=add]").click()
    grid = page.get_by_role("grid")
    grid.evaluate("(it) => it.scrollIntoView({ block: 'center' })")
    page.mouse.move(*square(page, 2, 2))
    page.mouse.down()
    page.mouse.move(*square(page, 4, 3))
    page.mouse.up()
    for key in ("ArrowRight", "b", "Shift+ArrowUp", "Shift+ArrowRight"):
        page.keyboard.press(key)
    page.keyboard.press("Control+z")
    expect(grid).to_be_focused()
    press(page, "Water")
    grid.evaluate("(it) => it.scrollIntoView({ block: 'center' })")
    touch = page.context.new_cdp_session(page)
    for kind, at in (("touchStart", (2, 4)), ("touchMove", (5, 4)), ("touchEnd", None)):
        points = [dict(zip("xy", square(page, *at), strict=True))] if at else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    field(page, "Name, room A").fill("Study")
    field(page, "Furniture: desk, 2 beds, room A").fill("desk, safe")
    field(page, "Hidden, room B").check()
    field(page, "Doors, row 1").fill("outside-A\nA-B secret")
    at_rest(page)
    expect(page.locator("#page-words")).to_contain_text("STUDY", ignore_case=True)
    assert_usable(page)
    press(page, "Save")
    expect(page.locator("#state")).to_contain_text("Saved as")
    [site] = yaml.safe_load((folder / "my-mission.yaml").read_text("utf-8"))["site"]
    assert [row[:6] for row in site["grid"].split()[:4]] == ["______", "_AAAB_", "_AAAB_", "_~~~~_"]
    assert site["rooms"] == {"A": {"name": "Study", "has": ["desk", "safe"]}, "B": {"hidden": True}}


@pytest.mark.pango
def test_leads_and_props_are_typed_in(page, folder):
    shutil.copy(LIGHT, folder)
    page.goto("/mission?file=light.yaml")
    leads = field(page, "Leads, row 4")
    expect(leads).to_have_value("Widow Rock: The order names it")
    expect(field(page, "Headline, row 1")).to_be_hidden()
    leads.fill("Widow Rock: The order names it\nThe dry dock")
    doors = field(page, "Doors, row 1").first
    assert doors.input_value().startswith("outside-M\nM-H")
    doors.fill(doors.input_value() + "\noutside-B")
    at_rest(page)
    assert_usable(page)
    press(page, "Save")
    expect(page.locator("#state")).to_contain_text("Saved as")
    scene = mission_in((folder / "light.yaml").read_text("utf-8")).scenes[3]
    assert [(lead.to, lead.clue) for lead in scene.leads][1] == ("The dry dock", None)


@pytest.mark.pango
def test_ones_own_agents_take_the_seats_of_made_up_ones(page, folder):
    (folder / "vera.yaml").write_text(VERA, "utf-8")
    page.goto("/night?game=mirrors")
    page.locator("#agents input").first.check()
    at_rest(page)
    expect(page.locator("#pregenerate")).to_have_value("3")
    expect(page.locator("#team-lines li")).to_have_count(4)


@pytest.mark.pango
def test_a_lead_may_name_a_scene_with_a_colon_in_its_title(page, folder):
    (folder / "m.yaml").write_text(SPY + "scenes: [{title: One}, {title: 'One: Quay'}]", "utf-8")
    page.goto("/mission?file=m.yaml")
    field(page, "Leads, row 1").fill("One: Quay: wet: boots")
    field(page, "Leads, row 2").fill("One: a key")
    at_rest(page)
    press(page, "Save")
    expect(page.locator("#state")).to_contain_text("Saved as")
    scenes = mission_in((folder / "m.yaml").read_text("utf-8")).scenes
    leads = [(lead.to, lead.clue) for scene in scenes for lead in scene.leads]
    assert leads == [("One: Quay", "wet: boots"), ("One", "a key")]
