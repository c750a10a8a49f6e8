"""Names, aliases, organizations and quirks for generated agents."""

from collections.abc import Collection, Iterator
from itertools import count, islice, product
from math import gcd
from typing import NamedTuple

from spypress.base.problems import NOWHERE, Refusal
from spypress.base.seeds import digest, stream
from spypress.gamekit.dealer import Dealer, nothing_left
from spypress.gamekit.game import AnyGame


class Identity(NamedTuple):
    name: str
    alias: str
    organization: str
    quirk: str
    is_man: bool


def identities(game: AnyGame, size: int, seed: int, taken: Collection[str]) -> list[Identity]:
    """Draw `size` identities that share no name or alias with `taken`, nor with each other."""
    if not size:
        return []
    # One seed should not give both games the same person.
    seed += digest(game.id)
    dealer, taken = Dealer(seed), {name.casefold() for name in taken}
    aliases = _aliases(game, dealer, size, taken)
    organizations = dealer.fill("organizations", game.entries("organizations"), size)
    quirks = dealer.fill("quirks", game.entries("quirks"), size)
    men = {
        f"{family} {given}" if tradition.family_first else f"{given} {family}"
        for tradition in game.entries("names")
        for given, family in product(tradition.men, tradition.family)
    }
    names = _names(game, size, seed, taken)
    return [
        Identity(name, alias, organization.text, quirk.text, name in men)
        for name, alias, organization, quirk in zip(
            names, aliases, organizations, quirks, strict=True
        )
    ]


def _aliases(game: AnyGame, dealer: Dealer, size: int, taken: Collection[str]) -> list[str]:
    """Draw aliases that nobody has.

    When the list runs out it goes round again, with numbers: Almanac 2.
    """
    listed = [alias.text for alias in dealer.in_order("aliases", game.entries("aliases"))]
    if not listed:
        raise nothing_left("aliases")
    every = (f"{text} {turn}" if turn > 1 else text for turn in count(1) for text in listed)
    return list(islice((alias for alias in every if alias.casefold() not in taken), size))


def _names(game: AnyGame, size: int, seed: int, taken: Collection[str]) -> list[str]:
    everyone = [
        (family, given) if tradition.family_first else (given, family)
        for tradition in game.entries("names")
        for given in tradition.given
        for family in tradition.family
    ]
    free = [parts for parts in _order(everyone, seed) if " ".join(parts).casefold() not in taken]
    chosen: dict[str, None] = {}
    used: set[str] = set()
    for strangers_only in (True, False):
        for parts in free:
            if len(chosen) < size and not (strangers_only and used.intersection(parts)):
                chosen[" ".join(parts)] = None
                used.update(parts)
    if len(chosen) < size:
        message = f"there are only {len(chosen)} names for {size} agents"
        raise Refusal("empty-list", NOWHERE, message, "add more to the pack's shared/names.yaml")
    return list(chosen)


def _order(everyone: list[tuple[str, str]], seed: int) -> Iterator[tuple[str, str]]:
    """Yield every name, shuffled.

    The first walks the list with the seed, so near seeds never repeat.
    """
    if everyone:
        stride = next(n for n in count(len(everyone) * 5 // 13) if gcd(n, len(everyone)) == 1)
        yield everyone[seed * stride % len(everyone)]
        yield from stream(seed, "names").sample(everyone, len(everyone))
