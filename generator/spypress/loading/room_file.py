"""The file in which `tables` notes how it made a room, and whom it has seated."""

from typing import Annotated

from pydantic import Field

from spypress.base.seeds import MOST_SEED
from spypress.model.files import MOST_AT_A_TABLE
from spypress.model.game import Content
from spypress.read.schema import Model, SavedFile, validate
from spypress.read.tree import Fields
from spypress.read.values import FilePath, Flag, Line, Many, Number, OneOf

ROOM_FILE = "room.yaml"
MOST_TABLES, MOST_PLAYERS = 100, 600


class SeatedPlayer(Model):
    """Enough to know a row of the sheet again. Where they sit is where their `agent` file is."""

    name: Line
    agent: Line
    sent: Line | None = None
    # A checksum, to notice that they have changed.
    answers: Line | None = None


class RoomFile(SavedFile):
    kind: Annotated[str, OneOf("the kind of this file", "room")] = "room"
    # Not looked up, since it may be the game of a pack that only the nights name.
    game: Line
    seed: Annotated[int, Number(0, MOST_SEED)]
    table_size: Annotated[int, Number(1, MOST_AT_A_TABLE)]
    same_mission: Flag = False
    # As a night names it. It is for the tables that are yet to be opened.
    mission: FilePath | None = None
    # Whether each new table gets a listed mission that no other has, for as long as there is one.
    listed_missions: Flag = False
    # What the organiser has said of the sign-up sheet, which holds for its later versions too.
    columns: dict[Line, Line] = {}
    no_headings: Flag = False
    players: Annotated[Many[SeatedPlayer], Field(max_length=MOST_PLAYERS)] = []


def room_in(tree: Fields, content: Content) -> RoomFile:
    return validate(RoomFile, tree, content.context)
