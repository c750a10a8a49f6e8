"""Sheets are flipped and folded here in code, by the geometry of paper alone."""

import cmath
import math
from itertools import combinations, product
from pathlib import Path

import pikepdf
import pytest

import paper
from paper import SIZES, letters, page_sizes, spelled
from spypress.base.paper import PAPERS
from spypress.pdf.press.calibration import SPAN
from spypress.pdf.press.imposition import plan_cards

pytestmark = pytest.mark.usefixtures("reusing_pages")

MODES = ["long-edge", "short-edge", "fold", "none"]
CARD = complex(63.5, 88.9)


def turned_over(point, size, backs, fold=None):
    """Where a point of the back ends up, as seen from the front."""
    if backs == "fold":
        at, along = fold
        return at + along * ((point - at) / along).conjugate()
    width, height = SIZES[size]
    return (
        complex(width - point.real, point.imag)
        if backs == "long-edge"
        else complex(point.real, height - point.imag)
    )


def assert_behind(front, back, size, backs):
    """Each is a centre and a point one unit up the card. Both must meet."""
    fold = (front[0] + back[0]) / 2, front[1] - front[0]
    assert all(
        abs(turned_over(b, size, backs, fold) - f) < 0.05 for f, b in zip(front, back, strict=True)
    )
    assert backs != "fold" or abs(front[0] - back[0]) == pytest.approx(63.5, abs=0.05)


@pytest.mark.parametrize(("size", "backs", "gutter"), list(product(SIZES, MODES, (0, 6.35))))
def test_every_plan_puts_each_back_behind_its_own_front(size, backs, gutter):
    for cards in (1, 3, 7, 10, 54):
        sides, found = plan_cards(cards, PAPERS[size], backs, gutter), {}
        for side in sides:
            for slot in side.placements:
                centre = complex(slot.x, slot.y)
                found[slot.card, slot.is_back] = (
                    side.sheet,
                    (centre, centre + cmath.rect(1, math.radians(90 + slot.turn))),
                )
                assert all(
                    6.2 < x < SIZES[size][0] - 6.2 and 6.2 < y < SIZES[size][1] - 6.2
                    for x, y in slot.corners
                )
            for a, b in combinations(side.placements, 2):
                apart = complex(a.x - b.x, a.y - b.y) * cmath.rect(1, math.radians(a.turn))
                gap = max(abs(apart.real) - CARD.real, abs(apart.imag) - CARD.imag)
                assert gap > (gutter if a.card != b.card else 0) - 0.01
        assert len(found) == cards * (1 if backs == "none" else 2)
        for card in range(cards if backs != "none" else 0):
            assert found[card, False][0] == found[card, True][0]
            assert_behind(found[card, False][1], found[card, True][1], size, backs)


def test_as_many_fit_as_can():
    def per_sheet(*arguments):
        return [
            len({slot.card for slot in plan_cards(54, PAPERS[size], *arguments)[0].placements})
            for size in SIZES
        ]

    assert (per_sheet("none"), per_sheet("none", 6.35), per_sheet("fold")) == (
        [9, 9],
        [6, 8],
        [4, 4],
    )


def placed(path):
    """From the PDF itself: each page's faces, as (name, (centre, a point above it)) in mm."""
    pages = []
    with pikepdf.open(path) as pdf:
        for page in pdf.pages:
            matrix, saved, faces = pikepdf.Matrix(), [], []
            for operands, operator in pikepdf.parse_content_stream(page):
                if str(operator) == "q":
                    saved.append(matrix)
                elif str(operator) == "Q":
                    matrix = saved.pop()
                elif str(operator) == "cm":
                    matrix = pikepdf.Matrix(*map(float, operands)) @ matrix
                elif str(operator) == "Do":
                    _, _, width, height = map(float, page.Resources.XObject[operands[0]].BBox)
                    points = [
                        matrix.transform((width / 2, height / 2 + up)) for up in (0, paper.MM)
                    ]
                    faces.append(
                        (str(operands[0]), [complex(*point) / paper.MM for point in points])
                    )
            pages.append(faces)
    return pages


@pytest.mark.pango
@pytest.mark.parametrize(
    ("size", "backs", "more"),
    [("a4", "long-edge", ["--bleed"]), ("letter", "short-edge", []), ("a4", "fold", ["--bleed"])],
)
def test_the_printed_sheets_follow_the_plan_with_mixed_backs(spypress, size, backs, more):
    pdf, _ = spypress(
        "deck", "superspy", "--cards", 8, "--paper", size, "--backs", backs, *more, "--json"
    ).written
    pages = placed(pdf)
    if backs == "fold":
        pairs = [pair for page in pages for pair in zip(page[::2], page[1::2], strict=True)]
    else:
        pairs = [
            pair
            for f, b in zip(pages[::2], pages[1::2], strict=True)
            for pair in zip(f, b, strict=True)
        ]
    for (_, front), (_, back) in pairs:
        assert_behind(front, back, size, backs)
    back_names = [name for _, (name, _) in pairs]
    assert back_names == [back_names[0]] * 8 + [back_names[-1]] * 2 != [back_names[0]] * 10
    assert set(page_sizes(pdf)) == {SIZES[size]}
    assert paper.says(pdf, backs.replace("-", " "))


@pytest.mark.pango
def test_single_cards_are_reprinted_by_number(spypress):
    [pdf] = spypress("deck", "mirrors", "--only", "7,12-13", "--backs", "none", "--json").written
    assert len(page_sizes(pdf)) == 1
    assert [f"{number}/54" in spelled(letters(pdf)) for number in (7, 8, 12, 13)] == [
        True,
        False,
        True,
        True,
    ]
    assert "no card 55" in spypress("deck", "mirrors", "--only", 55, code=2).err


@pytest.mark.pango
@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
def test_calibration_undoes_what_a_printer_does_to_the_backs(spypress, flip):
    centre = complex(*SIZES["a4"]) / 2

    def printer(point):
        return centre + (point - centre) * cmath.rect(1, math.radians(0.6)) + complex(1.5, -2)

    assert (
        page_sizes(spypress("calibrate", "--backs", flip, "--json").written[0]) == [SIZES["a4"]] * 2
    )
    readings = []
    for name, station in (("--top", centre + SPAN / 2 * 1j), ("--bottom", centre - SPAN / 2 * 1j)):
        seen = turned_over(printer(turned_over(station, "a4", flip)), "a4", flip) - station
        readings += [name, round(seen.real, 2), round(seen.imag, 2)]
    call = ("cards", "mirrors", "blank", "--backs", flip, "--json")
    before = placed(spypress(*call).written[0])
    spypress("calibrate", "--backs", flip, "--printer", "Attic", *readings, "--ruler", 150)
    fronts, backs = placed(spypress(*call).written[0])
    assert fronts == before[0]
    for (_, front), (_, back) in zip(fronts, backs, strict=True):
        assert_behind(front, list(map(printer, back)), "a4", flip)
    assert placed(spypress(*call, "--printer", "none").written[0]) == before
    assert 'did you mean "attic"' in spypress(*call[:-1], "--printer", "atic", code=1).err


def test_readings_from_a_shrunken_page_are_not_saved(spypress):
    assert (
        "96.0%"
        in spypress("calibrate", "--top", 0, 0, "--bottom", 0, 0, "--ruler", 144, code=1).err
    )
    assert not Path("../printers.yaml").exists()


@pytest.mark.pango
@pytest.mark.parametrize(("game", "size"), [("mirrors", "letter"), ("superspy", "a4")])
def test_large_print_has_every_word_at_14_points(spypress, game, size):
    usual = spypress("sheets", game, "--paper", size, "--json").written
    large = spypress(
        "sheets", game, "--paper", size, "--large-print", "-o", "large", "--json"
    ).written
    for small, big in zip(usual, large, strict=True):
        found = [letter for page in range(len(page_sizes(big))) for letter in letters(big, page)]
        assert min(letter.size for letter in found) >= 14
        assert max(letter.right for letter in found) < SIZES[size][0] - 10
        assert [
            w
            for w in paper.text_of(small).split()
            if w.islower() and w not in spelled(found).lower()
        ] == []
    assert paper.fail_pdf_ua(*large) == []
