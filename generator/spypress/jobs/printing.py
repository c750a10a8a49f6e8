"""The printing half of every job: a document or a stack of cards in, a finished PDF out."""

from dataclasses import dataclass

from spypress.base.document import CardStack, Document, Page
from spypress.base.paper import Size
from spypress.games.shelf import Shelf
from spypress.jobs.options import Options
from spypress.press.imposition import plan_cards


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    pages: int


class Printer:
    def __init__(self, shelf: Shelf, paper: Size, options: Options) -> None:
        # Jobs that print nothing never pay for these imports.
        from spypress.render.typesetter import Typesetter

        self.paper, self._options = paper, options
        self.setter = Typesetter(
            shelf.search, shelf.library.theme, paper, options.ink, shelf.problems
        )

    def print(self, printable: Document | CardStack) -> Printed:
        from spypress.render.pages import render_sheets

        if isinstance(printable, CardStack):
            return self._cards(printable)
        rendered = render_sheets(
            self.setter, printable.title, printable.pages, self._options.fillable
        )
        return Printed(rendered.pdf, rendered.pages)

    def _cards(self, stack: CardStack) -> Printed:
        from spypress.press.impose import impose
        from spypress.press.marks import draw_marks
        from spypress.render.pages import render_cards

        faces: list[Page] = []
        numbers: dict[object, int] = {}

        def page_number(face: Page, key: object) -> int:
            if key not in numbers:
                numbers[key] = len(faces)
                faces.append(face)
            return numbers[key]

        # A back is laid out once, however many cards share it.
        pages = [
            (
                page_number(card.front, id(card.front)),
                page_number(card.back, str(card.back.context)),
            )
            for card in stack.cards
        ]
        rendered = render_cards(self.setter, stack.title, faces)
        labels, sides = faces[0].labels, plan_cards(len(stack.cards), self.paper)
        marks = draw_marks(sides, self.paper, stack.title, labels, self.setter.font("label"))
        pdf = impose(rendered.pdf, pages, sides, marks, stack.title, labels.say("language"))
        return Printed(pdf, len(sides))
