"""Where paper goes and how it is turned: print targets, backs, and a printer's known drift."""

from dataclasses import dataclass

CARD_TARGETS = ("home", "screen", "png", "drivethru", "tts")
ZINE_SHOPS = ("png", "drivethru", "lulu", "mixam")
ZINE_TARGETS = ("home", "screen", "spreads", "mini", *ZINE_SHOPS)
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
    blank_last_page: bool = False
    columns: int = 1
    rows: int = 1
    most_pixels: int = 0


@dataclass(frozen=True)
class Drift:
    """Where a printer puts the back, seen through the paper from the front.

    Millimetres to the right and upwards, and degrees anticlockwise about the page's centre.
    """

    right: float = 0
    up: float = 0
    skew: float = 0
