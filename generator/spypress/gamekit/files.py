"""What the saved files of every game have in common."""

from typing import TYPE_CHECKING, Annotated, Any

from pydantic import (
    AfterValidator,
    Field,
)

from spypress.base.problems import quoted
from spypress.base.seeds import MOST_SEED
from spypress.base.text import HIDDEN, Text, keyword, place_of
from spypress.gamekit.dealer import Draws
from spypress.gamekit.played import History, Status
from spypress.gamekit.pronouns import PronounWords
from spypress.reading.art_values import FaceWords
from spypress.reading.dates import Date
from spypress.reading.library import Era
from spypress.reading.schema import Model, SavedFile
from spypress.reading.settings import Paper
from spypress.reading.tree import Node
from spypress.reading.values import (
    FilePath,
    Id,
    Line,
    Lines,
    Many,
    Number,
    OneOf,
    Term,
    Words,
    invalid,
)

MOST_AT_A_TABLE = 24
MOST_OWN_RULES, MOST_RULE_LETTERS = 20, 500
MOST_TRACKS, MOST_BOXES, MOST_TRACK_LETTERS = 6, 20, 40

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
    notes: Lines | None = None
    # For the game master alone. They are printed under secret/, and never on the agent's sheet.
    private_notes: Lines | None = None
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
    agents: Annotated[Many[FilePath], Field(max_length=MOST_AT_A_TABLE)] = []
    columns: dict[Line, Line] = {}
    pregenerate: Annotated[int, Number(0, MOST_AT_A_TABLE)] | None = None
    avoid: Many[Id] = []
    house_rules: HouseRules | None = None
    returning: Line | None = None
    debrief: Lines | None = None
    played: History = []
    draws: Draws | None = None

    @classmethod
    def _hint(cls, key: str, value: Node, unused: list[str]) -> str:
        if (name := keyword(key)) in ("props", "cards"):
            return f'put them in a file of their own: "spypress new {name}" starts one'
        return super()._hint(key, value, unused)
