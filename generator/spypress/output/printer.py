"""The printing half of every job: a document or a stack of cards in, a finished PDF out.

The libraries are imported late, so that jobs which print nothing never pay for them.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from spypress.base.document import CardStack, Document, Page
from spypress.base.paper import PAPERS, Size, paper_of_locale
from spypress.base.problems import Problems
from spypress.base.props import PropSheets
from spypress.base.targets import BLEED, Drift
from spypress.gamekit.content import Content
from spypress.output import memory, steps
from spypress.output.options import PrintOptions
from spypress.output.steps import Printed as Printed
from spypress.output.workers import started
from spypress.press.imposition import Faces, plan_cards
from spypress.reading.settings import read_drift, read_settings
from spypress.reading.values import Context, Vocabulary

if TYPE_CHECKING:
    from spypress.output.reuse import Reuse
    from spypress.render.typesetter import Typesetter

CARDS_WORTH_SHARING = 12
P = ParamSpec("P")
T = TypeVar("T")


class Printer:
    def __init__(
        self,
        content: Content,
        paper: Size,
        options: PrintOptions,
        drift: Callable[[], Drift | None],
    ) -> None:
        self.paper, self.content, self.options, self._drift = paper, content, options, drift
        self._reuse: Reuse | None = None

    def __reduce__(self) -> tuple[object, ...]:
        """A spawned worker makes a typesetter of its own."""
        return Printer, (self.content, self.paper, self.options, self._drift)

    @cached_property
    def setter(self) -> "Typesetter":
        from spypress.render.typesetter import Typesetter

        content, ink = self.content, self.options.ink
        return Typesetter(content.search, content.theme, self.paper, ink, content.problems)

    def once(
        self, make: Callable[Concatenate["Typesetter", P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Call `make`, which depends on its arguments alone, unless its result is remembered."""
        if (kept := memory.current()) is None:
            return make(self.setter, *args, **kwargs)
        from spypress.output.reuse import Reuse, WarmSetter

        if self._reuse is None or self._reuse.memory is not kept:
            fresh = WarmSetter(
                self.content.search, self.content.theme, self.paper, self.options.ink
            )
            self._reuse = Reuse(kept, fresh, self.content.problems)
        given = make.__module__, make.__qualname__, args, kwargs
        return self._reuse.made_once(lambda setter: make(setter, *args, **kwargs), given)

    def print(self, printable: Document | CardStack | PropSheets) -> Printed:
        if isinstance(printable, PropSheets):
            return self.once(steps.props, self.paper, printable)
        if isinstance(printable, CardStack):
            return self.impose(printable)
        return self._sheets(printable, self.options.fillable, self.options.large_print)

    def _sheets(self, document: Document, fillable: bool, large: bool) -> Printed:
        if not document.by_page or len(document.pages) == 1:
            return self.once(steps.sheets, document, fillable, large)
        alone = (Document(document.title, [page]) for page in document.pages)
        printed = [self.once(steps.sheets, it, fillable, large) for it in alone]
        return self.once(steps.as_one, printed, document.title)

    def likely_length(self, printable: Document | CardStack | PropSheets) -> Printed:
        """With no PDF: what `print` comes to if nothing runs on to a further page."""
        if not isinstance(printable, CardStack):
            pages = len(printable.pages) if isinstance(printable, Document) else 1
            return Printed(b"", pages, pages)
        gap = 2 * BLEED * self.options.bleed
        sides = plan_cards(
            len(printable.cards), self.paper, self.options.backs, gap, printable.size
        )
        return Printed(b"", len(sides), sides[-1].sheet)

    def print_flat(self, document: Document) -> Printed:
        """With writing lines and no fields, whatever the options."""
        return self._sheets(document, False, False)

    def faces(self, stack: CardStack, bleed: float) -> Faces:
        """Each different face once, however many cards share it."""
        with self._faces_begun(stack, bleed) as finished:
            return finished()

    @contextmanager
    def _faces_begun(self, stack: CardStack, bleed: float) -> Iterator[Callable[[], Faces]]:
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
        tasks = [
            partial(self.once, steps.faces, stack.title, part, bleed, stack.size) for part in parts
        ]
        with started(tasks, self.content.problems, sheets_worth(stack)) as rendered:
            yield lambda: Faces(list(rendered), pages, bleed, stack.size)

    def impose(self, stack: CardStack, ready: Faces | None = None) -> Printed:
        bleed, drift = BLEED if self.options.bleed else 0, self._drift()
        how = self.paper, bleed, self.options.backs, drift
        if ready:
            return self.once(steps.imposed, stack, ready, *how)
        with self._faces_begun(stack, bleed) as finished:
            _load_the_press()
            return self.once(steps.imposed, stack, finished(), *how)


class Printers:
    """A printer for each list of packs and size of paper, made when it is first needed.

    `before_printing` stops the job unless all that has been read is sound.
    """

    def __init__(
        self, options: PrintOptions, problems: Problems, before_printing: Callable[[], None]
    ) -> None:
        self.options, self.problems, self._before_printing = options, problems, before_printing
        self._context = Context(problems, _no_terms)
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
    """About how many sheets would take as long to set."""
    if isinstance(printable, Document):
        return len(printable.pages)
    return len(printable.cards if isinstance(printable, CardStack) else printable.pieces) // 4


def _no_terms(name: str) -> Vocabulary:
    """The user's settings name no game's terms."""
    return Vocabulary(name, (), {})


def _load_the_press() -> None:
    import_module("spypress.press.impose")
    import_module("spypress.press.marks")
    import_module("filelock")  # For the writing that follows.
