"""Write all of a job's files or none, and never over something that the user made.

Each output folder has a hidden list of what spypress wrote there, with checksums. A file may be
replaced or swept away only while it still matches that list.
"""

import errno
import hashlib
import json
import os
from collections.abc import Callable, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from spypress.base.problems import Place, Problems, Refusal
from spypress.base.reach import real, shown

LEDGER = ".spypress-written.json"

_HINTS = {
    errno.ENOSPC: "free some space on the disk, or choose another folder with -o",
    errno.EDQUOT: "free some space on the disk, or choose another folder with -o",
    errno.EACCES: "close the file if a viewer has it open, or choose another folder with -o",
}


@dataclass
class Folder:
    """`owner` names the job in the list; without one, the files are the user's from now on.

    With `sweep`, that job's earlier files go unless they are written again. With `replace`,
    whatever is there is overwritten, as with --force.
    """

    path: Path
    owner: str | None
    files: dict[str, bytes] = field(default_factory=dict)
    sweep: bool = False
    replace: bool = False


def write_folders(
    folders: Sequence[Folder], inputs: Set[Path], force: bool, problems: Problems
) -> tuple[Path, ...]:
    changes: dict[Path, bytes | None] = {}
    for folder in folders:
        try:
            changes |= _plan(folder, inputs, force or folder.replace, problems)
        except OSError as error:
            raise _refusal(error, folder.path) from None
    problems.stop_on_error()
    _apply(changes)
    return tuple(path for path, data in changes.items() if data is not None and path.name != LEDGER)


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _read_ledger(folder: Path) -> dict[str, list[str]]:
    """By file name: the owner and the checksum. A damaged list vouches for nothing."""
    try:
        listed = json.loads((folder / LEDGER).read_bytes())["files"]
        inside = [name for name in listed if real(folder / name).is_relative_to(real(folder))]
        return {name: [str(listed[name][0]), str(listed[name][1])] for name in inside}
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def _plan(
    folder: Folder, inputs: Set[Path], force: bool, problems: Problems
) -> dict[Path, bytes | None]:
    """The new content of each file that changes; None removes it."""
    ledger = _read_ledger(folder.path) if folder.owner else {}
    changes: dict[Path, bytes | None] = {}

    def untouched(name: str) -> bool:
        path = folder.path / name
        return name in ledger and path.is_file() and _checksum(path.read_bytes()) == ledger[name][1]

    def same(path: Path, data: bytes) -> bool:
        return folder.owner is not None and path.is_file() and path.read_bytes() == data

    for name, data in folder.files.items():
        path = folder.path / name
        if real(path) in inputs and folder.sweep:
            continue  # A kit that is printed again from its own record.
        if path.is_dir():
            problems.error(
                "in-the-way", Place(shown(path)), "a folder is in the way of this file", "move it"
            )
        elif os.path.lexists(path) and not (force or untouched(name) or same(path, data)):
            problems.error(
                "in-the-way",
                Place(shown(path)),
                "this file is yours, or you have changed it, so it was not overwritten",
                "move it, write somewhere else, or add --force to replace it",
            )
        changes[path] = data
        ledger[name] = [folder.owner or "", _checksum(data)]
    for name, (owner, _) in list(ledger.items()):
        stale = folder.sweep and owner == folder.owner and name not in folder.files
        if stale and real(folder.path / name) not in inputs:
            if untouched(name):
                changes[folder.path / name] = None
            del ledger[name]
    if folder.owner:
        listed = json.dumps({"format": 1, "files": ledger}, indent=1, sort_keys=True)
        changes[folder.path / LEDGER] = listed.encode()
    return changes


def _apply(changes: Mapping[Path, bytes | None]) -> None:
    """Write beside the targets, then swap. Any failure, Ctrl-C included, is undone in reverse."""
    undo: list[Callable[[], object]] = []

    def beside(path: Path, ending: str) -> Path:
        return path.with_name(f".{path.name}.{os.getpid()}.{ending}")

    def move(source: Path, target: Path) -> None:
        undo.append(lambda: os.path.lexists(source) or target.replace(source))
        source.replace(target)

    path = Path()
    try:
        for path, data in changes.items():
            if data is not None:
                for parent in reversed([parent for parent in path.parents if not parent.exists()]):
                    undo.append(parent.rmdir)
                    parent.mkdir()
                undo.append(beside(path, "new").unlink)
                beside(path, "new").write_bytes(data)
        for path, data in changes.items():
            if os.path.lexists(path):
                move(path, beside(path, "old"))
            if data is not None:
                move(beside(path, "new"), path)
    except BaseException as error:
        for step in reversed(undo):
            with suppress(OSError):
                step()
        if isinstance(error, OSError):
            raise _refusal(error, path) from None
        raise
    for path in changes:
        with suppress(OSError):
            beside(path, "old").unlink()


def _refusal(error: OSError, path: Path) -> Refusal:
    message = f"this could not be written ({error.strerror}); earlier files are as they were"
    return Refusal(
        "write-failed",
        Place(shown(path)),
        message,
        _HINTS.get(error.errno or 0, "choose another folder with -o"),
    )
