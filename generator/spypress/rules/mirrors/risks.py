"""Who narrates a risk. Bands count from 0 (Operations alone) up to the agent alone."""

from bisect import bisect_left
from fractions import Fraction

from spypress.rules.dice import SIDES, ways_by_total
from spypress.rules.mirrors.rules import Rules


def band(rules: Rules, total: int, penalty: int = 0, setbacks: int = 0) -> int:
    """Return the band that a total lands in. Each Setback moves the result a band down."""
    return max(bisect_left(rules.bands, total - penalty) - setbacks, 0)


def band_ranges(rules: Rules) -> list[tuple[int | None, int | None]]:
    """Return each band's lowest and highest total; the outer ends are open."""
    return list(zip([None, *(top + 1 for top in rules.bands)], [*rules.bands, None], strict=True))


def odds(rules: Rules, pool: int, penalty: int = 0, setbacks: int = 0) -> tuple[Fraction, ...]:
    ways = [0] * (len(rules.bands) + 1)
    for total, count in enumerate(ways_by_total(pool)):
        ways[band(rules, total, penalty, setbacks)] += count
    return tuple(Fraction(count, SIDES**pool) for count in ways)
