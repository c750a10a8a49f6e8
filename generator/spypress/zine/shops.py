"""A zine's files for a print shop, or as pictures."""

from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pikepdf

from spypress.base.paper import BLEED, POINTS_A_MM, Target
from spypress.base.problems import Refusal, count_together
from spypress.base.reach import shown
from spypress.pdf.press.booklet import with_trim
from spypress.pdf.press.pdfx import to_pdfx
from spypress.pdf.press.preflight import report
from spypress.pdf.press.raster import as_png, pictures
from spypress.pdf.printer import Printers
from spypress.pdf.render.pages import Rendered
from spypress.read.settings import read_target
from spypress.zine.leaf import Form
from spypress.zine.loading import Zine
from spypress.zine.order import Order
from spypress.zine.printing import print_zine, typesetter_for
from spypress.zine.typeset import Padding, set_pages, set_wrap


def shop_files(printers: Printers, zine: Zine, out: Path, order: Order) -> dict[str, bytes]:
    target, spine = _target_for(zine, order.target), order.spine
    if order.target == "png":
        if zine.form in (Form.PAMPHLET, Form.MINI) and not printers.options.bleed:
            pdfs = [*reversed(print_zine(printers, zine, "spreads", 0).files.values())]
        else:
            pdfs = [shop_pages(printers, zine, bleed=BLEED if printers.options.bleed else 0).pdf]
        drawn = enumerate(pictures(pdfs, target.ppi), 1)
        return {
            f"{zine.name}-png/{zine.name}-{n:03}.png": as_png(page, target.ppi) for n, page in drawn
        }
    trim = zine.leaf_on(printers.get(zine.content, zine.paper).paper).trim
    inside = _inside(printers, zine, target)
    cover = shop_cover(printers, zine, bleed=target.bleed, safe=target.safe, spine=spine)
    printers.problems.stop_on_error()
    one_sheet = replace(
        target, inner_bleed=True, least_pages=1, page_multiple=1, blank_last_page=False
    )
    files = {}
    for part, pdf, wanted, width in (
        ("pages", inside.pdf, replace(target, is_grey=order.greyscale), trim.width),
        ("cover", cover.pdf, one_sheet, 2 * trim.width + spine),
    ):
        name = f"{zine.name}-{target.name}-{part}.pdf"
        files[name] = _converted(pdf, zine, wanted)
        report(files[name], shown(out / name), wanted, (width, trim.height), printers.problems)
    return files


def _target_for(zine: Zine, name: str) -> Target:
    """Return a shop's rules for a book of this zine's size."""
    target = read_target("books", name, zine.content.context)
    if zine.form.is_whole_sheet and target.large_page_multiple:
        return replace(target, page_multiple=target.large_page_multiple)
    return target


def _inside(printers: Printers, zine: Zine, target: Target) -> Rendered:
    return shop_pages(
        printers,
        zine,
        bleed=target.bleed,
        safe=target.safe,
        multiple=target.page_multiple,
        least=target.least_pages,
        blank=int(target.blank_last_page),
        covers=False,
    )


def pages_for_shop(printers: Printers, zine: Zine, target_name: str) -> tuple[int, int]:
    """Return how many pages a zine has of its own inside its cover, and how many a shop needs."""
    target = _target_for(zine, target_name)
    unpadded = replace(target, page_multiple=1, least_pages=0, blank_last_page=False)
    own = _inside(printers, zine, unpadded).pages
    least = max(own + int(target.blank_last_page), target.least_pages)
    return own, least + -least % target.page_multiple


def _converted(data: bytes, zine: Zine, target: Target) -> bytes:
    if not target.standard:
        return data
    with pikepdf.open(BytesIO(data)) as pdf:
        if not target.inner_bleed:
            _cut_inner_bleed(pdf, target.bleed * POINTS_A_MM)
        theme = zine.script.look.theme_over(zine.content.theme)
        return to_pdfx(pdf, zine.script.manifest.title, target, theme)


def _cut_inner_bleed(pdf: pikepdf.Pdf, bleed: float) -> None:
    for number, page in enumerate(pdf.pages, 1):
        _, _, width, height = map(float, page.mediabox)
        # Odd pages are bound on their left.
        shift = bleed * (number % 2)
        page.contents_add(f"1 0 0 1 {-shift:.3f} 0 cm\n".encode(), prepend=True)
        page.obj.MediaBox = page.obj.BleedBox = [0, 0, round(width - bleed, 3), height]
        page.obj.TrimBox = [
            round(side, 3) for side in (bleed - shift, bleed, width - bleed - shift, height - bleed)
        ]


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
    _refuse_one_sheet(zine)
    setter, script, paper = typesetter_for(printers, zine)
    leaf, padding = zine.leaf_on(paper, bleed, safe), Padding(multiple, least, blank)
    with setter.setting(script):
        pages = set_pages(setter, script, leaf, padding, covers)
        count_together(printers.problems)
        runs = pages.text, pages.notes, pages.back
        pdf = with_trim(pages.book.write(*runs), bleed, blank)
        return Rendered(pdf, sum(map(len, runs)) + blank)


def shop_cover(
    printers: Printers, zine: Zine, *, bleed: float = 0, safe: float = 0, spine: float = 0
) -> Rendered:
    """Make one page: the back cover, the spine and the front cover, lengths in millimetres."""
    _refuse_one_sheet(zine)
    setter, script, paper = typesetter_for(printers, zine)
    with setter.setting(script):
        book = set_wrap(setter, script, zine.leaf_on(paper, bleed, safe), spine)
        return Rendered(with_trim(book.write(range(book.length)), bleed), book.length)


def _refuse_one_sheet(zine: Zine) -> None:
    if zine.form in (Form.MINI, Form.PAMPHLET):
        what = "a mini-zine" if zine.form is Form.MINI else "a pamphlet"
        message = f"{what} is one folded sheet, not a book"
        hint = "print it at home, or give it another size"
        raise Refusal("wrong-target", zine.script.places[0], message, hint)
