"""Plain data in; a few bytes out, which differ if anything differs that a page could show."""

import dataclasses
from collections.abc import Iterable, Mapping
from enum import Enum
from hashlib import sha256
from numbers import Number

from pydantic import BaseModel

from spypress.base.labels import Labels
from spypress.base.text import place_of

MOST_SETS_OF_LABELS = 32
# By id. Each value is held, so that its id is not used again.
_Spellings = dict[int, tuple[object, str]]


class NotPlainData(TypeError):
    """There is no telling whether such a value has changed."""


class Fingerprints:
    """A text's file counts, since ours is fitted by other rules. Its line does not, so an edit
    leaves alone what stands below it."""

    def __init__(self) -> None:
        # Labels are most of every page, and the same from one document to the next.
        self._labels: _Spellings = {}

    def of(self, value: object) -> bytes:
        if len(self._labels) > MOST_SETS_OF_LABELS:
            self._labels.clear()
        known = dict(self._labels)

        def spelt(it: object) -> str:
            if isinstance(it, str):
                return f"{type(it).__name__}{str.__repr__(it)}{place_of(it).file!r}"
            if it is None or isinstance(it, Number | Enum | range):
                return repr(it)
            if id(it) not in known:
                held = it if isinstance(it, bytes) else ",".join(map(spelt, _contents(it))).encode()
                known[id(it)] = it, type(it).__qualname__ + sha256(held).hexdigest()
                if isinstance(it, Labels):
                    self._labels[id(it.texts)] = known[id(it.texts)]
            return known[id(it)][1]

        return sha256(spelt(value).encode()).digest()


def _contents(value: object) -> Iterable[object]:
    if isinstance(value, list | tuple | set | frozenset):
        return value
    if isinstance(value, Mapping):
        return [*value, *value.values()]
    if isinstance(value, BaseModel):
        return list(value)
    if dataclasses.is_dataclass(value):
        return [getattr(value, field.name) for field in dataclasses.fields(value)]
    raise NotPlainData(type(value))
