"""The legal ways to spread the Spy's dice."""

from itertools import product

from spypress.rules.superspy.rules import Rules

# The dice in each attribute, in the order of `Rules.attributes`.
Build = tuple[int, ...]


def legal_builds(rules: Rules) -> list[Build]:
    spreads = product(rules.pools, repeat=len(rules.attributes))
    return [build for build in spreads if sum(build) == rules.attribute_dice]


def nearest_legal(rules: Rules, build: Build) -> Build:
    def distance(legal: Build) -> int:
        return sum((old - new) ** 2 for old, new in zip(build, legal, strict=True))

    return min(legal_builds(rules), key=distance)


def dice_crossed_off(rules: Rules) -> int:
    return rules.most_dice * len(rules.attributes) - rules.attribute_dice
