"""Put the user's copy of Pango in place, or take it away. Half a copy is never used."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from spypress.base.problems import Place, Refusal
from spypress.base.reach import shown
from spypress.render.weasy.pango_copy import PangoCopy
from spypress.render.weasy.pango_hints import system_line
from spypress.render.weasy.pango_trial import fault_of_copy


def ensure(copy: PangoCopy, progress: Callable[[str, int, int], None]) -> bool:
    """Leave a copy that works. True if it had to be fetched."""
    from spypress.render.weasy.pango_download import download

    with _changing(copy):
        if copy.seal.exists() and not fault_of_copy(copy):
            return False
        _delete(copy)
        _mark(copy).mkdir(parents=True)
        download(copy.folder, _downloads(copy), progress)
        progress("Trying Pango, and listing this computer's fonts", 1, 2)
        fault = fault_of_copy(copy)
        # Also after a fault, which a damaged download would otherwise repeat.
        _delete_entry(_downloads(copy))
        if fault:
            _delete(copy)
            message = f"Pango was fetched, but does not work on this computer: {fault}"
            raise Refusal("setup-failed", Place(shown(copy.folder)), message, system_line())
        copy.seal.touch()
    return True


def remove(copy: PangoCopy) -> bool:
    """Delete the copy, and say whether there was one, or the start of one."""
    if not (copy.folder.exists() or _downloads(copy).exists()):
        return False
    with _changing(copy):
        _delete(copy)
        _delete_entry(_downloads(copy))
    return True


def _downloads(copy: PangoCopy) -> Path:
    return copy.folder.with_name("pango-downloads")


def _mark(copy: PangoCopy) -> Path:
    """Made first and deleted last, so that we know our own folder after any interruption."""
    return copy.folder / "conda-meta"


def _delete(copy: PangoCopy) -> None:
    # SPYPRESS_DATA may name a folder where the user keeps a "pango" of their own.
    ours = _mark(copy)
    if copy.folder.exists() and not ours.exists() and any(copy.folder.iterdir()):
        message = "spypress did not make this folder, and will not delete it"
        raise Refusal("in-the-way", Place(shown(copy.folder)), message, "move it, or rename it")
    copy.seal.unlink(missing_ok=True)
    for entry in sorted(copy.folder.glob("*"), key=lambda entry: entry == ours):
        _delete_entry(entry)
    _delete_entry(copy.folder)


def _delete_entry(entry: Path) -> None:
    if entry.is_dir() and not entry.is_symlink():
        shutil.rmtree(entry)
    else:
        entry.unlink(missing_ok=True)


@contextmanager
def _changing(copy: PangoCopy) -> Iterator[None]:
    place = Place(shown(copy.folder))
    try:
        copy.folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(copy.folder.with_name("pango.lock"), blocking=False):
            yield
    except Timeout:
        message = "another setup is at work on this folder"
        raise Refusal("setup-failed", place, message, "wait for it to finish") from None
    except OSError as error:
        message = f"this folder cannot be changed: {error.strerror or error}"
        hint = "close any other spypress, or set SPYPRESS_DATA to a folder that you may write in"
        raise Refusal("setup-failed", place, message, hint) from None
