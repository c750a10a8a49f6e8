"""Typeset a manuscript's pages, or its wrap-round cover."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from markupsafe import Markup

from spypress.art.covers import style_for
from spypress.base.document import Page
from spypress.base.problems import Refusal, quoted
from spypress.base.text import counted
from spypress.pdf.press.booklet import MINI_PAGES, padded_length
from spypress.pdf.render.book import Book, missing_letters
from spypress.pdf.render.figures import Figures
from spypress.pdf.render.pages import fill
from spypress.pdf.render.props import styles_of_props
from spypress.pdf.render.scoping import scoped_styles
from spypress.pdf.render.title import fit_title, leading_for, stack_title
from spypress.pdf.render.typesetter import Typesetter
from spypress.pdf.render.weasy.sources import Html, Stylesheet
from spypress.zine.cut_outs import LOOSE_MARGIN, card_leaves, prop_sheets
from spypress.zine.index import fill_index
from spypress.zine.leaf import COLUMN_GAP, Form, Leaf
from spypress.zine.look import USUAL_LOOK, lettering_over
from spypress.zine.manifest import NO_GAME
from spypress.zine.manuscript import COLOPHON_HERE, Cards, Manuscript, Props
from spypress.zine.plain_text import as_text, make_plain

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
    values = {"body": text_of(setter, script, leaf), "spare": spare, "covers": covers}
    book = _book(
        setter, script, leaf, "zine/book.html", colophon_here=Markup(COLOPHON_HERE), **values
    )
    back = range(book.length - (covers and script.manifest.has_cover), book.length)
    text = range(back.start - spare)
    if leaf.mini and len(text) + len(back) > MINI_PAGES:
        room = MINI_PAGES - len(back)
        message = f"this comes to {len(text) + len(back)} pages, and a mini-zine has {MINI_PAGES}"
        raise too_long(book, range(room, text.stop), message, "page")
    used = len(text) + len(back) + padding.blank
    wanted = padded_length(max(used, padding.least), padding.multiple) - used
    return Pages(book, text, range(text.stop, text.stop + wanted), back)


def set_text_alone(setter: Typesetter, script: Manuscript, leaf: Leaf) -> Book:
    return _book(setter, script, leaf, "zine/excerpt.html", body=text_of(setter, script, leaf))


def set_wrap(setter: Typesetter, script: Manuscript, leaf: Leaf, spine: float) -> Book:
    return _book(setter, script, leaf, "zine/wrap.html", spine=spine)


def set_front_cover(setter: Typesetter, script: Manuscript, leaf: Leaf) -> Book:
    return _book(setter, script, leaf, "zine/front.html")


def _book(
    setter: Typesetter, script: Manuscript, leaf: Leaf, template: str, **more: object
) -> Book:
    html = document(setter, script, leaf, template, **more)
    return Book(setter, html, styles_for(setter, script, leaf, html), script.places, leaf.zoom)


def cover_style(script: Manuscript) -> str:
    """Return the style of the drawn cover, or nothing if it is the look's own or a game's."""
    manifest = script.manifest
    is_of_a_game = manifest.game not in (None, NO_GAME) and not script.icon
    has_its_own = script.look.name != USUAL_LOOK or is_of_a_game
    if manifest.cover_style or not has_its_own or script.form is Form.PAMPHLET:
        return manifest.cover_style or style_for(manifest.title, bool(script.icon))
    return ""


def document(
    setter: Typesetter, script: Manuscript, leaf: Leaf, template: str, **more: object
) -> Html:
    """Fill one of the templates that make a whole document, and then its index."""
    manifest, look = script.manifest, script.look
    width, depth = leaf.text.width, leaf.trim.height * TITLE_DEPTH
    # The other looks set the title inside a frame.
    room = (width, depth) if look.name == USUAL_LOOK else (width * 0.82, depth * 0.7)
    head_role = look.font_for("head", script.style.fonts)
    head, front, where = setter.font(head_role), script.covers.get("front"), manifest.cover_title
    shape = leaf.trim.width / leaf.trim.height
    context = {
        "zine": {key: value for key, value in manifest if isinstance(value, str | bool | None)},
        "has_cover": manifest.has_cover,
        "leaf": leaf,
        "contents": script.contents,
        "credits": script.credits,
        "pictures": script.covers,
        "icon": script.icon,
        "cover_style": cover_style(script),
        "title_fit": fit_title(head, manifest.title, *room),
        "title_leading": leading_for(manifest.title),
        "look": look.name,
        "has_our_capitals": head_role == "head",
        "is_own": manifest.game in (None, NO_GAME),
        "lettering": front and where != "none" and lettering_over(front.picture, where, shape),
    }
    page = Page(template, context, script.labels, script.game, manifest.title)
    fitting = {"stack": partial(stack_title, head), "fit": partial(fit_title, head)}
    source = fill(setter, page, template, figures=Figures(setter, script.game), **fitting, **more)
    html = setter.parse(source.translate(dict.fromkeys(map(ord, script.no_font), NO_LETTER)))
    if not leaf.form.has_true_sizes:
        make_plain(html.body)
    fill_index(html.body, script.language)
    return html


def styles_for(setter: Typesetter, script: Manuscript, leaf: Leaf, html: Html) -> list[Stylesheet]:
    look = script.look
    own = setter.stylesheet(
        "zine/zine.css",
        leaf=leaf,
        gap=COLUMN_GAP,
        look=look.name,
        faces=look.faces_by_class(script.style.fonts),
        is_own=script.manifest.game == NO_GAME,
        run_on=script.runs_on,
        has_cover=script.manifest.has_cover,
        loose_margin=max(LOOSE_MARGIN, leaf.safe),
    )
    pieces = script.pieces if leaf.form.has_true_sizes else []
    runs = [piece for piece in pieces if isinstance(piece, Cards)]
    games = [card.front.game for run in runs for card in run.cards]
    layouts = html.body.find(".//*[@data-yields]") is not None
    named = {
        run.size.name: setter.stylesheets(
            "cards", games, bleed=0, layouts=layouts, card_size=run.size
        )
        for run in runs
    }
    if any(isinstance(piece, Props) for piece in pieces):
        named["props"] = styles_of_props(setter)
    return scoped_styles(setter, html.root, [setter.stylesheet("base.css"), own], named)


def text_of(setter: Typesetter, script: Manuscript, leaf: Leaf) -> Markup:
    """Fill every piece of the manuscript, and join them."""
    return Markup("".join(_filled(setter, script, leaf)))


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
        "leading_for": leading_for,
        "look": script.look.name,
        "run_on": script.runs_on,
        "is_reflowing": leaf.form is Form.REFLOWING,
    }
    for piece in script.pieces:
        if isinstance(piece, str):
            yield piece
        elif isinstance(piece, Page):
            yield fill(setter, piece, piece.template, figures=Figures(setter, piece.game), **shared)
        elif not leaf.form.has_true_sizes:
            yield from as_text(setter, piece, leaf.text.width)
        elif isinstance(piece, Cards):
            yield from card_leaves(setter, script.labels, leaf, piece)
        else:
            yield from prop_sheets(setter, leaf, piece)


def too_long(book: Book, over: range, message: str, noun: str) -> Refusal:
    """Refuse a text that runs on to these pages, and say how much of it is on them."""
    place, words = book.words_on(over)
    hint = f"cut {(pages := counted(len(over), noun))}"
    if words:
        about = f"about {ceil(len(words) / 10) * 10:,} words"
        start = quoted(" ".join(words), 40)
        hint = f"cut {about}, which run on to {pages}; the room runs out at {start}"
    return Refusal("does-not-fit", place, message, hint)
