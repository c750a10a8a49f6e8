"""Turn props into pieces to print. Hidden words are removed here, before anything else is done."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from spypress.base.document import BAR, Page, Piece, PropSheets
from spypress.base.labels import Labels
from spypress.base.pictures import Picture
from spypress.base.problems import NOWHERE, Place
from spypress.base.seeds import digest
from spypress.base.text import Text, place_of, slug
from spypress.compose.prop_texts import encipher, strips
from spypress.model.game import AnyGame
from spypress.model.nights import LoadedAgent, PublicHalf, SecretHalf
from spypress.model.people import face_of, pronouns_for_face
from spypress.model.prop_kinds import KEY_SIZE, KINDS, redacted

_CODE_LINE_LETTERS = 38


@dataclass(frozen=True)
class Prop:
    """One prop. `fields` are those of its kind, as they were typed; `facts` is a list of pairs."""

    type: str
    fields: Mapping[str, Any]
    place: Place = NOWHERE
    portrait: Picture | None = field(default=None, repr=False)
    pronouns: str | None = None


def prop_labels(game: AnyGame) -> Labels:
    """Return the labels for props.

    A label under an era's name stands in for the usual one in that era.
    """
    texts, era = game.content.library.labels("props"), f"{game.era}."
    of_era = {key.removeprefix(era): text for key, text in texts.items() if key.startswith(era)}
    return Labels({"language": game.content.labels.say("language"), **texts, **of_era})


def sheets_of(game: AnyGame, title: str, props: Iterable[Prop]) -> PropSheets:
    labels, pieces = prop_labels(game), list[Piece]()
    for prop in props:
        with game.problems.catching():
            pieces += _pieces(game, labels, prop) * (prop.fields.get("copies") or 1)
    return PropSheets(Text(redacted(title).replace(BAR, "…"), place_of(title)), pieces)


def _pieces(game: AnyGame, labels: Labels, prop: Prop) -> list[Piece]:
    kind, shown = KINDS[prop.type], _without_hidden_words(prop)
    shown["serial"] = f"{digest(prop.type, shown[kind.needs]) % 10**6:06}"
    if "face" in kind.fields:
        shown |= {"face": _face(game, shown, prop), "portrait": prop.portrait}

    def piece(template: str, width: float, height: float, **more: object) -> Piece:
        name = Text(labels.say(f"{template}.name"), prop.place)
        page = Page(f"props/{template}.html", {"prop": shown | more}, labels, game.id, name)
        return Piece(page, width, height)

    size = kind.width, kind.height
    match prop.type:
        case "pass":
            return [piece("pass", *size, code=_code_line(shown))]
        case "telegram":
            tape = strips(shown["text"], labels)
            return [piece("telegram", *size, strips=tape, words=len(" ".join(tape).split()))]
        case "cipher":
            cipher = encipher(shown["text"], shown["key"] or shown["text"])
            return [
                piece("cipher", *size, cipher=cipher),
                piece("key", *KEY_SIZE, cipher=cipher, note=labels.say("key.note")),
            ]
    return [piece(prop.type, *size)]


def _without_hidden_words(prop: Prop) -> dict[str, Any]:
    shown: dict[str, Any] = {}
    for key, shape in KINDS[prop.type].fields.items():
        typed = prop.fields.get(key)
        if shape == "facts":
            shown[key] = [(redacted(label), redacted(fact)) for label, fact in typed or () if fact]
        elif shape not in ("count", "picture"):
            shown[key] = redacted(typed or "")
    return shown


def _face(game: AnyGame, shown: Mapping[str, Any], prop: Prop) -> str:
    """Return the words for a prop's face.

    With no name to go by, a face is drawn only if it is described.
    """
    name = shown.get("name", "")
    if prop.portrait or not (shown["face"] or (name and BAR not in name)):
        return ""
    return face_of(game, name or shown["caption"], shown["face"], prop.pronouns)


def _code_line(shown: Mapping[str, Any]) -> str:
    """Make an ornament, like the line that a machine reads on a passport."""
    names = (re.findall("[a-z0-9]+", slug(shown[key], "")) for key in ("name", "alias"))
    start = "<<".join("<".join(words) for words in names if words).upper()
    room = _CODE_LINE_LETTERS - len(shown["serial"]) - 1
    return f"{start[:room]:<<{room}}<{shown['serial']}"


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
