"""Make the page of one of a game's sheets, blank or for a night."""

from typing import Any

from spypress.base.document import Document, Page
from spypress.gamekit.campaign_sheets import DEBRIEF, debrief_sheet, is_ours
from spypress.gamekit.declaration import SheetDeclaration
from spypress.gamekit.entries import marked_fields
from spypress.gamekit.game import AnyGame
from spypress.gamekit.settled import PublicHalf


def template_of(game: AnyGame, name: str, sheet: SheetDeclaration) -> str:
    return f"{game.id}/{sheet.template or name}"


def sheet_title(game: AnyGame, name: str) -> str:
    stated = game.printables.sheets[name].title
    return (
        stated or game.labels.first_of(f"parts.blank-{name}.title", f"parts.{name}.title") or name
    )


def sheet_of(game: AnyGame, name: str, night: PublicHalf | None = None, dealt: Any = None) -> Page:
    """Make a blank sheet, or else a night's, with what was dealt for it."""
    if night and name in game.dealt_sheets:
        return game.dealt_sheets[name].make(night, dealt)
    if make := game.sheet_makers.get(name):
        return make(game, night)
    sheet = game.printables.sheets[name]
    if sheet.agent:
        return game.agent_page(None)
    listed = game.printables.list_of(name, sheet)
    entries = game.entries(listed.name) if listed and dealt is None else dealt
    return game.page(
        template_of(game, name, sheet),
        sheet_title(game, name),
        stamp=sheet.stamp or "",
        entries=[marked_fields(game, listed, entry) for entry in entries] if listed else [],
        title=night.title if night else "",
        team=[dict(member.agent) for member in night.team] if night else [],
    )


def blank_sheets(game: AnyGame) -> dict[str, Document]:
    """Return every sheet that needs no night, by name."""
    sheets = game.printables.sheets
    documents = {
        name: Document(sheet_title(game, name), [sheet_of(game, name)])
        for name, sheet in sheets.items()
        if not sheet.kit_only
    }
    if is_ours(game, DEBRIEF):
        debrief = debrief_sheet(game)
        documents[DEBRIEF] = Document(debrief.name, [debrief])
    if any(sheet.agent for sheet in sheets.values()):
        return documents
    plain = game.agent_page(None)
    return {"agent": Document(plain.name, [plain]), **documents}
