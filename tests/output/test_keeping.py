"""Nothing that cannot be made again is lost, to another run or to a kill."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from paper import page_texts
from samples import NO_DOSSIERS, SMALL_KIT, VERA

pytestmark = pytest.mark.usefixtures("reusing_pages")


def kept_at(run):
    return [
        Path(it["message"].split(" kept as ")[1]) for it in run.problems if it["code"] == "kept"
    ]


@pytest.mark.pango
def test_a_second_kit_keeps_the_first_nights_record(spypress, write):
    write("mine/pack.yaml", "kind: pack")
    spypress("kit", "superspy", "--pack", "mine", "--seed", 5)
    mission = page_texts("output/secret/mission.pdf")
    [record] = kept_at(spypress("kit", "superspy", "--seed", 6, "--json"))
    assert record.is_relative_to("output/secret")
    assert not kept_at(spypress("kit", "superspy", "--seed", 6, "--json"))
    spypress("kit", record, "-o", "again")
    assert page_texts("again/secret/mission.pdf") == mission
    assert spypress("next", record, "--json").json["following"]["number"] == 2


@pytest.mark.pango
def test_next_finds_a_record_that_was_set_aside(spypress, write):
    spypress("kit", write("a.yaml", "game: superspy\nseed: 5"))
    [record] = kept_at(spypress("kit", write("b.yaml", "game: superspy\nseed: 6"), "--json"))
    assert Path(spypress("next", "a.yaml", "--json").json["following"]["record"]) == record


def test_force_keeps_what_was_typed(spypress, write):
    write("v.yaml", VERA)
    spypress("next", write("week1.yaml", "game: mirrors\nseed: 1\nagents: v.yaml"))
    typed = {
        Path("week2.yaml"): "debrief: The pilot talked.\n",
        Path("week2-agents/v.yaml"): "scars: [A limp]\n",
    }
    for path, line in typed.items():
        write(path, path.read_text("utf-8") + line)
    copies = kept_at(spypress("next", "week1.yaml", "--force", "--json"))
    assert [copy.read_text("utf-8").splitlines(True)[-1] for copy in copies] == [*typed.values()]
    assert not kept_at(spypress("next", "week1.yaml", "--force", "--json"))
    assert spypress("check", ".", "--json").problems == []


@pytest.mark.parametrize("moment", ["campaign.saved_agents.sheet_values", "store.writing.held"])
def test_an_update_that_another_overtakes_loses_neither(spypress, write, monkeypatch, moment):
    agent = write("team/v.yaml", VERA)
    module, _, name = f"spypress.{moment}".rpartition(".")
    __import__(module)
    original = getattr(sys.modules[module], name)

    def overtaken(*arguments):
        write(agent, VERA + "quirk: Hums\n")
        return original(*arguments)

    monkeypatch.setattr(sys.modules[module], name, overtaken)
    roster = write("r.csv", "game,name,notes\nmirrors,Vera Koslova,one")
    run = spypress("import", roster, "--update", "team", "--json", code=1)
    assert [problem["code"] for problem in run.problems] == ["changed-on-disk"]
    assert yaml.safe_load(agent.read_bytes())["quirk"] == "Hums"


KILLED_AT_A_RENAME = """
import os, sys
from spypress.jobs import update_agents
rename, left = os.replace, [int(sys.argv[1])]
def replace(*paths):
    rename(*paths)
    left[0] -= 1
    left[0] or os._exit(9)
os.replace = replace
update_agents(["r.csv"], "team")
"""


@pytest.mark.parametrize(("renames", "notes"), [(1, [None] * 2), (3, [None] * 2), (4, ["new"] * 2)])
def test_a_killed_update_is_settled_before_its_folder_is_read(spypress, write, renames, notes):
    for name in "ab":
        write(f"team/{name}.yaml", VERA.replace("Vera Koslova", name).replace("Nightjar", name))
    write("r.csv", "game,name,notes\nmirrors,a,new\nmirrors,b,new")
    assert subprocess.call([sys.executable, "-c", KILLED_AT_A_RENAME, str(renames)]) == 9
    spypress("check", "team/a.yaml")
    assert [
        yaml.safe_load(it.read_bytes()).get("notes") for it in Path("team").glob("*.yaml")
    ] == notes


def test_an_agent_who_is_left_only_as_a_hidden_file_comes_back(spypress, write):
    write("team/.v.yaml.spypress-old", VERA)
    write("team/.spypress-begun", '{"v.yaml": [true, "0"]}')
    run = spypress("next", write("n.yaml", "game: mirrors\nseed: 1\nagents: team"), "--json")
    assert run.json["following"]["team"] == ["Vera Koslova"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
def test_an_update_keeps_a_files_mode(spypress, write):
    (agent := write("v.yaml", VERA)).chmod(0o600)
    spypress("import", write("r.csv", "game,name,notes\nmirrors,Vera Koslova,a"), "--update", agent)
    assert ("notes: a" in agent.read_text("utf-8"), agent.stat().st_mode & 0o777) == (True, 0o600)


@pytest.mark.pango
def test_two_nights_with_one_seed_each_keep_their_record(spypress, write):
    night = "game: superspy\ntitle: Friday game\npregenerate: 1\n"
    spypress("kit", write("first.yaml", night))
    first = Path("output/secret/night.yaml").read_bytes()
    spypress("kit", write("second.yaml", night + "date: 2027-01-08\n"))
    [kept] = Path("output/secret/replaced").glob("*/secret/night.yaml")
    assert kept.read_bytes() == first


@pytest.mark.pango
def test_a_night_with_anothers_identity_but_its_own_seed_is_another_night(spypress, write):
    write("p/content/mirrors/game.yaml", SMALL_KIT + NO_DOSSIERS)
    night = "game: mirrors\nidentity: abc\npacks: p\npregenerate: 1\nseed: "
    spypress("kit", write("a.yaml", night + "5"))
    run = spypress("next", write("b.yaml", night + "6"), "--json")
    assert [problem["code"] for problem in run.problems] == ["not-remembered"]
