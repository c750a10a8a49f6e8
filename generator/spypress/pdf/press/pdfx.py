"""Convert an RGB PDF to PDF/X-1a: CMYK within a limit of ink, and nothing transparent."""

import zlib
from functools import cache
from io import BytesIO
from typing import Any, cast

import pikepdf
from pikepdf import Dictionary, Name, Operator
from PIL import Image, ImageCms, ImageColor, ImageMath

from spypress.base.document import Theme
from spypress.base.paper import Target
from spypress.base.search_path import BUNDLED
from spypress.pdf.press.content import SHOWS_TEXT, drawings, images, numbers, walk

PROFILE = BUNDLED / "profiles" / "ISOcoated_v2_300_bas.icc"
Cmyk = tuple[float, ...]


@cache
def _to_press() -> Any:
    return ImageCms.buildTransform(
        ImageCms.createProfile("sRGB"),
        str(PROFILE),
        "RGB",
        "CMYK",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )


def separate(picture: Image.Image, most_ink: int) -> Image.Image:
    """Convert a picture to CMYK.

    The profile allows 300%, so where that is too much the three colours give way and K stays.
    """
    *colours, black = _to_press().apply(picture.convert("RGB")).split()
    inks = dict(zip("cmyk", (band.convert("F") for band in (*colours, black)), strict=True))
    # Less half a step a colour, for rounding.
    room = most_ink * 2.55 - 1.5
    share = ImageMath.lambda_eval(
        lambda i: i["min"]((i["k"] * -1 + room) / (i["c"] + i["m"] + i["y"] + 0.001), 1.0), **inks
    )
    limited = [
        ImageMath.lambda_eval(lambda i: i["ink"] * i["share"], ink=inks[name], share=share)
        for name in "cmy"
    ]
    return Image.merge("CMYK", [*(band.convert("L") for band in limited), black])


class Inks:
    """The theme's own CMYK for its tokens, K alone for greys, and the profile for anything else."""

    def __init__(self, theme: Theme, most_ink: int) -> None:
        self._most_ink = most_ink
        self._known: dict[tuple[int, ...], Cmyk] = {
            ImageColor.getrgb(colour.rgb): tuple(share / 100 for share in colour.cmyk)
            for colour in theme.colours.values()
            if colour.cmyk
        }

    def of(self, colour: tuple[float, ...]) -> Cmyk:
        if len(colour) == 4:
            return colour
        levels = tuple(round(level * 255) for level in colour)
        if levels not in self._known:
            if len(set(levels)) == 1:
                self._known[levels] = (0, 0, 0, round(1 - levels[0] / 255, 3))
            else:
                dot = separate(Image.new("RGB", (1, 1), levels), self._most_ink)
                self._known[levels] = tuple(int(level / 0.255) / 1000 for level in dot.tobytes())
        return self._known[levels]


# The PDF version of each standard, and how a file declares it.
_STANDARDS = {
    "pdf/x-1a:2001": (
        "1.3",
        {"/GTS_PDFXVersion": "PDF/X-1:2001", "/GTS_PDFXConformance": "PDF/X-1a:2001"},
    ),
    "pdf/x-1a:2003": ("1.4", {"/GTS_PDFXVersion": "PDF/X-1a:2003"}),
}
# The standard demands dates. Fixed ones keep the same input giving the same bytes.
_DATE = "D:20000101000000Z"
_FOR_SCREENS = (
    "/StructTreeRoot",
    "/MarkInfo",
    "/Metadata",
    "/Outlines",
    "/Names",
    "/Dests",
    "/Lang",
    "/ViewerPreferences",
)


def to_pdfx(pdf: pikepdf.Pdf, title: str, target: Target, theme: Theme) -> bytes:
    inks = Inks(theme, target.most_ink)
    for drawing, holder in drawings(pdf):
        content = pikepdf.unparse_content_stream(_recoloured(drawing, inks, target))
        if isinstance(holder, pikepdf.Stream):
            holder.write(content)
        else:
            # Until it is told otherwise, a page draws in a grey that is not a process colour.
            holder.Contents = pdf.make_stream(b"0 0 0 1 k 0 0 0 1 K\n" + content)
        _drop(holder, "/Group", "/Annots", "/StructParents", "/Tabs")
        _drop(holder.get("/Resources", Dictionary()), "/ColorSpace")
    for image in images(pdf):
        _separate_image(image, target.most_ink)
    _drop(pdf.Root, *_FOR_SCREENS)
    intent = Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFX,
        OutputConditionIdentifier="FOGRA39",
        RegistryName="http://www.color.org",
        Info="ISO Coated v2 300% (basICColor)",
        DestOutputProfile=pdf.make_stream(PROFILE.read_bytes(), N=4),
    )
    pdf.Root.OutputIntents = [intent]
    version, declared = _STANDARDS[str(target.standard)]
    info = {
        # pikepdf takes a subclass of str for a sequence of letters.
        "/Title": pikepdf.String(title),
        "/Creator": "spypress",
        "/CreationDate": _DATE,
        "/ModDate": _DATE,
        "/Trapped": Name("/False"),
    }
    pdf.trailer.Info = pdf.make_indirect(Dictionary(info | declared))
    loose = pikepdf.ObjectStreamMode.disable
    pdf.save(
        out := BytesIO(), force_version=version, deterministic_id=True, object_stream_mode=loose
    )
    return out.getvalue()


def _drop(holder: pikepdf.Object, *keys: str) -> None:
    for key in keys:
        if key in holder:
            del holder[key]


def _recoloured(drawing: Any, inks: Inks, target: Target) -> list[Any]:
    result: list[Any] = []
    for operator, operands, state in walk(drawing):
        if operator in ("rg", "g", "RG", "G"):
            result.append(
                (inks.of(numbers(operands)), Operator("k" if operator.islower() else "K"))
            )
        elif (
            operator in SHOWS_TEXT
            and state.type_size <= target.black_text_to + 0.01
            and any(inks.of(state.fill)[:3])
        ):
            fill = inks.of(state.fill)
            result += [
                (_in_black(fill), Operator("k")),
                (operands, Operator(operator)),
                (fill, Operator("k")),
            ]
        else:
            result.append((operands, Operator(operator)))
    return result


def _in_black(colour: Cmyk) -> Cmyk:
    """Small type in several inks blurs when they slip. A pale tint is there to be white."""
    return (0, 0, 0, 1 if sum(colour) > 0.5 else 0)


def _separate_image(image: pikepdf.Stream, most_ink: int) -> None:
    picture = pikepdf.PdfImage(image).as_pil_image().convert("RGB")
    if "/SMask" in image:
        mask = (
            pikepdf.PdfImage(cast(pikepdf.Stream, image.SMask))
            .as_pil_image()
            .convert("L")
            .resize(picture.size)
        )
        picture = Image.composite(picture, Image.new("RGB", picture.size, "white"), mask)
    # Not JPEG: its ringing would push the ink back over the limit.
    image.write(zlib.compress(separate(picture, most_ink).tobytes()), filter=Name.FlateDecode)
    _drop(image, "/SMask", "/Decode", "/DecodeParms", "/Interpolate")
    image.ColorSpace, image.BitsPerComponent = Name.DeviceCMYK, 8
