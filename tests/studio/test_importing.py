"""Sheets and rosters of agents who are saved already."""

from html import unescape
from pathlib import Path

import pytest
import yaml

from paper import ROOT, tree
from samples import IDA, VERA

ROSTER = b"name,saturn,mars,mercury,vulcan,pluto\nVera Koslova,5,4,3,2,1\nUma,1,2,3,4,5\n"
SAVED = "# Sam's\n" + VERA


def send(studio, data=ROSTER, name="team.csv", **choices):
    return studio.post("agents/import_file", query_string={"name": name, **choices}, data=data).json


def agree(studio, data=ROSTER, name="team.csv", **choices):
    checksum = send(studio, data, name, reviewing=1, **choices)["checksum"]
    return send(studio, data, name, reviewing=1, agreed=checksum, **choices)


def read(file):
    return yaml.safe_load(Path(file).read_text("utf-8"))


def seen():
    return {name: data for name, data in tree(".").items() if not name.startswith(".")}


def test_differences_are_shown_then_made_and_can_be_undone(studio, write, spypress):
    write("vera.yaml", SAVED)
    write("broken.yaml", "name: [\n")
    before, shown = tree("."), send(studio)
    assert "<ins>5</ins>" in shown["html"] and "Saturn" in shown["html"] and tree(".") == before
    done = agree(studio)
    assert (done["updated"], done["added"]) == (["Vera Koslova"], ["Uma"])
    assert set(seen()) == {"vera.yaml", "uma.yaml", "broken.yaml"}
    assert Path("vera.yaml").read_text("utf-8").startswith("# Sam's\n")
    assert read("vera.yaml")["expertise"]["saturn"] == 5
    spypress("check", "vera.yaml", "uma.yaml")
    assert send(studio)["unchanged"] == ["Vera Koslova", "Uma"]
    assert studio.call("agents/undo_import", written=done["written"])["ok"]
    assert seen() == before


def test_neither_an_import_nor_its_undoing_goes_over_a_later_edit(studio, write):
    write("vera.yaml", SAVED)
    checksum = send(studio)["checksum"]
    edited = write("vera.yaml", SAVED + "player: Sam\n").read_bytes()
    assert "written" not in send(studio, agreed=checksum) and tree(".") == {"vera.yaml": edited}
    written = agree(studio)["written"]
    write("uma.yaml", Path("uma.yaml").read_text("utf-8") + "player: Jo\n")
    before = tree(".")
    assert not studio.call("agents/undo_import", written=written)["ok"]
    for wrong in ({"file": "../vera.yaml"}, {"ticket": ".."}):
        assert not studio.call("agents/undo_import", written=[written[0] | wrong])["ok"]
    assert tree(".") == before


def test_a_new_alias_reaches_the_nights_that_use_the_old(studio, write):
    write("vera.yaml", VERA)
    write("night.yaml", "game: mirrors\nagents: [vera.yaml]\nleader: Nightjar\n")
    before = seen()
    done = agree(studio, b"game,name,alias\nmirrors,Vera Koslova,Owl\n")
    assert done["carried"] == ["night.yaml"] and read("night.yaml")["leader"] == "Owl"
    assert studio.call("agents/undo_import", written=done["written"])["ok"] and seen() == before


def test_a_doubt_is_put_to_the_user(studio, write):
    write("vera.yaml", SAVED)
    misspelt = ROSTER.replace(b"Koslova", b"Kozlova")
    shown = send(studio, misspelt)
    assert shown["checksum"] is None and "Update Vera Koslova (vera.yaml)" in shown["html"]
    assert agree(studio, misspelt, **{"agent-0": "new"})["added"] == ["Vera Kozlova", "Uma"]
    assert Path("vera.yaml").read_text("utf-8") == SAVED


def test_a_campaigns_latest_copy_is_the_one_updated(studio, write):
    write("ida.yaml", IDA + "identity: abc\n")
    write("week2-agents/ida.yaml", IDA + "identity: abc\nmissions: 1\n")
    done = agree(studio, b"name,notes,setbacks\nIda Brandt,Owes the pilot.,2\n")
    assert [it["file"] for it in done["written"]] == ["week2-agents/ida.yaml"]


def test_an_agent_added_beside_their_original_is_someone_else(studio, write):
    text = write("vera.yaml", VERA + "identity: abc\n").read_text("utf-8")
    agree(studio, text + "notes: New\n", "v.yaml", **{"agent-0": "new"})
    assert "identity" not in read("vera-koslova.yaml")


@pytest.mark.parametrize("side", ["sheet", "file"])
def test_a_conflict_waits_for_the_users_word(studio, write, side):
    samples = ROOT / "tests/formats/1/campaign"
    sheet = (samples / "returned.pdf").read_bytes()
    printed = (samples / "week3-agents/ylva-ekvarn.yaml").read_text("utf-8")
    write("spy.yaml", printed.replace("Ylva Ekvärn", "Mine"))
    shown = send(studio, sheet, "back.pdf")
    page = unescape(shown["html"])
    assert shown["checksum"] is None and 'name="prefer"' in page and '"Mine"' in page
    assert "--prefer" not in page and ".spypress" not in page
    assert agree(studio, sheet, "back.pdf", prefer=side)["ok"]
    assert read("spy.yaml")["name"] == {"sheet": "Renamed Spy", "file": "Mine"}[side]


def test_a_note_for_the_game_master_is_shown_and_saved(studio, write):
    write("vera.yaml", SAVED)
    roster = b"game,name,GM only notes\nmirrors,Vera Koslova,The mole\n"
    assert "<ins>The mole</ins>" in send(studio, roster)["html"]
    agree(studio, roster)
    assert read("vera.yaml")["private_notes"] == "The mole"
