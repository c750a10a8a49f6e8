"""The agents of a game that has no Python: their fields, their sheet, and generated ones."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Literal

from spypress.base.document import Page
from spypress.base.seeds import stream
from spypress.gamekit.agent_fields import PRONOUNS, AgentField, FlagField, ListFields, form_of
from spypress.gamekit.declaration import FieldDeclaration
from spypress.gamekit.faces import agent_face
from spypress.gamekit.files import Agent
from spypress.gamekit.identities import identities
from spypress.gamekit.nights import LoadedAgent
from spypress.gamekit.own_rules import TRACK_MARKS

if TYPE_CHECKING:
    from spypress.gamekit.game import AnyGame

_KINDS: dict[str, Literal["lines", "number"]] = {"text": "lines", "number": "number"}


def agent_fields(game: "AnyGame") -> list[AgentField]:
    declared = [_agent_field(key, field) for key, field in game.printables.agent.items()]
    usual = [AgentField(key, f"fields.{key}") for key in ("name", "player", "quirk")]
    return [*usual, PRONOUNS, *declared, AgentField("notes", "fields.notes", "lines"), TRACK_MARKS]


def _agent_field(key: str, field: FieldDeclaration) -> AgentField:
    if field.many:
        return ListFields(key, f"agent.{key}", "lines", item=key)
    kind = FlagField if field.kind == "flag" else AgentField
    return kind(key, f"agent.{key}", _KINDS.get(field.kind, "line"))


def agent_page(game: "AnyGame", member: LoadedAgent[Any] | None) -> Page:
    """Make an agent's page, on the sheet that is declared for agents or else on a plain one."""
    agent, sheets = member.agent if member else None, game.printables.sheets
    name = next((name for name, sheet in sheets.items() if sheet.agent), None)
    title = game.say(f"parts.{name}.title" if name else "fields.sheet")
    return game.page(
        f"{game.id}/{sheets[name].template or name}" if name else "agent",
        agent.name if agent else title,
        form_of(game, agent),
        title=title,
        agent=dict(agent) if agent else {},
        portrait=member.portrait if member else None,
        face=agent_face(game, agent) if agent else "",
        fields=[
            (field.key, game.say(field.label), field.kind)
            for field in game.agent_fields
            if field is not TRACK_MARKS
        ],
    )


def recruit(game: "AnyGame", size: int, seed: int, team: Sequence[Agent]) -> list[Any]:
    rng, fields = stream(seed, "team"), game.printables.agent
    return [
        game.agent_model(
            game=game.id,
            name=person.name,
            quirk=person.quirk,
            **{
                key: value
                for key, field in fields.items()
                if (value := _drawn_value(game, field, rng)) is not None
            },
        )
        for person in identities(game, size, seed, [agent.name for agent in team])
    ]


def _drawn_value(game: "AnyGame", field: FieldDeclaration, rng: Random) -> Any:
    """Return a generated agent's value for a field.

    A field with a range or a set of choices is rolled. Any other is left for the player.
    """
    choices: Sequence[object] = field.one_of
    if field.drawn_from:
        entries = game.entries(field.drawn_from)
        choices = [
            dict(entry).get("title") or dict(entry).get("text") or entry.id for entry in entries
        ]
    elif field.term:
        choices = game.content.vocabulary(field.term).ids
    elif field.kind == "number" and "most" in field.model_fields_set:
        choices = range(field.least, field.most + 1)
    return rng.choice(choices) if choices and not field.by and not field.many else None
