"""Turn HTML into the tokens that Markdown would have given. No tag or attribute is passed on."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from html.parser import HTMLParser
from typing import Literal
from xml.etree.ElementTree import Element

from markdown_it.token import Token

from spypress.base.problems import Place, Refusal, quoted
from spypress.zine.markup.parser import MOST_DEPTH

# Told what is left out, or printed as typed.
Warn = Callable[[str], None]

STYLES = {
    **dict.fromkeys(("b", "strong", "summary", "dt"), "strong"),
    **dict.fromkeys(("i", "em", "cite", "var", "dfn"), "em"),
    **dict.fromkeys(("s", "strike", "del"), "s"),
    **dict.fromkeys(("u", "ins"), "u"),
    **dict.fromkeys(("code", "kbd", "tt", "samp"), "typed"),
    **{tag: tag for tag in ("sup", "sub", "mark")},
}
WRAPPERS = ("div", "details", "center", "section", "article", "aside", "figure", "header", "footer")
_BREAKS = ("p", "li", "dd", "tr", "hr", "figcaption", *WRAPPERS)
_PLAIN = ("span", "small", "big", "abbr", "time", "wbr", "picture", "source", "ul", "ol", "dl")
# What these hold is a program, or is meant to be unseen.
UNREAD = ("script", "style", "template", "noscript", "head")
_IDLE = ("iframe", "video", "audio", "object", "embed", "font", "link", "meta", "input", "button")
UNSEEN = re.compile(
    r"display *: *\W?none|visibility *: *\W?hidden|(?<!-)color *: *transparent"
    r"|(?:opacity|font-size) *: *0(?![.\d])",
    re.IGNORECASE,
)


def text(content: str) -> Token:
    return Token("text", "", 0, content=content)


def line_break() -> Token:
    return Token("hardbreak", "br", 0, meta={"same_line": True})


def anchor(name: str) -> Token:
    return Token("anchor", "", 0, content=name)


def gap() -> Token:
    """Mark the place of something that cannot be printed."""
    return Token("gap", "", 0)


def closing(opener: Token) -> Token:
    return Token(opener.type.replace("_open", "_close"), opener.tag, -1)


def is_known(tag: str) -> bool:
    return tag in STYLES or tag in ("a", "br", "img", *_BREAKS, *_PLAIN, *UNREAD, *_IDLE)


def is_hidden(attributes: Mapping[str, str]) -> bool:
    return "hidden" in attributes or bool(UNSEEN.search(attributes.get("style", "")))


def start_of(tag: str, attributes: Mapping[str, str], warn: Warn) -> list[Token]:
    """Return what an opening tag stands for.

    If the last token opens something, the caller closes it.
    """
    tokens = [anchor(name) for key in ("id", "name") if (name := attributes.get(key))]
    if tag in _IDLE:
        warn(f"<{tag}> has no meaning on paper, and only the words inside it are printed")
    elif unused := [key for key in attributes if key == "style" or key.startswith("on")]:
        warn(f"{quoted(unused[0])} in <{tag}> is not used")
    if tag in STYLES:
        tokens.append(Token(f"{STYLES[tag]}_open", STYLES[tag], 1))
    elif tag == "a" and "href" in attributes:
        link = Token("link_open", "a", 1, {"href": attributes["href"]}, meta={"lenient": True})
        tokens.append(link)
    elif tag == "br":
        tokens.append(line_break())
    elif tag == "img":
        options = "|".join(attributes.get(key, "") for key in ("width", "align"))
        picture = Token("image", "img", 0, children=[text(attributes.get("alt", ""))])
        picture.attrs = {key: attributes.get(key, "") for key in ("src", "title")}
        picture.meta = {"lenient": True, "options": options, "html": True}
        tokens.append(picture)
    return tokens


class _Tag(HTMLParser):
    def __init__(self, typed: str) -> None:
        super().__init__()
        self.name, self.closes, self.attributes = "", False, dict[str, str]()
        if re.match(r"</?[a-zA-Z]", typed):
            self.feed(typed)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.name, self.attributes = tag, {key: value or "" for key, value in attrs}

    def handle_endtag(self, tag: str) -> None:
        self.name, self.closes = tag, not self.name


def without_tags(tokens: list[Token], warn: Warn) -> list[Token]:
    """Replace HTML tags with tokens.

    A tag that is left open ends with the emphasis or the paragraph around it.
    """
    out: list[Token] = []
    # What is open, by its tag; Markdown's own have none.
    opened: list[tuple[str, Token]] = []
    skipping = ""

    def close_to(depth: int) -> None:
        while len(opened) > depth:
            out.append(closing(opened.pop()[1]))

    def own_depth() -> int:
        return max((at + 1 for at, (name, _) in enumerate(opened) if not name), default=0)

    for token in tokens:
        if token.type != "html_inline":
            if token.nesting < 0:
                close_to(own_depth() - 1)
            elif token.nesting or not skipping:
                out.append(token)
                opened += [("", token)] * token.nesting
            continue
        tag = _Tag(token.content)
        if skipping:
            skipping = "" if tag.closes and tag.name == skipping else skipping
        elif token.content.startswith("<!--"):
            continue
        elif not is_known(tag.name):
            if not tag.closes:
                warn(f"{quoted(token.content)} is not HTML that a zine uses, so it prints as typed")
            out.append(text(token.content))
        elif tag.closes:
            names = [name for name, _ in opened]
            close_to(
                max(
                    (at for at in range(own_depth(), len(names)) if names[at] == tag.name),
                    default=len(names),
                )
            )
        elif tag.name in UNREAD or is_hidden(tag.attributes):
            warn(f"<{tag.name}> and what it holds are not printed")
            skipping = "" if tag.name in ("img", "input", "br") else tag.name
        else:
            if tag.name in _BREAKS and out and not out[-1].type.endswith("break"):
                out.append(line_break())
            if tag.name == "li":
                out.append(text("• "))
            out += (started := start_of(tag.name, tag.attributes, warn))
            opened += [(tag.name, token) for token in started if token.nesting]
    close_to(0)
    return out


MOST_SPAN = 40
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
STRUCTURE = re.compile(r"<(table|t[rdh]|[uod]l|li|h[1-6]|p|pre|blockquote|hr|style|script)\b", re.I)
_CONTAINERS = {"ul": "bullet_list", "ol": "ordered_list", "blockquote": "blockquote"}
_NUMERALS = {"a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman", "I": "upper-roman"}
_PARAGRAPHS = ("p", "li", "dl", "dt", "dd", "summary", "caption", "figcaption", *WRAPPERS)


def parse_html(source: str) -> Element:
    import tinyhtml5

    body: Element = tinyhtml5.parse(f"<body>{source}", namespace_html_elements=False).find("body")
    return body


def too_deep(place: Place) -> Refusal:
    return Refusal("over-limit", place, "this is nested too deep to print", "use fewer levels")


class HtmlBlocks:
    """Reads HTML that starts on `line` of a chapter, which is at `place`."""

    def __init__(self, line: int, place: Place, warn: Warn) -> None:
        self.tokens: list[Token] = []
        self._line, self._place, self._warn = line, place, warn
        self._depth = 0
        self._run: list[Token] = []
        # Emphasis that is open, and is opened again in each paragraph inside it.
        self._styles: list[Token] = []
        self._around = ("paragraph", "p")

    def read(self, parent: Element) -> list[Token]:
        self._inside(parent)
        self._end_run()
        return self.tokens

    def _push(self, kind: str, tag: str, nesting: Literal[-1, 0, 1]) -> Token:
        self.tokens.append(token := Token(kind, tag, nesting, map=[self._line, self._line + 1]))
        return token

    @contextmanager
    def _block(self, kind: str, tag: str) -> Iterator[Token]:
        self._end_run()
        yield self._push(f"{kind}_open", tag, 1)
        self._end_run()
        self._push(f"{kind}_close", tag, -1)

    def _end_run(self) -> None:
        run = [*self._run, *map(closing, reversed(self._styles))]
        self._run = [style.copy() for style in self._styles]
        if any(token.content.strip() or token.type == "image" for token in run):
            kind, tag = self._around
            tight = tag == "p" and bool(self.tokens) and self.tokens[-1].tag in ("li", "td", "th")
            self._push(f"{kind}_open", tag, 1).hidden = tight
            self._push("inline", "", 0).children = run
            self._push(f"{kind}_close", tag, -1).hidden = tight

    def _inside(self, parent: Element) -> None:
        self._depth += 1
        if self._depth > MOST_DEPTH * 2:
            raise too_deep(self._place)
        self._words(parent.text)
        for child in parent:
            self._element(child)
            self._words(child.tail)
        self._depth -= 1

    def _words(self, words: str | None) -> None:
        if words:
            self._run.append(text(re.sub(r"[ \t\n]+", " ", words)))

    def _element(self, element: Element) -> None:
        if not isinstance(tag := element.tag, str):
            return
        if tag in UNREAD or is_hidden(element.attrib):
            self._warn(f"<{tag}> and what it holds are not printed")
        elif tag == "table":
            self._table(element)
        elif tag in _CONTAINERS:
            self._container(element)
        elif tag in ("pre", "hr"):
            self._end_run()
            self._push("fence" if tag == "pre" else tag, tag, 0).content = "".join(
                element.itertext()
            )
        elif tag in (*HEADINGS, *_PARAGRAPHS):
            self._end_run()
            around = self._around
            self._around = ("heading", tag) if tag in HEADINGS else around
            self._phrase(element)
            self._end_run()
            self._around = around
        else:
            if not is_known(tag):
                name = tag.rpartition("}")[2]
                self._warn(
                    f"<{name}> is not HTML that a zine uses; the words inside it are printed"
                )
            self._phrase(element)

    def _phrase(self, element: Element) -> None:
        started = start_of(element.tag, element.attrib, self._warn)
        self._run += started
        self._styles += (opened := [token for token in started if token.nesting])
        self._inside(element)
        self._run += [closing(self._styles.pop()) for _ in opened]

    def _container(self, element: Element) -> None:
        with self._block(_CONTAINERS[element.tag], element.tag) as opener:
            if re.fullmatch(r"\d{1,9}", start := element.get("start", "")):
                opener.attrs["start"] = int(start)
            opener.meta["numerals"] = _NUMERALS.get(element.get("type", ""))
            if element.tag == "blockquote":
                self._inside(element)
                return
            self._words(element.text)
            for child in element:
                loose, self._run = self._run, []
                with self._block("list_item", "li"):
                    self._run = loose
                    self._element(child)
                    self._words(child.tail)

    def _table(self, table: Element) -> None:
        for caption in table.findall("caption"):
            self._element(caption)
        rows = [[c for c in row if c.tag in ("td", "th")] for row in table.findall("*/tr")]
        if not any(rows):
            return
        # By column, how many more rows a cell above reaches down.
        reaching: dict[int, int] = {}
        with self._block("table", "table"), self._block("tbody", "tbody"):
            for row in rows:
                with self._block("tr", "tr"):
                    self._row(row, reaching)

    def _row(self, cells: list[Element], reaching: dict[int, int]) -> None:
        column = 0
        for cell in cells:
            while reaching.get(column):
                reaching[column] -= 1
                with self._block("td", "td"):
                    column += 1
            for part in range(_span(cell, "colspan")):
                with self._block(cell.tag, cell.tag) as opener:
                    opener.meta["joined"] = bool(part)
                    if cell.get("align") in ("center", "right"):
                        opener.attrs["style"] = f"text-align:{cell.get('align')}"
                    if not part:
                        self._inside(cell)
                reaching[column] = _span(cell, "rowspan") - 1
                column += 1
        for later in [at for at, rows in reaching.items() if at >= column and rows]:
            reaching[later] -= 1


def _span(cell: Element, key: str) -> int:
    typed = cell.get(key, "")
    return min(max(int(typed), 1), MOST_SPAN) if re.fullmatch(r"\d{1,4}", typed) else 1
