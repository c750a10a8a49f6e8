"""A zine's files for a print shop, or as pictures."""

from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pikepdf

from spypress.base.paper import BLEED, POINTS_A_MM, Target
from spypress.base.reach import shown
from spypress.pdf.press.pdfx import to_pdfx
from spypress.pdf.press.preflight import report
from spypress.pdf.press.raster import as_png, pictures
from spypress.pdf.printer import Printers
from spypress.pdf.render.pages import Rendered
from spypress.read.settings import read_target
from spypress.zine.loading import Zine
from spypress.zine.printing import shop_cover, shop_pages


def shop_files(
    printers: Printers, zine: Zine, out: Path, target_name: str, spine: float
) -> dict[str, bytes]:
    target = read_target("books", target_name, zine.content.context)
    if target_name == "png":
        pages = shop_pages(printers, zine, bleed=BLEED if printers.options.bleed else 0)
        drawn = enumerate(pictures([pages.pdf], target.ppi), 1)
        return {
            f"{zine.name}-png/{zine.name}-{n:03}.png": as_png(page, target.ppi) for n, page in drawn
        }
    trim = zine.leaf_on(printers.get(zine.content, zine.paper).paper).trim
    inside = _inside(printers, zine, target)
    cover = shop_cover(printers, zine, bleed=target.bleed, spine=spine)
    printers.problems.stop_on_error()
    one_sheet = replace(
        target, inner_bleed=True, least_pages=1, page_multiple=1, blank_last_page=False
    )
    files = {}
    for part, pdf, wanted, width in (
        ("pages", inside.pdf, target, trim.width),
        ("cover", cover.pdf, one_sheet, 2 * trim.width + spine),
    ):
        name = f"{zine.name}-{target.name}-{part}.pdf"
        files[name] = _converted(pdf, zine, wanted)
        report(files[name], shown(out / name), wanted, (width, trim.height), printers.problems)
    return files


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
    target = read_target("books", target_name, zine.content.context)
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
