"""Seeded draws from content, and a record of them from which a kit can be printed again.

What a record holds is dealt again whatever the content has become. Only a gap in it is drawn
afresh, so it also notes the gaps that were there from the start.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Annotated, Any

from spypress.base.problems import NOWHERE, Problems, Refusal, quoted
from spypress.base.seeds import digest, stream
from spypress.base.text import place_of
from spypress.read.library import Entry
from spypress.read.schema import Model
from spypress.read.values import Id, Line, Many, Number

MOST_IN_A_DRAW = 10_000
Test = Callable[[Entry], bool]


class Draws(Model):
    """A record's notes on its draws. Each game adds a key for each of its lists."""

    # The card sets and sheets that the kit had.
    in_kit: Many[Id] = []
    # How many entries there were, for each draw that wanted more.
    ran_short: dict[Line, Annotated[int, Number(0, MOST_IN_A_DRAW)]] = {}
    # The entries that were taken although they did not fit.
    poor_fits: Many[Id] = []


MODERN_WEIGHT = 6


class Dealer:
    """Draws entries by a seed, and notes what it has drawn.

    A draw's `purpose` is its key under a night's `draws`. Each entry's place in a draw depends on
    its own id, so other entries can come and go.
    """

    def __init__(
        self,
        seed: int,
        avoid: Iterable[str] = (),
        saved: Draws | None = None,
        played: Mapping[str, Mapping[str, int]] | None = None,
        recalled: Mapping[str, str] | None = None,
        shown: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        """Start a night's draws.

        By purpose: `played` has the night on which each id last came; `recalled` comes again; and
        `shown` are the ids that an editor has shown, which stay for as long as they can.
        """
        self.seed, self.played, self.recalled = seed, played or {}, recalled or {}
        # For each purpose that had to repeat an earlier night, the oldest night that it repeats.
        self.repeats: dict[str, int] = {}
        self._reusable: set[str] = set()
        self.record: dict[str, list[Entry]] = {}
        self._avoid, self._shown = set(avoid), shown or {}
        self._notes = saved or Draws.model_construct()
        lists = self._notes.model_fields_set - set(Draws.model_fields)
        self._saved: dict[str, list[Entry]] = {k: v for k, v in self._notes if k in lists}
        self._calls = Counter[str]()
        self._in_kit: list[str] = []
        self._left_out: list[str] = []
        self._ran_short: dict[str, int] = {}
        self._poor_fits: list[str] = []
        self._seeds: dict[str, int] = {}

    def share(self, purposes: Iterable[str], room_seed: int | None) -> None:
        """Make these draws the same at every table of a room."""
        self._seeds = {} if room_seed is None else dict.fromkeys(purposes, room_seed)

    def _seed(self, purpose: str) -> int:
        return self._seeds.get(purpose, self.seed)

    def stream(self, purpose: str) -> Random:
        return stream(self._seed(purpose), purpose)

    def in_order(self, purpose: str, entries: Iterable[Entry]) -> list[Entry]:
        """Return the entries in the order that they would be drawn: saved ones first, stale ones
        last.
        """
        saved: list[Entry] = self._saved.get(purpose, [])
        kept = {entry.id for entry in saved}
        return saved + sorted(
            (entry for entry in entries if entry.id not in kept),
            key=lambda candidate: (
                self.staleness(purpose, candidate),
                _lot(self._seed(purpose), purpose, candidate),
            ),
        )

    def staleness(self, purpose: str, entry: Entry) -> int:
        """Say how lately an entry was played, which is 0 for a new one.

        What a night avoids counts as played before the campaign began. What is to come first is
        below 0.
        """
        shown = self._shown.get(purpose, ())
        if self.recalled.get(purpose) == entry.id:
            return -len(shown) - 1
        if entry.id in shown:
            return shown.index(entry.id) - len(shown)
        night = self.played.get(purpose, {}).get(entry.id)
        return int(entry.id in self._avoid) if night is None else night + 1

    def reusable(self, purpose: str) -> None:
        """Say that this list is for reference, so that no night uses it up."""
        self._reusable.add(purpose)

    def used_up(self) -> dict[str, list[str]]:
        """Return the ids for later nights to pass over: all that a record holds."""
        return {
            purpose: list(
                dict.fromkeys(entry.id for entry in [*self._saved.get(purpose, []), *drawn])
            )
            for purpose, drawn in self.record.items()
            if drawn and purpose not in self._reusable
        }

    def returned(self) -> list[str]:
        """Return the purposes for which the recalled entry has been dealt."""
        dealt = {(purpose, entry.id) for purpose, drawn in self.record.items() for entry in drawn}
        return [purpose for purpose, name in self.recalled.items() if (purpose, name) in dealt]

    def draw(
        self, purpose: str, entries: Iterable[Entry], count: int, **wanted: object
    ) -> list[Entry]:
        """Draw up to `count` entries with the wanted values, not yet drawn for this purpose.

        `wanted` divides a list among its draws, saved entries too. To narrow only what is drawn
        afresh, pass fewer `entries`.
        """
        call, drawn = self._call(purpose, wanted.values()), self.record.setdefault(purpose, [])
        taken = {entry.id for entry in drawn}

        def suits(entry: Entry) -> bool:
            return entry.id not in taken and all(getattr(entry, k) == v for k, v in wanted.items())

        # Twice, since saved entries join the others in between.
        hand = list(filter(suits, self.in_order(purpose, filter(suits, entries))))[:count]
        if purpose in self._saved and call in self._notes.ran_short:
            hand = hand[: self._notes.ran_short[call]]
        if len(hand) < count:
            self._ran_short[call] = len(hand)
        drawn += hand
        self._note_repeats(purpose, hand)
        return hand

    def take_all(self, purpose: str, entries: Iterable[Entry]) -> list[Entry]:
        """Return a whole list in its own order, or as it stood when it was recorded."""
        self.reusable(purpose)
        was_empty = purpose in self._saved and purpose in self._notes.ran_short
        self.record[purpose] = list(self._saved.get(purpose) or (() if was_empty else entries))
        if not self.record[purpose]:
            self._ran_short[purpose] = 0
        return self.record[purpose]

    def fill(
        self, purpose: str, entries: Iterable[Entry], count: int, **wanted: object
    ) -> list[Entry]:
        """Draw exactly `count` entries, going round again when there are too few."""
        hand = self.draw(purpose, entries, count, **wanted)
        if count and not hand:
            raise nothing_left(" ".join([*map(str, wanted.values()), purpose]))
        return [hand[place % len(hand)] for place in range(count)]

    def best(
        self,
        purpose: str,
        entries: Iterable[Entry],
        merit: Callable[[Entry], Any] = lambda entry: 0,
        allowed: Test = lambda entry: True,
        fits: Test = lambda entry: True,
    ) -> Entry:
        """Return the next saved entry, whatever its merit; or else the first of the highest merit.

        No entry is taken unless it is `allowed`, which is for the night's secrets. One that `fits`,
        which is for the team and earlier draws, comes before one that does not. A saved entry gives
        way only if it has ceased to fit, and another does.
        """
        saved = [entry for entry in self._unused(purpose) if allowed(entry)]
        choices = list(filter(allowed, self.in_order(purpose, entries)))
        fitting = list(filter(fits, choices))
        standing = (e for e in saved if fits(e) or e.id in self._notes.poor_fits or not fitting)
        entry = next(standing, None) or max(fitting or choices, key=merit, default=None)
        if entry is None:
            raise nothing_left(purpose)
        if not fits(entry):
            self._poor_fits.append(entry.id)
        self.record.setdefault(purpose, []).append(entry)
        if len(choices) > 1:  # Otherwise it was asked for.
            self._note_repeats(purpose, [entry])
        return entry

    def in_kit(self, printables: Iterable[str], always: Collection[str]) -> list[str]:
        """Return those of these sets and sheets that the kit has: all, unless it is recorded.

        A record says nothing of those that are there `always`.
        """
        names, recorded = list(printables), self._notes.in_kit
        kept = [name for name in names if name in (*recorded, *always) or not recorded]
        self._in_kit += [name for name in kept if name not in always]
        self._left_out += [name for name in names if name not in kept]
        return kept

    def draws(self) -> dict[str, object]:
        """Return what a night's `draws` must hold for all this to be dealt again."""
        notes = {
            "in_kit": list(dict.fromkeys(self._in_kit)),
            "ran_short": self._ran_short,
            "poor_fits": self._poor_fits,
        }
        # In the order of their names, which is the same whether or not each was dealt this time.
        lists = dict(sorted((self._saved | self.record).items()))
        return {**lists, **{key: note for key, note in notes.items() if note}}

    def warn_of_changes(self, problems: Problems) -> None:
        """Name what the record holds and the kit does not, and the reverse, once all is dealt."""
        for purpose in self.record:
            if unused := self._unused(purpose):
                more = f" and {len(unused) - 1} more" if len(unused) > 1 else ""
                message = f"the night no longer has a place for {quoted(unused[0].id)}{more}"
                hint = "to print all that is recorded, keep its seed, team, secrets and rules"
                if any(call.startswith(purpose) for call in self._notes.ran_short):
                    hint += '; if you have added entries, raise their number under "ran_short"'
                problems.warning("not-as-recorded", place_of(unused[0].id), message, hint)
        for name in self._left_out:
            message = f"{quoted(name)} was not in this kit when it was drawn, so it is left out"
            hint = 'to print it too, add it to "in_kit"'
            problems.warning("not-as-recorded", place_of(self._notes.in_kit[0]), message, hint)
        for name in (name for name in self._notes.in_kit if name not in self._in_kit):
            message = f"{quoted(name)} is not in this game's kit now, so it is left out"
            hint = "check the spelling, and that the pack which had it still puts it in kits"
            problems.warning("not-as-recorded", place_of(name), message, hint)

    def _note_repeats(self, purpose: str, hand: Iterable[Entry]) -> None:
        for entry in hand:
            is_asked_for = entry.id == self.recalled.get(purpose)
            night = self.played.get(purpose, {}).get(entry.id)
            if night and not is_asked_for and entry not in self._saved.get(purpose, []):
                self.repeats[purpose] = min(night, self.repeats.get(purpose, night))

    def _unused(self, purpose: str) -> list[Entry]:
        unused = list(self._saved.get(purpose, []))
        for entry in self.record.get(purpose, []):
            if entry in unused:
                unused.remove(entry)
        return unused

    def _call(self, purpose: str, wanted: Iterable[object]) -> str:
        """Return a name for one draw, such as "risks mars", or "contacts, draw 2" for a second."""
        self._calls[name := " ".join([purpose, *map(str, wanted)])] += 1
        return name if self._calls[name] == 1 else f"{name}, draw {self._calls[name]}"


def _lot(seed: int, purpose: str, entry: Entry) -> int:
    """Return the number by which an entry takes its place in a draw.

    Most entries are timeless, so a modern night must lean to the modern ones to feel so.
    """
    return digest(seed, purpose, entry.id) // (MODERN_WEIGHT if entry.era == "modern" else 1)


def nothing_left(what: str) -> Refusal:
    hint = "a pack has removed them all: keep a few, or add your own"
    return Refusal("empty-list", NOWHERE, f"there are no {what} to draw from", hint)
