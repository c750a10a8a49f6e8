"""An agent or a night as it stands on the page, and its problems by field."""

import hashlib
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from spypress.base.decoding import MOST_MEGABYTES
from spypress.base.problems import Place, Problem, Refusal
from spypress.base.reach import read_bytes, shown
from spypress.games.controls import agent_controls, key_meaning
from spypress.games.guide import guide_of
from spypress.jobs.job import Job
from spypress.jobs.sources import Source, game_of, read_sources
from spypress.reading.plain_values import FormTree, Values, tidied, values_of
from spypress.studio.folder import saved_file

Report = dict[str, Any]
# The keys that say what a file is. The page never sees or changes them.
HEADING = ("format", "kind", "game")
# Hints about files and options, by their first words, as they apply to the page.
_HINTS = {
    "list them under": "tick some agents, or have some made up",
    "a file may refer only": "move it into the studio's folder",
    "start from an example": "the studio can make a new one",
}
_HIDDEN = {"message": "something is wrong in the secrets", "hint": "show them to see what"}


@dataclass(frozen=True)
class Draft:
    """`version` tells whether `file` is still as it was when the page opened it."""

    kind: str
    game: str
    values: Values
    file: str | None = None
    version: str | None = None

    @property
    def path(self) -> Path:
        """What references are relative to. A new file is saved at the top of the folder."""
        return saved_file(self.file or f"{self.kind}.yaml")

    @property
    def has_packs(self) -> bool:
        return "packs" in self.values


class Checking:
    """One draft going through one job."""

    def __init__(self, job: Job, draft: Draft, reveal: bool = False) -> None:
        self.job, self.draft, self.reveal = job, draft, reveal
        self.game = job.game(draft.game)
        self.guide = guide_of(self.game)
        self._tree = FormTree({**self._blanks(), **draft.values, "game": draft.game})
        self.source = Source(draft.path, self._tree.root, draft.kind)

    def _blanks(self) -> Values:
        """A key that is present, though empty, gives its problem a field to stand beside."""
        if self.draft.kind == "night":
            return {"agents": None}
        return {c.path: [] if c.kind == "picks" else "" for c in agent_controls(self.game)[0]}

    def report(self, **more: object) -> Report:
        problems = [self._described(problem) for problem in self.job.problems.in_order()]
        return {"ok": not self.job.problems.errors, "problems": problems, **more}

    def _described(self, problem: Problem) -> Report:
        keys, said = self._tree.keys_of(problem), described(problem)
        for start, hint in self.guide.hints.items():
            if (problem.hint or "").startswith(start):
                said["hint"] = hint
        if keys is None:
            return said
        hidden = keys[:1] == ("secrets",) and not self.reveal
        return said | {"place": "", "field": ".".join(keys)} | (_HIDDEN if hidden else {})


def described(problem: Problem) -> Report:
    hint = problem.hint or ""
    return {
        "severity": problem.severity,
        "field": "",
        "place": str(problem.place),
        "message": problem.message,
        "hint": next((new for start, new in _HINTS.items() if hint.startswith(start)), hint),
    }


def version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def open_draft(job: Job, name: str) -> Draft:
    path = saved_file(name)
    # Read first: a change after this point is then noticed at the save.
    version = version_of(read_bytes(path, MOST_MEGABYTES))
    sources = read_sources(job, [path])
    job.problems.stop_on_error()
    if len(sources) > 1:
        hint = "it can join a night as it is; to edit them here, drop the file on the Agents page"
        raise Refusal(Place(shown(path)), f"this file holds {len(sources)} entries", hint)
    if (source := sources[0]).kind not in ("agent", "night"):
        raise Refusal(source.tree.place, "this is not an agent or a night", "choose from the list")
    game = job.game(game_of(job, source))
    values = tidied(values_of(source.tree.without(*HEADING), partial(key_meaning, game)))
    return Draft(source.kind, game.id, values, path.as_posix(), version)
