"""Draw a whole site as SVG, and say where its words go.

The words are left to the page, which sets them over the drawing in its own type.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import cos, pi, sin

import shapely
from shapely.ops import nearest_points

from spypress.art.drawing import PAPER, Palette, path, svg, with_thin_lines
from spypress.art.lettering import width_of
from spypress.art.plans.building import Building, Opening, PlacedDoor, swing_of
from spypress.art.plans.furnishing import POINTS, Furnished, PlacedPiece, furnish, is_spiral
from spypress.art.plans.shapes import Shape, filled, grown, ruled, stroked, union
from spypress.art.plans.site import OUTSIDE, SIDES, WATER, Floor, Furnishing, Site
from spypress.art.plans.sizing import (
    GAP,
    STRIP,
    STRIP_ROW,
    Arrangement,
    arrange,
    extent_of,
    signs_in,
    strip_room,
    title_room,
)
from spypress.art.plans.terrain import HAIR, terrain_svg

_LINE = 0.2
_TURNS = {"top": 0, "right": 90, "bottom": 180, "left": 270}


@dataclass(frozen=True)
class PlanWords:
    """Words to set on a plan, in a box measured in millimetres.

    `kind` is beside, under or secret for a room's label; or floor, note or figure.
    """

    kind: str
    left: float
    top: float
    width: float
    lines: Sequence[str]
    number: str = ""


@dataclass(frozen=True)
class DrawnPlan:
    svg: str
    words: Sequence[PlanWords]
    # The furniture that found no room.
    left_out: Sequence[Furnishing]


def lay_out_floor(site: Site, floor: Floor, way: Arrangement) -> tuple[Building, Furnished, Shape]:
    """Return a floor's building, what stands in it, and its frame."""
    left, top, right, bottom = (number * way.side for number in extent_of(site, floor))
    x, y, tall = (left + right) / 2, (top + bottom) / 2, way.height - title_room(site)
    frame = shapely.box(x - way.width / 2, y - tall / 2, x + way.width / 2, y + tall / 2)
    building = Building(site, floor, way.side)
    return building, furnish(building, frame), frame


def draw_plan(
    site: Site,
    size: tuple[float, float],
    palette: Palette,
    legend: Mapping[str, str],
    is_light: bool,
) -> DrawnPlan:
    """Draw a site to fill a box. `legend` has the words for the strip at its foot."""
    way, parts = arrange(site, *size), []
    words: list[PlanWords] = []
    left_out: list[Furnishing] = []
    for at, floor in enumerate(site.floors):
        building, furnished, frame = lay_out_floor(site, floor, way)
        left = at % way.across * (way.width + GAP)
        top = at // way.across * (way.height + GAP)
        x, y = left - frame.bounds[0], top + title_room(site) - frame.bounds[1]
        body = terrain_svg(building, frame, palette, is_light) + _floor(
            building, furnished, palette
        )
        body += stroked(grown(frame, -0.13), palette.ink, 0.15 if palette.saver else 0.25)
        parts.append(f'<g transform="translate({x:.2f} {y:.2f})">{body}</g>')
        if floor.title:
            words.append(PlanWords("floor", left, top + 0.6, way.width, [floor.title]))
        words += [
            PlanWords(said.kind, box.left + x, box.top + y, said.width, said.lines, said.number)
            for _, said, box in furnished.labels
        ]
        left_out += furnished.left_out
    strip, captions = _strip(site, size, way.side, palette, legend)
    body = with_thin_lines("".join(parts) + strip) if palette.saver else "".join(parts) + strip
    return DrawnPlan(svg((0, 0, *size), "plan", body), words + captions, left_out)


def draw_in_whole_squares(
    site: Site, floor: Floor, side: float, palette: Palette
) -> tuple[DrawnPlan, tuple[float, float]]:
    """Draw one floor so that a grid can be laid over it, and return its size too."""
    left, top, right, bottom = extent_of(site, floor)
    left, top = math.floor(left) * side, math.floor(top) * side
    frame = shapely.box(left, top, math.ceil(right) * side, math.ceil(bottom) * side)
    building, size = Building(site, floor, side), (frame.bounds[2] - left, frame.bounds[3] - top)
    furnished = furnish(building, frame)
    body = terrain_svg(building, frame, palette, False) + _floor(building, furnished, palette)
    words = [
        PlanWords(said.kind, box.left - left, box.top - top, said.width, said.lines, said.number)
        for _, said, box in furnished.labels
    ]
    return DrawnPlan(svg((left, top, *size), "plan", body), words, furnished.left_out), size


def _floor(building: Building, furnished: Furnished, palette: Palette) -> str:
    labels = grown(union(label.box.shape for label in furnished.labels), 0.3)
    kept_clear = union([labels, *(placed.clearance for placed in building.doors)])
    walls = filled(building.walls, palette.ink)
    if palette.saver:
        walls = filled(building.walls, PAPER, palette.ink, 0.16)
    return "".join(
        [
            *_open_floors(building, labels, palette),
            filled(building.outline, PAPER),
            *_hidden_floors(building, labels, palette),
            *_spirals(building, kept_clear, palette),
            *(_piece(piece, palette) for piece in furnished.pieces),
            walls,
            *(_window(window, building.outer_wall, palette) for window in building.windows),
            *(_door(placed, building.side, palette) for placed in building.doors),
            *_links(building, furnished, kept_clear, palette),
        ]
    )


def _open_floors(building: Building, labels: Shape, palette: Palette) -> Iterator[str]:
    """Draw decks, jetties, terraces and roofs."""
    site, floor, side = building.site, building.floor, building.side
    spaces = {key: shape for key, shape in building.rooms.items() if site.rooms[key].is_open}
    planks, whole = max(side / 4, 3 if palette.saver else 1.3), union(spaces.values())
    if not building.hull.is_empty:
        yield filled(building.hull, PAPER, palette.ink, 0.2 if palette.saver else 0.6)
        deck = building.hull.buffer(-0.14 * side)
        yield stroked(deck, palette.ink, HAIR)
        yield stroked(ruled(deck, planks).difference(labels), palette.rule, HAIR)
        return
    if site.style == "roof" and spaces:
        roof = grown(union([whole, building.outline]), 0.16 * side)
        if not palette.saver:
            shadow = shapely.transform(roof, lambda points: points + 0.22 * side)
            yield filled(shadow, palette.ink)
        yield filled(roof, PAPER if palette.saver else palette.rule, palette.ink, 0.3)
    for letter, shape in spaces.items():
        yield filled(shape, PAPER, palette.ink, _LINE)
        is_jetty = any(floor.at(edge.beyond) == WATER for edge in floor.edges(letter))
        lines = ruled(shape, planks) if is_jetty else _paving(shape, side / 2 if side > 6 else side)
        if is_jetty or not palette.saver:
            yield stroked(lines.difference(labels), palette.rule, HAIR)


def _paving(shape: Shape, gap: float) -> Shape:
    def mirrored(what: Shape) -> Shape:
        return shapely.transform(what, lambda points: points[:, ::-1])

    return union([ruled(shape, gap), mirrored(ruled(mirrored(shape), gap))])


def _hidden_floors(building: Building, labels: Shape, palette: Palette) -> Iterator[str]:
    for letter, shape in building.rooms.items():
        if building.site.rooms[letter].is_hidden:
            yield stroked(ruled(shape, 1.5, slope=1).difference(labels), palette.accent, HAIR)


def _spirals(building: Building, kept_clear: Shape, palette: Palette) -> Iterator[str]:
    for letter, shape in building.rooms.items():
        room = building.site.rooms[letter]
        if any(is_spiral(room, piece) for piece in room.furniture) and not shape.is_empty:
            middle, reach = shape.centroid, shape.length
            ends = [(cos(step * pi / 8), sin(step * pi / 8)) for step in range(16)]
            treads = [[middle, (middle.x + reach * x, middle.y + reach * y)] for x, y in ends]
            well = middle.buffer(0.22 * building.side, quad_segs=5)
            steps = union(map(shapely.LineString, treads)).intersection(shape).difference(well)
            yield stroked(steps.union(well.boundary).difference(kept_clear), palette.ink, HAIR)


def _piece(piece: PlacedPiece, palette: Palette) -> str:
    (x, y), symbol, turn = piece.box.centre, piece.symbol, 90 * list(SIDES).index(piece.back)
    place = (
        f"translate({x:.2f} {y:.2f}) rotate({turn}) scale({piece.scale:.4f}) "
        f"translate({-symbol.width / 2:g} {-symbol.depth / 2:g})"
    )
    width = (HAIR if palette.saver else 0.16) / piece.scale
    shapes = symbol.shapes.replace("currentColor", PAPER if palette.saver else palette.ink)
    look = f'fill="{PAPER}" stroke="{palette.ink}" stroke-width="{width:.2f}"'
    return f'<g transform="{place}" {look}>{shapes}</g>'


def _window(window: Opening, wall: float, palette: Palette) -> str:
    half = window.width / 2
    glass = shapely.LineString([window.point(-half, 0), window.point(half, 0)])
    frame = filled(window.box(wall / 2 - 0.08, wall / 2 - 0.08), PAPER, palette.ink, 0.16)
    return frame + stroked(glass, palette.ink, HAIR)


def _door(placed: PlacedDoor, side: float, palette: Palette) -> str:
    opening, half, parts = placed.opening, placed.opening.width / 2, []
    if placed.swings:
        is_double = placed.door.kind == "double"
        for hinge in (-half, half) if is_double else (-half,):
            leaf, arc = swing_of(opening, hinge, half if is_double else 2 * half)
            parts += [stroked(leaf, palette.ink, 0.3), stroked(arc, palette.ink, HAIR)]
    size = min(max(0.2 * side, 0.9), 1.5)
    if placed.door.is_secret:
        parts.append(_secret_mark(*opening.centre, size, palette))
    if placed.door.is_locked:
        place = opening.point(2 * size if placed.door.is_secret else 0, 0)
        parts.append(_padlock(*place, size, palette))
    return "".join(parts)


def _secret_mark(x: float, y: float, size: float, palette: Palette) -> str:
    """Draw an S in a disc."""
    disc = "M-1 0a1 1 0 0 1 2 0a1 1 0 0 1 -2 0Z"
    letter = (
        "M.33 -.38C.1 -.68 -.45 -.55 -.33 -.2C-.22 .05 .25 -.05 .35 .22C.45 .6 -.15 .68 -.37 .36"
    )
    back, front = (PAPER, palette.ink) if palette.saver else (palette.accent, PAPER)
    body = path(disc, back, front, 0.12) + path(letter, stroke=front, width=0.2)
    return f'<g transform="translate({x:.2f} {y:.2f}) scale({size:.2f})">{body}</g>'


def _padlock(x: float, y: float, size: float, palette: Palette) -> str:
    colour = palette.accent
    body = path("M-.42 -.1v-.35a.42 .42 0 0 1 .84 0v.35", PAPER, colour, 0.2)
    body += path("M-.65 -.15h1.3v1h-1.3Z", PAPER if palette.saver else colour, colour, 0.12)
    return f'<g transform="translate({x:.2f} {y:.2f}) scale({size:.2f})">{body}</g>'


def _links(
    building: Building, furnished: Furnished, kept_clear: Shape, palette: Palette
) -> Iterator[str]:
    """Draw tunnels, the ties between a room and the one above it, and pointers from numbers."""
    rooms, site = building.rooms, building.site
    pairs = [(key, site.rooms[key].above, False) for key in rooms if site.rooms[key].above in rooms]
    for door in site.doors:
        if door.kind == "tunnel" and door.one in rooms and door.other in (OUTSIDE, *rooms):
            pairs.append((door.one, door.other, True))
    for one, other, is_tunnel in pairs:
        start = grown(rooms[one], -0.35 * building.side) or rooms[one]
        if other == OUTSIDE:
            end = grown(union(rooms.values()), 0.55 * building.side).boundary
        else:
            end = grown(rooms[other], -0.35 * building.side) or rooms[other]
        if not is_tunnel:
            start, end = rooms[one], rooms[other]
        line = shapely.LineString(nearest_points(start, end)).difference(kept_clear)
        if is_tunnel:
            yield stroked(line, PAPER, 1.2) + stroked(line, palette.accent, 0.7, "1.2 .7")
        else:
            yield stroked(line, PAPER, 0.8) + stroked(line, palette.ink, 0.35, ".8 .6")
    for label in furnished.labels:
        room = rooms[label.letter]
        if not room.is_empty and not room.contains(shapely.Point(label.box.centre)):
            target = room.representative_point()
            line = shapely.LineString([label.box.centre, target]).difference(kept_clear)
            yield stroked(line, palette.accent, 0.25)
            yield filled(target.buffer(0.4).difference(kept_clear), palette.accent)


def _strip(
    site: Site, size: tuple[float, float], side: float, palette: Palette, legend: Mapping[str, str]
) -> tuple[str, list[PlanWords]]:
    """Draw the scale, the signs in use and the north arrow, in several rows if need be."""
    width, middle = size[0], size[1] - strip_room(site, size[0]) + STRIP / 2 + 0.4
    squares = next(count for count in (1, 2, 5, 10, 20) if count * side >= 14 or count == 20)
    bar, steps = squares * side, min(squares, 5) if squares > 1 else 2
    texts = {"scale": f"{squares * site.metres:g} {legend['metres']}"}
    texts |= {key: legend[key] for key in signs_in(site)}
    widths = {key: width_of(text, POINTS) + 1 for key, text in texts.items()}
    north = width_of(legend["north"], POINTS) + 1
    room = width - 6.2 - north
    has_one_row = bar + sum(widths.values()) + 9 * (len(texts) - 1) <= room
    y, gap = (middle, 4) if has_one_row else (middle - 1.6, 0.5)
    parts = [_scale_bar(bar, steps, y, palette)]
    words = [PlanWords("note", room, y - 1.5, north, [legend["north"]])]
    x = bar + 1.5
    for key, text in texts.items():
        if key != "scale":
            if not has_one_row and x + 5 + widths[key] > room:
                x, y, room = 0, y + STRIP_ROW, width
            parts.append(_legend_sign(key, x + 2, y, palette))
            x += 5
        words.append(PlanWords("note", x, y - 1.5, widths[key], [text]))
        x += widths[key] + gap
    needle = path(
        "M0 -2.9L1.3 2.3L0 1.3Z", PAPER if palette.saver else palette.ink, palette.ink, HAIR
    )
    needle += path("M0 -2.9L-1.3 2.3L0 1.3Z", PAPER, palette.ink, HAIR)
    turn = f"translate({width - 3.1:.2f} {middle:.2f}) rotate({_TURNS[site.north]})"
    if not has_one_row:
        turn = f"translate(0 -1.6) {turn} scale(.6)"
    parts.append(f'<g transform="{turn}">{needle}</g>')
    return "".join(parts), words


def _scale_bar(length: float, steps: int, y: float, palette: Palette) -> str:
    bar = path(f"M.1 {y - 0.6}h{length:.2f}v1.2H.1Z", PAPER, palette.ink, _LINE)
    part = length / steps
    for step in range(0, steps, 2):
        block = f"M{0.1 + step * part:.2f} {y - 0.6}h{part:.2f}v1.2h{-part:.2f}Z"
        bar += path(block, PAPER if palette.saver else palette.ink, palette.ink, HAIR)
    return bar


def _legend_sign(key: str, x: float, y: float, palette: Palette) -> str:
    if key == "locked":
        return _padlock(x, y, 1.5, palette)
    if key == "secret-door":
        return _secret_mark(x, y, 1.5, palette)
    if key == "tunnel":
        return stroked(shapely.LineString([(x - 2, y), (x + 2, y)]), palette.accent, 0.7, "1 .5")
    patch = shapely.box(x - 2, y - 1.5, x + 2, y + 1.5)
    return stroked(union([patch.boundary, ruled(patch, 1.5, slope=1)]), palette.accent, HAIR)
