"""Read the inside of paragraphs: runs of text, fields, tabs, symbols and drawings."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from markdown_it.token import Token

from spypress.base.bars import BLOCKS
from spypress.base.colours import Rgb
from spypress.base.decoding import CONTROL, tidy_text
from spypress.zine.markup import html
from spypress.zine.word import drawings
from spypress.zine.word.blocks import Span
from spypress.zine.word.document import WordFile
from spypress.zine.word.legibility import appearance
from spypress.zine.word.package import Link, is_on, number, twips, value_at
from spypress.zine.word.styles import Format, Settings
from spypress.zine.word.symbols import in_unicode, on_one_line

# In twips: the usual distance between tab stops, and roughly the widths of a letter and a space.
_TAB_STOP, _LETTER, _SPACE = 720, 110, 60
# A zine's type is smaller than Word's, so lines to write on shrink with it.
_MM_A_TWIP = 0.8 / drawings.TWIPS_A_MM
_PLAIN_SIGNS = {"noBreakHyphen": "\u2011", "softHyphen": "\u00ad", "ptab": " "}
# These list Word's own page numbers, which are not the zine's.
_PAGE_LISTS = {"TOC": "table of contents", "INDEX": "index", "TOA": "table of authorities"}
# Word works these out each time that it shows them, and stores no result.
_UNSTORED_FIELDS = ("LISTNUM", "AUTONUMLGL", "AUTONUMOUT", "EQ", "BARCODE", "DISPLAYBARCODE")


@dataclass
class _Field:
    """A field that is open. Its instruction comes first, and then the result that Word shows."""

    form: Element | None = None
    instruction: str = ""
    shows_result: bool = False
    has_shown_words: bool = False

    @property
    def words(self) -> list[str]:
        return [word.strip('"') for word in re.findall(r'"[^"]*"|\S+', self.instruction)] or [""]

    @property
    def name(self) -> str:
        return self.words[0].upper()

    def option(self, switch: str) -> str:
        words = [*self.words, ""]
        return words[words.index(switch) + 1] if switch in words else ""

    @property
    def link(self) -> str:
        target = "".join(self.words[1:2])
        if self.name == "PAGEREF" and "\\p" not in self.words:
            return f"#{target}"
        if self.name != "HYPERLINK":
            return ""
        address, anchor = "" if target.startswith("\\") else target, self.option("\\l")
        return f"{address}#{anchor}" if anchor else address


@dataclass
class ParagraphContent:
    """What one paragraph holds. A break among its spans is a token of the type "live"."""

    spans: list[Span] = field(default_factory=list)
    # These are printed after the paragraph.
    boxes: list[drawings.TextBox | drawings.ShapeWords] = field(default_factory=list)
    # What it is a line of, such as "index", if it lists Word's page numbers.
    page_list: str = ""


class RunReader:
    """Reads one story's paragraphs in order, since a field may run on from one to the next."""

    def __init__(self, document: WordFile, links: Mapping[str, Link]) -> None:
        self._document, self._links = document, links
        self._fields: list[_Field] = []
        self._automatic_number = 0

    def read(
        self, paragraph: Element, paragraph_format: Format, ground: Rgb | None
    ) -> ParagraphContent:
        """Return what Word shows of a paragraph, whose background is `ground`."""
        self._content, self._format, self._ground = ParagraphContent(), paragraph_format, ground
        self._link, self._position = "", 0.0
        self._is_covered = paragraph in self._document.covered
        self._follows_fraction = False
        self._inside(paragraph)
        return self._content

    def _inside(self, parent: Element) -> None:
        for element in parent:
            match element.tag:
                case "r":
                    self._run(element)
                case "del" | "moveFrom":
                    self._document.leave_out("a tracked deletion")
                case "bookmarkStart":
                    if (name := element.get("name", "_GoBack")) != "_GoBack":
                        self._content.spans.append(Span(html.anchor(name)))
                case "hyperlink":
                    link = self._links.get(element.get("r:id", ""))
                    anchor = f"#{element.get('anchor')}" if element.get("anchor") else ""
                    self._link = (link.target if link else "") + anchor
                    self._inside(element)
                    self._link = ""
                case "fldSimple":
                    self._fields.append(_Field(None, element.get("instr", ""), shows_result=True))
                    self._inside(element)
                    self._end_field(self._format.run)
                case "oMath" | "oMathPara":
                    self._equation(element)
                case tag if not tag.endswith("Pr"):
                    self._inside(element)

    def _run(self, run: Element) -> None:
        settings = self._document.styles.run_settings(run.find("rPr"), self._format)
        seen = appearance(settings, self._ground)
        for element in _unwrapped(run):
            if element.tag in ("fldChar", "instrText"):
                self._field_mark(element, settings)
            elif element in self._document.covered or self._is_under_cover(element):
                self._document.leave_out("what is under a filled rectangle, or beside one")
                self._add(Token("bar", "", 0, content=BLOCKS))
            elif element.tag in ("t", "sym") and seen != "words":
                self._unreadable(element, settings, as_bar=seen == "bar")
            elif not is_on(settings.get("vanish")):
                self._run_part(element, settings)
            elif element.tag in ("drawing", "pict", "object"):
                self._document.leave_out("a hidden picture")

    def _is_under_cover(self, element: Element) -> bool:
        """Say whether this stands in the line of a paragraph that a shape covers."""
        is_in_line = element.tag in ("t", "sym", "footnoteReference", "pict", "object")
        return self._is_covered and (is_in_line or element.find("inline") is not None)

    def _unreadable(self, element: Element, settings: Settings, as_bar: bool) -> None:
        if element.tag == "t" and not (element.text or "").strip():
            if not is_on(settings.get("vanish")):
                self._add(html.text(" "))
        elif is_on(settings.get("vanish")):
            self._document.leave_out("hidden text")
        else:
            self._document.leave_out("text that is hidden by its colour or size")
            self._add(Token("bar", "", 0, content=BLOCKS) if as_bar else html.text(" "))

    def _run_part(self, element: Element, settings: Settings) -> None:
        match element.tag:
            case "t":
                self._text(element.text or "", settings)
            case "sym":
                code = element.get("char", "")
                sign = chr(int(code, 16)) if re.fullmatch("[0-9A-Fa-f]{1,4}", code) else "?"
                self._text(sign, {**settings, "rFonts.ascii": element.get("font", "")})
            case tag if tag in _PLAIN_SIGNS:
                self._add(html.text(_PLAIN_SIGNS[tag]), settings)
            case "tab":
                self._tab(settings)
            case "br" if element.get("type") in ("page", "column"):
                self._add(Token("live", "", 0, content=f"{element.get('type')}break"))
            case "br" | "cr":
                self._add(html.line_break())
                self._position = 0
            case "footnoteReference" | "endnoteReference":
                label = f"{element.tag.removesuffix('Reference')}-{element.get('id')}"
                self._document.notes_called.add(label)
                self._add(Token("footnote_ref", "", 0, meta={"id": 0, "label": label}))
            case "commentReference":
                self._document.leave_out("a comment")
            case "ruby":
                for base in element.findall("rubyBase"):
                    self._inside(base)
                for reading in element.findall("rt"):
                    self._add(html.text("("))
                    self._inside(reading)
                    self._add(html.text(")"))
            case "drawing" | "pict" | "object" | "contentPart":
                for part in drawings.Drawing(element, self._document.package, self._links).parts():
                    self._drawn(part)

    def _text(self, typed: str, settings: Settings) -> None:
        text = CONTROL.sub(" ", tidy_text(in_unicode(typed, settings.get("rFonts.ascii", ""))))
        if is_on(settings.get("caps")):
            text = text.upper()
        if text and self._follows_fraction:
            text, self._follows_fraction = re.sub(r"^\b", " ", text), False
        # A power is sometimes only moved up, by a number of half points.
        if len(text) <= 3 and abs(moved := number(settings.get("position"))) >= 4:
            settings = {**settings, "vertAlign": "superscript" if moved > 0 else "subscript"}
        # Underlined spaces are a line to write on.
        pieces = re.split(r"(\s{3,})", text) if is_on(settings.get("u")) else [text]
        for index, piece in enumerate(pieces):
            if index % 2:
                self._write_in(len(piece) * _SPACE)
            elif piece:
                self._add(html.text(re.sub("[\t\n]", " ", piece)), settings)
                self._position += len(piece) * _LETTER

    def _tab(self, settings: Settings) -> None:
        stops = {
            twips(key.removeprefix("tab.")): leader
            for key, leader in self._format.paragraph.items()
            if key.startswith("tab.") and leader != "clear"
        }
        usual = (self._position // _TAB_STOP + 1) * _TAB_STOP
        stop = min((stop for stop in stops if stop > self._position), default=usual)
        leader = stops.get(stop, "none")
        if is_on(settings.get("u")) or leader != "none":
            self._write_in(stop - self._position, dotted=leader in ("dot", "middleDot", "hyphen"))
        else:
            self._add(html.text(" "))
            self._position = stop

    def _write_in(self, length: float, dotted: bool = False) -> None:
        self._position += length
        spans = self._content.spans
        if spans and spans[-1].token.type == "write_in":
            spans[-1].token.meta["width"] += length * _MM_A_TWIP
        else:
            self._add(write_in_line(length * _MM_A_TWIP, dotted))

    def _equation(self, equation: Element) -> None:
        for run in equation.iter("r"):
            # An equation's run has settings of its own, and then those of any run.
            holder = next(reversed(run.findall("rPr")), None)
            settings = self._document.styles.run_settings(holder, self._format)
            if self._is_covered or appearance(settings, self._ground) != "words":
                self._document.leave_out("hidden text")
                run.clear()
        # On one line, a fraction or a root would run into its neighbours: 1 1/2 is not 11/2.
        needs_room = any(part.tag in ("f", "rad") for part in equation.iter())
        spans = self._content.spans
        if needs_room and spans and spans[-1].token.content[-1:].isalnum():
            self._add(html.text(" "))
        for text, position in on_one_line(equation):
            raised = {"sup": "superscript", "sub": "subscript"}.get(position, "")
            self._text(text, {"vertAlign": raised})
        self._follows_fraction = needs_room

    def _drawn(self, part: drawings.DrawingPart) -> None:
        match part:
            case drawings.PlacedPicture():
                picture = Token("image", "img", 0, children=[html.text(part.description)])
                picture.attrs = {"src": self._document.address_of(part.link)}
                picture.meta = {"lenient": True, "html": True, "framing": part.framing}
                picture.meta |= {"floats": part.floats, "side": part.side}
                self._add(picture)
            case drawings.TextBox() | drawings.ShapeWords():
                self._content.boxes.append(part)
            case drawings.LevelLine():
                self._add(write_in_line(None))
            case drawings.Hidden():
                self._document.leave_out("a hidden picture or shape")
            case drawings.Unprintable(what):
                self._gap(what, "in Word, copy it with all that it covers, and paste it as a PNG")

    def _gap(self, what: str, hint: str) -> None:
        self._document.warn(f"only Word can draw this {what}, so a gap is marked", hint)
        self._add(html.gap())

    def _field_mark(self, mark: Element, settings: Settings) -> None:
        if mark.get("fldCharType") == "begin":
            self._fields.append(_Field(mark.find("ffData")))
        elif mark.get("fldCharType") == "end":
            self._end_field(settings)
        elif self._fields and mark.tag == "instrText":
            self._fields[-1].instruction += mark.text or ""
        elif self._fields:
            self._fields[-1].shows_result = True

    def _end_field(self, settings: Settings) -> None:
        """Close a field, and add what Word shows for one that has no stored result."""
        if not self._fields:
            return
        ended = self._fields.pop()
        if ended.name in _PAGE_LISTS:
            self._content.page_list = _PAGE_LISTS[ended.name]
        if ended.has_shown_words or appearance(settings, self._ground) != "words":
            return
        form = Element("ffData") if ended.form is None else ended.form
        if (box := form.find("checkBox")) is not None:
            states = [box.find(tag) for tag in ("checked", "default")]
            ticks = (is_on(state.get("val", "1")) for state in states if state is not None)
            self._add(html.text("☒" if next(ticks, False) else "☐"))
        elif entries := form.findall("ddList/listEntry"):
            chosen = number(value_at(form, "ddList/result") or value_at(form, "ddList/default"))
            self._text(entries[chosen % len(entries)].get("val", ""), settings)
        elif ended.name == "FORMTEXT":
            self._write_in(3 * _TAB_STOP)
        elif ended.name == "SYMBOL" and 31 < (code := number("".join(ended.words[1:2]))) < 0xD800:
            self._text(chr(code), {**settings, "rFonts.ascii": ended.option("\\f")})
        elif ended.name == "MACROBUTTON":
            self._text(" ".join(ended.words[2:]), settings)
        elif ended.name == "AUTONUM":
            self._automatic_number += 1
            self._text(f"{self._automatic_number}.", settings)
        elif ended.name in _UNSTORED_FIELDS:
            self._gap(f"{ended.name} field", "type what it shows as ordinary text")

    def _add(self, token: Token, settings: Settings | None = None) -> None:
        span = Span(token, _emphasis(settings or {}), self._link)
        for open_field in self._fields:
            if open_field.name in _PAGE_LISTS and token.type != "live":
                self._content.page_list = _PAGE_LISTS[open_field.name]
                return
            if not open_field.shows_result:
                return
            open_field.has_shown_words |= span.is_visible
            if open_field.link:
                span.link, span.is_page_number = open_field.link, open_field.name == "PAGEREF"
        self._content.spans.append(span)


def write_in_line(width: float | None, dotted: bool = False) -> Token:
    """Make a line to write on, `width` millimetres long or else as long as the text is wide."""
    return Token("write_in", "", 0, meta={"width": width or 999, "dotted": dotted})


def _unwrapped(run: Element) -> list[Element]:
    return [
        inner
        for element in run
        for inner in (element if element.tag == "AlternateContent" else [element])
    ]


def _emphasis(settings: Settings) -> tuple[str, ...]:
    is_set = {
        "strong": is_on(settings.get("b")),
        "em": is_on(settings.get("i")),
        "u": is_on(settings.get("u")),
        "s": is_on(settings.get("strike")) or is_on(settings.get("dstrike")),
        "mark": is_on(settings.get("highlight")) and settings["highlight"] != "white",
        "sup": settings.get("vertAlign") == "superscript",
        "sub": settings.get("vertAlign") == "subscript",
    }
    return tuple(name for name in is_set if is_set[name])
