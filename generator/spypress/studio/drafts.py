"""An agent or a night as it stands on the page, and its problems by field."""

import hashlib
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from spypress.base.decoding import MOST_MEGABYTES
from spypress.base.problems import Place, Problem, Refusal
from spypress.base.reach import read_bytes, shown
from spypress.gamekit.controls import agent_controls, key_meaning
from spypress.games.registry import guides
from spypress.loading.sources import Source, game_of, read_sources
from spypress.reading.plain_values import FormTree, Values, tidied, values_of
from spypress.studio.folder import saved_file
from spypress.studio.job_thread import Tools

Report = dict[str, Any]
# The keys that say what a file is. The page never sees or changes them.
HEADING = ("format", "kind", "game")
# Hints about files and options, by the code of their problem, as they apply to the page.
_HINTS = {
    "team-size": "tick some agents, or have some made up",
    "out-of-reach": "move it into the studio's folder",
    "empty-file": "the studio can make a new one",
}
_HIDDEN = {
    "message": "something is wrong in the secrets",
    "hint": "show them to see what",
    "code": "",
    "suggestion": None,
}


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


class DraftCheck:
    """One draft being checked."""

    def __init__(self, tools: Tools, draft: Draft, reveal: bool = False) -> None:
        self.tools, self.draft, self.reveal = tools, draft, reveal
        self.game = tools.loader.game(draft.game)
        self.guide = guides()[self.game.id]
        self._tree = FormTree({**self._blanks(), **draft.values, "game": draft.game})
        self.source = Source(draft.path, self._tree.root, draft.kind)

    def _blanks(self) -> Values:
        """A key that is present, though empty, gives its problem a field to stand beside."""
        if self.draft.kind == "night":
            return {"agents": None}
        return {
            c.path: [] if c.kind == "picks" else ""
            for c in agent_controls(self.game, guides()[self.game.id])[0]
        }

    def report(self, **more: object) -> Report:
        problems = [self._described(problem) for problem in self.tools.problems.in_order()]
        return {"ok": not self.tools.problems.errors, "problems": problems, **more}

    def _described(self, problem: Problem) -> Report:
        keys, said = self._tree.keys_of(problem), described(problem)
        said["hint"] = self.guide.hints.get(problem.code, said["hint"])
        if keys is None:
            return said
        hidden = keys[:1] == ("secrets",) and not self.reveal
        return said | {"place": "", "field": ".".join(keys)} | (_HIDDEN if hidden else {})


def described(problem: Problem) -> Report:
    return {
        "severity": problem.severity,
        "field": "",
        "place": str(problem.place),
        "message": problem.message,
        "hint": _HINTS.get(problem.code, problem.hint or ""),
        "code": problem.code,
        "suggestion": problem.suggestion,
    }


def version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def open_draft(tools: Tools, name: str) -> Draft:
    path = saved_file(name)
    # Read first: a change after this point is then noticed at the save.
    version = version_of(read_bytes(path, MOST_MEGABYTES))
    sources = read_sources(tools.loader, [path])
    tools.problems.stop_on_error()
    if len(sources) > 1:
        hint = "it can join a night as it is; to edit them here, drop the file on the Agents page"
        raise Refusal(
            "wrong-kind", Place(shown(path)), f"this file holds {len(sources)} entries", hint
        )
    if (source := sources[0]).kind not in ("agent", "night"):
        raise Refusal(
            "wrong-kind",
            source.tree.place,
            "this is not an agent or a night",
            "choose from the list",
        )
    game = tools.loader.game(game_of(source, tools.loader.content()))
    values = tidied(values_of(source.tree.without(*HEADING), partial(key_meaning, game)))
    return Draft(source.kind, game.id, values, path.as_posix(), version)
