"""Users' pictures: checked, turned upright, put into sRGB, and stripped of all but their pixels."""

import re
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from math import cos, radians, sin
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from spypress.base.problems import NOWHERE, Place, Problems, Refusal, quoted
from spypress.base.reach import read_bytes
from spypress.base.svg import is_svg, rasterise

if TYPE_CHECKING:
    from PIL.Image import Image


FORMATS: tuple[str, ...] = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
MOST_MEGABYTES = 40
MOST_MEGAPIXELS = 120
# A portrait prints 5 cm high, so this is about 500 ppi.
PORTRAIT_PIXELS = 1000
# A whole page at 300 ppi.
PAGE_PIXELS = 3000
_WMF_STARTS = (b"\xd7\xcd\xc6\x9a", b"\x01\x00\x09\x00")
_JPEG_MARKER, _JPEG_END = re.compile(b"\xff[\xc0-\xcf\xd9-\xfe]"), b"\xff\xd9"
_PILLOW_SETTINGS = threading.Lock()


@dataclass(frozen=True)
class Picture:
    """Data that a template may hold: pixels, with no path to follow."""

    data: bytes
    media_type: str
    width: int
    height: int


@dataclass(frozen=True)
class Framing:
    """How Word shows a picture: it crops, sizes, mirrors and turns it, in that order."""

    # The shares that are cut from the left, the top, the right and the bottom.
    crop: tuple[float, float, float, float] = (0, 0, 0, 0)
    # Its width and height in millimetres, before it is turned.
    size: tuple[float, float] | None = None
    is_oval: bool = False
    mirrored: bool = False
    flipped: bool = False
    # In degrees, clockwise.
    turn: float = 0

    @property
    def size_on_page(self) -> tuple[float, float] | None:
        """Return the width and the height that it takes up once it is turned."""
        if self.size is None:
            return None
        width, height = self.size
        cosine, sine = abs(cos(radians(self.turn))), abs(sin(radians(self.turn)))
        return width * cosine + height * sine, width * sine + height * cosine


def load_picture(
    path: Path,
    asked_at: Place,
    most_pixels: int = PORTRAIT_PIXELS,
    problems: Problems | None = None,
) -> Picture:
    """Read a picture file for printing.

    `most_pixels` is the longest side that is kept. `problems` hears of what is left out.
    """
    data = read_bytes(path, MOST_MEGABYTES, asked_at)
    return picture_from(data, quoted(path.name), asked_at, most_pixels, problems)


def picture_from(
    data: bytes,
    name: str,
    asked_at: Place,
    most_pixels: int,
    problems: Problems | None,
    framing: Framing | None = None,
) -> Picture:
    """Check a picture's bytes, and keep only its pixels. `name` stands for it in problems."""
    from PIL import Image

    if data[40:44] == b" EMF" or data.startswith(_WMF_STARTS):
        message = f"{name} is a Windows drawing (EMF or WMF), which spypress does not read"
        hint = 'save it as a PNG and use that: in Word, right-click it and choose "Save as Picture"'
        raise Refusal("bad-picture", asked_at, message, hint)
    reader = _Reader(name, asked_at, most_pixels, problems or Problems())
    try:
        with _strict_pillow():
            clear = reader.pixels(data, framing)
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


def copy_for_a_kit(path: Path, most_pixels: int = PORTRAIT_PIXELS) -> tuple[str, bytes]:
    """Return the ending and the bytes of a copy that prints the same, without the camera's notes.

    Those say where a photograph was taken, and by whom. The picture must have been loaded before.
    """
    data = read_bytes(path, MOST_MEGABYTES)
    if is_svg(data):
        return ".svg", data
    if data.startswith(b"\xff\xd8"):
        return ".jpeg" if path.suffix.lower() == ".jpeg" else ".jpg", _jpeg_without_notes(data)
    with _strict_pillow():
        pixels = _Reader(path.name, NOWHERE, most_pixels, Problems()).pixels(data)
    pixels = pixels.convert("RGB") if pixels.getchannel("A").getextrema()[0] == 255 else pixels
    pixels.info.clear()
    return ".png", _encoded(pixels, "PNG").data


def _jpeg_without_notes(data: bytes) -> bytes:
    """Keep only the segments that say how it looks. Saving it again would change its pixels."""
    from PIL import ExifTags, Image

    kept, position = [data[:2]], 2
    with _strict_pillow():
        orientation = Image.open(BytesIO(data)).getexif().get(ExifTags.Base.Orientation, 1)
    if orientation != 1:
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = orientation
        kept += [b"\xff\xe1", (len(exif.tobytes()) + 2).to_bytes(2), exif.tobytes()]
    # What follows the end of the picture, such as a phone's short film, goes too.
    while (marker := _JPEG_MARKER.search(data, position)) and marker[0] != _JPEG_END:
        kept.append(data[position : marker.start()])
        position = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
        segment = data[marker.start() : position]
        if segment[1] < 0xE0 or segment[4:].startswith((b"JFIF", b"ICC_PROFILE", b"Adobe")):
            kept.append(segment)
    return b"".join([*kept, data[position : marker.start() if marker else None], _JPEG_END])


@contextmanager
def _strict_pillow() -> Iterator[None]:
    """Have Pillow refuse cut-off files inside this block.

    Importing WeasyPrint tells Pillow, for the whole process, to accept cut-off files.
    """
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

    def pixels(self, data: bytes, framing: Framing | None = None) -> "Image":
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
        if framing:
            # Word takes no notice of a camera's note of which way is up, and stores its own turn.
            image = _cropped(opened, framing)
        else:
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
        return _shaped(shown, framing) if framing else shown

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


def _cropped(image: "Image", framing: Framing) -> "Image":
    left, top, right, bottom = (min(max(share, 0), 1) for share in framing.crop)
    across, down = int(left * (image.width - 1) + 0.999), int(top * (image.height - 1) + 0.999)
    right_edge = max(int((1 - right) * image.width), across + 1)
    return image.crop((across, down, right_edge, max(int((1 - bottom) * image.height), down + 1)))


def _shaped(image: "Image", framing: Framing) -> "Image":
    """Stretch, mask, mirror and turn a picture that has been cropped, and has transparency."""
    from PIL import Image, ImageChops, ImageDraw, ImageOps

    # A crop of less than nothing adds an empty margin, which is a part of the size.
    left, top, right, bottom = framing.crop
    if framing.size and left + right < 1 and top + bottom < 1:
        width = framing.size[0] * (1 - max(left, 0) - max(right, 0)) / (1 - left - right)
        height = framing.size[1] * (1 - max(top, 0) - max(bottom, 0)) / (1 - top - bottom)
        scale = max(image.size) / max(width, height, 0.01)
        image = image.resize((max(round(width * scale), 1), max(round(height * scale), 1)))
    if framing.is_oval:
        mask = Image.new("L", image.size)
        ImageDraw.Draw(mask).ellipse((0, 0, *image.size), 255)
        image.putalpha(ImageChops.darker(mask, image.getchannel("A")))
    if framing.mirrored:
        image = ImageOps.mirror(image)
    if framing.flipped:
        image = ImageOps.flip(image)
    return image.rotate(-framing.turn, Image.Resampling.BICUBIC, expand=True)


def _encoded(image: "Image", form: str) -> Picture:
    image.save(out := BytesIO(), form, quality=92)
    return Picture(out.getvalue(), f"image/{form.lower()}", *image.size)


def shrunk(picture: Picture, most_pixels: int) -> Picture:
    """Return a small copy of a picture, for a file that is to be sent."""
    from PIL import Image

    with Image.open(BytesIO(picture.data)) as image:
        image.thumbnail((most_pixels, most_pixels))
        return _encoded(image.convert("RGB"), "JPEG")


def as_line_work(picture: Picture) -> Picture:
    """Make a pencil-sketch version for saver ink: edges stay, and flat areas go white."""
    from PIL import Image, ImageChops, ImageFilter, ImageOps

    grey = ImageOps.autocontrast(Image.open(BytesIO(picture.data)).convert("L"))
    blurred = grey.filter(ImageFilter.GaussianBlur(max(grey.size) / 70))
    edges = ImageChops.subtract(blurred, grey, scale=0.3)
    return _encoded(ImageOps.invert(edges), "JPEG")
