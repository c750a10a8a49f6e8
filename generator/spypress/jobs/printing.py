"""The printing half of every job: a document or a stack of cards in, a finished PDF out.

The libraries are imported late, so that jobs which print nothing never pay for them.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib import import_module

from spypress.base.document import CardStack, Document, Page
from spypress.base.paper import Size
from spypress.base.targets import BLEED, Drift
from spypress.games.shelf import Shelf
from spypress.jobs.options import Options
from spypress.jobs.workers import started
from spypress.press.imposition import Faces, correction, plan_cards

CARDS_WORTH_SHARING = 12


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

    def faces(
        self, stack: CardStack, bleed: float, meanwhile: Callable[[], object] = lambda: None
    ) -> Faces:
        """Each different face once, however many cards share it."""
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
        # In halves, for two cores. More parts would each carry the fonts again.
        middle = len(faces) // 2
        parts = [faces[:middle], faces[middle:]] if middle >= CARDS_WORTH_SHARING else [faces]
        tasks = [partial(render_cards, self.setter, stack.title, part, bleed) for part in parts]
        with started(tasks, self.shelf.problems) as rendered:
            meanwhile()
            return Faces([part.pdf for part in rendered], pages, bleed)

    def _impose(self, stack: CardStack) -> Printed:
        backs, labels = self._options.backs, stack.cards[0].front.labels
        bleed, drift = BLEED if self._options.bleed else 0, self._drift()
        faces = self.faces(stack, bleed, meanwhile=_load_the_press)
        from spypress.press.impose import finish, impose
        from spypress.press.marks import draw_marks

        sides = plan_cards(len(stack.cards), self.paper, backs, gutter=2 * bleed)
        marks = draw_marks(sides, self.paper, backs, stack.title, labels, self.setter.font("label"))
        sheets = impose(
            faces, sides, marks, correction(drift, self.paper, backs) if drift else None
        )
        return Printed(
            finish(sheets, stack.title, labels.say("language"), backs), len(sides), sides[-1].sheet
        )


def _load_the_press() -> None:
    import_module("spypress.press.impose")
    import_module("spypress.press.marks")
