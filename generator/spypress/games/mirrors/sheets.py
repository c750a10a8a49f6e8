"""The agent dossier."""

from collections.abc import Sequence

from spypress.base.document import TICKED, FormField, Page
from spypress.base.pictures import Picture
from spypress.games.mirrors.files import Agent, MirrorsGame
from spypress.model.as_printed import form_of
from spypress.model.people import agent_face
from spypress.rules.mirrors import play


def band_names(game: MirrorsGame) -> list[str]:
    def name(low: int | None, high: int | None) -> str:
        if low is None or high is None:
            return game.say("bands.up-to" if low is None else "bands.from", total=low or high)
        return str(low) if low == high else f"{low}–{high}"

    return [name(low, high) for low, high in play.band_ranges(game.rules)]


def dossier(
    game: MirrorsGame,
    agent: Agent | None = None,
    portrait: Picture | None = None,
    expert_in: Sequence[str] = (),
    leads: bool = False,
) -> Page:
    rules = game.rules
    marks = [
        FormField(
            f"expert {at}",
            game.say("form.expert", name=game.say(f"aoes.{aoe}.name")),
            "tick",
            TICKED if aoe in expert_in else "",
        )
        for at, aoe in enumerate(rules.aoes, 1)
    ]
    return game.page(
        "mirrors/dossier",
        agent.name if agent else game.say("dossier.title"),
        form_of(game, agent, *marks),
        agent=dict(agent) if agent else {},
        portrait=portrait,
        face=agent_face(game, agent) if agent else "",
        spent=rules.spending.cost(agent.build) if agent else None,
        leads=leads,
        bands=band_names(game),
    )
