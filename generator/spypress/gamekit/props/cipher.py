"""Encipher a message as the rows and columns of a grid of signs."""

import unicodedata
from collections.abc import Sequence
from math import ceil
from string import ascii_uppercase, digits
from typing import NamedTuple

from spypress.base.problems import Refusal
from spypress.base.props import BAR
from spypress.base.seeds import digest
from spypress.base.text import place_of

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
