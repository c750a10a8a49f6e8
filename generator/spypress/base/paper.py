"""Paper and card sizes, in millimetres."""

import locale
import os
import re
from dataclasses import dataclass

POINTS_A_MM = 72 / 25.4


@dataclass(frozen=True)
class Size:
    name: str
    width: float
    height: float


PAPERS = {"letter": Size("Letter", 215.9, 279.4), "a4": Size("A4", 210, 297)}
CARD = Size("card", 63.5, 88.9)
INKS = ("full", "saver")

# The territories that Unicode's CLDR lists as using Letter, then as Windows spells three of them.
_LETTER_LOCALE = re.compile(
    r"_(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE|United States|Canada|Mexico)\b"
)


def paper_of_locale() -> str:
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "letter" if _LETTER_LOCALE.search(name) else "a4"
