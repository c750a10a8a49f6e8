"""Lay a zine out once, and make its files from that layout."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name

from spypress.base.paper import Size
from spypress.base.problems import NOWHERE, Refusal, count_together
from spypress.pdf.press import booklet as order
from spypress.pdf.press.booklet import Singles, impose_pages, with_trim
from spypress.pdf.printer import Printers
from spypress.pdf.render.pages import Rendered
from spypress.pdf.render.typesetter import Typesetter
from spypress.zine.loading import Zine
from spypress.zine.manuscript import Manuscript
from spypress.zine.typeset import Padding, Pages, set_pages, set_wrap, with_letters_marked


def facing(pages: int) -> list[range]:
    """Return the indexes of the pages in each view. The covers stand alone."""
    pairs = [range(left, min(left + 2, pages - 1)) for left in range(1, pages - 1, 2)]
    return [range(1), *pairs, range(pages - 1, pages)]


def as_spreads(singles: bytes, views: list[range]) -> bytes:
    with pikepdf.open(BytesIO(singles)) as pdf:
        pages, pairs = list(pdf.pages), [view for view in views if len(view) == 2]
        width = float(pages[0].mediabox[2])
        # By each right-hand page: the page that takes it in, and the drawing that it becomes.
        moved = {pages[b].obj.objgen: _join(pdf, pages[a], pages[b], width) for a, b in pairs}
        for target in _destinations(pdf):
            if new := moved.get(target[0].objgen):
                target[0], target[2] = new[0], float(target[2]) + width
        for element in _elements(pdf):
            if "/Pg" in element and (new := moved.get(element.Pg.objgen)):
                _move_marks(element, *new)
        for _, right in reversed(pairs):
            del pdf.pages[right]
        pdf.save(out := BytesIO(), deterministic_id=True)
    return out.getvalue()


def _join(pdf: pikepdf.Pdf, left: Any, right: Any, width: float) -> tuple[Any, Any]:
    height, resources = float(left.mediabox[3]), right.obj.Resources
    form = pdf.make_stream(
        right.obj.Contents.read_bytes(),
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=[0, 0, width, height],
        Resources=resources,
    )
    if "/StructParents" in right.obj:
        form.StructParents = right.obj.StructParents
    # All pages share one set of resources, and a drawing may not be among its own.
    drawings = {**resources.get("/XObject", {}), "/Facing": form}
    left.obj.Resources = Dictionary({**resources, "/XObject": Dictionary(drawings)})
    left.contents_add(f"q 0 0 {width} {height} re W n\n".encode(), prepend=True)
    left.contents_add(f"\nQ q 1 0 0 1 {width} 0 cm /Facing Do Q\n".encode())
    left.obj.MediaBox = left.obj.TrimBox = left.obj.BleedBox = [0, 0, 2 * width, height]
    for link in (links := list(right.obj.get("/Annots", []))):
        link.Rect = [float(side) + width * (1 - at % 2) for at, side in enumerate(link.Rect)]
    if links:
        left.obj.Annots, left.obj.Tabs = Array([*left.obj.get("/Annots", []), *links]), Name.S
    return left.obj, form


def _destinations(pdf: Any) -> Iterator[Any]:
    if "/Dests" in pdf.Root.get("/Names", {}):
        yield from list(pdf.Root.Names.Dests.Names)[1::2]
    marks = [pdf.Root.get("/Outlines")]
    while marks:
        if (mark := marks.pop()) is not None:
            marks += [mark.get("/First"), mark.get("/Next")]
            yield from [mark.Dest] if "/Dest" in mark else []


def _elements(pdf: pikepdf.Pdf) -> list[Any]:
    kinds = (Name.StructElem, Name.OBJR)
    return [
        thing
        for thing in pdf.objects
        if isinstance(thing, Dictionary) and thing.get("/Type") in kinds
    ]


def _move_marks(element: Any, page: Any, form: Any) -> None:
    element.Pg = page
    for at, kid in enumerate(element.get("/K", [])):
        if isinstance(kid, int):
            element.K[at] = Dictionary(Type=Name.MCR, Pg=page, Stm=form, MCID=kid)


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
    """A zine that has been laid out once, of which any spread can then be written quickly."""

    setter: Typesetter
    script: Manuscript
    pages: Pages

    @property
    def spreads(self) -> list[range]:
        return facing(self.pages.book.length)

    @cached_property
    def _facing(self) -> bytes:
        """Written whole, since a link to a page that was left out would be an error."""
        with self.setter.setting(self.script):
            singles = self.pages.book.write(range(self.pages.book.length))
        return as_spreads(singles, self.spreads)

    def spread(self, number: int) -> bytes:
        """Write one spread as a PDF of one page. The front cover is 0."""
        with pikepdf.open(BytesIO(self._facing)) as whole, pikepdf.new() as one:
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
    with setter.setting(script):
        pages = set_pages(setter, script, zine.leaf_on(paper), Padding())
    count_together(printers.problems)
    return Proof(setter, script, pages)


def print_zine(printers: Printers, zine: Zine, target: str, thickness: float) -> Edition:
    setter, script, paper = typesetter_for(printers, zine)
    # Full-size pages are printed as they are, so only smaller ones are folded.
    folded = target in ("home", "mini") and not zine.full_size
    flip, leaf = printers.options.backs, zine.leaf_on(paper)
    padding = Padding(order.MINI_PAGES if zine.mini else order.PAGES_A_SHEET)
    with setter.setting(script):
        pages = set_pages(setter, script, leaf, padding if folded else Padding())
        count_together(printers.problems)
        printers.problems.stop_on_error()
        screen = pages.book.write(pages.text, pages.back, tagged=target != "mini")
        notes = pages.book.write(pages.notes) if pages.notes else None
    length = len(pages.text) + len(pages.notes) + len(pages.back)
    if target == "spreads":
        return Edition({"spreads": as_spreads(screen, facing(length))}, length, paper)
    files = {} if target == "mini" else {"screen": screen}
    language = script.manifest.language or script.labels.say("language")
    singles = Singles(screen, notes, leaf.trim, script.manifest.title, language)
    if folded and zine.mini:
        from spypress.pdf.press.booklet import draw_guides

        guides = draw_guides(paper, script.labels, setter.font("label"))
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
    setter, script, paper = typesetter_for(printers, zine)
    leaf, padding = zine.leaf_on(paper, bleed, safe), Padding(multiple, least, blank)
    with setter.setting(script):
        pages = set_pages(setter, script, leaf, padding, covers)
        count_together(printers.problems)
        runs = pages.text, pages.notes, pages.back
        pdf = with_trim(pages.book.write(*runs), bleed, blank)
        return Rendered(pdf, sum(map(len, runs)) + blank)


def shop_cover(printers: Printers, zine: Zine, *, bleed: float = 0, spine: float = 0) -> Rendered:
    """Make one page: the back cover, the spine and the front cover, lengths in millimetres."""
    _refuse_mini(zine)
    setter, script, paper = typesetter_for(printers, zine)
    with setter.setting(script):
        book = set_wrap(setter, script, zine.leaf_on(paper, bleed), spine)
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
