"""Uploaded pictures: stored under their checksum, put away when unused, brought back if wanted."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from spypress.base.pictures import load_picture
from spypress.base.problems import NOWHERE, Refusal
from spypress.reading.endings import DATA_ENDINGS
from spypress.studio.documents.deleting import DELETED, in_deleted, move
from spypress.studio.folder import (
    files_in_folder,
    inside,
    scratch,
    version_of,
    write_files,
)
from spypress.studio.screen import Upload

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
