"""A deck of pre-rolled risks that behaves like real dice, and its audit.

Columns are settled left to right. Each holds every face equally often; swapping faces between
cards then fits the running totals to the true curve and pins them at the band edges.
"""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from random import Random

from spypress.rules.dice import (
    SIDES,
    Audit,
    Roll,
    dice_faults,
    error_faults,
    even_column,
    ways_by_total,
)
from spypress.rules.mirrors.play import band, odds
from spypress.rules.mirrors.rules import Rules

MOST_CARDS = 540
RESTARTS = 40
SWAPS_A_CARD = 12
ROUNDS = 12
# Counts of cards are held in these parts, so that the search needs only integers.
PARTS = 64
EDGE_WEIGHT = 12


def penalties(rules: Rules, pool: int) -> range:
    return range(0, pool * SIDES + 1, rules.tick_penalty)


def audit(rules: Rules, rolls: Sequence[Roll]) -> Audit:
    error = Fraction(0)
    for pool in range(1, rules.deck_dice + 1):
        totals = [sum(roll[:pool]) for roll in rolls]
        for penalty in penalties(rules, pool):
            bands = [band(rules, total, penalty) for total in totals]
            for outcome, chance in enumerate(odds(rules, pool, penalty)):
                error = max(error, abs(Fraction(bands.count(outcome), len(rolls)) - chance))
    standard = len(rolls) == rules.deck_cards and rules.bands == rules.deck_bands
    faults = dice_faults(rolls, rules.deck_dice)
    faults += error_faults(error, len(rolls), rules.deck_error if standard else None)
    return Audit(error, tuple(faults))


def build(rules: Rules, size: int, rng: Random) -> list[Roll]:
    pins = [_edge_counts(rules, pool, size) for pool in range(1, rules.deck_dice + 1)]
    attempts = []
    for _ in range(RESTARTS):
        rolls: list[Roll] = [()] * size
        for pool, pinned in enumerate(pins, 1):
            faces = _settle_column([sum(roll) for roll in rolls], pool, pinned, rng)
            rolls = [(*roll, face) for roll, face in zip(rolls, faces, strict=True)]
        verdict = audit(rules, rolls)
        if not verdict.faults:
            return rolls
        attempts.append((verdict.worst_error, rolls))
    return min(attempts)[1]


def _edge_counts(rules: Rules, pool: int, size: int) -> dict[int, int]:
    """Return, for each band edge, how many cards should total that or less for the least error.

    Every band bounds the difference of two such counts, so a given error is within reach exactly
    when a shortest-path search over the bounds finds no negative cycle.
    """
    rolls, top = SIDES**pool, pool * SIDES
    ideal = [size * ways for ways in accumulate(ways_by_total(pool))]
    spans = {
        span
        for penalty in penalties(rules, pool)
        for span in pairwise([0, *(min(edge + penalty, top) for edge in rules.bands), top])
    }

    def counts_within(gap: int) -> dict[int, int] | None:
        bounds = [(0, top, size), (top, 0, -size)]
        for low, high in sorted(spans):
            share = ideal[high] - ideal[low]
            slack = gap if share else 0
            bounds += [
                (low, high, (share + slack) // rolls),
                (high, low, min((slack - share) // rolls, 0)),
            ]
        counts = {edge: size if edge else 0 for span in spans for edge in span}
        for _ in range(len(counts) + 1):
            before = dict(counts)
            for start, end, most in bounds:
                counts[end] = min(counts[end], counts[start] + most)
            if counts == before:
                return counts
        return None

    remainders = {(ideal[high] - ideal[low]) % rolls for low, high in spans}
    gaps = sorted(remainders | {rolls - remainder for remainder in remainders})
    least = bisect_left(gaps, True, key=lambda gap: counts_within(gap) is not None)
    return counts_within(gaps[least]) or {}


def _settle_column(totals: list[int], pool: int, pinned: dict[int, int], rng: Random) -> list[int]:
    size = len(totals)
    faces = [face + 1 for face in even_column(size, SIDES)]
    rng.shuffle(faces)
    cards_at = [0] * (pool * SIDES + 1)
    for total, face in zip(totals, faces, strict=True):
        cards_at[total + face] += 1
    ideal = [size * PARTS * ways // SIDES**pool for ways in accumulate(ways_by_total(pool))]
    for edge, count in pinned.items():
        ideal[edge] = count * PARTS
    # How many too many cards have each total or less.
    excess = [have * PARTS - want for have, want in zip(accumulate(cards_at), ideal, strict=True)]
    weights = [1] * len(excess)

    def move(old: int, new: int) -> int:
        """Move one card's total, and return the change in the weighted squared error."""
        step, change = (-PARTS if new > old else PARTS), 0
        for total in range(min(old, new), max(old, new)):
            change += weights[total] * step * (2 * excess[total] + step)
            excess[total] += step
        return change

    for _ in range(ROUNDS if pool > 1 else 0):
        picks = rng.choices(range(size), k=2 * SWAPS_A_CARD * size)
        for one, other in zip(picks[::2], picks[1::2], strict=True):
            a, b, x, y = totals[one], totals[other], faces[one], faces[other]
            if a == b or x == y:
                continue
            if move(a + x, a + y) + move(b + y, b + x) <= 0:
                faces[one], faces[other] = y, x
            else:
                move(a + y, a + x)
                move(b + x, b + y)
        if not any(excess[edge] for edge in pinned):
            break
        for edge in pinned:
            weights[edge] += EDGE_WEIGHT if excess[edge] else 1
    return faces
