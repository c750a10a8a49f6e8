"""What makes a job quicker changes none of its bytes, and is really taken."""

import os
import subprocess
import sys

import pytest

from paper import fonts, tree
from samples import IDA, VERA
from spypress.base.problems import Problems
from spypress.reading import bundled
from spypress.render import known_shares, typesetter
from spypress.render.fonts import Repertoire
from spypress.render.weasy import sources


@pytest.fixture
def agents(write):
    return [write("vera.yaml", VERA), write("ida.yaml", IDA)]


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    monkeypatch.setattr("spypress.output.workers.MOST_WORKERS", 1)


def spy_on(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *a, **k: calls.append(a) or real(*a, **k))
    return calls


def test_a_usual_handout_is_laid_out_once_and_a_wrong_guess_changes_nothing(
    spypress, agents, monkeypatch
):
    layouts = spy_on(monkeypatch, sources.Sources, "lay_out")
    spypress("handout", *agents, "-o", "usual")
    assert len(layouts) == len(agents), "run tools/measure_shares.py"
    for scale in (0, 0.5, 3):

        def wrong(paper, ink, scale=scale):
            usual = known_shares.usual_shares(paper, ink).items() if scale else ()
            return {key: [int(share * scale) for share in shares] for key, shares in usual}

        monkeypatch.setattr(typesetter, "usual_shares", wrong)
        spypress("handout", *agents, "-o", scale)
        assert tree(str(scale)) == tree("usual")


def test_the_computers_fonts_are_offered_only_to_a_page_that_needs_them(
    spypress, write, agents, monkeypatch
):
    sets, before = spy_on(monkeypatch, sources, "new_font_set"), dict(os.environ)
    spypress("handout", *agents, "-o", "ours")
    assert sets == [(False,)] and os.environ == before
    monkeypatch.setattr(Repertoire, "can_set", lambda *_: False)
    spypress("handout", *agents, "-o", "all")
    assert sets[1:] == [(True,)] and tree("all") == tree("ours")


def test_a_packs_styles_may_name_one_of_the_computers_fonts(spypress, write, agents):
    if "Noto Serif" not in subprocess.getoutput("fc-list"):
        pytest.skip("needs Noto Serif")
    write("pack/templates/mirrors/sheets.css", "h1 { font-family: Noto Serif }")
    spypress("handout", agents[0], "--pack", "pack")
    assert "Noto-Serif" in fonts("output/vera-koslova.pdf")


def test_one_of_our_files_is_read_again_only_if_it_changed_or_was_wrong(write):
    path = write("ours.yaml", "a: one").absolute()
    first = bundled.our_fields(path, Problems())
    assert bundled.our_fields(path, Problems()) is first
    write(path, "a: three\na: four")
    for problems in (Problems(), Problems()):
        assert bundled.our_fields(path, problems) == {"a": "three"} and problems.errors == 1


def test_a_job_imports_no_other_jobs_code_and_no_other_games(write):
    write("vera.yaml", f"kind: agent\n{VERA}")
    script = (
        "import sys; from spypress import jobs; assert jobs.make_handouts(['vera.yaml']).ok\n"
        "print(*sys.modules)"
    )
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    others = ("zine", "convention", "games.superspy", "reading.tables", "press.impose")
    assert "spypress.games.mirrors" in imported
    assert not {f"spypress.{name}" for name in others} & set(imported)
