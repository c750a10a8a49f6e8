"""The two sheets of a campaign: the story so far, and the debrief."""

from collections.abc import Sequence

from spypress.base.document import Page
from spypress.gamekit.agent_fields import AgentField
from spypress.gamekit.files import Agent
from spypress.gamekit.game import AnyGame
from spypress.gamekit.history import returning_list
from spypress.gamekit.played import ABSENT, GONE, last_played
from spypress.gamekit.settled import PublicHalf, SettledNight

DEBRIEF, STORY = "debrief", "story-so-far"
# Of the nights before these, only the chief fact, the losses and the user's own notes are told.
NIGHTS_TOLD_IN_FULL = 2


def is_ours(game: AnyGame, name: str) -> bool:
    """Say whether one of our further sheets may have this name.

    A pack that has a sheet or a part of this name keeps it.
    """
    return name not in game.printables.sheets and name not in game.printables.parts


def debrief_sheet(game: AnyGame, night: PublicHalf | None = None) -> Page:
    """Make the sheet on which the table notes how the night ended."""
    names = [member.agent.name for member in night.team] if night else []
    return game.page(
        "campaign/debrief",
        game.say("campaign.debrief.title"),
        title=night.title if night else "",
        number=str(night.number_in_campaign) if night else "",
        names=names or [""] * (1 if game.printables.declared.team == 1 else 6),
        statuses=[game.say(f"campaign.status.{status}") for status in (*GONE, *ABSENT)],
        cleared=game.labels.first_of(f"campaign.cleared.{game.id}") or "",
    )


def story_sheet(night: SettledNight) -> Page:
    """Make the game master's account of the campaign's earlier nights."""
    history = night.secret.history
    game, nights, known = night.game, [], dict[str, str]()
    for at, played in enumerate(history):
        in_full = at >= len(history) - NIGHTS_TOLD_IN_FULL
        lost = {name: status for name, status in played.out.items() if known.get(name) != status}
        known = played.out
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
        (game.say("campaign.story.out"), _with_statuses(game, known)),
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
