"""The plain shapes that tell one layout of card from another. None is lettered."""

from spypress.art.drawing import PAPER, Palette, path, svg
from spypress.art.thin_lines import thin_line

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
