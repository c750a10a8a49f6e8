"""What a new table's night must say for its mission to be its own, or the same as the others'."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from spypress.base.seeds import digest
from spypress.gamekit.nights import LoadedNight
from spypress.gamekit.settled import SettledNight
from spypress.gamekit.settling import settle_without_kit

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

    def note(self, night: LoadedNight) -> SettledNight:
        """Take note of a table that has its mission already."""
        return self._take(settle_without_kit(night), night.seed)

    def choose(self, night: LoadedNight) -> Mapping[str, object]:
        """Choose a new table's mission, and return the keys that its night needs.

        Its seed is kept apart from these draws, since some are secret.
        """
        if self._same and self._first:
            return self._first
        saved = replace(night.saved, value=night.saved.value.replace(avoid=[*self._ids]))
        drawn: list[SettledNight] = []
        while len(drawn) < MOST_DRAWS and all(map(self._times_used, drawn)):
            seed = seed_for(night.seed, "mission", len(drawn))
            drawn.append(settle_without_kit(replace(night, saved=saved, seed=seed)))
        best = min(drawn, key=self._times_used)
        self.repeats += bool(self._times_used(best))
        return {"seed": night.seed, **self._take(best, night.seed).secret.decided}

    def _take(self, drawn: SettledNight, seed: int) -> SettledNight:
        self._first = self._first or {"seed": seed, **drawn.secret.decided}
        self._ids |= {entry.id for entries in drawn.entries.values() for entry in entries}
        self._ids |= {
            title.id for title in drawn.game.entries("titles") if title.text == drawn.public.title
        }
        self._uses[_mission(drawn)] += 1
        return drawn

    def _times_used(self, drawn: SettledNight) -> int:
        return self._uses[_mission(drawn)] if drawn.secret.headlines else 0


def _mission(drawn: SettledNight) -> str:
    return str([value for key, value in drawn.secret.decided.items() if key != "title"])
