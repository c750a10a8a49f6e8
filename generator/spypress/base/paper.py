"""The sizes of paper and cards in millimetres, where paper goes, and how it is turned."""

import locale
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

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


POKER = replace(CARD, name="poker")
CARD_SIZES = {
    size.name: size
    for size in (
        POKER,
        Size("bridge", 57.15, 88.9),
        Size("mini", 44.45, 63.5),
        Size("tarot", 69.85, 120.65),
        Size("index", 76.2, 127),
    )
}


CARD_TARGETS = ("home", "screen", "png", "drivethru", "tts")
SHEET_TARGETS, KIT_TARGETS = ("home", "png"), ("home", "players")
ZINE_SHOPS = ("png", "drivethru", "lulu", "mixam")
ZINE_TARGETS = ("home", "screen", "spreads", "mini", "epub", "store", *ZINE_SHOPS)
FLIPS = ("long-edge", "short-edge")
BACKS = (*FLIPS, "fold", "none")
# An eighth of an inch, in millimetres.
BLEED = 3.175


@dataclass(frozen=True)
class Target:
    """One entry of content/shared/targets.yaml. A `standard` makes the file CMYK."""

    name: str
    bleed: float = 0
    inner_bleed: bool = True
    safe: float = 0
    ppi: int = 0
    standard: str | None = None
    most_ink: int = 400
    black_text_to: int = 0
    least_pages: int = 1
    page_multiple: int = 1
    large_page_multiple: int = 0
    blank_last_page: bool = False
    # Whether it is to be in shades of grey alone, which the user chooses.
    is_grey: bool = False
    columns: int = 1
    rows: int = 1
    most_pixels: int = 0
    token_pixels: int = 0
    square_pixels: int = 0
    # The width and the height in pixels of each shop's picture of a cover.
    covers: Mapping[str, Sequence[int]] = field(default_factory=dict)


@dataclass(frozen=True)
class Drift:
    """Where a printer puts the back, seen through the paper from the front.

    Millimetres to the right and upwards, and degrees anticlockwise about the page's centre.
    """

    right: float = 0
    up: float = 0
    skew: float = 0
