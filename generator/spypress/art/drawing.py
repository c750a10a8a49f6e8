"""What every drawing shares, such as its colours and its thin lines, and the cards' ornaments.

PDFium never draws a stroke thinner than a pixel, so that stroked line work clots on a screen or in
a small picture, at up to five times its ink. A fill keeps its true weight.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from xml.etree.ElementTree import Element, fromstring, tostring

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
    brown_skin: str = PAPER
    dark_skin: str = PAPER
    # Thin lines in ink, and no fill but the paper's white.
    saver: bool = False


def path(d: str, fill: str = "none", stroke: str | None = None, width: float = 0) -> str:
    # The fill is always stated: SVG's default black would stay RGB in a CMYK file.
    line = f' stroke="{escape(stroke)}" stroke-width="{width:g}"' if stroke else ""
    return f'<path d="{d}" fill="{escape(fill)}"{line}/>' if d else ""


def box(left: float, top: float, width: float, height: float) -> str:
    return f"M{left:.1f} {top:.1f}h{width:.1f}v{height:.1f}h{-width:.1f}Z"


def disc(x: float, y: float, radius: float, clockwise: bool = True) -> str:
    """Return a circle, as four arcs, since WeasyPrint flattens any that is longer."""
    turn = 1 if clockwise else -1
    ends = ((x, y - turn * radius), (x + radius, y), (x, y + turn * radius), (x - radius, y))
    arcs = (f"A{radius:.2f} {radius:.2f} 0 0 {clockwise:d} {a:.2f} {b:.2f}" for a, b in ends)
    return f"M{x - radius:.2f} {y:.2f}{''.join(arcs)}Z"


def polygon(*points: tuple[float, float]) -> str:
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"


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


# Skia follows a curve to a quarter of a unit, so at this width it spends few points on one.
_WORKING_WIDTH = 1.0


@lru_cache(maxsize=512)
def thin_line(d: str, colour: str, width: float, decimals: int = 1) -> str:
    # Imported late, since only saver ink needs them.
    import pathops
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.svgLib.path import parse_path

    line, scale = pathops.Path(), width / _WORKING_WIDTH
    parse_path(d, line.getPen())
    line = line.transform(1 / scale, 0, 0, 1 / scale)
    line.stroke(_WORKING_WIDTH, pathops.LineCap.SQUARE_CAP, pathops.LineJoin.BEVEL_JOIN, 1)
    line.convertConicsToQuads()
    pen = SVGPathPen(None, ntos=lambda number: f"{round(number * scale, decimals):g}")
    line.draw(pen)
    return path(pen.getCommands(), colour)


def with_thin_lines(body: str) -> str:
    """Replace the strokes in a piece of SVG with fills, for saver ink. Dashed ones stay."""
    from fontTools.svgLib.path.shapes import PathBuilder

    def redrawn(element: Element, inherited: Mapping[str, str]) -> str:
        style = {**inherited, **element.attrib}
        if "stroke-dasharray" in style:
            return tostring(element, "unicode")
        if element.tag == "g":
            inside = "".join(redrawn(child, style) for child in element)
            return f'<g transform="{element.get("transform", "scale(1)")}">{inside}</g>'
        (builder := PathBuilder()).add_path_from_element(element)
        area = path(builder.paths[0], style["fill"]) if style["fill"] != "none" else ""
        if "stroke" not in style:
            return area
        return area + thin_line(builder.paths[0], style["stroke"], float(style["stroke-width"]), 2)

    return "".join(redrawn(element, {}) for element in fromstring(f"<g>{body}</g>"))


_RING = "M{0} 500a{1} {1} 0 0 1 {2} 0a{1} {1} 0 0 1 -{2} 0Z"


def _bars(starts: range, width: int) -> str:
    return "".join(f"M{x} 60l50 -60h{width}l-50 60Z" for x in starts)


def _ring(radius: int) -> str:
    return _RING.format(500 - radius, radius, 2 * radius)


def ornament_svg(name: str, palette: Palette) -> str:
    """Draw an ornament.

    `slate`, `airmail` and `split` stretch to their box; `ring` and `tail` keep their shape.
    """
    ink, accent = palette.ink, palette.accent
    height, fit = 60, "none"
    # Each shape is an outline, its colour, and the width of its line, or none to fill it.
    shapes: list[tuple[str, str, float]]
    if name == "slate":
        shapes = [(_bars(range(0, 900, 173), 85), ink, 0)]
    elif name == "airmail":
        shapes = [(_bars(range(0, 900, 198), 60), accent, 0)]
        shapes += [(_bars(range(99, 900, 198), 60), ink, 0)]
    elif name == "split":
        height = 400
        shapes = [("M0 0H1000V400H0Z", accent, 0), ("M620 0H1000V400H380Z", ink, 0)]
        if palette.saver:
            shapes = [("M3 3H330L200 397H3Z", ink, 0), ("M800 3H997V397H670Z", ink, 0)]
    elif name == "ring":
        height, fit = 1000, "xMidYMid"
        shapes = [(_ring(478), accent, 36), (_ring(428), accent, 10)]
    elif name == "tail":
        height, fit = 1000, "xMidYMid"
        shapes = [("M0 0H1000L1000 1000Z", accent, 0)]
    else:
        shapes = [("", PAPER, 0)]
    if palette.saver:
        body = "".join(thin_line(d, ink, 30 if name == "tail" else 4) for d, _, _ in shapes)
    else:
        body = "".join(
            path(d, stroke=colour, width=line) if line else path(d, colour)
            for d, colour, line in shapes
        )
    return svg((0, 0, 1000, height), name, body, fit)
