"""A game that is one folder of data, as docs/games.md walks through it."""

from pathlib import Path

import pytest
import yaml
from pypdf import PdfReader

from paper import ROOT, says, text_of, tree

pytestmark = pytest.mark.usefixtures("reusing_pages")

GAME = Path(__file__).parent / "stakeout"
PACK = ("--pack", GAME)


def test_the_manual_shows_every_file_as_it_is():
    manual = (ROOT / "docs" / "games.md").read_text("utf-8")
    for name, data in tree(GAME).items():
        assert f"stakeout/{name}" in manual and data.decode() in manual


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


def test_a_flag_is_printed_in_words_and_a_pale_colour_is_named(spypress, write):
    write("p/content/caper/game.yaml", 'title: Caper\ncolour: "#ffe600"\nagent: {wanted: flag}')
    assert spypress("new", "agent", "caper", "--pack", "p").out.endswith("--pack p\n")
    write("a.yaml", "game: caper\nname: Ada\nwanted: true")
    printed = spypress("handout", "a.yaml", "--pack", "p", "--fillable", "--json")
    assert [(it["code"], it["line"]) for it in printed.problems] == [("pale-colour", 2)]
    assert PdfReader(printed.written[0]).get_fields()["wanted"]["/V"] == "Yes"
    [back] = spypress("import", *printed.written, "--pack", "p", "-o", "back", "--json").written
    assert yaml.safe_load(back.read_text("utf-8"))["wanted"] is True


def test_sheets_and_cards(spypress):
    blank, log, _debrief = spypress("sheets", "stakeout", *PACK, "--json").written
    assert says(blank, "Patience") and says(log, "Watch log Stakeout")
    [cards] = spypress("cards", "stakeout", *PACK, "--json").written
    assert says(cards, "hands you a warm pie")
    assert "no pre-rolled deck" in spypress("deck", "stakeout", *PACK, code=2).err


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


def test_a_choice_is_printed_as_it_was_declared(spypress, write):
    write("p/content/moon/game.yaml", "title: Moon\nagent:\n  job: {one_of: [NASA Pilot, R&D]}")
    agent = write("a.yaml", "game: moon\nname: Al\njob: nasa-pilot")
    [path] = spypress("handout", agent, "--pack", "p", "--json").written
    assert "NASA Pilot" in text_of(path)
