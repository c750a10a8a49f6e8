"""A message in; the strips of tape that a cable office would paste on its form, out."""

import re
import textwrap
from collections.abc import Collection

from spypress.base.props import BAR

LETTERS_A_STRIP, LETTERS_A_BAR = 54, 8
_FULL_STOP = re.compile(r"(\S*[^\s.])\.(?=\s|$)")
_INITIALS = re.compile(r"[^\W\d](\.[^\W\d])*")


def strips(message: str, stop: str, abbreviations: Collection[str]) -> list[str]:
    """A full stop that ends a sentence is spelt out as `stop`.

    An abbreviation that ends in # is one only before a number.
    """

    def spell(found: re.Match[str]) -> str:
        word = found[1]
        numbered = message[found.end() : found.end() + 2].strip().isdigit()
        spellings = {word.casefold(), word.casefold() + "#" * numbered}
        stays = _INITIALS.fullmatch(word) or not spellings.isdisjoint(abbreviations)
        return found[0] if stays else f"{word} {stop}"

    wide = _FULL_STOP.sub(spell, message).replace(BAR, BAR * LETTERS_A_BAR)
    return [
        strip.replace(BAR * LETTERS_A_BAR, BAR)
        for line in wide.splitlines()
        for strip in textwrap.wrap(line, LETTERS_A_STRIP, break_long_words=False)
    ]
