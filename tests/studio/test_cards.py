from io import BytesIO
from pathlib import Path

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from spypress.jobs import Options, make_cards
from spypress.model.guide import say
from studio.downloads import looks, printing_here
from studio.helpers import assert_usable, at_rest, drop, field, press

CLUES = """\
# For Friday.
kind: cards
game: superspy
title: Clues
size: mini
back: Top secret
cards:
  - {Title: Spare key, text: It fits., icon: key, copies: 2, id: spare}  # the brass one
  - {title: Receipt, text: Two coffees., picture: art/cup.png}
  - {title: Phone, text: It rings., era: modern}
"""


def png():
    Image.new("RGB", (40, 30), "teal").save(out := BytesIO(), "PNG")
    return out.getvalue()


def new(*cards):
    return {"screen": "cards", "game": "", "values": {"title": "Mine", "cards": [*cards]}}


@pytest.fixture
def clues(studio, write):
    write("friday/clues.yaml", CLUES)
    Path("friday/art").mkdir()
    Path("friday/art/cup.png").write_bytes(png())
    return studio.open("friday/clues.yaml")


def test_a_save_keeps_comments_and_keys_that_have_no_field(studio, clues):
    clues["values"]["cards"][0]["title"] = "Latchkey"
    clues["values"]["game"] = "mirrors"
    assert studio.ask("save", clues)["ok"]
    wanted = CLUES.replace("Title: Spare key", "title: Latchkey").replace("superspy", "mirrors")
    wanted = wanted.replace("  # the brass one", "").replace(
        "cards:\n", "cards:\n  # the brass one\n"
    )
    assert Path("friday/clues.yaml").read_text("utf-8") == wanted
    assert "4 cards" in studio.read("/cards")


@pytest.mark.pango
def test_the_download_is_what_the_command_line_prints(studio, clues, tmp_path):
    with printing_here(tmp_path):
        report = studio.ask("download", clues, printing={"paper": "a4"})
    assert [(it["field"], it["severity"]) for it in report["problems"]] == [
        ("cards.2.era", "warning")
    ]
    [printed] = make_cards(
        "superspy", Options(out=tmp_path, paper="a4"), sets=["friday/clues.yaml"]
    ).written
    assert looks(studio.file(report, "superspy-clues.pdf")) == looks(printed.read_bytes())


@pytest.mark.pango
def test_only_the_card_being_edited_is_shown_whatever_is_wrong_with_another(studio, clues):
    clues["values"]["cards"][0]["icon"] = "no-such-icon"
    assert [it["field"] for it in studio.check(clues)["problems"]] == ["cards.0.icon"]
    assert not studio.ask("save", clues)["ok"] and not studio.ask("download", clues).get("files")
    report = studio.ask("preview", clues, view={"row": 2})
    [page] = report["pages"]
    assert report["place"] == "Card 3 of 3" and "It rings." in page["words"]
    [back] = studio.ask("preview", clues, view={"row": 1, "show": "back"})["pages"]
    assert "top secret" in back["words"].lower()


@pytest.mark.pango
def test_the_sample_card_is_shown_but_never_saved(studio):
    assert studio.ask("preview", new())["pages"]
    assert studio.ask("save", new())["problems"][0]["message"] == say("cards.empty.message")


def test_cards_of_one_era_can_be_saved_whichever_is_being_printed(studio):
    assert studio.ask("save", new({"title": "Phone", "era": "modern"}))["ok"]


def test_a_bare_list_opens_and_saves(studio, write):
    write("bare.yaml", "- {title: A, text: One.}\n- {title: B, text: Two.}\n")
    draft = studio.open("bare.yaml")
    draft["values"]["cards"][1]["text"] = "Three."
    draft["values"]["size"] = "mini"
    assert studio.ask("save", draft)["ok"]
    assert studio.open("bare.yaml")["values"] == draft["values"]


def test_a_spreadsheet_gives_rows_and_leaves_no_file(studio):
    sheet = b"Our clues\n\nNAME;Description;Qty\nKey;It fits.;2\n;;\nMap;Torn.;\n"
    assert studio.upload("cards/spreadsheet", "../clues.csv", sheet).json["rows"] == [
        {"title": "Key", "text": "It fits.", "copies": "2"},
        {"title": "Map", "text": "Torn."},
    ]
    read = studio.upload("cards/spreadsheet", "a.csv", b"Title,Cost,GM notes\nKey,3,Fake").json
    # The page holds a heading with a space after it, so that one like 1961 keeps its place.
    assert read["rows"] == [{"title": "Key", "facts": {"Cost ": "3"}}]
    [unread] = read["problems"]
    assert "GM notes" in unread["message"] and "--column" not in unread["hint"]
    for name, data in {
        "a.exe": sheet,
        "a.yaml": b"- {title: Key, text: It fits.}",
        "b.xlsx": b"not a workbook",
        "c.csv": b"title,text\n",
        "d.csv": b"title,text\n" + b"a,b\n" * 1001,
    }.items():
        report = studio.upload("cards/spreadsheet", name, data).json
        assert not report["ok"] and report["problems"][0]["place"].startswith(name)
        assert ".spypress-" not in str(report)
    assert not [*Path().iterdir()]


def test_neither_a_picture_nor_a_set_reaches_outside_the_folder(studio, write):
    write("../private/cards.yaml", "- {title: Secret, text: Hidden.}")
    Path("../private/cup.png").write_bytes(png())
    report = studio.ask("preview", new({"title": "A", "picture": "../private/cup.png"}))
    assert [it["code"] for it in report["problems"]] == ["out-of-reach"] and "pages" not in report
    for route in ("hand", "download_sets"):
        report = studio.call(f"cards/{route}", game="mirrors", set="../private/cards.yaml")
        assert report["problems"][0]["message"] == say("cards.no-set")


def test_a_view_that_the_page_never_sends_is_refused(studio):
    for view in ({"row": -1}, {"show": "name"}, {"era": "stone"}):
        assert (
            studio.post("cards/preview", json=new({"title": "A"}) | {"view": view}).status_code
            == 400
        )


def test_icons_are_found_by_a_word_or_a_near_miss(studio):
    def names(**call):
        return [name for name, _ in studio.call("cards/icons", **call)["icons"]]

    assert "key" in names(words="Keys")[:2]
    assert "briefcase" in names(words="breifcase")
    assert names()[:24] == say("cards.icons.first").split()
    assert not set(names()) & set(names(first=48))


@pytest.mark.pango
def test_our_sets_are_leafed_through(studio):
    call = {"game": "superspy", "set": "villains", "size": "tarot"}
    report = studio.call("cards/hand", **call, first=9999)
    assert report["ok"] and report["first"] + len(report["pages"]) == report["size"] > 4
    assert "/card-set?game=superspy&set=villains" in studio.read("/cards")


@pytest.mark.pango
def test_cards_from_a_spreadsheet_by_keyboard(page, folder, write):
    page.goto("/cards")
    drop(page, write("Clues.csv", "Title,Text\nKey,It fits.\nMap,It is torn.\n"))
    field(page, "Text, row 2").fill("It is <b>burnt</b>.")
    expect(page.locator("#page-words")).to_contain_text("It is <b>burnt</b>.")
    field(page, "Choose an icon for row 2").press("Enter")
    page.keyboard.type("briefcase")
    expect(page.locator("#icons button").first).to_have_text("briefcase")
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(field(page, "Icon, row 2")).to_have_value("briefcase")
    press(page, "Remove row 1")
    page.keyboard.press("Control+z")
    press(page, "More of row 1")
    with page.expect_file_chooser() as chooser:
        press(page, "Choose a picture")
    chooser.value.set_files({"name": "cup.png", "mimeType": "image/png", "buffer": png()})
    expect(field(page, "Picture, row 1")).not_to_have_value("")
    at_rest(page)
    press(page, "Save")
    expect(page.locator("#state")).to_have_text("Saved as clues.yaml")
    first, second = yaml.safe_load((folder / "clues.yaml").read_text("utf-8"))["cards"]
    assert first["title"] == "Key" and (folder / first["picture"]).is_file()
    assert second == {"title": "Map", "text": "It is <b>burnt</b>.", "icon": "briefcase"}
    press(page, "Move row 2 up")
    field(page, "Copies, row 2").fill("many")
    expect(page.locator(".row").nth(1)).to_contain_text("not a whole number")
    expect(field(page, "Title, row 2")).to_have_value("Key")
    assert_usable(page)
