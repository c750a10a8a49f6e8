"""Turn each page of a PDF into a picture for the browser, with its words for a screen reader."""

from base64 import b64encode
from io import BytesIO

import pypdfium2 as pdfium

SHEET_PIXELS = 1600
CARD_PIXELS = 700


def page_pictures(pdf: bytes, pixels: int = SHEET_PIXELS) -> list[dict[str, str]]:
    pictures = []
    with pdfium.PdfDocument(pdf) as document:
        for page in document:
            image = page.render(scale=pixels / page.get_height()).to_pil()
            # A fifth of the time that PNG takes. Full colour resolution keeps red type sharp.
            image.save(out := BytesIO(), "JPEG", quality=88, subsampling=0)
            words = " ".join(page.get_textpage().get_text_range().split())
            source = f"data:image/jpeg;base64,{b64encode(out.getvalue()).decode()}"
            pictures.append({"source": source, "words": words})
    return pictures
