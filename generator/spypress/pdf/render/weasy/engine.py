"""WeasyPrint, imported late, made to speak up, and with one fault in its line breaks mended.

When all of a text but its closing space fits on a line, WeasyPrint breaks after the first word.
The mend applies only under our own fonts, so a program that also uses WeasyPrint sees no change.
"""

import contextlib
import gc
import io
import logging
import os
import shutil
import sys
import threading
import warnings
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from spypress.base.problems import NOWHERE, Refusal
from spypress.pdf.render.weasy.pango import SETUP_HINT, PangoCopy, new_font_folder
from spypress.pdf.render.weasy.pango_setup import OLDEST_PANGO, TOO_OLD, fault_of_system

# Settings that name no folder of fonts. Without a cachedir, fontconfig prints a warning.
_NO_FONTS = '<fontconfig><cachedir prefix="xdg">fontconfig</cachedir></fontconfig>'


@cache
def weasyprint() -> Any:
    """Import WeasyPrint, with the system's Pango if it works, or else the copy that `setup`
    fetched.
    """
    copy = PangoCopy.of_user()
    use_copy = copy.seal.exists() and fault_of_system() is not None
    with contextlib.ExitStack() as stack:
        stack.callback(shutil.rmtree, folder := new_font_folder(), ignore_errors=True)
        stack.enter_context(no_system_fonts(folder))
        try:
            module = import_weasyprint(copy if use_copy else None)
        except (OSError, AttributeError) as error:
            # The second is how cffi says that a library lacks a function.
            state = f"is damaged: {error}" if use_copy else "is not installed"
        else:
            if module.text.ffi.pango.pango_version() >= OLDEST_PANGO:
                return module
            state = f"cannot be used: {TOO_OLD}"
    raise Refusal(
        "no-pango", NOWHERE, f"Pango, the library that sets the type, {state}", SETUP_HINT
    )


def import_weasyprint(copy: PangoCopy | None) -> Any:
    # Without Pango the import prints a banner, which would spoil --json. With no system
    # fonts it warns, but they are listed only for a page that needs them.
    with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(), _no_collector():
        warnings.simplefilter("ignore")
        with _library_search(copy):
            import weasyprint as module
    return module


def no_system_fonts(folder: Path) -> contextlib.AbstractContextManager[None]:
    """Meanwhile fontconfig does not list the computer's fonts. Listing them is slow."""
    (settings := folder / "fonts.conf").write_text(_NO_FONTS, "ascii")
    return _environment({"FONTCONFIG_FILE": str(settings)})


@contextlib.contextmanager
def _library_search(copy: PangoCopy | None) -> Iterator[None]:
    """Have libraries looked for in our copy of Pango.

    No system opens the first name that WeasyPrint tries for a library, so cffi asks ctypes.

    Answering with the copy's file works alike everywhere; a Mac would not know a library that had
    merely been loaded beforehand. Without a copy, each question on Linux runs ldconfig, gcc and
    ld, a fifth of a handout's time, although a later name opens directly.
    """
    import ctypes.util

    find = ctypes.util.find_library
    if copy:
        if sys.platform == "win32":
            # Elsewhere a library itself says where its neighbours are.
            os.add_dll_directory(str(copy.libraries))
        ctypes.util.find_library = copy.find_library
    elif sys.platform == "linux":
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
    date = {"SOURCE_DATE_EPOCH": os.environ.get("SOURCE_DATE_EPOCH", "0")}
    try:
        with _environment(date), _no_collector():
            yield recorder.records
    finally:
        logger.removeHandler(recorder)


@contextlib.contextmanager
def _environment(variables: Mapping[str, str]) -> Iterator[None]:
    before = {name: os.environ[name] for name in variables if name in os.environ}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in variables:
            os.environ.pop(name, None)
        os.environ.update(before)


def mend_line_breaks_under(font_configuration: Any) -> None:
    """Have lines broken rightly in all that is laid out with these fonts."""
    _wrap_weasyprint()
    font_configuration.mends_line_breaks = True


@cache
def _wrap_weasyprint() -> None:
    inline: Any = import_module("weasyprint.layout.inline")
    preferred: Any = import_module("weasyprint.layout.preferred")
    split = inline.split_first_line

    def split_full_line(
        text: str, style: Any, context: Any, room: Any, *args: Any, **kwargs: Any
    ) -> Any:
        line = split(text, style, context, room, *args, **kwargs)
        if not hasattr(style.font_config, "mends_line_breaks"):
            return line
        rest = line[2]
        if rest is None or not text.endswith(" ") or b" " in text.encode()[:rest].strip():
            return line
        if split(text.rstrip(" "), style, context, room, *args, **kwargs)[2] is not None:
            return line
        # The space may hang over the edge.
        return split(text, style, context, None, *args, **kwargs)

    inline.split_first_line = preferred.split_first_line = split_full_line
