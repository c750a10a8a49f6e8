"""Pages in; a PDF with every word on it out, or problems that say why not."""

import logging
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from xml.etree.ElementTree import Element

from markupsafe import Markup

from spypress.base.document import Page, Theme
from spypress.base.paper import Size
from spypress.base.pictures import as_line_work
from spypress.base.problems import NOWHERE, Place, Problems, Refusal, quoted
from spypress.base.search_path import SearchPath
from spypress.base.text import place_of
from spypress.render.engine import BASE_URL, fetcher, typesetting, weasyprint
from spypress.render.fitting import Fitter
from spypress.render.fonts import SubsettingFonts, read_font
from spypress.render.templates import Templates


@dataclass(frozen=True)
class Rendered:
    pdf: bytes
    pages: int


class Renderer:
    """Renders any number of documents in one theme, paper and ink, loading the fonts once."""

    def __init__(
        self, search: SearchPath, theme: Theme, paper: Size, ink: str, problems: Problems
    ) -> None:
        self._search, self._theme, self._problems = search, theme, problems
        self._saver = ink == "saver"
        colours = {name: colour.rgb for name, colour in theme.colours.items()}
        self._colours = dict.fromkeys(colours, "#000") if self._saver else colours
        shared = {"paper": paper, "saver": self._saver, "colours": self._colours}
        self._templates = Templates(search, problems, shared)
        self._refused: list[str] = []
        self._styles: dict[str, Any] = {}

    def font(self, role: str) -> bytes:
        return read_font(self._search, self._theme.fonts[role])

    def sheets(self, title: str, pages: Sequence[Page]) -> Rendered:
        return self._render(title, pages, "sheets", {"pdf_variant": "pdf/ua-1"})

    def cards(self, title: str, faces: Sequence[Page]) -> Rendered:
        """One page a face. Imposition would drop the tags, so none are made."""
        return self._render(title, faces, "cards", {"uncompressed_pdf": True})

    def _render(
        self, title: str, pages: Sequence[Page], kind: str, options: Mapping[str, object]
    ) -> Rendered:
        with typesetting() as log:
            html = self._parse(title, pages)
            names = ["base.css", f"{kind}.css"]
            names += dict.fromkeys(f"{page.game}/{kind}.css" for page in pages)
            styles = [self._stylesheet(name) for name in names]
            layout = self._fit(html, pages, styles, options)
            layout.fonts = SubsettingFonts()
            pdf = layout.write_pdf(**options)
        self._report(log, pages)
        if kind == "cards" and len(layout.pages) != len(pages):
            hint = "a card's template must stay inside one card"
            raise Refusal(NOWHERE, f"{len(pages)} cards came to {len(layout.pages)} pages", hint)
        return Rendered(pdf, len(layout.pages))

    @cached_property
    def _fetcher(self) -> Any:
        return fetcher(self._serve, self._refused)

    @cached_property
    def _font_config(self) -> Any:
        for role in self._theme.fonts:
            self.font(role)  # Inside the fetcher, WeasyPrint would swallow the reason.
        return weasyprint().text.fonts.FontConfiguration()

    def _serve(self, name: str) -> tuple[bytes, str] | None:
        match name.split("/"):
            case ["font", role] if role in self._theme.fonts:
                return self.font(role), "font/ttf"
            case ["art", token, art] if token in self._colours:
                with self._problems.catching():
                    file, _, variant = art.partition("?")
                    values = {"accent": self._colours[token], "variant": variant}
                    return self._templates.render(f"art/{file}", values).encode(), "image/svg+xml"
            case ["picture", _] if picture := self._templates.pictures.get(name):
                return (as_line_work(picture) if self._saver else picture).jpeg, "image/jpeg"
        return None

    def _stylesheet(self, name: str) -> Any:
        if name not in self._styles:
            self._styles[name] = weasyprint().CSS(
                string=self._templates.render(name, {}),
                base_url=BASE_URL,
                url_fetcher=self._fetcher,
                font_config=self._font_config,
            )
        return self._styles[name]

    def _fill(self, page: Page, template: str, **more: object) -> str:
        context = {"game": page.game, "page_name": page.name, **page.context, **more}
        return self._templates.render(template, context, page.labels)

    def _parse(self, title: str, pages: Sequence[Page]) -> Any:
        bodies = [(page.game, Markup(self._fill(page, page.template))) for page in pages]
        source = self._fill(pages[0], "document.html", title=title, bodies=bodies)
        html = weasyprint().HTML(string=source, base_url=BASE_URL, url_fetcher=self._fetcher)
        for element in html.etree_element.iterfind(".//*[@rel]"):
            if "attachment" in element.get("rel").lower():
                hint = 'remove rel="attachment" from the pack\'s template'
                raise Refusal(NOWHERE, "a template tries to attach a file to the PDF", hint)
        return html

    def _fit(
        self, html: Any, pages: Sequence[Page], styles: list[Any], options: Mapping[str, object]
    ) -> Any:
        articles = html.etree_element.findall("body/article")
        if len(articles) != len(pages):
            raise Refusal(NOWHERE, "a template leaves a tag open", "close every tag that it opens")
        page_of = {e: page for a, page in zip(articles, pages, strict=True) for e in a.iter()}
        images: dict[str, object] = {}

        def lay_out() -> Any:
            return html.render(self._font_config, stylesheets=styles, cache=images, **options)

        fitter = Fitter(html.etree_element, lambda box: page_of[box].labels.say("continued.note"))
        layout = fitter.settle(lay_out)
        if fitter.carried:
            for article, page in zip(articles, pages, strict=True):
                if boxes := [box for box in article.iter() if box in fitter.carried]:
                    article.append(self._continuation(page, boxes, fitter.carried))
                    page_of |= dict.fromkeys(article.iter(), page)
            layout = fitter.settle(lay_out)
        for box, measure in fitter.unfit.items():
            page, culprit = page_of[box], box if measure.culprit is None else measure.culprit
            self._problems.error(
                place_of(page.name),
                f"the text of {quoted(page.name)} does not fit, even at the smallest size",
                f"shorten it; the room runs out at {quoted(' '.join(culprit.itertext()), 40)}",
            )
        return layout

    def _continuation(
        self, page: Page, boxes: list[Element], carried: Mapping[Element, list[Element]]
    ) -> Element:
        labels = [box.get("data-fit", "") for box in boxes]
        source = self._fill(page, "continuation.html", labels=labels)
        section: Element = weasyprint().HTML(string=source).etree_element.find("body")[0]
        for slot, box in zip(section.findall(".//*[@data-slot]"), boxes, strict=True):
            slot.set("class", "carried typed" if "typed" in box.get("class", "") else "carried")
            slot.extend(carried[box])
        self._problems.warning(
            place_of(page.name),
            f"the sheet for {quoted(page.name)} goes on to a further page",
            f"to keep it to one, shorten: {', '.join(dict.fromkeys(labels))}",
        )
        return section

    def _report(self, log: list[logging.LogRecord], pages: Sequence[Page]) -> None:
        for url in self._refused:
            message = f"a template asks for {quoted(url, 80)}, which is out of reach"
            self._problems.error(NOWHERE, message, "templates may use only fonts and art/ files")
        for record in log:
            if str(record.msg).startswith(".notdef") and isinstance(record.args, tuple):
                letter = str(record.args[0])
                name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
                self._problems.error(
                    _where(letter, pages),
                    f"no font on this computer has the letter {letter} ({name})",
                    "install a font that has it (the Noto fonts cover most scripts), or remove it",
                )
            elif not self._refused:
                message = f"the page could not be set as written: {record.getMessage()}"
                self._problems.error(NOWHERE, message, "if you use a pack, check its templates")
        self._refused.clear()


def _where(letter: str, pages: Sequence[Page]) -> Place:
    """Where the letter was typed, if that is known."""
    texts = _texts([[page.name, page.context, page.labels.texts] for page in pages])
    return next((place_of(t) for t in texts if letter in t and place_of(t).file), NOWHERE)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(item)
    elif hasattr(value, "__dict__"):
        yield from _texts(vars(value))
