"""What to tell someone who has no Pango."""

import contextlib
import sys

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
