"""How far a file's references may reach, and the one way that files are opened."""

import os
import stat
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from spypress.base.problems import Place, Refusal, closest, did_you_mean, quoted
from spypress.base.text import for_matching, place_of

MEGABYTE = 2**20


def shown(path: Path) -> str:
    """Return a path as the user would type it from where they stand, with "/" on every system."""
    whole, here = Path(os.path.normpath(path.absolute())), Path.cwd()
    name = (whole.relative_to(here) if whole.is_relative_to(here) else whole).as_posix()
    return name.encode(errors="replace").decode()


def stamp_of(path: Path) -> tuple[str, int, int, int]:
    """Return a file's name as shown, which its texts carry, and what changes when the file does."""
    status = path.stat()
    return shown(path), status.st_size, status.st_mtime_ns, status.st_ctime_ns


def real(path: Path) -> Path:
    # Unlike Path.resolve, this does not raise on a loop of links.
    return Path(os.path.realpath(path))


def path_from(folder: Path, target: Path) -> str:
    try:
        return Path(os.path.relpath(real(target), real(folder))).as_posix()
    except ValueError:  # Another drive, on Windows.
        return real(target).as_posix()


def read_bytes(path: Path, most_megabytes: int, asked_at: Place | None = None) -> bytes:
    place = asked_at or Place(shown(path))
    what = quoted(shown(path), 200) if asked_at else "this file"
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            fault = "is a folder" if stat.S_ISDIR(status.st_mode) else "is not an ordinary file"
            raise Refusal("wrong-file-type", place, f"{what} {fault}", "name a file here")
        if status.st_size > most_megabytes * MEGABYTE:
            raise Refusal(
                "over-limit", place, f"{what} is over {most_megabytes} MB", "use a smaller file"
            )
        return path.read_bytes()
    except FileNotFoundError:
        raise Refusal(
            "missing-file", place, f"{what} does not exist", _hint_for_missing(path)
        ) from None
    except OSError as error:
        message = f"{what} cannot be read: {error.strerror}"
        raise Refusal(
            "unreadable-file", place, message, "check its name, and that you may open it"
        ) from None


def _hint_for_missing(path: Path) -> str:
    try:
        # By stem, or a shared ending would make any two names look alike.
        names = {entry.stem: entry.name for entry in sorted(path.parent.iterdir())}
    except OSError:
        return f"there is no folder {quoted(shown(path.parent), 200)}"
    if path.name in names:
        # Notepad adds ".txt", and Windows then hides it.
        return f"there is a file {quoted(names[path.name])}: take the last ending off its name"
    if near := closest(path.stem, names):
        return did_you_mean(names[near])
    return "check the spelling; a file in another folder needs that folder before its name"


class AllowedFolders:
    def __init__(self, folders: Iterable[Path]) -> None:
        self._folders = [real(folder) for folder in folders]

    def confine(self, path: Path, asked_at: Place) -> Path:
        if any(real(path).is_relative_to(folder) for folder in self._folders):
            return path
        raise Refusal(
            "out-of-reach",
            asked_at,
            f"{quoted(shown(path), 200)} leads outside the folders that this job may read",
            "a file may refer only to what is under the current folder, a folder on the command "
            "line or a pack: move it there, or allow its folder with --root DIR",
        )

    def follow(self, reference: str, source: Path) -> Path:
        """Return the path that `source` means by `reference`, typed with either slash."""
        if reference.lower().startswith(("http://", "https://")):
            message = f"{quoted(reference)} is a web address, and spypress fetches nothing"
            hint = "download it, and give the file's name"
            raise Refusal("out-of-reach", place_of(reference), message, hint)
        path = as_on_disk(source.parent / reference.replace("\\", "/"))
        return self.confine(path, place_of(reference))


def as_on_disk(path: Path) -> Path:
    """Find a path as it is spelt on disk.

    Names that look alike may differ in their spaces, or in how their accents are stored.
    """
    if os.path.lexists(path) or path.parent == path:
        return path
    folder, wanted = as_on_disk(path.parent), _appearance(path.name)
    try:
        alike = [entry for entry in folder.iterdir() if _appearance(entry.name) == wanted]
    except (OSError, ValueError):
        alike = []
    return alike[0] if len(alike) == 1 else folder / path.name


def _appearance(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", for_matching(name)).split())
