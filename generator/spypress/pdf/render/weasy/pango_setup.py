"""Put the user's copy of Pango in place and try it, or take it away. Half a copy is never left.

A library cannot be unloaded, so a failed try in this process would leave the system's GLib behind
for the copy's Pango to trip over.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock, Timeout

from spypress.base.problems import Place, Refusal
from spypress.base.reach import shown
from spypress.pdf.render.weasy.pango import PangoCopy, system_line

OLDEST_PANGO = 14400
TOO_OLD = "it is older than 1.44"

# WeasyPrint's own search, without the second that it takes to import the rest.
_TRY_SYSTEM = f"""
import ctypes.util, runpy, sys
if sys.platform == "linux":
    ctypes.util.find_library = lambda name: None
if runpy.run_path(sys.argv[1])["pango"].pango_version() < {OLDEST_PANGO}:
    sys.exit("{TOO_OLD}")
"""
# Listing the fonts also fills fontconfig's cache, which is slow the first time.
_TRY_COPY = """
import pathlib, sys
from spypress.pdf.render.weasy import engine, pango
copy = pango.PangoCopy(pathlib.Path(sys.argv[1]))
engine.import_weasyprint(copy).text.fonts.FontConfiguration()
"""


def fault_of_system() -> str | None:
    spec = find_spec("weasyprint")
    assert spec and spec.origin
    return _fault(_TRY_SYSTEM, Path(spec.origin).parent / "text" / "ffi.py")


def fault_of_copy(copy: PangoCopy) -> str | None:
    return _fault(_TRY_COPY, copy.folder)


def _fault(script: str, argument: Path) -> str | None:
    ours = {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONIOENCODING": "utf-8"}
    tried = subprocess.run(
        [sys.executable, "-P", "-W", "ignore", "-c", script, argument],
        env=os.environ | ours,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if not tried.returncode:
        return None
    said = tried.stderr.strip().splitlines()
    return said[-1] if said else f"it crashed, with status {tried.returncode}"


def ensure(copy: PangoCopy, progress: Callable[[str, int, int], None]) -> bool:
    """Leave a copy that works. True if it had to be fetched."""
    from spypress.pdf.render.weasy.pango_download import download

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
