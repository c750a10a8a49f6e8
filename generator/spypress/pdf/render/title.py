"""The largest type in which a title fills its room, found from the font with no layout."""

import uharfbuzz as harfbuzz

from spypress.base.paper import POINTS_A_MM

LEADING = 0.86
SMALLEST_PT, LARGEST_PT = 11, 130


def fit_title(
    font: bytes, title: str, width: float, depth: float, largest: int = LARGEST_PT
) -> tuple[int, int]:
    """Return its size in points and its lines, in capitals, for a room in millimetres."""
    face = harfbuzz.Face(font)
    metrics = harfbuzz.Font(face)

    def ems(text: str) -> float:
        # A letter from some other font is taken to be square.
        glyphs = (metrics.get_nominal_glyph(ord(letter)) for letter in text)
        units = sum(metrics.get_glyph_h_advance(g) if g else face.upem for g in glyphs)
        return float(units / face.upem)

    words, space = [ems(word) for word in title.upper().split()], ems(" ")
    for size in range(largest, SMALLEST_PT - 1, -1):
        room, lines, used = width * POINTS_A_MM / size * 0.98, 1, -space
        for word in words:
            fits = used + space + word <= room
            lines, used = (lines, used + space + word) if fits else (lines + 1, word)
        if max(words, default=0) <= room and lines * size * LEADING <= depth * POINTS_A_MM:
            break
    return size, lines
