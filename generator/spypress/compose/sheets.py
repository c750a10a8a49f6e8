"""Make a game's sheets, blank or for a night: its own, the agents', and those of a campaign."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from spypress.base.document import Document, Page
from spypress.compose.entries import marked_fields
from spypress.model.agent_fields import AgentField
from spypress.model.declaration import SheetDeclaration
from spypress.model.files import ABSENT, AWAY, GONE, Agent, Played, last_played
from spypress.model.game import AnyGame
from spypress.model.history import returning_list
from spypress.model.nights import LoadedAgent, PublicHalf, SettledNight
from spypress.model.parts import DEBRIEF

# Of the nights before these, only the chief fact, the losses and the user's own notes are told.
NIGHTS_TOLD_IN_FULL = 2


def is_name_free(game: AnyGame, name: str) -> bool:
    """Say whether one of our further sheets may have this name.

    A pack that has a sheet or a part of this name keeps it.
    """
    return name not in game.declarations.sheets and name not in game.declarations.parts


def debrief_sheet(game: AnyGame, night: PublicHalf | None = None) -> Page:
    """Make the sheet on which the table notes how the night ended."""
    names = [member.agent.name for member in night.team] if night else []
    return game.page(
        "campaign/debrief",
        game.say("campaign.debrief.title"),
        title=night.title if night else "",
        number=str(night.number_in_campaign) if night else "",
        names=names or [""] * (1 if game.declarations.declared.team == 1 else 6),
        statuses=[game.say(f"campaign.status.{status}") for status in (*GONE, *ABSENT)],
        cleared=game.labels.first_of(f"campaign.cleared.{game.id}") or "",
    )


def story_sheet(night: SettledNight) -> Page:
    """Make the game master's account of the campaign's earlier nights."""
    history = night.secret.history
    game, nights, losses = night.game, [], _losses(history)
    for at, (played, lost) in enumerate(zip(history, losses, strict=True)):
        in_full = at >= len(history) - NIGHTS_TOLD_IN_FULL
        facts = [*played.story.items(), (game.say("campaign.story.team"), ", ".join(played.team))]
        facts = facts if in_full else facts[:1]
        facts.append((game.say("campaign.story.lost"), _with_statuses(game, lost)))
        nights.append(
            {
                "heading": game.say("campaign.story.night", number=played.number),
                "title": played.title,
                "date": played.date or "",
                "facts": [(label, text) for label, text in facts if text],
                "debrief": played.debrief or "",
            }
        )
    team = [member.agent for member in night.team]
    tonight = [
        (game.say("campaign.story.team"), ", ".join(agent.name for agent in team)),
        (game.say("campaign.story.out"), _with_statuses(game, history[-1].out)),
        (game.say("campaign.story.returning"), _returning(night)),
        *(_carried(field, team) for field in game.agent_fields if field.declared.in_story),
    ]
    return game.page(
        "campaign/story",
        game.say("campaign.story.title"),
        title=night.public.title,
        number=night.public.number_in_campaign,
        tonight=[(label, text) for label, text in tonight if text],
        nights=nights[::-1],
    )


def _losses(history: Sequence[Played]) -> list[dict[str, str]]:
    """Return, for each night, the status of those who went out of play on it.

    A loss may be typed in a week late. It belongs to the last night on which they played.
    """
    losses, known = [dict[str, str]() for _ in history], dict[str, str]()
    for at, played in enumerate(history):
        for name, status in played.out.items():
            if known.get(name) != status:
                was_in = [n for n in range(at + 1) if name in history[n].team]
                is_late = was_in and name not in known and status != AWAY
                losses[was_in[-1] if is_late else at][name] = status
        known = played.out
    return losses


def _with_statuses(game: AnyGame, statuses: dict[str, str]) -> str:
    return ", ".join(
        f"{name} ({game.say(f'campaign.status.{status}').lower()})"
        for name, status in statuses.items()
    )


def _carried(field: AgentField, team: Sequence[Agent]) -> tuple[str, str]:
    """Return a field's heading, and a line for each agent who has something in it."""
    shown = {agent.name: field.shown(getattr(agent, field.key)).split("\n") for agent in team}
    lines = [f"{name}: {'; '.join(items)}" for name, items in shown.items() if any(items)]
    return field.words.first_of(f"campaign.story.{field.key}") or field.label, "\n".join(lines)


def _returning(night: SettledNight) -> str:
    name = returning_list(night.game).name
    met = last_played(night.secret.history).get(name, {})
    return " ".join(
        night.game.say("campaign.story.last-seen", name=entry.name, number=met[entry.id])
        for entry in night.entries.get(name, [])
        if entry.id in met
    )


def template_of(game: AnyGame, name: str, sheet: SheetDeclaration) -> str:
    return f"{game.id}/{sheet.template or name}"


def sheet_title(game: AnyGame, name: str) -> str:
    stated = game.declarations.sheets[name].title
    return (
        stated or game.labels.first_of(f"parts.blank-{name}.title", f"parts.{name}.title") or name
    )


def sheet_of(game: AnyGame, name: str, night: PublicHalf | None = None, dealt: Any = None) -> Page:
    """Make a blank sheet, or else a night's, with what was dealt for it."""
    if make := game.sheet_makers.get(name):
        return make(game, night)
    sheet = game.declarations.sheets[name]
    if sheet.agent:
        return game.agent_page(None)
    listed = game.declarations.list_of(name, sheet)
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
    sheets = game.declarations.sheets
    documents = {
        name: Document(sheet_title(game, name), [sheet_of(game, name)])
        for name, sheet in sheets.items()
        if not sheet.kit_only
    }
    if is_name_free(game, DEBRIEF):
        debrief = debrief_sheet(game)
        documents[DEBRIEF] = Document(debrief.name, [debrief])
    if any(sheet.agent for sheet in sheets.values()):
        return documents
    plain = game.agent_page(None)
    return {"agent": Document(plain.name, [plain]), **documents}


class Handout(NamedTuple):
    page: Page
    game: AnyGame
    paper: str | None = None

    @property
    def document(self) -> Document:
        return Document(self.game.say("handout.title", name=self.page.name), [self.page])


def handout_of(member: LoadedAgent[Any]) -> Handout:
    return Handout(member.game.agent_page(member), member.game)


def night_handouts(night: SettledNight) -> list[Handout]:
    pages = night.game.agent_pages_for_night(night.public)
    return [Handout(page, night.game, night.saved.paper) for page in pages]


def team_handouts(members: Sequence[LoadedAgent[Any]], leader: str | None) -> list[Handout]:
    """Make the sheets of agents who play together. Those of each game make one team."""
    handouts = []
    for name in dict.fromkeys(member.game.id for member in members):
        team = [member for member in members if member.game.id == name]
        handouts += [Handout(page, team[0].game) for page in team[0].game.team_pages(team, leader)]
    return handouts
