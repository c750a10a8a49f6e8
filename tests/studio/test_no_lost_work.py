"""In Chromium: nothing that was typed or drawn is lost or changed unasked."""

import re

import pytest
import yaml
from playwright.sync_api import expect

from samples import IDA, TOM, VERA
from studio.helpers import at_rest, download, field, press, unfold

pytestmark = pytest.mark.pango


def tab(page, address):
    (other := page.context.new_page()).goto(address)
    return other


def without_id(pdf):
    return re.sub(rb"/ID *\[.*?\]", b"", pdf.read_bytes())


def save(page):
    press(page, "Save")
    expect(page.locator("#state")).to_contain_text("Saved as")


def test_a_save_in_one_tab_leaves_the_other_s_text(page, folder):
    (folder / "vera.yaml").write_text(VERA, "utf-8")
    page.goto("/agent?file=vera.yaml")
    other = tab(page, "/agent?file=vera.yaml")
    field(other, "Alias").fill("Owl")
    field(page, "Player").fill("Sam")
    save(page)
    other.reload()
    expect(field(other, "Alias")).to_have_value("Owl")
    press(other, "Save")
    expect(other.locator("#notice")).to_contain_text("has changed since you opened it")
    other.get_by_role("button", name="Save mine as a copy").dblclick()
    expect(other.locator("#state")).to_have_text("Saved as vera-koslova.yaml")
    saved = {it.name: yaml.safe_load(it.read_text("utf-8"))["alias"] for it in folder.iterdir()}
    assert saved == {"vera.yaml": "Nightjar", "vera-koslova.yaml": "Owl"}


def test_each_tab_has_its_own_new_draft_and_each_is_discarded_alone(page, folder):
    (folder / "vera.yaml").write_text(VERA, "utf-8")
    page.goto("/agent?game=mirrors")
    field(page, "Name").fill("First")
    second, third = tab(page, "/agent?game=mirrors"), tab(page, "/agent?file=vera.yaml")
    field(second, "Name").fill("Second")
    field(third, "Name").fill("Third")
    page.reload()
    expect(field(page, "Name")).to_have_value("First")
    second.close()
    third.close()
    (folder / "vera.yaml").unlink()
    page.goto("/agents")
    page.locator("#unsaved p", has_text="Third").get_by_role("link").click()
    expect(field(page, "Name")).to_have_value("Third")
    press(page, "Discard them")
    page.goto("/agents")
    expect(page.locator("#unsaved p span")).to_have_text(
        ["First has unsaved changes.", "Second has unsaved changes."]
    )


def test_rolls_and_typing_are_undone_and_redone_even_after_a_reload(page):
    page.goto("/agent?game=superspy")
    (name := field(page, "Name")).fill("Typed")
    for _ in range(2):
        before = name.input_value()
        press(page, "Roll a random one")
        expect(name).not_to_have_value(before)
    last = name.input_value()
    name.press("End")
    name.press_sequentially("xy")
    page.reload()
    for wanted in (last, before, "Typed"):
        name.press("Control+z")
        expect(name).to_have_value(wanted)
    name.press("Control+Shift+z")
    expect(name).to_have_value(before)


def test_a_roll_on_a_saved_agent_makes_a_new_one(page, folder):
    (folder / "vera.yaml").write_text(VERA, "utf-8")
    page.goto("/agent?file=vera.yaml")
    press(page, "Roll a random one")
    expect(page.locator("#notice")).to_contain_text("as a new agent")
    page.get_by_role("button", name="Save").dblclick()
    expect(page.locator("#state")).to_contain_text("Saved as")
    press(page, "Undo")
    expect(page.locator("#state")).to_have_text("Saved as vera.yaml")
    assert (folder / "vera.yaml").read_text("utf-8") == VERA and len([*folder.iterdir()]) == 2


def table(page):
    """The names, the leader and the chief draw."""
    at_rest(page)
    names = page.locator("#team-lines b").all_text_contents()
    leader = page.locator("#team-lines li:has(.tag) b").all_text_contents()
    return names, leader, page.locator("#drawn p").first.text_content()


def test_only_what_is_changed_in_a_night_changes(page, folder):
    (folder / "tom.yaml").write_text(TOM, "utf-8")
    (folder / "night.yaml").write_text(
        "game: mirrors\ntitle: One\nsecrets: {abeyance: random}\n", "utf-8"
    )
    page.goto("/night?file=night.yaml")
    names, leader, assignment = first = table(page)
    field(page, "Title").fill("Two")
    assert table(page) == first
    field(page, "Tom Achterberg").check()
    assert table(page) == (["Tom Achterberg", *names], leader, assignment)
    field(page, "Made-up agents to add").fill("2")
    fewer = table(page)
    assert set(fewer[0][1:]) < set(names) and fewer[1:] == (leader, assignment)
    press(page, "Make up other agents")
    expect(page.locator("#notice")).to_contain_text("Made up afresh")
    others = table(page)
    assert set(others[0]) & set(fewer[0]) == {"Tom Achterberg"} and others[2] == assignment
    field(page, "Or write your own").fill("Steal the bell.")
    press(page, "Draw another assignment")
    expect(page.locator("#notice")).to_contain_text("Drawn again")
    press(page, "Undo")
    save(page)
    assert table(tab(page, "/night?file=night.yaml")) == (*others[:2], "Steal the bell.")


def test_choosing_the_spy_keeps_the_villain_who_shows_only_while_asked_for(page, folder):
    (folder / "ida.yaml").write_text(IDA, "utf-8")
    page.goto("/night?game=superspy")
    page.locator("select#mission").select_option("")
    expect(page.locator("#parts button").first).to_be_visible()
    expect(page.locator("#parts").get_by_role("button", name="Mission")).to_have_count(0)
    page.get_by_role("button", name="Show secrets").press("Enter")
    want, villain = table(page)[2], page.locator("#drawn h3").first.text_content()
    field(page, "Ida Brandt").check()
    assert table(page) == (["Ida Brandt"], [], want)
    page.locator("#parts").get_by_role("button", name="Mission").click()
    expect(page.locator("#page-words")).to_contain_text(villain, ignore_case=True)
    press(page, "Hide secrets")
    assert villain.casefold() not in page.locator("body").inner_text().casefold()


def test_all_that_a_file_holds_is_shown_and_printed(page, folder, spypress):
    more = "quirk: |\n  Hums\n  Whistles\nnote: Left-handed\nnotes: Tall\n"
    rule = "house_rules: {setback_complications: []}\n"
    (path := folder / "ida.yaml").write_text(
        IDA.replace("Love", "Love, Spite") + more + rule, "utf-8"
    )
    page.goto("/agent?file=ida.yaml")
    expect(page.locator("#quirk")).to_have_value("Hums\nWhistles")
    expect(page.locator(".problem q")).to_contain_text(["Left-handed", "Tall"])
    press(page, "Keep both in “notes”")
    picks = page.locator(".picks input")
    expect(picks.last).to_have_value("Spite")
    page.locator(".picks + .chips [aria-pressed=false]").first.click()
    expect(page.locator("#notice")).to_contain_text("“Spite” made way")
    press(page, "Undo")
    expect(picks.last).to_have_value("Spite")
    picks.first.fill("")
    page.locator("#quirk").fill("Hums")
    save(page)
    saved = yaml.safe_load(path.read_text("utf-8"))
    assert (saved["motivations"], saved["notes"]) == (["Love", "Spite"], "Tall\nLeft-handed")
    assert saved["house_rules"] == {"setback_complications": []}
    [theirs] = spypress("handout", path, "--json").written
    assert download(page, "Download PDF").read_bytes() == theirs.read_bytes()


def test_a_deck_is_what_its_form_says_and_back_shows_the_plot_that_is_named(page, spypress):
    page.goto("/decks?game=superspy&cards=6")
    expect(page.locator("#hand img")).to_have_count(4)
    field(page, "Paper").select_option("letter")
    field(page, "Ink").select_option("saver")
    field(page, "Which rolls").select_option("Succeeding on 6+")
    press(page, "Deal a new deck")
    at_rest(page)
    field(page, "Which rolls").select_option(index=0)
    page.go_back()
    at_rest(page)
    expect(field(page, "Which rolls")).to_have_value("Succeeding on 6+")
    expect(page.locator(".comparison:not([hidden]) tbody tr").first).to_contain_text("/ 83.3%")
    page.reload()
    unfold(page, "House rules")
    field(page, "With one success the Spy").select_option("fails")
    field(page, "Seed").fill("7")
    field(page, "Cards").fill("3")
    ours = download(page, "Download the deck")
    (rules := ours.with_name("rules.yaml")).write_text("one_success: fails\n", "utf-8")
    options = "--cards", 3, "--seed", 7, "--paper", "letter", "--ink", "saver", "--rules", rules
    written = spypress("deck", "superspy", *options, "--json").written
    theirs = next(it for it in written if it.suffix == ".pdf")
    assert without_id(ours) == without_id(theirs)
