from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import icepool
import pytest

from spypress.rules.superspy import rolls

FIGURES = {
    0: "1/2 1/2 0, 1/4 1/2 1/4, 1/8 3/8 1/2",
    1: "1/2 1/2 0, 1/4 1/2 1/4, 1/8 3/8 1/2",
    2: "2/3 1/3 0, 4/9 4/9 1/9, 8/27 4/9 7/27",
    3: "5/6 1/6 0, 25/36 5/18 1/36, 125/216 25/72 2/27",
    4: "1 0 0, 1 0 0, 1 0 0",
    5: "1 0 0, 1 0 0, 1 0 0",
}


def test_six_builds(superspy):
    assert len(superspy.spending.legal_builds()) == 6
    assert superspy.dice_crossed_off == 2
    assert superspy.spending.changes_to_legal((3, 3, 1)) == []
    assert superspy.spending.changes_to_legal((3, 3, 3)) == [(0, 3, 1, 2)]
    assert superspy.spending.changes_to_legal((1, 1, 2)) == [(1, 1, 3, 2), (2, 2, 3, 1)]


@pytest.mark.parametrize("setbacks", FIGURES)
def test_the_known_figures(superspy, setbacks):
    target = rolls.target(superspy, setbacks)
    found = (" ".join(map(str, rolls.odds(superspy, pool, target))) for pool in (1, 2, 3))
    assert ", ".join(found) == FIGURES[setbacks]


@pytest.mark.parametrize(("pool", "target"), list(product((1, 2, 3), (4, 5, 6, 7))))
def test_odds_against_brute_force_and_icepool(superspy, pool, target):
    seen = Counter(min(rolls.successes(r, target), 2) for r in product(range(1, 7), repeat=pool))
    assert rolls.odds(superspy, pool, target) == tuple(Fraction(seen[n], 6**pool) for n in range(3))
    for reroll, die in ((False, icepool.d6), (True, icepool.d6.highest(2, keep=1))):
        hits = (pool @ die.map(lambda face: int(face >= target))).map(lambda n: min(n, 2))
        assert rolls.odds(superspy, pool, target, reroll) == tuple(map(hits.probability, range(3)))


def test_outcomes(superspy):
    found = [rolls.outcome(superspy, successes) for successes in range(4)]
    assert [(o.achieved, o.complications) for o in found] == [
        (False, 2),
        (True, 1),
        (True, 0),
        (True, 0),
    ]
    assert rolls.outcome(replace(superspy, one_success="fails"), 1) == rolls.Outcome(False, 1)


@pytest.mark.parametrize(
    ("boxes", "track"),
    [(1, (None,)), (3, (None, 4, 5)), (4, (None, 4, 5, 6)), (5, (None, None, 4, 5, 6))],
)
def test_the_setback_track(superspy, boxes, track):
    assert rolls.setback_track(replace(superspy, setback_boxes=boxes)) == track


def test_what_suggests_a_setback(superspy):
    assert rolls.suggests_setback(superspy, ["injured"])
    assert rolls.suggests_setback(superspy, ["traced", "tricked"])
    assert not rolls.suggests_setback(superspy, ["traced"])
    assert not rolls.suggests_setback(replace(superspy, setback_complications=()), ["injured"])
