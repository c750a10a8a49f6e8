"""Paths that fontconfig can open.

WeasyPrint names each font file to it twice, in UTF-8 and in the locale's encoding. Where the two
differ the font is passed over in silence, and a letter outside the encoding is a crash.
"""

import errno
import locale
import os
import sys
import tempfile
from pathlib import Path

from spypress.base.problems import Place, Refusal


def short_name(path: Path) -> Path:
    """Return a path's old eight-letter spelling on Windows, if the disk keeps one.

    It is mostly ASCII.
    """
    if sys.platform == "win32" and not str(path).isascii():
        import ctypes

        name = ctypes.create_unicode_buffer(32768)
        if ctypes.windll.kernel32.GetShortPathNameW(str(path), name, len(name)):
            return Path(name.value)
    return path


def new_font_folder() -> Path:
    usual = Path(tempfile.gettempdir())
    for parent in (short_name(usual), *_shared_folders()):
        if _is_plain(str(parent)):
            try:
                return Path(tempfile.mkdtemp(prefix="spypress-fonts-", dir=parent))
            except OSError as error:
                if error.errno in (errno.ENOSPC, errno.EDQUOT):
                    raise
    raise Refusal(
        "typesetting-failed",
        Place(str(usual).encode(errors="replace").decode()),
        "fonts cannot be loaded from this temporary folder, and no other could be written in",
        "point the environment variable TMPDIR at a folder of yours whose path is all A to Z",
    )


def _shared_folders() -> list[Path]:
    """Return places that anyone may write in, and that have no user's name in their path."""
    if sys.platform == "win32":
        return [Path(os.environ[name]) for name in ("PROGRAMDATA", "PUBLIC") if name in os.environ]
    return [Path("/tmp"), Path("/var/tmp")]


def _is_plain(path: str) -> bool:
    # On Windows fontconfig keeps to the code page even when Python is in UTF-8 mode.
    utf8 = sys.platform != "win32" and locale.getpreferredencoding(False).lower() == "utf-8"
    return path.isascii() or (utf8 and path.isprintable())
