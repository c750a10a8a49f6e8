"""Put a zine's cards and props on its pages, at their true sizes."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from markupsafe import Markup

from spypress.base.document import BAR, Page
from spypress.base.document import Piece as PropPiece
from spypress.base.labels import Labels
from spypress.base.problems import Refusal
from spypress.base.text import place_of
from spypress.pdf.render.pages import fill
from spypress.pdf.render.props import ROOM_ACROSS, PackedPlace, bodies_of, heights_of, pack
from spypress.pdf.render.typesetter import Typesetter
from spypress.zine.leaf import Form, Leaf
from spypress.zine.manuscript import Cards, Props

# The margin of a page that one large prop has to itself, and the room above a prop for its note.
LOOSE_MARGIN, _NOTE = 9, 5
_LARGER = 'give the zine "size: letter" or "size: a4", or leave this out'


def card_leaves(setter: Typesetter, labels: Labels, leaf: Leaf, run: Cards) -> Iterator[str]:
    """Set fronts on a right-hand page and backs behind them, so that cutting spoils no text."""
    across, down = leaf.cards_on_a_page(run.size)
    if not across * down:
        message = f"{run.size.name} cards are larger than this zine's page"
        raise Refusal("does-not-fit", place_of(run.cards[0].front.name), message, _LARGER)
    for start in range(0, len(run.cards), across * down):
        dealt = run.cards[start : start + across * down]
        sides = [[card.front for card in dealt], [card.back for card in dealt]]
        for side, faces in zip(("fronts", "backs"), sides[: 1 + run.has_backs], strict=False):
            bodies = [
                Markup(fill(setter, face, face.template, card_size=run.size)) for face in faces
            ]
            context = {"faces": bodies, "leaf": leaf, "size": run.size, "across": across}
            page = Page("zine/cards.html", context, labels, faces[0].game, faces[0].name)
            yield fill(setter, page, page.template, side=side if run.has_backs else "alone")


class _Posed(NamedTuple):
    """How a prop stands on its page. `width` and `height` are the room that it then takes."""

    width: float
    height: float
    is_turned: bool = False
    is_alone: bool = False


def prop_sheets(setter: Typesetter, leaf: Leaf, run: Props) -> Iterator[str]:
    """Pack props into blocks of a page's height at most. A large one has a page to itself."""
    bodies = bodies_of(setter, run.pieces)
    heights = heights_of(setter, run.pieces, bodies)
    has_margins = leaf.form not in (Form.PAMPHLET, Form.MINI) and run.room in (0, leaf.text.width)
    across = min(ROOM_ACROSS, leaf.trim.width - 2 * max(leaf.safe, 10)) if has_margins else run.room
    room = max(across, run.room), leaf.text.height - _NOTE - 1
    poses = [_pose(*pair, room, leaf) for pair in zip(run.pieces, heights, strict=True)]
    shared = [at for at, pose in enumerate(poses) if not pose.is_alone]
    spots = dict(zip(shared, pack([poses[at][:2] for at in shared], *room), strict=True))
    alone = [{at: (0.0, 0.0)} for at in range(len(poses)) if at not in spots]
    for corners in (*_rows(spots), *alone):
        placed = [
            {"piece": run.pieces[at], "body": bodies[at], "tall": heights[at], "pose": poses[at]}
            | {"left": left, "top": top}
            for at, (left, top) in corners.items()
        ]
        context = {"placed": placed, "is_alone": corners in alone, "bar": BAR}
        context["measure"] = run.room or leaf.text.width
        yield fill(setter, run.pieces[0].page, "zine/props.html", **context)


def _rows(spots: Mapping[int, PackedPlace]) -> list[dict[int, tuple[float, float]]]:
    """Part the packed props wherever a page could break, and give each its corner in its row."""
    rows: list[dict[int, tuple[float, float]]] = []
    top, foot = 0.0, (-1, 0.0)
    for at, spot in sorted(spots.items(), key=lambda pair: (pair[1].sheet, pair[1].top)):
        if (spot.sheet, spot.top) >= foot:
            top = spot.top
            rows.append({})
        rows[-1][at] = spot.left, spot.top - top
        foot = max(foot, (spot.sheet, spot.top + spot.height))
    return rows


def _pose(piece: PropPiece, height: float, room: tuple[float, float], leaf: Leaf) -> _Posed:
    margin = 2 * max(LOOSE_MARGIN, leaf.safe)
    rooms = [room, (leaf.trim.width - margin, leaf.trim.height - margin)]
    for is_alone, (across, down) in enumerate(rooms[: 1 if leaf.panel or leaf.mini else 2]):
        for is_turned, (wide, tall) in enumerate(((piece.width, height), (height, piece.width))):
            if wide <= across and tall <= down:
                return _Posed(wide, tall, bool(is_turned), is_alone=bool(is_alone))
    size = f"{piece.width:.0f} × {height:.0f} mm"
    message = f"this {piece.page.name} is {size}, which is larger than this zine's page"
    raise Refusal("does-not-fit", place_of(piece.page.name), message, _LARGER)
