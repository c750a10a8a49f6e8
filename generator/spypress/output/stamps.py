"""Which templates and fonts a typesetter has asked for, and whether they are as they were."""

from collections.abc import Mapping
from pathlib import Path

from spypress.base.problems import Refusal
from spypress.base.reach import stamp_of
from spypress.base.search_path import SearchPath

# Which file a name led to, with its size and its times. None if it led to none.
Stamp = tuple[str, int, int, int] | None


class NotingSearch(SearchPath):
    """Notes each file as it was when first asked for, which is before it is read."""

    def __init__(self, through: SearchPath) -> None:
        super().__init__(through.reach, through.packs)
        self.through, self.stamps = through, dict[str, Stamp]()

    def find(self, name: str) -> Path | None:
        path = self.through.find(name)
        if name not in self.stamps:
            self.stamps[name] = _stamp(path) if path else None
        return path

    def still_finds(self, stamps: Mapping[str, Stamp]) -> bool:
        try:
            for name in stamps.keys() - self.stamps.keys():
                self.find(name)
        except Refusal:
            return False
        return stamps.items() <= self.stamps.items()

    def has_found(self, file: str | None) -> bool:
        return any(stamp and stamp[0] == file for stamp in self.stamps.values())


def _stamp(path: Path) -> Stamp:
    try:
        return stamp_of(path)
    except OSError:  # An editor is replacing it.
        return None
