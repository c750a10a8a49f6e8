"""Lay a zine out once, and make its files for the screen and for a printer at home."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO

import pikepdf

from spypress.base.paper import Size
from spypress.base.problems import NOWHERE, Refusal, count_together
from spypress.pdf.press import booklet as order
from spypress.pdf.press import folding
from spypress.pdf.press.booklet import Singles, impose_pages
from spypress.pdf.press.spreads import View, facing, side_by_side
from spypress.pdf.printer import Printers
from spypress.pdf.render.book import Book
from spypress.pdf.render.typesetter import Typesetter
from spypress.zine.leaf import Form
from spypress.zine.loading import Zine
from spypress.zine.manuscript import Manuscript
from spypress.zine.pamphlet import set_pamphlet
from spypress.zine.typeset import Padding, set_pages, with_letters_marked

# Any further, and the innermost pages' text would go into the fold.
MOST_CREEP = 9
MOST_STAPLED_PAGES = 64


@dataclass(frozen=True)
class Edition:
    """PDFs by the ending of their names. `pages` counts the notes pages of the paper copy."""

    files: dict[str, bytes]
    pages: int
    paper: Size


@dataclass(frozen=True)
class Proof:
    """A zine that has been laid out once, of which any view can then be written quickly."""

    setter: Typesetter
    script: Manuscript
    book: Book
    views: Sequence[View]

    @cached_property
    def joined(self) -> bytes:
        """Write every view as a page."""
        with self.setter.setting(self.script):
            return side_by_side(self.book.write(range(self.book.length)), self.views)

    def spread(self, number: int) -> bytes:
        """Write one view as a PDF of one page. The front cover is 0."""
        with pikepdf.open(BytesIO(self.joined)) as whole, pikepdf.new() as one:
            one.pages.append(whole.pages[number])
            one.save(out := BytesIO(), deterministic_id=True)
        return out.getvalue()


def typesetter_for(printers: Printers, zine: Zine) -> tuple[Typesetter, Manuscript, Size]:
    printer, look, content = printers.get(zine.content, zine.paper), zine.script.look, zine.content
    setter = printer.setter
    if look.colours or look.files:
        theme, ink = look.theme_over(content.theme), printers.options.ink
        setter = Typesetter(content.search, theme, printer.paper, ink, content.problems, look.files)
    return setter, with_letters_marked(setter, zine.script), printer.paper


def proof_zine(printers: Printers, zine: Zine) -> Proof:
    setter, script, paper = typesetter_for(printers, zine)
    leaf = zine.leaf_on(paper)
    with setter.setting(script):
        if leaf.panel:
            pamphlet = set_pamphlet(setter, script, leaf)
            book, views = pamphlet.book, pamphlet.views
        else:
            book = set_pages(setter, script, leaf, Padding()).book
            views = facing(book.length, leaf.trim.width * leaf.zoom)
    count_together(printers.problems)
    return Proof(setter, script, book, views)


def print_zine(printers: Printers, zine: Zine, target: str, thickness: float) -> Edition:
    """Make the files for "home", "screen", "spreads" or "mini". The one to print is the last."""
    if zine.form is Form.PAMPHLET:
        edition = _print_pamphlet(printers, zine, target)
    else:
        edition = _print_pages(printers, zine, target, thickness)
    handouts = {}
    for name, part in zine.handouts.items():
        [handouts[name]] = _print_pages(printers, part, "screen", thickness).files.values()
    return Edition(handouts | edition.files, edition.pages, edition.paper)


def _print_pamphlet(printers: Printers, zine: Zine, target: str) -> Edition:
    setter, script, paper = typesetter_for(printers, zine)
    with setter.setting(script):
        pamphlet = set_pamphlet(setter, script, zine.leaf_on(paper))
        count_together(printers.problems)
        printers.problems.stop_on_error()
        panels = pamphlet.book.write(range(pamphlet.book.length), tagged=True)
    singles = Singles(panels, script.manifest.title, script.language.code)
    flip = printers.options.backs
    if target == "spreads":
        sides = folding.plan_pamphlet(pamphlet.places, paper, "short-edge")
        return Edition({"spreads": impose_pages(singles, sides, paper, "short-edge")}, 2, paper)
    files = {"screen": side_by_side(panels, pamphlet.views)}
    if target == "home":
        words = script.labels.say("zine.pamphlet.print", flip=script.labels.say(f"flips.{flip}"))
        marks = folding.draw_fold_marks(paper, flip, words, setter.font("label"))
        sides = folding.plan_pamphlet(pamphlet.places, paper, flip)
        files["pamphlet"] = impose_pages(singles, sides, paper, flip, marks)
    return Edition(files, len(pamphlet.views), paper)


def _print_pages(printers: Printers, zine: Zine, target: str, thickness: float) -> Edition:
    setter, script, paper = typesetter_for(printers, zine)
    flip, leaf = printers.options.backs, zine.leaf_on(paper)
    # Full-size pages are printed as they are, so only smaller ones are folded.
    folded = target in ("home", "mini") and not zine.form.is_whole_sheet
    padding = Padding(order.MINI_PAGES if leaf.mini else order.PAGES_A_SHEET)
    with setter.setting(script):
        pages = set_pages(setter, script, leaf, padding if folded else Padding())
        count_together(printers.problems)
        printers.problems.stop_on_error()
        # One page has nothing to be folded round.
        folded &= leaf.mini or len(pages.text) + len(pages.back) > 1
        screen = pages.book.write(pages.text, pages.back, tagged=target != "mini")
        notes = pages.book.write(pages.notes) if pages.notes and folded else None
    length = len(pages.text) + (len(pages.notes) if folded else 0) + len(pages.back)
    if target == "spreads":
        views = facing(length, leaf.trim.width * leaf.zoom)
        return Edition({"spreads": side_by_side(screen, views)}, length, paper)
    files = {} if target == "mini" else {"large-print" if leaf.zoom > 1 else "screen": screen}
    singles = Singles(screen, script.manifest.title, script.language.code, notes, len(pages.text))
    if folded and leaf.mini:
        guides = order.draw_guides(paper, script.labels, setter.font("label"))
        files["mini"] = impose_pages(singles, [order.plan_mini(leaf.trim)], paper, None, guides)
    elif folded:
        _check_bulk(printers, length, thickness)
        sides = order.plan_booklet(length, leaf.trim, paper, flip, thickness)
        files["booklet"] = impose_pages(singles, sides, paper, flip)
    return Edition(files, length, paper)


def _check_bulk(printers: Printers, pages: int, thickness: float) -> None:
    if (creep := order.creep(pages, thickness)) > MOST_CREEP:
        message = f"{pages} pages on this paper creep {creep:.1f} mm, which puts text in the fold"
        raise Refusal(
            "too-thick",
            NOWHERE,
            message,
            "split the zine, give a smaller --thickness, or print it with --for screen",
        )
    if pages > MOST_STAPLED_PAGES:
        message = f"{pages} pages make {pages // order.PAGES_A_SHEET} sheets, a lot to staple"
        printers.problems.warning(
            "too-thick", NOWHERE, message, f"split it into issues of {MOST_STAPLED_PAGES}"
        )
