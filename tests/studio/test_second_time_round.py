"""Nights, campaigns and rooms, once something has happened: a loss, a dropout, a change of mind."""

import re
from pathlib import Path

import pytest
import yaml

from editors import with_pypdf
from paper import tree
from samples import IDA, VERA, write_team
from spypress.compose.sheets import story_sheet
from spypress.editing.long_jobs import LongJobs
from spypress.loading.loader import Loader
from spypress.loading.nights import load_night
from spypress.loading.sources import read_sources
from spypress.model.settling import settle
from studio.downloads import printing_here

pytestmark = pytest.mark.usefixtures("reusing_pages")

ROOM = "room/room.yaml"


def read(file):
    return yaml.safe_load(Path(file).read_text("utf-8"))


def with_status(file, status):
    Path(file).write_text(Path(file).read_text("utf-8") + f"status: {status}\n", "utf-8")


@pytest.fixture
def download(studio, monkeypatch):
    """Keeps the record of a download, without printing it."""
    monkeypatch.setattr(LongJobs, "start", lambda self, job: self.keep({}))
    return lambda file: studio.ask("download", studio.open(file))


@pytest.mark.pango
@pytest.mark.parametrize("game", ["mirrors", "superspy"])
@pytest.mark.parametrize("kind", ["first", "later"])
def test_every_button_of_a_night_previews_its_part(studio, write, tmp_path, game, kind):
    agent = {"mirrors": VERA, "superspy": IDA}[game]
    write("a.yaml", agent + ("private_notes: No spiders\n" if kind == "later" else ""))
    played = "played: [{number: 1, title: One}]" if kind == "later" else ""
    draft = studio.open(write("n.yaml", f"game: {game}\nseed: 3\nagents: a.yaml\n{played}"))
    names = [part["name"] for part in studio.check(draft, reveal=True)["parts"]]
    further = {"debrief", "story-so-far", "players-notes"}
    assert {"props", "secret-props", "deck", "start-here"} <= set(names)
    assert further & set(names) == (further if kind == "later" else set())
    with printing_here(tmp_path):
        for name in names:
            shown = studio.ask("preview", draft, view={"part": name, "reveal": True})
            assert shown["ok"] and shown["pages"], name


@pytest.mark.parametrize(
    ("keys", "lost"),
    [
        ("secrets: {abeyance: Nightjar}", "vera"),
        ("leader: Heron", "odile"),
        ("secrets: {abeyance: random}", "vera"),
    ],
)
def test_a_night_stays_as_it_was_played_when_an_agent_dies(
    studio, write, spypress, download, keys, lost
):
    write_team(write)
    write("n.yaml", f"game: mirrors\nseed: 3\nagents: team\n{keys}\n")
    team = studio.check(studio.open("n.yaml"))["team"]
    download("n.yaml")
    with_status(f"team/{lost}.yaml", "dead")
    draft = studio.open("n.yaml")
    assert studio.check(draft)["team"] == team and "Needs mending" not in studio.read("/nights")
    draft["values"]["debrief"] = "It went badly."
    assert studio.ask("save", draft)["saved"]
    spypress("check", "n.yaml")
    assert len(spypress("next", "n.yaml", "--json").json["following"]["team"]) == len(team) - 1


def losses_told_in(file):
    loader = Loader()
    night = settle(load_night(loader, read_sources(loader, [Path(file)])[0], set()), False)
    told = story_sheet(night).context["nights"]
    return {night["heading"]: dict(night["facts"]).get("Lost") for night in told}


@pytest.mark.parametrize("when", ["on the page", "in the next night's copy"])
def test_a_made_up_agent_dies_on_the_night_that_they_played(studio, write, download, when):
    write("week1.yaml", "game: mirrors\nseed: 3\npregenerate: 3\n")
    name = studio.check(studio.open("week1.yaml"))["team"][1]["name"]
    download("week1.yaml")
    if when == "on the page":
        studio.call("nights/make_next", file="week1.yaml", statuses={name: "dead"})
    else:
        studio.call("nights/make_next", file="week1.yaml")
        with_status(read("week2.yaml")["agents"][1], "dead")
    download("week2.yaml")
    studio.call("nights/make_next", file="week2.yaml", replace_lost=True)
    assert len(read("week3.yaml")["agents"]) == 2
    assert losses_told_in("week3.yaml") == {"Night 1": f"{name} (dead)", "Night 2": None}


def made_up_night(studio, write):
    write("vera.yaml", VERA)
    draft = studio.open(write("n.yaml", "game: mirrors\nseed: 3\npregenerate: 3\n"))
    studio.check(draft)
    draft["values"]["agents"] = ["vera.yaml"]
    return draft, studio.check(draft)["team"]


def test_other_agents_take_the_seats_of_those_who_go(studio, write):
    draft, before = made_up_night(studio, write)
    assert not before[0]["leads"]
    for _ in range(5):
        report = studio.ask("other_agents", draft)
        draft |= {"values": report["values"], "kept": report["kept"]}
        team = studio.check(draft)["team"]
        assert [line["leads"] for line in team] == [line["leads"] for line in before]
        assert team[1]["name"] != before[1]["name"]


@pytest.mark.parametrize("rules", [{"budget": "24"}, {"creation": "array"}, {"budget": "36"}])
def test_made_up_agents_are_built_again_under_new_rules(studio, write, spypress, rules):
    draft = studio.open(write("n.yaml", "game: mirrors\nseed: 3\n"))
    before = studio.check(draft)["team"]
    draft["values"]["house_rules"] = rules
    report = studio.check(draft)
    assert report["problems"] == []
    assert [(line["name"], line["leads"]) for line in report["team"]] == [
        (line["name"], line["leads"]) for line in before
    ]
    assert studio.ask("save", draft)["saved"]
    assert spypress("check", ".", "--json").problems == []


def test_who_plays_has_each_person_once_with_their_status(studio, write):
    write_team(write)
    write("week1.yaml", "game: mirrors\nseed: 3\nagents: team\n")
    for week in (1, 2):
        studio.call("nights/make_next", file=f"week{week}.yaml")
    with_status("week3-agents/vera.yaml", "missing")

    def offered(address):
        return re.findall(r'name="agents" value="(.*?)"><bdi>(.*?)<', studio.read(address))

    latest = offered("/night?game=mirrors")
    assert ("week3-agents/vera.yaml", "Vera Koslova (missing)") in latest and len(latest) == 3
    assert [file.split("/")[0] for file, _ in offered("/night?file=week1.yaml")] == ["team"] * 3


def test_an_untitled_night_is_listed_by_its_printed_title(studio, write):
    write("n.yaml", "game: mirrors\nseed: 3\n")
    [[title, _]] = studio.check(studio.open("n.yaml"))["drawn"]
    assert f'data-name="{title}"' in studio.read("/nights")


def seat(studio, names, heading="Your name", **query):
    sheet = "\n".join(filter(None, [heading, *names])).encode()
    query = {"name": "s.csv", "game": "mirrors", "seed": 1, "table_size": 3, "agreed": 1} | query
    return studio.post("rooms/seat", query_string=query, data=sheet).json


def seated(room="room"):
    loader, tables = Loader(), {}
    for path in sorted(Path(room).glob("*/night.yaml")):
        night = load_night(loader, read_sources(loader, [path])[0], set())
        tables[path.parent.name] = sorted(member.agent.player for member in night.team)
    return tables


def everyone(room="room"):
    return sorted(name for names in seated(room).values() for name in names)


@pytest.mark.parametrize("how", ["unticked", "dropped"])
@pytest.mark.parametrize("still_on_the_sheet", [True, False])
def test_a_dropout_stays_out_and_a_newcomer_is_seated(studio, how, still_on_the_sheet):
    seat(studio, ["Ann", "Bob", "Cy"])
    if how == "dropped":
        assert studio.call("rooms/move_player", file=ROOM, agent="room/table-1/agents/bob.yaml")[
            "ok"
        ]
    else:
        draft = studio.open("room/table-1/night.yaml")
        draft["values"]["agents"] = ["agents/ann.yaml", "agents/cy.yaml"]
        draft["values"]["leader"] = studio.check(draft)["choices"]["leader"][:1] or None
        assert studio.ask("save", draft)["saved"]
    names = ["Ann", *(["Bob"] if still_on_the_sheet else []), "Cy", "Di"]
    assert seat(studio, names, file=ROOM)["newcomers"] == 1
    assert everyone() == ["Ann", "Cy", "Di"]
    assert seat(studio, ["Ann", "Bob", "Cy", "Di"], file=ROOM)["newcomers"] == 0


@pytest.mark.parametrize("heading", ["Names", "Players", "PLAYERS:"])
def test_a_plain_list_is_seated(studio, heading):
    assert seat(studio, ["Ann", "Bob"], heading)["ok"] and everyone() == ["Ann", "Bob"]


@pytest.mark.parametrize(
    ("heading", "said"), [("", {"no_headings": "on"}), ("Spieler", {"column-A": "player"})]
)
def test_what_is_said_of_a_strange_list_holds_for_the_next(studio, heading, said):
    unread = seat(studio, ["Ann", "Bob"], heading)
    assert not unread["ok"] and 'name="column-A"' in unread["html"]
    assert seat(studio, ["Ann", "Bob"], heading, **said)["ok"]
    assert seat(studio, ["Ann", "Bob", "Cy"], heading, file=ROOM)["newcomers"] == 1
    assert everyone() == ["Ann", "Bob", "Cy"]


def test_the_command_takes_a_list_with_no_headings(spypress, write):
    write("s.csv", "Ann\nBob")
    assert "--no-headings" in spypress("tables", "mirrors", "s.csv", code=1).err
    spypress("tables", "mirrors", "s.csv", "--no-headings")
    assert everyone() == ["Ann", "Bob"]


def test_every_player_can_be_moved_dropped_and_brought_back(studio, spypress):
    seat(studio, list("ABCDEF"))

    def move(player, night):
        [file] = Path("room").rglob(f"{player.lower()}.yaml")
        return studio.call("rooms/move_player", file=ROOM, agent=file.as_posix(), night=night)

    first = seated()["table-1"]
    assert move(first[0], "")["ok"] and first[0] not in everyone()
    assert "Not coming" in studio.read(f"/room?file={ROOM}")
    for player in first:
        assert move(player, "room/table-2/night.yaml")["ok"]
    assert seated() == {"table-2": list("ABCDEF")}
    assert spypress("check", "room", "--json").problems == []


def test_a_rooms_settings_go_to_every_table_or_to_none(studio, write):
    write("ours/content/mirrors/rules.yaml", "tick_minutes: 7\n")
    seat(studio, list("ABCDEF"))
    values = {"era": "modern", "packs": ["ours"], "house_rules": {"trust_award": "1"}}
    assert studio.call("rooms/change_settings", file=ROOM, values=values)["ok"]
    for night in map(read, Path("room").glob("*/night.yaml")):
        assert (night["era"], night["packs"]) == ("modern", ["../../ours"])
        assert night["house_rules"] == {"trust_award": 1}
    before = tree(".")
    for budget, code in (("12", "illegal-build"), ("x", "bad-value")):
        wrong = {"house_rules": {"budget": budget}}
        report = studio.call("rooms/change_settings", file=ROOM, values=wrong)
        assert report["problems"][0]["code"] == code and tree(".") == before


def test_a_room_is_renamed_deleted_and_put_back_with_what_follows_it(studio, spypress):
    seat(studio, list("ABC"))
    following = studio.call("nights/make_next", file="room/table-1/night.yaml")["file"]
    file = studio.call("rooms/rename_room", file=ROOM, title="Spring Con")["file"]
    assert read(following)["after"] == "spring-con/table-1/night.yaml"
    before = tree(".")
    assert len(studio.call("rooms/room_users", file=file)["users"]) == 1
    assert studio.call("rooms/delete_room", file=file)["ok"] and not Path("spring-con").exists()
    [ticket] = re.findall(r'data-ticket="(room-\d+)"', page := studio.read("/nights"))
    assert re.search(r"Deleted \d{4}-\d\d-\d\d \d\d:\d\d", page)
    assert studio.call("rooms/restore_room", file=file, ticket=ticket)["ok"] and tree(".") == before
    spypress("check", following)


@pytest.mark.pango
def test_a_renamed_agents_earlier_sheet_still_updates_them(studio, write, spypress):
    write("vera.yaml", VERA)
    [sheet] = spypress("handout", "vera.yaml", "--fillable", "--json").written
    file = studio.call("agents/rename", file="vera.yaml", title="Ben Okafor")["file"]
    with_pypdf(sheet, "back.pdf", {"notes": "Back", "alias": "Owl"})
    row = b"name,notes\nVera Koslova,Back again"
    for name, data in (("back.pdf", Path("back.pdf").read_bytes()), ("r.csv", row)):
        query = {"name": name, "reviewing": 1}
        query["agreed"] = studio.post("agents/import_file", query_string=query, data=data).json[
            "checksum"
        ]
        done = studio.post("agents/import_file", query_string=query, data=data).json
        assert (done["updated"], done["added"]) == (["Ben Okafor"], [])
    assert (read(file)["name"], read(file)["notes"]) == ("Ben Okafor", "Back again")


def test_a_rename_keeps_the_face_that_is_behind_a_photograph(studio, write):
    write("p.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    face = studio.check(studio.open(write("vera.yaml", VERA)))["face"]
    write("vera.yaml", VERA + "portrait: p.svg\n")
    draft = studio.open(studio.call("agents/rename", file="vera.yaml", title="Ben Okafor")["file"])
    del draft["values"]["portrait"]
    assert studio.check(draft)["face"] == face


def test_one_row_of_a_roster_can_be_left_as_it_is(studio, write):
    write("vera.yaml", VERA + "notes: Mine\n")
    rows = b"name,notes,saturn,mars,mercury,vulcan,pluto\nVera Koslova,Old\nUma,,1,2,3,4,5"
    query = {"name": "r.csv", "agent-0": "skip"}
    done = studio.post("agents/import_file", query_string=query, data=rows).json
    assert (done["added"], read("vera.yaml")["notes"]) == (["Uma"], "Mine")
