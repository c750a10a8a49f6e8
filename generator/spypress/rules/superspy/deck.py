"""A deck of pre-rolled Complications that behaves like real dice, and its audit.

The search trades a card for an unused roll, or swaps a die between two cards. Columns with every
face equally often cannot always reach the least error, so evenness is only a preference.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from random import Random

from spypress.rules.dice import FACES, SIDES, Audit, Roll, dice_faults, error_faults, even_column
from spypress.rules.superspy.rolls import odds, outcome, successes, targets
from spypress.rules.superspy.rules import Rules

BALANCING_ROUNDS = 60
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
    for round_ in range(1, BALANCING_ROUNDS + 1):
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


RESTARTS = 20
ROUNDS = 40
SWAPS_A_CARD = 10


@dataclass(frozen=True)
class Card:
    dice: Roll
    first: str
    second: str


def most_cards(rules: Rules) -> int:
    """Return the largest size of deck in which no two cards have the same dice."""
    return int(SIDES**rules.most_dice)


def complications(rules: Rules, roll: Roll, pool: int, target: int) -> int:
    return outcome(rules, successes(roll[:pool], target)).complications


def audit(rules: Rules, cards: Sequence[Card]) -> Audit:
    rolls = [card.dice for card in cards]
    error = Fraction(0)
    for pool in rules.pools:
        for target in targets(rules):
            seen = [min(successes(roll[:pool], target), rules.clean_successes) for roll in rolls]
            for hits, chance in enumerate(odds(rules, pool, target)):
                error = max(error, abs(Fraction(seen.count(hits), len(cards)) - chance))
    promised = {rules.deck_cards: rules.deck_error, most_cards(rules): Fraction(0)}.get(len(cards))
    faults = dice_faults(rolls, rules.most_dice) + error_faults(error, len(cards), promised)
    if any(card.first == card.second for card in cards):
        faults.append("a card has the same type of Complication twice")
    if any({card.first, card.second} - set(rules.complications) for card in cards):
        faults.append("a card has an unknown type of Complication")
    for group in _cards_suffering(rules, rolls, 1):
        dealt = Counter(cards[place].first for place in group)
        counts = [dealt[kind] for kind in rules.complications]
        if max(counts) - min(counts) > 1:
            faults.append("some types of Complication come up more often than others")
            break
    return Audit(error, tuple(faults))


def build(rules: Rules, size: int, rng: Random) -> list[Card]:
    for _ in range(RESTARTS):
        cards = _attempt(rules, size, rng)
        if not audit(rules, cards).faults:
            break
    return cards


def _attempt(rules: Rules, size: int, rng: Random) -> list[Card]:
    rolls = balanced_rolls(rules, size, rng)
    kinds = rng.sample(rules.complications, len(rules.complications))
    column = even_column(size, len(kinds))
    firsts = _deal(column, _cards_suffering(rules, rolls, 1), [-1] * size, len(kinds), rng)
    # Each second type starts as the one after its first, so the two always differ.
    column = [(first + 1) % len(kinds) for first in firsts]
    seconds = _deal(column, _cards_suffering(rules, rolls, 2), firsts, len(kinds), rng)
    return [
        Card(roll, kinds[first], kinds[second])
        for roll, first, second in zip(rolls, firsts, seconds, strict=True)
    ]


def _cards_suffering(rules: Rules, rolls: Sequence[Roll], least: int) -> list[list[int]]:
    """Return, for each pool and target, the cards that bring at least so many Complications."""
    return [
        [at for at, roll in enumerate(rolls) if complications(rules, roll, pool, target) >= least]
        for pool in rules.pools
        for target in targets(rules)
    ]


def _deal(
    column: list[int], groups: list[list[int]], barred: list[int], kinds: int, rng: Random
) -> list[int]:
    """Swap types until every group has its even share, never giving a card its barred type."""
    dealt, size = list(column), len(column)
    member_of = [{g for g, group in enumerate(groups) if at in group} for at in range(size)]
    counts = [[sum(dealt[at] == kind for at in group) for kind in range(kinds)] for group in groups]
    for _ in range(ROUNDS):
        picks = rng.choices(range(size), k=2 * SWAPS_A_CARD * size)
        for one, other in zip(picks[::2], picks[1::2], strict=True):
            x, y = dealt[one], dealt[other]
            if x == y or y == barred[one] or x == barred[other]:
                continue
            moves = [(counts[g], x, y) for g in member_of[one] - member_of[other]]
            moves += [(counts[g], y, x) for g in member_of[other] - member_of[one]]
            if sum(tally[new] - tally[old] + 1 for tally, old, new in moves) <= 0:
                dealt[one], dealt[other] = y, x
                for tally, old, new in moves:
                    tally[old] -= 1
                    tally[new] += 1
        if all(max(tally) - min(tally) <= 1 for tally in counts):
            break
    return dealt
