"""WeasyPrint, imported late and made to speak up."""

import contextlib
import gc
import io
import logging
import os
import sys
import threading
import warnings
from collections.abc import Iterator
from functools import cache
from typing import Any

from spypress.base.problems import NOWHERE, Refusal

_PANGO_HINTS = {
    "darwin": "run: brew install pango   (if that is not enough: "
    'export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib")',
    "win32": "install MSYS2, run in its UCRT64 shell: pacman -S mingw-w64-ucrt-x86_64-pango   "
    r"and then here: set WEASYPRINT_DLL_DIRECTORIES=C:\msys64\ucrt64\bin",
    "fedora": "run: sudo dnf install pango",
    "arch": "run: sudo pacman -S pango",
    "alpine": "run: sudo apk add pango",
    "suse": "run: sudo zypper install libpango-1_0-0",
    "debian": "run: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
}


def pango_hint() -> str:
    import platform

    names = [sys.platform]
    with contextlib.suppress(OSError):
        release = platform.freedesktop_os_release()
        names += [release["ID"], *release.get("ID_LIKE", "").split()]
    known = (_PANGO_HINTS[name] for name in names if name in _PANGO_HINTS)
    return next(known, "install the package called pango with your system's package manager")


@cache
def weasyprint() -> Any:
    try:
        # Without Pango the import prints a banner, which would spoil --json. With no system
        # fonts it warns, but ours are enough.
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(), _no_collector():
            warnings.simplefilter("ignore")
            with _no_library_search():
                import weasyprint as module
    except OSError:
        message = "Pango, the library that sets the type, is not installed"
        raise Refusal("no-pango", NOWHERE, message, pango_hint()) from None
    return module


@contextlib.contextmanager
def _no_library_search() -> Iterator[None]:
    """WeasyPrint tries other systems' names for its libraries first, and each miss runs ldconfig,
    gcc and ld: a fifth of a handout's time. On Linux a later name opens directly."""
    import ctypes.util

    find = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = find


def load() -> None:
    """Import it now, so that processes forked later need not."""
    weasyprint()


_started = threading.Event()


def font_configuration() -> Any:
    _started.set()
    return weasyprint().text.fonts.FontConfiguration()


def has_set_type() -> bool:
    return _started.is_set()


@contextlib.contextmanager
def _no_collector() -> Iterator[None]:
    """Layout makes many objects and frees few, so collecting meanwhile only costs time.

    If the collector is off anyway, the last document is cleared away only when another follows.
    """
    was_on = gc.isenabled()
    if not was_on and has_set_type():
        gc.collect(0)
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class _Recorder(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.records: list[logging.LogRecord] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.records.append(record)


@contextlib.contextmanager
def typesetting() -> Iterator[list[logging.LogRecord]]:
    """Collect WeasyPrint's complaints, and stop fontTools from dating the fonts that it saves."""
    logger, recorder = logging.getLogger("weasyprint"), _Recorder()
    logger.addHandler(recorder)
    dated = "SOURCE_DATE_EPOCH" in os.environ
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    try:
        with _no_collector():
            yield recorder.records
    finally:
        logger.removeHandler(recorder)
        if not dated:
            del os.environ["SOURCE_DATE_EPOCH"]
