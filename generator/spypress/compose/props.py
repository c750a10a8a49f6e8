"""Turn props into pieces to print. Hidden words are removed here, before anything else is done."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Any

from spypress.base.document import BAR, Page, Piece, PropSheets
from spypress.base.labels import Labels
from spypress.base.pictures import PAGE_PIXELS, PORTRAIT_PIXELS, Picture
from spypress.base.problems import NOWHERE, Place, Problems
from spypress.base.seeds import digest
from spypress.base.text import Text, place_of, slug, unmarked
from spypress.compose.plans import plan_figure, players_plan
from spypress.compose.prop_texts import encipher, strips
from spypress.model.dealer import Dealer
from spypress.model.game import AnyGame
from spypress.model.missions import HandedOver
from spypress.model.nights import LoadedAgent, PublicHalf, SecretHalf
from spypress.model.people import face_of, pronouns_for_face
from spypress.model.prop_kinds import KEY_SIZE, KINDS, SIZES, prop_model, redacted
from spypress.model.sites import Plan, plan_of

_CODE_LINE_LETTERS = 38
# In millimetres: a photograph's white border, a line of its caption, and its least width.
_BORDER, _CAPTION_LINE, _LEAST_PHOTOGRAPH = 5, 5, 60
# Each game has this many wordings of a prop, numbered from 1 in the labels.
PROP_WORDINGS = 3


@dataclass(frozen=True)
class Prop:
    """One prop. `fields` are those of its kind, as they were typed; `facts` is a list of pairs."""

    type: str
    fields: Mapping[str, Any]
    place: Place = NOWHERE
    portrait: Picture | None = field(default=None, repr=False)
    pronouns: str | None = None


def as_prop(typed: Any, load_picture: Callable[[str, int], Picture | None]) -> Prop:
    """Turn a checked prop into one to print. `load_picture` is given a name and the most pixels."""
    fields = dict(typed)
    fields["facts"] = list((fields.get("facts") or {}).items())
    picture = None
    if name := fields.get("portrait") or fields.get("picture"):
        picture = load_picture(name, PAGE_PIXELS if "picture" in fields else PORTRAIT_PIXELS)
    if isinstance(typed, Plan):
        # Its problems were reported when it was read.
        fields["plan"] = plan_of(typed, Problems())
    return Prop(
        str(fields["type"]), fields, place_of(fields.get("text") or fields["type"]), picture
    )


def prop_labels(game: AnyGame) -> Labels:
    """Return the labels for props.

    A label under an era's name stands in for the usual one in that era.
    """
    texts, era = game.content.library.labels("props"), f"{game.era}."
    of_era = {key.removeprefix(era): text for key, text in texts.items() if key.startswith(era)}
    # A zine in another language gives its game these.
    translated = {
        key.removeprefix("props."): text
        for key, text in game.labels.texts.items()
        if key.startswith("props.")
    }
    language = game.content.labels.say("language")
    return Labels({"language": language, **texts, **of_era, **translated})


def sheets_of(game: AnyGame, title: str, props: Iterable[Prop]) -> PropSheets:
    labels, pieces = prop_labels(game), list[Piece]()
    for prop in props:
        with game.problems.catching():
            pieces += _pieces(game, labels, prop) * (prop.fields.get("copies") or 1)
    return PropSheets(Text(redacted(title).replace(BAR, "…"), place_of(title)), pieces)


def _pieces(game: AnyGame, labels: Labels, prop: Prop) -> list[Piece]:
    kind, shown = KINDS[prop.type], _without_hidden_words(prop)
    shown["serial"] = f"{digest(prop.type, shown.get(kind.needs, '')) % 10**6:06}"
    if "face" in kind.fields:
        shown |= {"face": _face(game, shown, prop), "portrait": prop.portrait}

    def piece(template: str, width: float, height: float, **more: object) -> Piece:
        name = Text(labels.say(f"{template}.name"), prop.place)
        page = Page(f"props/{template}.html", {"prop": shown | more}, labels, game.id, name)
        return Piece(page, width, height)

    size = SIZES.get(prop.fields.get("size") or "", (kind.width, kind.height))
    match prop.type:
        case "pass":
            return [piece("pass", *size, code=_code_line(shown))]
        case "telegram":
            tape = strips(shown["text"], labels)
            return [piece("telegram", *size, strips=tape, words=len(" ".join(tape).split()))]
        case "photograph" if prop.portrait:
            return [
                piece("photograph", *_print_size(prop.portrait, size, shown), picture=prop.portrait)
            ]
        case "site":
            site = players_plan(prop.fields["plan"])
            names = sorted((room.number, room.name) for room in site.rooms.values() if room.number)
            plan = plan_figure(game.labels, site, shown["title"].replace(BAR, "…"))
            return [piece("site", *size, plan=plan if site.floors else None, key=names, box=size)]
        case "cipher":
            cipher = encipher(shown["text"], shown["key"] or shown["text"])
            return [
                piece("cipher", *size, cipher=cipher),
                piece("key", *KEY_SIZE, cipher=cipher, note=labels.say("key.note")),
            ]
    return [piece(prop.type, *size)]


def _print_size(
    picture: Picture, room: tuple[float, float], shown: dict[str, Any]
) -> tuple[float, float]:
    """Return the size of a photograph that shows its whole picture, and note the picture's own."""
    below = (
        _CAPTION_LINE * ceil(len(shown["caption"]) * 2.2 / _LEAST_PHOTOGRAPH)
        if shown["caption"]
        else 0
    )
    below += _CAPTION_LINE * 2 * bool(shown["stamp"])
    inner = room[0] - 2 * _BORDER, room[1] - 2 * _BORDER - min(below, 4 * _CAPTION_LINE)
    scale = min(inner[0] / picture.width, inner[1] / picture.height)
    shown["box"] = width, height = picture.width * scale, picture.height * scale
    return round(max(width + 2 * _BORDER, _LEAST_PHOTOGRAPH), 1), round(height + 2 * _BORDER, 1)


def _without_hidden_words(prop: Prop) -> dict[str, Any]:
    shown: dict[str, Any] = {}
    for key, shape in KINDS[prop.type].fields.items():
        typed = prop.fields.get(key)
        if shape == "facts":
            shown[key] = [(redacted(label), redacted(fact)) for label, fact in typed or () if fact]
        elif shape in ("line", "stamp", "text", "message", "face"):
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


def fits_beside_its_cut(typed: Any) -> bool:
    """Say whether the words on when to hand a prop over can be printed on one line above it."""
    return bool(typed.when) and len(typed.when) <= 0.72 * KINDS[typed.type].width


def props_of_mission(game: AnyGame, listed: Iterable[Any]) -> list[Prop]:
    props = []
    for typed in listed:
        is_short = fits_beside_its_cut(typed)
        note = typed.note or (unmarked(" ".join(typed.when.split())) if is_short else None)
        props.append(as_prop(typed.replace(note=note), game.content.library.picture))
    return props


def night_props(night: PublicHalf, secret: SecretHalf | None) -> PropSheets:
    """Make a night's public props or, given its secret half, its secret ones."""
    game, mission = night.game, (secret or night).mission
    props = [] if secret else [*map(pass_of, night.team)]
    listed = mission.props if mission else ()
    props += props_of_mission(game, [typed for typed in listed if typed.public != bool(secret)])
    return sheets_of(
        game, prop_labels(game).say("titles.secret" if secret else "titles.public"), props
    )


class PropWriter:
    """Words a drawn mission's props from a game's labels, with the night's names filled in."""

    def __init__(self, game: AnyGame, dealer: Dealer, **names: object) -> None:
        self._game, self._dealer, self._labels = game.id, dealer, prop_labels(game)
        self._names = {
            key: name or self._labels.say(f"unnamed.{key.replace('_', '-')}")
            for key, name in names.items()
        }

    def say(self, key: str) -> str:
        text = self._labels.say(f"{self._game}.{key}", **self._names)
        return text[:1].upper() + text[1:]

    def prop(self, kind: str, **given: Any) -> Any:
        """Make one of a mission's props.

        Its fields are the labels under its kind, and those of one of its numbered wordings.
        """
        start, fields = f"{self._game}.", dict[str, Any](type=kind)
        number = self._dealer.stream(f"props-{kind}").randint(1, PROP_WORDINGS)
        for key in (
            label.removeprefix(start) for label in self._labels.texts if label.startswith(start)
        ):
            group, _, name = key.rpartition(".")
            if group in (kind, f"{kind}.{number}"):
                # A label is one line, so a pilcrow parts its paragraphs.
                fields["when" if name == "note" else name] = self.say(key).replace(" ¶ ", "\n")
        return prop_model(kind, HandedOver).model_construct(**{**fields, **given})
