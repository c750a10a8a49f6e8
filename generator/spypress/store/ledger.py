"""The hidden list, in each output folder, of what spypress wrote there, with checksums."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from spypress.base.problems import Refusal
from spypress.base.reach import read_bytes, real

LEDGER = ".spypress-written.json"
MOST_MEGABYTES = 20


class Written(NamedTuple):
    owner: str
    checksum: str


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def has_checksum(path: Path, wanted: str | None) -> bool:
    return path.is_file() and checksum(path.read_bytes()) == wanted


@dataclass
class Ledger:
    """The list of what spypress wrote in one folder.

    `files` are by their names inside the folder.
    """

    folder: Path
    state: Literal["sound", "missing", "damaged"]
    files: dict[str, Written] = field(default_factory=dict)

    def vouches_for(self, name: str) -> bool:
        """Say whether spypress wrote this file, and nobody has changed it since."""
        return name in self.files and has_checksum(self.folder / name, self.files[name].checksum)

    def as_json(self) -> bytes:
        return json.dumps({"format": 1, "files": self.files}, indent=1, sort_keys=True).encode()


def read_ledger(folder: Path) -> Ledger:
    if not (folder / LEDGER).exists():
        return Ledger(folder, "missing")
    try:
        listed = json.loads(read_bytes(folder / LEDGER, MOST_MEGABYTES))["files"]
        files = {
            name: Written(*map(str, entry))
            for name, entry in listed.items()
            if real(folder / name).is_relative_to(real(folder))
        }
    except (Refusal, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return Ledger(folder, "damaged")
    return Ledger(folder, "sound", files)
