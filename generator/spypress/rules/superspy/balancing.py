"""Choose different rolls whose successes match the true odds for every pool and target.

The search trades a card for an unused roll, or swaps a die between two cards. Columns with every
face equally often cannot always reach the least error, so evenness is only a preference.
"""

from itertools import product
from random import Random

from spypress.rules.dice import FACES, SIDES, Roll
from spypress.rules.superspy.rolls import odds, successes, targets
from spypress.rules.superspy.rules import Rules

ROUNDS = 60
MOVES_A_ROUND = 1000
WARM_UP_ROUNDS = 3
OUTCOME_WEIGHT = 2


def balanced_rolls(rules: Rules, size: int, rng: Random) -> list[Roll]:
    every = list(product(FACES, repeat=rules.most_dice))
    tallies = {roll: _tallies(rules, roll) for roll in every}
    # Counts are held in 216ths of a card, so that every ideal is an integer.
    unit = len(every)
    readings = [odds(rules, pool, target) for pool in rules.pools for target in targets(rules)]
    ideals = [[int(chance * unit) * size for chance in reading] for reading in readings]
    allowed = max(_least_gap(ideal, unit) for ideal in ideals)
    excess = [-count for ideal in ideals for count in ideal]
    outcomes = range(len(excess))
    weights = [OUTCOME_WEIGHT] * len(excess) + [1] * (SIDES * rules.most_dice)
    excess += [-size * unit // SIDES] * (SIDES * rules.most_dice)

    rng.shuffle(every)
    deck, held = every[:size], set(every[:size])
    for roll in deck:
        for tally in tallies[roll]:
            excess[tally] += unit

    def trade(old: Roll, new: Roll) -> int:
        """Put one roll in place of another, and return the change in the weighted error."""
        change = 0
        for less, more in zip(tallies[old], tallies[new], strict=True):
            if less != more:
                change += weights[less] * (unit - 2 * excess[less])
                change += weights[more] * (unit + 2 * excess[more])
                excess[less] -= unit
                excess[more] += unit
        return change

    best = (unit * size, list(deck))
    for round_ in range(1, ROUNDS + 1):
        for _ in range(MOVES_A_ROUND):
            move = _propose(deck, every, rng)
            if not held.isdisjoint(move.values()) or len(set(move.values())) < len(move):
                continue
            if sum(trade(deck[place], new) for place, new in move.items()) > 0:
                for place, new in move.items():
                    trade(new, deck[place])
                continue
            for place, new in move.items():
                held.remove(deck[place])
                held.add(new)
                deck[place] = new
        best = min(best, (max(abs(excess[tally]) for tally in outcomes), list(deck)))
        if best[0] <= allowed and round_ >= WARM_UP_ROUNDS:
            break
        for tally in outcomes:
            if abs(excess[tally]) > allowed:
                weights[tally] += OUTCOME_WEIGHT
    return best[1]


def _propose(deck: list[Roll], every: list[Roll], rng: Random) -> dict[int, Roll]:
    one, other = rng.choices(range(len(deck)), k=2)
    if rng.getrandbits(1) or one == other:
        return {one: rng.choice(every)}
    a, b = list(deck[one]), list(deck[other])
    column = rng.randrange(len(a))
    a[column], b[column] = b[column], a[column]
    return {one: tuple(a), other: tuple(b)}


def _tallies(rules: Rules, roll: Roll) -> list[int]:
    """Return the counters that a roll adds to: its outcomes, and then its faces."""
    width = rules.clean_successes + 1
    hits = [successes(roll[:pool], target) for pool in rules.pools for target in targets(rules)]
    outcomes = [at * width + min(count, rules.clean_successes) for at, count in enumerate(hits)]
    return outcomes + [len(hits) * width + at * SIDES + face - 1 for at, face in enumerate(roll)]


def _least_gap(ideal: list[int], unit: int) -> int:
    """Return the error left when whole cards are shared out by largest remainder."""
    remainders = sorted((count % unit for count in ideal), reverse=True)
    spare = sum(remainders) // unit
    return max(unit - left if at < spare else left for at, left in enumerate(remainders))
