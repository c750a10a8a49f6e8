"""A game that its game.yaml declares whole: its agents' sheet, generated agents and seating.

A pack's game is this class as it stands. Our own games override what needs arithmetic.
"""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar, NamedTuple

from spypress.base.document import Page
from spypress.base.seeds import stream
from spypress.model.agent_fields import (
    AgentField,
    PickFields,
    RankFields,
    TallyFields,
    TickedFields,
    TrackFields,
)
from spypress.model.as_printed import form_of
from spypress.model.dealer import Dealer, nothing_left
from spypress.model.files import MOST_AT_A_TABLE
from spypress.model.game import A, AnyGame, Game, R
from spypress.model.nights import LoadedAgent, PublicHalf, SecretHalf
from spypress.model.people import agent_face, identities
from spypress.read.schema import Loaded
from spypress.read.values import Vocabulary


class Casting(NamedTuple):
    """One player's `role`, and the role that they asked for, if their agent is to have it."""

    role: str | None = None
    wish: str | None = None
    # An agent whose numbers the player chose.
    brought: Any = None


class TeamMaker:
    most_players = MOST_AT_A_TABLE

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    @property
    def usual_size(self) -> int:
        return self.game.declarations.declared.team

    @cached_property
    def roles(self) -> Vocabulary:
        return Vocabulary("a role", (), {})

    @property
    def leader(self) -> str | None:
        """Return the role that exactly one agent at a table has."""
        return None

    def role_name(self, role: str) -> str:
        return role

    def roles_held(self, team: Sequence[Any], night: Any = None) -> list[tuple[str, ...]]:
        return [() for _ in team]

    def strength(self, agent: Any, role: str) -> float:
        """Rate an agent for a role, from 0 up to 1, which nobody can outdo."""
        return 1

    def appointment(
        self, team: Sequence[Any], favoured: Sequence[int], night: Any
    ) -> dict[str, str]:
        """Return the keys that the night needs for this team to have one leader."""
        return {}

    def recruit(
        self, castings: Sequence[Casting], seed: int, seated: Sequence[Any], room: Sequence[Any]
    ) -> list[Any]:
        """Generate an agent for each casting, to join the `seated`, named unlike anyone in the
        `room`.
        """
        return self.game.recruit(len(castings), seed, room)


class SoloTeamMaker(TeamMaker):
    most_players = 1


# What templates/agent.html calls each kind of field that takes several boxes.
_GROUPS = {RankFields: "ranks", PickFields: "picks", TickedFields: "ticked", TallyFields: "tally"}


class DeclaredGame(Game[R, A]):
    team_maker_class: ClassVar[type[TeamMaker]] = TeamMaker

    @cached_property
    def team_maker(self) -> TeamMaker:
        return self.team_maker_class(self)

    def agent_page(self, member: LoadedAgent[A] | None) -> Page:
        """Make an agent's page, on the sheet that is declared for agents or else on a plain one."""
        agent, sheets = member.agent if member else None, self.declarations.sheets
        name = next((name for name, sheet in sheets.items() if sheet.agent), None)
        title = self.say(f"parts.{name}.title" if name else "fields.sheet")
        fields = [field for field in self.agent_fields if not isinstance(field, TrackFields)]
        groups = [_group(field) for field in fields]
        return self.page(
            f"{self.id}/{sheets[name].template or name}" if name else "agent",
            agent.name if agent else title,
            form_of(self, agent),
            title=title,
            agent=dict(agent) if agent else {},
            portrait=member.portrait if member else None,
            face=agent_face(self, agent) if agent else "",
            fields=[
                (field.key, field.label, field.kind)
                for field, group in zip(fields, groups, strict=True)
                if not group
            ],
            groups=[group for group in groups if group],
        )

    def recruit(self, size: int, seed: int, team: Sequence[A] = (), night: Any = None) -> list[A]:
        chance, agents = stream(seed, "team"), []
        for person in identities(self, size, seed, [agent.name for agent in team]):
            rolled = {field.key: self._rolled(field, chance) for field in self.agent_fields}
            keys = {key: value for key, value in rolled.items() if value is not None}
            keys |= {"game": self.id, "name": person.name, "quirk": person.quirk}
            agents.append(self.agent_model(**keys))
        return agents

    def _rolled(self, field: AgentField, chance: Random) -> Any:
        """Return a generated agent's value for a field, or None to leave it to the player."""
        declared, ids = field.declared, [option.id for option in field.options.listed]
        if not declared.is_rolled:
            return None
        if isinstance(field, RankFields):
            return dict(zip(ids, field.budget.random_build(chance), strict=True))
        if isinstance(field, PickFields):
            return chance.sample(ids, field.count) if len(ids) >= field.count else None
        choices: Sequence[object] = ids or range(declared.least, declared.most + 1)
        if declared.drawn_from:
            entries = [dict(entry) for entry in self.entries(declared.drawn_from)]
            choices = [entry.get("title") or entry.get("text") or entry["id"] for entry in entries]
            if declared.required and not choices:
                raise nothing_left(declared.drawn_from)
        return chance.choice(choices) if choices else None

    def decide_mission(
        self, night: Loaded[Any], team: Sequence[LoadedAgent[A]], dealer: Dealer, own: Any
    ) -> tuple[PublicHalf, SecretHalf]:
        title = night.value.title or self.say("night.untitled")
        return PublicHalf(game=self, team=team, title=title), SecretHalf(decided={"title": title})


def _group(field: AgentField) -> dict[str, Any] | None:
    """Describe a field of several boxes for the plain sheet. Any other field gives None."""
    names = [form_field.name for form_field in field.form_fields(None)]
    if field.kind == "choice":
        kind, numbers = "circled", range(field.declared.least, field.declared.most + 1)
        labels = [str(number) for number in numbers]
    elif kind := _GROUPS.get(type(field), ""):
        labels = [option.name for option in field.options.listed]
    else:
        return None
    rule = field.rule() if isinstance(field, RankFields | PickFields) else ""
    return {"kind": kind, "label": field.label, "rule": rule, "names": names, "labels": labels}
