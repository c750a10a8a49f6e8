"""Print again only what has changed.

A result is found by a fingerprint of all that was given, and holds while the templates and fonts
that were read are untouched. One that came with a problem is not kept, so it is reported afresh.
"""

import pickle
from collections.abc import Callable
from typing import TypeVar, cast

from spypress.base.document import Theme
from spypress.base.paper import Size
from spypress.base.problems import Problems
from spypress.base.search_path import SearchPath
from spypress.output.fingerprints import Fingerprints, NotPlainData
from spypress.output.memory import Memory
from spypress.output.stamps import NotingSearch
from spypress.render.typesetter import Typesetter

# A typesetter holds on to every picture and line that it has set, so it is renewed.
MOST_BUILDS_A_SETTER = 20
_FAULTS_OF_TEMPLATES = ("bad-template", "out-of-reach")
T = TypeVar("T")


class WarmSetter:
    """A typesetter that belongs to no one job, so the next need not load its styles again."""

    def __init__(self, search: SearchPath, theme: Theme, paper: Size, ink: str) -> None:
        self.search, self.setting = NotingSearch(search), (theme, paper, ink)
        self.setter = Typesetter(self.search, theme, paper, ink, Problems())
        self.builds = 0
        # A fault of a template is reported only for the first document that uses it.
        self.sound = True

    def can_stand_in_for(self, fresh: "WarmSetter") -> bool:
        usable = self.sound and self.builds < MOST_BUILDS_A_SETTER
        # An earlier printer may still be using it, so it must go on finding the same files.
        alike = self.setting == fresh.setting and self.search.packs == fresh.search.packs
        return usable and alike and fresh.search.still_finds(self.search.stamps)

    def run(self, make: Callable[[Typesetter], T], problems: Problems) -> tuple[T, bool]:
        """The result, and whether it may be kept."""
        heard, was_sound, self.sound = self.setter.problems, self.sound, False
        heard.clear()
        try:
            made = make(self.setter)
        finally:
            for problem in heard.found:
                problems.add(problem)
        self.sound = was_sound and not any(
            it.code in _FAULTS_OF_TEMPLATES or self.search.has_found(it.file) for it in heard.found
        )
        return made, self.sound and not heard.found


class Reuse:
    """One printer's use of the memory."""

    def __init__(self, memory: Memory, fresh: WarmSetter, problems: Problems) -> None:
        last = memory.last_setter
        self._warm = last if last and last.can_stand_in_for(fresh) else fresh
        self._warm.search.through = fresh.search.through
        self._warm.builds += 1
        memory.last_setter = self._warm
        self.memory, self._problems, self._fingerprints = memory, problems, Fingerprints()

    def made_once(self, make: Callable[[Typesetter], T], given: object) -> T:
        warm = self._warm
        try:
            key = self._fingerprints.of((given, warm.setting))
        except NotPlainData:
            return warm.run(make, self._problems)[0]
        if kept := self.memory.find(key):
            stamps, result = pickle.loads(kept)
            if warm.search.still_finds(stamps):
                return cast(T, result)
        made, clean = warm.run(make, self._problems)
        if clean:
            self.memory.keep(key, pickle.dumps((warm.search.stamps, made)))
        return made
