"""Draw the banner of a mission's sheet, and size its title. Lengths are in millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from spypress.art.drawing import PAPER, Palette, box, disc, path, polygon, svg, with_thin_lines
from spypress.art.lettering import MM_A_POINT, balanced_lines, width_of

BANNERS = ("beam", "split", "rings", "bars", "skyline", "airmail")
_LEADING, _MOST_POINTS, _MOST_LINES = 0.98, 62, 4
# In the beam, the last word is this much of the size of the first.
_TAPER = 0.6


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class Banner:
    """A backdrop, and where the title and the icon go on it, each in a colour of the theme.

    `lines` holds the title's words, each with its size in points.
    """

    svg: str
    title_area: Area
    title_colour: str
    lines: Sequence[Sequence[tuple[str, float]]]
    icon_area: Area
    icon_colour: str


def _shapes(style: str, width: float, height: float) -> list[tuple[str, str]]:
    """Return a style's shapes from back to front, each with the name of its colour."""
    whole, x, y = box(0, 0, width, height), width - 0.62 * height, height / 2
    if style == "beam":
        near = x - 0.3 * height
        beam = polygon(
            (0, -0.02 * height), (near, 0.3 * height), (near, 0.7 * height), (0, 1.02 * height)
        )
        behind = polygon((x, y), (width, 0.1 * height), (width, 0.9 * height))
        return [
            (whole, "ink"),
            (beam, "paper"),
            (behind, "paper"),
            (disc(x, y, 0.45 * height), "accent"),
        ]
    if style == "split":
        edge = width - 1.5 * height
        panel = polygon((edge + 0.4 * height, 0), (width, 0), (width, height), (edge, height))
        stripe = polygon(
            (edge + 0.3 * height, 0),
            (edge + 0.35 * height, 0),
            (edge - 0.05 * height, height),
            (edge - 0.1 * height, height),
        )
        return [(whole, "accent"), (panel, "ink"), (stripe, "paper")]
    if style == "rings":
        radii = [height * share for share in (1.12, 1.04, 0.9, 0.78, 0.64, 0.55, 0.44)]
        rings = [(disc(x, y, r), "ink" if at % 2 else "accent") for at, r in enumerate(radii)]
        return [(whole, "ink"), *rings]
    if style == "bars":
        shapes = [(whole, "tint")]
        for at, (back, wide, down) in enumerate(
            ((1.92, 0.07, 0.45), (1.78, 0.12, 0.8), (1.58, 0.06, 0.6), (1.45, 0.2, 0.92))
        ):
            left, lean = width - back * height, 0.03 * height * (-1) ** at
            ends = (0, down * height) if at % 2 else (height, height - down * height)
            corners = [
                (left, ends[0]),
                (left + wide * height, ends[0]),
                (left + wide * height + lean, ends[1]),
                (left + lean, ends[1] + lean),
            ]
            shapes.append((polygon(*corners), "accent" if at == 1 else "ink"))
        block = polygon(
            (width - 1.14 * height, 0), (width, 0), (width, height), (width - 1.2 * height, height)
        )
        return [*shapes, (block, "accent")]
    if style == "skyline":
        roofs, left, at = [(0.0, height)], 0.0, 0
        while left < width:
            wide, rise = 3 + at * 7 % 6, 0.04 + at * 5 % 7 / 70
            rise *= 4.2 if width - 1.9 * height < left < width - 1.15 * height else 1
            roofs += [(left, height * (1 - rise)), (left + wide, height * (1 - rise))]
            left, at = left + wide, at + 1
        moon = disc(x, 0.46 * height, 0.42 * height)
        return [(whole, "accent"), (moon, "paper"), (polygon(*roofs, (left, height)), "ink")]
    stripes = [
        (
            polygon(
                (at * 9, top + 2.4),
                (at * 9 + 2.4, top),
                (at * 9 + 8, top),
                (at * 9 + 5.6, top + 2.4),
            ),
            "ink" if at % 2 else "accent",
        )
        for at in range(int(width / 9) + 1)
        for top in (0, height - 2.4)
    ]
    mark = [
        (disc(x, y, share * height), colour) for share, colour in ((0.36, "accent"), (0.34, "tint"))
    ]
    return [(whole, "tint"), *stripes, *mark]


# By style: the colours of the title and the icon, the icon's share of the height, and how far the
# title keeps from the right edge, in heights.
_SETTINGS = {
    "beam": ("ink", "paper", 0.6, 1.2),
    "split": ("paper", "paper", 0.74, 1.7),
    "rings": ("paper", "paper", 0.6, 1.8),
    "bars": ("ink", "paper", 0.74, 2.05),
    "skyline": ("paper", "ink", 0.56, 1.3),
    "airmail": ("ink", "accent", 0.46, 1.2),
}


def draw_banner(
    style: str, title: str, size: tuple[float, float], palette: Palette, has_picture: bool
) -> Banner:
    """Draw a banner. A picture takes the right end whole, in place of the icon."""
    width, height = size
    title_colour, icon_colour, share, reserved = _SETTINGS[style]
    colours = {"ink": palette.ink, "accent": palette.accent, "tint": palette.tint, "paper": PAPER}
    shapes = _shapes(style, width, height)
    if palette.saver:
        title_colour, shapes = "ink", shapes[:1] + shapes[-3 if style == "rings" else 1 :]
        body = "".join(path(outline, PAPER, palette.ink, 0.15) for outline, _ in shapes)
        body += path(box(0.1, 0.1, width - 0.2, height - 0.2), stroke=palette.ink, width=0.15)
        body = with_thin_lines(body)
    else:
        body = "".join(path(outline, colours[colour]) for outline, colour in shapes)
    middle = 0.46 * height if style == "skyline" else height / 2
    icon = Area(
        width - (0.62 + share / 2) * height, middle - share * height / 2, *[share * height] * 2
    )
    if has_picture:
        icon, reserved = Area(width - 1.6 * height, 0, 1.6 * height, height), max(reserved, 1.72)
    area = Area(4, 0.12 * height, width - reserved * height - 4, 0.74 * height)
    lines = _tapering(title, area) if style == "beam" else None
    if style == "beam" and not lines:
        area = Area(4, 0.27 * height, 0.86 * area.width, 0.46 * height)
    # A lighter type in saver ink is no wider, but large capitals would use too much of it.
    lines = lines or _title_lines(title, area)
    if palette.saver:
        lines = [[(word, min(points, 30)) for word, points in line] for line in lines]
    return Banner(
        svg((0, 0, *size), style, body, "none"), area, title_colour, lines, icon, icon_colour
    )


def _title_lines(title: str, area: Area) -> list[list[tuple[str, float]]]:
    """Break a title into the lines at which it can be largest."""

    def points_for(lines: Sequence[str]) -> float:
        by_width = area.width / max(max(width_of(line, 1) for line in lines), 0.01)
        return min(0.97 * by_width, area.height / len(lines) / _LEADING / MM_A_POINT, _MOST_POINTS)

    lines = max(
        (balanced_lines(title, count) for count in range(1, _MOST_LINES + 1)),
        key=lambda way: points_for(way) * 0.88 ** len(way),
    )
    return [[(line, round(max(points_for(lines), 8.5), 1))] for line in lines]


def _tapering(title: str, area: Area) -> list[list[tuple[str, float]]] | None:
    """Set a title on one line that narrows with the beam, unless it is too long or too short."""
    words = title.split()
    if len(words) < 2 or not title.isascii():
        return None
    ends = [len(" ".join(words[: at + 1])) / len(title) for at in range(len(words))]
    shares = [1 - (1 - _TAPER) * end for end in ends]
    wide = sum(width_of(f"{word} ", share) for word, share in zip(words, shares, strict=True))
    points = min(area.width / wide, area.height / MM_A_POINT)
    if points < 30:
        return None
    return [[(word, round(points * share, 1)) for word, share in zip(words, shares, strict=True)]]
