"""The agent dossier."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from spypress.base.document import Page
from spypress.base.form import TICKED, FormField
from spypress.base.pictures import Picture
from spypress.gamekit.agent_fields import form_of
from spypress.gamekit.faces import agent_face
from spypress.gamekit.odds import percent
from spypress.games.mirrors.checks import Mirrors
from spypress.games.mirrors.files import Agent
from spypress.rules.mirrors import builds, risks
from spypress.rules.mirrors.rules import Rules

DOSSIER_POOLS = range(2, 8)


def band_names(game: Mirrors) -> list[str]:
    def name(low: int | None, high: int | None) -> str:
        if low is None or high is None:
            return game.say("bands.up-to" if low is None else "bands.from", total=low or high)
        return str(low) if low == high else f"{low}–{high}"

    return [name(low, high) for low, high in risks.band_ranges(game.rules)]


@lru_cache(maxsize=16)
def _narrating(rules: Rules) -> list[tuple[int, list[str]]]:
    """For packs' own templates: the chances of the upper two bands, in which the agent narrates."""
    return [
        (
            rules.bands[band - 1] + 1,
            [percent(sum(risks.odds(rules, n)[band:], Fraction(0))) for n in DOSSIER_POOLS],
        )
        for band in (2, 3)
    ]


def dossier(
    game: Mirrors,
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
            TICKED * (aoe in expert_in),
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
        spent=builds.cost(rules, agent.build) if agent else None,
        leads=leads,
        bands=band_names(game),
        pools=list(DOSSIER_POOLS),
        narrating=_narrating(rules),
    )
