"""Show a part of a draft's kit, and make the whole of it to download."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from spypress.base.document import Document
from spypress.base.text import slug
from spypress.compose.kit import Kit, Part
from spypress.editing.drafts import DraftCheck
from spypress.editing.reports import Report, page_pictures, zipped
from spypress.model.printables import SECRET
from spypress.pdf.kits import print_kits
from spypress.pdf.start_page import CARDS, SHEETS
from spypress.store.ledger import LEDGER, Ledger, Written, checksum


class PartView(BaseModel):
    part: str = ""
    leaf: Annotated[int, Field(ge=0)] = 0


def part_pictures(checking: DraftCheck, kit: Kit, part: Part, leaf: int = 0) -> Report:
    """Show one part. Of several sheets, only the one in view is set, so that it comes quickly."""
    printable, printer = part.printable, checking.tools.printers.get(kit.game.content, kit.paper)
    if not isinstance(printable, Document):
        pdf = printer.print(printable).pdf
        return checking.report(pages=page_pictures(pdf) if pdf else [])
    leaf = min(leaf, len(printable.pages) - 1)
    pdf = printer.print(replace(printable, pages=[printable.pages[leaf]])).pdf
    return checking.report(pages=page_pictures(pdf), leaf=leaf, leaves=len(printable.pages))


def kit_files(checking: DraftCheck, kit: Kit) -> dict[str, bytes]:
    """Print the kit's files, with the ledgers by which a printed kit is known."""
    [printed] = print_kits(checking.tools.printers, [(kit, top := Path("kit"))])
    checking.tools.problems.stop_on_error()
    files: dict[str, bytes] = {}
    for folder in (printed.public, printed.secret):
        written = {name: Written("kit", checksum(data)) for name, data in folder.files.items()}
        held = folder.files | {LEDGER: Ledger(folder.path, "sound", written).as_json()}
        files |= {(folder.path / name).relative_to(top).as_posix(): held[name] for name in held}
    return files


def kit_download(checking: DraftCheck, kit: Kit) -> Report:
    """Make the kit's zip, and offer by themselves the few files that print all of it."""
    name, files = slug(kit.title, "kit"), kit_files(checking, kit)
    archive = zipped({f"{name}/{path}": data for path, data in files.items()})
    paths = [SHEETS, CARDS, f"{SECRET}/{SHEETS}", f"{SECRET}/{CARDS}"]
    offered = {path.replace("/", "-"): files[path] for path in paths if path in files}
    return checking.report(files={f"{name}.zip": archive, **offered})
