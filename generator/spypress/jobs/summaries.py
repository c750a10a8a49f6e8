"""Pieces of the last line that a job says."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from spypress.base.reach import shown
from spypress.base.text import counted
from spypress.pdf.printer import Printer

if TYPE_CHECKING:
    from spypress.pdf.card_files import CardFiles

_HOW = {
    "long-edge": "on both sides, flipped on the long edge",
    "short-edge": "on both sides, flipped on the short edge",
    "fold": "on one side, to fold",
    "none": "on one side",
}


def files_in(folder: Path, names: Sequence[str]) -> str:
    return (
        shown(folder / names[0])
        if len(names) == 1
        else f"the {len(names)} files in {shown(folder)}"
    )


def cards_summary(out: Path, printer: "Printer", made: Sequence["CardFiles"], target: str) -> str:
    names = [name for each in made for name in each.files]
    if target != "home":
        return f"Made {files_in(out, names)} for {target}."
    sheets = counted(sum(each.sheets for each in made), "sheet")
    how = _HOW[printer.options.backs]
    return f"Print {files_in(out, names)} at 100% {how}: {sheets} of {printer.paper.name}."


def pictures_made(out: Path, pictures: Mapping[str, Sequence[bytes]]) -> str:
    count, folders = sum(map(len, pictures.values())), [f"{stem}-png" for stem in pictures]
    where = shown(out / folders[0]) if len(folders) == 1 else f'the "-png" folders in {shown(out)}'
    return f"Made {counted(count, 'picture')}, in {where}."
