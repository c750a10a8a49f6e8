"""The largest type in which a title fills its room, found from the font with no layout."""

import uharfbuzz as harfbuzz

from spypress.base.paper import POINTS_A_MM

LEADING = 0.86
SMALLEST_PT, LARGEST_PT = 11, 130


def largest_size(font: bytes, title: str, width: float, depth: float) -> int:
    """In points, for a room in millimetres. No word is broken unless the smallest size must."""
    face = harfbuzz.Face(font)
    metrics = harfbuzz.Font(face)

    def ems(text: str) -> float:
        # A letter from some other font is taken to be square.
        glyphs = (metrics.get_nominal_glyph(ord(letter)) for letter in text)
        units = sum(metrics.get_glyph_h_advance(g) if g else face.upem for g in glyphs)
        return float(units / face.upem)

    words, space = [ems(word) for word in title.split()], ems(" ")
    for size in range(LARGEST_PT, SMALLEST_PT, -1):
        room, lines, used = width * POINTS_A_MM / size * 0.98, 1, -space
        for word in words:
            fits = used + space + word <= room
            lines, used = (lines, used + space + word) if fits else (lines + 1, word)
        if max(words) <= room and lines * size * LEADING <= depth * POINTS_A_MM:
            return size
    return SMALLEST_PT
