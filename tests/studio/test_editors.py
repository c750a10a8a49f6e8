"""The editors in Chromium, the second time round: undo, drops, renames and many warnings."""

import ast
import errno
import io
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from paper import ROOT, page_sizes, tree
from samples import VERA
from spypress.editing.reports import hint_for_the_page
from studio.helpers import assert_usable, at_rest, drop, field, press, unfold

ZINE = "title: The Mill\nsize: a5\ngame: none\nlinks: loose\nchapters: [one.md]\n"


def read(path):
    return yaml.safe_load(path.read_text("utf-8"))


def save(page):
    press(page, "Save")
    expect(page.locator("#state")).to_contain_text("Saved as")


def picture(name):
    Image.new("RGB", (900, 900), "teal").save(name)
    return Path(name)


def word_file(text):
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    body = f"<w:body><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:body>"
    with ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr(
            "word/document.xml", f'<w:document xmlns:w="{namespace}">{body}</w:document>'
        )
    Path("story.docx").write_bytes(out.getvalue())
    return Path("story.docx")


@pytest.fixture
def zine(page, folder):
    def opened(text="# One\n\nThe wheel turns.\n"):
        (folder / "mill").mkdir()
        (folder / "mill/zine.yaml").write_text(ZINE, "utf-8")
        (folder / "mill/one.md").write_text(text, "utf-8")
        page.goto("/zine?file=mill/zine.yaml")
        at_rest(page)
        return folder / "mill"

    return opened


@pytest.mark.pango
def test_undo_in_a_dialog_is_its_own(page):
    page.goto("/card-file")
    field(page, "Title, row 1").press_sequentially("The key")
    page.locator("[data-icon]").first.click()
    page.keyboard.type("anchor")
    page.keyboard.press("Control+z")
    expect(page.locator("#icon-words")).not_to_have_value("anchor")
    page.keyboard.press("Escape")
    expect(field(page, "Title, row 1")).to_have_value("The key")


@pytest.mark.pango
def test_facts_keep_their_order_and_the_cursor_its_place(page, folder):
    page.goto("/prop-file#file")
    field(page, "Name, row 1").fill("Brandt")
    headings, facts = page.locator(".pair input"), page.locator(".pair textarea")
    for at, (heading, fact) in enumerate([("Born", "Kiel"), ("1961", "Left"), ("1957", "Wed")]):
        headings.nth(at).fill(heading)
        facts.nth(at).fill(fact)
    headings.nth(3).fill("Died")
    facts.nth(1).focus()
    page.keyboard.press("End")
    page.keyboard.type(" again")
    page.keyboard.press("Control+z")
    page.keyboard.type(" home")
    expect(facts.nth(1)).to_have_value("Left home")
    save(page)
    page.reload()
    for at, heading in enumerate(["Born", "1961", "1957", "Died"]):
        expect(headings.nth(at)).to_have_value(heading)
    [saved] = folder.glob("*.yaml")
    assert [*map(str, read(saved)["props"][0]["facts"])] == ["Born", "1961", "1957"]
    other = page.context.new_page()
    other.goto(f"/prop-file?file={saved.name}")
    expect(other.locator(".pair input").nth(1)).to_have_value("1961")


@pytest.mark.pango
def test_roll_asks_about_typing_and_keeps_nothing_of_the_last_person(page, folder):
    (folder / "vera.yaml").write_text(VERA, "utf-8")
    page.goto("/agent?file=vera.yaml")
    field(page, "Alias").fill("Owl")
    press(page, "Roll a random one")
    press(page, "Save them and roll")
    expect(page.locator("#state")).to_have_text("Not saved yet")
    assert read(folder / "vera.yaml")["alias"] == "Owl"
    drop(page, picture("me.png"))
    expect(page.locator("#no-portrait")).to_be_visible()
    unfold(page, "In play")
    field(page, "Trust Dice").fill("3")
    press(page, "Roll a random one")
    expect(field(page, "Trust Dice")).to_have_value("")
    expect(page.locator("#no-portrait")).to_be_hidden()


@pytest.mark.pango
def test_unsaved_work_follows_a_rename(page, folder):
    (folder / "vera.yaml").write_text(VERA, "utf-8")
    page.goto("/agent?file=vera.yaml")
    field(page, "Alias").fill("Owl")
    page.get_by_role("link", name="Agents").click()
    page.wait_for_load_state()
    press(page, "Rename Vera")
    page.keyboard.type("Ben Okafor\n")
    expect(page.locator("[data-file='ben-okafor.yaml']")).to_be_visible()
    page.get_by_role("link", name="Carry on").click()
    save(page)
    [saved] = map(read, folder.glob("*.yaml"))
    assert (saved["name"], saved["alias"]) == ("Ben Okafor", "Owl") and saved["identity"]


@pytest.mark.pango
def test_a_picture_goes_to_the_back_that_is_being_edited(page):
    page.goto("/card-file")
    field(page, "Title, row 1").fill("The key")
    page.evaluate("document.querySelectorAll('details').forEach((it) => (it.open = true))")
    page.locator("[id='back.title']").focus()
    drop(page, picture("back.png"))
    expect(page.locator("[id='back.picture']")).to_have_value(re.compile("back"))
    expect(page.locator("[data-column=picture] input").first).to_have_value("")


@pytest.mark.pango
def test_a_picture_goes_to_the_cover_that_is_being_edited(page, zine):
    zine()
    page.evaluate("document.querySelectorAll('details').forEach((it) => (it.open = true))")
    for key in ("cover", "back_cover"):
        page.locator(f"#{key}").focus()
        drop(page, picture(f"{key}.png"))
        expect(page.locator(f"#{key}")).to_have_value(f"{key}.png")
    assert "png" not in page.locator("#text").input_value()


@pytest.mark.pango
def test_a_dropped_chapter_is_not_taken_for_an_unsaved_one(page, zine, write):
    mill = zine()
    press(page, "New chapter")
    expect(page.locator("#chapters li")).to_have_count(2)
    drop(page, write(page.locator("#chapters code").last.text_content(), "# Dropped"))
    expect(page.locator("#chapters li")).to_have_count(3)
    save(page)
    texts = [(mill / name).read_text("utf-8") for name in read(mill / "zine.yaml")["chapters"]]
    assert "Dropped" in texts[2] and "Dropped" not in texts[1]


@pytest.mark.pango
def test_a_chapter_comes_back_by_redo_but_not_from_deletion(page, zine):
    mill = zine()
    press(page, "New chapter")
    expect(page.locator("#chapters li")).to_have_count(2)
    for step in ("Undo", "Redo"):
        save(page)
        page.locator(f"#{step.lower()}").click()
    page.locator("#chapters .open").last.click()
    page.locator("#text").fill("# Two\n\nTyped.")
    save(page)
    chapter = mill / read(mill / "zine.yaml")["chapters"][1]
    assert "Typed." in chapter.read_text("utf-8")
    chapter.unlink()
    field(page, "Title").fill("Another")
    press(page, "Save")
    expect(page.locator("#notice")).to_contain_text("moved or deleted")
    assert not chapter.exists()


@pytest.mark.pango
def test_many_warnings_leave_the_buttons_in_view(page, zine):
    zine()
    page.evaluate("""async () => {
      const { notify, problemNote } = await import("/static/dom.js");
      const warning = { severity: "warning", place: "one.md:3", message: "a slip", hint: "mend" };
      notify(...Array.from({ length: 10 }, () => problemNote(warning)));
    }""")
    for button in ("#save", "#download"):
        expect(page.locator(button)).to_be_in_viewport(ratio=1)
    assert page.locator(".dock").bounding_box()["height"] < 400


@pytest.mark.pango
def test_a_revised_word_file_may_replace_the_earlier(page, zine):
    mill = zine()
    drop(page, word_file("First."))
    expect(page.locator("#chapters li")).to_have_count(2)
    drop(page, revised := word_file("Second."))
    press(page, "Replace it")
    expect(page.locator("#notice")).to_contain_text("has been replaced")
    assert [path.read_bytes() for path in mill.glob("*.docx")] == [revised.read_bytes()]
    assert len([*mill.parent.glob(".spypress-deleted/*/mill/story.docx")]) == 1
    expect(page.locator("#chapters li")).to_have_count(2)


@pytest.mark.pango
def test_a_box_is_inserted_inside_a_box(page, zine):
    zine("# One\n\n::: sidebar Outer\nInside.\n\nStill inside.\n:::\n\nAfter.\n")
    page.locator("#text").evaluate("(it) => it.setSelectionRange(28, 28)")
    page.locator("#insert summary").click()
    page.locator("#block").select_option(label="Typed memo")
    page.locator("#insert-block").click()
    inner = "::: memo Eyes only\nYour words.\n:::"
    wanted = f"# One\n\n:::: sidebar Outer\nInside.\n\n{inner}\n\nStill inside.\n::::\n\nAfter.\n"
    expect(page.locator("#text")).to_have_value(wanted)
    at_rest(page)
    expect(page.locator(".problem")).to_have_count(0)


@pytest.mark.pango
def test_a_shops_extra_pages_are_told_before_the_download(page, zine, spypress):
    mill = zine()
    press(page, "Download")
    page.locator("#target").select_option("drivethru")
    expect(said := page.locator("dialog [role=status]")).to_contain_text("will be added")
    own, needed, added = map(int, re.findall(r"\d+", said.text_content()))
    pages, _cover = spypress("zine", mill / "zine.yaml", "--for", "drivethru", "--json").written
    assert own + added == needed == len(page_sizes(pages))


def test_the_calibration_in_force_is_shown_and_can_be_removed(studio, spypress):
    assert studio.call("printing/calibration")["in_force"] == ""
    spypress("calibrate", "--printer", "attic", "--top", 1, 0, "--bottom", 1, 0)
    assert "“attic”" in studio.call("printing/calibration")["in_force"]
    assert studio.call("printing/calibration", printing={"backs": "short-edge"})["in_force"] == ""
    assert studio.call("printing/remove_calibration")["ok"]
    assert studio.call("printing/calibration")["in_force"] == ""
    assert "no calibration" in spypress("calibrate", "--remove", code=1).err


@pytest.mark.pango
def test_a_card_sets_size_is_remembered(page):
    page.goto("/card-set?game=mirrors")
    page.locator("#print-size").select_option("tarot")
    page.goto("/card-set?game=superspy")
    expect(page.locator("#print-size")).to_have_value("tarot")


@pytest.mark.pango
def test_a_room_is_changed_on_its_page(page, folder, write):
    page.goto("/room")
    field(page, "Players at a table").select_option("2")
    drop(page, write("s.csv", "Ann\nBob\nCy\nDi"))
    field(page, "The sheet has no headings, so its first row is a player too").check()
    at_rest(page)
    press(page, "Save these tables")
    page.wait_for_url(re.compile("file="))
    press(page, "Move Ann")
    page.locator("dialog select").select_option(label="Not coming")
    page.locator("dialog .solid").click()
    expect(page.locator("#notice")).to_contain_text("Ann is not coming")
    assert_usable(page)
    field(page, "Era").select_option("modern")
    press(page, "Change every table")
    expect(page.locator("#notice")).to_contain_text("Every table has been changed")
    assert [read(night)["era"] for night in folder.glob("room/*/night.yaml")] == ["modern"] * 2
    page.locator("#rename").click()
    page.keyboard.type("Spring\n")
    expect(page.locator("h1")).to_have_text("spring")
    page.wait_for_load_state()
    page.locator("#delete").click()
    page.locator("dialog .solid").click()
    press(page, "Put back")
    page.get_by_role("link", name="spring").first.click()
    expect(page.locator("[data-move]")).to_have_count(4)


def test_a_file_that_is_held_open_is_named_as_the_cause(studio, write, monkeypatch):
    def held(source, target):
        raise PermissionError(errno.EACCES, "Access is denied", str(source))

    draft = studio.open(write("vera.yaml", VERA))
    draft["values"]["alias"] = "Owl"
    with monkeypatch.context() as patch:
        patch.setattr("os.replace", held)
        patch.setattr("os.rename", held)
        reports = [studio.ask("save", draft), studio.call("agents/delete", file="vera.yaml")]
    for [problem] in (report["problems"] for report in reports):
        assert "another program" in problem["hint"] and "vera.yaml" in str(problem)
    assert tree(".") == {"vera.yaml": VERA.encode()}


def texts_in_the_library():
    for path in (ROOT / "generator").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.JoinedStr):
                yield "".join(
                    getattr(part, "value", "") if isinstance(part, ast.Constant) else "x"
                    for part in node.values
                )
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield node.value


def test_no_hint_reaches_the_page_with_a_command_an_option_or_a_key():
    foreign = re.compile(r' --[a-z]| -o\b|"spypress [a-z]|"[a-z_]+:[" ]')
    hints = [text for text in texts_in_the_library() if foreign.search(text) and "\n" not in text]
    assert len(hints) > 50 and not [*filter(foreign.search, map(hint_for_the_page, hints))]
    own = (path.read_text("utf-8") for path in (ROOT / "content/studio").glob("*.yaml"))
    assert not re.search(r" --[a-z]|spypress (kit|new|next|check|import)", " ".join(own))
    assert hint_for_the_page("move it, or write somewhere else with -o") == "move it"
