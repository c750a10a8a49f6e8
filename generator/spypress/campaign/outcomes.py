"""What a user is told of a following night, and of an update to saved agents."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from spypress.base.problems import quoted
from spypress.read.values import MOST_LETTERS


@dataclass(frozen=True)
class Following:
    """What a user is told of the following night. It holds no secret."""

    night: Path
    number: int
    agents: Path
    # The record from which the night before is remembered; None if it was drawn again.
    record: Path | None
    team: tuple[str, ...]
    # By name, the status of those who played the night before or may yet come back.
    out: Mapping[str, str]
    # New agents who are in the team, and new agents whom the night only offers.
    joined: tuple[str, ...]
    offered: tuple[str, ...]
    # Who has been made the leader on a tie, and any such key of the game's own.
    settled: Mapping[str, str]


@dataclass(frozen=True)
class Change:
    """One change to a saved agent.

    `key` is as in `notes` or `expertise.mars`, or empty for an agent who is added.

    `old` and `new` are text, a list of texts, or None for no value.
    """

    file: Path
    agent: str
    key: str
    old: Any
    new: Any
    source: Path

    def __str__(self) -> str:
        if not self.key:
            return "a new agent"
        old, new = (
            value.split("\n") if isinstance(value, str) else value for value in (self.old, self.new)
        )
        if old and new and len(old) + len(new) > 2:
            added = [f"+ {in_words(item)}" for item in new if item not in old]
            removed = [f"- {in_words(item)}" for item in old if item not in new]
            if added or removed:
                return f"{self.key}: {', '.join(added + removed)}"
        return f"{self.key}: {in_words(self.old)} -> {in_words(self.new)}"


def in_words(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(in_words, value))
    if value is None:
        return "nothing"
    return str(value) if value.isdecimal() else quoted(value, MOST_LETTERS)
