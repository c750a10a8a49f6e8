import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from paper import SIZES, page_sizes, says, tree
from samples import IDA, NIGHT, VERA, write_team
from spypress.cli.main import main
from spypress.pdf.render.weasy import engine

pytestmark = pytest.mark.usefixtures("reusing_pages")


@pytest.mark.parametrize("game", ["mirrors", "superspy"])
@pytest.mark.parametrize("kind", ["agent", "team", "night"])
@pytest.mark.cold
def test_new_files_are_legal_repeatable_and_varied(spypress, kind, game):
    for folder, seed in (("a", 1), ("b", 1), ("c", 2)):
        spypress("new", kind, game, folder, "--seed", seed)
    assert spypress("check", "a", "c", "--json").problems == []
    assert tree("a") == tree("b") != tree("c")


def test_new_draws_a_fresh_seed_and_keeps_house_rules(spypress, write):
    write("r.yaml", "budget: 40")
    nights = [spypress("new", "night", "mirrors", name, "--json").written[0] for name in "ab"]
    assert len({yaml.safe_load(path.read_text("utf-8"))["seed"] for path in nights}) == 2
    assert (
        len(spypress("new", "team", "mirrors", "--size", 6, "--rules", "r.yaml", "--json").written)
        == 6
    )
    assert spypress("check", "team", "--json").problems == []


@pytest.mark.pango
def test_users_files_are_not_overwritten_unasked(spypress, write):
    write("night.yaml", "mine")
    assert "--force" in spypress("new", "night", "mirrors", code=1).err
    write("output/vera-koslova.pdf", "mine")
    spypress("handout", write("v.yaml", VERA), code=1)
    assert (
        Path("night.yaml").read_text("utf-8")
        == Path("output/vera-koslova.pdf").read_text("utf-8")
        == "mine"
    )
    spypress("handout", "v.yaml", "--force")
    spypress("handout", write("v.yaml", VERA + "player: Sam"))
    assert says("output/vera-koslova.pdf", "Sam")


@pytest.mark.pango
def test_awkward_names_get_safe_distinct_files(spypress, write):
    names = ["../x", "CON", "Twin", "twin", "Вера", "'!!!'"]
    write("all.yaml", "---\n".join(IDA.replace("Ida Brandt", name) for name in names))
    written = spypress("handout", "all.yaml", "--json").written
    stems = ["x", "agent-con", "twin", "twin-2", "вера", "agent"]
    assert written == [Path("output", f"{stem}.pdf") for stem in stems]


@pytest.mark.pango
@pytest.mark.parametrize(
    ("method", "failure", "code", "said"),
    [
        ("write_bytes", OSError(errno.ENOSPC, "No space left on device"), 1, "free some space"),
        ("write_bytes", OSError(errno.EROFS, "Read-only file system"), 1, "Read-only"),
        ("replace", PermissionError(errno.EACCES, "Access is denied"), 1, "a viewer has it open"),
        ("replace", KeyboardInterrupt(), 130, "Stopped"),
    ],
)
def test_a_failed_write_leaves_earlier_output_whole(
    spypress, monkeypatch, method, failure, code, said
):
    spypress("sheets", "superspy")
    before, real, calls = tree("output"), getattr(Path, method), []

    def failing(path, argument):
        if "handler" in path.name and not calls:
            calls.append(path)
            raise failure
        return real(path, argument)

    monkeypatch.setattr(Path, method, failing)
    assert said in spypress("sheets", "superspy", "--ink", "saver", code=code).err
    assert tree("output") == before


@pytest.mark.pango
def test_paper_comes_from_the_option_the_file_the_settings_then_the_locale(
    spypress, write, monkeypatch
):
    def size(*arguments):
        return page_sizes(spypress("handout", *arguments, "--one-file", "--json").written[0])[0]

    write("team/v.yaml", VERA)
    write("night.yaml", NIGHT + "paper: letter")
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    assert size("team") == SIZES["letter"]
    write("../settings.yaml", "paper: A4")
    assert size("team") == SIZES["a4"]
    assert size("night.yaml") == SIZES["letter"]
    assert size("night.yaml", "--paper", "a4") == SIZES["a4"]


def test_odds(spypress):
    [row] = spypress("odds", "mirrors", "--dice", 3, "--penalty", 5, "--json").json["table"]
    assert row == {
        "dice": 3,
        "penalty": 5,
        "setbacks": 0,
        "chances": ["1/2", "49/108", "5/108", "0"],
    }
    assert "125/216" in spypress("odds", "superspy", "--setbacks", 3).out


@pytest.mark.parametrize(
    "call",
    [
        "sheets chess",
        "deck superspy --cards 217",
        "cards mirrors dragons",
        "odds superspy --penalty 5",
        "handout",
    ],
)
def test_a_wrong_call_exits_with_2(spypress, call):
    assert "Error:" in spypress(*call.split(), code=2).err


def test_every_command_has_an_example(spypress):
    calls = [[name] for name in main.commands] + [
        ["new", name] for name in main.commands["new"].commands
    ]
    for call in calls:
        assert f"spypress {' '.join(call)}" in spypress(*call, "--help").out.split("Example")[1]


def in_a_process(*arguments, **environment):
    command = [sys.executable, "-m", "spypress", *arguments]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", env=os.environ | environment
    )


@pytest.mark.pango
@pytest.mark.cold
def test_another_process_with_workers_writes_the_same_bytes(spypress, write, monkeypatch):
    write_team(write)
    write("night.yaml", NIGHT + "pregenerate: 1\n")
    assert in_a_process("kit", "night.yaml", "-o", "1").stderr == ""
    monkeypatch.setattr(engine, "has_set_type", lambda: True)
    spypress("kit", "night.yaml", "-o", "2")
    assert tree("1") == tree("2")


@pytest.mark.pango
@pytest.mark.cold
def test_problems_that_workers_find_are_reported(write):
    write("all.yaml", f"{VERA}---\n{VERA}notes: \U0010fffd")
    failed = in_a_process("handout", "all.yaml")
    assert failed.returncode == 1 and "all.yaml:12:8: error: no font" in failed.stderr
    assert not Path("output").exists()


@pytest.mark.cold
def test_without_pango(write):
    write("stand-in/weasyprint.py", "print('banner')\nraise OSError('cannot load library')")
    write_team(write)
    write("night.yaml", NIGHT)
    for call in ("check night.yaml", "odds mirrors", "--help"):
        assert in_a_process(*call.split(), PYTHONPATH="stand-in").returncode == 0
    failed = in_a_process("kit", PYTHONPATH="stand-in")
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "spypress setup" in failed.stderr and "Traceback" not in failed.stderr


def test_suggested_commands_start_as_the_user_started_this_one(spypress, write, monkeypatch):
    assert "print it: spypress kit night.yaml" in spypress("new", "night", "mirrors").out
    monkeypatch.setenv("SPYPRESS_COMMAND", "python3 run.py")
    assert "print them: python3 run.py zine " in spypress("new", "zine").out
    assert '"python3 run.py new agent GAME"' in spypress("check", write("a.yaml", ""), code=1).err
