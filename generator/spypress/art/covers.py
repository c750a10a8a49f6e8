"""Draw a cover from a style and an icon, and say where its words go. Lengths are in millimetres.

Every style has a focus, where the icon stands. That is under the title on a tall cover, and beside
it on a wide one. A back cover has the same ground, with its focus small and in a corner.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from math import hypot, sin
from typing import NamedTuple

from spypress.art.banners import BANNERS, Area
from spypress.art.drawing import PAPER, Palette, box, disc, path, polygon, svg, with_thin_lines
from spypress.art.icons import find_icon, icon_at
from spypress.base.seeds import digest
from spypress.base.text import keyword

COVER_STYLES = (*BANNERS, "waves")
# These look finished with nothing at their focus.
_WITHOUT_ICON = ("rings", "skyline", "waves", "bars")
# Shapes reach this far past the edges, which is further than any bleed.
_OVER = 6
# The strip at the foot that holds the author's name. A book's has room for a print shop's margin.
_FOOT, _FOOT_OF_A_BOOK, _NARROWEST_BOOK = 17, 21, 120

# An outline, and the name of its colour.
Shape = tuple[str, str]


def _floor(width: float, height: float) -> float:
    return height - (_FOOT if width < _NARROWEST_BOOK else _FOOT_OF_A_BOOK)


class _Frame(NamedTuple):
    """The cover's size, and the centre and the radius of its focus."""

    width: float
    height: float
    x: float
    y: float
    radius: float
    is_tall: bool
    is_front: bool

    @property
    def floor(self) -> float:
        return _floor(self.width, self.height)

    def below(self, top: float) -> str:
        return box(-_OVER, top, self.width + 2 * _OVER, self.height - top + _OVER)


@dataclass(frozen=True)
class DrawnCover:
    """`ground` is the colour behind the title, and `on_ground` and `on_foot` those of the words."""

    svg: str
    title_area: Area
    ground: str
    on_ground: str
    on_foot: str


def style_for(title: str, has_icon: bool) -> str:
    """Choose a style by the title, so that it stays from one printing to the next."""
    styles = COVER_STYLES if has_icon else _WITHOUT_ICON
    return styles[digest("cover", keyword(title)) % len(styles)]


def _rings(at: _Frame) -> Iterator[Shape]:
    reach = hypot(at.width, at.height) if at.is_front else 2.6 * at.radius
    radii = [at.radius * 1.17**step for step in range(1, 30) if at.radius * 1.17**step < reach]
    for count, radius in reversed([*enumerate(radii)]):
        drift = radius - at.radius
        yield disc(at.x - 0.22 * drift, at.y - 0.1 * drift, radius), ("accent", "ink")[count % 2]
    yield disc(at.x, at.y, at.radius), "paper"
    yield (at.below(at.floor) if at.is_front else disc(at.x, at.y, at.radius / 2)), "ink"


def _beam(at: _Frame) -> Iterator[Shape]:
    x, y, radius = at.x, at.y, at.radius
    stage, lamp = y + 0.82 * radius, y - 1.2 * radius
    yield at.below(y + 0.5 * radius), "accent"
    left, right = x - 1.25 * radius, x + 1.25 * radius
    yield (
        polygon(
            (x - 0.42 * radius, lamp), (x + 0.42 * radius, lamp), (right, stage), (left, stage)
        ),
        "paper",
    )
    pool = f"a{1.25 * radius:.1f} {0.22 * radius:.1f} 0 0 0 {2.5 * radius:.1f} 0"
    yield f"M{left:.1f} {stage - 0.2:.1f}{pool}Z", "paper"
    shade = f"a{0.5 * radius:.1f} {0.34 * radius:.1f} 0 0 1 {radius:.1f} 0"
    yield f"M{x - 0.5 * radius:.1f} {lamp + 0.1:.1f}{shade}Z", "accent"
    cord = lamp - 0.46 * radius if at.is_tall else -_OVER
    yield box(x - 0.05 * radius, cord, 0.1 * radius, lamp - cord - 0.2 * radius), "accent"


def _split(at: _Frame) -> Iterator[Shape]:
    right, bottom, radius = at.width + _OVER, at.height + _OVER, at.radius
    for gap, colour in ((0.16, "paper"), (0.11, "accent"), (0, "ink")):
        if at.is_tall:
            high, low = (at.y - (rise + gap) * radius for rise in (1.5, 0.75))
            yield polygon((-_OVER, low), (right, high), (right, bottom), (-_OVER, bottom)), colour
        else:
            top, foot = (at.x - (lean + gap) * radius for lean in (0.75, 1.6))
            yield polygon((top, -_OVER), (right, -_OVER), (right, bottom), (foot, bottom)), colour


def _bars(at: _Frame) -> Iterator[Shape]:
    x, y, radius = at.x, at.y, at.radius
    left, count = -2.0 if at.is_tall else x - 1.3 * radius, 0
    while left < at.width:
        wide, top = radius * (0.1 + count * 5 % 7 / 30), y - radius * (1.45 - count * 3 % 5 / 3.4)
        lean = 0.05 * radius * (-1) ** count
        corners = (left + lean, top), (left + wide + lean, top + lean), (left + wide, at.height)
        yield polygon(*corners, (left, at.height)), "accent" if count % 3 == 1 else "ink"
        left, count = left + wide + 0.11 * radius, count + 1
    for grown, colour in ((1.04, "tint"), (0.95, "accent")) if at.is_front else ():
        tilted = ((-1, -0.88), (0.92, -1), (1, 0.9), (-0.9, 1))
        yield (
            polygon(*((x + a * grown * radius, y + b * grown * radius) for a, b in tilted)),
            colour,
        )
    yield at.below(at.floor), "ink"


def _skyline(at: _Frame) -> Iterator[Shape]:
    radius, left, count, windows = at.radius, -float(_OVER), 0, []
    yield disc(at.x, at.y - 0.22 * radius, radius), "paper"
    roofs = [(left, at.height + _OVER)]
    while left < at.width + _OVER:
        wide = radius * (0.2 + count * 7 % 6 / 26)
        # The roofs dip under the moon, so that they hide nothing of the icon.
        rise = min(abs(left + wide / 2 - at.x) / radius, 1.3) ** 2 * (0.2 + count * 5 % 7 / 14)
        # Beside the focus of a wide cover stands the title, which they must keep under.
        rise = rise if at.is_tall or left > at.x else min(rise, 0.3 * (count * 5 % 7) / 7)
        top = at.y + radius * (0.56 + count % 3 / 16 - rise)
        roofs += [(left, top), (left + wide, top)]
        for row in range(int((at.floor - top - 4) / 4.4)):
            for column in range(int((wide - 1.6) / 2.8)):
                if (row * 5 + column * 3 + count * 7) % 11 < 2:
                    windows.append(box(left + 1.5 + 2.8 * column, top + 2.6 + 4.4 * row, 1.2, 2))
        left, count = left + wide, count + 1
    yield polygon(*roofs, (left, at.height + _OVER)), "ink"
    yield "".join(windows), "paper"


def _airmail(at: _Frame) -> Iterator[Shape]:
    x, y, radius, width, height = at.x, at.y, at.radius, at.width, at.height
    for count in range(int((width + height) / 9) + 3):
        start, colour = count * 9 - 9, ("accent", "ink")[count % 2]
        ends = (start + _OVER, -_OVER), (start + 5.6 + _OVER, -_OVER)
        fall = height + _OVER
        yield polygon(*ends, (start + 5.6 - fall, fall), (start - fall, fall)), colour
    yield box(3.4, 3.4, width - 6.8, height - 6.8), "tint"
    wide, tall = 0.92 * radius, 1.08 * radius
    yield box(x - wide, y - tall, 2 * wide, 2 * tall), "accent"
    holes = [(x + a * wide / 5, y + b * tall) for a in range(-5, 6) for b in (-1, 1)]
    holes += [(x + a * wide, y + b * tall / 6) for a in (-1, 1) for b in range(-5, 6)]
    yield "".join(disc(*hole, radius / 19) for hole in holes), "tint"
    for line in range(4):
        xs = [x + radius * (0.5 + step / 20) for step in range(24)]
        wave = [(a, y - tall + radius * (line / 9 - 0.12 + sin(8 * a / radius) / 22)) for a in xs]
        wave = [point for point in wave if point[0] < width - 5]
        yield polygon(*wave, *((a, b + 0.6) for a, b in reversed(wave))), "ink"


def _waves(at: _Frame) -> Iterator[Shape]:
    radius, bottom = at.radius, at.height + _OVER
    yield disc(at.x, at.y - 0.15 * radius, 1.12 * radius), "accent"
    sea = at.y + 0.52 * radius
    step = (at.floor - 4 - sea) / 3
    for row, colour in enumerate(("tint", "ink", "accent", "ink")):
        level = sea + (row - 1) * step + 1.1 if row else sea
        crest = radius * (0.3 + row // 2 * 0.14)
        swell = f"a{0.62 * crest:.1f} {0.62 * crest:.1f} 0 0 0 {crest:.1f} 0"
        count, start = int((at.width + 4 * _OVER) / crest) + 2, -_OVER - row // 2 * 3
        yield f"M{start} {level:.1f}{swell * count}V{bottom:.1f}H{start}Z", colour


class _Style(NamedTuple):
    shapes: Callable[[_Frame], Iterator[Shape]]
    ground: str
    icon_colour: str
    # The icon's width, and how far above the focus it stands, in the focus's radii.
    icon_size: float
    icon_rise: float = 0
    on_foot: str = "paper"


_STYLES: Mapping[str, _Style] = {
    "beam": _Style(_beam, "ink", "ink", 1.26, -0.24),
    "split": _Style(_split, "accent", "paper", 1.7, -0.1),
    "rings": _Style(_rings, "ink", "ink", 1.36),
    "bars": _Style(_bars, "tint", "paper", 1.44),
    "skyline": _Style(_skyline, "accent", "ink", 1.2, 0.22),
    "airmail": _Style(_airmail, "tint", "paper", 1.36, on_foot="ink"),
    "waves": _Style(_waves, "tint", "paper", 1.36, 0.16),
}


def _target(at: _Frame, style: _Style) -> list[Shape]:
    """Return what stands at the focus when there is no icon: a ring round a spot."""
    x, y, radius = at.x, at.y - style.icon_rise * at.radius, style.icon_size * at.radius / 2
    hole = disc(x, y, 0.72 * radius, clockwise=False)
    return [(disc(x, y, radius) + hole + disc(x, y, 0.36 * radius), style.icon_colour)]


def _frame(width: float, height: float, is_front: bool) -> _Frame:
    floor, is_tall = _floor(width, height), height > width
    radius = min(0.36 * width, 0.16 * height) if is_tall else min(0.165 * width, 0.27 * height)
    if not is_front:
        radius *= 0.5
        return _Frame(width, height, width - 2 * radius, floor - 1.4 * radius, radius, True, False)
    x, y = (
        (0.5 * width, floor - 1.2 * radius) if is_tall else (0.775 * width, floor - 1.25 * radius)
    )
    return _Frame(width, height, x, y, radius, is_tall, True)


def draw_cover(name: str, view: Area, trim: Area, icon: str | None, palette: Palette) -> DrawnCover:
    """Draw as much of a cover as is in `view`, which takes in any bleed. A back has no `icon`.

    The `trim` has the cover's size, and how far its words keep from the left and the top.
    """
    style, at = _STYLES[name], _frame(trim.width, trim.height, icon is not None)
    colours = {"ink": palette.ink, "accent": palette.accent, "tint": palette.tint, "paper": PAPER}
    shapes = [(at.below(-_OVER), style.ground), *style.shapes(at)]
    if (icon == "" and name not in ("skyline", "waves")) or (not icon and name == "airmail"):
        shapes += _target(at, style)
    if palette.saver:
        # Rings that ran behind the title would cross its letters.
        shapes = shapes[-5:] if name == "rings" else shapes
        body = "".join(path(outline, PAPER, palette.ink, 0.15) for outline, _ in shapes)
        frame = box(0.1, 0.1, trim.width - 0.2, trim.height - 0.2)
        body = with_thin_lines(body + path(frame, stroke=palette.ink, width=0.15))
    else:
        body = "".join(path(outline, colours[colour]) for outline, colour in shapes)
    if icon:
        size = style.icon_size * at.radius
        corner = at.x - size / 2, at.y - style.icon_rise * at.radius - size / 2
        body += icon_at(find_icon(icon), corner, size, colours[style.icon_colour], palette)
    side = trim.left + (2.5 if name == "airmail" else 0)
    right = trim.width - side if at.is_tall else at.x - 1.5 * at.radius
    bottom = at.y - 1.72 * at.radius if at.is_tall else at.y + 0.22 * at.radius
    area = Area(side, trim.top, right - side, bottom - trim.top)
    on_ground = "ink" if palette.saver or style.ground == "tint" else "paper"
    on_foot = "ink" if palette.saver else style.on_foot
    return DrawnCover(svg(view, name, body, "none"), area, style.ground, on_ground, on_foot)
