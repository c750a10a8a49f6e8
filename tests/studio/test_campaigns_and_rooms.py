import shutil
from io import BytesIO
from itertools import product
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml

from paper import ROOT, tree
from samples import IDA, ODILE, VERA
from spypress.editing import rooms
from spypress.editing.long_jobs import LongJobRun, LongJobs
from spypress.loading.loader import Loader
from spypress.model.people import face_of
from spypress.store.writing import Folder

SAMPLES = ROOT / "tests/formats/1"
SIGN_UPS = b"Your name,Role\nAnn,Leader\nBob,Hitman\nCara <b>,\nDev,\n"
ROOM = "room/room.yaml"


def read(file):
    return yaml.safe_load(Path(file).read_text("utf-8"))


def seat(studio, data=SIGN_UPS, **query):
    query = {"name": "sheet.csv", "game": "mirrors", "seed": 1, "table_size": 2} | query
    return studio.post("rooms/seat", query_string=query, data=data).json


@pytest.mark.parametrize(
    ("file", "more", "change"),
    [
        ("campaign/week2-agents/ida.yaml", "", {"quirk": "Hums", "status": "away"}),
        ("campaign/week3.yaml", "debrief: Went well\nin_place_of_seed: 4\n", {"date": "Friday"}),
        # Its Spy is dead.
        ("campaign/week2.yaml", "", {"debrief": "She did not come back."}),
        ("room/table-1/night.yaml", "", {"date": "Friday"}),
    ],
)
def test_a_save_keeps_the_keys_of_campaigns_and_rooms(studio, file, more, change):
    shutil.copytree(SAMPLES / (top := file.split("/")[0]), top)
    Path(file).write_text(Path(file).read_text("utf-8") + more, "utf-8")
    before, draft = read(file), studio.open(file)
    assert studio.ask("save", draft, values=draft["values"] | change)["ok"]
    assert read(file) == before | change


def test_a_rename_carries_after_and_a_delete_warns_of_it(studio, spypress):
    shutil.copytree(SAMPLES / "campaign", ".", dirs_exist_ok=True)
    assert studio.call("nights/users", file="week1.yaml")["users"] == ["week2"]
    assert studio.call("nights/rename", file="week1.yaml", title="Pilot")["carried"] == ["week2"]
    assert read("week2.yaml")["after"] == "pilot.yaml"
    spypress("check", "week3.yaml")


def test_tracks_are_saved_and_their_problems_stand_by_their_row(studio, write):
    draft = studio.open(write("ida.yaml", IDA).name)
    assert 'data-path="house_rules.tracks"' in studio.read("/agent?file=ida.yaml")
    draft["values"]["house_rules"] = {"tracks": [track := {"name": "Heat", "boxes": "99"}]}
    assert studio.ask("save", draft)["problems"][0]["field"] == "house_rules.tracks.0.boxes"
    track["boxes"] = "3"
    assert studio.ask("save", draft)["ok"]
    assert read("ida.yaml")["house_rules"] == {"tracks": [{"name": "Heat", "boxes": 3}]}


def test_a_copy_of_an_agent_has_no_identity(studio, write):
    write("ida.yaml", IDA + "identity: abc\n")
    copies = [
        studio.call("agents/duplicate", file="ida.yaml")["file"],
        studio.ask("save", studio.open("ida.yaml"), as_copy=True)["saved"]["file"],
    ]
    assert [read(it).get("identity") for it in ("ida.yaml", *copies)] == ["abc", None, None]


@pytest.mark.parametrize("game", ["mirrors", "superspy"])
def test_a_rolled_agents_face_and_pronouns_suit_the_name(studio, game):
    played = Loader().game(game)
    # Some given names are in neither list, and suit any face.
    sexes = {
        f"{family} {given}" if it.family_first else f"{given} {family}": sex
        for it in played.entries("names")
        for sex, names in (("man", it.men), ("woman", it.women))
        for given, family in product(names, it.family)
    }
    for old in [{"face": "beard", "pronouns": "he/him"}, {"face": "woman", "pronouns": "she"}] * 6:
        rolled = studio.ask("roll", {"screen": "agents", "game": game, "values": old})["changes"]
        new = {"face": None, "pronouns": None} | rolled
        face = face_of(played, new["name"], new["face"], new["pronouns"]).split(", ")
        sex = "man" if "man" in face else "woman"
        assert sexes.get(new["name"], sex) == sex, new
        assert new["pronouns"] in (None, {"man": "he/him", "woman": "she/her"}[sex])


def test_next_week_remembers_the_kit_that_was_downloaded(studio, write, spypress, monkeypatch):
    monkeypatch.setattr(LongJobs, "start", lambda self, job: self.keep({}))
    write("ida.yaml", IDA + "setbacks: 2\n")
    write("week1.yaml", "game: superspy\nseed: 11\nagents: [ida.yaml]\n")
    assert "No printed kit of" in studio.call("nights/plan_next", file="week1.yaml")["html"]
    draft = studio.open("week1.yaml")
    drawn = studio.ask("draw_again", draft)
    studio.ask("download", draft, values=drawn["values"], kept=drawn["kept"])
    before, plan = tree("."), studio.call("nights/plan_next", file="week1.yaml")
    assert "last downloaded" in plan["html"] and "Cleared: Setback" in plan["html"]
    assert tree(".") == before
    assert studio.call("nights/make_next", file="week1.yaml")["file"] == "week2.yaml"
    assert read("week2.yaml")["played"][0]["drew"]["villains"] == drawn["seen"][-1:]
    assert "setbacks" not in read("week2-agents/ida.yaml")
    assert studio.check(studio.open("week2.yaml"))["ok"]
    page = studio.read("/night?file=week2.yaml")
    assert "<h1>Night 2</h1>" in page and 'value="ida.yaml"' not in page
    spypress("check", ".")
    assert "follows this one already" in studio.call("nights/plan_next", file="week1.yaml")["html"]
    assert studio.call("nights/make_next", file="week1.yaml")["file"] == "week2-2.yaml"


def test_a_night_and_its_copy_each_have_their_own_past(studio, write, monkeypatch):
    monkeypatch.setattr(LongJobs, "start", lambda self, job: self.keep({}))
    write("one.yaml", "game: superspy\nseed: 11\ntitle: One\n")
    studio.ask("download", first := studio.open("one.yaml"))
    copy = studio.open(studio.call("nights/duplicate", file="one.yaml")["file"])
    drawn = studio.ask("draw_again", copy)
    copy |= {"values": drawn["values"] | {"title": "One"}, "kept": drawn["kept"]}
    studio.ask("download", copy)
    assert studio.ask("save", copy)["saved"]
    own = {"one.yaml": first["kept"]["draws"]["villains"], copy["file"]: drawn["seen"][-1:]}
    for file, villains in own.items():
        following = studio.call("nights/make_next", file=file)["file"]
        assert read(following)["played"][0]["drew"]["villains"] == villains


def test_drawing_again_passes_over_what_earlier_nights_drew(studio):
    *used, first, second = [it.id for it in Loader().game("mirrors").entries("assignments")]
    played = {"number": "1", "title": "One", "drew": {"assignments": used}}
    draft = {"screen": "nights", "game": "mirrors", "values": {"played": [played]}}
    assert sorted(studio.ask("draw_again", draft)["seen"]) == sorted([first, second])


def test_next_week_replaces_the_lost_when_asked(studio, write):
    write("vera.yaml", VERA + "status: dead\n")
    write("odile.yaml", ODILE)
    write("night.yaml", "game: mirrors\nseed: 3\nagents: [vera.yaml, odile.yaml]\n")
    plan = studio.call("nights/plan_next", file="night.yaml")
    assert plan["can_replace"] and "Dead, and not carried over" in plan["html"]
    [_, (villain, _)] = plan["returning"]
    made = studio.call("nights/make_next", file="night.yaml", replace_lost=True, returning=villain)
    assert read(made["file"])["returning"] == villain
    team = [it["name"] for it in studio.check(studio.open(made["file"]))["team"]]
    assert len(team) == 2 and "Vera Koslova" not in str(team)
    assert "not the file of one night" in str(studio.call("nights/make_next", file="odile.yaml"))


def test_a_room_is_shown_saved_and_joined_late(studio, spypress):
    shown = seat(studio)
    assert shown["newcomers"] == 4 and "Cara &lt;b&gt;" in shown["html"] and not tree(".")
    assert seat(studio, agreed=1)["file"] == ROOM
    assert "Table 2" in studio.read(f"/room?file={ROOM}") and "/room?file=" in studio.read(
        "/nights"
    )
    [ann] = Path("room").glob("*/agents/ann.yaml")
    assert studio.call("agents/rename", file=ann.as_posix(), title="Owl")["file"] == ann.as_posix()
    late = seat(studio, SIGN_UPS + b"Eve,\n", file=ROOM, agreed=1)
    assert late["newcomers"] == 1 and "To print again" in late["html"]
    assert [it["name"] for it in read(ROOM)["players"]] == ["Ann", "Bob", "Cara <b>", "Dev", "Eve"]
    spypress("check", "room")
    following = studio.call("nights/make_next", file="room/table-1/night.yaml")
    assert following["file"] == "table-1-night-2.yaml"


def test_a_seating_that_cannot_be_written_is_not_reported_as_done(studio, monkeypatch):
    real_seating = rooms.seat_room

    def seat_while_another_program_writes(*arguments):
        planned = real_seating(*arguments)
        Path("room").mkdir()
        Path(ROOM).write_text("Mine.", "utf-8")
        return planned

    monkeypatch.setattr(rooms, "seat_room", seat_while_another_program_writes)
    refused = seat(studio, agreed=1)
    assert not refused["ok"] and "room.yaml" in refused["problems"][0]["place"]
    assert tree(".") == {ROOM: b"Mine."}


def test_a_sheet_that_cannot_be_seated_says_why(studio):
    odd = b"Wer,Role\nAnn,Leader\n"
    refused = seat(studio, odd, agreed=1)
    assert not refused["ok"] and 'name="column-A"' in refused["html"]
    assert "sheet.csv" in refused["html"] and "--column" not in refused["html"]
    assert seat(studio, odd, **{"column-A": "player"})["newcomers"] == 1
    for wrong in ({"name": "a.pdf"}, {"file": "../room.yaml"}, {"table_size": 99}, {"game": "go"}):
        assert not seat(studio, agreed=1, **wrong)["ok"]
    assert not tree(".")


def test_a_rooms_kits_come_as_one_download(studio, monkeypatch, tmp_path_factory):
    """The typesetting, which tests/convention covers, is left out."""

    def print_room(loader, printers, tables, out, asked):
        files = {f"{it.folder}/kit.pdf": printers.options.ink.encode() for it in tables}
        return [Folder(out, "kit", files | {"signs.pdf": b"signs"})]

    monkeypatch.setattr("spypress.jobs.kit.print_room", print_room)
    shutil.copytree(SAMPLES / "room", "room")
    job = rooms.download(None, rooms.RoomCall(file=ROOM, printing={"ink": "saver"}))
    files = job.work(LongJobRun(tmp_path_factory.mktemp("out"), print), *job.arguments)["files"]
    assert [*files] == ["room-kits.zip", "signs.pdf"]
    assert ZipFile(BytesIO(files["room-kits.zip"])).read("table-1/kit.pdf") == b"saver"
    assert not studio.call("rooms/download", file="room/table-1/night.yaml")["ok"]


def test_no_record_room_or_night_is_written_through_a_link(studio, write, link, monkeypatch):
    monkeypatch.setattr(LongJobs, "start", lambda self, job: self.keep({}))
    outside = write("../elsewhere/room.yaml", (SAMPLES / ROOM).read_text("utf-8")).parent
    for name in (".spypress-printed", "linked", "week2"):
        link(name, outside)
    before = tree(outside)
    write("week1/night.yaml", "game: superspy\nseed: 11\n")
    assert studio.ask("download", studio.open("week1/night.yaml"))["job"]
    assert studio.call("nights/make_next", file="week1/night.yaml")["file"] == "week1/night-2.yaml"
    assert "outside the studio" in str(seat(studio, file="linked/room.yaml", agreed=1))
    assert tree(outside) == before
