"""Find a picture by its name alone, as Obsidian does."""

import os
import unicodedata
from collections import defaultdict
from functools import cached_property
from itertools import islice
from pathlib import Path

from spypress.base.reach import real

MOST_FOLDERS = 20_000


def vault_of(path: Path) -> Path | None:
    """Return the Obsidian vault that this file or folder is, or is in."""
    inside = real(path)
    return next(
        (folder for folder in (inside, *inside.parents) if (folder / ".obsidian").is_dir()), None
    )


def with_vault(path: Path) -> list[Path]:
    """Return what a job may reach: a note's pictures lie anywhere in its vault."""
    return [path, *filter(None, [vault_of(path)])]


def folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().replace("\\", "/")


class Vault:
    def __init__(self, folder: Path) -> None:
        found = vault_of(folder)
        self.is_obsidian, self._top = found is not None, found or real(folder)

    @cached_property
    def _files(self) -> dict[str, list[Path]]:
        files = defaultdict(list)
        for folder, inner, names in islice(os.walk(self._top), MOST_FOLDERS):
            inner[:] = sorted(name for name in inner if not name.startswith("."))
            for name in names:
                files[folded(name)].append(Path(folder, name))
        return files

    def find(self, reference: str) -> list[Path]:
        """Return the files whose paths end in this way, the shallowest first."""
        ending = "/" + folded(reference).lstrip("./")
        named = self._files.get(ending.rpartition("/")[2], [])
        found = [path for path in named if folded(path.as_posix()).endswith(ending)]
        return sorted(found, key=lambda path: len(path.parts))
