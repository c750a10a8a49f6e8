"""Draw entries that suit the night, without ever repeating for its sake."""

from collections.abc import Callable, Sequence

from spypress.model.dealer import Dealer
from spypress.model.declaration import PrintableDeclaration
from spypress.model.game import AnyGame
from spypress.read.library import Entry


def draw_suited(
    dealer: Dealer,
    purpose: str,
    entries: Sequence[Entry],
    count: int,
    suits: Callable[[Entry], bool],
    **wanted: object,
) -> list[Entry]:
    """Draw as `Dealer.draw` does, but among equally new entries take first those that suit."""
    taken = {entry.id for entry in dealer.record.get(purpose, [])}
    left = [
        entry
        for entry in dealer.in_order(purpose, entries)
        if entry.id not in taken and all(getattr(entry, k) == v for k, v in wanted.items())
    ]
    left.sort(key=lambda entry: (dealer.staleness(purpose, entry), not suits(entry)))
    return dealer.draw(purpose, left[:count], count, **wanted)


def within(region: str | None) -> Callable[[Entry], bool]:
    """Make a test for entries that may be in this region.

    An entry that names no region could be anywhere.
    """
    return lambda entry: region is None or getattr(entry, "region", None) in (None, region)


def deal_entries(
    game: AnyGame, name: str, printable: PrintableDeclaration, region: str | None, dealer: Dealer
) -> list[Entry] | None:
    """Draw the entries for a declared set or sheet. Without a `draw`, it takes its whole list."""
    if (listed := game.declarations.list_of(name, printable)) is None:
        return None
    entries, purpose = game.entries(listed.name), game.declarations.draws_key(name, printable)
    if printable.draw is None:
        return dealer.take_all(purpose, entries)
    return draw_suited(dealer, purpose, entries, printable.draw, within(region))


def draw_title(game: AnyGame, dealer: Dealer) -> str:
    """Draw a title for a night that has none.

    It comes from the seed alone, so it gives nothing away.
    """
    drawn = dealer.draw("titles", game.entries("titles"), 1)
    return drawn[0].text if drawn else game.say("night.untitled")
