"""Turn props into pieces to print. Hidden words are removed here, before anything else is done."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from spypress.base.document import Page
from spypress.base.labels import Labels
from spypress.base.pictures import Picture
from spypress.base.problems import NOWHERE, Place
from spypress.base.props import BAR, Piece, PropSheets
from spypress.base.seeds import digest
from spypress.base.text import Text, place_of, slug
from spypress.gamekit.faces import face_of
from spypress.gamekit.game import AnyGame
from spypress.gamekit.props.cipher import encipher
from spypress.gamekit.props.kinds import KEY_SIZE, KINDS
from spypress.gamekit.props.redaction import redacted
from spypress.gamekit.props.telegram import strips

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
