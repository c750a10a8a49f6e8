from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from spypress.jobs import Options, make_props
from spypress.model.guide import say
from spypress.model.prop_kinds import KINDS
from studio.downloads import looks, printing_here
from studio.helpers import assert_usable, at_rest, field, press

LETTERS = """\
kind: props
title: Letters to ||Voss||
paper: a4  # the office's
props:
  - {type: memo, From: Registry, text: "The source is ||Dr Voss||.", copies: 2}
  - type: file
    name: Brandt
    facts: {Reports To: Nobody}
"""


def new(*props):
    return {"screen": "props", "game": "", "values": {"props": [*props]}}


@pytest.fixture
def letters(studio, write):
    write("letters.yaml", LETTERS)
    return studio.open("letters.yaml")


def test_a_save_keeps_keys_that_have_no_field_and_the_spelling_of_facts(studio, letters):
    assert letters["values"]["props"][0]["from"] == "Registry"
    letters["values"]["props"][1]["alias"] = "Tuner"
    assert studio.ask("save", letters)["ok"]
    saved = Path("letters.yaml").read_text("utf-8")
    assert saved.startswith(LETTERS.partition("  - type: file")[0])
    wanted = {"type": "file", "name": "Brandt", "facts": {"Reports To": "Nobody"}, "alias": "Tuner"}
    assert yaml.safe_load(saved)["props"][1] == wanted


@pytest.mark.pango
def test_the_download_is_what_the_command_line_prints(studio, letters, tmp_path):
    with printing_here(tmp_path):
        report = studio.ask("download", letters)
    [printed] = make_props(["letters.yaml"], Options(out=tmp_path)).written
    assert looks(studio.file(report, "letters-to.pdf")) == looks(printed.read_bytes())


@pytest.mark.pango
def test_the_preview_has_one_prop_and_no_hidden_word(studio, letters):
    letters["values"]["props"][1]["name"] = "||Brandt"
    assert [it["field"] for it in studio.check(letters)["problems"]] == ["props.1.name"]
    assert not studio.ask("save", letters)["ok"] and not studio.ask("download", letters)["ok"]
    [page] = studio.ask("preview", letters, view={"row": 0})["pages"]
    assert page["words"].count("The source is") == 1 and "Voss" not in page["words"]


@pytest.mark.pango
def test_every_kind_has_its_fields_and_is_seen_while_still_blank(studio):
    page = studio.read("/prop-file")
    for name, kind in KINDS.items():
        assert f'<option value="{name}">{say(f"props.types.{name}.name")}' in page
        assert all(f'data-column="{key}"' in page for key in kind.fields)
    blank = new({"type": "ticket"})
    assert studio.ask("preview", blank)["pages"]
    assert studio.ask("save", blank)["problems"][0]["hint"] == say("props.fill-in")


def test_a_portrait_cannot_be_outside_the_folder(studio):
    report = studio.ask("preview", new({"type": "pass", "name": "A", "portrait": "../me.png"}))
    assert [it["code"] for it in report["problems"]] == ["out-of-reach"] and "pages" not in report


@pytest.mark.pango
def test_words_are_blacked_out_and_lifted(page, folder):
    page.goto("/prop-file#memo")
    text, words = field(page, "Text, row 1"), page.locator("#page-words")
    text.fill("Meet Dr Voss")
    for key in ["Shift+ArrowLeft"] * 5 + ["Control+b"]:
        page.keyboard.press(key)
    expect(text).to_have_value("Meet Dr ||Voss||")
    text.evaluate("(it) => it.setSelectionRange(5, 12)")
    press(page, "Black out")
    expect(text).to_have_value("Meet ||Dr Voss||")
    at_rest(page)
    assert "Meet" in words.text_content() and "Voss" not in words.text_content()
    field(page, "Lift the bar from “Dr Voss”").press("Enter")
    expect(words).to_contain_text("Meet Dr Voss")
    page.keyboard.press("Control+z")
    expect(text).to_be_focused()
    press(page, "Add a prop")
    field(page, "Kind, row 2").select_option("file")
    field(page, "Name, row 2").fill("Brandt")
    for at, fact in enumerate(["Swans", "Chess"]):
        page.locator(".open .pair input").nth(at).fill("Habit")
        page.locator(".open .pair textarea").nth(at).fill(fact)
    press(page, "Save")
    expect(page.locator("#state")).to_have_text("Saved as my-props.yaml")
    assert yaml.safe_load((folder / "my-props.yaml").read_text("utf-8"))["props"] == [
        {"type": "memo", "text": "Meet ||Dr Voss||"},
        {"type": "file", "name": "Brandt", "facts": {"Habit": "Swans", "Habit (2)": "Chess"}},
    ]
    assert_usable(page)
