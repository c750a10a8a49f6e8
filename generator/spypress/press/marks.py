"""Cut marks, a ruler and a line of advice for each side of an imposed sheet, drawn by ReportLab."""

from collections import Counter
from collections.abc import Mapping, Sequence

from spypress.base.labels import Labels
from spypress.base.paper import Size
from spypress.press.drawing import Drawing
from spypress.press.imposition import Side

# Most printers cannot reach Letter's top and bottom margins, so a cross marks every corner. Its
# arms stay inside the cards' 4 mm of white edge.
ARM = 2.0
RULER = 50
RULER_WORDS = 24
GAP = 2.9
# Lines of words stay this far from the paper's ends.
END = 8
# The words need this much between the paper's edge and the cards.
LEAST_MARGIN = 9


def draw_marks(
    sides: Sequence[Side],
    paper: Size,
    backs: str,
    title: str,
    labels: Labels,
    font: bytes,
    credits: Mapping[int, Sequence[str]] | None = None,
) -> bytes:
    """Draw the marks and the foot of each sheet.

    `credits` are by sheet, for cards that have no backs: each in ever fewer words.
    """
    drawing = Drawing(paper, font)
    corners = [
        corner for side in sides for placement in side.placements for corner in placement.corners
    ]
    left = min(min(x, paper.width - x) for x, _ in corners)
    bottom = min(min(y, paper.height - y) for _, y in corners)
    for side in sides:
        with drawing.page() as canvas:
            if not side.is_back:
                _cut_marks(drawing, side, backs == "fold")
            length, depth, margin = paper.width, paper.height, bottom
            if left >= LEAST_MARGIN:
                canvas.transform(0, 1, -1, 0, paper.width, 0)
                length, depth, margin = paper.height, paper.width, left
            advice = labels.say(
                "press.back" if side.is_back else f"press.{backs}", paper=paper.name
            )
            # The title may be a user's, and is only a reminder here: the backs have it in full.
            headings = (
                labels.say("press.sheet", title=wording, sheet=side.sheet, sheets=sides[-1].sheet)
                for wording in (title, labels.say("press.cards"))
            )
            lines = [f"{heading} · {advice}" for heading in headings]
            drawing.text(
                length / 2,
                depth - margin + GAP,
                _first_that_fits(drawing, lines, length - 2 * END),
                room=length - 2 * END,
                align=0.5,
            )
            if not side.is_back:
                credit = (credits or {}).get(side.sheet)
                start, line = END if credit else (length - RULER) / 2, margin - GAP - 1.2
                drawing.ruler(start, line + 0.2, RULER)
                words = labels.say("press.ruler", length=RULER)
                drawing.text(start + RULER + 2, line, words, room=RULER_WORDS if credit else 60)
                if credit:
                    room = length - 2 * END - RULER - RULER_WORDS - 4
                    words = _first_that_fits(drawing, credit, room)
                    drawing.text(length - END, line, words, room=room, align=1)
    return drawing.pdf()


def _first_that_fits(drawing: Drawing, texts: Sequence[str], room: float) -> str:
    return next((text for text in texts if drawing.can_set(text, room)), texts[-1])


def _cut_marks(drawing: Drawing, side: Side, folded: bool) -> None:
    """Draw the marks to cut by.

    A corner that a front shares with its own back is the end of a fold, and gets a ring.
    """
    uses = Counter(
        (placement.card, corner) for placement in side.placements for corner in placement.corners
    )
    for (x, y), is_fold in sorted(
        {(corner, folded and count > 1) for (_, corner), count in uses.items()}
    ):
        if is_fold:
            drawing.canvas.circle(x, y, ARM / 3)
        else:
            drawing.canvas.lines([(x - ARM, y, x + ARM, y), (x, y - ARM, x, y + ARM)])
