"""Plain data in; a few bytes out, which differ if anything differs that a page could show."""

import dataclasses
from collections.abc import Iterable, Mapping
from enum import Enum
from hashlib import sha256
from numbers import Number

from pydantic import BaseModel

from spypress.base.labels import Labels
from spypress.base.text import place_of

# By id. Each value is held, so that its id is not used again.
_Spellings = dict[int, tuple[object, str]]


class NotPlainData(TypeError):
    """There is no telling whether such a value has changed."""


class Fingerprints:
    """A text's file counts, since ours is fitted by other rules. Its line does not, so an edit
    leaves alone what stands below it."""

    def __init__(self) -> None:
        self._last: _Spellings = {}

    def of(self, value: object) -> bytes:
        known: _Spellings = {}

        def spelt(it: object) -> str:
            if isinstance(it, str):
                return f"{type(it).__name__}{str.__repr__(it)}{place_of(it).file!r}"
            if it is None or isinstance(it, Number | Enum | range):
                return repr(it)
            if isinstance(it, Labels):
                # Most of every page, and the same from one document to the next.
                texts = self._last.get(id(it.texts)) or (it.texts, spelt(it.texts))
                labels[id(it.texts)] = known[id(it.texts)] = texts
            if id(it) not in known:
                held = it if isinstance(it, bytes) else ",".join(map(spelt, _contents(it))).encode()
                known[id(it)] = it, type(it).__qualname__ + sha256(held).hexdigest()
            return known[id(it)][1]

        labels: _Spellings = {}
        whole = spelt(value)
        self._last = labels or self._last
        return sha256(whole.encode()).digest()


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
