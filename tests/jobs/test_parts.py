"""The short kit, and choosing a kit's parts."""

from pathlib import Path

import pikepdf
import pytest

from missions.helpers import SPY, TEAM, saved
from paper import fail_pdf_ua, page_sizes, page_texts, says, text_of, tree
from samples import NIGHT, write_team

pytestmark = pytest.mark.usefixtures("reusing_pages")
PUBLIC, SECRET = "output/print-sheets.pdf", "output/secret/print-sheets.pdf"


def pdfs(folder="output"):
    return sorted(name for name in tree(folder) if name.endswith(".pdf"))


@pytest.mark.pango
@pytest.mark.parametrize("mission", [[], ["--mission", "drawn"]], ids=["ours", "drawn"])
@pytest.mark.parametrize(("game", "most"), [("mirrors", 12), ("superspy", 8)])
def test_a_short_kit_is_two_files_that_speak_only_of_themselves(spypress, game, most, mission):
    assert spypress("kit", game, "--short", "--seed", 3, "--json", *mission).problems == []
    assert pdfs() == ["print-sheets.pdf", "secret/print-sheets.pdf"]
    assert len(page_sizes(PUBLIC)) + len(page_sizes(SECRET)) <= most
    with pikepdf.open(SECRET) as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/Simplex"
    first = page_texts(PUBLIC)[0].lower()
    assert not any(word in first for word in ("deck", "card", "token", "both sides"))
    assert not any(says(PUBLIC, words) for words in ("clock sheet", "allocation sheet"))
    assert fail_pdf_ua(Path(PUBLIC), Path(SECRET)) == []


@pytest.mark.pango
def test_the_longest_orders_fit_their_slips_and_keep_their_secrets(spypress):
    orders = [f"{{text: '{'Wide word, ' * 37}||Voss||', earns: {'Many more words ' * 13}}}"] * 3
    spypress("kit", saved(TEAM + f"orders: [{', '.join(orders)}]"), "--short")
    slips = " ".join(text for text in page_texts(SECRET) if "flap" in text.lower())
    assert slips.count("Wide") == 3 * 37 and "Voss" not in slips


@pytest.mark.pango
def test_what_is_not_printed_is_there_to_be_read_out(spypress):
    things = (
        "props: [{type: letter, signed: Ida, text: 'Meet ||Voss|| at the old pier at nine.'}]\n"
    )
    spypress("kit", saved(SPY + things + "cards: [{title: Key, text: It is brass.}]"), "--short")
    assert all(says(SECRET, it) for it in ("Ida", "at the old pier at nine", "It is brass"))
    assert not says(SECRET, "Voss")


@pytest.mark.pango
def test_the_deck_can_be_printed_next_week_from_the_same_record(spypress):
    spypress("kit", "superspy", "--seed", 3, "-o", "whole")
    spypress("kit", "superspy", "--seed", 3, "--short")
    assert tree("output")["secret/night.yaml"] == tree("whole")["secret/night.yaml"]
    spypress("kit", "output/secret/night.yaml", "--short", "--with", "deck", "-o", "later")
    assert tree("later")["print-cards.pdf"] == tree("whole")["print-cards.pdf"]
    assert says("later/print-sheets.pdf", "The deck will do")
    assert says("whole/start-here.pdf", "--short") and not says("whole/start-here.pdf", "gap")


@pytest.mark.pango
@pytest.mark.parametrize(
    ("parts", "options", "expected"),
    [
        ("Planning, clock.pdf", [], ["clock.pdf", "planning.pdf"]),
        ("[planning]", ["--with", "secret/mission.pdf"], ["planning.pdf", "secret/mission.pdf"]),
        ("[planning, clock]", ["--without", "clock"], ["planning.pdf"]),
    ],
)
def test_a_night_and_the_options_choose_parts(spypress, write, parts, options, expected):
    write_team(write)
    spypress("kit", write("night.yaml", f"{NIGHT}parts: {parts}"), *options)
    assert [it for it in pdfs() if "print-" not in it and it != "start-here.pdf"] == expected
    assert "deck.pdf" not in text_of("output/start-here.pdf")


def test_a_wrong_name_gets_the_list(spypress, write):
    [problem] = spypress("kit", "mirrors", "--without", "dek", "--json", code=1).problems
    assert problem["suggestion"] == "deck" and "prep-cards" in problem["hint"]
    night = write("night.yaml", "game: superspy\nparts:\n  - short\n  - without tokens")
    [problem] = spypress("check", night, "--json", code=1).problems
    assert problem["line"] == 4 and "spy-sheet" in problem["hint"]


@pytest.mark.pango
def test_a_room_can_be_short(spypress, write):
    spypress("tables", "superspy", write("list.csv", "Player\nAnn\nBob"), "--seed", 1)
    spypress("kit", "room", "--short")
    assert not any("cards" in name for name in pdfs())
    assert len(page_sizes(PUBLIC)) == 2 * (1 + len(page_sizes("output/table-1/print-sheets.pdf")))
