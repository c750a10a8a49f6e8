"""Deleted files and unused pictures wait in a hidden folder, which is never emptied."""

import re
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from spypress.base.pictures import load_picture
from spypress.base.problems import NOWHERE, Place, Refusal
from spypress.base.reach import AllowedFolders
from spypress.editing.folder import (
    MOST_LISTED,
    files_in_folder,
    free_name,
    inside,
    scratch,
    version_of,
    write_files,
)
from spypress.editing.workspace import Upload
from spypress.model.guide import say
from spypress.read.endings import DATA_ENDINGS

DELETED = Path(".spypress-deleted")


@dataclass(frozen=True)
class DeletedFile:
    """A file among the deleted.

    `ticket` is the folder that holds it, under the path that it had.
    """

    ticket: str
    file: str

    @property
    def when(self) -> str:
        """Return the date and time at which it was deleted."""
        with suppress(ValueError, OverflowError, OSError):
            seconds = int(self.ticket.rpartition("-")[2]) / 1e9
            return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))
        return ""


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


def place_for(kind: str, path: Path) -> Path:
    """Return where a file that is deleted now is to wait."""
    return in_deleted(_new_ticket(kind), path)


def _new_ticket(kind: str) -> str:
    return f"{kind}-{time.time_ns()}"


def delete(kind: str, path: Path) -> DeletedFile:
    ticket = _new_ticket(kind)
    move(path, in_deleted(ticket, path))
    return DeletedFile(ticket, path.as_posix())


def keep_copy(kind: str, path: Path, data: bytes) -> DeletedFile:
    """Keep a copy of a file as it was before a change that no editor can undo."""
    ticket = _new_ticket(kind)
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


_UNUSED = "pictures"
_TEXT_ENDINGS = (*DATA_ENDINGS, ".csv", ".tsv", ".md")
_STORED_NAME = re.compile(r".+-([0-9a-f]{8})\.\w+")


def store_picture(upload: Upload, folder: Path) -> Path:
    """Save an uploaded picture.

    Only the pixels are kept, so a phone's note of where it stood is not.
    """
    stem = upload.stem("picture")
    with scratch() as hidden:
        (path := hidden / f"{stem}{upload.ending}").write_bytes(upload.data)
        picture = load_picture(path, NOWHERE)
    ending = picture.media_type.removeprefix("image/").partition("+")[0]
    target = inside(f"{folder.as_posix()}/{stem}-{version_of(picture.data)[:8]}.{ending}")
    if not target.exists():
        write_files({target: picture.data})
    return target


def _is_stored(path: Path) -> bool:
    """Say whether the studio made this file, and nobody has changed it since."""
    with suppress(Refusal, OSError):
        if named := _STORED_NAME.fullmatch(inside(path.as_posix()).name):
            return path.is_file() and version_of(path.read_bytes()).startswith(named[1])
    return False


def put_away(paths: Iterable[Path]) -> None:
    """Put away the pictures that we stored and that no file mentions.

    Failing to is no reason to fail a save.
    """
    with suppress(OSError, Refusal):
        unused = set(filter(_is_stored, paths))
        for file in files_in_folder(_TEXT_ENDINGS) if unused else ():
            text = file.read_bytes()
            unused = {path for path in unused if path.stem[-8:].encode() not in text}
        for path in unused:
            in_deleted(_UNUSED, path).unlink(missing_ok=True)
            move(path, in_deleted(_UNUSED, path))


def bring_back(paths: Iterable[Path]) -> None:
    """Bring back pictures that were put away, since an undo, another tab or a restored file may
    want them.
    """
    for path in paths if (DELETED / _UNUSED).is_dir() else ():
        with suppress(OSError, Refusal):
            if not inside(path.as_posix()).exists() and in_deleted(_UNUSED, path).is_file():
                move(in_deleted(_UNUSED, path), path)
