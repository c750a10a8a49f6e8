"""Pieces of the last line that a job says."""

from collections.abc import Sequence
from pathlib import Path

from spypress.base.reach import shown


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def files_in(folder: Path, names: Sequence[str]) -> str:
    return (
        shown(folder / names[0])
        if len(names) == 1
        else f"the {len(names)} files in {shown(folder)}"
    )
