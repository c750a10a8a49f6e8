"""WeasyPrint, imported late, fenced in, and made to speak up."""

import contextlib
import gc
import io
import logging
import os
import shutil
import sys
import tempfile
import threading
import warnings
import weakref
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from spypress.base.problems import NOWHERE, Refusal
from spypress.render.recall import recall_under

# Pages refer to fonts and art under this address. It is only a name: nothing is ever requested.
BASE_URL = "https://spypress.invalid/"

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
            with _put_off("fontTools.subset", "fontTools.varLib.instancer"), _no_library_search():
                import weasyprint as module
    except OSError:
        message = "Pango, the library that sets the type, is not installed"
        raise Refusal("no-pango", NOWHERE, message, pango_hint()) from None
    return module


@contextlib.contextmanager
def _no_library_search() -> Iterator[None]:
    """WeasyPrint tries other systems' names for its libraries first, and each miss runs ldconfig,
    gcc and ld. On Linux a later name opens directly."""
    import ctypes.util

    find = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = find


@contextlib.contextmanager
def _put_off(*names: str) -> Iterator[None]:
    """Stand in for slow modules that WeasyPrint imports and seldom calls, until it does."""

    def stand_in(name: str) -> ModuleType:
        def attribute(key: str) -> Any:
            if key.startswith("__"):
                raise AttributeError(key)
            return lambda *args, **kwargs: getattr(import_module(name), key)(*args, **kwargs)

        module = ModuleType(name)
        module.__getattr__ = attribute  # type: ignore[method-assign]
        return module

    absent = [name for name in names if name not in sys.modules]
    sys.modules.update({name: stand_in(name) for name in absent})
    try:
        yield
    finally:
        for name in absent:
            del sys.modules[name]


_started = threading.Event()


def font_configuration() -> Any:
    _started.set()
    configuration = weasyprint().text.fonts.FontConfiguration()
    # Its own tidying waits for a collection, which may never come.
    configuration._folder = Path(tempfile.mkdtemp(prefix="spypress-fonts-"))
    weakref.finalize(configuration, shutil.rmtree, configuration._folder, ignore_errors=True)
    recall_under(configuration)
    return configuration


def has_set_type() -> bool:
    return _started.is_set()


def fetcher(serve: Callable[[str], tuple[bytes, str] | None], refused: list[str]) -> Any:
    """Fetches only what `serve` gives, and lists refusals, since WeasyPrint hides some."""
    urls = weasyprint().urls

    class Fenced(urls.URLFetcher):  # type: ignore[misc,name-defined]
        def __init__(self) -> None:
            # The parent's set-up only installs handlers for files and the network.
            self._fail_on_errors = False

        def fetch(self, url: str, headers: object = None) -> Any:
            found = serve(url.removeprefix(BASE_URL)) if url.startswith(BASE_URL) else None
            if found is None:
                refused.append(url.removeprefix(BASE_URL))
                raise ValueError("out of reach")
            return urls.URLFetcherResponse(url, found[0], {"Content-Type": found[1]})

    return Fenced()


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
