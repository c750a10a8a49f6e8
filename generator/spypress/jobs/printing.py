"""The printing half of every job: a document or a stack of cards in, a finished PDF out.

The libraries are imported late, so that jobs which print nothing never pay for them.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from spypress.base.document import CardStack, Document, Page
from spypress.base.paper import Size
from spypress.base.targets import BLEED, Drift
from spypress.games.shelf import Shelf
from spypress.jobs.options import Options
from spypress.press.imposition import correction, plan_cards

if TYPE_CHECKING:
    from spypress.press.impose import Faces


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    pages: int
    sheets: int


class Printer:
    def __init__(
        self, shelf: Shelf, paper: Size, options: Options, drift: Callable[[], Drift | None]
    ) -> None:
        from spypress.render.typesetter import Typesetter

        self.paper, self.shelf, self._options, self._drift = paper, shelf, options, drift
        self.setter = Typesetter(
            shelf.search, shelf.library.theme, paper, options.ink, shelf.problems
        )

    def print(self, printable: Document | CardStack) -> Printed:
        from spypress.render.pages import render_sheets

        if isinstance(printable, CardStack):
            return self._impose(printable)
        options = self._options
        rendered = render_sheets(
            self.setter, printable.title, printable.pages, options.fillable, options.large_print
        )
        return Printed(rendered.pdf, rendered.pages, rendered.pages)

    def faces(self, stack: CardStack, bleed: float) -> "Faces":
        """Each different face once, however many cards share it."""
        from spypress.press.impose import Faces
        from spypress.render.pages import render_cards

        faces: list[Page] = []
        numbers: dict[object, int] = {}

        def page_number(face: Page, key: object) -> int:
            if key not in numbers:
                numbers[key] = len(faces)
                faces.append(face)
            return numbers[key]

        pages = [
            (
                page_number(card.front, id(card.front)),
                page_number(card.back, str(card.back.context)),
            )
            for card in stack.cards
        ]
        return Faces([render_cards(self.setter, stack.title, faces, bleed).pdf], pages, bleed)

    def _impose(self, stack: CardStack) -> Printed:
        from spypress.press.impose import finish, impose
        from spypress.press.marks import draw_marks

        backs, labels = self._options.backs, stack.cards[0].front.labels
        faces = self.faces(stack, BLEED if self._options.bleed else 0)
        sides = plan_cards(len(stack.cards), self.paper, backs, gutter=2 * faces.bleed)
        marks = draw_marks(sides, self.paper, backs, stack.title, labels, self.setter.font("label"))
        drift = self._drift()
        sheets = impose(
            faces, sides, marks, correction(drift, self.paper, backs) if drift else None
        )
        return Printed(
            finish(sheets, stack.title, labels.say("language"), backs), len(sides), sides[-1].sheet
        )
