"""A game that is one folder of data, as docs/reference/games.md walks through it."""

import re
from pathlib import Path

import pytest
import yaml
from pypdf import PdfReader

from paper import ROOT, says, text_of, tree

pytestmark = pytest.mark.usefixtures("reusing_pages")

GAME = Path(__file__).parent / "stakeout"
PACK = ("--pack", GAME)


def test_the_manual_shows_every_file_as_it_is():
    manual = (ROOT / "docs/reference/games.md").read_text("utf-8")
    for name, data in tree(GAME).items():
        assert f"stakeout/{name}" in manual and data.decode() in manual


@pytest.mark.pango
def test_agents_are_made_checked_and_printed(spypress, write):
    [first, _] = spypress("new", "team", "stakeout", *PACK, "--seed", 1, "--json").written
    agent = yaml.safe_load(first.read_text("utf-8"))
    assert 1 <= agent["patience"] <= 6 and agent["shift"] in ("day", "night")
    assert spypress("check", "team", *PACK, "--layout", "--json").problems == []
    write("a.yaml", "name: Ada\ncover: Selling fish\npatience: 4\ngear: [Flask, Camera]")
    [path] = spypress("handout", "a.yaml", *PACK, "--fillable", "--json").written
    [back] = spypress("import", path, *PACK, "-o", "back", "--json").written
    saved = yaml.safe_load(back.read_text("utf-8"))
    assert (saved["game"], saved["patience"], saved["gear"]) == ("stakeout", 4, ["Flask", "Camera"])
    wrong = write("b.yaml", "game: stakeout\nname: Bo\npatience: 7")
    [problem] = spypress("check", wrong, *PACK, "--json", code=1).problems
    assert (problem["line"], problem["code"]) == (3, "out-of-range")


@pytest.mark.pango
def test_a_flag_is_printed_in_words_and_a_pale_colour_is_named(spypress, write):
    write("p/content/caper/game.yaml", 'title: Caper\ncolour: "#ffe600"\nagent: {wanted: flag}')
    assert spypress("new", "agent", "caper", "--pack", "p").out.endswith("--pack p\n")
    write("a.yaml", "game: caper\nname: Ada\nwanted: true")
    printed = spypress("handout", "a.yaml", "--pack", "p", "--fillable", "--json")
    assert [(it["code"], it["line"]) for it in printed.problems] == [("pale-colour", 2)]
    assert PdfReader(printed.written[0]).get_fields()["wanted"]["/V"] == "Yes"
    [back] = spypress("import", *printed.written, "--pack", "p", "-o", "back", "--json").written
    assert yaml.safe_load(back.read_text("utf-8"))["wanted"] is True


@pytest.mark.pango
def test_sheets_and_cards(spypress):
    blank, log, _debrief = spypress("sheets", "stakeout", *PACK, "--json").written
    assert says(blank, "Patience") and says(log, "Watch log Stakeout")
    [cards] = spypress("cards", "stakeout", *PACK, "--json").written
    assert says(cards, "hands you a warm pie")
    assert "no pre-rolled deck" in spypress("deck", "stakeout", *PACK, code=2).err


@pytest.mark.pango
def test_a_night_names_its_game_by_its_pack(spypress):
    spypress("new", "night", "stakeout", *PACK, "--seed", 1)
    assert spypress("kit", "night.yaml", "--root", GAME, "--json").problems == []
    pdfs = {name for name in tree("output") if name.endswith(".pdf")}
    assert pdfs >= {"start-here.pdf", "agents.pdf", "log.pdf", "secret/sightings.pdf"}
    record = yaml.safe_load(Path("output/secret/night.yaml").read_text("utf-8"))
    assert len(record["draws"]["sightings"]) == len(record["agents"]) == 2
    assert all(
        says("output/secret/sightings.pdf", it["text"]) for it in record["draws"]["sightings"]
    )


@pytest.mark.pango
def test_a_choice_is_printed_as_it_was_declared(spypress, write):
    write("p/content/moon/game.yaml", "title: Moon\nagent:\n  job: {one_of: [NASA Pilot, R&D]}")
    agent = write("a.yaml", "game: moon\nname: Al\njob: nasa-pilot")
    [path] = spypress("handout", agent, "--pack", "p", "--json").written
    assert "NASA Pilot" in text_of(path)


HEIST = """\
title: Heist
agent:
  talents: {by: talent, least: 0, most: 3, budget: 9, costs: [0, 1, 3, 6]}
  mottoes: {by: side}
  tools: {choose: 2, term: tool}
  heat: {circled: true, least: 1, most: 4}
  favours: {many: true, boxes: 2, item: favour}
terms:
  talent: {noun: a talent, ids: [safe-cracking, talking, running]}
  side: {noun: a side, ids: [public, private]}
  tool: {noun: a tool, ids: [night-glasses, rope, wax]}
"""
THIEF = {
    "talents": {"safe-cracking": 3, "talking": 2, "running": 0},
    "mottoes": {"public": "Never again", "private": "Once more"},
    "tools": ["night-glasses", "wax"],
    "heat": 3,
    "favours": ["The fence"],
}
WATCHER = {
    "skills": {"watching": 3, "waiting": 2, "driving": 1},
    "vices": ["Coffee", "The radio"],
    "yawns": 2,
}


@pytest.fixture
def heist(write):
    write("p/content/heist/game.yaml", HEIST)
    return "--pack", "p"


@pytest.mark.pango
@pytest.mark.parametrize(("game", "keys"), [("heist", THIEF), ("stakeout", WATCHER)])
def test_every_kind_of_field_is_printed_and_read_back(spypress, write, heist, game, keys):
    path = write("a.yaml", yaml.safe_dump({"game": game, "name": "Ada", **keys}))
    printed = spypress("handout", path, *heist, *PACK, "--fillable", "--json")
    [back] = spypress("import", *printed.written, *heist, *PACK, "-o", "back", "--json").written
    saved = yaml.safe_load(back.read_text("utf-8"))
    assert printed.problems == [] and {key: saved[key] for key in keys} == keys


@pytest.mark.pango
def test_a_sheet_states_its_rules_and_a_roster_has_its_columns(spypress, write):
    write("r.csv", 'Name,Watching,Waiting,Driving,Vices,Yawns\nAda,3,2,1,"coffee, the radio",2')
    [back] = spypress("import", "r.csv", *PACK, "-o", "back", "--json").written
    saved = yaml.safe_load(back.read_text("utf-8"))
    assert {key: saved[key] for key in WATCHER} == WATCHER
    [sheet] = spypress("handout", back, *PACK, "--json").written
    assert says(sheet, "Share out 6 dice, with 1 to 3 in each.")
    assert says(sheet, "Choose 2: Coffee, Crosswords, Grudges or The radio.")


@pytest.mark.parametrize(
    ("game", "line", "code", "hint"),
    [
        ("stakeout", "skills: {watching: 3, waiting: 3, driving: 1}", "illegal-build", "at 2"),
        ("stakeout", "skills: {watching: 3}", "missing-key", "the least is 1"),
        ("stakeout", "vices: [Coffee]", "vices-count", "[Coffee, Crosswords]"),
        ("stakeout", "vices: [Coffee, coffee]", "given-twice", "2 different"),
        ("stakeout", "vices: [Cofee, Grudges]", "unknown-choice", "Coffee"),
        ("stakeout", "yawns: 5", "too-many-marks", "drop 1"),
        ("heist", "talents: {safe-cracking: 3, talking: 3, running: 0}", "illegal-build", "save 3"),
        ("heist", "favours: [a, b, c]", "too-many-marks", "drop 1"),
    ],
)
def test_declared_rules_are_checked(spypress, write, heist, game, line, code, hint):
    path = write("a.yaml", f"game: {game}\nname: Ada\n{line}")
    [problem] = spypress("check", path, *heist, *PACK, "--json", code=1).problems
    assert (problem["line"], problem["code"]) == (3, code) and hint in problem["hint"]


@pytest.mark.parametrize("game", ["heist", "stakeout"])
def test_generated_agents_spend_all_that_they_can(spypress, heist, game):
    spypress("new", "team", game, *heist, *PACK, "--size", 20, "--seed", 1)
    assert spypress("check", "team", *heist, *PACK, "--json").problems == []


@pytest.mark.parametrize(
    ("field", "words"),
    [
        ("{budget: 5}", "no ranks to spend on"),
        ("{by: skill, total: 5}", "from 2 to 20 steps"),
        ("{by: skill, least: 1, most: 3, total: 7}", "cannot be met"),
        ("{by: skill, least: 1, most: 3, budget: 1}", "cannot be met"),
        ("{by: skill, least: 1, most: 3, budget: 5, costs: [1, 2]}", "3 costs"),
        ("{by: skill, least: 1, most: 2, budget: 5, costs: [2, 1]}", "do not rise"),
        ("{by: skill, least: 1, most: 3, budget: lots}", "not a whole number"),
        ("{by: skill, least: 1, most: 3, budget: 5, total: 5}", "both"),
        ("{by: skil, least: 1, most: 3, total: 4}", "not a declared term"),
        ("{required: true}", "a generated agent would have none"),
        ("{many: true, required: true}", "a generated agent would have none"),
        ("{circled: true, least: 1, most: 3, one_of: [x, y]}", "cannot have choices"),
        ("{boxes: 4, least: 1}", 'with "least"'),
        ("{choose: 3, one_of: [a, b], or_own: true, required: true}", "cannot be met"),
        ("{choose: 2}", "nothing to choose from"),
        ("{choose: 3, one_of: [a, b]}", "cannot be met"),
        ("{boxes: 500}", "too many boxes"),
        ("{say: no.such}", "not a label"),
        ("{by: skill, least: 1, most: 3, total: 4}\n  luck: line", "two boxes"),
    ],
)
def test_a_field_that_cannot_work_is_refused_where_it_is_declared(spypress, write, field, words):
    terms = "terms: {skill: {noun: a skill, ids: [luck, pluck]}}"
    write("p/content/caper/game.yaml", f"title: Caper\n{terms}\nagent:\n  odd: {field}")
    write("a.yaml", "game: caper\nname: Ada")
    problem = spypress("handout", "a.yaml", "--pack", "p", "--json", code=1).problems[0]
    assert problem["line"] in (4, 5) and words in problem["message"]


@pytest.mark.pango
def test_its_pages_have_none_of_our_words_about_spies(spypress):
    spypress("new", "night", "stakeout", *PACK, "--seed", 1)
    spypress("kit", "night.yaml", "--root", GAME)
    spypress("next", "night.yaml", "--root", GAME)
    kit = spypress("kit", "night-2.yaml", "--root", GAME, "--json").written
    sheets = spypress("sheets", "stakeout", *PACK, "-o", "blank", "--json").written
    words = " ".join(text_of(path) for path in [*kit, *sheets] if path.suffix == ".pdf")
    ours = r"(?i)unofficial|\bspy\b|agent(?!s\.pdf)|villain|eyes only|operation|in the field"
    assert "story so far" in words.lower() and re.findall(ours, words) == []


@pytest.mark.pango
def test_fields_by_a_term_with_no_budget_are_as_free_as_they_were(spypress, write):
    fields = "{skills: {by: skill, kind: number}, fears: {by: skill, kind: flag}, bonds: {by: id}}"
    terms = "terms: {skill: {noun: a skill, ids: [locks, cars]}}"
    write("p/content/caper/game.yaml", f"title: Caper\n{terms}\nagent: {fields}")
    keys = {"skills": {"locks": 30}, "fears": {"cars": True}, "bonds": {"tom": "Owes: a lot"}}
    path = write("a.yaml", yaml.safe_dump({"game": "caper", "name": "Ada", **keys}))
    [flat] = spypress("handout", path, "--pack", "p", "--json").written
    assert all(says(flat, words) for words in ("Locks: 30", "Cars: Yes", "tom: Owes: a lot"))
    [sheet] = spypress("handout", path, "--pack", "p", "--fillable", "--json").written
    [back] = spypress("import", sheet, "--pack", "p", "-o", "back", "--json").written
    assert keys.items() <= yaml.safe_load(back.read_text("utf-8")).items()
