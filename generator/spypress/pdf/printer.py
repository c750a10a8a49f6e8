"""Turn a document of any length, a stack of cards or a set of props into a finished PDF.

The libraries are imported late, so that jobs which print nothing never pay for them.
"""

import gc
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from spypress.base.document import CardStack, Document, Page, PropSheets
from spypress.base.paper import BLEED, PAPERS, Drift, Size, paper_of_locale
from spypress.base.problems import Problems
from spypress.compose.cards import icon_credit
from spypress.model.game import Content
from spypress.pdf.cache import CachingTypesetter, open_cache
from spypress.pdf.options import PrintOptions
from spypress.pdf.press.imposition import Faces, Side, correction, plan_cards
from spypress.pdf.workers import run_in_workers
from spypress.read.settings import read_drift, read_settings
from spypress.read.values import ReadingContext, Vocabulary

if TYPE_CHECKING:
    from spypress.pdf.render.typesetter import Typesetter

CARDS_WORTH_SHARING = 12
P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Printed:
    """A finished PDF, with the number of its pages and of the sheets of paper that it takes."""

    pdf: bytes
    pages: int
    sheets: int


class Printer:
    """Prints under one set of packs, on one size of paper."""

    def __init__(
        self,
        content: Content,
        paper: Size,
        options: PrintOptions,
        drift: Callable[[], Drift | None],
    ) -> None:
        self.paper, self.content, self.options, self._drift = paper, content, options, drift
        self._caching: CachingTypesetter | None = None

    def __reduce__(self) -> tuple[object, ...]:
        """Leave the typesetter out of a pickle, since a spawned worker makes its own."""
        return Printer, (self.content, self.paper, self.options, self._drift)

    @cached_property
    def setter(self) -> "Typesetter":
        from spypress.pdf.render.typesetter import Typesetter

        content, ink = self.content, self.options.ink
        return Typesetter(content.search, content.theme, self.paper, ink, content.problems)

    def cached(
        self, make: Callable[Concatenate["Typesetter", P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Call `make`, which depends on its arguments alone, unless its result is in the cache."""
        if (cache := open_cache()) is None:
            return make(self.setter, *args, **kwargs)
        content = self.content
        if self._caching is None or self._caching.cache is not cache:
            ink = self.options.ink
            self._caching = cache.typesetter_for(content.search, content.theme, self.paper, ink)
        given = make.__module__, make.__qualname__, args, kwargs
        return self._caching.make_once(
            lambda setter: make(setter, *args, **kwargs), given, content.problems
        )

    def print(self, printable: Document | CardStack | PropSheets) -> Printed:
        """Print anything, as the options ask."""
        if isinstance(printable, PropSheets):
            return self.cached(_set_props, self.paper, printable)
        if isinstance(printable, CardStack):
            return self.impose(printable)
        return self._sheets(printable, self.options.fillable, self.options.large_print)

    def _sheets(self, document: Document, fillable: bool, large: bool) -> Printed:
        if not document.by_page or len(document.pages) == 1:
            return self.cached(_set_sheets, document, fillable, large)
        alone = (Document(document.title, [page]) for page in document.pages)
        printed = [self.cached(_set_sheets, sheet, fillable, large) for sheet in alone]
        return self.as_one(printed, document.title)

    def as_one(self, parts: Sequence[Printed], title: str) -> Printed:
        """Join the pieces of one document, which keep their own bookmarks and fields."""
        pages = sum(part.pages for part in parts)
        return Printed(self.join([(None, part.pdf) for part in parts], title), pages, pages)

    def join(
        self, parts: Sequence[tuple[str | None, bytes]], title: str, backs: str = "none"
    ) -> bytes:
        """Join PDFs, as `press.joining.join` does."""
        return self.cached(_join, parts, title, self.content.labels.say("language"), backs)

    def print_flat(self, document: Document) -> Printed:
        """Print a document with writing lines and no fields, whatever the options."""
        return self._sheets(document, False, False)

    def faces(self, stack: CardStack, bleed: float) -> Faces:
        """Set each different face once, however many cards share it."""
        faces: list[Page] = []
        numbers: dict[object, int] = {}

        def page_number(face: Page, key: object) -> int:
            if key not in numbers:
                numbers[key] = len(faces)
                faces.append(face)
            return numbers[key]

        # Backs are alike if they say the same, which is slow to spell out for one with a picture.
        backs = {id(card.back): card.back.context for card in stack.cards}
        looks = {
            key: str({**back, "picture": id(back.get("picture"))}) for key, back in backs.items()
        }
        pages = [
            (page_number(card.front, id(card.front)), page_number(card.back, looks[id(card.back)]))
            for card in stack.cards
        ]
        # In halves, for two cores. More parts would each carry the fonts again.
        middle = len(faces) // 2
        parts = [faces[:middle], faces[middle:]] if middle >= CARDS_WORTH_SHARING else [faces]
        tasks = [
            partial(self.cached, _set_faces, stack.title, part, bleed, stack.size) for part in parts
        ]
        with run_in_workers(tasks, self.content.problems, sheets_worth(stack)) as rendered:
            return Faces(list(rendered), pages, bleed, stack.size)

    def impose(self, stack: CardStack) -> Printed:
        """Print cards on sheets of paper, with their backs and the marks to cut by."""
        bleed, drift = BLEED if self.options.bleed else 0, self._drift()
        faces = self.faces(stack, bleed)
        return self.cached(_impose, stack, faces, self.paper, self.options.backs, drift)


class Printers:
    """A printer for each list of packs and size of paper, made when it is first needed.

    `before_printing` stops the job unless all that has been read is sound.
    """

    def __init__(
        self, options: PrintOptions, problems: Problems, before_printing: Callable[[], None]
    ) -> None:
        self.options, self.problems, self._before_printing = options, problems, before_printing
        self._context = ReadingContext(problems, _no_terms)
        self._made: dict[tuple[Content, Size], Printer] = {}

    def paper(self, of_file: str | None = None) -> Size:
        chosen = self.options.paper or of_file or read_settings(self._context).paper
        return PAPERS[chosen or paper_of_locale()]

    def get(self, content: Content, paper_of_file: str | None = None) -> Printer:
        paper = self.paper(paper_of_file)
        if not self._made:
            self._before_printing()
        if (key := (content, paper)) not in self._made:
            options = self.options
            drift = partial(read_drift, options.printer, options.backs, self._context)
            self._made[key] = Printer(content, paper, options, drift)
        return self._made[key]

    def progress(self, step: str, done: int, total: int) -> None:
        if self.options.progress:
            self.options.progress(step, done, total)


def sheets_worth(printable: Document | CardStack | PropSheets) -> int:
    """Estimate how many sheets would take as long to set as this does."""
    if isinstance(printable, Document):
        return len(printable.pages)
    return len(printable.cards if isinstance(printable, CardStack) else printable.pieces) // 4


def _no_terms(name: str) -> Vocabulary:
    """Return an empty vocabulary, since the user's settings name no game's terms."""
    return Vocabulary(name, (), {})


def _set_sheets(setter: "Typesetter", document: Document, fillable: bool, large: bool) -> Printed:
    from spypress.pdf.render.pages import render_sheets

    if document.pages[0].flows:
        from spypress.pdf.render.flowing import render_flowing

        rendered = render_flowing(setter, document.title, document.pages[0])
    else:
        rendered = render_sheets(setter, document.title, document.pages, fillable, large)
    return Printed(rendered.pdf, rendered.pages, rendered.pages)


def _set_props(setter: "Typesetter", paper: Size, pieces: PropSheets) -> Printed:
    from spypress.pdf.render.props import render_props

    pdf, places = render_props(setter, paper, pieces)
    sheets = len({place.sheet for place in places})
    return Printed(pdf, sheets, sheets)


def _set_faces(
    setter: "Typesetter", title: str, pages: Sequence[Page], bleed: float, size: Size
) -> bytes:
    from spypress.pdf.render.pages import render_cards

    return render_cards(setter, title, pages, bleed, size=size).pdf


def _impose(
    setter: "Typesetter",
    stack: CardStack,
    faces: Faces,
    paper: Size,
    backs: str,
    drift: Drift | None,
) -> Printed:
    from spypress.pdf.press.impose import draw_marks, finish, impose

    labels = stack.cards[0].front.labels
    sides = plan_cards(len(stack.cards), paper, backs, 2 * faces.bleed, stack.size)
    credits = {side.sheet: _icon_credits(stack, side) for side in sides if backs == "none"}
    marks = draw_marks(sides, paper, backs, stack.title, labels, setter.font("label"), credits)
    sheets = impose(faces, sides, marks, correction(drift, paper, backs) if drift else None)
    pdf = finish(sheets, stack.title, labels.say("language"), backs)
    return Printed(pdf, len(sides), sides[-1].sheet)


def _icon_credits(stack: CardStack, side: Side) -> list[str]:
    """Word the credit for the icons on one sheet, in a longer and a shorter form."""
    icons = {icon for placed in side.placements for icon in stack.cards[placed.card].icons}
    if not icons:
        return []
    labels = stack.cards[0].front.labels
    return [icon_credit(labels, icons, signed).replace("\n", ", ") for signed in (True, False)]


def _join(
    setter: "Typesetter",
    parts: Sequence[tuple[str | None, bytes]],
    title: str,
    language: str,
    backs: str,
) -> bytes:
    from spypress.pdf.press.joining import join

    return join(parts, title, language, backs)


# A layout takes about 4 MB a sheet, and every batch carries its fonts again.
SHEETS_A_BATCH = 8
# Each has a layout and a WeasyPrint of its own.
MOST_WORKERS_FOR_BATCHES = 2


def print_long(
    printer: Printer, document: Document, progress: Callable[[int, int], None]
) -> Printed:
    """Print a document as one PDF. `progress` is told the batches done and their number."""
    sheets = document.pages
    if len(sheets) <= SHEETS_A_BATCH:
        progress(0, 1)
        return printer.print(document)
    tasks = [
        partial(_print_batch, printer, replace(document, pages=sheets[at : at + SHEETS_A_BATCH]))
        for at in range(0, len(sheets), SHEETS_A_BATCH)
    ]
    batches: list[Printed] = []
    with run_in_workers(
        tasks, printer.content.problems, len(sheets), MOST_WORKERS_FOR_BATCHES
    ) as results:
        for _ in tasks:
            progress(len(batches), len(tasks))
            batches.append(next(results))
    printer.content.problems.stop_on_error()
    gc.collect()
    return printer.as_one(batches, document.title)


def _print_batch(printer: Printer, batch: Document) -> Printed:
    gc.collect()  # The last batch's layouts: the command line keeps the collector off.
    return printer.print(batch)
