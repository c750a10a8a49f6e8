"""Read printed PDFs back, with libraries other than those that wrote them."""

import math
import os
import shutil
import subprocess
import tempfile
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw
import pytest
from PIL import Image, ImageStat

MM = 72 / 25.4
SIZES = {"letter": (215.9, 279.4), "a4": (210.0, 297.0)}
ROOT = Path(__file__).resolve().parent.parent


class Letter(NamedTuple):
    """A printed character: its size in points, and its box in mm from the top left."""

    char: str
    size: float
    left: float
    top: float
    right: float
    bottom: float


def need(program):
    return shutil.which(program) or pytest.skip(f"{program} is not installed")


def page_sizes(path):
    with pdfium.PdfDocument(path) as pdf:
        return [tuple(round(side / MM, 1) for side in page.get_size()) for page in pdf]


def page_texts(path):
    with pdfium.PdfDocument(path) as pdf:
        texts = [page.get_textpage().get_text_range() for page in pdf]
    return [" ".join(text.replace("\ufffe", "-").split()) for text in texts]


def text_of(path):
    return " ".join(page_texts(path))


def squeezed(text):
    """Without spaces or case, since capitals and letter spacing are a matter of style."""
    return "".join(text.split()).casefold()


def says(path, words):
    return squeezed(words) in squeezed(text_of(path))


def letters(path, page=0):
    with pdfium.PdfDocument(path) as pdf:
        height, text, matrix = pdf[page].get_height(), pdf[page].get_textpage(), raw.FS_MATRIX()
        found = []
        for at in range(text.count_chars()):
            char = chr(raw.FPDFText_GetUnicode(text, at))
            left, bottom, right, top = text.get_charbox(at)
            if not char.isspace() and right > left:
                raw.FPDFText_GetMatrix(text, at, matrix)
                size = raw.FPDFText_GetFontSize(text, at) * math.hypot(matrix.c, matrix.d)
                box = (left, height - top, right, height - bottom)
                found.append(Letter(char, round(size, 1), *(side / MM for side in box)))
        return found


def within(found, left, top, width, height):
    return [c for c in found if left <= c.left < left + width and top <= c.top < top + height]


def spelled(found):
    return "".join(letter.char for letter in found).replace("\x02", "-")


def card_cells(paper):
    """The nine places on a sheet, in reading order: left, top, width and height in mm."""
    left, top = (SIZES[paper][0] - 3 * 63.5) / 2, (SIZES[paper][1] - 3 * 88.9) / 2
    return [(left + 63.5 * (at % 3), top + 88.9 * (at // 3), 63.5, 88.9) for at in range(9)]


def pictures(path, pixels=400):
    with pdfium.PdfDocument(path) as pdf:
        pdf.init_forms()
        return [page.render(scale=pixels / max(page.get_size())).to_pil().copy() for page in pdf]


def ink(picture):
    return 100 - ImageStat.Stat(picture.convert("L")).mean[0] / 2.55


def fonts(path):
    """Each font's name, and whether it is embedded."""
    lines = subprocess.check_output([need("pdffonts"), path], encoding="utf-8").splitlines()[2:]
    return {line.split()[0].split("+")[-1]: line.split()[-5] == "yes" for line in lines}


def fail_pdf_ua(*paths):
    """The lines of veraPDF's report that are not a pass."""
    command = [need("verapdf"), "-f", "ua1", "--format", "text", "-v", *paths]
    # A short run is over before Java's best compiler pays.
    quick = os.environ | {"JAVA_OPTS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"}
    lines = subprocess.run(
        command, capture_output=True, encoding="utf-8", env=quick
    ).stdout.splitlines()
    assert len(lines) >= len(paths)
    return [line for line in lines if not line.startswith("PASS")]


def tree(folder):
    files = sorted(path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def separations(path):
    """Each page as Ghostscript's four plates, at 100 dpi."""
    folder = Path(tempfile.mkdtemp(dir="."))
    subprocess.run(
        [need("gs"), "-q", "-r100", "-sDEVICE=tiff32nc", "-o", folder / "%03d.tif", path],
        check=True,
    )
    return [Image.open(BytesIO(page.read_bytes())) for page in sorted(folder.iterdir())]


def separated_peak(path):
    return max(sum(inks) for page in separations(path) for _, inks in page.getcolors(2**24)) / 2.55
