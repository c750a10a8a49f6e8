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

# The territories that Unicode's CLDR lists as using Letter, by code and as Windows names them.
LETTER_TERRITORIES = {
    "BZ": "Belize",
    "CA": "Canada",
    "CL": "Chile",
    "CO": "Colombia",
    "CR": "Costa Rica",
    "GT": "Guatemala",
    "MX": "Mexico",
    "NI": "Nicaragua",
    "PA": "Panama",
    "PH": "Philippines",
    "PR": "Puerto Rico",
    "SV": "El Salvador",
    "US": "United States",
    "VE": "Venezuela",
}
# en_US.UTF-8, en-US, Spanish_Chile.1252, or English_Republic of the Philippines.1252.
_LETTER_LOCALE = re.compile(
    rf"[_-]({'|'.join(LETTER_TERRITORIES)})\b|_(.* )?({'|'.join(LETTER_TERRITORIES.values())})\b"
)


def paper_of_locale() -> str:
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "letter" if _LETTER_LOCALE.search(name) else "a4"
