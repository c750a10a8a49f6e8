"""Make what a shop's page shows of a zine: its cover, a few spreads, and its first pages."""

from collections.abc import Sequence
from math import ceil

from PIL import Image, ImageEnhance, ImageFilter, ImageOps

from spypress.base.paper import Size
from spypress.pdf.press.raster import as_png, page_as_picture
from spypress.pdf.press.spreads import side_by_side
from spypress.pdf.printer import Printers
from spypress.read.settings import read_target
from spypress.zine.leaf import Form, Leaf, leaf_of
from spypress.zine.loading import Zine
from spypress.zine.printing import Proof, proof_zine
from spypress.zine.typeset import cover_style, set_front_cover

MOST_SPREADS = 4
# A preview has this share of the pages, within these bounds.
PREVIEW_SHARE, LEAST_PREVIEWED, MOST_PREVIEWED = 0.25, 3, 12
_SCREEN_PPI = 96
# A drawn cover is set afresh in each shop's shape, with its longer side this long, in millimetres.
_COVER_SIDE = 200


def store_files(printers: Printers, zine: Zine) -> dict[str, bytes]:
    target, proof = read_target("books", "store", zine.content.context), proof_zine(printers, zine)
    printers.problems.stop_on_error()
    spoiling, files = proof.book.pages_with("data-spoils"), {}
    is_pamphlet = zine.form is Form.PAMPHLET
    # A pamphlet's preview is the two panels that show when it is folded.
    previewed = [0, min(proof.views[-1])] if is_pamphlet else _first_pages(proof, spoiling)
    with proof.setter.setting(proof.script):
        for shop, (width, height) in target.covers.items():
            files[f"cover-{shop}-{width}x{height}.png"] = cover_picture(proof, (width, height))
        if runs := [range(at, at + 1) for at in previewed]:
            files["preview.pdf"] = proof.book.write(*runs, tagged=True)
    if is_pamphlet:
        spreads = _spreads_of_pamphlet(zine, proof, files["preview.pdf"])
    else:
        spreads = _spreads_of_book(proof, spoiling)
    for count, spread in enumerate(spreads, 1):
        files[f"spread-{count}.png"] = as_png(_drawn(spread, target.most_pixels), _SCREEN_PPI)
    return {f"{zine.name}-store/{zine.name}-{name}": data for name, data in files.items()}


def _first_pages(proof: Proof, spoiling: set[int]) -> list[int]:
    """Return the pages of a book's preview, without those that would spoil a mission."""
    length = proof.book.length
    count = min(max(ceil(length * PREVIEW_SHARE), LEAST_PREVIEWED), MOST_PREVIEWED, length)
    return [at for at in range(count) if at not in spoiling]


def _spreads_of_book(proof: Proof, spoiling: set[int]) -> list[bytes]:
    """Return views from all through a book, but none that would spoil a mission."""
    inner = [at for at in range(1, len(proof.views) - 1) if spoiling.isdisjoint(proof.views[at])]
    # The second view has the contents, and is shown only if there is little else.
    if len(inner) > 2 and inner[0] == 1:
        inner = inner[1:]
    if not inner and 0 not in spoiling:
        inner = [0]
    return _evenly_chosen(proof, inner, MOST_SPREADS)


def _spreads_of_pamphlet(zine: Zine, proof: Proof, outer_panels: bytes) -> list[bytes]:
    """Return the outer panels side by side, and some of the inside unless it holds a mission."""
    width = zine.leaf_on(proof.setter.paper).trim.width
    outside = side_by_side(outer_panels, [{0: 0, 1: width}])
    if zine.script.has_a_mission:
        return [outside]
    return [outside, *_evenly_chosen(proof, range(1, len(proof.views) - 1), MOST_SPREADS - 1)]


def _evenly_chosen(proof: Proof, views: Sequence[int], most: int) -> list[bytes]:
    count = min(most, len(views))
    return [proof.spread(views[at * len(views) // count]) for at in range(count)]


def _drawn(pdf: bytes, pixels: int) -> Image.Image:
    """Draw a PDF's first page with its longer side this many pixels long."""
    rough = page_as_picture(pdf, 0, 72)
    return page_as_picture(pdf, 0, 72 * pixels / max(rough.size))


def cover_picture(proof: Proof, size: tuple[int, int]) -> bytes:
    """Draw the cover in this shape. One that cannot change shape stands on a blur of itself."""
    script = proof.script
    if cover_style(script) and "front" not in script.covers:
        width, height = (side * _COVER_SIDE / max(size) for side in size)
        text = Size("text", width - 26, height - 26)
        leaf = Leaf(Form.HALF, Size(proof.setter.paper.name, width, height), text, 13, 13)
        cover = _drawn(set_front_cover(proof.setter, script, leaf).write(range(1)), 2 * max(size))
        return as_png(cover.resize(size, Image.Resampling.LANCZOS), _SCREEN_PPI)
    book = proof.book
    if not script.manifest.has_cover:
        book = set_front_cover(proof.setter, script, leaf_of(script.form, proof.setter.paper))
    cover = _drawn(book.write(range(1)), 2 * max(size))
    blurred = ImageOps.fit(cover, size).filter(ImageFilter.GaussianBlur(max(size) / 25))
    ground = ImageEnhance.Brightness(blurred).enhance(0.45)
    cover = ImageOps.contain(cover, size, Image.Resampling.LANCZOS)
    ground.paste(cover, ((size[0] - cover.width) // 2, (size[1] - cover.height) // 2))
    return as_png(ground, _SCREEN_PPI)
