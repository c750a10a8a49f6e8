"""Let a night's paper kit and its packets share a folder, but neither outlast that night."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from spypress.base.problems import Problems, Refusal
from spypress.model.printables import SECRET
from spypress.read.yaml_file import parsed, read_yaml
from spypress.store.writing import Folder

KIT, PACKETS = "kit", "packets"


def _is_of_a_night(owner: str, name: str) -> bool:
    return owner in (KIT, PACKETS)


def kit_folders(path: Path, owner: str, record: Mapping[str, bytes]) -> tuple[Folder, Folder]:
    """Start a kit's public and secret folders, the second with its record.

    Unless that record is there already, what either owner wrote before is for another night, or
    for this one before it changed, and is removed.
    """
    files = {path / SECRET / name: data for name, data in record.items()}
    is_same = all(_says_the_same(file, data) for file, data in files.items())
    public, secret = Folder(path, owner, sweep=True), Folder(path / SECRET, owner, sweep=True)
    secret.files |= record
    if not is_same:
        public.supersedes = secret.supersedes = _is_of_a_night
    return public, secret


def _says_the_same(file: Path, data: bytes) -> bool:
    """Say whether a file of a record is as it would be written, but for comments and layout."""
    if not file.is_file():
        return False
    if file.read_bytes() == data:
        return True
    with suppress(Refusal):
        return file.suffix == ".yaml" and read_yaml(file, Problems()) == parsed(data.decode())
    return False
