"""Draw entries that suit the night, without ever repeating for its sake."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from spypress.art.coordinates import parse_coordinates
from spypress.model.dealer import Dealer
from spypress.model.declaration import PrintableDeclaration
from spypress.model.game import AnyGame
from spypress.read.library import Entry

KILOMETRES_A_NIGHT = 600


def draw_suited(
    dealer: Dealer,
    purpose: str,
    entries: Sequence[Entry],
    count: int,
    suits: Callable[[Entry], int],
    **wanted: object,
) -> list[Entry]:
    """Draw as `Dealer.draw` does, but among equally new entries take first those that suit best."""
    taken = {entry.id for entry in dealer.record.get(purpose, [])}
    left = [
        entry
        for entry in dealer.in_order(purpose, entries)
        if entry.id not in taken and all(getattr(entry, k) == v for k, v in wanted.items())
    ]
    left.sort(key=lambda entry: (dealer.staleness(purpose, entry), -suits(entry)))
    return dealer.draw(purpose, left[:count], count, **wanted)


@dataclass(frozen=True)
class Whereabouts:
    """Where a mission is, as far as that is known."""

    region: str | None = None
    city: str | None = None
    coordinates: str | None = None

    def nearness(self, entry: Entry) -> int:
        """Rank an entry: 3 within a night's travel, 2 if it could be anywhere here, 1 elsewhere in
        the region, and 0 beyond it.
        """
        own = entry.coordinates or getattr(entry, "home_coordinates", None)
        if own and self.coordinates:
            distance = parse_coordinates(own).kilometres_to(parse_coordinates(self.coordinates))
            if distance <= KILOMETRES_A_NIGHT:
                return 3
        regions = getattr(entry, "regions", None) or [getattr(entry, "region", None)]
        if self.region and not {None, self.region}.intersection(regions):
            return 0
        return 1 if own and self.coordinates else 2

    def placed(self, location: Entry) -> Entry:
        """Put a place that could be anywhere in this city."""
        if not (location.anywhere and self.city and self.coordinates):
            return location
        return location.replace(where=self.city, coordinates=self.coordinates, icon=None)


def deal_entries(
    game: AnyGame, name: str, printable: PrintableDeclaration, where: Whereabouts, dealer: Dealer
) -> list[Entry] | None:
    """Draw the entries for a declared set or sheet. Without a `draw`, it takes its whole list."""
    if (listed := game.declarations.list_of(name, printable)) is None:
        return None
    entries, purpose = game.entries(listed.name), game.declarations.draws_key(name, printable)
    if printable.draw is None:
        return dealer.take_all(purpose, entries)
    return draw_suited(dealer, purpose, entries, printable.draw, where.nearness)


def draw_title(game: AnyGame, dealer: Dealer) -> str:
    """Draw a title for a night that has none.

    It comes from the seed alone, so it gives nothing away.
    """
    drawn = dealer.draw("titles", game.entries("titles"), 1)
    return drawn[0].text if drawn else game.say("night.untitled")
