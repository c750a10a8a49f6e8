"""Check a finished file against its target, as the print shop would, before it is written."""

from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import pikepdf
import pypdfium2 as pdfium
from pikepdf import Name
from PIL import Image, ImageMath

from spypress.base.paper import POINTS_A_MM, Target
from spypress.base.problems import Place, Problems, quoted
from spypress.pdf.press.content import SHOWS_TEXT, drawings, images, numbers, walk

SLACK_MM = 0.1
_INTENT_TEXTS = ("/OutputConditionIdentifier", "/RegistryName", "/Info")
_OUR_FAULT = "if you use a pack, check its templates and its theme"


@dataclass(frozen=True)
class Finding:
    rule: str
    message: str
    hint: str = _OUR_FAULT
    is_error: bool = True


def report(
    pdf: bytes, name: str, target: Target, trim: tuple[float, float], problems: Problems
) -> None:
    """Report what a print shop would refuse. Each rule's first finding stands for the rest."""
    by_rule: dict[str, list[Finding]] = {}
    for finding in preflight(pdf, target, trim):
        by_rule.setdefault(finding.rule, []).append(finding)
    for rule, (first, *rest) in by_rule.items():
        more = f" (and {len(rest)} more like it)" if rest else ""
        tell = problems.error if first.is_error else problems.warning
        tell(
            "preflight",
            Place(name),
            f"preflight for {target.name}, {rule}: {first.message}{more}",
            first.hint,
        )


def preflight(data: bytes, target: Target, trim: tuple[float, float]) -> list[Finding]:
    """Check a PDF against a print shop's rules. `trim` is the finished size in millimetres."""
    with pikepdf.open(BytesIO(data)) as pdf:
        found = [*_page_count(len(pdf.pages), target), *_fonts(pdf), *_types(pdf)]
        for number, page in enumerate(pdf.pages, 1):
            found += _boxes(page, number, target, trim)
        if target.standard:
            found += [*_colour(pdf, target), *_transparency(pdf)]
            if (ink := peak_ink(pdf)) > target.most_ink:
                found.append(
                    Finding("ink", f"it reaches {ink:.0f}%; the limit is {target.most_ink}%")
                )
    with pdfium.PdfDocument(data) as drawn:
        for number, page in enumerate(drawn, 1):
            found += [*_safe_area(page, number, target), *_resolution(page, number, target)]
        if target.blank_last_page and list(drawn[len(drawn) - 1].get_objects()):
            found.append(Finding("last page", "it is not wholly blank"))
    return found


def _page_count(pages: int, target: Target) -> Iterator[Finding]:
    if pages < target.least_pages or pages % target.page_multiple:
        wanted = f"at least {target.least_pages}, in multiples of {target.page_multiple}"
        yield Finding("page count", f"there are {pages} pages; it takes {wanted}", "add pages")


def _types(pdf: pikepdf.Pdf) -> Iterator[Finding]:
    texts = dict(pdf.trailer.get("/Info", pikepdf.Dictionary()).items())
    if not isinstance(texts.pop("/Trapped", Name.Unknown), Name):
        yield Finding("types", "/Trapped is not a name")
    if "/Lang" in pdf.Root:
        texts["/Lang"] = pdf.Root.Lang
    for intent in pdf.Root.get("/OutputIntents", pikepdf.Array()).as_list():
        texts |= {key: intent[key] for key in _INTENT_TEXTS if key in intent}
    for key, value in texts.items():
        if not isinstance(value, pikepdf.String):
            yield Finding("types", f"{key} is not a text string")


def _fonts(pdf: pikepdf.Pdf) -> Iterator[Finding]:
    for item in pdf.objects:
        is_font = isinstance(item, pikepdf.Dictionary) and item.get("/Type") == Name.Font
        if is_font and item.get("/Subtype") not in (Name.Type0, Name.Type3):
            described = item.get("/FontDescriptor", pikepdf.Dictionary())
            if not any(key in described for key in ("/FontFile", "/FontFile2", "/FontFile3")):
                yield Finding("fonts", f"{item.get('/BaseFont')} is not embedded")


def _boxes(
    page: pikepdf.Page, number: int, target: Target, trim: tuple[float, float]
) -> Iterator[Finding]:
    if "/TrimBox" not in page.obj or "/BleedBox" not in page.obj:
        yield Finding("boxes", f"page {number} lacks a trim box or a bleed box")
        return
    # Odd pages are bound on their left.
    left, right = (
        target.bleed if target.inner_bleed or number % 2 == side else 0 for side in (0, 1)
    )
    whole = (0, 0, left + trim[0] + right, trim[1] + 2 * target.bleed)
    cut = (left, target.bleed, left + trim[0], target.bleed + trim[1])
    for key, wanted in (("/MediaBox", whole), ("/BleedBox", whole), ("/TrimBox", cut)):
        actual = [side / POINTS_A_MM for side in numbers(page.obj[key])]
        if any(abs(a - b) > SLACK_MM for a, b in zip(actual, wanted, strict=True)):
            yield Finding("boxes", f"page {number} has the wrong {key[1:]}")


def _colour(pdf: pikepdf.Pdf, target: Target) -> Iterator[Finding]:
    intents = pdf.Root.get("/OutputIntents", pikepdf.Array())
    if not any("/DestOutputProfile" in intent for intent in intents.as_list()):
        yield Finding("colour", "no output intent is embedded")
    if any(
        image.get("/ColorSpace") not in (Name.DeviceCMYK, Name.DeviceGray) for image in images(pdf)
    ):
        yield Finding("colour", "a picture is not CMYK")
    objects = (item for item in pdf.objects if isinstance(item, pikepdf.Dictionary))
    has_gradients = any(item.get("/PatternType") == 2 for item in objects)
    for drawing, _ in drawings(pdf):
        for operator, operands, state in walk(drawing):
            # A tile that repeats is a drawing of its own, and is checked as one.
            is_tiled = operator == "cs" and operands[0] == Name.Pattern and not has_gradients
            if operator in ("rg", "RG", "cs", "CS", "sh") and not is_tiled:
                yield Finding(
                    "colour", "something is drawn in RGB, or with a gradient or a pattern"
                )
            coloured = len(state.fill) == 4 and any(state.fill[:3])
            if operator in SHOWS_TEXT and coloured and state.type_size <= target.black_text_to:
                yield Finding("black text", f"{state.type_size:.0f} pt text is not in K alone")


def _transparency(pdf: pikepdf.Pdf) -> Iterator[Finding]:
    masked = any("/SMask" in image for image in images(pdf))
    for _, holder in drawings(pdf):
        states = holder.get("/Resources", pikepdf.Dictionary()).get(
            "/ExtGState", pikepdf.Dictionary()
        )
        masked |= "/Group" in holder or any(map(_is_see_through, dict(states.items()).values()))
    if masked:
        yield Finding("transparency", "something is see-through")


def _is_see_through(state: Any) -> bool:
    faint = min(float(state.get("/ca", 1)), float(state.get("/CA", 1))) < 1
    return (
        faint
        or state.get("/SMask", Name("/None")) != Name("/None")
        or state.get("/BM", Name.Normal) != Name.Normal
    )


def peak_ink(pdf: pikepdf.Pdf) -> float:
    """Return the most ink on any spot, in per cent.

    Nothing overprints, so the heaviest single colour or pixel is the peak.
    """
    peaks = [
        100 * sum(numbers(operands))
        for drawing, _ in drawings(pdf)
        for operator, operands, _ in walk(drawing)
        if operator in ("k", "K")
    ]
    for image in images(pdf):
        if image.get("/ColorSpace") == Name.DeviceCMYK:
            picture: Image.Image = pikepdf.PdfImage(image).as_pil_image()
            inks = dict(zip("cmyk", picture.split(), strict=True))
            total = ImageMath.lambda_eval(lambda i: i["c"] + i["m"] + i["y"] + i["k"], **inks)
            peaks.append(total.getextrema()[1] / 2.55)
    return round(max(peaks, default=0), 1)


def _safe_area(page: Any, number: int, target: Target) -> Iterator[Finding]:
    left, bottom, right, top = page.get_trimbox()
    text, safe = page.get_textpage(), (target.safe - SLACK_MM) * POINTS_A_MM
    for at in range(text.count_chars()):
        x0, y0, x1, y1 = text.get_charbox(at)
        if (
            x1 > x0
            and min(x0 - left, y0 - bottom, right - x1, top - y1) < safe
            and text.get_text_range(at, 1).strip()
        ):
            words = quoted(text.get_text_range(at, min(20, text.count_chars() - at)))
            yield Finding(
                "safe area", f"on page {number}, {words} is within {target.safe:g} mm of the cut"
            )
            return


def _resolution(page: Any, number: int, target: Target) -> Iterator[Finding]:
    for image in page.get_objects(filter=[pdfium.raw.FPDF_PAGEOBJ_IMAGE]):
        matrix, inner = image.get_matrix(), image
        while inner := inner.container:
            matrix = matrix.multiply(inner.get_matrix())
        ppi = image.get_px_size()[0] * 72 / max(abs(complex(matrix.a, matrix.b)), 0.01)
        if round(ppi) < target.ppi:
            message = f"a picture on page {number} has {ppi:.0f} ppi; {target.ppi} prints sharply"
            yield Finding(
                "resolution", message, "use a larger picture, or print it smaller", is_error=False
            )
