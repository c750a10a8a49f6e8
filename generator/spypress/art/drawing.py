"""What every drawing shares: its colours, its data folder and its outer element."""

from dataclasses import dataclass
from html import escape

from spypress.base.search_path import BUNDLED

ART = BUNDLED / "art"
PAPER = "#ffffff"


@dataclass(frozen=True, kw_only=True)
class Palette:
    """The theme's colours as CSS. A drawing uses these and white, and no others."""

    ink: str
    accent: str
    tint: str
    rule: str
    grey: str
    # Thin lines in ink, and no fill but the paper's white.
    saver: bool = False


def path(d: str, fill: str = "none", stroke: str | None = None, width: float = 0) -> str:
    # The fill is always stated: SVG's default black would stay RGB in a CMYK file.
    line = f' stroke="{escape(stroke)}" stroke-width="{width:g}"' if stroke else ""
    return f'<path d="{d}" fill="{escape(fill)}"{line}/>' if d else ""


def svg(
    view: tuple[float, float, float, float], title: str, body: str, fit: str = "xMidYMid"
) -> str:
    """Make a drawing that takes the size of whatever box it is given. PDF/UA needs the title."""
    box = " ".join(f"{number:g}" for number in view)
    words = escape("".join(c if c.isprintable() else " " for c in title))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" preserveAspectRatio="{fit}" '
        f'stroke-linecap="round" stroke-linejoin="round"><title>{words}</title>{body}</svg>'
    )
