"""Tell whether a run's text can be read in Word, or was hidden by its colour or its size."""

import re
from typing import Literal

from PIL import ImageColor

from spypress.zine.word.package import is_on, number
from spypress.zine.word.styles import Settings

Rgb = tuple[int, ...]
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
# Colours that differ by no more than this in red, green and blue cannot be told apart.
_SAME_WITHIN = 24
# In half points.
_LEAST_SIZE = 5
# Word's highlights, where they differ from the web's colours of the same name.
_HIGHLIGHTS = {
    "green": "00FF00",
    "darkBlue": "000080",
    "darkCyan": "008080",
    "darkGreen": "008000",
    "darkMagenta": "800080",
    "darkRed": "800000",
    "darkYellow": "808000",
    "darkGray": "808080",
    "lightGray": "C0C0C0",
}


def rgb(colour: str | None) -> Rgb | None:
    """Read a colour's code or name. Word's "auto" gives None."""
    colour = (colour or "").partition(" ")[0]
    try:
        return ImageColor.getrgb(re.sub("^(?=[0-9A-Fa-f]{6}$)", "#", colour))[:3]
    except ValueError:
        return None


def shaded(settings: Settings, behind: Rgb | None) -> Rgb | None:
    """Return the colour of a run's, a paragraph's or a cell's ground. None means unknown."""
    pattern = settings.get("shd", "nil")
    if pattern in ("solid", "pct100"):
        return rgb(settings.get("shd.color")) or BLACK
    if pattern == "nil":
        return behind
    if pattern not in ("clear", "1"):
        return None
    return rgb(settings.get("shd.fill")) or behind


def appearance(run: Settings, behind: Rgb | None) -> Literal["words", "bar", "nothing"]:
    """Say what a reader sees of a run, whose paragraph has the ground `behind`."""
    is_clear = "textFill.noFill" in run and "textOutline.solidFill" not in run
    if is_on(run.get("vanish")) or is_clear or 0 < number(run.get("sz")) < _LEAST_SIZE:
        return "nothing"
    shading = shaded(run, behind)
    highlight = run.get("highlight", "")
    ground = rgb(_HIGHLIGHTS.get(highlight, highlight)) or shading
    # Automatic text turns white on a dark shading, but takes no notice of a highlight.
    ink = rgb(run.get("color")) or (WHITE if shading and max(shading) < 128 else BLACK)
    is_outlined = is_on(run.get("outline")) or "textOutline.solidFill" in run
    if ground is None or is_outlined or not _look_the_same(ink, ground):
        return "words"
    return "nothing" if _look_the_same(ground, WHITE) else "bar"


def _look_the_same(one: Rgb, other: Rgb) -> bool:
    return all(abs(a - b) <= _SAME_WITHIN for a, b in zip(one, other, strict=True))
