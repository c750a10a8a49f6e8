"""The steps of printing. Each depends on its arguments alone, so its result can be kept."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from spypress.base.document import CardStack, Document, Page
from spypress.base.paper import Size
from spypress.base.props import PropSheets
from spypress.base.targets import Drift
from spypress.gamekit.card_backs import icon_credit
from spypress.press.imposition import Faces, Side, correction, plan_cards

if TYPE_CHECKING:
    from spypress.render.typesetter import Typesetter


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    pages: int
    sheets: int


def sheets(setter: "Typesetter", document: Document, fillable: bool, large: bool) -> Printed:
    from spypress.render.pages import render_sheets

    rendered = render_sheets(setter, document.title, document.pages, fillable, large)
    return Printed(rendered.pdf, rendered.pages, rendered.pages)


def as_one(setter: "Typesetter", parts: Sequence[Printed], title: str) -> Printed:
    from spypress.press.batches import join_batches

    pages = sum(part.pages for part in parts)
    return Printed(join_batches((part.pdf for part in parts), title), pages, pages)


def props(setter: "Typesetter", paper: Size, pieces: PropSheets) -> Printed:
    from spypress.render.props import render_props

    rendered = render_props(setter, paper, pieces)
    return Printed(rendered.pdf, rendered.pages, rendered.pages)


def faces(
    setter: "Typesetter", title: str, pages: Sequence[Page], bleed: float, size: Size
) -> bytes:
    from spypress.render.pages import render_cards

    return render_cards(setter, title, pages, bleed, size=size).pdf


def imposed(
    setter: "Typesetter",
    stack: CardStack,
    faces: Faces,
    paper: Size,
    bleed: float,
    backs: str,
    drift: Drift | None,
) -> Printed:
    from spypress.press.impose import finish, impose
    from spypress.press.marks import draw_marks

    labels = stack.cards[0].front.labels
    sides = plan_cards(len(stack.cards), paper, backs, 2 * bleed, stack.size)
    credits = {side.sheet: _credits(stack, side) for side in sides if backs == "none"}
    font = setter.font("label")
    marks = draw_marks(sides, paper, backs, stack.title, labels, font, credits)
    sheets = impose(faces, sides, marks, correction(drift, paper, backs) if drift else None)
    return Printed(
        finish(sheets, stack.title, labels.say("language"), backs), len(sides), sides[-1].sheet
    )


def _credits(stack: CardStack, side: Side) -> list[str]:
    icons = {icon for it in side.placements for icon in stack.cards[it.card].icons}
    labels = stack.cards[0].front.labels
    return [
        icon_credit(labels, icons, signed).replace("\n", ", ") for signed in (True, False) if icons
    ]


def joined(
    setter: "Typesetter", parts: Sequence[tuple[str, bytes]], title: str, language: str, backs: str
) -> bytes:
    from spypress.press.joining import join

    return join(parts, title, language, backs)
