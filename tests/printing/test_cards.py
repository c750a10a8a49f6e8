import json
import re
from itertools import accumulate
from pathlib import Path

import pikepdf
import pytest
import yaml

import paper
from paper import ROOT, SIZES, card_cells, letters, page_sizes, says, spelled, squeezed, within
from spypress.rules.mirrors import deck as risk_deck

pytestmark = pytest.mark.usefixtures("reusing_pages")


def printed_cards(path, size, side=0):
    pages = range(side, len(page_sizes(path)), 2)
    return [
        within(found, *cell)
        for found in (letters(path, page) for page in pages)
        for cell in card_cells(size)
    ]


def dice_on(card):
    return [ord(letter.char) - ord("⚀") + 1 for letter in card if "⚀" <= letter.char <= "⚅"]


def who_narrates(card, cell):
    """For each pool, the row whose range holds it, read across to that row's words."""
    rows = [
        "OPERATIONSNARRATES",
        "OPERATIONSNARRATESTheagenthasoneveto.",
        "THEAGENTNARRATESOperationshasoneveto.",
        "THEAGENTNARRATES",
    ]
    found = []
    for row in range(4):
        left, top = cell[0], cell[1] + 8.8 + 6.6 * row
        band = rows.index(spelled(within(card, left + 23.5, top, 40, 6.6)))
        pools = spelled(within(card, left, top, 19, 6.6))
        if numbers := list(map(int, re.findall(r"\d+", pools))):
            assert numbers[0] == len(found) + 1
            found += [band] * ((10 if "+" in pools else numbers[-1]) - len(found))
    return found


def results_on(card, cell, rows):
    """Each row as its Setback boxes, and then what it says under each die."""
    tops = [cell[1] + 22.6 + 4.05 * row for row in range(rows)]
    columns = [(cell[0] + 4, 13), *((cell[0] + 17.4 + 14 * die, 14) for die in range(3))]
    return [[spelled(within(card, x, y, width, 3)) for x, width in columns] for y in tops]


def results_of(dice, faces, one="YES❶"):
    words = ("NO❶❷", one, "YES", "YES")
    return [
        [boxes, *(words[sum(die >= face for die in dice[:pool])] for pool in (1, 2, 3))]
        for boxes, face in faces.items()
    ]


@pytest.mark.pango
def test_the_printed_risk_deck_is_the_audited_one(spypress):
    pdf, data = spypress("deck", "mirrors", "--paper", "letter", "--json").written
    deck = json.loads(data.read_text("utf-8"))
    assert (deck["game"], len(deck["cards"])) == ("mirrors", 54)
    assert deck["worst_error"] <= 0.015
    assert page_sizes(pdf) == [SIZES["letter"]] * 14
    for card, record, cell in zip(
        printed_cards(pdf, "letter"), deck["cards"], card_cells("letter") * 6, strict=False
    ):
        totals = list(accumulate(record["dice"]))
        assert dice_on(card) == record["dice"]
        assert "".join(map(str, totals)) in spelled(card)
        assert who_narrates(card, cell) == [min((total - 1) // 5, 3) for total in totals]
        assert f"{record['number']}/54" in spelled(card)
        left, top, width, height = cell
        assert (
            min(
                min(c.left - left, c.top - top, left + width - c.right, top + height - c.bottom)
                for c in card
            )
            >= 4
        )
    assert says(pdf, "within 1.5 points of real dice (largest gap 1.46)")
    assert all(paper.fonts(pdf).values())


@pytest.mark.pango
def test_the_printed_complication_deck_is_the_audited_one(spypress):
    pdf, data = spypress("deck", "superspy", "--paper", "a4", "--json").written
    records = json.loads(data.read_text("utf-8"))["cards"]
    texts = yaml.safe_load((ROOT / "content/superspy/complications.yaml").read_text("utf-8"))
    texts = {entry["id"]: entry["text"] for entry in texts["entries"]}
    assert len({entry["id"] for record in records for entry in record["complications"]}) == 108
    cells = card_cells("a4") * 6
    for card, record, cell in zip(printed_cards(pdf, "a4"), records, cells, strict=False):
        assert dice_on(card) == record["dice"]
        expected = results_of(record["dice"], {"0–1": 4, "2": 5, "3": 6, "4": 7})
        assert results_on(card, cell, 4) == expected
        for slot, entry in enumerate(record["complications"], 1):
            tag = "setback" * (entry["type"] in ("captured", "injured", "seduced"))
            assert squeezed(
                f"{'❶❷'[slot - 1]}{entry['type']}{tag}{texts[entry['id']]}"
            ) in squeezed(spelled(card))
    assert says(pdf, "within 1.0 points of real dice (largest gap 0.93)")


@pytest.mark.pango
@pytest.mark.parametrize(
    ("boxes", "faces"),
    [
        (1, {"0–1": 4}),
        (2, {"0–1": 4, "2": 5}),
        (3, {"0–1": 4, "2": 5, "3": 6}),
        (8, {"0–5": 4, "6": 5, "7": 6, "8": 7}),
    ],
)
def test_the_complication_cards_rows_follow_the_house_rules(spypress, write, boxes, faces):
    write("r.yaml", f"setback_boxes: {boxes}\none_success: fails")
    pdf, data = spypress("deck", "superspy", "--cards", 4, "--rules", "r.yaml", "--json").written
    records = json.loads(data.read_text("utf-8"))["cards"]
    for card, record, cell in zip(
        printed_cards(pdf, "a4"), records, card_cells("a4"), strict=False
    ):
        expected = results_of(record["dice"], faces, one="NO❶")
        assert results_on(card, cell, 4) == expected + [[""] * 4] * (4 - len(faces))


@pytest.mark.pango
@pytest.mark.parametrize("size", SIZES)
def test_backs_land_behind_their_fronts_on_a_part_filled_sheet(spypress, size):
    pdf, _ = spypress("deck", "superspy", "--cards", 11, "--paper", size, "--json").written
    fronts, backs = printed_cards(pdf, size), printed_cards(pdf, size, side=1)
    behind = [spelled(backs[at - at % 3 + 2 - at % 3])[:12] for at in range(18)]
    assert behind == ["COMPLICATION"] * 11 + ["INSTRUCTIONS"] * 2 + [""] * 5
    assert [bool(dice_on(front)) for front in fronts] == [True] * 11 + [False] * 7
    with pikepdf.open(pdf) as opened:
        hints = opened.Root.ViewerPreferences
        assert (hints.PrintScaling, hints.Duplex) == ("/None", "/DuplexFlipLongEdge")


@pytest.mark.pango
def test_cut_marks_reach_inside_the_printable_area(spypress):
    [pdf] = spypress("cards", "mirrors", "blank", "--paper", "letter", "--json").written
    front = paper.pictures(pdf, pixels=2794)[0].convert("L")
    for x in (127, 762, 1397, 2032):
        for y in (75, 2719):
            assert min(front.getpixel((x + step, y)) for step in (-1, 0, 1)) < 160
    assert says(pdf, "at 100%") and says(pdf, "long edge") and says(pdf, "50 mm")


@pytest.mark.pango
def test_a_deck_under_house_rules_prints_its_own_error(spypress, write):
    write("r.yaml", "bands: [4, 9, 12]\ntime: penalty")
    pdf, data = spypress("deck", "mirrors", "--cards", 16, "--rules", "r.yaml", "--json").written
    printed = float(re.search(r"largest gap ([\d.]+\d)", paper.text_of(pdf))[1])
    assert 0 <= printed - json.loads(data.read_text("utf-8"))["worst_error"] * 100 < 0.01
    assert says(pdf, "time penalty") and says(pdf, "after every 3 cards")


def test_a_deck_that_fails_its_audit_is_not_written(spypress, monkeypatch):
    monkeypatch.setattr(risk_deck, "build", lambda rules, size, rng: [(1,) * 10] * size)
    assert "failed its audit" in spypress("deck", "mirrors", code=1).err
    assert not Path("output").exists()


@pytest.mark.pango
@pytest.mark.parametrize("game", ["mirrors", "superspy"])
@pytest.mark.cold
def test_every_set_prints_with_its_own_back_and_no_shrunken_text(spypress, game):
    names = spypress("cards", game, "--list").out.split()
    run = spypress("cards", game, "--ink", "saver", "--paper", "letter", "--json")
    assert [path.stem for path in run.written] == [f"{game}-{name}" for name in names]
    assert len({spelled(printed_cards(path, "letter", 1)[2]) for path in run.written}) == len(names)
    for path in run.written:
        assert max(map(paper.ink, paper.pictures(path))) <= 6
        small = {c.char for card in printed_cards(path, "letter") for c in card if c.size < 8.5}
        assert not any(map(str.islower, small)), path


@pytest.mark.pango
def test_a_card_that_cannot_hold_its_text_is_an_error_naming_the_entry(spypress, write):
    entry = "remove: all\nentries:\n  - {id: windy, title: T, text: %s}"
    write("p/content/mirrors/assignments.yaml", entry % ("word " * 60))
    [path] = spypress("cards", "mirrors", "assignments", "--pack", "p", "--json").written
    assert paper.text_of(path).count("word") == 60
    write("p/content/mirrors/assignments.yaml", entry % ("word " * 160))
    [problem] = spypress(
        "cards", "mirrors", "assignments", "--pack", "p", "--json", code=1
    ).problems
    assert problem["line"] == 3 and '"windy" does not fit' in problem["message"]
