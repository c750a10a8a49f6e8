"""A loaded zine in; one layout, and the files that are made from it, out."""

from dataclasses import dataclass

from spypress.base.paper import Size
from spypress.base.problems import NOWHERE, Refusal
from spypress.output.printer import Printers
from spypress.press import booklet_order as order
from spypress.press.booklet import Singles, impose_pages, with_trim
from spypress.render.pages import Rendered
from spypress.zine.leaf import eighth_of, half_of
from spypress.zine.loading import Zine
from spypress.zine.typeset import Padding, set_pages, set_wrap

# Any further, and the innermost pages' text would go into the fold.
MOST_CREEP = 9
MOST_STAPLED_PAGES = 64


@dataclass(frozen=True)
class Edition:
    """PDFs by the ending of their names. `pages` counts the notes pages of the paper copy."""

    files: dict[str, bytes]
    pages: int
    paper: Size


def print_zine(printers: Printers, zine: Zine, target: str, thickness: float) -> Edition:
    printer, script = printers.get(zine.content, zine.paper), zine.script
    setter, paper, on_paper = printer.setter, printer.paper, target != "screen"
    flip = printers.options.backs
    leaf = eighth_of(paper) if zine.mini else half_of(paper)
    padding = Padding(order.MINI_PAGES if zine.mini else order.PAGES_A_SHEET)
    with setter.setting(script):
        pages = set_pages(setter, script, leaf, padding if on_paper else Padding())
        printers.problems.stop_on_error()
        screen = pages.book.write(pages.text, pages.back, tagged=target != "mini")
        notes = pages.book.write(pages.notes) if pages.notes else None
    length = len(pages.text) + len(pages.notes) + len(pages.back)
    files = {} if target == "mini" else {"screen": screen}
    language = script.manifest.language or script.labels.say("language")
    singles = Singles(screen, notes, leaf.trim, script.manifest.title, language)
    if on_paper and zine.mini:
        from spypress.press.mini_marks import draw_guides

        guides = draw_guides(paper, script.labels, setter.font("label"))
        files["mini"] = impose_pages(singles, [order.plan_mini(leaf.trim)], paper, None, guides)
    elif on_paper:
        _check_bulk(printers, length, thickness)
        sides = order.plan_booklet(length, leaf.trim, paper, flip, thickness)
        files["booklet"] = impose_pages(singles, sides, paper, flip)
    return Edition(files, length, paper)


def _check_bulk(printers: Printers, pages: int, thickness: float) -> None:
    if (creep := order.creep(pages, thickness)) > MOST_CREEP:
        message = f"{pages} pages on this paper creep {creep:.1f} mm, which puts text in the fold"
        raise Refusal(
            "too-thick", NOWHERE, message, "split the zine, or give a smaller --thickness"
        )
    if pages > MOST_STAPLED_PAGES:
        message = f"{pages} pages make {pages // order.PAGES_A_SHEET} sheets, a lot to staple"
        printers.problems.warning(
            "too-thick", NOWHERE, message, f"split it into issues of {MOST_STAPLED_PAGES}"
        )


def shop_pages(
    printers: Printers,
    zine: Zine,
    *,
    bleed: float = 0,
    safe: float = 0,
    multiple: int = 1,
    least: int = 0,
    blank: int = 0,
    covers: bool = True,
) -> Rendered:
    """Single pages for a print shop, lengths in millimetres.

    Without `covers` a title page stands first, so every page keeps its number and its side.
    """
    _refuse_mini(zine)
    printer = printers.get(zine.content, zine.paper)
    leaf, padding = half_of(printer.paper, bleed, safe), Padding(multiple, least, blank)
    with printer.setter.setting(zine.script):
        pages = set_pages(printer.setter, zine.script, leaf, padding, covers)
        runs = pages.text, pages.notes, pages.back
        pdf = with_trim(pages.book.write(*runs), bleed, blank)
        return Rendered(pdf, sum(map(len, runs)) + blank)


def shop_cover(printers: Printers, zine: Zine, *, bleed: float = 0, spine: float = 0) -> Rendered:
    """One page: the back cover, the spine and the front cover, lengths in millimetres."""
    _refuse_mini(zine)
    printer = printers.get(zine.content, zine.paper)
    with printer.setter.setting(zine.script):
        book = set_wrap(printer.setter, zine.script, half_of(printer.paper, bleed), spine)
        return Rendered(with_trim(book.write(range(book.length)), bleed), book.length)


def _refuse_mini(zine: Zine) -> None:
    if zine.mini:
        hint = "print it at home with --for mini, or give it another size"
        raise Refusal(
            "wrong-target",
            zine.script.places[0],
            "a mini-zine is one folded sheet, not a book",
            hint,
        )
