"""Tell whether a run's text can be read in Word, or was hidden by its colour or its size."""

from typing import Literal

from spypress.base.colours import BLACK, WHITE, Rgb, look_the_same, rgb_of
from spypress.zine.word.package import is_on, number
from spypress.zine.word.styles import Settings

# In half points.
_LEAST_SIZE = 5
# In per cent of a letter's own width.
_LEAST_WIDTH = 15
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
    return rgb_of((colour or "").partition(" ")[0])


def shaded(settings: Settings, behind: Rgb | None) -> Rgb | None:
    """Return the colour of a run's, a paragraph's or a cell's ground. None means unknown."""
    pattern = settings.get("shd", "nil")
    if pattern == "nil":
        return behind
    fill = rgb(settings.get("shd.fill")) or behind
    if pattern in ("clear", "1"):
        return fill
    ink = rgb(settings.get("shd.color")) or BLACK
    if pattern == "solid":
        return ink
    if not pattern.startswith("pct"):
        return None
    share = number(pattern.removeprefix("pct")) / 100
    return tuple(
        round(a * share + b * (1 - share)) for a, b in zip(ink, fill or WHITE, strict=True)
    )


def appearance(run: Settings, behind: Rgb | None) -> Literal["words", "bar", "nothing"]:
    """Say what a reader sees of a run, whose paragraph has the ground `behind`."""
    is_clear = "textFill.noFill" in run and "textOutline.solidFill" not in run
    is_tiny = 0 < number(run.get("sz")) < _LEAST_SIZE or 0 < number(run.get("w")) < _LEAST_WIDTH
    if is_on(run.get("vanish")) or is_clear or is_tiny:
        return "nothing"
    shading = shaded(run, behind)
    highlight = run.get("highlight", "")
    ground = rgb(_HIGHLIGHTS.get(highlight, highlight)) or shading
    # Automatic text turns white on a dark shading, but takes no notice of a highlight.
    ink = rgb(run.get("color")) or (WHITE if shading and max(shading) < 128 else BLACK)
    is_outlined = is_on(run.get("outline")) or "textOutline.solidFill" in run
    if ground is None or is_outlined or not look_the_same(ink, ground):
        return "words"
    return "nothing" if look_the_same(ground, WHITE) else "bar"
