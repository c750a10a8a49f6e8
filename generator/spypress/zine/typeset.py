"""A manuscript in; its pages, or its wrap-round cover, out."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from markupsafe import Markup

from spypress.base.document import Card, Page
from spypress.base.problems import Refusal, quoted
from spypress.press.booklet_order import MINI_PAGES, padded_length
from spypress.render.book import Book, fit_title
from spypress.render.pages import fill
from spypress.render.typesetter import Typesetter
from spypress.zine.leaf import Leaf
from spypress.zine.manuscript import Manuscript

CARDS_DOWN = 2
# The title's share of the front cover's height.
TITLE_DEPTH = 0.33


@dataclass(frozen=True)
class Padding:
    multiple: int = 1
    least: int = 0
    # Empty pages that are added at the very end, and count towards the rest.
    blank: int = 0


@dataclass(frozen=True)
class Pages:
    """Which pages of the book are what. The notes go between the text and the back cover."""

    book: Book
    text: range
    notes: range
    back: range


def set_pages(
    setter: Typesetter, script: Manuscript, leaf: Leaf, padding: Padding, covers: bool = True
) -> Pages:
    """Spare notes pages are set along with the rest, so that padding needs no second layout."""
    spare = max(padding.least - 2, 0) + padding.multiple - 1
    body = Markup("".join(_filled(setter, script, leaf)))
    book = _book(setter, script, leaf, "zine/book.html", body=body, spare=spare, covers=covers)
    back = range(book.length - covers, book.length)
    text = range(back.start - spare)
    if leaf.mini and len(text) + len(back) > MINI_PAGES:
        raise _too_long(book, text)
    used = len(text) + len(back) + padding.blank
    wanted = padded_length(max(used, padding.least), padding.multiple) - used
    return Pages(book, text, range(text.stop, text.stop + wanted), back)


def set_wrap(setter: Typesetter, script: Manuscript, leaf: Leaf, spine: float) -> Book:
    return _book(setter, script, leaf, "zine/wrap.html", spine=spine)


def _book(
    setter: Typesetter, script: Manuscript, leaf: Leaf, template: str, **more: object
) -> Book:
    manifest = script.manifest
    width, depth = leaf.text.width, leaf.trim.height * TITLE_DEPTH
    context = {
        "zine": {key: value for key, value in manifest if key != "house_rules"},
        "leaf": leaf,
        "contents": script.contents,
        "credits": script.credits,
        "pictures": script.covers,
        "title_fit": fit_title(setter.font("head"), manifest.title, width, depth),
        **more,
    }
    page = Page(template, context, script.labels, script.game, manifest.title)
    has_cards = any(isinstance(piece, tuple) for piece in script.pieces)
    styles = [setter.stylesheet("base.css")]
    if has_cards:
        styles.append(setter.stylesheet("cards.css", bleed=0))
    styles.append(setter.stylesheet("zine/zine.css", leaf=leaf))
    return Book(setter, fill(setter, page, template), styles, script.places)


def _filled(setter: Typesetter, script: Manuscript, leaf: Leaf) -> Iterator[str]:
    shared = {
        "leaf": leaf,
        "zine_title": script.manifest.title,
        "fit": lambda *room: fit_title(setter.font("head"), *room),
    }
    for piece in script.pieces:
        if isinstance(piece, str):
            yield piece
        elif isinstance(piece, Page):
            yield fill(setter, piece, piece.template, **shared)
        else:
            yield from _card_leaves(setter, script, leaf, piece)


def _card_leaves(
    setter: Typesetter, script: Manuscript, leaf: Leaf, cards: tuple[Card, ...]
) -> Iterator[str]:
    """Fronts on a right-hand page and backs behind them, so that cutting spoils no text."""
    each = leaf.cards_across * CARDS_DOWN
    for start in range(0, len(cards), each):
        dealt = cards[start : start + each]
        for backs, faces in enumerate(([c.front for c in dealt], [c.back for c in dealt])):
            context = {"faces": [Markup(fill(setter, f, f.template)) for f in faces], "leaf": leaf}
            page = Page("zine/cards.html", context, script.labels, faces[0].game, faces[0].name)
            yield fill(setter, page, page.template, backs=backs)


def _too_long(book: Book, text: range) -> Refusal:
    over = range(MINI_PAGES - 1, text.stop)
    place, words = book.words_on(over)
    amount = f"about {ceil(len(words) / 5) * 5} words, or " if words else ""
    hint = f"cut {amount}{len(over)} {'page' if len(over) == 1 else 'pages'}"
    if words:
        hint += f"; the room runs out at {quoted(' '.join(words), 40)}"
    message = f"this comes to {len(text) + 1} pages with its covers, and a mini-zine has"
    return Refusal("does-not-fit", place, f"{message} {MINI_PAGES}", hint)
