"""Ranks that are bought with points, shared out like dice, or placed from a set."""

from dataclasses import dataclass
from itertools import product
from random import Random
from typing import NamedTuple

# A rank for each thing that has one, such as each Area of Expertise.
Build = tuple[int, ...]


class Change(NamedTuple):
    """One rank moved: its place in the build, and the points that this saves or costs."""

    at: int
    old: int
    new: int
    points: int


@dataclass(frozen=True)
class Budget:
    """How `count` ranks may be chosen. `costs` has the whole price of each of the `ranks`."""

    count: int
    ranks: range
    costs: tuple[int, ...]
    points: int
    # Whether every point must be spent, as when dice are shared out.
    exact: bool = False
    # Ranks to be placed, each once, in place of any buying.
    array: tuple[int, ...] = ()

    def price(self, rank: int) -> int:
        return self.costs[self.ranks.index(rank)]

    def cost(self, build: Build) -> int:
        return sum(map(self.price, build))

    def allows(self, build: Build) -> bool:
        """Say whether a build is legal."""
        if len(build) != self.count or any(rank not in self.ranks for rank in build):
            return False
        if self.array:
            return sorted(build) == sorted(self.array)
        return self.cost(build) == self.points if self.exact else self.cost(build) <= self.points

    def legal_builds(self) -> list[Build]:
        """List every legal build. Only a game with a few ranks can afford this."""
        return list(filter(self.allows, product(self.ranks, repeat=self.count)))

    def affordable_raises(self, build: Build) -> list[Change]:
        """List the ranks that the points left over could raise by one."""
        if self.array:
            return []
        spare = self.points - self.cost(build)
        raises = [
            self._change(at, rank, rank + 1)
            for at, rank in enumerate(build)
            if rank + 1 in self.ranks
        ]
        return [change for change in raises if change.points <= spare]

    def changes_to_legal(self, build: Build) -> list[Change]:
        """Return the changes that make a build legal: of the fewest ranks, by the fewest steps."""
        # For each sum of points, the gentlest way to spend it on the ranks so far.
        gentlest: dict[int, tuple[int, int, Build]] = {0: (0, 0, ())}
        for old in build:
            longer: dict[int, tuple[int, int, Build]] = {}
            for (spent, (moved, steps, ranks)), new in product(gentlest.items(), self.ranks):
                way = (moved if new == old else moved + 1, steps + abs(new - old), (*ranks, new))
                if (total := spent + self.price(new)) <= self.points:
                    longer[total] = min(way, longer.get(total, way))
            gentlest = longer
        legal = (ways for ways in gentlest.values() if self.allows(ways[2]))
        *_, best = min(legal, key=lambda way: (*way[:2], -self.cost(way[2])), default=(0, 0, build))
        pairs = enumerate(zip(build, best, strict=True))
        return [self._change(at, old, new) for at, (old, new) in pairs if old != new]

    def random_build(self, chance: Random) -> Build:
        """Raise ranks at random, from the least, until no more can be afforded."""
        if self.array:
            return tuple(chance.sample(self.array, self.count))
        build = [self.ranks[0]] * self.count
        while raises := self.affordable_raises(tuple(build)):
            change = chance.choice(raises)
            build[change.at] = change.new
        return tuple(build)

    def _change(self, at: int, old: int, new: int) -> Change:
        return Change(at, old, new, abs(self.price(new) - self.price(old)))


def shape(build: Build) -> Build:
    """Return a build's ranks, the highest first."""
    return tuple(sorted(build, reverse=True))
