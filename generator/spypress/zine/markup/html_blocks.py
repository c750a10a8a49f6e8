"""Turn a piece of HTML into the tokens that Markdown would have given for it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal
from xml.etree.ElementTree import Element

from markdown_it.token import Token

from spypress.base.problems import Place, Refusal
from spypress.zine.markup import tags
from spypress.zine.markup.parser import MOST_DEPTH

MOST_SPAN = 40
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
STRUCTURE = re.compile(r"<(table|t[rdh]|[uod]l|li|h[1-6]|p|pre|blockquote|hr|style|script)\b", re.I)
_CONTAINERS = {"ul": "bullet_list", "ol": "ordered_list", "blockquote": "blockquote"}
_NUMERALS = {"a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman", "I": "upper-roman"}
_PARAGRAPHS = ("p", "li", "dl", "dt", "dd", "summary", "caption", "figcaption", *tags.WRAPPERS)


def parse_html(source: str) -> Element:
    import tinyhtml5

    body: Element = tinyhtml5.parse(f"<body>{source}", namespace_html_elements=False).find("body")
    return body


def too_deep(place: Place) -> Refusal:
    return Refusal("over-limit", place, "this is nested too deep to print", "use fewer levels")


class HtmlBlocks:
    """Reads HTML that starts on `line` of a chapter, which is at `place`."""

    def __init__(self, line: int, place: Place, warn: tags.Warn) -> None:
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
        run = [*self._run, *map(tags.closing, reversed(self._styles))]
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
            self._run.append(tags.text(re.sub(r"[ \t\n]+", " ", words)))

    def _element(self, element: Element) -> None:
        if not isinstance(tag := element.tag, str):
            return
        if tag in tags.UNREAD or tags.is_hidden(element.attrib):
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
            if not tags.is_known(tag):
                name = tag.rpartition("}")[2]
                self._warn(
                    f"<{name}> is not HTML that a zine uses; the words inside it are printed"
                )
            self._phrase(element)

    def _phrase(self, element: Element) -> None:
        started = tags.start_of(element.tag, element.attrib, self._warn)
        self._run += started
        self._styles += (opened := [token for token in started if token.nesting])
        self._inside(element)
        self._run += [tags.closing(self._styles.pop()) for _ in opened]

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
