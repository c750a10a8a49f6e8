"""Measure capitals in our heading type, so that a drawing can leave room for them."""

from functools import cache
from typing import Any

from spypress.base.search_path import BUNDLED

MM_A_POINT = 25.4 / 72
# For a letter that our font lacks. None of the usual scripts is wider.
_WIDEST_EM = 1.05


@cache
def _heading_font() -> Any:
    import uharfbuzz as harfbuzz

    data = (BUNDLED / "fonts" / "RobotoCondensed-ExtraBold.ttf").read_bytes()
    return harfbuzz.Font(harfbuzz.Face(data))


def width_of(text: str, points: float) -> float:
    """Return the width in millimetres of a line of this text, in capitals."""
    font, ems = _heading_font(), 0.0
    for letter in text.upper():
        glyph = font.get_nominal_glyph(ord(letter))
        ems += font.get_glyph_h_advance(glyph) / font.face.upem if glyph else _WIDEST_EM
    return ems * points * MM_A_POINT


def balanced_lines(text: str, count: int) -> list[str]:
    """Break a text between words into at most this many lines, of about one width."""
    words = text.split()
    lines: list[str] = []
    while len(lines) < count - 1 and len(words) > 1:
        share = width_of(" ".join(words), 1) / (count - len(lines))
        gaps = [abs(width_of(" ".join(words[:at]), 1) - share) for at in range(1, len(words))]
        taken = 1 + gaps.index(min(gaps))
        lines.append(" ".join(words[:taken]))
        words = words[taken:]
    return [*lines, " ".join(words)]
