"""Users' pictures: checked to be pictures, turned upright, and stripped of all but their pixels."""

import warnings
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from spypress.base.problems import Place, Refusal, quoted
from spypress.base.reach import read_bytes

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
MOST_MEGABYTES = 40
MOST_MEGAPIXELS = 120
# A portrait prints 5 cm high, so this is about 500 ppi.
PORTRAIT_PIXELS = 1000


@dataclass(frozen=True)
class Picture:
    """Data that a template may hold: pixels, with no path to follow."""

    data: bytes
    media_type: str
    width: int
    height: int


def load_picture(path: Path, asked_at: Place, most_pixels: int = PORTRAIT_PIXELS) -> Picture:
    """`most_pixels` is the longest side that is kept."""
    from PIL import Image, ImageOps

    data, name = read_bytes(path, MOST_MEGABYTES, asked_at), quoted(path.name)
    too_big = Refusal(
        "over-limit",
        asked_at,
        f"{name} has over {MOST_MEGAPIXELS} million pixels",
        "save a smaller copy",
    )
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            opened = Image.open(BytesIO(data), formats=FORMATS)
            if opened.width * opened.height > MOST_MEGAPIXELS * 10**6:
                raise too_big
            opened.draft("RGB", (most_pixels, most_pixels))
            upright = ImageOps.exif_transpose(opened)
            if upright.mode.startswith("I;16"):
                # A plain conversion clips 16-bit greys to white.
                upright = upright.convert("I").point(lambda level: level / 256)
            clear = upright.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_big from None
    except (OSError, ValueError, SyntaxError, EOFError):
        heic = data[4:12] in (b"ftypheic", b"ftypmif1")
        message = (
            f"{name} is a HEIC photograph" if heic else f"{name} is not a picture, or is damaged"
        )
        raise Refusal(
            "bad-picture", asked_at, message, "save it as a JPEG, PNG or WebP file"
        ) from None
    clear.thumbnail((most_pixels, most_pixels))
    flat = Image.new("RGB", clear.size, "white")
    flat.paste(clear, mask=clear)
    # Drawings and maps have few colours, and JPEG would smear their lines.
    return _encoded(flat, "PNG" if flat.getcolors(256) else "JPEG")


def _encoded(image: "Image", form: str) -> Picture:
    image.save(out := BytesIO(), form, quality=92)
    return Picture(out.getvalue(), f"image/{form.lower()}", *image.size)


def as_line_work(picture: Picture) -> Picture:
    """A pencil-sketch version for saver ink: edges stay, and flat areas go white."""
    from PIL import Image, ImageChops, ImageFilter, ImageOps

    grey = ImageOps.autocontrast(Image.open(BytesIO(picture.data)).convert("L"))
    blurred = grey.filter(ImageFilter.GaussianBlur(max(grey.size) / 70))
    edges = ImageChops.subtract(blurred, grey, scale=0.3)
    return _encoded(ImageOps.invert(edges), "JPEG")
