"""Make agents' passes, and the props of a settled night."""

from collections.abc import Sequence
from typing import Any

from spypress.base.props import PropSheets
from spypress.gamekit.faces import pronouns_for_face
from spypress.gamekit.nights import LoadedAgent
from spypress.gamekit.props.pieces import Prop, prop_labels, sheets_of
from spypress.gamekit.settled import PublicHalf, SecretHalf


def pass_of(member: LoadedAgent[Any]) -> Prop:
    agent = member.agent
    fields = {"name": agent.name, "face": agent.face, **member.game.pass_fields(agent)}
    fields["stamp"] = prop_labels(member.game).say("pass.stamp")
    pronouns = pronouns_for_face(member.game, agent.face, agent.pronouns)
    return Prop("pass", fields, member.saved.place("name"), member.portrait, pronouns)


def passes(members: Sequence[LoadedAgent[Any]]) -> PropSheets:
    """Make a pass for each agent. They may be of different games."""
    title = prop_labels(members[0].game).say("titles.passes")
    each = (sheets_of(member.game, title, [pass_of(member)]) for member in members)
    return PropSheets(title, [piece for sheets in each for piece in sheets.pieces])


def night_props(night: PublicHalf, secret: SecretHalf | None) -> PropSheets:
    """Make a night's public props or, given its secret half, its secret ones."""
    game = night.game
    if secret:
        side, props = "secret", game.secret_props(night, secret)
    else:
        side, props = "public", [*map(pass_of, night.team), *game.public_props(night)]
    return sheets_of(game, prop_labels(game).say(f"titles.{side}"), props)


class PropWriter:
    """Words one night's props from a game's labels, with the night's names filled in."""

    def __init__(self, night: PublicHalf, **names: object) -> None:
        self._night, self._labels = night, prop_labels(night.game)
        self._names = {
            key: name or self._labels.say(f"unnamed.{key.replace('_', '-')}")
            for key, name in names.items()
        }

    def say(self, key: str) -> str:
        text = self._labels.say(f"{self._night.game.id}.{key}", **self._names)
        return text[:1].upper() + text[1:]

    def prop(self, kind: str, **given: object) -> Prop:
        """Make one prop.

        Its fields are the labels under its kind, and those of one of its numbered wordings.
        """
        start, fields = f"{self._night.game.id}.", dict[str, object]()
        number = self._night.prop_wordings[kind]
        for key in (
            label.removeprefix(start) for label in self._labels.texts if label.startswith(start)
        ):
            group, _, name = key.rpartition(".")
            if group in (kind, f"{kind}.{number}"):
                # A label is one line, so a pilcrow parts its paragraphs.
                fields[name] = self.say(key).replace(" ¶ ", "\n")
        return Prop(kind, fields | given, self._night.place)
