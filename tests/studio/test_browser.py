"""The real command, driven in Chromium."""

import shutil
from pathlib import Path
from zipfile import ZipFile

import pypdf
import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from paper import page_sizes, says
from samples import ODILE, TOM, VERA
from studio.helpers import assert_usable, at_rest, download, drop, field, press, unfold

pytestmark = pytest.mark.pango

MARKUP = '<img src=x onerror="document.title=7"> & {{ 7*7 }}'


def test_three_clicks_print_a_kit_and_back_is_the_same_night(page, folder, spypress):
    page.goto("/")
    assert_usable(page)
    page.get_by_role("link", name="Make a kit for Wilderness of Mirrors").click()
    at_rest(page)
    team = page.locator("#team-lines b").all_text_contents()
    assignment = page.locator("#drawn p").text_content()
    # First, since a kit that has been printed once is too quick to cancel.
    press(page, "Download the kit")
    expect(page.locator("#jobs")).to_contain_text("step")
    press(page, "Cancel")
    expect(page.locator("#notice")).to_contain_text("Cancelled")
    archive = download(page, "Download the kit")
    sheets = download(page, "Sheets to print")
    assert len(team) == 4 and all(says(sheets, words) for words in (*team, assignment))
    with ZipFile(archive) as kit:
        kit.extractall(folder)
    page.get_by_role("link", name="Nights").click()
    expect(page.locator("#unsaved p")).to_have_count(1)
    expect(page.locator("[data-file]")).to_have_count(0)
    page.go_back()
    expect(page.locator("#team-lines b")).to_have_text(team)
    expect(page.locator("#drawn p")).to_have_text(assignment)
    spypress("check", next(folder.glob("*/secret/night.yaml")))


def test_an_agent_is_built_given_a_face_printed_and_dropped_back_in(page, folder):
    page.goto("/agents")
    page.get_by_role("link", name="New agent for Wilderness of Mirrors").click()
    expect(page.locator("#expertise-budget")).to_have_text("30 points left")
    expect(page.locator(".problem")).to_have_count(0)
    field(page, "Name").fill(MARKUP)
    for rank in ("Mars 5", "Vulcan 5", "Pluto 5", "Saturn 2"):
        field(page, rank).check()
    press(page, "Save")
    expect(page.locator("#expertise-problems")).to_contain_text("cost 34 points; the budget is 30")
    assert_usable(page)
    field(page, "Saturn 2").press("ArrowLeft")
    field(page, "Pronouns").fill("he/him")
    field(page, "Describe it").fill("beard")
    at_rest(page)
    face = (picture := page.locator("#face-picture")).get_attribute("src")
    press(page, "Draw another face")
    expect(picture).not_to_have_attribute("src", face)
    assert field(page, "Describe it").input_value().startswith("beard, ")
    press(page, "No face")
    expect(picture).to_be_hidden()
    Image.new("RGB", (90, 120), "navy").save("tom.png")
    page.set_input_files("#portrait", "tom.png")
    expect(picture).to_be_visible()
    field(page, "Kind of sheet").select_option("fillable")
    filled = download(page, "Download PDF")
    sheet = pypdf.PdfReader(filled)
    assert sheet.get_fields()["name"].value == MARKUP and len(sheet.pages[0].images) == 1
    page.goto("/agents")
    drop(page, filled)
    for place in ("#imported", "#games", "#unsaved"):
        expect(page.locator(place)).to_contain_text(MARKUP)
    expect(page.locator("img[src=x]")).to_have_count(0)
    press(page, "Rename")
    field(page, "New name").fill("Tom")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Duplicate Tom").dblclick()
    press(page, "Delete Tom (copy)")
    expect(page.locator("[data-file]")).to_have_count(1)
    assert_usable(page)
    press(page, "Undo")
    expect(page.locator("[data-file] b")).to_have_text(["Tom", "Tom (copy)"])


def test_a_broken_night_is_flagged_mended_and_given_a_plan(page, folder, spypress):
    (folder / "team").mkdir()
    for name, text in (
        ("vera", VERA.replace("mars: 1", "mars: 5")),
        ("tom", TOM),
        ("odile", ODILE),
    ):
        (folder / "team" / f"{name}.yaml").write_text(text, "utf-8")
    keys = "game: mirrors\ntitle: T\nagents: [team, gone.yaml]\npacks: [lost]\nvenue: The attic\n"
    (night := folder / "night.yaml").write_text(keys, "utf-8")
    page.goto("/nights")
    page.get_by_role("link", name="Needs mending").click()
    expect(page.locator("[data-problems=packs] .error")).to_be_visible()
    field(page, "lost").uncheck()
    expect(page.locator(".problem q")).to_contain_text("The attic")
    press(page, "Remove “venue”")
    field(page, "gone.yaml").uncheck()
    expect(page.get_by_role("link", name="Open it")).to_have_attribute(
        "href", "/open?file=team%2Fvera.yaml"
    )
    expect(field(page, "Vera Koslova")).to_be_checked()
    page.locator("#agents").get_by_label("Vera Koslova").uncheck()
    expect(page.locator("#team-lines b")).to_have_text(["Odile Quesnot", "Tom Achterberg"])
    unfold(page, "A finished plan")
    for row, (text, points) in enumerate([("A boat", "2"), ("A key", "9")], 1):
        press(page, "Add a row")
        page.keyboard.type(text)
        field(page, f"Points, row {row}").fill(points)
    expect(page.locator(".row").last).to_contain_text("cannot earn 9 points")
    field(page, "Points, row 2").fill("1")
    field(page, "Added by, row 2").select_option("Anvil")
    press(page, "Move row 2 up")
    page.locator(".shares").get_by_label("Tom Achterberg").fill("3")
    expect(page.locator("#plan")).to_have_text("The pool has 3 points; 3 shared out.")
    page.keyboard.press("Control+s")
    expect(page.locator("#state")).to_have_text("Saved as night.yaml")
    assert_usable(page)
    saved = yaml.safe_load(night.read_text("utf-8"))
    assert saved["details"][0] == {"text": "A key", "points": 1, "by": "Anvil"}
    assert saved["allocation"] == {"Anvil": 3}
    spypress("check", night)


def test_blank_sheets_are_printed_and_a_printer_is_calibrated(page, running):
    page.goto("/printing?game=superspy")
    field(page, "Paper").select_option("letter")
    field(page, "Kind of sheet").select_option("fillable")
    assert pypdf.PdfReader(download(page, "Download this sheet")).get_fields()
    assert_usable(page)
    assert page_sizes(download(page, "Download the test page")) == [(215.9, 279.4)] * 2
    readings = {"Length of the ruler, in mm": "150", "Top, across": "1", "Bottom, across": "1"}
    for label, reading in (readings | {"Top, up": "-0.5", "Bottom, up": "40"}).items():
        field(page, label).fill(reading)
    press(page, "Save the readings")
    expect(page.locator("#bottom_up-problems .error")).to_be_visible()
    field(page, "Bottom, up").fill("-0.5")
    press(page, "Save the readings")
    expect(page.locator("#notice")).to_contain_text("mm across")
    saved = running[2] / "spypress" / "printers.yaml"
    assert "long-edge" in saved.read_text("utf-8")
    saved.unlink()
    page.goto("/decks?cards=4")
    expect(field(page, "Paper")).to_have_value("letter")
    assert_usable(page)


def test_an_update_next_week_and_a_room_by_keyboard(page, folder, write):
    def enter(name, role="button"):
        page.get_by_role(role, name=name).first.press("Enter")

    (folder / "vera.yaml").write_text(VERA, "utf-8")
    (folder / "week1.yaml").write_text("game: mirrors\nseed: 3\nagents: [vera.yaml]\n", "utf-8")
    page.goto("/agents")
    drop(page, write("back.csv", "game,name,notes\nmirrors,Vera Koslova,<i>Owes Tom</i>\n"))
    expect(page.locator("ins")).to_have_text("<i>Owes Tom</i>")
    assert_usable(page)
    enter("Make these changes")
    expect(page.get_by_role("button", name="Undo")).to_be_focused()
    assert "Owes Tom" in (folder / "vera.yaml").read_text("utf-8")
    page.keyboard.press("Enter")
    expect(page.locator("#imported")).to_contain_text("undone")
    assert (folder / "vera.yaml").read_text("utf-8") == VERA

    page.goto("/room")
    drop(page, write("sign-ups.csv", "Name\nAnn\nBob\n"))
    field(page, "Players at a table").select_option("1")
    expect(page.locator(".tables section")).to_have_count(2)
    assert_usable(page)
    enter("Save these tables")
    expect(page.get_by_role("link", name="Open its night")).to_have_count(2)

    page.goto("/next-night?file=week1.yaml")
    assert_usable(page)
    enter("Make the night")
    expect(page.locator("h1")).to_have_text("Night 2")


def test_a_packs_game_has_agents_and_nights_with_no_python(page, folder, spypress):
    shutil.copytree(Path(__file__).parents[1] / "games" / "stakeout", folder / "stakeout")
    page.goto("/agents")
    page.get_by_role("link", name="New agent for Stakeout").click()
    expect(page.locator("#skills-budget")).to_have_text("3 dice left")
    field(page, "Name").fill("Ada Quill")
    for rank in ("Watching 3", "Waiting 2"):
        field(page, rank).check()
    press(page, "Coffee")
    press(page, "Grudges")
    field(page, "Shift").select_option("night")
    at_rest(page)
    assert_usable(page)
    sheet = download(page, "Download PDF")
    assert says(sheet, "Ada Quill") and says(sheet, "Grudges")
    press(page, "Save")
    expect(page.locator("#state")).to_contain_text("ada-quill.yaml")
    page.goto("/nights")
    page.get_by_role("link", name="New night for Stakeout").click()
    field(page, "Ada Quill").check()
    expect(page.locator("#team-lines b").first).to_have_text("Ada Quill")
    expect(page.locator("#team-lines b")).to_have_count(2)
    assert_usable(page)
    download(page, "Download the kit")
    assert says(download(page, "Sheets to print"), "Ada Quill")
    press(page, "Save")
    expect(page.locator("#state")).to_contain_text("night.yaml")
    page.goto("/nights")
    page.locator('[data-game="stakeout"] [data-file] a').first.click()
    expect(page.locator("#team-lines b").first).to_have_text("Ada Quill")
    assert spypress("check", folder / "night.yaml", "--json").problems == []
