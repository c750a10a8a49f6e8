"""Find Pango: the copy that `setup` fetches, paths that it can open, and advice if there is none.

WeasyPrint names each font file to fontconfig twice, in UTF-8 and in the locale's encoding. Where
they differ the font is passed over in silence, and a letter outside the encoding is a crash.
"""

import contextlib
import errno
import locale
import os
import re
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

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


# As conda-forge lays its packages out: the libraries' folder, and the pattern of a file's name.
_LAYOUTS = {
    "win32": ("Library/bin", r"{}(-\d+)?\.dll"),
    "darwin": ("lib", r"lib{}\.\d+\.dylib"),
    "linux": ("lib", r"lib{}\.so\.\d+"),
}


def data_folder() -> Path:
    chosen = os.environ.get("SPYPRESS_DATA") or user_data_path("spypress", appauthor=False)
    # Python from the Microsoft Store redirects this folder, and DLLs load only from the real one.
    return Path(os.path.realpath(chosen))


class PangoCopy(NamedTuple):
    """Our own copy of Pango.

    It cannot be built elsewhere and moved in, since fontconfig holds its own path.
    """

    folder: Path

    @classmethod
    def of_user(cls) -> "PangoCopy":
        return cls(data_folder() / "pango")

    @property
    def seal(self) -> Path:
        """Written last and deleted first. A copy without it is never used."""
        return self.folder / "complete"

    @property
    def libraries(self) -> Path:
        # On Windows, fontconfig finds its settings from the name that it was loaded by.
        return short_name(self.folder) / _layout()[0]

    def find_library(self, name: str) -> str | None:
        """Return the file for the name that WeasyPrint tries first, such as libpango-1.0-0."""
        pattern = _layout()[1].format(re.escape(re.sub(r"^lib|-\d+$", "", name)))
        found = (path for path in self.libraries.iterdir() if re.fullmatch(pattern, path.name))
        return next(map(str, found), None)


def _layout() -> tuple[str, str]:
    return _LAYOUTS.get(sys.platform, _LAYOUTS["linux"])


_SYSTEM_LINES = {
    "darwin": "run: brew install pango",
    # WeasyPrint looks in MSYS2's usual folder unasked, so no variable need be set.
    "win32": r"install MSYS2 in C:\msys64, and run in its UCRT64 shell: "
    "pacman -S mingw-w64-ucrt-x86_64-pango",
    "fedora": "run: sudo dnf install pango",
    "arch": "run: sudo pacman -S pango",
    "alpine": "run: sudo apk add pango",
    "suse": "run: sudo zypper install libpango-1_0-0",
    "debian": "run: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
}
SETUP_HINT = "fetch it, with no installer, by running: spypress setup"


def system_line() -> str:
    """Return how to install the system's own, for when `setup` cannot help."""
    import platform

    names = [sys.platform]
    with contextlib.suppress(OSError):
        release = platform.freedesktop_os_release()
        names += [release["ID"], *release.get("ID_LIKE", "").split()]
    known = (_SYSTEM_LINES[name] for name in names if name in _SYSTEM_LINES)
    return next(known, "install the package called pango with your system's package manager")
