"""A table's own lines of rules and its tracks: on every game's pages, and back from a form."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from spypress.base.form import TICKED, FormField
from spypress.base.problems import quoted, suggest
from spypress.base.text import Text, place_of
from spypress.gamekit.agent_fields import AgentField, Cells
from spypress.gamekit.files import Agent, Track, track_id
from spypress.reading.schema import Loaded
from spypress.reading.tree import Node, fields_at

if TYPE_CHECKING:
    from spypress.gamekit.game import AnyGame

_BOX = re.compile(r"track (.+) \d+")


def box_names(track: Track) -> list[str]:
    return [f"track {track_id(track.name)} {number}" for number in range(1, track.boxes + 1)]


@dataclass(frozen=True)
class TrackFields(AgentField):
    """The fields that say how many boxes of each track are marked.

    A box's field holds the name of its track.
    """

    def fields(self, game: "AnyGame", value: Any) -> Iterator[FormField]:
        marked = {track_id(name): count for name, count in (value or {}).items()}
        for track in game.layers.tracks:
            for number, name in enumerate(box_names(track), 1):
                ticked = TICKED if number <= marked.get(track_id(track.name), 0) else ""
                yield FormField(name, f"{track.name} {number}", "tick", ticked, optional=True)

    def column(self, game: "AnyGame", heading: str) -> str | None:
        return heading if _BOX.fullmatch(heading) else None

    def read(self, game: "AnyGame", cells: Cells) -> Node:
        ticks: dict[str, list[Text]] = {}
        for name, cell in cells.items():
            if cell and (match := _BOX.fullmatch(name)):
                ticks.setdefault(match[1], []).append(cell)
        counts = {
            Text(name, boxes[0].place): Text(str(len(boxes)), boxes[0].place)
            for name, boxes in ticks.items()
        }
        return fields_at(next(iter(counts)).place, counts) if counts else None


TRACK_MARKS = TrackFields("track_marks", "fields.track-marks")


def check_track_marks(game: "AnyGame", saved: Loaded[Agent]) -> None:
    tracks, seen = {track_id(track.name): track for track in game.layers.tracks}, set()
    for name, marked in saved.value.track_marks.items():
        if (track := tracks.get(track_id(name))) is None:
            message = f"there is no track called {quoted(name)}, so its marks are not printed"
            names = [track.name for track in tracks.values()]
            hint = suggest(name, names) if names else 'add it to "tracks" in the house rules'
            game.problems.warning("unknown-name", place_of(name), message, hint)
        elif track.name in seen:
            message = f"{quoted(track.name)} is given twice"
            game.problems.error("given-twice", place_of(name), message, "keep one of them")
        elif marked > track.boxes:
            message = f"{quoted(name)} takes {marked} boxes; the track has {track.boxes}"
            hint = f"drop {marked - track.boxes}, or give the track more boxes"
            game.problems.error("too-many-marks", place_of(name), message, hint)
        seen.add(track and track.name)
