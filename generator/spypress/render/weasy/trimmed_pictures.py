"""Put into a PDF only the part of a picture that shows, with no more pixels than print needs.

WeasyPrint embeds a whole picture and clips it, so anyone could take out what was cropped away.
"""

from dataclasses import dataclass
from io import BytesIO
from math import ceil
from typing import Any

from spypress.render.weasy.boxes import PX_AN_INCH, laid_out_boxes
from spypress.render.weasy.engine import weasyprint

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


def trim_pictures(pages: list[Any]) -> None:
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
        scale = min(PRINT_PPI[whole.format] * width / PX_AN_INCH / whole.width, 1)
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
