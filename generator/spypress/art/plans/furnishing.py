"""Find clear floor for each room's label, its secret mark and its furniture."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from typing import Any, NamedTuple

import numpy
import shapely

from spypress.art.lettering import balanced_lines, width_of
from spypress.art.plans.building import Building
from spypress.art.plans.shapes import Shape, grown, union
from spypress.art.plans.site import SIDES, Furnishing, Room
from spypress.art.plans.symbols import UNITS, Symbol, symbols

# In millimetres, with type of 7 pt: a number's disc, and a line of a name.
POINTS, DISC, LINE = 7, 3.8, 2.8
# A longer secret is in the key alone, and the plan has only a mark for it.
MOST_MARK_LETTERS = 24
_GAP = 0.25
# Furniture that does not fit is tried at these shares of its size.
_SHRINKING = (1, 0.85, 0.7, 0.55, 0.4)
_MOST_STEPS = 20
# Where each kind of piece goes in turn, unless told. Choosing by the room that is left would
# move it from one copy of a plan to the next, since labels do not grow with the squares.
_USUAL_PLACES = (
    *(("north", "west"), ("south", "east"), ("north", "east"), ("south", "west")),
    *(("north",), ("south",), ("west",), ("east",)),
)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def shape(self) -> Shape:
        return shapely.box(*self)


class Wording(NamedTuple):
    """One way to set a label. `kind` is beside or under, for the name and its number; or secret."""

    kind: str
    number: str
    lines: Sequence[str]
    width: float
    height: float


class PlacedLabel(NamedTuple):
    letter: str
    wording: Wording
    box: Box


class PlacedPiece(NamedTuple):
    """A piece of furniture, with its back to one side. `scale` is in millimetres to a unit."""

    symbol: Symbol
    box: Box
    back: str
    scale: float


@dataclass
class Furnished:
    labels: list[PlacedLabel] = field(default_factory=list)
    pieces: list[PlacedPiece] = field(default_factory=list)
    left_out: list[Furnishing] = field(default_factory=list)
    # How much smaller than they should be the pieces are, all told.
    shrinkage: float = 0
    # How many pieces were pushed away from their places.
    displaced: int = 0

    def boxes(self) -> list[Box]:
        return [*(label.box for label in self.labels), *(piece.box for piece in self.pieces)]


def is_spiral(room: Room, piece: Furnishing) -> bool:
    """Say whether these are stairs that fill a round room."""
    return room.is_round and piece.symbol in ("stairs", "spiral")


def furnish(building: Building, frame: Shape) -> Furnished:
    """Label and furnish every room of a floor. Nothing is put outside the frame."""
    whole, doors = Furnished(), union(placed.clearance for placed in building.doors)
    unlabelled = []
    for letter in building.rooms:
        room = building.site.rooms[letter]
        done = _best_for(building, room, doors)
        whole.labels += done.labels
        whole.pieces += done.pieces
        whole.left_out += done.left_out
        if room.number and not any(label.wording.number for label in done.labels):
            unlabelled.append(room)
    for room in unlabelled:
        _label_from_outside(building, room, whole, grown(frame, -1).difference(doors))
    return whole


def _wordings(room: Room) -> list[Wording]:
    """List the ways to label a room, from the fullest to its number alone."""
    number, found = str(room.number), []
    if room.name:
        wide = width_of(room.name, POINTS) + 0.6
        found = [Wording("beside", number, [room.name], DISC + 0.7 + wide, DISC)]
        for lines in ([room.name], balanced_lines(room.name, 2)):
            wide = max(DISC, *(width_of(line, POINTS) + 0.6 for line in lines))
            found.append(Wording("under", number, lines, wide, DISC + 0.3 + LINE * len(lines)))
    return [*found, Wording("under", number, [], DISC, DISC)]


def _best_for(building: Building, room: Room, doors: Shape) -> Furnished:
    """Try a room's label in a few forms and places, for the one that leaves its furniture room."""
    floor = _Floor(building.floor_of(room.letter), doors, building.side)
    pieces = [piece for piece in room.furniture if not is_spiral(room, piece)]
    if floor.shape.is_empty:
        return Furnished(left_out=pieces)
    has_centrepiece = any(symbols()[piece.symbol].stands_free for piece in pieces)
    aims = [("north",), ("south",), ("north", "west")] if has_centrepiece else [(), ("south",)]
    size = building.side / UNITS * min(max(2 / building.site.metres, 0.5), 1.6)
    tried: list[tuple[float, Furnished]] = []
    for rank, label in _labels_for(room, floor, aims):
        done = Furnished([label] if label else [])
        _add_pieces(done, pieces, floor, size)
        has_mark = _add_secret(done, room, floor, room.secret)
        if room.secret and not any(label.wording.kind == "secret" for label in done.labels):
            # The furniture has taken all of the floor, so it is placed again round a bare mark.
            done = Furnished([label] if label else [])
            _add_secret(done, room, floor, "!")
            _add_pieces(done, pieces, floor, size)
        faults = 3 * len(done.left_out) + done.shrinkage + (done.displaced + (not has_mark)) / 2
        tried.append((faults + rank, done))
        if not faults:
            break
    return min(tried, key=lambda pair: pair[0])[1]


def _labels_for(
    room: Room, floor: "_Floor", aims: Sequence[tuple[str, ...]]
) -> Iterator[tuple[float, PlacedLabel | None]]:
    """Yield a room's possible labels, each with how much worse it is than the fullest."""
    found = set()
    for at, wording in enumerate(_wordings(room) if room.number else ()):
        for aim in aims:
            box = floor.nearest(
                floor.places(wording.width, wording.height, []), floor.aim(aim, 0.3 * floor.side)
            )
            if box and box not in found:
                found.add(box)
                yield at / 20 if wording.lines else 1.5, PlacedLabel(room.letter, wording, box)
    if not found:
        yield 0, None


def _add_secret(done: Furnished, room: Room, floor: "_Floor", secret: str) -> bool:
    """Mark a room's secret near its label. Returns False if its words found no room."""
    if not secret:
        return True
    near = done.labels[0].box.centre if done.labels else floor.aim(())
    for words in [secret, "!"] if len(secret) <= MOST_MARK_LETTERS else ["!"]:
        wording = Wording("secret", "", [words], max(width_of(words, POINTS) + 2.4, 3.4), 3.4)
        places = floor.places(wording.width, wording.height, done.boxes())
        if box := floor.nearest(places, (near[0], near[1] + DISC)):
            done.labels.append(PlacedLabel(room.letter, wording, box))
            return words != "!" or len(secret) > MOST_MARK_LETTERS
    return False


def _add_pieces(
    done: Furnished, pieces: Sequence[Furnishing], floor: "_Floor", size: float
) -> None:
    def urgency(piece: Furnishing) -> tuple[bool, float]:
        symbol = symbols()[piece.symbol]
        return not piece.sides, -symbol.width * symbol.depth

    asked = [{*piece.sides} for piece in pieces]
    free = cycle([sides for sides in _USUAL_PLACES if {*sides} not in asked] or _USUAL_PLACES)
    usual: dict[str, tuple[str, ...]] = {}
    for piece in sorted(pieces, key=urgency):
        symbol = symbols()[piece.symbol]
        if not (piece.sides or symbol.stands_free or piece.symbol in usual):
            usual[piece.symbol] = next(free)
        twin = next((other for other in done.pieces[::-1] if other.symbol == symbol), None)
        for share in _SHRINKING:
            if twin and share * size > twin.scale + 1e-9:
                continue
            sides = piece.sides or (() if twin else usual.get(piece.symbol, ()))
            if placed := _place(floor, symbol, share * size, sides, twin, done.boxes()):
                done.pieces.append(placed)
                done.shrinkage += 1 - share
                away = placed.box.shape.distance(shapely.Point(floor.aim(sides)))
                done.displaced += bool(sides) and away > floor.side / 2
                break
        else:
            done.left_out.append(piece)


def _place(
    floor: "_Floor",
    symbol: Symbol,
    scale: float,
    sides: tuple[str, ...],
    twin: PlacedPiece | None,
    taken: Sequence[Box],
) -> PlacedPiece | None:
    """Place one piece: where it is asked for, beside its twin, or else in the middle."""
    left, top, right, bottom = floor.shape.bounds
    is_free = "centre" in sides or (symbol.stands_free and not sides)
    lengthwise = (
        "north" if (right - left >= bottom - top) == (symbol.width >= symbol.depth) else "east"
    )
    best: tuple[float, PlacedPiece] | None = None
    for back in ("north", "east") if is_free else SIDES:
        width, height = symbol.width * scale, symbol.depth * scale
        if SIDES[back][0]:
            width, height = height, width
        boxes = floor.places(width, height, taken, "" if is_free else back)
        if not len(boxes):
            continue
        if sides:
            cost = _distances(boxes, floor.aim(sides)) + 1000 * (not is_free and back not in sides)
        elif twin:
            # A pace apart, so that a row of them reads as several.
            pace = min(width, height) + 0.3 * floor.side
            cost = abs(_distances(boxes, twin.box.centre) - pace) + 100 * (back != twin.back)
            cost += 3 * numpy.min(abs(_centres(boxes) - twin.box.centre), axis=1)
        else:
            cost = _distances(boxes, floor.aim(())) + floor.side * (back != lengthwise)
        at = int(numpy.argmin(numpy.round(cost, 3)))
        if best is None or cost[at] < best[0] - 0.001:
            best = cost[at], PlacedPiece(symbol, Box(*map(float, boxes[at])), back, scale)
    return best[1] if best else None


def _label_from_outside(building: Building, room: Room, whole: Furnished, frame: Shape) -> None:
    """Number a room that is too small for it, from the nearest clear place."""
    wording, inside = _wordings(room)[-1], building.rooms[room.letter].representative_point()
    clear_of_walls = frame.difference(grown(building.walls, _GAP))
    for ground in (clear_of_walls, frame):
        for reach in (12, 36, 400):
            near = _Floor(ground.intersection(inside.buffer(reach, cap_style="square")), None, 0)
            places = near.places(DISC, DISC, whole.boxes())
            if box := near.nearest(places, (inside.x, inside.y)):
                whole.labels.append(PlacedLabel(room.letter, wording, box))
                return


def _centres(boxes: Any) -> Any:
    return (boxes[:, :2] + boxes[:, 2:]) / 2


def _distances(boxes: Any, point: tuple[float, float]) -> Any:
    return numpy.hypot(*(_centres(boxes) - point).T)


class _Floor:
    """A room's floor, and the places on it where a box could stand."""

    def __init__(self, shape: Shape, doors: Shape | None, side: float) -> None:
        self.shape, self.side = shape, side
        self._clear = grown(shape, -_GAP)
        if doors is not None:
            self._clear = self._clear.difference(doors)
        shapely.prepare([self._clear, self.shape])
        self._known: dict[tuple[float, float, str], Any] = {}

    def aim(self, sides: tuple[str, ...], inset: float = 0) -> tuple[float, float]:
        """Return the middle of the room, or of the side or corner that is named."""
        left, top, right, bottom = numpy.add(self.shape.bounds, (inset, inset, -inset, -inset))
        across, down = (sum(SIDES.get(side, (0, 0))[axis] for side in sides) for axis in (0, 1))
        middle = self.shape.centroid
        x = middle.x if not across else right if across > 0 else left
        return x, middle.y if not down else bottom if down > 0 else top

    def places(self, width: float, height: float, taken: Sequence[Box], back: str = "") -> Any:
        """Return the clear boxes of this size, as rows of an array. `back` is against a wall."""
        if (key := (width, height, back)) not in self._known:
            self._known[key] = self._on_bare_floor(width, height, back)
        boxes = self._known[key]
        for left, top, right, bottom in taken:
            is_apart = (boxes[:, 0] > right + _GAP) | (boxes[:, 2] < left - _GAP)
            boxes = boxes[is_apart | (boxes[:, 1] > bottom + _GAP) | (boxes[:, 3] < top - _GAP)]
        return boxes

    def _on_bare_floor(self, width: float, height: float, back: str) -> Any:
        if back:
            boxes = self.places(width, height, [])
            # With its back to a wall, a small step backwards takes it off the floor.
            behind = _centres(boxes) + numpy.multiply(
                SIDES[back], (width / 2 + 0.6, height / 2 + 0.6)
            )
            return boxes[~shapely.contains_xy(self.shape, *behind.T)] if len(boxes) else boxes
        if self._clear.is_empty:
            return numpy.empty((0, 4))
        lefts, tops = numpy.meshgrid(self._starts(0, width), self._starts(1, height))
        lefts, tops = lefts.ravel(), tops.ravel()
        boxes = numpy.column_stack([lefts, tops, lefts + width, tops + height])
        return boxes[shapely.contains(self._clear, shapely.box(*boxes.T))]

    def _starts(self, axis: int, length: float) -> Any:
        """Return where a box may start along one axis: at even steps, and against each wall."""
        low, high = self._clear.bounds[axis] + 0.01, self._clear.bounds[axis + 2] - length - 0.01
        if high < low:
            return numpy.empty(0)
        steps = 2 * min(int(high - low) // 2 + 1, _MOST_STEPS // 2) + 1
        corners = numpy.unique(shapely.get_coordinates(self._clear)[:, axis].round(4))
        corners = corners[:: len(corners) // _MOST_STEPS + 1]
        starts = [*numpy.linspace(low, high, steps), *(corners + 0.01), *(corners - length - 0.01)]
        return numpy.unique([start for start in starts if low <= start <= high])

    @staticmethod
    def nearest(boxes: Any, point: tuple[float, float]) -> Box | None:
        if not len(boxes):
            return None
        return Box(*map(float, boxes[numpy.argmin(_distances(boxes, point).round(3))]))
