"""Join the tables' printed kits into the room's print files, with a pile for each table.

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
    """One table's kit, and the cover that goes on top of its pages."""

    name: str
    kit: PrintedKit
    cover: bytes

    def files(self, secret: bool) -> dict[str, bytes]:
        """Return the kit's secret files, or else its public ones."""
        return (self.kit.secret if secret else self.kit.public).files


class Piles:
    def __init__(self, scratch: Path) -> None:
        self._scratch, self._count, self._files = scratch, 0, set[tuple[bool, str]]()

    def add(self, pile: Pile) -> None:
        (self._scratch / str(self._count)).write_bytes(pickle.dumps(pile))
        self._count += 1
        self._files |= {(secret, file) for secret in (False, True) for file in pile.files(secret)}

    def __iter__(self) -> Iterator[Pile]:
        return (pickle.loads((self._scratch / str(at)).read_bytes()) for at in range(self._count))

    def print_files(self, printer: Printer, title: str, secret: bool) -> dict[str, bytes]:
        from spypress.press.joining import join

        files, language = {}, printer.content.labels.say("language")
        for file, backs in ((SHEETS, "none"), (CARDS, printer.options.backs)):
            if (secret, file) in self._files:
                files[file] = join(self._parts(file, secret), title, language, backs)
                gc.collect()  # The command line keeps the collector off.
        return files

    def _parts(self, file: str, secret: bool) -> Iterator[tuple[str, bytes]]:
        for pile in self:
            if file in pile.files(secret):
                yield pile.name, pile.cover
                yield "", pile.files(secret)[file]

    def folders(self) -> list[Folder]:
        """Return every kit's folders, holding only one copy of each file that tables share."""
        folders, alike = [], dict[bytes, bytes]()
        for pile in self:
            for folder in (pile.kit.public, pile.kit.secret):
                for name, data in folder.files.items():
                    folder.files[name] = alike.setdefault(data, data)
                folders.append(folder)
        return folders
