"""Each table's printed kit in; the room's print files out, a pile a table.

Joining sixty tables takes most of the memory that a room may use, so the kits wait on disk.
"""

import gc
import pickle
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from spypress.output.kits import PrintedKit
from spypress.output.print_files import CARDS, SHEETS
from spypress.output.printer import Printer
from spypress.output.writing import Folder


@dataclass(frozen=True)
class Pile:
    """`parts` are by whether they are secret, and by the print file that takes them."""

    name: str
    kit: PrintedKit
    cover: bytes
    parts: dict[tuple[bool, str], bytes]


def pile_of(name: str, kit: PrintedKit, cover: bytes) -> Pile:
    from spypress.press.lean_tags import with_fewer_tags

    parts = {
        (folder is kit.secret, file): with_fewer_tags(pdf) if file == SHEETS else pdf
        for folder in (kit.public, kit.secret)
        for file, pdf in folder.files.items()
        if file in (SHEETS, CARDS)
    }
    return Pile(name, kit, with_fewer_tags(cover), parts)


class Piles:
    def __init__(self, scratch: Path) -> None:
        self._scratch, self._count, self._files = scratch, 0, set[tuple[bool, str]]()

    def add(self, pile: Pile) -> None:
        (self._scratch / str(self._count)).write_bytes(pickle.dumps(pile))
        self._count += 1
        self._files |= pile.parts.keys()

    def __iter__(self) -> Iterator[Pile]:
        return (pickle.loads((self._scratch / str(at)).read_bytes()) for at in range(self._count))

    def print_files(self, printer: Printer, title: str, secret: bool) -> dict[str, bytes]:
        from spypress.press.joining import join

        files, language = {}, printer.content.labels.say("language")
        for file, backs in ((SHEETS, "none"), (CARDS, printer.options.backs)):
            if (key := (secret, file)) in self._files:
                piles = (pile for pile in self if key in pile.parts)
                parts = (it for p in piles for it in ((p.name, p.cover), ("", p.parts[key])))
                files[file] = join(parts, title, language, backs)
                gc.collect()  # The command line keeps the collector off.
        return files

    def folders(self) -> list[Folder]:
        """With one copy of each file that the tables share."""
        folders, alike = [], dict[bytes, bytes]()
        for folder in (it for pile in self for it in (pile.kit.public, pile.kit.secret)):
            folder.files = {name: alike.setdefault(it, it) for name, it in folder.files.items()}
            folders.append(folder)
        return folders
