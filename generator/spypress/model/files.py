"""The schemas that the saved agents and nights of every game have in common."""

import re
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import (
    AfterValidator,
    Field,
)

from spypress.base.problems import quoted, suggest
from spypress.base.seeds import MOST_SEED
from spypress.base.text import HIDDEN, Text, keyword, place_of
from spypress.model.dealer import Draws
from spypress.read.art_values import FaceWords
from spypress.read.library import Era
from spypress.read.schema import Model, SavedFile
from spypress.read.settings import Paper
from spypress.read.short_forms import COMMAS
from spypress.read.tree import Node
from spypress.read.values import (
    Date,
    Few,
    FilePath,
    Id,
    Line,
    Lines,
    Many,
    Number,
    OneOf,
    Paragraphs,
    ReadingContext,
    Term,
    Words,
    invalid,
)


@dataclass(frozen=True)
class Pronouns:
    """A set of pronouns.

    Each field is named for the slot that it fills, in labels and in entries.
    """

    she: str = "she"
    her: str = "her"
    their: str = "her"
    hers: str = "hers"
    herself: str = "herself"

    @property
    def plural(self) -> bool:
        return self.she == "they"

    @property
    def forms(self) -> dict[str, str]:
        return dict(vars(self))

    @property
    def label_values(self) -> dict[str, object]:
        """Return the pronouns for labels, with capitals, and `verb`, which is 1 or 2 for
        `{verb|rolls|roll}`.
        """
        capitals = {key.capitalize(): word.capitalize() for key, word in self.forms.items()}
        return {**self.forms, **capitals, "verb": 1 + self.plural}


_KNOWN = {
    pronouns.she: pronouns
    for pronouns in (
        Pronouns(),
        Pronouns("he", "him", "his", "his", "himself"),
        Pronouns("they", "them", "their", "theirs", "themself"),
        Pronouns("it", "it", "its", "its", "itself"),
        Pronouns("xe", "xem", "xyr", "xyrs", "xemself"),
        Pronouns("ze", "zir", "zir", "zirs", "zirself"),
    )
}
_ANY = ("any", "all")


def parse_pronouns(typed: str | None) -> Pronouns | None:
    """Read pronouns, or return None if they cannot be made out.

    Of a mixed set such as she/they, the first is taken.
    """
    if typed is None:
        return Pronouns()
    words = [word for word in re.findall(r"[^\W\d_]+", typed.lower()) if word != "pronouns"]
    usual = [word for pronouns in _KNOWN.values() for word in astuple(pronouns)]
    if words and all(word in (*usual, *_ANY, "or", "and", "themselves") for word in words):
        first = "they" if words[0] in _ANY else words[0]
        return next((pronouns for pronouns in _KNOWN.values() if first in astuple(pronouns)), None)
    if not 2 <= len(words) <= 5:
        return None
    she, her, *more = words
    their = more[0] if more else her
    return Pronouns(she, her, their, *[*more[1:], *(f"{their}s", f"{her}self")[len(more[1:]) :]])


class PronounWords(Words):
    def read(self, value: object, context: ReadingContext | None) -> Text:
        text = super().read(value, context)
        if parse_pronouns(text) is None:
            hint = suggest(text, _KNOWN).followed_by("(or spell out your own, as in ey/em/eir)")
            raise invalid("bad-value", f"{quoted(text)} is not a set of pronouns", hint)
        return text

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string"}


MOST_NIGHTS = 200
ACTIVE, AWAY = "active", "away"
# An agent with one of the first two is gone for good, and one with the others may come back.
GONE, ABSENT = ("dead", "retired"), ("missing", AWAY)
Status = Annotated[str, OneOf("a status", ACTIVE, *GONE, *ABSENT)]


class Played(Model):
    """One night of a campaign that is over.

    `drew` is by list, so that no secret draw can ever move a public one.
    """

    number: Annotated[int, Number(1, MOST_NIGHTS)]
    title: Line
    date: Line | None = None
    team: Few[Line] = []
    # Who was out of play once it was over, by name.
    out: dict[Line, Status] = {}
    # What it was about, secrets included, by heading.
    story: dict[Line, Lines] = {}
    debrief: Lines | None = None
    drew: dict[Line, Many[Id]] = {}


History = Annotated[Many[Played], Field(max_length=MOST_NIGHTS)]


def next_number(history: Sequence[Played]) -> int:
    return history[-1].number + 1 if history else 1


def last_played(history: Sequence[Played]) -> dict[str, dict[str, int]]:
    """Return by list and then by id, the number of the last night that drew it."""
    found: dict[str, dict[str, int]] = {}
    for night in history:
        for purpose, ids in night.drew.items():
            found.setdefault(purpose, {}).update(dict.fromkeys(ids, night.number))
    return found


MOST_AT_A_TABLE = 24
MOST_OWN_RULES, MOST_RULE_LETTERS = 20, 500
MOST_TRACKS, MOST_BOXES, MOST_TRACK_LETTERS = 6, 20, 40

TRACK_MARKS = "track_marks"

GameName = Annotated[str, Term("game")]


class Track(Model):
    name: Annotated[str, Words(most=MOST_TRACK_LETTERS)]
    boxes: Annotated[int, Number(1, MOST_BOXES)]


def track_id(name: str) -> str:
    """Make a track's id.

    It has no full stops, which in a PDF part a field's name from its parent's.
    """
    return keyword(name.replace(".", " ")) or "-"


def _named_once(tracks: list[Track]) -> list[Track]:
    ids = [track_id(track.name) for track in tracks]
    for at, track in enumerate(tracks):
        if ids[at] in ids[:at]:
            message = f"two tracks are called {quoted(track.name)}"
            raise invalid("given-twice", message, "give each track a name of its own")
    return tracks


def _a_rule_a_line(typed: list[str]) -> list[str]:
    lines: list[str] = []
    for text in typed:
        # Bars that run over several lines are closed on each, since the lines are parted here.
        closed = HIDDEN.sub(lambda hidden: hidden[0].replace("\n", "||\n||"), text)
        lines += [Text(line, place_of(text)) for line in closed.splitlines()]
    if len(lines) > MOST_OWN_RULES or any(len(line) > MOST_RULE_LETTERS for line in lines):
        hint = f"the limit is {MOST_OWN_RULES} lines of {MOST_RULE_LETTERS} letters each"
        raise invalid("over-limit", "these rules are too long for a sheet", hint)
    return lines


OwnRules = Annotated[
    Many[Annotated[str, Words(lines=True)]],
    AfterValidator(_a_rule_a_line),
]
Tracks = Annotated[Many[Track], Field(max_length=MOST_TRACKS), AfterValidator(_named_once)]


class HouseRules(Model):
    """Every key is optional: one that is left out keeps the value from the layer below."""

    own_rules: OwnRules | None = None
    tracks: Tracks | None = None

    def given(self) -> dict[str, object]:
        return {key: value for key, value in self if value is not None}


class Agent(SavedFile):
    """The keys that every agent has. The others are those that its game.yaml declares."""

    kind: Annotated[str, OneOf("the kind of this file", "agent")] = "agent"
    game: GameName | None = None
    name: Line
    player: Line | None = None
    pronouns: Annotated[str, PronounWords(most=60)] | None = None
    quirk: Line | None = None
    portrait: FilePath | None = None
    face: FaceWords | None = None
    status: Status | None = None
    # These two tie a returned sheet to its agent, and to the night that it was printed for.
    identity: Id | None = None
    missions: Annotated[int, Number(0, 9999)] = 0
    notes: Paragraphs | None = None
    # For the game master alone. They are printed under secret/, and never on the agent's sheet.
    private_notes: Paragraphs | None = None
    track_marks: dict[Line, Annotated[int, Number(0, MOST_BOXES)]] = {}
    house_rules: HouseRules | None = None

    @property
    def known_as(self) -> list[str]:
        """Return the names by which a night may refer to this agent, the usual one first."""
        return [self.name]

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...


class Night(SavedFile):
    kind: Annotated[str, OneOf("the kind of this file", "night")] = "night"
    game: GameName
    title: Line | None = None
    date: Annotated[str, Date()] | None = None
    seed: Annotated[int, Number(0, MOST_SEED)] | None = None
    # Tells this night from another with its seed, such as the one that it was copied from.
    identity: Id | None = None
    table: Line | None = None
    room_seed: Annotated[int, Number(0, MOST_SEED)] | None = None
    # In the record of a kit that was printed with --seed: the seed of the night's own file.
    in_place_of_seed: Annotated[int, Number(0, MOST_SEED)] | None = None
    after: FilePath | None = None
    paper: Paper | None = None
    era: Era | None = None
    packs: Many[FilePath] = []
    # A file, the id of one of ours or a pack's, or "drawn".
    mission: FilePath | None = None
    agents: Annotated[Many[FilePath], Field(max_length=MOST_AT_A_TABLE)] = []
    columns: dict[Line, Line] = {}
    pregenerate: Annotated[int, Number(0, MOST_AT_A_TABLE)] | None = None
    # Parts of its kit, and the words that model/parts.py reads.
    parts: Annotated[Few[Line], COMMAS] = []
    avoid: Many[Id] = []
    house_rules: HouseRules | None = None
    returning: Line | None = None
    debrief: Lines | None = None
    played: History = []
    draws: Draws | None = None

    @classmethod
    def _hint(cls, key: str, value: Node, unused: list[str]) -> str:
        if (name := keyword(key)) in ("props", "cards"):
            return f'put them in a mission, or in a file of their own: "spypress new {name}"'
        return super()._hint(key, value, unused)
