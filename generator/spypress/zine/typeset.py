"""Typeset a manuscript's pages, or its wrap-round cover."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil

from markupsafe import Markup

from spypress.base.document import Card, Page
from spypress.base.problems import Refusal, quoted
from spypress.pdf.press.booklet import MINI_PAGES, padded_length
from spypress.pdf.render.book import Book, missing_letters
from spypress.pdf.render.pages import fill
from spypress.pdf.render.title import fit_title
from spypress.pdf.render.typesetter import Typesetter
from spypress.zine.leaf import COLUMN_GAP, Leaf
from spypress.zine.look import USUAL_LOOK, lettering_over
from spypress.zine.manifest import NO_GAME
from spypress.zine.manuscript import Manuscript

CARDS_DOWN = 2
# The title's share of the front cover's height.
TITLE_DEPTH = 0.33
NO_LETTER = "□"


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


def with_letters_marked(setter: Typesetter, script: Manuscript) -> Manuscript:
    """Mark the letters that no font has.

    A loose zine prints a box for a letter that no font has, where a strict one would stop.
    """
    if script.manifest.links != "loose":
        return script
    texts = [piece for piece in script.pieces if isinstance(piece, str)]
    texts += [
        str(piece.context.get("caption")) for piece in script.pieces if isinstance(piece, Page)
    ]
    texts += [value for _, value in script.manifest if isinstance(value, str)]
    missing = missing_letters(setter, "".join(texts))
    for letter in missing:
        place = next((line.place for line in script.typed if letter in line), script.places[0])
        message = (
            f"no font on this computer has {letter} (U+{ord(letter):04X}), so a box is printed"
        )
        hint = "install a font that has it (the Noto fonts cover most scripts), or remove it"
        setter.problems.warning("missing-letter", place, message, hint)
    return replace(script, no_font="".join(missing))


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


def set_text_alone(setter: Typesetter, script: Manuscript, leaf: Leaf) -> Book:
    body = Markup("".join(_filled(setter, script, leaf)))
    return _book(setter, script, leaf, "zine/excerpt.html", body=body)


def set_wrap(setter: Typesetter, script: Manuscript, leaf: Leaf, spine: float) -> Book:
    return _book(setter, script, leaf, "zine/wrap.html", spine=spine)


def _book(
    setter: Typesetter, script: Manuscript, leaf: Leaf, template: str, **more: object
) -> Book:
    manifest = script.manifest
    look, shape = script.look, leaf.trim.width / leaf.trim.height
    width, depth = leaf.text.width, leaf.trim.height * TITLE_DEPTH
    # The other looks set the title inside a frame.
    room = (width, depth) if look.name == USUAL_LOOK else (width * 0.82, depth * 0.7)
    head = setter.font(look.font_for("head", script.style.fonts))
    front, where = script.covers.get("front"), manifest.cover_title
    context = {
        "zine": {key: value for key, value in manifest if isinstance(value, str | None)},
        "leaf": leaf,
        "contents": script.contents,
        "credits": script.credits,
        "pictures": script.covers,
        "title_fit": fit_title(head, manifest.title, *room),
        "look": look.name,
        "is_own": manifest.game == NO_GAME,
        "lettering": front and where != "none" and lettering_over(front.picture, where, shape),
        **more,
    }
    page = Page(template, context, script.labels, script.game, manifest.title)
    styles = [setter.stylesheet("base.css")]
    styles.append(
        setter.stylesheet(
            "zine/zine.css",
            leaf=leaf,
            gap=COLUMN_GAP,
            look=look.name,
            faces=look.faces_by_class(script.style.fonts),
            is_own=manifest.game == NO_GAME,
            run_on=manifest.openers == "run-on",
        )
    )
    html = fill(setter, page, template).translate(
        dict.fromkeys(map(ord, script.no_font), NO_LETTER)
    )
    cards = [card for piece in script.pieces if isinstance(piece, tuple) for card in piece]
    games, layouts = (card.front.game for card in cards), "data-yields" in html
    of_cards = setter.stylesheets("cards", games, bleed=0, layouts=layouts) if cards else []
    return Book(setter, html, styles, script.places, of_cards)


def _filled(setter: Typesetter, script: Manuscript, leaf: Leaf) -> Iterator[str]:
    def fit(
        text: str, width: float, depth: float, largest: int, fonts: int | None = None
    ) -> tuple[int, int]:
        head = script.look.font_for("head", fonts, script.style.fonts)
        return fit_title(setter.font(head), text, width, depth, largest)

    shared = {
        "leaf": leaf,
        "zine_title": script.manifest.title,
        "fit": fit,
        "look": script.look.name,
        "run_on": script.manifest.openers == "run-on",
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
    """Set fronts on a right-hand page and backs behind them, so that cutting spoils no text."""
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
