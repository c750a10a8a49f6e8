import io
from pathlib import Path

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from paper import tree
from studio.helpers import assert_usable, at_rest, drop, field, press, unfold

MANIFEST = """\
# My own note.
title: The Mill
size: a5
game: none
curly_quotes: false
chapters:
  - one.md
  - {file: two.md, colour: teal}
"""
ONE = "# Arrival\n\nThe wheel turns. See [the cellar](#cellar).\n"
TWO = "# Cellar\n\nDamp.\n\n![A map](art/map.png)\n\n::pagebreak\n\nDeeper still.\n"
FILE = "mill/zine.yaml"


def picture(colour="teal"):
    Image.new("RGB", (1000, 100), colour).save(out := io.BytesIO(), "PNG")
    return out.getvalue()


@pytest.fixture
def mill(studio):
    Path("mill/art").mkdir(parents=True)
    for name, text in {"zine.yaml": MANIFEST, "one.md": ONE, "two.md": TWO}.items():
        Path("mill", name).write_bytes(text.encode())
    Path("mill/art/map.png").write_bytes(picture())
    return studio.open(FILE)


def retype(draft, name, text):
    draft["values"]["+texts"][name]["text"] = text


def add(studio, name, data, file=""):
    return studio.post("zines/add_file", query_string={"name": name, "file": file}, data=data).json


def test_saving_changes_only_what_was_changed(studio, mill):
    Path("mill/one.md").write_bytes(ONE.replace("\n", "\r\n").encode())
    draft, before = studio.open(FILE), tree("mill")
    retype(draft, "one.md", "# Arrival\n\n    Indented, and [a slip](#nowhere).  \n")
    draft["values"]["chapters"].reverse()
    saved = studio.ask("save", draft)["saved"]
    after = tree("mill")
    assert after.pop("one.md") == b"# Arrival\r\n\r\n    Indented, and [a slip](#nowhere).  \r\n"
    manifest = after.pop("zine.yaml").decode()
    assert manifest.startswith("# My own note.") and after.items() <= before.items()
    chapters = [{"file": "two.md", "colour": "teal"}, "one.md"]
    assert yaml.safe_load(manifest) == yaml.safe_load(MANIFEST) | {"chapters": chapters}
    # An undo after the save can be saved in its turn.
    retype(draft, "one.md", ONE)
    assert studio.ask("save", draft, version=saved["version"])["saved"]
    assert tree("mill")["one.md"] == before["one.md"]


@pytest.mark.parametrize("changed", ["mill/two.md", FILE])
def test_a_file_that_changed_meanwhile_is_left_alone_and_the_draft_is_copied(studio, mill, changed):
    retype(mill, "one.md", "# Mine\n")
    Path(changed).write_bytes(Path(changed).read_bytes() + b"\n# Theirs\n")
    before = tree("mill")
    assert studio.ask("save", mill)["clash"] and tree("mill") == before
    assert studio.ask("save", mill, as_copy=True)["saved"]["file"] == "the-mill/zine.yaml"
    assert tree("the-mill")["one.md"] == b"# Mine\n" and tree("mill") == before


def test_a_wrong_key_or_a_control_character_is_not_saved(studio, mill):
    before = tree(".")
    report = studio.ask("save", mill, values=mill["values"] | {"colour": "sludge"})
    assert [it["field"] for it in report["problems"]] == ["colour"]
    for wrong in ({"title": ""}, {"chapters": ["a\0.md"]}):
        for action in ("check", "save"):
            [problem] = studio.ask(action, mill, values=mill["values"] | wrong)["problems"]
            assert problem["code"] != "studio-fault"
    retype(mill, "one.md", "# A\n\nb\x07")
    [problem] = studio.ask("save", mill)["problems"]
    assert Path(problem["place"]) == Path("mill/one.md:3:2") and tree(".") == before


@pytest.mark.pango
def test_the_preview_is_the_unsaved_page_at_the_cursor(studio, mill):
    retype(mill, "two.md", TWO + "\nBack to [the top](#arrival), unsaved.\n")
    view = {"part": "chapter", "chapter": "two.md"}
    report = studio.ask("preview", mill, view=view | {"line": 11})
    assert (report["problems"], report["leaf"], report["leaves"]) == ([], 1, 2)
    assert "00), unsaved" in report["pages"][0]["words"]
    words = studio.ask("preview", mill, view=view | {"line": 3})["pages"][0]["words"]
    assert "Damp" in words and "wheel" not in words
    assert "the mill" in studio.ask("preview", mill)["pages"][0]["words"].lower()


@pytest.mark.pango
def test_spreads_and_downloads_are_the_command_lines(studio, mill, spypress):
    retype(mill, "one.md", ONE + "\nNot yet saved.\n")
    whole = studio.ask("preview", mill, view={"part": "whole"})
    assert whole["problems"] == [] and "Not yet saved" in whole["pages"][1]["words"]
    assert [it["place"] for it in whole["pages"]][:2] == ["Page 1 of 6", "Pages 2–3 of 6"]
    home = studio.ask("download", mill, view={"target": "home"})
    assert home["files"] == ["the-mill-booklet.pdf", "the-mill-screen.pdf"]
    mini = mill["values"] | {"size": "mini"}
    shop = studio.ask("download", mill, values=mini, view={"target": "lulu"})
    assert [it["code"] for it in shop["problems"]] == ["wrong-target"] and not shop["files"]
    assert studio.ask("save", mill)["saved"]
    spypress("zine", "mill", "--out", "printed")
    made = {name: studio.file(home, name) for name in home["files"]}
    assert made == {path.name: path.read_bytes() for path in Path("printed").glob("*.pdf")}


def test_a_duplicate_has_its_own_files_and_a_delete_loses_none(studio, mill):
    before = tree("mill")
    copy = studio.call("zines/duplicate", file=FILE)["file"]
    renamed = MANIFEST.replace("The Mill", "The Mill (copy)").encode()
    assert tree(Path(copy).parent) == before | {"zine.yaml": renamed}
    assert "also in" not in studio.read(f"/zine?file={copy}")
    ticket = studio.call("zines/delete", file=FILE)["ticket"]
    assert "The Mill<" not in studio.read("/zines")
    assert studio.call("zines/restore", file=FILE, ticket=ticket)["ok"] and tree("mill") == before


def test_a_new_zine_takes_nothing_from_the_folder(studio, mill, monkeypatch):
    monkeypatch.setattr("spypress.loading.loader.BUNDLED", Path.cwd())
    Path("mill").rename("content")
    assert studio.call("zines/start", title=" Low  Tide ")["file"] == "low-tide/zine.yaml"
    assert sorted(tree("low-tide")) == ["chapter.md", "zine.yaml"]


def test_shared_chapters_are_named_and_a_duplicate_does_not_share_them(studio, mill, write):
    write("best/zine.yaml", "title: Best Of\nchapters: ../mill/two.md\n")
    assert "also in Best Of" in studio.read(f"/zine?file={FILE}")
    copy = studio.call("zines/duplicate", file="best/zine.yaml")["file"]
    assert "also in" not in studio.read(f"/zine?file={copy}")
    assert studio.check(studio.open(copy))["problems"] == []


def test_dropped_files_become_a_zine_with_their_pictures_in_place(studio):
    file = add(studio, "The Cellar.md", TWO.encode())["file"]
    assert add(studio, "map.png", picture(), file)["reference"] == "art/map.png"
    other = add(studio, "map.png", picture("red"), file)
    assert (other["reference"], other["renamed"]) == ("art/map-2.png", True)
    before = tree(".")
    for name, data in {"a.docx": b"not Word", "a.png": b"no pixels", "a.exe": b"x"}.items():
        [problem] = add(studio, name, data, file)["problems"]
        assert name in problem["place"] + problem["message"] and ".spypress" not in str(problem)
    assert tree(".") == before and studio.call("zines/adopt", file=file)["ok"]
    draft = studio.open(file)
    assert draft["values"]["title"] == "Cellar" and studio.check(draft)["problems"] == []


def test_a_chapter_outside_the_folder_is_neither_shown_nor_written(studio, mill, write):
    outside = write("../private/diary.md", "# Koslova\n")
    name = "../../private/diary.md"
    write("nosy/zine.yaml", f"title: Nosy\nchapters: [{name}]\n")
    assert "Koslova" not in str(studio.open("nosy/zine.yaml"))
    assert not studio.ask("add_chapters", mill, view={"names": [name]})["ok"]
    assert not add(studio, "new.md", b"# A\n", "../private/zine.yaml")["ok"]
    assert add(studio, "../../new.md", b"# A\n", FILE)["reference"] == "new.md"
    before, private = tree("."), tree(outside.parent)
    for target in (name, "../../private/new.md", ".hidden.md", "run.py"):
        values = mill["values"] | {"+texts": {target: {"text": "x"}}}
        assert not studio.ask("save", mill, values=values)["ok"]
    assert private["diary.md"] == b"# Koslova\n" and "new.md" not in private
    assert tree(outside.parent) == private and tree(".") == before


def test_the_bundled_zine_is_copied_with_its_agents(studio):
    draft = studio.open(studio.call("zines/start_from_bundled")["file"])
    assert len(draft["values"]["+texts"]) == 12
    groups = studio.ask("block_menu", draft, view={"chapter": "team.md"})["groups"]
    assert ["Harriet Quist", '::agent "agents/harriet-quist.yaml"'] in groups["Your agents"]
    blocks = [choices[0][1] for choices in groups.values()]
    blocks += [text for _, text in groups["Boxes, people and breaks"]]
    retype(draft, "debrief.md", "\n\n".join(["# Everything", *blocks]))
    assert studio.check(draft)["problems"] == []


@pytest.mark.pango
def test_writing_is_rescued_undone_ordered_and_saved(page, folder, tmp_path):
    page.goto("/zines")
    press(page, "New zine")
    field(page, "Its title").fill("Low Tide")
    page.keyboard.press("Enter")
    text = field(page, "Text of chapter.md")
    text.fill("# Mud\n\nThe boat is stuck.\n")
    expect(page.locator("#page-words")).to_contain_text("The boat is stuck")
    page.reload()
    expect(text).to_have_value("# Mud\n\nThe boat is stuck.\n")
    unfold(page, "Insert")
    field(page, "Which").select_option(label="Page break")
    page.locator("#insert-block").click()
    expect(text).to_have_value("# Mud\n\nThe boat is stuck.\n\n::pagebreak\n")
    page.keyboard.press("Control+z")
    (dropped := tmp_path / "tide.md").write_text("# Tide\n\nIt turns.\n", "utf-8")
    drop(page, dropped)
    expect(field(page, "Text of tide.md")).to_be_visible()
    page.get_by_role("button", name="Move Tide up").press("Enter")
    expect(page.get_by_role("button", name="Move Tide up")).to_be_focused()
    page.keyboard.press("Control+s")
    expect(page.locator("#state")).to_contain_text("low-tide/zine.yaml")
    at_rest(page)
    assert_usable(page)
    saved = tree(folder / "low-tide")
    assert saved["chapter.md"] == b"# Mud\n\nThe boat is stuck.\n"
    assert yaml.safe_load(saved["zine.yaml"])["chapters"] == ["tide.md", "chapter.md"]


@pytest.mark.pango
def test_a_pamphlet_is_previewed_and_every_edition_is_downloaded(page, folder):
    (folder / "one.md").write_text("# Mud\n\n::mission light-to-drown-by cast\n", "utf-8")
    (folder / "zine.yaml").write_text("title: Tide\nsize: pamphlet\nchapters: [one.md]\n", "utf-8")
    page.goto("/open?file=zine.yaml")
    field(page, "Text of one.md").click()
    expect(page.locator("#page-words")).to_contain_text("TIDE")
    names = []
    for target, style in (("home", ""), ("home", "large"), ("epub", None), ("store", None)):
        page.locator("#download").click()
        page.locator("#target").select_option(target)
        if style is not None:
            page.locator("#type").select_option(style)
        with page.expect_download(timeout=120_000) as started:
            page.get_by_role("dialog").get_by_role("button", name="Download").click()
        names.append(started.value.suggested_filename)
        at_rest(page)
    assert names == ["tide-pamphlet.pdf", "tide-large-print.pdf", "tide.epub", "tide-store.zip"]


@pytest.mark.pango
def test_another_languages_words_are_typed_in_the_editor(page, folder):
    (folder / "one.md").write_text('# Lera\n\n"Hej" [dit](#lera)\n', "utf-8")
    (folder / "zine.yaml").write_text("title: Tide\nlanguage: de\nchapters: [one.md]\n", "utf-8")
    page.goto("/open?file=zine.yaml")
    unfold(page, "Language")
    expect(field(page, "Reference to a page")).to_have_attribute("placeholder", "(Seite {page})")
    expect(page.locator("#swatch")).to_have_value("#c8321e")
    field(page, "Language code").fill("sv")
    expect(page.locator("#language-problems")).to_contain_text("no fixed words")
    field(page, "Reference to a page").fill("(sidan {page})")
    field(page, "Quotation marks, outer and inner").fill("””’’")
    field(page, "Author’s credit").fill("av {author}")
    expect(page.locator("#page-words")).to_contain_text("”Hej”")
    expect(page.locator("#language-problems")).to_be_empty()
    assert_usable(page)
    press(page, "Save")
    at_rest(page)
    assert yaml.safe_load((folder / "zine.yaml").read_bytes())["words"] == {
        "reference": "(sidan {page})",
        "quotes": "””’’",
        "colophon": {"by": "av {author}"},
    }
