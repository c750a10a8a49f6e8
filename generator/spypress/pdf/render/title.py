"""The largest type in which a title fills its room, found from the font with no layout."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

import uharfbuzz as harfbuzz

from spypress.base.bars import BLOCKS
from spypress.base.paper import POINTS_A_MM
from spypress.base.text import direction

SMALLEST_PT, LARGEST_PT = 11, 130
# In ems: a line of capitals, and the more that it needs for accents above it or below.
_LEADING, _ACCENTS = 0.86, 0.2
_MOST_STACKED_WORDS, _MOST_STACKED_LINES, _LEAST_STACKED_PT = 12, 5, 17
# No line of a stack is more than this many times the size of another.
_MOST_CONTRAST = 1.9
# A minor word that has a line to itself is this share of the size of the smallest other line.
_SMALL_WORD = 0.72
# In Chinese and Japanese a line may break after any letter.
_WIDE_LETTER = re.compile(r"([\u3040-\u30ff\u3400-\u9fff])")
_MINOR_WORDS = (
    "the",
    "a",
    "an",
    "by",
    "to",
    "of",
    "in",
    "on",
    "at",
    "der",
    "die",
    "das",
    "le",
    "la",
)


class StackedLine(NamedTuple):
    """A line of a title, with its size and its height in points."""

    words: str
    size: float
    height: float


def leading_for(title: str) -> float:
    """Return the height of a line of these capitals in ems, at which no accent touches another."""
    if BLOCKS in title:
        return _LEADING + 2 * _ACCENTS
    letters = unicodedata.normalize("NFD", title.upper())
    # Scripts after Cyrillic have no capitals, and so are taller.
    reaches_out = any(
        unicodedata.combining(letter) or (letter.isalpha() and letter > "ԯ") for letter in letters
    )
    return _LEADING + (_ACCENTS if reaches_out else 0)


def _measurer(font: bytes) -> Callable[[str], float]:
    face = harfbuzz.Face(font)
    metrics = harfbuzz.Font(face)

    @cache
    def ems(text: str) -> float:
        (line := harfbuzz.Buffer()).add_str(text.upper())
        line.guess_segment_properties()
        harfbuzz.shape(metrics, line)
        glyphs = zip(line.glyph_infos, line.glyph_positions or (), strict=False)
        # A letter from some other font is taken to be square.
        return float(
            sum(at.x_advance if glyph.codepoint else face.upem for glyph, at in glyphs) / face.upem
        )

    return ems


def fit_title(
    font: bytes, title: str, width: float, depth: float, largest: int = LARGEST_PT
) -> tuple[int, int]:
    """Return its size in points and its lines, in capitals, for a room in millimetres."""
    ems, leading = _measurer(font), leading_for(title)
    words, space = [ems(word) for word in _WIDE_LETTER.sub(r"\1 ", title).split()], ems(" ")
    for size in range(largest, SMALLEST_PT - 1, -1):
        room, lines, used = width * POINTS_A_MM / size * 0.98, 1, -space
        for word in words:
            fits = used + space + word <= room
            lines, used = (lines, used + space + word) if fits else (lines + 1, word)
        if max(words, default=0) <= room and lines * size * leading <= depth * POINTS_A_MM:
            break
    return size, lines


def stack_title(font: bytes, title: str, width: float, depth: float) -> Sequence[StackedLine]:
    """Break a title as a poster does, each line as large as the width allows.

    A title that is too long for that has no lines, and must wrap as other text does.
    """
    ems, words = _measurer(font), title.split()
    has_no_capitals = direction(title) == "rtl" or _WIDE_LETTER.search(title)
    if not 0 < len(words) <= _MOST_STACKED_WORDS or has_no_capitals:
        return []

    def is_small(line: str) -> bool:
        """Say whether this is a word such as "of", which should not be the one that shouts."""
        is_minor = line.islower() or line.lower() in _MINOR_WORDS
        return len(line) <= 3 and is_minor and len(words) > 1

    def stacked(cuts: Sequence[int]) -> list[StackedLine]:
        lines = [" ".join(words[start:end]) for start, end in pairwise([0, *cuts, len(words)])]
        sizes = [0.99 * width * POINTS_A_MM / max(ems(line), 0.01) for line in lines]
        largest = min(_MOST_CONTRAST * min(sizes), LARGEST_PT)
        sizes = [
            min(sizes) * _SMALL_WORD if is_small(line) else min(size, largest)
            for size, line in zip(sizes, lines, strict=True)
        ]
        heights = [size * leading_for(line) for size, line in zip(sizes, lines, strict=True)]
        for at, line in enumerate(lines[:-1]):
            heights[at] += sizes[at] * _ACCENTS * any(tail in line.upper() for tail in ",;Q")
        share = min(depth * POINTS_A_MM / sum(heights), 1)
        return [
            StackedLine(line, round(size * share, 1), round(height * share, 1))
            for line, size, height in zip(lines, sizes, heights, strict=True)
        ]

    def worth(stack: Sequence[StackedLine]) -> float:
        """Favour large letters in lines of even width."""
        widths = [line.size * ems(line.words) for line in stack if not is_small(line.words)] or [1]
        evenness = sum(widths) / len(widths) / max(max(widths), 0.01)
        letters = sum(len(line.words) for line in stack)
        evenness *= 0.93 ** sum(is_small(line.words) for line in stack)
        return evenness * sum(line.size * len(line.words) for line in stack) / letters

    gaps = range(1, len(words))
    ways = (
        stacked(cuts) for count in range(_MOST_STACKED_LINES) for cuts in combinations(gaps, count)
    )
    best = max(ways, key=worth)
    return best if min(line.size for line in best) >= _LEAST_STACKED_PT else []
