"""Run a job again whenever something that it read changes.

The system's events only say when to look. What has changed is found by comparing two looks, so
nothing is missed that happens during a build, or in a folder that is not watched yet.
"""

import os
import time
from collections.abc import Callable, Iterator, Mapping, Set
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import click
import watchfiles

from spypress.base.reach import as_on_disk
from spypress.store.ledger import LEDGER, read_ledger

# Short enough that the watch is in place before anyone has saved a file.
FIRST_LOOK_MS = 100
_SCRATCH_STARTS, _SCRATCH_ENDS = (".", "~"), ("~", ".tmp", ".log")


@dataclass(frozen=True)
class Look:
    """The folders to listen to, and each file's size and the times when it was last touched."""

    folders: Set[Path]
    files: Mapping[Path, tuple[int, float, float]]


def keep_building(build: Callable[[], Set[Path]]) -> None:
    """Build, and build again whenever an input changes.

    `build` returns the files and folders that it depends on. Ends only with Ctrl-C.
    """
    watched: Set[Path] = set()
    while True:
        before, began = look(watched), time.time()
        known, watched = watched, build()
        after = look(watched)
        if look(known).files == before.files and not _touched_since(began, before, after):
            _wait_for_a_change(watched, after)


def _touched_since(began: float, before: Look, after: Look) -> bool:
    """Say whether any input changed during a build.

    A build may find that it needs further files, and those have only their times to go by.
    """
    further, now = after.files.keys() - before.files.keys(), time.time()
    return any(began < touched <= now for path in further for touched in after.files[path][1:])


def _wait_for_a_change(watched: Set[Path], built: Look) -> None:
    folders, announced = built.folders, False
    while True:
        # A folder may go before the watch on it has started.
        with suppress(FileNotFoundError):
            for _ in _wakings(folders):
                if (now := look(watched)).files != built.files:
                    return
                if not announced:
                    click.echo("Watching for changes. Ctrl-C stops.", err=True)
                    announced = True
                if now.folders != folders:
                    break
        folders = look(watched).folders


def _wakings(folders: Set[Path]) -> Iterator[None]:
    """Yield once as soon as the watch is in place, and then after each burst of events."""
    for tick, events in enumerate(
        watchfiles.watch(
            *folders,
            watch_filter=None,
            recursive=False,
            yield_on_timeout=True,
            rust_timeout=FIRST_LOOK_MS,
        )
    ):
        if events or not tick:
            yield


def look(watched: Set[Path]) -> Look:
    watched = set(map(as_on_disk, watched))
    # Editors save by replacing, and a file may not exist yet, so it is folders that are watched.
    folders = {next(f for f in (path, *path.parents) if f.is_dir()) for path in watched}
    paths = set(watched)
    for top in filter(Path.is_dir, watched):
        paths.remove(top)
        ledger = read_ledger(top)
        for name, inner, files in os.walk(top):
            folders.add(folder := Path(name))
            inner[:] = [
                subfolder
                for subfolder in inner
                if not (_is_scratch(subfolder) or (folder / subfolder / LEDGER).exists())
            ]
            for path in (folder / file for file in files if not _is_scratch(file)):
                with suppress(OSError):
                    # What we wrote ourselves must not set off another build.
                    if ledger.vouches_for(path.relative_to(top).as_posix()):
                        paths.discard(path)
                    else:
                        paths.add(path)
    states = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            states[path] = status.st_size, status.st_mtime, status.st_ctime
    return Look(folders, states)


def _is_scratch(name: str) -> bool:
    return name.startswith(_SCRATCH_STARTS) or name.endswith(_SCRATCH_ENDS)
