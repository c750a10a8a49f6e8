"""The real command, driven in Chromium."""

from pathlib import Path
from zipfile import ZipFile

import pypdf
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from paper import page_sizes, says
from samples import IDA, ODILE, VERA

MARKUP = '<img src=x onerror="document.title=7"> & {{ 7*7 }}'
DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


def press(page, name):
    page.get_by_role("button", name=name).click()


def download(page, name):
    with page.expect_download() as started:
        press(page, name)
    started.value.save_as(path := Path(started.value.suggested_filename))
    return path


def assert_usable(page):
    """No serious axe-core finding, and nothing sticks out at phone width."""
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    size = page.viewport_size
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.set_viewport_size(size)
    found = Axe().run(page).response["violations"]
    serious = [v for v in found if v["impact"] in ("serious", "critical")]
    assert [(v["id"], [node["target"] for node in v["nodes"]]) for v in serious] == []


def test_from_a_new_agent_to_a_printed_kit(page, running, spypress):
    folder = running[1]
    (folder / "odile.yaml").write_text(ODILE)
    page.goto("/")
    page.get_by_role("link", name="New agent for Wilderness of Mirrors").click()
    expect(page.locator("#budget")).to_have_text("30 points left")
    expect(page.locator(".problem")).to_have_count(0)
    page.get_by_label("Name", exact=True).fill("Tom Achterberg")
    for rank in ("Mars 5", "Vulcan 5", "Pluto 5", "Saturn 2"):
        page.get_by_label(rank).check()
    expect(page.locator("#budget")).to_have_text("4 points over")
    expect(page.locator("#expertise-problems")).to_contain_text("cost 34 points; the budget is 30")
    press(page, "Save")
    expect(page.locator("#notice")).to_contain_text("Not saved")
    assert_usable(page)
    page.get_by_label("Saturn 2").press("ArrowLeft")
    expect(page.locator("#budget")).to_have_text("0 points left")
    Image.new("RGB", (90, 120), "navy").save("tom.png")
    page.set_input_files("#portrait", "tom.png")
    expect(page.locator("#page-words")).not_to_contain_text("PHOTOGRAPH")
    expect(page.locator("#page-words")).to_contain_text("Tom Achterberg")
    page.keyboard.press("Control+s")
    expect(page.locator("#state")).to_have_text("Saved as tom-achterberg.yaml")
    flat = pypdf.PdfReader(download(page, "Download PDF"))
    assert not flat.get_fields() and len(flat.pages[0].images) == 1

    page.get_by_role("link", name="Nights").click()
    page.get_by_role("link", name="New night for Wilderness of Mirrors").click()
    page.get_by_label("Title").fill("Glass Harbour")
    page.get_by_label("Paper").select_option("letter")
    page.get_by_label("Tom Achterberg").check()
    page.get_by_label("Odile Quesnot").check()
    page.get_by_text("House rules", exact=True).click()
    page.get_by_label("Minutes to a tick").fill("17")
    expect(page.locator("#team-lines li").filter(has_text="Odile")).to_contain_text("Team leader")
    expect(page.locator("#team-lines li").filter(has_text="Tom")).to_contain_text(
        "Mars, Vulcan and"
    )
    first = page.locator("#drawn p").inner_text()
    press(page, "Draw another assignment")
    expect(page.locator("#drawn p")).not_to_have_text(first)
    assignment = page.locator("#drawn p").inner_text()
    press(page, "Next page")
    expect(page.locator("#page-words")).to_contain_text("Odile Quesnot")
    press(page, "Save")
    expect(page.locator("#state")).to_have_text("Saved as glass-harbour.yaml")
    assert_usable(page)
    with ZipFile(download(page, "Download the kit")) as archive:
        archive.extractall()
    dossiers = Path("glass-harbour/dossiers.pdf")
    assert page_sizes(dossiers) == [(215.9, 279.4)] * 2
    for words in ("Tom Achterberg", "Odile Quesnot", assignment, "17 real minutes"):
        assert says(dossiers, words)
    assert says("glass-harbour/start-here.pdf", "Glass Harbour")
    assert says("glass-harbour/secret/orders.pdf", "Heron")
    spypress("check", folder / "glass-harbour.yaml", "glass-harbour/secret/night.yaml")
    assert not list(folder.glob(".*"))


def test_a_rolled_spy_goes_out_fillable_and_is_dropped_back_in(page, running):
    page.goto("/agent?game=superspy")
    press(page, "Burned")
    expect(page.locator("#page-words")).to_contain_text("Burned")
    press(page, "Roll a random one")
    expect(page.locator("#budget")).to_have_text("0 dice left")
    press(page, "Undo")
    expect(page.locator("#budget")).to_have_text("4 dice left")
    press(page, "Roll a random one")
    expect(page.locator("#budget")).to_have_text("0 dice left")
    page.get_by_label("Name", exact=True).fill(MARKUP)
    filled = download(page, "Fillable PDF")
    assert pypdf.PdfReader(filled).get_fields()["name"].value == MARKUP
    page.goto("/")
    page.evaluate(DROP, [filled.name, list(filled.read_bytes())])
    for place in ("#imported", "#games", "#unsaved"):
        expect(page.locator(place)).to_contain_text(MARKUP)
    expect(page.locator("img[src=x]")).to_have_count(0)
    assert_usable(page)


def test_unsaved_work_survives_a_reload_and_a_change_on_disk(page, running):
    (path := running[1] / "vera.yaml").write_text(VERA + "notse: Hums\n")
    page.goto("/agent?file=vera.yaml")
    press(page, "Yes, “notes”")
    page.get_by_label("Alias").fill("Owl")
    path.write_text(theirs := VERA + "player: Sam\n")
    page.reload()
    expect(page.get_by_label("Alias")).to_have_value("Owl")
    press(page, "Save")
    expect(page.locator("#notice")).to_contain_text("has changed since you opened it")
    press(page, "Save mine as a copy")
    expect(page.locator("#state")).to_have_text("Saved as vera-koslova.yaml")
    assert path.read_text() == theirs
    copy = path.with_name("vera-koslova.yaml").read_text()
    assert "alias: Owl" in copy and "notes: Hums" in copy


def test_the_villain_shows_only_while_asked_for(page, running):
    (running[1] / "ida.yaml").write_text(IDA)
    page.goto("/night?game=superspy")
    page.get_by_label("Ida Brandt").check()
    expect(page.locator("#team-lines")).to_contain_text("Ida Brandt")
    expect(page.get_by_role("button", name="Mission")).to_have_count(0)
    page.get_by_role("button", name="Show secrets").press("Enter")
    first = page.locator("#drawn h3").first.text_content()
    press(page, "Draw another villain")
    expect(page.locator("#drawn h3").first).not_to_have_text(first)
    villain = page.locator("#drawn h3").first.text_content()
    press(page, "Mission")
    expect(page.locator("#page-words")).to_contain_text(villain, ignore_case=True)
    press(page, "Hide secrets")
    assert villain.casefold() not in page.locator("body").inner_text().casefold()
    expect(page.locator("#page-words")).to_contain_text("Ida Brandt")


def test_a_deck_is_browsed_plotted_and_downloaded(page):
    page.goto("/decks?game=superspy&cards=6")
    expect(page.locator("#hand img")).to_have_count(4)
    press(page, "Next cards")
    expect(page.locator("#hand img")).to_have_count(2)
    last_card = page.locator("#hand img").last.get_attribute("alt")
    page.get_by_label("Which rolls").select_option("Succeeding on 6+")
    page.locator(".comparison:visible summary").click()
    expect(page.locator(".comparison:visible tbody tr").first).to_contain_text("/ 83.3%")
    expect(page.locator(".comparison:visible rect")).to_have_count(9)
    assert_usable(page)
    assert says(download(page, "Download the deck"), last_card[-40:])
