"""Keep printed pages, so that the same pages are not typeset twice. Nothing is kept on disk.

A result is found by a fingerprint of the composed pages, the paper, the ink, the theme, and the
state of every template and font. A result that came with a problem is not kept, so that the
problem is reported afresh.
"""

import dataclasses
import pickle
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from enum import Enum
from hashlib import sha256
from numbers import Number
from typing import TYPE_CHECKING, TypeVar, cast

from pydantic import BaseModel

from spypress.base.document import Theme
from spypress.base.labels import Labels
from spypress.base.paper import Size
from spypress.base.problems import Problems
from spypress.base.reach import MEGABYTE, stamp_of
from spypress.base.search_path import BUNDLED, SearchPath, is_ours
from spypress.base.text import place_of

if TYPE_CHECKING:
    from spypress.pdf.render.typesetter import Typesetter

MOST_BYTES = 64 * MEGABYTE
# A typesetter holds on to every picture that it has set, so it is renewed.
MOST_JOBS_A_TYPESETTER = 20
MOST_SETS_OF_LABELS = 32
T = TypeVar("T")


class Cache:
    """Holds results pickled, so that their size is known. The one used longest ago goes first."""

    def __init__(self, most_bytes: int = MOST_BYTES) -> None:
        self.results: OrderedDict[bytes, bytes] = OrderedDict()
        # The keys that were found or kept since this was cleared. A worker hands those back.
        self.used: set[bytes] = set()
        # Loading styles and fonts takes longer than setting a page, so the next job reuses it.
        self.last_typesetter: CachingTypesetter | None = None
        self._room = most_bytes

    def find(self, key: bytes) -> bytes | None:
        """Return the result that is kept under this key, if there is one."""
        if key in self.results:
            self.results.move_to_end(key)
            self.used.add(key)
        return self.results.get(key)

    def keep(self, key: bytes, result: bytes) -> None:
        """Keep a result, and forget as many others as it needs room for."""
        self._room += len(self.results.pop(key, b"")) - len(result)
        self.results[key] = result
        self.used.add(key)
        while self._room < 0:
            oldest, forgotten = self.results.popitem(last=False)
            self.used.discard(oldest)
            self._room += len(forgotten)

    def typesetter_for(
        self, search: SearchPath, theme: Theme, paper: Size, ink: str
    ) -> "CachingTypesetter":
        """Return the last job's typesetter if it would set the same pages, or else a new one."""
        fresh, last = CachingTypesetter(self, search, theme, paper, ink), self.last_typesetter
        is_usable = last and last.is_sound and last.jobs < MOST_JOBS_A_TYPESETTER
        chosen = last if last and is_usable and last.setting == fresh.setting else fresh
        chosen.jobs += 1
        self.last_typesetter = chosen
        return chosen


class CachingTypesetter:
    """A typesetter that belongs to no one job, and looks in the cache before it sets anything."""

    def __init__(self, cache: Cache, search: SearchPath, theme: Theme, paper: Size, ink: str):
        from spypress.pdf.render.typesetter import Typesetter

        self.cache, self.jobs, self._fingerprints = cache, 0, Fingerprints()
        # A fault in a template is reported only for the first document that uses it.
        self.is_sound = True
        stamps = _stamps_of_templates_and_fonts(search)
        self._files = {stamp[0] for stamp in stamps}
        packs = [str(pack.absolute()) for pack in search.packs]
        self.setting = self._fingerprints.of((stamps, packs, theme, paper, ink))
        self._typesetter = Typesetter(search, theme, paper, ink, Problems())

    def make_once(self, make: Callable[["Typesetter"], T], given: object, problems: Problems) -> T:
        """Return what `make` makes. `given` must hold all that its result depends on."""
        try:
            key = self._fingerprints.of((self.setting, given))
        except NotPlainData:
            return self._make(make, problems)
        if kept := self.cache.find(key):
            return cast(T, pickle.loads(kept))
        made = self._make(make, problems)
        if self.is_sound and not self._typesetter.problems.found:
            self.cache.keep(key, pickle.dumps(made))
        return made

    def _make(self, make: Callable[["Typesetter"], T], problems: Problems) -> T:
        own, was_sound = self._typesetter.problems, self.is_sound
        own.clear()
        self.is_sound = False  # It stays so if `make` raises.
        try:
            made = make(self._typesetter)
        finally:
            for problem in own.found:
                problems.add(problem)
        self.is_sound = was_sound and not any(
            problem.code in ("bad-template", "out-of-reach") or problem.file in self._files
            for problem in own.found
        )
        return made


def _stamps_of_templates_and_fonts(search: SearchPath) -> list[tuple[str, int, int, int]]:
    stamps = []
    for top in (BUNDLED, *search.packs):
        for path in sorted([*top.glob("templates/**/*.*"), *top.glob("fonts/**/*.*")]):
            with suppress(OSError):  # An editor is replacing it.
                stamps.append(stamp_of(path))
    return stamps


_open_caches: list[Cache] = []


@contextmanager
def caching(most_bytes: int = MOST_BYTES) -> Iterator[Cache]:
    """Keep what is printed inside this block. If a cache is open already, go on using that."""
    _open_caches.append(open_cache() or Cache(most_bytes))
    try:
        yield _open_caches[-1]
    finally:
        _open_caches.pop()


def open_cache() -> Cache | None:
    """Return the cache that is in use. Without one, nothing is kept or fingerprinted."""
    return _open_caches[-1] if _open_caches else None


class NotPlainData(TypeError):
    """There is no telling whether such a value has changed."""


class Fingerprints:
    """Turns plain data into a few bytes, which differ if anything differs that a page could show.

    Our own text is fitted by stricter rules, so whose a text is counts. Where it was typed does
    not, so an edit leaves alone what stands below it.
    """

    def __init__(self) -> None:
        # Labels are most of every page, and the same from one document to the next.
        self._of_labels: dict[int, tuple[object, str]] = {}
        self._is_our_file: dict[str | None, bool] = {}

    def of(self, whole: object) -> bytes:
        """Return a value's fingerprint."""
        if len(self._of_labels) > MOST_SETS_OF_LABELS:
            self._of_labels.clear()
        # By id. Each value is held too, so that its id is not used again.
        known = dict(self._of_labels)

        def spelt(value: object) -> str:
            if isinstance(value, str):
                if (file := place_of(value).file) not in self._is_our_file:
                    self._is_our_file[file] = is_ours(value)
                return f"{type(value).__name__}{str.__repr__(value)}{self._is_our_file[file]}"
            if value is None or isinstance(value, Number | Enum | range):
                return repr(value)
            if id(value) not in known:
                if isinstance(value, bytes):
                    inside = value
                else:
                    inside = ",".join(map(spelt, _parts_of(value))).encode()
                known[id(value)] = value, type(value).__qualname__ + sha256(inside).hexdigest()
                if isinstance(value, Labels):
                    self._of_labels[id(value.texts)] = known[id(value.texts)]
            return known[id(value)][1]

        return sha256(spelt(whole).encode()).digest()


def _parts_of(value: object) -> Iterable[object]:
    if isinstance(value, list | tuple | set | frozenset):
        return value
    if isinstance(value, Mapping):
        return [*value, *value.values()]
    if isinstance(value, BaseModel):
        return list(value)
    if dataclasses.is_dataclass(value):
        return [getattr(value, field.name) for field in dataclasses.fields(value)]
    raise NotPlainData(type(value))
