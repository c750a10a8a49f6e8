"""Draw a PDF's pages as RGB pictures."""

from collections.abc import Iterator, Sequence
from io import BytesIO

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image


def pictures(pdfs: Sequence[bytes], ppi: float) -> Iterator[Image.Image]:
    for data in pdfs:
        with pdfium.PdfDocument(data) as pdf:
            for page in pdf:
                # Drawn by hand because `render` rounds up, and vendors count pixels.
                width, height = (round(side * ppi / 72) for side in page.get_size())
                bitmap = pdfium.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRx)
                bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
                raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
                yield bitmap.to_pil().convert("RGB")


def as_png(picture: Image.Image, ppi: float) -> bytes:
    picture.save(out := BytesIO(), "PNG", dpi=(ppi, ppi), compress_level=3)
    return out.getvalue()
