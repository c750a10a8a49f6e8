"""Pack a zine's chapters, pictures, fonts and details into an EPUB file."""

import re
from io import BytesIO
from uuid import NAMESPACE_URL, uuid5
from xml.etree.ElementTree import Element, tostring
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import uharfbuzz as harfbuzz
from markupsafe import Markup
from PIL import Image

from spypress.base.document import Page
from spypress.base.problems import count_together
from spypress.pdf.press.raster import as_png, page_as_picture
from spypress.pdf.printer import Printers
from spypress.pdf.render.typesetter import Typesetter
from spypress.zine.epub.chapters import chapters_of
from spypress.zine.leaf import Form, leaf_of
from spypress.zine.loading import Zine
from spypress.zine.manuscript import Manuscript
from spypress.zine.printing import typesetter_for
from spypress.zine.typeset import document, set_front_cover, text_of

_COVER_PPI, _PLAN_PPI = 250, 200
# The longer side of a picture, which is more than any e-reader's screen has.
_MOST_PIXELS = 2000
_ENDINGS = {"image/png": "png", "image/jpeg": "jpg", "image/svg+xml": "svg"}
# Our text is left to the reader's own font. These have the headings, the dice and the signs.
_FONTS = ("head", "signs", "shapes")
_CONTAINER = (
    '<?xml version="1.0" encoding="UTF-8"?>\n'
    '<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
    '<rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/>'
    "</rootfiles></container>"
)


class _Files:
    """The book's files, each with its media type."""

    def __init__(self, setter: Typesetter, colour: str) -> None:
        self._setter, self._colour = setter, colour
        self.kept: dict[str, tuple[bytes, str]] = {}
        self._names: dict[str, str] = {}

    def keep_picture(self, source: str | Element) -> str:
        address = source if isinstance(source, str) else tostring(source, "unicode", method="html")
        if address not in self._names:
            data, kind = self._fetched(address) if isinstance(source, str) else self._plan(address)
            self._names[address] = f"picture-{len(self._names) + 1}.{_ENDINGS[kind]}"
            self.kept[self._names[address]] = data, kind
        return self._names[address]

    def _fetched(self, address: str) -> tuple[bytes, str]:
        served = self._setter.serve(address)
        assert served, "every picture on a zine's pages was given its address by the typesetter"
        data, kind = served
        if kind == "image/svg+xml":
            return served
        if max((picture := Image.open(BytesIO(data))).size) > _MOST_PIXELS:
            picture.thumbnail((_MOST_PIXELS, _MOST_PIXELS), Image.Resampling.LANCZOS)
            picture.save(smaller := BytesIO(), picture.format, quality=88)
            return smaller.getvalue(), kind
        return data, kind

    def _plan(self, html: str) -> tuple[bytes, str]:
        """Draw a plan as one picture, since the words on it could not follow it as it shrinks."""
        setter = self._setter
        width, height = re.findall(r"([\d.]+)mm", html)[:2]
        page = setter.stylesheet("zine/epub/plan.css", width=width, height=height)
        parsed = setter.parse(f'<body class="in-{self._colour}">{html}')
        pdf = setter.lay_out(parsed, [setter.stylesheet("base.css"), page]).write()
        return as_png(page_as_picture(pdf, 0, _PLAN_PPI), _PLAN_PPI), "image/png"


def make_epub(printers: Printers, zine: Zine) -> bytes:
    setter, script, paper = typesetter_for(printers, zine)
    manifest, labels, leaf = script.manifest, script.labels, zine.leaf_on(paper)
    files = _Files(setter, script.game)
    with setter.setting(script):
        html = document(
            setter, script, leaf, "zine/excerpt.html", body=text_of(setter, script, leaf)
        )
        text = chapters_of(
            html.body, manifest.title, labels.say("zine.footnotes"), files.keep_picture
        )
        cover = set_front_cover(setter, script, leaf_of(Form.HALF, paper)).write(range(1))
    count_together(printers.problems)
    printers.problems.stop_on_error()
    files.kept["cover.png"] = as_png(page_as_picture(cover, 0, _COVER_PPI), _COVER_PPI), "image/png"
    letters = "".join(
        [manifest.title, *labels.texts.values(), *(chapter.xhtml for chapter in text.chapters)]
    )
    for role in _FONTS:
        font = setter.font(script.look.font_for(role, script.style.fonts))
        files.kept[f"{role}.ttf"] = _subset(font, letters + letters.upper()), "font/ttf"
    back = script.covers.get("back")
    context = {
        "zine": {key: value for key, value in manifest if isinstance(value, str | None)},
        "language": script.language.code,
        "contents": script.contents,
        "credits": script.credits,
        "chapters": text.chapters,
        "file_of": text.files,
        "is_described": _is_described(script),
        "has_index": html.body.find(".//*[@class='index']") is not None,
        "accent": setter.colours[script.game],
        "fonts": _FONTS,
        "look": script.look.name,
        "back_cover": back and files.keep_picture(setter.templates.address_of(back.picture)),
        "identifier": uuid5(
            NAMESPACE_URL, f"spypress:{manifest.title}:{manifest.subtitle}:{manifest.author}"
        ),
    }

    def written(template: str, **more: object) -> bytes:
        return setter.templates.render(f"zine/epub/{template}", context | more, labels).encode()

    pages = {name: written(name) for name in ("cover.xhtml", "nav.xhtml", "colophon.xhtml")}
    for chapter in text.chapters:
        pages[chapter.file] = written("page.xhtml", title=chapter.title, body=Markup(chapter.xhtml))
    files.kept |= {name: (page, "application/xhtml+xml") for name, page in pages.items()}
    files.kept["style.css"] = written("style.css"), "text/css"
    package = written("package.opf", files={name: kind for name, (_, kind) in files.kept.items()})
    inside = {name: data for name, (data, _) in files.kept.items()} | {"package.opf": package}
    return _zipped({f"book/{name}": data for name, data in inside.items()})


def _is_described(script: Manuscript) -> bool:
    """Say whether the writer has described all of her pictures."""
    pages = (piece for piece in script.pieces if isinstance(piece, Page))
    return all(page.context.get("is_described", True) for page in pages)


def _subset(font: bytes, letters: str) -> bytes:
    wanted = harfbuzz.SubsetInput()
    wanted.unicode_set.update(set(map(ord, letters)))
    # A font's licence is among its names, and goes where the font goes.
    wanted.name_id_set.update(set(range(15)))
    return bytes(harfbuzz.subset(harfbuzz.Face(font), wanted).blob.data)


def _zipped(files: dict[str, bytes]) -> bytes:
    """Write the archive, with no dates in it, so that the same zine gives the same bytes."""
    with ZipFile(out := BytesIO(), "w") as archive:
        archive.writestr(ZipInfo("mimetype"), "application/epub+zip", ZIP_STORED)
        for name, data in {"META-INF/container.xml": _CONTAINER.encode(), **files}.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return out.getvalue()
