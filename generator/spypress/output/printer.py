"""The printing half of every job: a document or a stack of cards in, a finished PDF out.

The libraries are imported late, so that jobs which print nothing never pay for them.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from importlib import import_module

from spypress.base.document import CardStack, Document, Page
from spypress.base.paper import PAPERS, Size, paper_of_locale
from spypress.base.problems import Problems
from spypress.base.props import PropSheets
from spypress.base.targets import BLEED, Drift
from spypress.gamekit.card_backs import icon_credit
from spypress.gamekit.content import Content
from spypress.output.options import PrintOptions
from spypress.output.workers import started
from spypress.press.imposition import Faces, Side, correction, plan_cards
from spypress.reading.settings import read_drift, read_settings
from spypress.reading.values import Context, Vocabulary

CARDS_WORTH_SHARING = 12


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    pages: int
    sheets: int


class Printer:
    def __init__(
        self,
        content: Content,
        paper: Size,
        options: PrintOptions,
        drift: Callable[[], Drift | None],
    ) -> None:
        from spypress.render.typesetter import Typesetter

        self.paper, self.content, self.options, self._drift = paper, content, options, drift
        self.setter = Typesetter(
            content.search, content.theme, paper, options.ink, content.problems
        )

    def print(self, printable: Document | CardStack | PropSheets) -> Printed:
        from spypress.render.pages import render_sheets
        from spypress.render.props import render_props

        if isinstance(printable, PropSheets):
            rendered = render_props(self.setter, self.paper, printable)
            return Printed(rendered.pdf, rendered.pages, rendered.pages)
        if isinstance(printable, CardStack):
            return self.impose(printable)
        options = self.options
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

        # Backs are alike if they say the same, which is slow to spell out for one with a picture.
        backs = {id(card.back): card.back.context for card in stack.cards}
        looks = {key: str({**it, "picture": id(it.get("picture"))}) for key, it in backs.items()}
        pages = [
            (page_number(card.front, id(card.front)), page_number(card.back, looks[id(card.back)]))
            for card in stack.cards
        ]
        # In halves, for two cores. More parts would each carry the fonts again.
        middle = len(faces) // 2
        parts = [faces[:middle], faces[middle:]] if middle >= CARDS_WORTH_SHARING else [faces]
        render = partial(render_cards, self.setter, stack.title, bleed=bleed, size=stack.size)
        tasks = [partial(render, part) for part in parts]
        with started(tasks, self.content.problems) as rendered:
            meanwhile()
            return Faces([part.pdf for part in rendered], pages, bleed, stack.size)

    def impose(self, stack: CardStack, ready: Faces | None = None) -> Printed:
        backs, labels = self.options.backs, stack.cards[0].front.labels
        bleed, drift = BLEED if self.options.bleed else 0, self._drift()
        faces = ready or self.faces(stack, bleed, meanwhile=_load_the_press)
        from spypress.press.impose import finish, impose
        from spypress.press.marks import draw_marks

        sides = plan_cards(len(stack.cards), self.paper, backs, 2 * bleed, stack.size)
        credits = {side.sheet: _credits(stack, side) for side in sides if backs == "none"}
        font = self.setter.font("label")
        marks = draw_marks(sides, self.paper, backs, stack.title, labels, font, credits)
        sheets = impose(
            faces, sides, marks, correction(drift, self.paper, backs) if drift else None
        )
        return Printed(
            finish(sheets, stack.title, labels.say("language"), backs), len(sides), sides[-1].sheet
        )


class Printers:
    """A printer for each list of packs and size of paper, made when it is first needed.

    `before_printing` stops the job unless all that has been read is sound.
    """

    def __init__(
        self, options: PrintOptions, problems: Problems, before_printing: Callable[[], None]
    ) -> None:
        self.options, self.problems, self._before_printing = options, problems, before_printing
        # The user's settings name no game's terms.
        self._context = Context(problems, lambda name: Vocabulary(name, (), {}))
        self._made: dict[tuple[Content, Size], Printer] = {}

    def paper(self, of_file: str | None = None) -> Size:
        chosen = self.options.paper or of_file or read_settings(self._context).paper
        return PAPERS[chosen or paper_of_locale()]

    def get(self, content: Content, paper_of_file: str | None = None) -> Printer:
        paper = self.paper(paper_of_file)
        if not self._made:
            self._before_printing()
        if (key := (content, paper)) not in self._made:
            self._made[key] = Printer(content, paper, self.options, lambda: self._drift)
        return self._made[key]

    @cached_property
    def _drift(self) -> Drift | None:
        return read_drift(self.options.printer, self.options.backs, self._context)

    def progress(self, step: str, done: int, total: int) -> None:
        if self.options.progress:
            self.options.progress(step, done, total)


def _credits(stack: CardStack, side: Side) -> list[str]:
    icons = {icon for it in side.placements for icon in stack.cards[it.card].icons}
    labels = stack.cards[0].front.labels
    return [icon_credit(labels, icons, signed) for signed in (True, False) if icons]


def _load_the_press() -> None:
    import_module("spypress.press.impose")
    import_module("spypress.press.marks")
