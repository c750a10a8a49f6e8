from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest

from spypress.rules.mirrors import deck as risk_deck
from spypress.rules.superspy import deck as complication_deck


def gap(shown, die):
    seen = Counter(shown)
    return max(abs(Fraction(seen[o], len(shown)) - die.probability(o)) for o in {*seen, *die})


def risk_error(rolls, bands):
    def error(pool, penalty):
        def band(total):
            return sum(total - penalty > top for top in bands)

        return gap([band(sum(roll[:pool])) for roll in rolls], (pool @ icepool.d6).map(band))

    return max(error(pool, penalty) for pool in range(1, 11) for penalty in range(0, 65, 5))


def complication_error(cards):
    def error(pool, target):
        die = (pool @ icepool.d6.map(lambda face: int(face >= target))).map(lambda n: min(n, 2))
        return gap([min(sum(f >= target for f in card.dice[:pool]), 2) for card in cards], die)

    return max(error(pool, target) for pool, target in product((1, 2, 3), (4, 5, 6)))


def test_every_seed_reaches_the_promised_error(mirrors, superspy):
    for seed in range(25):
        rolls = risk_deck.build(mirrors, 54, Random(seed))
        assert risk_deck.audit(mirrors, rolls).worst_error <= Fraction(15, 1000)
        assert all(set(Counter(column).values()) == {9} for column in zip(*rolls, strict=True))
        cards = complication_deck.build(superspy, 54, Random(seed))
        assert complication_error(cards) <= Fraction(1, 100)
        assert len(set(rolls)) == len({card.dice for card in cards}) == 54


@pytest.mark.parametrize(
    ("size", "bands"), [(54, (5, 10, 15)), (54, (4, 9, 12)), (7, (5, 10, 15)), (100, (6, 12, 18))]
)
def test_the_risk_audit_agrees_with_icepool(mirrors, size, bands):
    rules = replace(mirrors, bands=bands)
    rolls = risk_deck.build(rules, size, Random(1))
    audit = risk_deck.audit(rules, rolls)
    assert audit.faults == ()
    assert audit.worst_error == risk_error(rolls, bands) < Fraction(1, size)


@pytest.mark.parametrize(
    ("size", "points"), [(36, 1.39), (54, 0.93), (72, 0.46), (108, 0.46), (216, 0)]
)
def test_complication_decks_reach_the_least_possible_error(superspy, size, points):
    cards = complication_deck.build(superspy, size, Random(2))
    assert complication_deck.audit(superspy, cards).worst_error == complication_error(cards)
    assert round(float(complication_error(cards) * 100), 2) == points


def test_types_are_dealt_against_the_dice(superspy):
    cards = complication_deck.build(superspy, 54, Random(3))
    assert set(Counter(kind for card in cards for kind in (card.first, card.second)).values()) == {
        18
    }
    for pool, target in product((1, 2, 3), (4, 5, 6)):
        firsts = Counter(c.first for c in cards if sum(f >= target for f in c.dice[:pool]) < 2)
        assert len(firsts) == 6
        assert max(firsts.values()) - min(firsts.values()) <= 1


def test_the_audits_reject_bad_decks(mirrors, superspy):
    rng = Random(4)
    rolled = [tuple(rng.choices(range(1, 7), k=10)) for _ in range(54)]
    assert "points off" in risk_deck.audit(mirrors, rolled).faults[0]
    cards = complication_deck.build(superspy, 54, rng)
    spoiled = {
        "same dice": [replace(cards[0], dice=cards[1].dice), *cards[1:]],
        "six-sided": [replace(cards[0], dice=(7, 1, 1)), *cards[1:]],
        "twice": [replace(cards[0], second=cards[0].first), *cards[1:]],
        "more often": [replace(card, first="captured", second="traced") for card in cards],
    }
    for fault, deck in spoiled.items():
        assert fault in " ".join(complication_deck.audit(superspy, deck).faults)
