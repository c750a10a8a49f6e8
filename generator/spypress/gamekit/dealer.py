"""Seeded draws from content, and a record of them from which a kit can be printed again."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from spypress.base.problems import NOWHERE, Refusal
from spypress.base.seeds import digest, stream
from spypress.reading.library import Entry
from spypress.reading.schema import Model

MODERN_WEIGHT = 6


class Dealer:
    """Each entry's place in a draw depends on its own id, so other entries can come and go."""

    def __init__(self, seed: int, avoid: Iterable[str] = (), saved: Model | None = None) -> None:
        self.seed = seed
        self.record: dict[str, list[Entry]] = {}
        self._avoid = set(avoid)
        self._saved: dict[str, list[Entry]] = dict(saved) if saved else {}

    def stream(self, purpose: str) -> Random:
        return stream(self.seed, purpose)

    def in_order(self, purpose: str, entries: Iterable[Entry]) -> list[Entry]:
        """The entries in the order that they would be drawn: saved ones first, avoided last."""
        saved: list[Entry] = self._saved.get(purpose, [])
        kept = {entry.id for entry in saved}
        return saved + sorted(
            (entry for entry in entries if entry.id not in kept),
            key=lambda entry: (self.avoids(entry), _lot(self.seed, purpose, entry)),
        )

    def avoids(self, entry: Entry) -> bool:
        return entry.id in self._avoid

    def draw(
        self, purpose: str, entries: Iterable[Entry], count: int, **wanted: object
    ) -> list[Entry]:
        """Up to `count` entries with the wanted values, not yet drawn for this purpose."""
        drawn = self.record.setdefault(purpose, [])
        taken = {entry.id for entry in drawn}
        hand = [
            entry
            for entry in self.in_order(purpose, entries)
            if entry.id not in taken and all(getattr(entry, k) == v for k, v in wanted.items())
        ][:count]
        drawn += hand
        return hand

    def take_all(self, purpose: str, entries: Iterable[Entry]) -> list[Entry]:
        """A whole list in its own order, or as it stood when it was recorded."""
        self.record[purpose] = list(self._saved.get(purpose) or entries)
        return self.record[purpose]

    def fill(
        self, purpose: str, entries: Iterable[Entry], count: int, **wanted: object
    ) -> list[Entry]:
        """Exactly `count` entries, going round again when there are too few."""
        hand = self.draw(purpose, entries, count, **wanted)
        if count and not hand:
            raise nothing_left(" ".join([*map(str, wanted.values()), purpose]))
        return [hand[place % len(hand)] for place in range(count)]

    def best(self, purpose: str, entries: Iterable[Entry], merit: Callable[[Entry], Any]) -> Entry:
        """The first entry of the highest merit."""
        if (entry := max(self.in_order(purpose, entries), key=merit, default=None)) is None:
            raise nothing_left(purpose)
        self.record.setdefault(purpose, []).append(entry)
        return entry


def _lot(seed: int, purpose: str, entry: Entry) -> int:
    """Most entries are timeless, so a modern night must lean to the modern ones to feel so."""
    return digest(seed, purpose, entry.id) // (MODERN_WEIGHT if entry.era == "modern" else 1)


def nothing_left(what: str) -> Refusal:
    hint = "a pack has removed them all: keep a few, or add your own"
    return Refusal("empty-list", NOWHERE, f"there are no {what} to draw from", hint)
