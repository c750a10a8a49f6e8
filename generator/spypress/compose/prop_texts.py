"""Word a prop's text as a telegram, or encipher it."""

import re
import textwrap
import unicodedata
from collections.abc import Sequence
from math import ceil
from string import ascii_uppercase, digits
from typing import NamedTuple

from spypress.base.document import BAR
from spypress.base.labels import Labels
from spypress.base.problems import Refusal
from spypress.base.seeds import digest
from spypress.base.text import place_of

LETTERS_A_STRIP, LETTERS_A_BAR = 54, 8
_FULL_STOP = re.compile(r"(\S*[^\s.])\.(?=\s|$)")
_ORDINAL = re.compile(r"\d\d?(?:\.\d\d?)?")
_INITIALS = re.compile(r"[^\W\d](\.[^\W\d])*")


def strips(message: str, labels: Labels) -> list[str]:
    """Lay a message out on tape, with each full stop that ends a sentence spelt out."""
    abbreviations, months, articles = (
        labels.say(f"telegram.{key}").casefold().split()
        for key in ("abbreviations", "months", "before-ordinals")
    )

    stop = labels.say("telegram.stop")

    def spell(found: re.Match[str]) -> str:
        word = found[1].casefold()
        line_so_far = message[: found.start()].rpartition("\n")[2].casefold().split()
        following = re.match(r"[^\S\n]*(\w*)", message[found.end() :])
        after = following[1] if following else ""
        # An abbreviation that ends in # is one only before a number.
        is_short = word in abbreviations or (after[:1].isdigit() and f"{word}#" in abbreviations)
        # As in "3. Mai", "am 3. Tag" and "1. Come at once".
        is_ordinal = (
            _ORDINAL.fullmatch(word)
            and after
            and (
                after.casefold() in months
                or after.islower()
                or re.match(r" \d\d?\. \d{4}| \d{4}\b", message[found.end() :])
                or not line_so_far
                or line_so_far[-1] in articles
            )
        )
        if stop == "." or is_short or is_ordinal or _INITIALS.fullmatch(word):
            return found[0]
        return f"{found[1]} {stop}"

    wide = _FULL_STOP.sub(spell, message).replace(BAR, BAR * LETTERS_A_BAR)
    return [
        strip.replace(BAR * LETTERS_A_BAR, BAR)
        for line in wide.splitlines()
        for strip in textwrap.wrap(line, LETTERS_A_STRIP, break_long_words=False)
    ]


USUAL_SIGNS = (*ascii_uppercase, *digits, *".,?!'-")
COLUMNS = 7
# A row's number is one digit.
MOST_SIGNS = 9 * COLUMNS


class Cipher(NamedTuple):
    """A sign in `words` is its row and its column, or a bar. `number` names the grid."""

    words: Sequence[Sequence[str]]
    rows: Sequence[Sequence[str]]
    number: str


def encipher(message: str, key: str) -> Cipher:
    """Return a grid, and the message's places in it.

    Messages in the usual signs get the same grid from the same `key`.
    """
    words = [_signs(word) for word in message.split()]
    used = dict.fromkeys(sign for word in words for sign in word if sign != BAR)
    if len(used) > MOST_SIGNS:
        reason = f"this message has {len(used)} different signs"
        hint = f"a key holds {MOST_SIGNS}; split it into two messages"
        raise Refusal("over-limit", place_of(message), reason, hint)
    size = max(len(USUAL_SIGNS), ceil(len(used) / COLUMNS) * COLUMNS)
    signs = list(used | dict.fromkeys(USUAL_SIGNS))[:size]
    signs.sort(key=lambda sign: digest(key, sign))
    signs += [""] * (size - len(signs))
    codes = {sign: f"{at // COLUMNS + 1}{at % COLUMNS + 1}" for at, sign in enumerate(signs)}
    return Cipher(
        [[codes.get(sign, BAR) for sign in word] for word in words],
        [signs[at : at + COLUMNS] for at in range(0, size, COLUMNS)],
        f"{digest(*signs) % 10_000:04}",
    )


def _signs(word: str) -> list[str]:
    """Split a word into capitals, each with its accents and joiners."""
    signs: list[str] = []
    for letter in unicodedata.normalize("NFC", word):
        category = unicodedata.category(letter)
        if signs and signs[-1] != BAR and (category[0] == "M" or category == "Cf"):
            signs[-1] += letter
        else:
            signs.append(letter.upper() if len(letter.upper()) == 1 else letter)
    return signs
