"""Run a job again whenever something that it read changes."""

from collections.abc import Callable, Iterator, Set
from pathlib import Path

import click
import watchfiles

from spypress.output.writing import LEDGER

# Short enough that the watch is in place before anyone has saved a file.
FIRST_LOOK_MS = 100


def keep_building(build: Callable[[], Set[Path]]) -> None:
    """`build` returns the files and folders that it depends on. Ends only with Ctrl-C."""
    watched = build()
    while True:
        for _ in _changes(watched):
            now = build()
            if now != watched:
                watched = now
                break


def _changes(watched: Set[Path]) -> Iterator[None]:
    # Editors save by replacing, and a file may not exist yet, so it is folders that are watched.
    folders = {next(f for f in (path, *path.parents) if f.is_dir()) for path in watched}
    folders |= {
        inner for path in watched if path.is_dir() for inner in path.rglob("*") if inner.is_dir()
    }

    def matters(change: object, name: str) -> bool:
        path = Path(name)
        ours = any((folder / LEDGER).exists() for folder in path.parents[:2])
        if path in watched or any(
            file.is_relative_to(path) and not file.exists() for file in watched
        ):
            return True
        inside = any(path.is_relative_to(folder) for folder in watched)
        return (
            inside
            and not ours
            and not path.name.startswith((".", "~"))
            and not path.name.endswith("~")
        )

    announced = False
    for changes in watchfiles.watch(
        *folders,
        watch_filter=matters,
        recursive=False,
        yield_on_timeout=True,
        rust_timeout=FIRST_LOOK_MS,
    ):
        if changes:
            yield
        if changes or not announced:
            click.echo("Watching for changes. Ctrl-C stops.", err=True)
            announced = True
