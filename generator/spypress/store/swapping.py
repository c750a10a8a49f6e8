"""Change a folder's files all together or not at all, one run at a time.

A journal names the changes before any is made. New files are written beside the old and swapped in,
and renaming the journal makes that final. `_finish_or_undo` then reads the journal,
whether this run was stopped or an earlier one was killed.
"""

import errno
import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from spypress.base.problems import Place, Refusal
from spypress.base.reach import shown
from spypress.store.ledger import checksum, has_checksum

LOCK, BEGUN, FINISHED = ".spypress-lock", ".spypress-begun", ".spypress-finished"
MOST_WAIT_SECONDS = 60
# What cannot be printed again is on the disk, and not only in its cache, before the old copy goes.
_TYPED_BY_HAND = (".yaml", ".yml", ".json", ".md", ".markdown", ".txt")

# The new content of each file; None removes it.
Changes = Mapping[Path, bytes | None]

HELD_OPEN = "close the file if a viewer has it open, or choose another folder with -o"
_HINTS = {
    errno.ENOSPC: "free some space on the disk, or choose another folder with -o",
    errno.EDQUOT: "free some space on the disk, or choose another folder with -o",
    errno.EACCES: HELD_OPEN,
}


@contextmanager
def refusing_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"this could not be written ({error.strerror}); earlier files are as they were"
        hint = _HINTS.get(error.errno or 0, "choose another folder with -o")
        raise Refusal("write-failed", Place(shown(path)), message, hint) from None


@contextmanager
def held(folder: Path) -> Iterator[None]:
    """Wait for this run's turn at the folder, and put right what a killed run left there."""
    from filelock import FileLock, Timeout

    with ExitStack() as stack:
        with refusing_faults(folder):
            for absent in reversed(
                [path for path in (folder, *folder.parents) if not path.exists()]
            ):
                stack.callback(_remove_if_empty, absent)
            folder.mkdir(parents=True, exist_ok=True)
            try:
                stack.enter_context(FileLock(folder / LOCK, timeout=MOST_WAIT_SECONDS))
            except Timeout:
                message = f"another spypress has held this folder for {MOST_WAIT_SECONDS} seconds"
                hint = "stop it, or choose another folder with -o"
                raise Refusal("write-failed", Place(shown(folder)), message, hint) from None
            stack.callback(_remove_lock, folder)
        _finish_or_undo(folder)
        yield


def undo_interrupted_write(folder: Path) -> None:
    """Put right a folder that a killed run left half changed, so that it can be read."""
    if any(os.path.lexists(folder / name) for name in (BEGUN, FINISHED)):
        with held(folder):
            pass


def swap_in(changes: Mapping[Path, Changes]) -> None:
    """Put all these files in place, or none.

    `changes` are by the folder that holds them at any depth, which must be `held`.
    """
    every = {path: data for inside in changes.values() for path, data in inside.items()}
    try:
        for folder, inside in changes.items():
            with refusing_faults(folder):
                (folder / BEGUN).write_bytes(_journal(folder, inside))
        for path, data in every.items():
            if data is not None:
                with refusing_faults(path):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    _beside(path, "new").write_bytes(data)
                    if path.suffix in _TYPED_BY_HAND:
                        _flush(_beside(path, "new"))
        for path, data in every.items():
            with refusing_faults(path):
                _swap(path, data is not None)
        for folder in changes:
            with refusing_faults(folder):
                (folder / BEGUN).replace(folder / FINISHED)
    finally:
        for folder in changes:
            # The journal outlives a failure here, so the next run tries again.
            with suppress(Refusal):
                _finish_or_undo(folder)


def _flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _swap(path: Path, has_new: bool) -> None:
    """Set the old file aside, and put any new one in its place."""
    old, new = _beside(path, "old"), _beside(path, "new")
    if not has_new:
        if os.path.lexists(path):
            path.replace(old)
        return
    if os.path.lexists(path):
        # Copied, so that there is no moment at which another run finds the file missing.
        shutil.copy2(path, old, follow_symlinks=False)
    if path.exists():
        shutil.copymode(path, new)
    new.replace(path)


def _beside(path: Path, age: str) -> Path:
    return path.with_name(f".{path.name}.spypress-{age}")


def _journal(folder: Path, changes: Changes) -> bytes:
    """List, by name, whether each file existed, and the checksum of what is to be there."""
    listed = {
        path.relative_to(folder).as_posix(): [
            os.path.lexists(path),
            None if data is None else checksum(data),
        ]
        for path, data in changes.items()
    }
    return json.dumps(listed).encode()


def _read_journal(journal: Path) -> list[tuple[Path, bool, str | None]]:
    try:
        listed = json.loads(journal.read_bytes()).items()
        rows = [(Path(name), existed, new) for name, (existed, new) in listed]
    except (ValueError, TypeError, AttributeError):
        return []  # It was cut short, so nothing else had been touched.
    return [row for row in rows if row[0].name and not row[0].anchor and ".." not in row[0].parts]


def _finish_or_undo(folder: Path) -> None:
    for journal in filter(os.path.lexists, (folder / FINISHED, folder / BEGUN)):
        with refusing_faults(folder):
            rows = _read_journal(journal)
        for name, existed, new in rows:
            with refusing_faults(path := folder / name):
                if journal.name == BEGUN:
                    _undo(path, existed, new)
                for spare in filter(os.path.lexists, (_beside(path, "new"), _beside(path, "old"))):
                    spare.unlink()
            for inner in name.parents[:-1]:
                _remove_if_empty(folder / inner)
        with refusing_faults(folder):
            journal.unlink()


def _undo(path: Path, existed: bool, new: str | None) -> None:
    """Put one file back as it was.

    A file that someone has changed since it was swapped in stays as it is.
    """
    has_old = os.path.lexists(old := _beside(path, "old"))
    if has_old and (has_checksum(path, new) or not os.path.lexists(path)):
        old.replace(path)
    elif not existed and has_checksum(path, new):
        path.unlink()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _remove_lock(folder: Path) -> None:
    # While it is still held, so that a run which is waiting starts again on a new file.
    with suppress(OSError):
        (folder / LOCK).unlink()
