"""The imposition plans, checked by folding paper in code."""

import pytest

from spypress.base.paper import FLIPS, PAPERS
from spypress.pdf.press.booklet import plan_booklet, plan_mini
from spypress.zine.leaf import Form, leaf_of

LETTER = PAPERS["letter"]


def fold(sides, flip):
    """Stack the sheets, fold them down the middle, and read each (page, upright) in turn."""
    first_half, second_half = [], []
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        left, right = sorted(front, key=lambda placing: placing.x)
        back = sorted(back, key=lambda placing: placing.x)
        # A flip on the short edge swaps left and right; one on the long edge, top and bottom.
        behind_left, behind_right = back[::-1] if flip == "short-edge" else back
        turned = flip == "long-edge"
        first_half += [(right.page, not right.upside_down)]
        first_half += [(behind_right.page, behind_right.upside_down == turned)]
        second_half[:0] = [(left.page, not left.upside_down)]
        second_half[:0] = [(behind_left.page, behind_left.upside_down == turned)]
    return first_half + second_half


@pytest.mark.parametrize("flip", FLIPS)
@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
def test_every_length_reads_in_order_and_upright_once_folded(paper, flip):
    for pages in range(1, 65):
        read = fold(plan_booklet(pages, leaf_of(Form.HALF, paper).trim, paper, flip, 0.1), flip)
        assert len(read) % 4 == 0
        assert 0 <= len(read) - pages < 4
        assert read == [(number, True) for number in range(1, len(read) + 1)]


def test_sixteen_pages_stand_in_the_printers_order():
    sides = plan_booklet(16, leaf_of(Form.HALF, LETTER).trim, LETTER, "short-edge", 0)
    pairs = " ".join(f"{left.page}-{right.page}" for left, right in sides)
    assert pairs == "16-1 2-15 14-3 4-13 12-5 6-11 10-7 8-9"


def test_each_sheet_moves_its_pages_one_thickness_towards_the_fold():
    sides = plan_booklet(12, leaf_of(Form.HALF, LETTER).trim, LETTER, "long-edge", 0.25)
    shifts = [0, 0, 0.25, 0.25, 0.5, 0.5]
    assert [left.x for left, _ in sides] == pytest.approx(shifts)
    assert [139.7 - right.x for _, right in sides] == pytest.approx(shifts)


def test_the_mini_zine_reads_in_order_round_its_slit():
    placings = plan_mini(leaf_of(Form.MINI, LETTER).trim)
    bottom = sorted((p for p in placings if p.y == 0), key=lambda p: p.x)
    top = sorted((p for p in placings if p.y > 0), key=lambda p: -p.x)
    assert [placing.page for placing in bottom + top] == [6, 7, 8, 1, 2, 3, 4, 5]
    assert [placing.upside_down for placing in bottom + top] == [False] * 4 + [True] * 4
