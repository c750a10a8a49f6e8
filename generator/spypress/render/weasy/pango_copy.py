"""The copy of Pango that `setup` fetches: where it lies, and how WeasyPrint is led to it."""

import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from spypress.render.weasy.plain_paths import short_name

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
