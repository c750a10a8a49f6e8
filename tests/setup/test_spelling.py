"""The commands that we suggest can be typed as they stand."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from paper import says, tree
from spypress.base.invocation import as_typed, program
from spypress.cli.main import main

BARE = re.compile(rf"spypress\s+({'|'.join(main.commands)})\b")


@pytest.fixture
def started_by(monkeypatch):
    monkeypatch.delenv("SPYPRESS_COMMAND", raising=False)
    return lambda *words: monkeypatch.setenv("SPYPRESS_STARTED_BY", json.dumps(words))


def calls(command, call=()):
    yield call
    for name, inner in getattr(command, "commands", {}).items():
        yield from calls(inner, (*call, name))


def test_every_commands_help(spypress, started_by):
    started_by("py", "run.py")
    for call in calls(main):
        said = spypress(*call, "--help").out
        assert " ".join(["py run.py", *call]) in said and not BARE.search(said)


def test_comments_in_new_files(spypress, started_by):
    started_by("python3", "$name's/run.py")
    for kind in ("agent mirrors", "night superspy", "pack", "zine"):
        assert not BARE.search(spypress("new", *kind.split()).out)
    assert not BARE.search(b"".join(tree(".").values()).decode(errors="replace"))
    assert f'"{program()} kit"' in Path("night.yaml").read_text("utf-8")
    spypress("check", "night.yaml")


def test_a_line_break_cannot_escape_a_comment(started_by):
    started_by("python3", "a\nkind: b/run.py")
    assert program() == "spypress"


def test_the_name_in_prose_is_left_alone(started_by):
    started_by("py", "run.py")
    prose = "spypress did not write this, and spypress cards are small"
    assert as_typed(prose) == prose


def test_the_calibration_page(spypress, started_by):
    started_by("py", "run.py")
    spypress("calibrate")
    assert says("output/calibration.pdf", "py run.py calibrate --backs")
    for script in ("间谍/run.py", "long" * 40):
        started_by("py", script)
        assert f"Where it says spypress, type py {script}" in spypress("calibrate").out
        assert says("output/calibration.pdf", "spypress calibrate --backs")


@pytest.mark.parametrize("name", ["my night", "$HOME", "a&b;c", "it's", "-x", "(1)"])
def test_a_suggested_path_is_one_word(spypress, monkeypatch, name):
    said = spypress("new", "night", "mirrors", "--", f"{name}.yaml").out.splitlines()[-1]
    word = said.split(" kit ")[1]
    assert [Path(it) for it in shlex.split(word)] == [Path(f"{name}.yaml")]
    assert word[0] in "'\"."


@pytest.mark.parametrize(
    ("shell", "words", "line"),
    [
        ("sh", ["python3", "My Games/run.py"], 'python3 "My Games/run.py"'),
        ("sh", ["python3", "$5/run.py"], "python3 '$5/run.py'"),
        ("cmd", ["py", r"C:\Users\José\run.py"], r"py C:\Users\José\run.py"),
        ("cmd", [r"C:\A B\python.exe", "run.py"], r'"C:\A B\python.exe" run.py'),
        ("powershell", [r"C:\A B\python.exe", "run.py"], r'& "C:\A B\python.exe" run.py'),
        ("powershell", ["py", r"D:\it's $5\run.py"], r"py 'D:\it''s $5\run.py'"),
    ],
)
def test_quoting_for_each_shell(started_by, monkeypatch, shell, words, line):
    started_by(*words)
    monkeypatch.setattr(sys, "platform", "linux" if shell == "sh" else "win32")
    monkeypatch.setenv("PROMPT", "$P$G")
    if shell != "cmd":
        monkeypatch.delenv("PROMPT")
    assert program() == line


def test_started_as_a_module_or_by_a_path(started_by, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent))
    monkeypatch.setattr(sys, "argv", [str(Path("site", "spypress", "__main__.py"))])
    assert re.fullmatch(r"python[\d.]* -m spypress", program())
    monkeypatch.setattr(sys, "argv", [str(Path("env", "bin", "spypress"))])
    assert program() == sys.argv[0]


def test_piped_output_is_utf_8_whatever_the_systems_code_page():
    command = [sys.executable, "-m", "spypress", "new", "cards", "Łódź/clues.yaml"]
    said = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "cards superspy Łódź/clues.yaml" in said.decode("utf-8")


def test_paths_in_json_have_the_same_slash_on_every_system(spypress, write):
    path = write("team/vera.yaml", "game: mirrors")
    assert spypress("check", path, "--json", code=1).problems[0]["file"] == "team/vera.yaml"
    assert spypress("new", "cards", Path("a/b.yaml"), "--json").json["written"] == ["a/b.yaml"]
