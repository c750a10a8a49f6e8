"""Convert an RGB PDF to PDF/X-1a: CMYK within a limit of ink, or greys, and nothing transparent."""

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
# Type that is paler than this grey is there to be white.
_PALEST_TYPE = 0.8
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
        steps = _in_greys(drawing, target) if target.is_grey else _recoloured(drawing, inks, target)
        content = pikepdf.unparse_content_stream(steps)
        if isinstance(holder, pikepdf.Stream):
            holder.write(content)
        else:
            # Until it is told otherwise, a page draws in a grey that is not a process colour.
            black = b"0 g 0 G\n" if target.is_grey else b"0 0 0 1 k 0 0 0 1 K\n"
            holder.Contents = pdf.make_stream(black + content)
        _drop(holder, "/Group", "/Annots", "/StructParents", "/Tabs")
        _drop(holder.get("/Resources", Dictionary()), "/ColorSpace")
    for image in images(pdf):
        _separate_image(image, target)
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


def _in_greys(drawing: Any, target: Target) -> list[Any]:
    """Turn each colour into a grey. Small type is black or white, as a grey would be ragged."""
    result: list[Any] = []
    for operator, operands, state in walk(drawing):
        if operator in ("rg", "RG"):
            result.append(([_grey(numbers(operands))], Operator("g" if operator == "rg" else "G")))
        elif operator in SHOWS_TEXT and state.type_size <= target.black_text_to + 0.01:
            grey = _grey(state.fill)
            result += [([int(grey > _PALEST_TYPE)], Operator("g")), (operands, Operator(operator))]
            result.append(([grey], Operator("g")))
        else:
            result.append((operands, Operator(operator)))
    return result


def _grey(colour: tuple[float, ...]) -> float:
    if len(colour) != 3:
        return colour[0] if colour else 0
    level = 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]
    # Our ink is not quite black on a screen, but is meant to be on paper.
    return 0 if level < 0.1 else round(level, 3)


def _in_black(colour: Cmyk) -> Cmyk:
    """Small type in several inks blurs when they slip. A pale tint is there to be white."""
    return (0, 0, 0, 1 if sum(colour) > 0.5 else 0)


def _separate_image(image: pikepdf.Stream, target: Target) -> None:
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
    inked = picture.convert("L") if target.is_grey else separate(picture, target.most_ink)
    image.write(zlib.compress(inked.tobytes()), filter=Name.FlateDecode)
    _drop(image, "/SMask", "/Decode", "/DecodeParms", "/Interpolate")
    image.ColorSpace = Name.DeviceGray if target.is_grey else Name.DeviceCMYK
    image.BitsPerComponent = 8
