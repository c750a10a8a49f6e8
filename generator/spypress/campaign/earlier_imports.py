"""Remember what each sheet or row said when it was last imported, in a hidden file by the agents.

Without this, a box that is unticked again looks like one that was never ticked, and a form's next
export looks like an answer that undoes the game master's own changes.
"""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from spypress.base.decoding import MOST_MEGABYTES
from spypress.base.problems import Refusal
from spypress.base.reach import read_bytes
from spypress.base.seeds import digest
from spypress.model.as_printed import AsPrinted
from spypress.read.plain_values import Values, tidied
from spypress.store.writing import Folder

IMPORTED = ".spypress-imported"
# The oldest are forgotten, so that the file stays small.
MOST_REMEMBERED = 1000
# By the agents' folder, and then by `name_of_source`: the flat values that were given.
Imports = Mapping[Path, Mapping[str, Values]]


def name_of_source(identity: str, printed: AsPrinted | None) -> str:
    """Name one printing of an agent's sheet, or else their row in any roster."""
    return f"{identity} {digest(printed.as_text()):x}" if printed else identity


def read_imports(folder: Path) -> dict[str, Values]:
    """Read what a folder remembers. A damaged file remembers nothing."""
    with suppress(Refusal, ValueError, TypeError, AttributeError, RecursionError):
        found = json.loads(read_bytes(folder / IMPORTED, MOST_MEGABYTES))
        return {name: tidied({**values}) for name, values in found.items()}
    return {}


def remembering(imports: Imports) -> list[Folder]:
    """Return what to write for these imports to be remembered too."""
    folders = []
    for folder, new in imports.items():
        earlier = read_imports(folder)
        kept = {name: values for name, values in earlier.items() if name not in new}
        if any(earlier.get(name) != values for name, values in new.items()):
            folders.append(_holding(folder, {**kept, **new}))
    return folders


def forgetting(folder: Path, names: Iterable[str]) -> Folder:
    """Return what to write when the imports of these names have been undone."""
    gone = set(names)
    return _holding(folder, {k: v for k, v in read_imports(folder).items() if k not in gone})


def _holding(folder: Path, imports: Mapping[str, Values]) -> Folder:
    latest = dict([*imports.items()][-MOST_REMEMBERED:])
    return Folder(folder, None, {IMPORTED: json.dumps(latest).encode()}, replace=True)
