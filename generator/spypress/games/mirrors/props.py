"""This game's props. The players invent the plan, so none of these says anything of it."""

from dataclasses import replace

from spypress.compose.props import Prop, PropWriter
from spypress.games.mirrors.files import Agent, MirrorsGame
from spypress.games.mirrors.night import PublicMirrors, SecretMirrors

# An assignment is one sentence. One of many pages stays on the dossiers, which can run on.
MOST_WIRED_LETTERS, MOST_WIRED_LINES = 500, 6


def pass_fields(game: MirrorsGame, agent: Agent) -> dict[str, str | None]:
    best = max(agent.expertise.values())
    areas = [game.term("aoe", aoe) for aoe, rank in agent.expertise.items() if rank == best]
    return {"alias": agent.alias, "organization": agent.organization, "role": ", ".join(areas)}


def public_props(night: PublicMirrors) -> list[Prop]:
    words, text = _wording(night), night.assignment.text
    fits = len(text) <= MOST_WIRED_LETTERS and len(text.splitlines()) <= MOST_WIRED_LINES
    return [words.prop("telegram", text=text if fits else words.say("see-dossier"))]


def secret_props(night: PublicMirrors, secret: SecretMirrors) -> list[Prop]:
    """Make props that sow doubt, and are the same whether or not anyone is in abeyance."""
    words = _wording(night)
    if secret.doubted is None:
        doubt = words.prop("memo", organization=night.team[0].agent.organization)
    else:
        member = night.team[secret.doubted]
        agent, facts = member.agent, ("expected", "source")
        told = [
            (words.say(f"facts.{fact}.label"), words.say(f"facts.{fact}.text")) for fact in facts
        ]
        file = words.prop("file", name=agent.name, alias=agent.alias, face=agent.face, facts=told)
        doubt = replace(file, portrait=member.portrait, pronouns=agent.pronouns)
    return [doubt, words.prop("cutting"), words.prop("cipher"), words.prop("ticket")]


def _wording(night: PublicMirrors) -> PropWriter:
    leader, size = night.team[night.leader].agent, len(night.team)
    return PropWriter(
        night,
        title=night.title,
        leader=leader.alias or leader.name,
        city=night.assignment.city,
        figure=night.assignment.figure,
        team=size,
        seats=max(size - 1, 1),
    )
