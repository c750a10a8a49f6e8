"""Hold a printed page against its reference picture in pictures/."""

from pathlib import Path

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops, ImageFilter, ImageOps

from paper import ROOT

REFERENCES = Path(__file__).parent / "pictures"
DIFFERENCES = ROOT / "output" / "looks"
RENEW = "python3 run.py test tests/looks --renew-pictures"

PIXELS_A_POINT, COLOURS = 0.6, 48
# Of 255, after blurring. Another Pango moves letters by less than a pixel, which stays under this.
TOLERANCE = 20


def picture_of(pdf, page=0):
    with pdfium.PdfDocument(pdf) as document:
        document.init_forms()
        # Drawn large and reduced, so that thin lines do not snap to whole pixels.
        large = document[page].render(scale=4 * PIXELS_A_POINT).to_pil().convert("RGB")
    return large.reduce(4)


def difference(reference, printed):
    """How far apart the pictures are at each pixel, in the channel that differs most."""
    blurred = (picture.filter(ImageFilter.BoxBlur(1)) for picture in (reference, printed))
    red, green, blue = ImageChops.difference(*blurred).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def compare(name, printed, renew=False):
    path = REFERENCES / f"{name}.png"
    reference = Image.open(path).convert("RGB") if path.exists() else None
    if reference is None:
        fault = f"{name} has no reference picture"
    elif reference.size != printed.size:
        fault = f"{name} is {printed.size} pixels, and its reference {reference.size}"
    elif difference(reference, printed).getextrema()[1] > TOLERANCE:
        fault = f"{name} does not look like its reference"
    else:
        return
    if renew:
        path.parent.mkdir(parents=True, exist_ok=True)
        printed.quantize(COLOURS, Image.Quantize.MAXCOVERAGE).save(path, optimize=True)
        return
    shown = DIFFERENCES / f"{name}.png"
    shown.parent.mkdir(parents=True, exist_ok=True)
    _side_by_side(reference, printed).save(shown)
    pytest.fail(f"{fault}: see {shown}\nIf the change is meant, run: {RENEW}", pytrace=False)


def _side_by_side(reference, printed):
    """The reference, the printed page, and the places that differ in red."""
    before = ImageOps.pad(reference, printed.size) if reference else printed.point(lambda _: 255)
    marked = printed.convert("L").point(lambda level: 170 + level // 3).convert("RGB")
    marked.paste("red", mask=difference(before, printed).point(lambda d: 255 * (d > TOLERANCE)))
    strip = Image.new("RGB", (3 * printed.width, printed.height))
    for at, picture in enumerate((before, printed, marked)):
        strip.paste(picture, (at * printed.width, 0))
    return strip
