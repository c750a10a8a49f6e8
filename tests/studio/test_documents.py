"""What every kind of document gets: delete, duplicate, rename, pictures and long jobs."""

import os
import time
from io import BytesIO
from multiprocessing import active_children
from pathlib import Path

import pytest
from PIL import Image

from paper import tree
from samples import NIGHT, VERA, write_team
from spypress.editing.drafts import DocumentKind, Draft
from spypress.editing.editor import Editor
from spypress.editing.long_jobs import LongJob
from spypress.editing.workspace import Printing
from spypress.studio.routes import Screen

PLAN = """\
game: mirrors
title: Glass Harbour
agents:
  - team/vera.yaml   # late, as ever
  - team/odile.yaml
details: [{text: A boat, by: Vera Koslova}]
allocation: {Nightjar: 1}
"""


def test_a_rename_carries_the_nights_and_keeps_the_face(studio, write, spypress):
    write_team(write)
    night = write("night.yaml", PLAN)
    face = studio.check(studio.open("team/vera.yaml"))["face"]
    report = studio.call("agents/rename", file="team/vera.yaml", title="Ben Okafor")
    assert (report["file"], report["carried"]) == ("team/ben-okafor.yaml", ["Glass Harbour"])
    assert not Path("team/vera.yaml").exists() and "# late, as ever" in night.read_text("utf-8")
    draft = studio.open(report["file"])
    assert studio.check(draft)["face"] == face
    draft["values"]["alias"] = "Owl"
    assert studio.ask("save", draft)["carried"] == ["Glass Harbour"]
    values = studio.open(night)["values"]
    assert (values["allocation"], values["details"][0]["by"]) == ({"Owl": "1"}, "Ben Okafor")
    spypress("check", night)


def test_a_renamed_or_copied_night_is_the_same_night(studio, write):
    kept = studio.open(write("night.yaml", "game: mirrors  # ours\ntitle: One\n"))["kept"]
    copy = studio.call("nights/duplicate", file="night.yaml")["file"]
    renamed = studio.call("nights/rename", file="night.yaml", title="Two")["file"]
    assert set(tree(".")) == {copy, renamed} == {"one-copy.yaml", "two.yaml"}
    for file in (copy, renamed):
        assert studio.open(file)["kept"] == kept and "# ours" in Path(file).read_text("utf-8")


def test_a_delete_names_the_nights_and_putting_back_overwrites_nothing(studio, write):
    write_team(write)
    write("night.yaml", NIGHT)
    assert studio.call("agents/users", file="team/vera.yaml")["users"] == ["Glass Harbour"]
    deleted = studio.call("agents/delete", file="team/vera.yaml")
    write("team/vera.yaml", "another")
    assert studio.call("agents/restore", **deleted)["file"] == "team/vera-2.yaml"
    assert Path("team/vera-2.yaml").read_text("utf-8") == VERA
    assert Path("team/vera.yaml").read_text("utf-8") == "another" and not list(Path().glob(".*"))


def test_a_replaced_portrait_is_put_away_and_comes_back_if_wanted(studio, write):
    def portrait(colour):
        Image.new("RGB", (40, 50), colour).save(data := BytesIO(), "PNG")
        return studio.upload("agents/picture", "me.png", data.getvalue()).json["reference"]

    first, shared, tried, last = map(portrait, ("red", "green", "blue", "black"))
    write("twin.yaml", VERA + f"portrait: {shared}\n")
    draft = studio.open(write("vera.yaml", VERA + f"portrait: {first}\n"))
    draft["values"]["portrait"] = last
    assert studio.ask("save", draft, uploaded=[shared, tried, last])["saved"]
    assert {path.as_posix() for path in Path("portraits").iterdir()} == {shared, last}
    draft["values"]["portrait"] = first
    assert studio.check(draft)["ok"] and Path(first).exists()


class Chapters(DocumentKind):
    """A kind with no game, and a file that is not YAML."""

    name, needs_game, endings = "chapter", False, (".md",)

    def check(self, checking):
        return checking.report()

    def preview(self, checking):
        return checking.report(pages=[])

    def read(self, tools, path):
        return Draft("", {"text": path.read_text("utf-8")})

    def written(self, tools, draft):
        return draft.values["text"].encode()

    def rewritten(self, tools, draft, path):
        return self.written(tools, draft)


def test_a_new_kind_is_saved_with_the_same_care(visit, write):
    studio = visit(Screen("chapters", editor=Editor("chapters", Chapters())))
    draft = {"screen": "chapters", "game": "", "values": {"title": "One", "text": "# One"}}
    draft |= studio.ask("save", draft)["saved"]
    assert tree(".") == {"one.md": b"# One"}
    write("one.md", "# Theirs")
    assert studio.ask("save", draft)["clash"] and tree(".") == {"one.md": b"# Theirs"}


def never_ends(run):
    run.progress(str(os.getpid()), 1, 2)
    time.sleep(600)


def dies(run):
    os._exit(1)


@pytest.mark.pango
def test_a_long_job_shows_progress_holds_up_nothing_and_can_be_cancelled(visit, write):
    def start(context, call: Printing):
        return LongJob(never_ends)

    def die(context, call: Printing):
        return LongJob(dies)

    studio = visit(Screen("slow", calls=[start, die]))
    job = {"job": studio.post("slow/start", json={}).json["running"]}
    while not (progress := studio.post("job/wait", json=job).json["progress"])[0]:
        pass
    assert progress[1:] == [1, 2]
    assert studio.ask("preview", studio.open(write("vera.yaml", VERA)))["pages"]
    [worker] = (one for one in active_children() if one.pid == int(progress[0]))
    studio.post("job/cancel", json=job)
    assert studio.call("job/wait", **job)["cancelled"]
    assert worker not in active_children()
    assert studio.call("slow/die")["problems"][0]["code"] == "typesetting-failed"


def test_a_rename_goes_through_links(studio, write, link):
    write("vera.yaml", VERA)
    write(".kept/n.yaml", "game: mirrors\nagents: vera.yaml")
    write("n.yaml", "game: mirrors\nagents: vera.yaml")
    link("tonight.yaml", "n.yaml")
    link("hidden.yaml", ".kept/n.yaml")
    assert studio.call("agents/rename", file="vera.yaml", title="Ben")["ok"]
    for path in map(Path, ("tonight.yaml", "hidden.yaml")):
        assert path.is_symlink() and "ben.yaml" in path.read_text("utf-8")
