"""The studio's folder, which is the current one: what is in it, and what counts as inside."""

import hashlib
import os
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count, islice, takewhile
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory

from spypress.base.problems import NOWHERE, Problems, Refusal, quoted
from spypress.base.reach import path_from, real
from spypress.base.text import slug
from spypress.games.registry import GAMES
from spypress.loading.packs import is_pack
from spypress.loading.room_file import ROOM_FILE
from spypress.model.game import is_a_new_game
from spypress.model.guide import say
from spypress.model.printables import SECRET, START
from spypress.store.ledger import LEDGER
from spypress.store.swapping import HELD_OPEN
from spypress.store.writing import Folder, folders_for, write_folders

ENDINGS = (".yaml", ".yml")
MOST_LISTED = 500
# Started in a home folder, the studio must not comb the whole disk.
MOST_FOLDERS = 2_000


def inside(name: str, endings: Container[str] | None = None) -> Path:
    """Return the path that the page means, if it is in this folder and not hidden."""
    path = Path(name)
    if "\0" in name or path.anchor or ".." in path.parts or not is_inside(path):
        message = say("trouble.outside", name=quoted(name, 200))
        raise Refusal("out-of-reach", NOWHERE, message, say("hints.out-of-reach"))
    wrong_ending = endings is not None and path.suffix.lower() not in endings
    if wrong_ending or any(part.startswith(".") for part in path.parts):
        message = say("trouble.not-ours", name=quoted(name, 200))
        raise Refusal("wrong-kind", NOWHERE, message, say("trouble.from-list"))
    return path


def is_inside(path: Path) -> bool:
    return real(path).is_relative_to(real(Path.cwd()))


def version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _names(title: str, fallback: str, ending: str = ".yaml") -> Iterator[str]:
    stem = slug(title, fallback)
    return (f"{stem}{ending}" if n == 1 else f"{stem}-{n}{ending}" for n in count(1))


def free_name(
    folder: Path, title: str, fallback: str, taken: Container[str] = (), ending: str = ".yaml"
) -> str:
    names = _names(title, fallback, ending)
    return next(name for name in names if name not in taken and not os.path.lexists(folder / name))


def saved_as(folder: Path, title: str, fallback: str, data: bytes) -> Path | None:
    """Return where just this is already, if under one of the names that it would be given."""
    paths = takewhile(os.path.lexists, (folder / name for name in _names(title, fallback)))
    return next((p for p in paths if is_inside(p) and p.is_file() and p.read_bytes() == data), None)


@contextmanager
def scratch() -> Iterator[Path]:
    """Yield a hidden folder inside ours, gone again after the block."""
    with TemporaryDirectory(prefix=".spypress-", dir=".") as name:
        yield Path(Path(name).name)


@contextmanager
def stand_in(like: Path, data: bytes) -> Iterator[Path]:
    """Yield a hidden file of the same kind in the same folder, so that what it names is found."""
    path = like.with_name(f".spypress-{token_hex(8)}{like.suffix}")
    try:
        path.write_bytes(data)
        yield path
    finally:
        path.unlink(missing_ok=True)


def write_files(
    files: Mapping[Path, bytes],
    before: Mapping[Path, bytes] | None = None,
    our_notes: Sequence[Folder] = (),
) -> None:
    """Write all of these files or none.

    One that is in `before` must still hold those bytes. Any other must not exist yet.
    `our_notes` are hidden files of our own, which are written with them.
    """
    before = before or {}
    changed = {path: data for path, data in files.items() if data != before.get(path)}
    for path in changed:
        _refuse_if_outside(path)
    write_or_refuse([*folders_for(changed, before), *our_notes])


def write_inside(folders: Sequence[Folder]) -> None:
    """Do as `write_or_refuse` does, if every file is in the studio's folder and none is hidden."""
    for path in (folder.path / name for folder in folders for name in folder.files):
        _refuse_if_outside(path)
    write_or_refuse(folders)


def _refuse_if_outside(path: Path) -> None:
    inside(path_from(Path(), path) if path.is_absolute() else path.as_posix())


def write_or_refuse(folders: Sequence[Folder]) -> None:
    """Write all of these folders' files, or else write none and raise the first refusal."""
    problems = Problems()
    with problems.catching():
        write_folders(folders, set(), False, problems)
    for problem in problems.in_order():
        if problem.severity == "error":
            # The command line's hints name its options.
            hint = say("trouble.room" if problem.code == "write-failed" else "trouble.in-the-way")
            hint = say("trouble.held-open") if problem.hint == HELD_OPEN else hint
            raise Refusal(problem.code, problem.place, problem.message, hint)


def _is_output(folder: Path) -> bool:
    """Say whether a folder holds a printed kit.

    Some ways of unzipping or copying a kit leave out its hidden ledger.
    """
    beside = (folder.with_name(f"{name}.pdf") for name in (START, "print-sheets"))
    is_record = folder.name == SECRET and any(map(Path.exists, beside))
    return is_record or (folder / LEDGER).exists()


def _walk() -> Iterator[tuple[list[Path], list[Path]]]:
    """Yield, for each folder, the packs and the files that are in it."""
    for top, folders, files in islice(os.walk("."), MOST_FOLDERS):
        below = (Path(top, name) for name in sorted(folders) if not name.startswith("."))
        opened = [path for path in below if os.access(path, os.X_OK) and is_inside(path)]
        packs = [path for path in opened if is_pack(path)]
        folders[:] = [path.name for path in opened if path not in packs and not _is_output(path)]
        yield packs, [Path(top, name) for name in sorted(files) if not name.startswith((".", "~$"))]


def files_in_folder(endings: Container[str] = ENDINGS) -> list[Path]:
    paths = (path for _, files in _walk() for path in files if path.suffix.lower() in endings)
    return [*islice(filter(is_inside, paths), MOST_LISTED)]


def packs_in_folder() -> list[Path]:
    return [*islice((pack for packs, _ in _walk() for pack in packs), MOST_LISTED)]


def games_of_packs() -> dict[str, Path]:
    """Return the games that the folder's packs add, each with the pack that has it."""
    files = (
        (file, pack) for pack in packs_in_folder() for file in pack.glob("content/*/game.yaml")
    )
    found = {file.parent.name: pack for file, pack in files}
    return {name: pack for name, pack in found.items() if is_a_new_game(name, GAMES)}


def is_in_a_room(path: Path) -> bool:
    return any((folder / ROOM_FILE).is_file() for folder in path.parents)
