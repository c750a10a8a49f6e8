"""Lay out HTML and CSS that are given as text. WeasyPrint can fetch only what it is handed.

Pango chooses among our fonts alone, unless the computer's are asked for too. A page then owes
nothing to the computer's fonts or its settings, and Pango need not rank hundreds of fonts.
"""

import shutil
import weakref
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from copy import copy
from functools import cache, partial
from types import SimpleNamespace
from typing import Any
from xml.etree.ElementTree import Element

from spypress.pdf.render.weasy.engine import (
    font_configuration,
    mend_line_breaks_under,
    no_system_fonts,
    weasyprint,
)
from spypress.pdf.render.weasy.layout import TAGGED, Layout
from spypress.pdf.render.weasy.mending import ImageCache
from spypress.pdf.render.weasy.pango import new_font_folder


def new_font_set(with_system: bool) -> Any:
    folder = new_font_folder()
    with nullcontext() if with_system else no_system_fonts(folder):
        fonts = font_configuration()
    # Its own tidying waits for a collection, which may never come.
    fonts._folder = folder
    weakref.finalize(fonts, shutil.rmtree, folder, ignore_errors=True)
    mend_line_breaks_under(fonts)
    return fonts


# Pages refer to fonts and art under this address. It is only a name: nothing is ever requested.
BASE_URL = "https://spypress.invalid/"

# From a name to the file's bytes and media type, or None for one that is out of reach.
Serve = Callable[[str], tuple[bytes, str] | None]


class Html:
    """A parsed document. Its elements may be changed between one layout and the next."""

    def __init__(self, parsed: Any) -> None:
        self._parsed = parsed
        self._images = ImageCache(f"{BASE_URL}drawing/")
        self.root: Element = parsed.etree_element
        self.body: Element = parsed.etree_element.find("body")
        self.needs_system_fonts = False


class Stylesheet:
    """A stylesheet.

    It is parsed once for each set of fonts that it is used with, since it adds its own.
    """

    def __init__(self, parse: Callable[[Any], Any]) -> None:
        self._parsed = cache(parse)

    def only_for(self, chosen: Callable[[Element], bool], pages: bool) -> "Stylesheet":
        """Return the same rules for the chosen elements alone, since WeasyPrint has no @scope."""

        def parse(fonts: Any) -> Any:
            scoped = copy(self._parsed(fonts))
            match = scoped.matcher.match
            scoped.matcher = SimpleNamespace(
                match=lambda element: match(element) if chosen(element.etree_element) else []
            )
            scoped.page_rules = scoped.page_rules if pages else []
            return scoped

        return Stylesheet(parse)


class Sources:
    """Documents and stylesheets that share their fonts. What is out of reach joins `refused`."""

    def __init__(self, serve: Serve, refused: list[str]) -> None:
        self._fetcher = _fetcher(serve, refused)
        self._font_set = cache(new_font_set)

    def html(self, source: str) -> Html:
        return Html(weasyprint().HTML(string=source, base_url=BASE_URL, url_fetcher=self._fetcher))

    def stylesheet(self, source: str) -> Stylesheet:
        parse = partial(weasyprint().CSS, string=source, base_url=BASE_URL)
        fetcher = self._fetcher
        return Stylesheet(lambda fonts: parse(url_fetcher=fetcher, font_config=fonts))

    def lay_out(self, html: Html, styles: Sequence[Stylesheet], tagged: bool) -> Layout:
        fonts = self._font_set(html.needs_system_fonts)
        return Layout(
            html._parsed.render(
                fonts,
                stylesheets=[style._parsed(fonts) for style in styles],
                cache=html._images,
                **(TAGGED if tagged else {}),
            )
        )


def _fetcher(serve: Serve, refused: list[str]) -> Any:
    """Make the fetcher, which lists its refusals, since WeasyPrint hides some."""
    urls = weasyprint().urls

    class Fenced(urls.URLFetcher):  # type: ignore[misc,name-defined]
        def __init__(self) -> None:
            # The parent's set-up only installs handlers for files and the network.
            self._fail_on_errors = False

        def fetch(self, url: str, headers: object = None) -> Any:
            found = serve(url.removeprefix(BASE_URL)) if url.startswith(BASE_URL) else None
            if found is None:
                refused.append(url.removeprefix(BASE_URL))
                raise ValueError("out of reach")
            return urls.URLFetcherResponse(url, found[0], {"Content-Type": found[1]})

    return Fenced()
