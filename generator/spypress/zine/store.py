"""Make what a shop's page shows of a zine: its cover, a few spreads, and its first pages."""

from collections.abc import Iterator, Sequence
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
    previewed, files = _previewed(zine, proof), {}
    with proof.setter.setting(proof.script):
        for shop, (width, height) in target.covers.items():
            files[f"cover-{shop}-{width}x{height}.png"] = cover_picture(proof, (width, height))
        if runs := [range(at, at + 1) for at in previewed]:
            files["preview.pdf"] = proof.book.write(*runs, tagged=True)
    for count, spread in enumerate(_spreads(zine, proof, files.get("preview.pdf", b"")), 1):
        files[f"spread-{count}.png"] = as_png(_drawn(spread, target.most_pixels), _SCREEN_PPI)
    return {f"{zine.name}-store/{zine.name}-{name}": data for name, data in files.items()}


def _previewed(zine: Zine, proof: Proof) -> Sequence[int]:
    """Return the first pages that spoil nothing; of a pamphlet, those that show when folded."""
    length = proof.book.length
    if zine.form is Form.PAMPHLET:
        return [0, min(proof.views[-1])]
    count = min(max(ceil(length * PREVIEW_SHARE), LEAST_PREVIEWED), MOST_PREVIEWED, length)
    spoiling = proof.book.pages_with("data-spoils")
    return [at for at in range(count) if at not in spoiling]


def _spreads(zine: Zine, proof: Proof, preview: bytes) -> Iterator[bytes]:
    """Yield views from all through a book, but none that would spoil a mission."""
    views, spoiling = proof.views, proof.book.pages_with("data-spoils")
    inner = [at for at in range(1, len(views) - 1) if spoiling.isdisjoint(views[at])]
    most = MOST_SPREADS
    if zine.form is Form.PAMPHLET:
        width = zine.leaf_on(proof.setter.paper).trim.width
        yield side_by_side(preview, [{0: 0, 1: width}])
        inner, most = [] if zine.script.has_a_mission else inner, most - 1
    else:
        # The second view has the contents, and is shown only if there is little else.
        inner = inner[1:] if len(inner) > 2 and inner[0] == 1 else inner
        inner = inner or ([] if 0 in spoiling else [0])
    count = min(most, len(inner))
    yield from (proof.spread(inner[at * len(inner) // count]) for at in range(count))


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
