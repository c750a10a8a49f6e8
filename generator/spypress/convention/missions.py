"""What a new table's night must say for its mission to be its own, or the same as the others'."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from spypress.base.seeds import digest
from spypress.gamekit.kit import draw_night
from spypress.gamekit.nights import DrawnNight, LoadedNight

MOST_DRAWS = 8
_SEEDS = 10**9


def seed_for(*parts: object) -> int:
    return digest(*parts) % _SEEDS


class Missions:
    def __init__(self, same: bool) -> None:
        self._same = same
        self._first: dict[str, object] | None = None
        self._ids: set[str] = set()
        self._uses = Counter[str]()
        self.repeats = 0

    def note(self, night: LoadedNight) -> DrawnNight:
        """A table that has its mission already."""
        return self._take(draw_night(night), night.seed)

    def settle(self, night: LoadedNight) -> Mapping[str, object]:
        """The night's keys. Its seed is kept apart from these draws, since some are secret."""
        if self._same and self._first:
            return self._first
        saved = replace(night.saved, value=night.saved.value.replace(avoid=[*self._ids]))
        drawn: list[DrawnNight] = []
        while len(drawn) < MOST_DRAWS and all(map(self._times_used, drawn)):
            seed = seed_for(night.seed, "mission", len(drawn))
            drawn.append(draw_night(replace(night, saved=saved, seed=seed)))
        best = min(drawn, key=self._times_used)
        self.repeats += bool(self._times_used(best))
        return {"seed": night.seed, **self._take(best, night.seed).settled}

    def _take(self, drawn: DrawnNight, seed: int) -> DrawnNight:
        self._first = self._first or {"seed": seed, **drawn.settled}
        self._ids |= {entry.id for entries in drawn.dealer.record.values() for entry in entries}
        self._ids |= {it.id for it in drawn.game.entries("titles") if it.text == drawn.title}
        self._uses[_mission(drawn)] += 1
        return drawn

    def _times_used(self, drawn: DrawnNight) -> int:
        return self._uses[_mission(drawn)] if drawn.headlines else 0


def _mission(drawn: DrawnNight) -> str:
    return str([value for key, value in drawn.settled.items() if key != "title"])
