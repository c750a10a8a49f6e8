"""Lay HTML out with WeasyPrint, under one theme, paper and ink, and serve it its drawings."""

import hashlib
import logging
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import Enum
from functools import cached_property

from spypress.art.coordinates import parse_coordinates
from spypress.art.drawing import PAPER, Palette, ornament_svg
from spypress.art.face_choice import complete_face
from spypress.art.face_spec import parse_face
from spypress.art.icons import find_icon, icon_disc_svg, icon_svg
from spypress.base.document import Theme
from spypress.base.paper import POKER, Size
from spypress.base.pictures import as_line_work
from spypress.base.problems import NOWHERE, Problems, Refusal, quoted
from spypress.base.search_path import SearchPath
from spypress.base.text import place_of
from spypress.pdf.render.fonts import FALLBACKS, Repertoire, as_static, read_font
from spypress.pdf.render.growing import LastShares
from spypress.pdf.render.templates import Templates
from spypress.pdf.render.weasy.engine import typesetting
from spypress.pdf.render.weasy.layout import Layout
from spypress.pdf.render.weasy.sources import Html, Sources, Stylesheet


class Drawings:
    def __init__(self, colours: Mapping[str, str], saver: bool) -> None:
        self._colours, self._saver = colours, saver
        self._asked: dict[str, tuple[str, str, str, float]] = {}
        self._drawn: dict[str, bytes] = {}

    def address(self, kind: str, subject: str, colour: str, aspect: float = 1) -> str:
        """Return the address of a drawing.

        That is a `face` by its words, an `icon` or a `disc` by its name, or a `map` by coordinates.

        An `ornament` is one of art/drawing.py. `colour` is one of the theme's or `paper`, and
        `aspect` is the width of its box over the height.
        """
        asked = kind, subject, colour, round(aspect, 3)
        address = f"drawing/{hashlib.sha256(repr(asked).encode()).hexdigest()[:24]}"
        self._asked[address] = asked
        return address

    def address_of(self, drawn: str) -> str:
        """Return an address for an SVG that has been drawn already."""
        address = f"drawing/{hashlib.sha256(drawn.encode()).hexdigest()[:24]}"
        self._drawn[address] = drawn.encode()
        return address

    def palette(self, colour: str) -> Palette:
        tokens = ("ink", "tint", "rule", "grey", "brown-skin", "dark-skin")
        shades = {name.replace("-", "_"): self._colours[name] for name in tokens}
        accent = self._colours.get(colour, PAPER if colour == "paper" else shades["ink"])
        return Palette(accent=accent, saver=self._saver, **shades)

    def svg(self, address: str) -> bytes | None:
        asked = None if address in self._drawn else self._asked.get(address)
        if asked and (drawn := self._draw(*asked)):
            self._drawn[address] = drawn.encode()
        return self._drawn.get(address)

    def _draw(self, kind: str, subject: str, colour: str, aspect: float) -> str | None:
        palette = self.palette(colour)
        if kind == "face" and (spec := parse_face(subject)):
            from spypress.art.faces import face_svg

            return face_svg(complete_face("", spec), palette, kind, aspect=aspect)
        if kind == "map":
            from spypress.art.maps import map_svg

            return map_svg(parse_coordinates(subject), palette, subject, aspect=aspect)
        if kind == "ornament":
            return ornament_svg(subject, palette)
        if kind == "disc":
            return icon_disc_svg(find_icon(subject), palette, subject)
        return icon_svg(find_icon(subject), palette, subject) if kind == "icon" else None


class Typesetter:
    """Sets any number of documents, loading each font, stylesheet and emblem once."""

    def __init__(
        self,
        search: SearchPath,
        theme: Theme,
        paper: Size,
        ink: str,
        problems: Problems,
        own_fonts: Mapping[str, bytes] | None = None,
    ) -> None:
        """Make a typesetter. `own_fonts` are files for roles that the theme does not have."""
        self._search, self._theme, self.problems = search, theme, problems
        self.paper = paper
        self._saver = ink == "saver"
        colours = {name: colour.rgb for name, colour in theme.colours.items()}
        self.colours = dict.fromkeys(colours, "#000000") if self._saver else colours
        shared = {"paper": paper, "saver": self._saver, "colours": self.colours, "small": False}
        self.drawings = Drawings(self.colours, self._saver)
        shared |= {"drawing": self.drawings.address, "card_size": POKER}
        self.templates = Templates(search, problems, shared)
        self.last_shares: LastShares = {}
        self._refused: list[str] = []
        self._styles: dict[str, Stylesheet] = {}
        self._fonts = {role: as_static(font, role) for role, font in (own_fonts or {}).items()}

    def font(self, role: str) -> bytes:
        if role not in self._fonts:
            self._fonts[role] = as_static(read_font(self._search, self._theme.fonts[role]), role)
        return self._fonts[role]

    @cached_property
    def repertoire(self) -> Repertoire:
        return Repertoire(map(self.font, FALLBACKS))

    @contextmanager
    def setting(self, origins: object) -> Iterator[None]:
        """Wrap all work on a document, and turn WeasyPrint's complaints into problems.

        `origins` is any data that holds the document's texts, to say where a letter was typed.
        """
        with typesetting() as log:
            yield
        self._report(log, origins)

    def stylesheet(self, name: str, **values: object) -> Stylesheet:
        if (key := f"{name}{values}") not in self._styles:
            self._styles[key] = self._sources.stylesheet(self.templates.render(name, values))
        return self._styles[key]

    def stylesheets(self, kind: str, games: Iterable[str], **values: object) -> list[Stylesheet]:
        """Return the styles for `sheets` or `cards`: the shared ones, then each game's own."""
        shared = ["sheets.css", "sizes.css"] if kind == "sheets" else [f"{kind}.css"]
        own = filter(self.templates.exists, dict.fromkeys(f"{game}/{kind}.css" for game in games))
        return [
            self.stylesheet("base.css"),
            *(self.stylesheet(n, **values) for n in (*shared, *own)),
        ]

    def parse(self, source: str) -> Html:
        html = self._sources.html(source)
        for element in html.root.iterfind(".//*[@rel]"):
            if "attachment" in element.attrib["rel"].lower():
                hint = 'remove rel="attachment" from the pack\'s template'
                raise Refusal(
                    "out-of-reach", NOWHERE, "a template tries to attach a file to the PDF", hint
                )
        return html

    def lay_out(
        self, html: Html, styles: Sequence[Stylesheet], tagged: bool = False, endless: bool = False
    ) -> Layout:
        """Lay a document out.

        `endless` gives pages so tall that nothing falls off them, for measuring only.
        """
        # A pack's styles may name any font. Once set it stays, as a document's pages must agree.
        if self._search.packs or not self.repertoire.can_set("".join(html.root.itertext())):
            html.needs_system_fonts = True
        more = [self.stylesheet("endless.css")] if endless else []
        return self._sources.lay_out(html, [*styles, *more], tagged)

    @cached_property
    def _sources(self) -> Sources:
        for role in self._theme.fonts if self._search.packs else ():
            self.font(role)  # Inside the fetcher, WeasyPrint would swallow what is wrong with it.
        return Sources(self.serve, self._refused)

    def serve(self, name: str) -> tuple[bytes, str] | None:
        """Return the bytes and the media type of a font or a picture that a page asks for."""
        match name.split("/"):
            case ["font", role] if role in self._theme.fonts or role in self._fonts:
                return self.font(role), "font/ttf"
            case ["art", token, art] if token in self.colours:
                with self.problems.catching():
                    file, _, variant = art.partition("?")
                    values = {"accent": self.colours[token], "variant": variant}
                    return self.templates.render(f"art/{file}", values).encode(), "image/svg+xml"
            case ["drawing", _]:
                with self.problems.catching():
                    return (svg, "image/svg+xml") if (svg := self.drawings.svg(name)) else None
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
    elif hasattr(value, "__dict__") and not isinstance(value, Enum):
        yield from _texts(vars(value))
