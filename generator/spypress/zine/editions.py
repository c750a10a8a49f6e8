"""Make whichever edition of a zine is ordered, and say what to do with it."""

from dataclasses import dataclass
from pathlib import Path

from spypress.base.paper import ZINE_SHOPS
from spypress.base.reach import shown
from spypress.base.text import counted
from spypress.pdf.options import PrintOptions
from spypress.pdf.press.booklet import PAGES_A_SHEET
from spypress.pdf.printer import Printers
from spypress.zine.blocks.adventures import OPEN_HANDOUTS, SECRET_HANDOUTS
from spypress.zine.leaf import Form
from spypress.zine.loading import Zine
from spypress.zine.order import Order
from spypress.zine.printing import Edition, print_zine

_USE_OF_HANDOUTS = {
    OPEN_HANDOUTS: "Print {} on one side, for the players.",
    SECRET_HANDOUTS: "Print {} on one side, and keep it hidden until each piece is handed over.",
}


@dataclass(frozen=True)
class Made:
    """Files by their names. Those that are not for a shop come with `advice` on their use."""

    files: dict[str, bytes]
    advice: str = ""


def form_for(order: Order, options: PrintOptions) -> Form | None:
    """Return the form of page that an edition has, whatever the zine's own size."""
    if options.large_print:
        return Form.LARGE_PRINT
    return {"mini": Form.MINI, "epub": Form.REFLOWING}.get(order.target)


def make_edition(printers: Printers, zine: Zine, order: Order, out: Path) -> Made:
    if order.target in ZINE_SHOPS:
        from spypress.zine.shops import shop_files

        return Made(shop_files(printers, zine, out, order))
    if order.target == "store":
        from spypress.zine.store import store_files

        return Made(store_files(printers, zine))
    if order.target == "epub":
        from spypress.zine.epub.package import make_epub

        name = f"{zine.name}.epub"
        return Made({name: make_epub(printers, zine)}, f"{shown(out / name)} is for e-readers.")
    edition = print_zine(printers, zine, order.target, order.thickness)
    names = {part: f"{zine.name}-{part}.pdf" for part in edition.files}
    if zine.form is Form.LARGE_PRINT:
        names |= {part: f"{zine.name}-{part}-large-print.pdf" for part in zine.handouts}
    files = {names[part]: pdf for part, pdf in edition.files.items()}
    flip = printers.options.backs.replace("-", " ")
    advice = _advice(shown(out / [*files][-1]), edition, order.target, flip)
    for part in zine.handouts:
        advice += "\n" + _USE_OF_HANDOUTS[part].format(shown(out / names[part]))
    return Made(files, advice)


def _advice(file: str, edition: Edition, target: str, flip: str) -> str:
    paper, pages, kind = edition.paper.name, counted(edition.pages, "page"), [*edition.files][-1]
    if target in ("screen", "spreads") or edition.pages == 1:
        return f"{file} has {pages}{', side by side' if target == 'spreads' else ''}."
    if kind == "mini":
        return f"Print {file} at 100% on one side of {paper}; slit the solid line, fold."
    both_sides = f"Print {file} at 100% on both sides"
    if kind == "pamphlet":
        return f"{both_sides} of {paper}, flipped on the {flip}, and fold it in three."
    if kind == "booklet":
        sheets = counted(edition.pages // PAGES_A_SHEET, "sheet")
        return f"{both_sides}, flipped on the {flip}: {sheets} of {paper}. Fold and staple."
    return f"{both_sides} of {paper}: {pages}."
