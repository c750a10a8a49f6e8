"""What makes a job quicker changes none of its bytes, and is really taken."""

import os
import subprocess
import sys

import pytest

from paper import fonts, tree
from samples import IDA, VERA
from spypress.base.problems import Problems
from spypress.pdf.render.fonts import Repertoire
from spypress.pdf.render.weasy import sources
from spypress.read import schema


@pytest.fixture
def agents(write):
    return [write("vera.yaml", VERA), write("ida.yaml", IDA)]


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    monkeypatch.setattr("spypress.pdf.workers.MOST_WORKERS", 1)


def spy_on(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *a, **k: calls.append(a) or real(*a, **k))
    return calls


@pytest.mark.pango
def test_a_sheet_is_the_same_whichever_was_printed_before_it(spypress, write):
    full = VERA.replace("Vera", "Full") + f"plan: {'Watch the north gate. ' * 40}\n"
    spypress("handout", write("full.yaml", full), write("vera.yaml", VERA), "-o", "after")
    spypress("handout", "vera.yaml", "-o", "alone")
    assert tree("after")["vera-koslova.pdf"] == tree("alone")["vera-koslova.pdf"]


@pytest.mark.pango
def test_the_computers_fonts_are_offered_only_to_a_page_that_needs_them(
    spypress, write, agents, monkeypatch
):
    sets, before = spy_on(monkeypatch, sources, "new_font_set"), dict(os.environ)
    spypress("handout", *agents, "-o", "ours")
    assert sets == [(False,)] and os.environ == before
    monkeypatch.setattr(Repertoire, "can_set", lambda *_: False)
    spypress("handout", *agents, "-o", "all")
    assert sets[1:] == [(True,)] and tree("all") == tree("ours")


@pytest.mark.pango
def test_a_packs_styles_may_name_one_of_the_computers_fonts(spypress, write, agents):
    if "Noto Serif" not in subprocess.getoutput("fc-list"):
        pytest.skip("needs Noto Serif")
    write("pack/templates/mirrors/sheets.css", "h1 { font-family: Noto Serif }")
    spypress("handout", agents[0], "--pack", "pack")
    assert "Noto-Serif" in fonts("output/vera-koslova.pdf")


def test_one_of_our_files_is_read_again_only_if_it_changed_or_was_wrong(write):
    path = write("ours.yaml", "a: one").absolute()
    first = schema.our_fields(path, Problems())
    assert schema.our_fields(path, Problems()) is first
    write(path, "a: three\na: four")
    for problems in (Problems(), Problems()):
        assert schema.our_fields(path, problems) == {"a": "three"} and len(problems.found) == 1


@pytest.mark.pango
def test_a_job_imports_no_other_jobs_code_and_no_other_games(write):
    write("vera.yaml", f"kind: agent\n{VERA}")
    script = (
        "import sys; from spypress import jobs; assert jobs.make_handouts(['vera.yaml']).ok\n"
        "print(*sys.modules)"
    )
    imported = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split()
    others = ("zine", "convention", "games.superspy", "reading.tables", "press.impose")
    assert "spypress.games.mirrors" in imported
    assert not {f"spypress.{name}" for name in others} & set(imported)
