"""A deleted file waits in a hidden folder, which the studio never empties, until it is put back."""

import re
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from spypress.base.problems import NOWHERE, Place, Refusal
from spypress.base.reach import AllowedFolders
from spypress.gamekit.guide import say
from spypress.studio.folder import MOST_LISTED, free_name, inside

DELETED = Path(".spypress-deleted")


@dataclass(frozen=True)
class DeletedFile:
    """A file among the deleted.

    `ticket` is the folder that holds it, under the path that it had.
    """

    ticket: str
    file: str


def in_deleted(*parts: str | Path) -> Path:
    path = DELETED.joinpath(*parts)
    return AllowedFolders([Path.cwd()]).confine(path, Place(str(DELETED)))


def move(path: Path, to: Path) -> None:
    to.parent.mkdir(parents=True, exist_ok=True)
    path.rename(to)
    if DELETED in path.parents:
        with suppress(OSError):
            for folder in path.parents[:-1]:
                folder.rmdir()


def delete(kind: str, path: Path) -> DeletedFile:
    ticket = f"{kind}-{time.time_ns()}"
    move(path, in_deleted(ticket, path))
    return DeletedFile(ticket, path.as_posix())


def keep_copy(kind: str, path: Path, data: bytes) -> DeletedFile:
    """Keep a copy of a file as it was before a change that no editor can undo."""
    ticket = f"{kind}-{time.time_ns()}"
    (copy := in_deleted(ticket, path)).parent.mkdir(parents=True)
    copy.write_bytes(data)
    return DeletedFile(ticket, path.as_posix())


def deleted_files(kind: str) -> list[DeletedFile]:
    """List the deleted files, the latest first."""
    folders = sorted(DELETED.glob(f"{kind}-[0-9]*"), reverse=True)[:MOST_LISTED]
    return [
        DeletedFile(folder.name, path.relative_to(folder).as_posix())
        for folder in folders
        for path in folder.rglob("*")
        if path.is_file() or path.is_symlink()
    ]


def restore(deleted: DeletedFile) -> Path:
    """Put a deleted file back, under another name if its own has been taken meanwhile."""
    path = inside(deleted.file)
    is_ticket = re.fullmatch(r"[\w-]+-\d+", deleted.ticket)
    if not is_ticket or deleted not in deleted_files(deleted.ticket.rpartition("-")[0]):
        raise Refusal("missing-file", NOWHERE, say("trouble.not-deleted"), say("trouble.reload"))
    if path.exists():
        path = path.with_name(free_name(path.parent, path.stem, "file", ending=path.suffix))
    move(in_deleted(deleted.ticket) / deleted.file, path)
    return path
