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
from spypress.model.game import AnyGame
from spypress.model.guide import say
from spypress.model.nights import SettledNight
from spypress.model.parts import DEBRIEF, STORY, PartsAsked, choose_parts, short_parts
from spypress.model.printables import PLAYERS, SECRET
from spypress.pdf.kits import PrintedKit, print_kits
from spypress.pdf.packets import print_packets
from spypress.pdf.start_page import CARDS, SHEETS
from spypress.store.ledger import LEDGER, Ledger, Written, checksum

_TOP = Path("kit")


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


def part_title(game: AnyGame, name: str) -> str:
    words = game.say(f"parts.{name}.title")
    return say("nights.blank", title=words) if name.startswith("blank-") else words


def part_choices(night: SettledNight) -> Report:
    """List the parts that a night may have, for their tick boxes."""
    game, chosen = night.game, choose_parts(night.game, night.saved.parts, PartsAsked())
    of_a_campaign = [DEBRIEF, STORY] if night.secret.history else []

    choices = [
        {
            "name": name,
            "title": part_title(game, name),
            "isChosen": name not in chosen.left_out,
            "isInShort": name in short_parts(game),
        }
        for name in dict.fromkeys([*game.declarations.parts, *of_a_campaign])
    ]
    return {"isShort": chosen.is_short, "choices": choices}


def paper_needed(checking: DraftCheck, kit: Kit) -> Report:
    pieces = sum(part.pieces_to_cut for part in kit.parts)
    return checking.report(sheets=printed_kit(checking, kit).sheets, pieces=pieces)


def printed_kit(checking: DraftCheck, kit: Kit) -> PrintedKit:
    [printed] = print_kits(checking.tools.printers, [(kit, _TOP)])
    checking.tools.problems.stop_on_error()
    return printed


def kit_files(checking: DraftCheck, kit: Kit) -> dict[str, bytes]:
    """Print the kit's files, with the ledgers by which a printed kit is known."""
    printed = printed_kit(checking, kit)
    files: dict[str, bytes] = {}
    for folder in (printed.public, printed.secret):
        written = {name: Written("kit", checksum(data)) for name, data in folder.files.items()}
        held = folder.files | {LEDGER: Ledger(folder.path, "sound", written).as_json()}
        files |= {(folder.path / name).relative_to(_TOP).as_posix(): held[name] for name in held}
    return files


def kit_download(checking: DraftCheck, kit: Kit) -> Report:
    """Make the kit's zip, and offer by themselves the few files that print all of it."""
    name, files = slug(kit.title, "kit"), kit_files(checking, kit)
    archive = zipped({f"{name}/{path}": data for path, data in files.items()})
    paths = [SHEETS, CARDS, f"{SECRET}/{SHEETS}", f"{SECRET}/{CARDS}"]
    offered = {path.replace("/", "-"): files[path] for path in paths if path in files}
    return checking.report(files={f"{name}.zip": archive, **offered})


def packets_download(checking: DraftCheck, kit: Kit) -> Report:
    """Make a zip of all the packets, and offer each one's by itself."""
    [files] = print_packets(checking.tools.printers, [(kit, _TOP)])
    checking.tools.problems.stop_on_error()
    by_person: dict[str, dict[str, bytes]] = {}
    for path, data in files.items():
        person, _, name = path.removeprefix(f"{PLAYERS}/").partition("/")
        by_person.setdefault(
            f"{person}.zip" if path.startswith(PLAYERS) else f"{person}-only.zip", {}
        )[name] = data
    singly = {name: zipped(own) for name, own in by_person.items()}
    return checking.report(files={f"{slug(kit.title, 'kit')}-packets.zip": zipped(files), **singly})
