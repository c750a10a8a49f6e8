"""The schema of a mission, and what of one the players may know.

A user's file, one of ours and a drawn mission are all this one value.
"""

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from pydantic import (
    BeforeValidator,
    Field,
    PlainValidator,
    ValidationInfo,
    create_model,
    field_validator,
)

from spypress.art.banners import BANNERS
from spypress.base.text import Text, keyword, place_of
from spypress.model.files import GameName
from spypress.model.own_cards import OwnCard
from spypress.model.prop_kinds import KINDS, TYPE, any_prop_model, read_prop
from spypress.model.sites import Passage, Site, Title
from spypress.read.art_values import CoordinateWords, FaceWords, IconName, PictureName
from spypress.read.library import Era
from spypress.read.schema import Model, SavedFile
from spypress.read.short_forms import COMMAS, as_typed, keyed, lone_pair, one_line, reworded
from spypress.read.tree import Fields, Node, fields_at, items_at
from spypress.read.values import Few, Flag, Id, Many, Number, OneOf, Words

# As a night's `mission`: one that is put together from the lists.
DRAWN = "drawn"
MOST_IN_A_LIST, MOST_SITES, MOST_FACTS = 200, 20, 20
MOST_IN_A_CLUE, MOST_IN_AN_ORDER = 600, 420

T = TypeVar("T")
Listed = Annotated[Many[T], Field(max_length=MOST_IN_A_LIST)]
Prose = Annotated[Passage, BeforeValidator(as_typed, json_schema_input_type=Passage)]
Clue = Annotated[str, Words(most=MOST_IN_A_CLUE)]
Facts = Annotated[dict[Title, Passage], Field(max_length=MOST_FACTS)]


class Opening(Model):
    title: Title | None = None
    text: Prose | None = None
    question: Prose | None = None
    lead: Prose | None = None


class Person(Model):
    name: Title
    role: Title | None = None
    face: FaceWords | None = None
    portrait: PictureName | None = None
    text: Prose | None = None
    wants: Prose | None = None
    knows: Prose | None = None
    play: Prose | None = None
    villain: Flag = False
    weakness: Prose | None = None
    facts: Facts = {}
    public: Flag = False
    # What the players are told of a public person, besides the name, the role and the face.
    public_facts: Facts = {}


class Location(Model):
    title: Title | None = None
    where: Title | None = None
    text: Prose | None = None
    facts: Facts = {}
    coordinates: CoordinateWords | None = None
    picture: PictureName | None = None
    public: Flag = False


class Lead(Model):
    to: Title
    clue: Clue | None = None


def _leads_listed(value: object) -> object:
    """Turn leads that are keyed by their scenes into a list."""
    if isinstance(value, Fields) and value.key("to") is None:
        return items_at(value.place, (keyed(key, to=key, clue=clue) for key, clue in value.items()))
    return value


def _act_number(value: object) -> object:
    """Read "Act 2", "II" and "two" as 2."""
    if not isinstance(value, str):
        return value
    word = keyword(value).removeprefix("act-")
    spelt = {"i": "1", "ii": "2", "iii": "3", "one": "1", "two": "2", "three": "3"}
    return reworded(value, spelt.get(word, word if word.isdecimal() else value))


_Leads = Few[Annotated[Lead, one_line(Lead, "to", ("to", "clue"))]]


class Scene(Model):
    title: Title | None = None
    act: Annotated[int, Number(1, 9), BeforeValidator(_act_number)] | None = None
    text: Prose | None = None
    read_aloud: Prose | None = None
    reveals: Prose | None = None
    leads: Annotated[
        _Leads, BeforeValidator(_leads_listed, json_schema_input_type=_Leads | dict[str, Any])
    ] = []


class Dilemma(Model):
    motivations: Annotated[Few[Title], COMMAS] = []
    text: Prose
    question: Prose | None = None


class Obstacle(Model):
    title: Title | None = None
    roll: Title | None = None
    text: Prose | None = None


class Ending(Model):
    title: Title | None = None
    when: Prose | None = None
    text: Prose | None = None


class Question(Model):
    topic: Title | None = None
    text: Clue
    harder: Clue | None = None


class Idea(Model):
    """An Asset that the Spy may have arranged, or a spark for a team's plan."""

    title: Title | None = None
    text: Prose | None = None
    use: Prose | None = None
    icon: IconName | None = None


class Order(Model):
    text: Annotated[str, Words(lines=True, most=MOST_IN_AN_ORDER)]
    # Whom {subject} stands for.
    about: Title | None = None
    earns: Annotated[str, Words(most=MOST_IN_AN_ORDER // 2)] | None = None
    # With `abeyance`, it is the leader's order about whomever the night puts in abeyance.
    abeyance: Flag = False
    truth: Prose | None = None

    @property
    def reader(self) -> str | None:
        return getattr(self, "for", None)


# Python keeps the word "for", so that key cannot be declared as the others are.
_READER: Any = {"for": (Title | None, None)}
OrderAsTyped: type[Order] = create_model("Order", __base__=Order, **_READER)


class HandedOver(Model):
    """The keys that a prop or a card has in a mission."""

    when: Prose | None = None
    public: Flag = False


class MissionCard(OwnCard, HandedOver):
    pass


def _placed_card(value: object) -> object:
    """Give a card an id, since that is where its problems are reported."""
    if isinstance(value, Fields) and value.key("id") is None:
        return fields_at(value.place, value | keyed(value, id=Text("card", value.place)))
    return value


def _prop_with_keys(value: object) -> object:
    """Take a bare line for a letter, and "telegram: Come at once" for that telegram."""
    pair = lone_pair(value)
    if pair and (kind := TYPE.vocabulary.look_up(pair[0])):
        keys = (
            pair[1] if isinstance(pair[1], Fields) else keyed(value, **{KINDS[kind].needs: pair[1]})
        )
        return fields_at(pair[0].place, keyed(value, type=pair[0]) | keys)
    if isinstance(value, str):
        return keyed(value, type=Text("letter", place_of(value)), text=value)
    return value


def _mission_prop(value: Node, info: ValidationInfo) -> object:
    assert info.context
    return read_prop(value, info.context, HandedOver)


def _titled(model: type[Model]) -> Any:
    """Make the short forms of an entry with a title and a text. A sentence alone is its text."""
    usual = one_line(model, "title", ("title", "text"))

    def expand(value: object) -> object:
        is_prose = isinstance(value, str) and (len(value) > 60 or re.search(r"[.!?]\s*$", value))
        return keyed(value, text=value) if is_prose else usual.func(value)

    return BeforeValidator(expand, json_schema_input_type=model | str)


def _each_line(value: object) -> object:
    """Take a block of lines for a list of them."""
    if isinstance(value, str) and "\n" in value.strip():
        lines = (reworded(value, line) for line in value.splitlines() if line.strip())
        return items_at(place_of(value), lines)
    return value


if TYPE_CHECKING:
    _ORDER = Order
else:
    _ORDER = Annotated[OrderAsTyped, one_line(OrderAsTyped, "text", ("for", "text"))]


class Mission(SavedFile):
    kind: Annotated[str, OneOf("the kind of this file", "mission")] = "mission"
    game: GameName
    # In a kit's record: which of ours or a pack's it was.
    id: Id | None = None
    title: Title
    blurb: Prose | None = None
    era: Era | None = None
    author: Title | None = None
    banner: Annotated[str, OneOf("a style of banner", *BANNERS)] | None = None
    icon: IconName | None = None
    picture: PictureName | None = None
    briefing: Prose | None = None
    assets: Listed[Annotated[Idea, _titled(Idea)]] = []
    assignment: Prose | None = None
    questions: Listed[Annotated[Question, one_line(Question, "text")]] = []
    sparks: Listed[Annotated[Idea, _titled(Idea)]] = []
    truth: Annotated[Listed[Prose], BeforeValidator(_each_line)] = []
    opening: Annotated[Opening, one_line(Opening, "text")] | None = None
    cast: Listed[Annotated[Person, one_line(Person, "name", ("name", "text"))]] = []
    places: Listed[Annotated[Location, _titled(Location)]] = []
    scenes: Listed[Annotated[Scene, _titled(Scene)]] = []
    countdown: Annotated[Listed[Prose], BeforeValidator(_each_line)] = []
    dilemmas: Listed[Annotated[Dilemma, one_line(Dilemma, "text")]] = []
    site: Annotated[
        Many[Annotated[Site, one_line(Site, "title")]], Field(max_length=MOST_SITES)
    ] = []
    obstacles: Listed[Annotated[Obstacle, _titled(Obstacle)]] = []
    showdown: Prose | None = None
    endings: Listed[Annotated[Ending, _titled(Ending)]] = []
    orders: Listed[_ORDER] = []
    props: Listed[
        Annotated[
            Any,
            PlainValidator(_mission_prop),
            BeforeValidator(
                _prop_with_keys, json_schema_input_type=any_prop_model(HandedOver) | str
            ),
        ]
    ] = []
    cards: Listed[Annotated[MissionCard, BeforeValidator(_placed_card), _titled(MissionCard)]] = []
    # For the game master: whatever has no other place.
    notes: Prose | None = None

    @field_validator("props")
    @classmethod
    def _without_faulty_props(cls, props: list[Any]) -> list[Any]:
        return [prop for prop in props if prop is not None]

    @property
    def villain(self) -> Person | None:
        return next((person for person in self.cast if person.villain), None)

    def scene_called(self, title: str) -> int | None:
        """Return the place in `scenes` of the one that a lead names."""
        titles = [scene_key(scene.title or "") for scene in self.scenes]
        return titles.index(scene_key(title)) if scene_key(title) in titles else None


def scene_key(title: str) -> str:
    """Return one spelling for a scene's title, whatever its article, stars and punctuation."""
    return keyword(re.sub(r"[*|'’.!?,]", "", title)).removeprefix("the-") or title


PUBLIC_KEYS = (
    *("game", "title", "blurb", "era", "author"),
    *("briefing", "assets", "assignment", "questions", "sparks"),
)


def public_part(mission: Mission) -> Mission:
    """Return what the players may know. Whatever is not named here is a secret."""
    cast = [
        Person.model_construct(
            name=person.name,
            role=person.role,
            face=person.face,
            portrait=person.portrait,
            public=True,
            public_facts=person.public_facts,
        )
        for person in mission.cast
        if person.public
    ]
    return Mission.model_construct(
        **{key: getattr(mission, key) for key in PUBLIC_KEYS},
        cast=cast,
        places=[place for place in mission.places if place.public],
        props=[prop.replace(when=None) for prop in mission.props if prop.public],
        cards=[card.replace(when=None) for card in mission.cards if card.public],
    )


_PICTURE_KEYS = ("picture", "portrait", "players_picture")


def with_pictures(value: T, change: Callable[[str], str]) -> T:
    """Change the name of each picture in a mission, or in any part of one."""
    changed: Any = value
    if isinstance(value, list):
        changed = [with_pictures(item, change) for item in value]
    elif isinstance(value, Model):
        changed = value.replace(
            **{
                key: change(item) if key in _PICTURE_KEYS else with_pictures(item, change)
                for key, item in value
                if item
            }
        )
    return changed  # type: ignore[no-any-return]


_NOT_PROSE = (*_PICTURE_KEYS, "id", "grid", "doors", "face", "icon", "coordinates", "key")


def with_prose(value: T, change: Callable[[str], str]) -> T:
    """Change each text that is printed, in a mission or in any part of one."""
    changed: Any = value
    if isinstance(value, str):
        changed = change(value)
    elif isinstance(value, list):
        changed = [with_prose(item, change) for item in value]
    elif isinstance(value, dict):
        changed = {key: with_prose(item, change) for key, item in value.items()}
    elif isinstance(value, Model):
        changed = value.replace(
            **{
                key: with_prose(item, change)
                for key, item in value
                if item and key not in _NOT_PROSE
            }
        )
    return changed  # type: ignore[no-any-return]


def texts_in(value: object) -> Iterator[str]:
    """Yield every text in a mission, or in any part of one, but for its pictures' names."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Model):
        yield from texts_in([item for key, item in value if key not in _PICTURE_KEYS])
    elif isinstance(value, list | tuple):
        yield from (text for item in value for text in texts_in(item))
    elif isinstance(value, dict):
        yield from texts_in([*value.items()])
