from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest

from spypress.rules.budgets import shape
from spypress.rules.mirrors import play
from spypress.rules.mirrors.play import experts, leader_candidates
from spypress.rules.mirrors.recruiting import full_builds, legal_builds, recruit

TEAM = [(2, 1, 5, 3, 4), (1, 5, 1, 5, 5), (5, 2, 5, 2, 1)]


def test_the_counts_of_builds(mirrors):
    legal, full = legal_builds(mirrors), full_builds(mirrors)
    assert len(legal) == 1587
    assert sum(mirrors.spending.cost(build) == 30 for build in legal) == 160
    assert len(full) == 220
    shapes = {"".join(map(str, shape(build))) for build in full}
    assert shapes == {"55511", "55221", "54321", "53222", "44222", "43331", "33322"}


def test_the_array_allows_only_its_own_orders(mirrors):
    legal = legal_builds(replace(mirrors, creation="array"))
    assert len(legal) == 120
    assert {shape(build) for build in legal} == {(5, 4, 3, 2, 1)}


def test_the_advised_cuts_always_reach_the_budget(mirrors):
    over = [b for b in product(range(1, 6), repeat=5) if not mirrors.spending.allows(b)]
    for build in over[::23]:
        cuts = mirrors.spending.changes_to_legal(build)
        mended = dict(enumerate(build)) | {cut.at: cut.new for cut in cuts}
        cost = mirrors.spending.cost(tuple(mended.values()))
        assert cost == mirrors.spending.cost(build) - sum(cut.points for cut in cuts) <= 30


def test_experts_share_ties_and_need_a_team(mirrors):
    assert experts(mirrors, TEAM) == [
        ("mercury",),
        ("mars", "vulcan", "pluto"),
        ("saturn", "mercury"),
    ]
    assert experts(mirrors, TEAM[:1]) == [()]
    assert leader_candidates(mirrors, TEAM) == [2]
    assert leader_candidates(mirrors, [*TEAM, (5, 1, 1, 1, 1)]) == [2, 3]


def test_awards_pool_and_allocation(mirrors):
    assert play.illegal_awards(mirrors, [1, 3, 2, 3, 0, 4]) == [3, 4, 5]
    assert play.pool(replace(mirrors, pool_cap=5), [3, 2, 1]) == 5
    assert play.allocate(mirrors, TEAM, 2, [3, 2, 1], [0, 2, 4]) == [5, 7, 4]
    assert play.allocate(replace(mirrors, leader_bonus=False), TEAM, 2, [2], [0, 2, 0]) == [
        0,
        2,
        0,
    ]
    assert play.abeyance_targets(TEAM, 2) == [0, 1]
    with pytest.raises(ValueError, match="add up"):
        play.allocate(mirrors, TEAM, 2, [3, 2, 1], [1, 2, 4])


def test_bands_and_penalties(mirrors):
    totals = (-3, 0, 5, 6, 10, 11, 15, 16)
    assert [play.band(mirrors, total) for total in totals] == [0, 0, 0, 1, 1, 2, 2, 3]
    assert play.band(mirrors, 16, penalty=5) == 2


def test_three_dice(mirrors):
    assert [chance * 216 for chance in play.odds(mirrors, 3)] == [10, 98, 98, 10]


@pytest.mark.parametrize(
    ("pool", "penalty", "setbacks"), list(product((1, 2, 5), (0, 5, 7), (0, 1, 4)))
)
def test_odds_against_brute_force(mirrors, pool, penalty, setbacks):
    totals = (sum(roll) - penalty for roll in product(range(1, 7), repeat=pool))
    seen = Counter(max((total > 5) + (total > 10) + (total > 15) - setbacks, 0) for total in totals)
    expected = tuple(Fraction(seen[band], 6**pool) for band in range(4))
    assert play.odds(mirrors, pool, penalty, setbacks) == expected


@pytest.mark.parametrize("bands", [(5, 10, 15), (4, 9, 20)])
def test_odds_against_icepool(mirrors, bands):
    for pool, penalty in product(range(1, 16), (0, 5, 20)):
        die = (pool @ icepool.d6 - penalty).map(lambda total: sum(total > top for top in bands))
        expected = tuple(die.probability(band) for band in range(4))
        assert play.odds(replace(mirrors, bands=bands), pool, penalty) == expected


@pytest.mark.parametrize(
    ("time", "toll"),
    [
        ("setbacks", play.Toll(setbacks=2)),
        ("penalty", play.Toll(penalty=10)),
        ("drain", play.Toll(drained=2)),
        ("drain-one", play.Toll(drained=2)),
    ],
)
def test_time_rules(mirrors, time, toll):
    rules = replace(mirrors, time=time)
    assert play.toll(rules, 19) == play.Toll()
    assert play.toll(rules, 59) == play.toll(replace(rules, tick_minutes=5), 10) == toll


@pytest.mark.parametrize("house", [{}, {"creation": "array"}, {"budget": 20}, {"budget": 50}])
@pytest.mark.parametrize("size", [2, 4, 5, 7])
def test_generated_teams_have_one_leader_and_a_role_for_all(mirrors, house, size):
    rules = replace(mirrors, **house)
    for seed in range(size, size + 2):
        team = recruit(rules, size, Random(seed))
        assert len(team) == size
        assert all(rules.spending.allows(build) for build in team)
        assert len(leader_candidates(rules, team)) == 1
        assert all(experts(rules, team))


def test_generated_builds_vary_and_waste_nothing(mirrors):
    alone = [recruit(mirrors, 1, Random(seed))[0] for seed in range(60)]
    assert len({shape(build) for build in alone}) == 7
    assert set(alone) <= set(full_builds(mirrors))


def test_recruits_leave_the_leader_and_every_expert_in_place(mirrors):
    for seed in range(10):
        team = [*TEAM, *recruit(mirrors, 2, Random(seed), TEAM)]
        assert leader_candidates(mirrors, team) == [2]
        assert all(experts(mirrors, team))
