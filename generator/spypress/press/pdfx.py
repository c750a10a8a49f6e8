"""Convert an RGB PDF to PDF/X-1a: CMYK throughout, nothing transparent, and an output intent."""

import zlib
from io import BytesIO
from typing import Any, cast

import pikepdf
from pikepdf import Dictionary, Name, Operator
from PIL import Image

from spypress.base.document import Theme
from spypress.base.targets import Target
from spypress.press.content import SHOWS_TEXT, drawings, images, numbers, walk
from spypress.press.separation import PROFILE, Cmyk, Inks, separate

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
