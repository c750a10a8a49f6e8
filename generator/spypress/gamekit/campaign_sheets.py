"""The two sheets of a campaign: the story so far, and the debrief."""

from collections.abc import Sequence

from spypress.base.document import Page
from spypress.gamekit.game import AnyGame
from spypress.gamekit.history import VILLAINS
from spypress.gamekit.nights import DrawnNight
from spypress.gamekit.played import ABSENT, GONE, Played, last_played, next_number

DEBRIEF, STORY = "debrief", "story-so-far"
# Of the nights before these, only the chief fact, the losses and the user's own notes are told.
NIGHTS_TOLD_IN_FULL = 2


def is_ours(game: AnyGame, name: str) -> bool:
    """A pack that has a sheet or a part of this name keeps it."""
    return name not in game.printables.sheets and name not in game.printables.parts


def debrief_sheet(
    game: AnyGame, night: DrawnNight | None = None, history: Sequence[Played] = ()
) -> Page:
    """It lies on the table, so it takes nothing from the night but its title and its team."""
    names = [member.agent.name for member in night.team] if night else []
    return game.page(
        "campaign/debrief",
        game.say("campaign.debrief.title"),
        title=night.title if night else "",
        number=str(next_number(history)) if night else "",
        names=names or [""] * (1 if game.printables.declared.team == 1 else 6),
        statuses=[game.say(f"campaign.status.{it}") for it in (*GONE, *ABSENT)],
        cleared=game.labels.first_of(f"campaign.cleared.{game.id}") or "",
    )


def story_sheet(night: DrawnNight, history: Sequence[Played]) -> Page:
    game, nights, known = night.game, [], dict[str, str]()
    for at, played in enumerate(history):
        in_full = at >= len(history) - NIGHTS_TOLD_IN_FULL
        lost = {name: it for name, it in played.out.items() if known.get(name) != it}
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
    scars = [f"{it.name}: {'; '.join(it.scars)}" for it in team if getattr(it, "scars", None)]
    tonight = [
        ("team", ", ".join(agent.name for agent in team)),
        ("out", _with_statuses(game, known)),
        ("returning", _returning(night, history)),
        ("scars", "\n".join(scars)),
    ]
    return game.page(
        "campaign/story",
        game.say("campaign.story.title"),
        title=night.title,
        number=next_number(history),
        tonight=[(game.say(f"campaign.story.{key}"), text) for key, text in tonight if text],
        nights=nights[::-1],
    )


def _with_statuses(game: AnyGame, statuses: dict[str, str]) -> str:
    return ", ".join(
        f"{name} ({game.say(f'campaign.status.{status}').lower()})"
        for name, status in statuses.items()
    )


def _returning(night: DrawnNight, history: Sequence[Played]) -> str:
    met = last_played(history).get(VILLAINS, {})
    return " ".join(
        night.game.say("campaign.story.last-seen", name=villain.name, number=met[villain.id])
        for villain in night.dealer.record.get(VILLAINS, [])
        if villain.id in met
    )
