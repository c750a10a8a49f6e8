"""Mend what WeasyPrint writes: its tags, its repeated drawings, its pictures and its fonts.

WeasyPrint shares a photograph between pages but draws an SVG anew each time. This hands it an SVG
in a photograph's place: a form that every page refers to.

WeasyPrint embeds a whole picture and clips it, so anyone could take out what was cropped away.
"""

from collections.abc import Container
from copy import copy
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from math import ceil
from typing import Any

import uharfbuzz as harfbuzz

from spypress.pdf.render.weasy.boxes import PX_AN_INCH, laid_out_boxes
from spypress.pdf.render.weasy.engine import weasyprint


def keep_sound_links(page: Any, anchors: Container[str]) -> None:
    """Remove the links that lie inside other links, or lead to a page that is not written.

    Emphasis inside a link becomes a second link over the first, with no Link tag.
    """
    page.links = [
        (kind, target, edges, box)
        for kind, target, edges, box in page.links
        if box.element_tag.partition(":")[0] == "a" and (kind != "internal" or target in anchors)
    ]


def wrap_list_items(pdf: Any) -> None:
    """Give every list item a body.

    An item may hold only a label and a body; the part that runs over a page is given neither.
    """

    def element(reference: bytes) -> Any:
        return pdf.objects[int(reference.split()[0])]

    items: list[Any] = [
        item for item in pdf.objects if isinstance(item, dict) and item.get("S") == "/LI"
    ]
    for item in items:
        strays = [kid for kid in item["K"] if element(kid)["S"] not in ("/Lbl", "/LBody")]
        if strays:
            keys = {**item, "S": "/LBody", "P": item.reference, "K": type(item["K"])(strays)}
            pdf.add_object(body := type(item)(keys))
            item["K"][:] = [*(kid for kid in item["K"] if kid not in strays), body.reference]
            for kid in strays:
                element(kid)["P"] = body.reference


def scope_wide_headers(pdf: Any) -> None:
    """Tie each wide header to all of its columns.

    A header over several columns is tied to the first of them only.
    """
    for cell in pdf.objects:
        if isinstance(cell, dict) and cell.get("S") == "/TH" and "ColSpan" in cell["A"]:
            cell["A"]["Scope"] = "/Column"


# A form is this wide, and is scaled to each box of its shape.
_WIDTH = 200


class ImageCache(dict[str, Any]):
    """WeasyPrint's images by address, in which those under `folder` are drawn once."""

    def __init__(self, folder: str) -> None:
        super().__init__()
        self._folder = folder

    def __setitem__(self, address: str, image: Any) -> None:
        if image is not None and address.startswith(self._folder):
            # WeasyPrint goes on to use the image itself, so no other object can stand in for it.
            image.draw = partial(_draw_once, address.removeprefix(self._folder), copy(image))
        super().__setitem__(address, image)


def _draw_once(name: str, svg: Any, stream: Any, width: float, height: float, style: Any) -> None:
    tall = round(_WIDTH * height / width, 1)
    with stream.stacked():
        stream.transform(a=width / _WIDTH, d=width / _WIDTH)
        stream.draw_x_object(stream.add_image(_Form(f"{name}-{tall}", svg, stream, tall), False, 1))


@dataclass
class _Form:
    id: str
    svg: Any
    stream: Any
    height: float

    def get_x_object(self, *_: Any) -> Any:
        # A group is listed among its parent's resources, so it gets a parent that is thrown away.
        parent = self.stream.clone(resources={"XObject": {}, "ColorSpace": {}})
        form = parent.add_group(0, 0, _WIDTH, self.height)
        del form.extra["Group"], form.extra["Resources"]["ColorSpace"]
        self.svg.draw(form, _WIDTH, self.height, None)
        return form


# Pixels to an inch, by format. Photographs are kept as JPEG, and drawings as PNG.
PRINT_PPI = {"JPEG": 300, "PNG": 600}
JPEG_QUALITY = 88

Rectangle = tuple[int, int, int, int]


@dataclass
class _Trimmed:
    """Stands in for the `whole` picture, and draws the `part` of it that is inside `shown`."""

    whole: Any
    part: Any
    shown: Rectangle

    def get_intrinsic_size(self, resolution: float, font_size: float) -> Any:
        return self.whole.get_intrinsic_size(resolution, font_size)

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        left, top, right, bottom = self.shown
        across, down = width / self.whole.width, height / self.whole.height
        stream.transform(e=left * across, f=top * down)
        self.part.draw(stream, (right - left) * across, (bottom - top) * down, style)


def trim_pictures(pages: list[Any], zoom: int) -> None:
    """Replace each picture on WeasyPrint's pages that is cropped or has pixels to spare."""
    library = weasyprint()
    parts: dict[str, Any] = {}
    for box in (box for page in pages for box in laid_out_boxes(page)):
        whole = getattr(box, "replacement", None)
        if not isinstance(whole, library.images.RasterImage) or not box.width or not box.height:
            continue
        width, height, x, y = library.layout.replaced.replacedbox_layout(box)
        left, right = _inside(box.content_box_x() - x, box.width, width, whole.width)
        top, bottom = _inside(box.content_box_y() - y, box.height, height, whole.height)
        scale = min(PRINT_PPI[whole.format] * zoom * width / PX_AN_INCH / whole.width, 1)
        size = ceil((right - left) * scale), ceil((bottom - top) * scale)
        if size != (whole.width, whole.height):
            shown = (left, top, right, bottom)
            name = "-".join(map(str, [whole.id, *shown, *size]))
            if name not in parts:
                parts[name] = _part_of(whole, shown, size, name)
            box.replacement = _Trimmed(whole, parts[name], shown)


def _inside(start: float, length: float, drawn: float, pixels: int) -> tuple[int, int]:
    """Return the range of a picture's pixels, along one side, that falls inside its box."""
    first = min(max(round(start / drawn * pixels), 0), pixels - 1)
    return first, max(min(round((start + length) / drawn * pixels), pixels), first + 1)


def _part_of(whole: Any, shown: Rectangle, size: tuple[int, int], name: str) -> Any:
    from PIL import Image

    image = Image.open(BytesIO(whole.image_data.data)).convert(whole.mode)
    part = image.crop(shown).resize(size, Image.Resampling.LANCZOS)
    part.save(encoded := BytesIO(), whole.format, quality=JPEG_QUALITY)
    return weasyprint().images.RasterImage(Image.open(encoded), name, encoded.getvalue())


_LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"SVG ")


class SubsettingFonts(dict[object, Any]):
    """WeasyPrint's table of used fonts, with subsetting done by the uharfbuzz wheel.

    WeasyPrint's own needs a system library that fresh machines lack; without it, each document
    takes over a second longer.
    """

    def __setitem__(self, key: object, font: Any) -> None:
        font.subset = partial(_subset, font)
        super().__setitem__(key, font)


def _subset(font: Any, glyphs: dict[int, str], hinting: bool) -> None:
    if not glyphs:
        return
    wanted = harfbuzz.SubsetInput()
    wanted.glyph_set.update(set(glyphs))
    wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in _LAYOUT_TABLES})
    flags = harfbuzz.SubsetFlags
    wanted.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.DESUBROUTINIZE
    try:
        face = harfbuzz.subset(harfbuzz.Face(font.file_content, font.index), wanted)
    except RuntimeError:
        return  # The whole font is larger, and just as right.
    font.file_content, font.index = face.blob.data, 0
