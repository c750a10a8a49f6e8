"""Print sheets, props and plans as pictures, for a chat or a virtual table."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from spypress.art.plans.site import Site
from spypress.base.document import Page, PropSheets
from spypress.base.text import distinct_slugs
from spypress.pdf.printer import Printer
from spypress.read.settings import read_target
from spypress.store.writing import Folder

_MM_AN_INCH = 25.4
# A square of a plan is set at this many millimetres, which decides how large its words are.
_SQUARE = 10


def ppi_for(printer: Printer, target: str = "png") -> int:
    return read_target("sheets", target, printer.content.context).ppi


def page_pictures(pdf: bytes, ppi: int) -> list[bytes]:
    from spypress.pdf.press.raster import as_png, pictures

    return [as_png(picture, ppi) for picture in pictures([pdf], ppi)] if pdf else []


def folder_of_pictures(path: Path, owner: str, pictures: Mapping[str, Sequence[bytes]]) -> Folder:
    """Name pictures as those of cards are named. They take the place of all the earlier ones."""
    files = {
        f"{stem}-png/{stem}-{number:03}.png": picture
        for stem, of_stem in pictures.items()
        for number, picture in enumerate(of_stem, 1)
    }
    folders = tuple(f"{stem}-png/" for stem in pictures)
    return Folder(path, owner, files, supersedes=lambda _, name: name.startswith(folders))


def prop_pictures(printer: Printer, props: PropSheets, ppi: int) -> list[bytes]:
    """Make a picture of each piece, cut out."""
    from spypress.pdf.press.raster import as_png, pictures
    from spypress.pdf.render.props import render_props

    pdf, places = render_props(printer.setter, printer.paper, props)
    cut_out: dict[int, bytes] = {}
    by_sheet = groupby(sorted(enumerate(places), key=_sheet_of), key=_sheet_of)
    for sheet, (_, on_sheet) in zip(pictures([pdf] if pdf else [], ppi), by_sheet, strict=False):
        for at, place in on_sheet:
            edges = place.left, place.top, place.left + place.width, place.top + place.height
            left, top, right, bottom = (round(edge * ppi / _MM_AN_INCH) for edge in edges)
            cut_out[at] = as_png(sheet.crop((left, top, right, bottom)), ppi)
    return [cut_out[at] for at in sorted(cut_out)]


def _sheet_of(numbered: tuple[int, Any]) -> int:
    return int(numbered[1].sheet)


def grid_pictures(printer: Printer, like: Page, site: Site) -> dict[str, bytes]:
    """Make a picture of each floor for a virtual table, by a name that gives its squares."""
    from spypress.pdf.press.raster import as_png, pictures
    from spypress.pdf.render.packets import floor_pdf

    pixels = read_target("sheets", "players", printer.content.context).square_pixels
    ppi, made = pixels * _MM_AN_INCH / _SQUARE, {}
    names = distinct_slugs([f"{floor.title} grid" for floor in site.floors], "grid")
    for name, floor in zip(names, site.floors, strict=True):
        picture = next(pictures([floor_pdf(printer.setter, like, site, floor, _SQUARE)], ppi))
        squares = f"{picture.width // pixels}x{picture.height // pixels}"
        made[f"{name}-{squares}-at-{pixels}px"] = as_png(picture, ppi)
    return made
