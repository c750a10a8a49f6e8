"""WeasyPrint under one theme, paper and ink: HTML in, a layout and then a PDF out."""

import logging
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from spypress.base.document import Theme
from spypress.base.paper import Size
from spypress.base.pictures import as_line_work
from spypress.base.problems import NOWHERE, Problems, Refusal, quoted
from spypress.base.search_path import SearchPath
from spypress.base.text import place_of
from spypress.render.engine import BASE_URL, fetcher, font_configuration, typesetting, weasyprint
from spypress.render.fonts import SubsettingFonts, read_font
from spypress.render.templates import Templates


class Typesetter:
    """Sets any number of documents, loading each font, stylesheet and emblem once."""

    def __init__(
        self, search: SearchPath, theme: Theme, paper: Size, ink: str, problems: Problems
    ) -> None:
        self._search, self._theme, self.problems = search, theme, problems
        self._saver = ink == "saver"
        colours = {name: colour.rgb for name, colour in theme.colours.items()}
        self.colours = dict.fromkeys(colours, "#000000") if self._saver else colours
        shared = {"paper": paper, "saver": self._saver, "colours": self.colours}
        self.templates = Templates(search, problems, shared)
        self._refused: list[str] = []
        self._styles: dict[str, Any] = {}
        self._fonts: dict[str, bytes] = {}

    def font(self, role: str) -> bytes:
        if role not in self._fonts:
            self._fonts[role] = read_font(self._search, self._theme.fonts[role])
        return self._fonts[role]

    @contextmanager
    def setting(self, origins: object) -> Iterator[None]:
        """Wraps all work on a document, and turns WeasyPrint's complaints into problems.

        `origins` is any data that holds the document's texts, to say where a letter was typed.
        """
        with typesetting() as log:
            yield
        self._report(log, origins)

    def stylesheet(self, name: str, **values: object) -> Any:
        if (key := f"{name}{values}") not in self._styles:
            self._styles[key] = weasyprint().CSS(
                string=self.templates.render(name, values),
                base_url=BASE_URL,
                url_fetcher=self._fetcher,
                font_config=self._font_config,
            )
        return self._styles[key]

    def parse(self, source: str) -> Any:
        html = weasyprint().HTML(string=source, base_url=BASE_URL, url_fetcher=self._fetcher)
        for element in html.etree_element.iterfind(".//*[@rel]"):
            if "attachment" in element.get("rel").lower():
                hint = 'remove rel="attachment" from the pack\'s template'
                raise Refusal(
                    "out-of-reach", NOWHERE, "a template tries to attach a file to the PDF", hint
                )
        return html

    def lay_out(self, html: Any, styles: Sequence[Any], **options: object) -> Any:
        return html.render(self._font_config, stylesheets=styles, **options)

    def write(self, layout: Any, **options: object) -> bytes:
        layout.fonts = SubsettingFonts()
        pdf: bytes = layout.write_pdf(**options)
        return pdf

    @cached_property
    def _fetcher(self) -> Any:
        return fetcher(self._serve, self._refused)

    @cached_property
    def _font_config(self) -> Any:
        for role in self._theme.fonts:
            self.font(role)  # Inside the fetcher, WeasyPrint would swallow the reason.
        return font_configuration()

    def _serve(self, name: str) -> tuple[bytes, str] | None:
        match name.split("/"):
            case ["font", role] if role in self._theme.fonts:
                return self.font(role), "font/ttf"
            case ["art", token, art] if token in self.colours:
                with self.problems.catching():
                    file, _, variant = art.partition("?")
                    values = {"accent": self.colours[token], "variant": variant}
                    return self.templates.render(f"art/{file}", values).encode(), "image/svg+xml"
            case ["picture", _] if picture := self.templates.pictures.get(name):
                picture = as_line_work(picture) if self._saver else picture
                return picture.data, picture.media_type
        return None

    def _report(self, log: list[logging.LogRecord], origins: object) -> None:
        for url in self._refused:
            message = f"a template asks for {quoted(url, 80)}, which is out of reach"
            self.problems.error(
                "out-of-reach", NOWHERE, message, "templates may use only fonts and art/ files"
            )
        for record in log:
            if str(record.msg).startswith(".notdef") and isinstance(record.args, tuple):
                letter = str(record.args[0])
                name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
                places = (place_of(text) for text in _texts(origins) if letter in text)
                self.problems.error(
                    "missing-letter",
                    next((place for place in places if place.file), NOWHERE),
                    f"no font on this computer has the letter {letter} ({name})",
                    "install a font that has it (the Noto fonts cover most scripts), or remove it",
                )
            elif not self._refused:
                message = f"the page could not be set as written: {record.getMessage()}"
                self.problems.error(
                    "bad-template", NOWHERE, message, "if you use a pack, check its templates"
                )
        self._refused.clear()


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(item)
    elif hasattr(value, "__dict__"):
        yield from _texts(vars(value))
