"""Keep whatever a write would lose: a copy of a file, or the comments in a record.

That is a file which the user made or changed, and the record of another night's kit.
"""

import os
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from spypress.base.decoding import read_text
from spypress.base.problems import Place, Problems, Refusal
from spypress.base.reach import path_from, shown
from spypress.base.text import slug
from spypress.model.printables import MASTER, PLAYERS, SECRET
from spypress.read.plain_values import plain, tidied, to_yaml
from spypress.read.splicing import splice
from spypress.read.tree import Fields, field_name
from spypress.read.yaml_file import read_fields
from spypress.store.ledger import LEDGER, Ledger, read_ledger


def amended(edited: Path, record: bytes) -> bytes | None:
    """Write the record's values in the edited file's layout, if that can be done."""
    wanted = tidied(yaml.load(record, Loader=yaml.BaseLoader))
    spelt = {field_name(key): key for key in _keys(wanted)}
    text = read_text(edited, Problems())
    spliced = splice(text, wanted, lambda above, key: spelt.get(field_name(key), key))
    if spliced is None:
        return None
    if spliced == text:
        return edited.read_bytes()
    windows = b"\r\n" in edited.read_bytes()
    return (spliced.replace("\r\n", "\n").replace("\n", "\r\n") if windows else spliced).encode()


def _keys(value: object) -> list[str]:
    if isinstance(value, dict):
        return [*value, *_keys(list(value.values()))]
    return [key for item in value for key in _keys(item)] if isinstance(value, list) else []


REPLACED = "replaced"
NIGHT = "night.yaml"
# With these the same, a kit is the same night printed again after an edit.
_TELL_NIGHTS_APART = ("game", "seed", "identity", "title", "date")


@dataclass
class Keeper:
    """Collects the copies for one write, and the notices that say where they are."""

    copies: dict[Path, bytes] = field(default_factory=dict)
    notices: list[Refusal] = field(default_factory=list)
    # Each copy's original, by the copy's path.
    originals: dict[Path, Path] = field(default_factory=dict)

    def keep_record(self, folder: Path, new_night: bytes | None) -> None:
        """Keep the record in a kit's secret folder, unless the new one is of the same night."""
        old = _night_in(folder / NIGHT)
        new = yaml.load(new_night, yaml.BaseLoader) if new_night else {}
        if not old.get("seed") or all(old.get(key) == new.get(key) for key in _TELL_NIGHTS_APART):
            return
        # Laid out like a kit, so that `next` and --kit know it for one.
        home = (
            self._new_folder(folder, record_name(str(old.get("game")), str(old["seed"]))) / SECRET
        )
        for name in (*read_ledger(folder).files, LEDGER):
            is_printed = name.endswith(".pdf") or name.split("/")[0] in (PLAYERS, MASTER)
            if (folder / name).is_file() and not is_printed:
                self._keep(folder / name, home / name)
        self._keep(folder / NIGHT, home / NIGHT)
        if packs := old.get("packs"):
            listed = [packs] if isinstance(packs, str) else packs
            moved = to_yaml(old | {"packs": [path_from(home, folder / pack) for pack in listed]})
            self.copies[home / NIGHT] = amended(folder / NIGHT, moved.encode()) or moved.encode()
        message = f"this was another night's record, and is kept as {shown(home / NIGHT)}"
        hint = 'give that to "spypress kit" or "spypress next"; delete it if it was never played'
        self.notices.append(Refusal("kept", Place(shown(folder / NIGHT)), message, hint))

    def keep_files(self, folder: Path, files: Collection[Path]) -> None:
        """Keep these files, which are in `folder` at any depth. A secret stays with the secrets."""
        homes: dict[Path, Path] = {}
        for file in (file for file in files if file not in self.originals.values()):
            inside = (folder / parent for parent in file.relative_to(folder).parents[:-1])
            top = next((parent for parent in inside if parent.name == SECRET), folder)
            if top not in homes:
                homes[top] = self._new_folder(top, date.today().isoformat())
            self._keep(file, copy := homes[top] / file.relative_to(top))
            message = f"this file was replaced, and what it held is kept as {shown(copy)}"
            hint = "take from there anything that you typed, and then delete it"
            self.notices.append(Refusal("kept", Place(shown(file)), message, hint))

    def _keep(self, original: Path, copy: Path) -> None:
        self.copies[copy], self.originals[copy] = original.read_bytes(), original

    def _new_folder(self, beside: Path, name: str) -> Path:
        # With a ledger, it is passed over when a folder is searched for agents and nights.
        if not (ledger := beside / REPLACED / LEDGER).exists():
            self.copies[ledger] = Ledger(ledger.parent, "sound").as_json()
        names = (name if number == 1 else f"{name}-{number}" for number in count(1))
        return next(path for name in names if not os.path.lexists(path := beside / REPLACED / name))


def record_name(game: str, seed: object) -> str:
    """Name the folder, under a kit's `secret/replaced`, in which a night's record is kept."""
    return slug(f"{game} {seed}", "night")


def _night_in(path: Path) -> dict[str, Any]:
    """Read a record's keys. One that is absent or unreadable has none."""
    tree, problems = Fields(), Problems()
    with problems.catching():
        tree = read_fields(path, problems)
    keys: Any = plain(tree)
    return dict(keys)
