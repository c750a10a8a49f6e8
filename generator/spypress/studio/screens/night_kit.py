"""A night's kit: a part of it for the preview, and the whole of it to download."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from spypress.base.document import Document
from spypress.base.problems import NOWHERE, Problem, Refusal
from spypress.base.text import slug
from spypress.gamekit.game import AnyGame
from spypress.gamekit.guide import say
from spypress.gamekit.kit import Kit, Part, compose_kit
from spypress.gamekit.printables import DECK, SECRET, START
from spypress.gamekit.settling import settle
from spypress.output.kits import print_kits
from spypress.output.ledger import LEDGER, Ledger, Written, checksum
from spypress.output.print_files import CARDS, SHEETS
from spypress.studio.documents.drafts import DraftCheck
from spypress.studio.long_jobs import LongJobRun
from spypress.studio.pictures import page_pictures
from spypress.studio.reports import Report, zipped
from spypress.studio.screen import Answer
from spypress.studio.screens.night_draws import settle_draft, with_team


class PartView(BaseModel):
    part: str = ""
    leaf: Annotated[int, Field(ge=0)] = 0


def part_names(game: AnyGame, reveal: bool) -> list[Report]:
    def title(name: str) -> str:
        words = game.say(f"parts.{name}.title")
        return say("nights.blank", title=words) if name.startswith("blank-") else words

    parts = sorted(game.printables.parts.items(), key=lambda part: part[1].secret)
    named = [
        {"name": name, "title": title(name), "secret": declared.secret} for name, declared in parts
    ]
    named.append({"name": START, "title": game.say("start.title"), "secret": False})
    return [part for part in named if reveal or not part["secret"]]


def _kit(checking: DraftCheck, with_deck: bool) -> Kit:
    night = settle_draft(checking, pinned := with_team(checking))
    kit = compose_kit(settle(pinned.loaded) if with_deck else night)
    checking.tools.problems.stop_on_error()
    return kit


def _find_part(checking: DraftCheck, kit: Kit, name: str) -> Part:
    for part in kit.parts:
        if part.name == name and (checking.reveal or not part.secret):
            return part
    raise Refusal("bad-request", NOWHERE, say("nights.no-part"), say("trouble.choose-again"))


def preview(checking: DraftCheck) -> Answer:
    """Show one part of the kit.

    Of a part with several sheets, only the one in view is set, so that it comes quickly.
    """
    view, kit = PartView.model_validate(checking.view), _kit(checking, with_deck=False)
    declared = kit.game.printables.parts.get(view.part)
    if view.part == START or (declared and declared.cards):
        return checking.long_job(_slow_preview)
    sheets = _find_part(checking, kit, view.part).printable
    assert isinstance(sheets, Document)
    leaf = min(view.leaf, len(sheets.pages) - 1)
    printer = checking.tools.printers.get(kit.game.content, kit.paper)
    pdf = printer.print(replace(sheets, pages=[sheets.pages[leaf]])).pdf
    return checking.report(pages=page_pictures(pdf), leaf=leaf, leaves=len(sheets.pages))


def _slow_preview(checking: DraftCheck, run: LongJobRun) -> Report:
    """Show a part that takes seconds to set.

    Cards are set a stack at a time, and the first page counts the sheets of all the others.
    """
    name = PartView.model_validate(checking.view).part
    kit = _kit(checking, with_deck=name in (DECK, START))
    if name == START:
        pdf = _files(checking, kit)[f"{START}.pdf"]
    else:
        printer = checking.tools.printers.get(kit.game.content, kit.paper)
        pdf = printer.print(_find_part(checking, kit, name).printable).pdf
    return checking.report(pages=page_pictures(pdf))


def _files(checking: DraftCheck, kit: Kit) -> dict[str, bytes]:
    """Print the kit's files, with the ledgers by which a printed kit is known."""
    [printed] = print_kits(checking.tools.printers, [(kit, top := Path("kit"))])
    checking.tools.problems.stop_on_error()
    files: dict[str, bytes] = {}
    for folder in (printed.public, printed.secret):
        written = {name: Written("kit", checksum(data)) for name, data in folder.files.items()}
        held = folder.files | {LEDGER: Ledger(folder.path, "sound", written).as_json()}
        files |= {(folder.path / name).relative_to(top).as_posix(): held[name] for name in held}
    return files


def whole_kit(checking: DraftCheck, run: LongJobRun, warnings: Sequence[Problem] = ()) -> Report:
    """Make the kit's zip, and offer by themselves the few files that print all of it."""
    for warning in warnings:
        checking.tools.problems.add(warning)
    kit = _kit(checking, with_deck=True)
    name, files = slug(kit.title, "kit"), _files(checking, kit)
    archive = zipped({f"{name}/{path}": data for path, data in files.items()})
    paths = [SHEETS, CARDS, f"{SECRET}/{SHEETS}", f"{SECRET}/{CARDS}"]
    offered = {path.replace("/", "-"): files[path] for path in paths if path in files}
    return checking.report(files={f"{name}.zip": archive, **offered})
