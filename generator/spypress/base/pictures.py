"""Users' pictures: checked, turned upright, put into sRGB, and stripped of all but pixels."""

import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from spypress.base.problems import Place, Problems, Refusal, quoted
from spypress.base.reach import read_bytes
from spypress.base.svg import is_svg, rasterise

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS: tuple[str, ...] = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
MOST_MEGABYTES = 40
MOST_MEGAPIXELS = 120
# A portrait prints 5 cm high, so this is about 500 ppi.
PORTRAIT_PIXELS = 1000
_PILLOW_SETTINGS = threading.Lock()


@dataclass(frozen=True)
class Picture:
    """Data that a template may hold: pixels, with no path to follow."""

    data: bytes
    media_type: str
    width: int
    height: int


def load_picture(
    path: Path,
    asked_at: Place,
    most_pixels: int = PORTRAIT_PIXELS,
    problems: Problems | None = None,
) -> Picture:
    """`most_pixels` is the longest side that is kept. `problems` hears of what is left out."""
    data = read_bytes(path, MOST_MEGABYTES, asked_at)
    return picture_from(data, quoted(path.name), asked_at, most_pixels, problems)


def picture_from(
    data: bytes, name: str, asked_at: Place, most_pixels: int, problems: Problems | None
) -> Picture:
    """`name` stands for it in problems."""
    from PIL import Image

    reader = _Reader(name, asked_at, most_pixels, problems or Problems())
    try:
        with _strict_pillow():
            clear = reader.pixels(data)
    except Image.DecompressionBombError:
        raise reader.too_big() from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, LookupError):
        message = f"{name} is not a picture, or is damaged or cut off"
        hint = "fetch it again, or save it as a JPEG or PNG file"
        raise Refusal("bad-picture", asked_at, message, hint) from None
    flat = Image.new("RGB", clear.size, "white")
    flat.paste(clear, mask=clear)
    # Drawings and maps have few colours, and JPEG would smear their lines.
    return _encoded(flat, "PNG" if is_svg(data) or flat.getcolors(256) else "JPEG")


@contextmanager
def _strict_pillow() -> Iterator[None]:
    """Importing WeasyPrint tells Pillow, for the whole process, to accept cut-off files."""
    from PIL import ImageFile

    with _PILLOW_SETTINGS, warnings.catch_warnings(action="ignore"):
        before, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
        try:
            yield
        finally:
            ImageFile.LOAD_TRUNCATED_IMAGES = before


class _Reader(NamedTuple):
    name: str
    asked_at: Place
    most_pixels: int
    problems: Problems

    def too_big(self) -> Refusal:
        message = f"{self.name} has over {MOST_MEGAPIXELS} million pixels"
        return Refusal("over-limit", self.asked_at, message, "save a smaller copy")

    def pixels(self, data: bytes) -> "Image":
        """Upright, no larger than is kept, and in sRGB with transparency."""
        from PIL import ImageOps

        if is_svg(data):
            data = rasterise(data, self.name, self.asked_at, self.most_pixels, self.pixels)
            if self._open(data).getbbox() is None:
                raise ValueError("nothing is drawn")
        opened = self._open(data)
        # A phone's JPEG or HEIC may carry a depth map, which is no picture of its own.
        if opened.format not in ("MPO", "HEIF") and getattr(opened, "is_animated", False):
            self._warn("has several frames or pages, and only the first is printed")
        opened.draft("RGB", (self.most_pixels, self.most_pixels))
        image = ImageOps.exif_transpose(opened)
        if image.mode.startswith("I;16"):
            # A plain conversion clips 16-bit greys to white.
            image = image.convert("I").point(lambda level: level / 256).convert("L")
        inks = {"CMYK": "CMYK", "1": "L", "L": "L", "LA": "L"}.get(image.mode, "RGB")
        image = image.convert("RGBA" if image.has_transparency_data else inks)
        image.thumbnail((self.most_pixels, self.most_pixels))
        shown = self._in_srgb(image.convert(inks), opened.info.get("icc_profile")).convert("RGBA")
        if image.mode == "RGBA":
            shown.putalpha(image.getchannel("A"))
        return shown

    def _open(self, data: bytes) -> "Image":
        from PIL import Image

        formats = FORMATS
        if data[4:8] == b"ftyp" and b"avif" not in data[8:32]:
            try:
                from pi_heif import register_heif_opener
            except ModuleNotFoundError:
                message = f"{self.name} is a HEIC picture, which needs Python 3.14 or older"
                raise Refusal("bad-picture", self.asked_at, message, "save it as a JPEG") from None
            register_heif_opener()
            formats = (*FORMATS, "HEIF")
        opened = Image.open(BytesIO(data), formats=formats)
        if opened.width * opened.height > MOST_MEGAPIXELS * 10**6:
            raise self.too_big()
        return opened

    def _in_srgb(self, image: "Image", profile: bytes | None) -> "Image":
        if not profile:
            return image
        from PIL import ImageCms

        try:
            source, srgb = (
                ImageCms.ImageCmsProfile(BytesIO(profile)),
                ImageCms.createProfile("sRGB"),
            )
            return ImageCms.profileToProfile(image, source, srgb, outputMode="RGB") or image
        except (ImageCms.PyCMSError, OSError):
            self._warn("has a colour profile that cannot be used, so its colours may be off")
            return image

    def _warn(self, what: str) -> None:
        hint = "save a copy as a PNG or JPEG file"
        self.problems.warning("bad-picture", self.asked_at, f"{self.name} {what}", hint)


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
