"""What a process that stays up keeps from one build to the next. Nothing of it is on disk."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from spypress.base.reach import MEGABYTE

if TYPE_CHECKING:
    from spypress.output.reuse import WarmSetter

MOST_BYTES = 64 * MEGABYTE


class Memory:
    """Results are held pickled, so their size is known. What was used longest ago goes first."""

    def __init__(self, most_bytes: int) -> None:
        self.kept: OrderedDict[bytes, bytes] = OrderedDict()
        self.last_setter: WarmSetter | None = None
        self._room = most_bytes

    def find(self, key: bytes) -> bytes | None:
        if key in self.kept:
            self.kept.move_to_end(key)
        return self.kept.get(key)

    def keep(self, key: bytes, result: bytes) -> None:
        self._room += len(self.kept.pop(key, b"")) - len(result)
        self.kept[key] = result
        while self._room < 0:
            self._room += len(self.kept.popitem(last=False)[1])


_memories: list[Memory] = []


@contextmanager
def remembering(most_bytes: int = MOST_BYTES) -> Iterator[Memory]:
    """Outside this, nothing is kept and nothing is fingerprinted."""
    _memories.append(memory := Memory(most_bytes))
    try:
        yield memory
    finally:
        _memories.remove(memory)


def current() -> Memory | None:
    return _memories[-1] if _memories else None
