"""What a campaign remembers of a night that has been played."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from spypress.reading.schema import Model
from spypress.reading.values import Few, Id, Line, Lines, Many, Number, OneOf

MOST_NIGHTS = 200
ACTIVE = "active"
# An agent with one of the first two is gone for good, and one with the others may come back.
GONE, ABSENT = ("dead", "retired"), ("missing", "away")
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
