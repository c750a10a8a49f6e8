"""Folders of plain bytes: what is replaced, kept, named and put right."""

import json
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import pytest

from paper import tree
from spypress.base.problems import Problems, Stop
from spypress.base.reach import real
from spypress.store import swapping, writing
from spypress.store.ledger import LEDGER
from spypress.store.writing import Folder, write_folders

OUT = Path("out")


def written(files, owner="kit", inputs=(), force=False, began=None, **keys):
    problems = Problems()
    with suppress(Stop), problems.catching():
        folder = Folder(OUT, owner, files, **keys)
        write_folders([folder], {real(OUT / it) for it in inputs}, force, problems, began)
    return problems.in_order()


def named(problems):
    return [(it.code, Path(it.file).name) for it in problems]


def test_a_filled_sheet_that_the_new_kit_lacks_is_kept_and_named_every_time(write):
    written({"a.pdf": b"1", "agents/b.yaml": b"1"}, sweep=True)
    write("out/a.pdf", "filled in")
    for _ in range(2):
        assert named(written({"c.pdf": b"2"}, sweep=True)) == [("left-over", "a.pdf")]
    assert {path.name for path in OUT.iterdir()} == {LEDGER, "a.pdf", "c.pdf"}


@pytest.mark.parametrize("content", ["1", "filled in"])
def test_a_kit_does_not_replace_a_pdf_that_it_reads_unless_forced(write, content):
    written({"a.pdf": b"1", "b.pdf": b"1"}, sweep=True)
    write("out/a.pdf", content)
    before, new = tree(OUT), {"a.pdf": b"2", "b.pdf": b"2"}
    assert named(written(new, inputs=["a.pdf"], sweep=True)) == [("in-the-way", "a.pdf")]
    assert tree(OUT) == before
    assert {it.code for it in written(new, inputs=["a.pdf"], sweep=True, force=True)} <= {"kept"}
    assert tree(OUT)["a.pdf"] == b"2"


@pytest.mark.parametrize("damage", [None, "", "[]", '{"files": {"a.pdf": 3}}', '{"files": []}'])
def test_a_lost_or_damaged_ledger_is_named_as_the_cause(write, damage):
    written({"a.pdf": b"1"})
    (OUT / LEDGER).unlink() if damage is None else write(OUT / LEDGER, damage)
    [problem] = written({"a.pdf": b"2"})
    assert f"{LEDGER}, is {'missing' if damage is None else 'damaged'}" in problem.message
    warned = [] if damage is None else [("damaged-ledger", LEDGER)]
    assert named(written({"a.pdf": b"2"}, force=True)) == [*warned, ("kept", "a.pdf")]
    assert written({"a.pdf": b"3"}) == ()


def test_replacing_part_of_another_build_names_the_rest_of_it():
    written({"z-screen.pdf": b"1", "z-booklet.pdf": b"1"}, "z home")
    assert named(written({"z-screen.pdf": b"2"}, "z screen")) == [("left-over", "z-booklet.pdf")]


def test_a_set_with_fewer_pictures_loses_the_rest_and_a_set_that_is_gone_is_named():
    names = ["g-a-png/1.png", "g-a-png/2.png", "g-a.pdf", "g-a-b-png/1.png", "g-old.pdf", "h-x.pdf"]
    written(dict.fromkeys(names, b"1"), writing.CARDS)
    problems = written(
        {names[0]: b"2"},
        writing.CARDS,
        supersedes=writing.pictures_of_sets(["g-a"], "png"),
        outdates=writing.sets_that_are_gone("g", ["g-a", "g-a-b"]),
    )
    assert named(problems) == [("left-over", "g-old.pdf")]
    assert set(tree(OUT)) == {LEDGER, *names} - {names[1]}


def test_a_zine_under_its_old_title_is_named():
    written({"old-screen.pdf": b"1"}, writing.zine_owner("old", "home", "mill.md"))
    written({"other-screen.pdf": b"1"}, writing.zine_owner("other", "home", "ferry.md"))
    written({"g-deck.pdf": b"1"}, "g deck home")
    owner = writing.zine_owner("new", "home", "mill.md")
    problems = written({"new-screen.pdf": b"1"}, owner, outdates=writing.under_an_old_title(owner))
    assert named(problems) == [("left-over", "old-screen.pdf")]


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_an_edited_record_is_amended_and_stays_the_users(write, encoding, end):
    written({"n.yaml": b"title: A\npaper: a4\n"}, sweep=True)
    write("out/n.yaml", f"# Mine{end}title: B  # é{end}paper: a4{end}".encode(encoding))
    new = {"n.yaml": b"title: B\npaper: letter\n"}
    assert written(new, inputs=["n.yaml"], sweep=True) == ()
    assert tree(OUT)["n.yaml"].decode() == f"# Mine{end}title: B  # é{end}paper: letter{end}"
    assert named(written({"n.yaml": b"title: A\n"}, sweep=True)) == [("in-the-way", "n.yaml")]


def test_an_edit_that_is_printed_is_still_not_overwritten_by_another_night(write):
    written({"n.yaml": b"title: A\n"}, sweep=True)
    write("out/n.yaml", "title: B\n")
    assert written({"n.yaml": b"title: B\n"}, inputs=["n.yaml"], sweep=True) == ()
    assert named(written({"n.yaml": b"title: A\n"}, sweep=True)) == [("in-the-way", "n.yaml")]


def test_an_edit_made_during_the_build_is_not_undone(write):
    began = write("out/n.yaml", "title: Newer\n").stat().st_mtime - 1
    [problem] = written({"n.yaml": b"title: Older\n"}, inputs=["n.yaml"], sweep=True, began=began)
    assert "changed while" in problem.message and tree(OUT) == {"n.yaml": b"title: Newer\n"}


def test_runs_take_turns():
    def run(mark):
        for _ in range(10):
            found.extend(written({f"{mark}.pdf": b"1", "a": mark.encode(), "b": mark.encode()}))

    found, threads = [], [threading.Thread(target=run, args=[mark]) for mark in "xyz"]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    left = tree(OUT)
    assert found == [] and left["a"] == left["b"]
    assert {*json.loads(left[LEDGER])["files"], LEDGER} == set(left) and len(left) == 6


def test_the_wait_for_a_turn_has_an_end(monkeypatch):
    monkeypatch.setattr(swapping, "MOST_WAIT_SECONDS", 0)
    with swapping.held(OUT):
        assert named(written({"a.pdf": b"1"})) == [("write-failed", "out")]
    assert not OUT.exists()


# Replaces a file, adds one and removes one, and dies without a word at the given step.
DYING = """
import os, sys
from pathlib import Path
from spypress.store.swapping import held, swap_in
steps = [int(sys.argv[1])]
def count(event, arguments):
    if event in ("os.rename", "os.remove") or (event == "open" and arguments[1] == "w"):
        steps[0] -= 1
        if steps[0] < 0:
            os._exit(9)
out = Path("out")
with held(out):
    sys.addaudithook(count)
    swap_in({out: {out / "a": b"2", out / "secret/new": b"2", out / "gone": None}})
"""


def test_after_a_kill_at_any_step_the_folder_is_put_right(write):
    old, new, outcomes = {"a": b"1", "gone": b"1"}, {"a": b"2", "secret/new": b"2"}, []
    for name, data in old.items():
        write(OUT / name, data)
    while new not in outcomes:
        assert subprocess.call([sys.executable, "-c", DYING, str(len(outcomes))]) == 9
        with swapping.held(OUT):
            pass
        outcomes.append(tree(OUT))
    assert len(outcomes) > 8 and outcomes == [old] * (len(outcomes) - 1) + [new]


def test_a_job_puts_its_folder_right_before_it_reads(spypress, write):
    write("out/a", "1")
    subprocess.call([sys.executable, "-c", DYING, "5"])
    assert tree(OUT)["a"] == b"2"
    spypress("handout", "absent.yaml", "-o", OUT, code=1)
    assert tree(OUT) == {"a": b"1"}
