"""A table's own lines and tracks, and an agent's pronouns, on paper and back."""

from pathlib import Path

import pikepdf
import pytest
import yaml

from paper import ROOT, letters, page_sizes, page_texts, says, text_of
from samples import IDA, VERA
from spypress.loading.loader import Loader

pytestmark = pytest.mark.usefixtures("reusing_pages")

RULE = "Lose both chips, and you are dead."
OWN = f"house_rules:\n  own_rules: {RULE}\n  tracks: {{name: Mort. chips, boxes: 2}}\n"
MARKED = OWN + "pronouns: they/them\ntrack_marks: {Mort. chips: 1}\n"


def imported(spypress, pdf, *more):
    run = spypress("import", pdf, "-o", "back", "--json", *more)
    assert run.problems == []
    return yaml.safe_load(run.written[0].read_text("utf-8"))


@pytest.mark.pango
@pytest.mark.parametrize("agent", [VERA, IDA])
def test_a_rule_and_a_track_fit_one_page_unshrunk(spypress, write, agent):
    run = spypress("handout", write("a.yaml", agent + MARKED), "--paper", "letter", "--json")
    [path] = run.written
    assert (run.problems, len(page_sizes(path))) == ([], 1)
    assert says(path, RULE) and says(path, "Mort. chips") and says(path, "they/them")
    assert text_of(path).count("✘") == 1
    assert {it.size for it in letters(path) if it.char.islower() and it.top < 260} >= {8.5}
    assert [it.char for it in letters(path) if it.char.islower() and 7 < it.size < 8.5] == []


@pytest.mark.pango
def test_ticks_and_pronouns_come_back_from_a_form(spypress, write):
    write("a.yaml", VERA + MARKED)
    [path] = spypress("handout", "a.yaml", "--fillable", "--paper", "letter", "--json").written
    with pikepdf.open(path) as pdf:
        [box] = [it for it in pdf.Root.AcroForm.Fields if it.T == "track mort-chips 2"]
        box.V = box.AS = pikepdf.Name.Yes
        pdf.save("ticked.pdf")
    agent = imported(spypress, "ticked.pdf")
    assert len(page_sizes(path)) == 1
    assert (agent["pronouns"], agent["track_marks"]) == ("they/them", {"mort-chips": 2})
    assert agent["house_rules"] == {
        "own_rules": [RULE],
        "tracks": [{"name": "Mort. chips", "boxes": 2}],
    }


@pytest.mark.pango
def test_an_older_template_keeps_what_it_has_no_place_for(spypress, write):
    ours = (ROOT / "templates/mirrors/dossier.html").read_text("utf-8").splitlines()
    write("p/templates/mirrors/dossier.html", "\n".join(x for x in ours if "pronouns" not in x))
    write("a.yaml", VERA + MARKED)
    [path] = spypress("handout", "a.yaml", "--fillable", "--pack", "p", "--json").written
    assert imported(spypress, path)["pronouns"] == "they/them"


@pytest.mark.pango
def test_more_than_fits_goes_overleaf_whole(spypress, write):
    rules = [f"Rule{number}x " + "word " * 90 for number in range(20)]
    tracks = [{"name": f"{number}" + "W" * 39, "boxes": 20} for number in range(6)]
    own = yaml.safe_dump({"house_rules": {"own_rules": rules, "tracks": tracks}})
    run = spypress("handout", write("a.yaml", IDA + own), "--json")
    first, *rest = page_texts(run.written[0])
    assert [problem["code"] for problem in run.problems] == ["continued"]
    assert "Rule0x" not in first and "Ida Brandt" in rest[0]
    assert all(f"Rule{number}x" in "".join(rest) for number in range(20))


def test_lines_and_tracks_add_up_across_layers(write):
    write("p/content/mirrors/rules.yaml", "{own_rules: [A, B], tracks: {name: Heat, boxes: 2}}")
    write(
        "r.yaml", "own_rules: |\n  B\n  C\ntracks: [{name: Heat, boxes: 5}, {name: Luck, boxes: 1}]"
    )
    game = Loader(packs=[Path("p")], rules=Path("r.yaml")).game("mirrors")
    assert game.own_rule_words() == ["A", "B", "C", "Heat (5 boxes)", "Luck (1 box)"]
    assert game.house_rule_words() == []


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ("house_rules: {tracks: {name: A, boxes: 21}}", "out-of-range"),
        ("house_rules: {tracks: {name: A}}", "missing-key"),
        ("house_rules: {tracks: [{name: A, boxes: 1}, {name: a, boxes: 2}]}", "given-twice"),
        (f"house_rules: {{own_rules: {'x' * 501}}}", "over-limit"),
        (f"house_rules: {{own_rules: {list(range(21))}}}", "over-limit"),
        ("track_marks: {Luck: 1}", "unknown-name"),
        ("track_marks: {A: 2}\nhouse_rules: {tracks: {name: A, boxes: 1}}", "too-many-marks"),
    ],
)
def test_what_cannot_be_printed_is_named_at_its_line(spypress, write, more, code):
    run = spypress("check", write("a.yaml", VERA + more), "--json", code=None)
    assert [(problem["code"], problem["line"]) for problem in run.problems] == [(code, 6)]


def test_generated_agents_spend_all_that_they_can_and_the_rest_is_said(write):
    loader = Loader(rules=write("r.yaml", "budget: 50"))
    team = loader.game("mirrors").recruit(4, seed=1)
    assert sorted(agent.build for agent in team) == [(4, 5, 5, 5, 5)] * 3 + [(5, 5, 5, 5, 5)]
    [warning] = loader.problems.in_order()
    assert warning.code == "points-unspent" and "up to 1 of 50" in warning.message
