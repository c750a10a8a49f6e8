"""The story so far and the debrief, at their emptiest and their fullest."""

from dataclasses import replace
from pathlib import Path

import pytest

from looks import comparing
from paper import page_sizes, says
from samples import words
from spypress.compose.kit import compose_kit
from spypress.jobs import Options
from spypress.loading.loader import Loader
from spypress.loading.nights import starter_night
from spypress.model.settling import settle
from spypress.pdf.printer import Printers

pytestmark = pytest.mark.pango

NOTES = "The courier got away with the second key.\nWe owe the night porter a favour."


def printed(game, nights, debrief=None, size=None):
    """Both sheets of the night after so many, as files."""
    loader, history = Loader(), []
    night = starter_night(loader, game, 1)
    night = replace(night, team=(), to_generate=size or night.to_generate)
    played = settle(night, False).played
    for number in range(1, nights + 1):
        out = {"Tom Achterberg": "dead"} if debrief and number >= nights - 1 else {}
        history.append(played.replace(number=number, debrief=debrief, out=out))
    printer = Printers(Options(paper="a4"), loader.problems, loader.stop_on_error).get(
        night.game.content, None
    )
    files = {}
    for part in compose_kit(settle(replace(night, seed=2, history=history), False)).parts:
        if part.name in ("debrief", "story-so-far"):
            files[part.name] = Path(part.file)
            files[part.name].write_bytes(printer.print(part.printable).pdf)
    assert not loader.problems.found
    return files


@pytest.mark.parametrize(
    ("game", "nights", "notes"), [("mirrors", 5, NOTES), ("superspy", 1, None)]
)
def test_both_sheets(looks_right, game, nights, notes):
    for name, pdf in printed(game, nights, notes).items():
        assert len(page_sizes(pdf)) == 1
        looks_right(f"campaign/{game}-{name}", comparing.picture_of(pdf, 0))


def test_long_notes_and_a_large_team_flow_on_whole():
    notes = words("<b>note", 40)
    files = printed("mirrors", 6, " ".join(notes), size=20)
    assert says(files["story-so-far"], notes[-1]) and len(page_sizes(files["story-so-far"])) > 1
    assert says(files["debrief"], "Before the next night")
