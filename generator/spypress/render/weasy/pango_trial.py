"""Try a Pango in another process, and say what is wrong with it.

A library cannot be unloaded, so a failed try in this process would leave the system's GLib behind
for the copy's Pango to trip over.
"""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from spypress.render.weasy.pango_copy import PangoCopy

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
from spypress.render.weasy import engine, pango_copy
copy = pango_copy.PangoCopy(pathlib.Path(sys.argv[1]))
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
