"""Read Markdown into tokens, with HTML and Obsidian's marks turned into tokens too."""

import re
from dataclasses import replace
from functools import partial
from textwrap import dedent
from typing import Any

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from spypress.base.problems import Place, quoted
from spypress.zine.markup import html
from spypress.zine.markup.html import STRUCTURE, HtmlBlocks, parse_html, too_deep
from spypress.zine.markup.pairs import with_pairs
from spypress.zine.markup.parser import ATTRIBUTES, MOST_DEPTH, parser
from spypress.zine.markup.typography import Typography
from spypress.zine.markup.unprinted import FENCE, Printable
from spypress.zine.mistakes import MistakeReporter

MOST_LINES_A_ROW = 100
_RULE = re.compile(r" {0,3}\|(?: *:?-+:? *\|)+ *")
_ROW_BLOCK_ID = re.compile(r"\^[a-zA-Z0-9-]{2,} *")


def with_rows_mended(source: Printable) -> Printable:
    """Keep a cell's further lines in that cell, and a table's block id out of its rows."""
    typed, lines, origins = source.text.split("\n"), list[str](), list[int]()
    index, bars, in_code = 0, 0, False
    while index < len(source.origins):
        line, origin, end = typed[index], source.origins[index], index + 1
        in_code ^= bool(FENCE.match(line))
        if _RULE.fullmatch(line) and not in_code:
            bars = _bars_in(line)
        elif bars and _ROW_BLOCK_ID.fullmatch(line) and not _RULE.fullmatch(lines[-1]):
            line, origin = f"{lines.pop().rstrip().removesuffix('|')} {line} |", origins.pop()
        elif bars and line.lstrip().startswith("|"):
            end = _end_of_row(typed, index, bars)
            line = "<br>".join(typed[index:end])
        else:
            bars = 0
        lines.append(line)
        origins.append(origin)
        index = end
    return replace(source, text="\n".join(lines), origins=origins)


def _bars_in(line: str) -> int:
    return len(escapedSplit(line)) - 1


def _end_of_row(typed: list[str], start: int, bars: int) -> int:
    """Find the line after a row. One that lacks bars runs on, if later lines supply just those."""
    found = 0
    for index, line in enumerate(typed[start : start + MOST_LINES_A_ROW], start):
        found += _bars_in(line)
        if found >= bars:
            return index + 1 if found == bars and line.rstrip().endswith("|") else start + 1
    return start + 1


_CLOSING = re.compile(r"[> \t]*:{3,}\s*")
# One that may be hidden is left for the reader of tags to judge.
_MAY_HIDE = r"[^<>]*(?:hidden|none|opacity|transparent|font-size *: *0)"
_WRAPPER = re.compile(
    rf"^[ \t]*</?(?:{'|'.join(html.WRAPPERS)})\b(?!{_MAY_HIDE})[^<>]*>", re.I | re.M
)
_CALLOUT = re.compile(r"\[!([\w-]+)(?:\|[^\]]*)?\][+-]?[ \t]*")
_BLOCK_ID = re.compile(r"(?:^|\s)\^([a-zA-Z0-9-]{2,})$")


class Markdown:
    """Reads one chapter's Markdown.

    `notes` are the footnotes that were written in place, by number.
    """

    def __init__(
        self, source: Printable, file: str, slips: MistakeReporter, typography: Typography
    ) -> None:
        self._source, self._file, self._slips = source, file, slips
        self._typography, self._quotes = typography, typography.quotes
        self._lines = source.text.split("\n")
        self._found: dict[str, Any] = {}
        parsed = parser(self._quotes).parse(source.text, self._found)
        self._check(parsed)
        tokens = [inner for token in self._widened(parsed) for inner in self._unfolded(token)]
        tokens = self._with_box_titles(_with_callouts(tokens))
        for token in tokens:
            if token.type == "inline":
                token.children = self._phrases(token.children or [], (token.map or [0])[0])
        self.tokens = with_pairs(tokens)
        for token in self.tokens:
            if token.map:
                token.map = [self._origin(token.map[0])] * 2
        listed = self._found.get("footnotes", {}).get("list", {})
        self.notes = {
            number: Token("inline", "", 0, children=self._phrases(note["tokens"], 0))
            for number, note in listed.items()
            if "tokens" in note
        }

    def _origin(self, line: int) -> int:
        origins = self._source.origins or [0]
        return origins[min(line, len(origins) - 1)]

    def _place(self, line: int) -> Place:
        return Place(self._file, self._origin(line) + 1, 1)

    def _warn(self, line: int, message: str) -> None:
        hint = 'nothing need change; to print a "<" as it is, put a backslash before it'
        self._slips.problems.warning("other-markup", self._place(line), message, hint)

    def _check(self, tokens: list[Token]) -> None:
        for token in tokens:
            if not token.map:
                continue
            first, after = token.map
            if max(inner.level for inner in (token, *(token.children or ()))) > MOST_DEPTH:
                raise too_deep(self._place(first))
            closed = after < len(self._lines) and _CLOSING.fullmatch(self._lines[after])
            if token.type == "container_box_open" and token.info.strip() and not closed:
                hint = f'end it with a line of "{token.markup}"; a box around a box has more colons'
                self._slips.error("bad-box", self._place(first), "this box is never closed", hint)

    def _widened(self, tokens: list[Token]) -> list[Token]:
        """Put back the cells that the parser drops from a row that is longer than the header."""
        out, columns, line = [], 0, 0
        for token in tokens:
            if token.type == "table_open" and token.map:
                columns = len(_cells(self._lines[token.map[0] + 1]))
            elif token.type == "tr_open" and token.map:
                line = token.map[0]
            elif token.type == "tr_close" and any(more := _cells(self._lines[line])[columns:]):
                message = f"this row has more cells than the table's {columns} columns"
                hint = r'add a column, or write a "|" in a cell as "\|"'
                self._slips.error("ragged-table", self._place(line), message, hint)
                for cell in more:
                    [inline] = parser(self._quotes).parseInline(cell, self._found)
                    inline.map = [line, line + 1]
                    out += [Token("td_open", "td", 1), inline, Token("td_close", "td", -1)]
            out.append(token)
        return out

    def _unfolded(self, token: Token) -> list[Token]:
        if token.type != "html_block" or not token.map:
            return [token]
        line = token.map[0]
        if STRUCTURE.search(token.content):
            blocks = HtmlBlocks(line, self._place(line), partial(self._warn, line))
            return blocks.read(parse_html(token.content))
        # What stands in a mere wrapper is usually Markdown.
        inside = dedent(_WRAPPER.sub("", token.content))
        tokens = parser(self._quotes, html_blocks=False).parse(inside, self._found)
        for inner in tokens:
            inner.map = inner.map and [at + line for at in inner.map]
        self._check(tokens)
        return self._widened(tokens)

    def _with_box_titles(self, tokens: list[Token]) -> list[Token]:
        """Read the words after each box's kind, and put them first in the box as its title."""
        out = []
        for token in tokens:
            out.append(token)
            if token.type == "container_box_open" and (words := token.info.split()[1:]):
                [inline] = parser(self._quotes).parseInline(" ".join(words), self._found)
                inline.map = token.map
                opener = Token("box_title_open", "p", 1, map=token.map)
                out += [opener, inline, html.closing(opener)]
        return out

    def _phrases(self, tokens: list[Token], line: int) -> list[Token]:
        if any(token.type == "html_inline" for token in tokens):
            tokens = html.without_tags(tokens, partial(self._warn, line))
        if tokens and tokens[-1].type == "text" and (named := _BLOCK_ID.search(tokens[-1].content)):
            tokens[-1].content = tokens[-1].content[: named.start()]
            tokens.append(html.anchor(named[1]))
        for before, token in zip([None, *tokens], tokens, strict=False):
            if token.type == "styled_open":
                self._warn_of_attributes(line, token.meta["attributes"])
            elif token.type == "text":
                follows = before and before.type in ("link_close", "code_inline")
                if follows and (attributes := ATTRIBUTES.match(token.content)):
                    self._warn_of_attributes(line, attributes[0])
                    token.content = token.content[attributes.end() :]
                is_first = not before or before.type.endswith("break")
                token.content = self._typography.spaced(token.content, is_first)
        return tokens

    def _warn_of_attributes(self, line: int, attributes: str) -> None:
        message = f"{quoted(attributes)} is for another program, and is not printed"
        self._slips.problems.warning(
            "other-markup", self._place(line), message, "nothing need change"
        )


def _cells(line: str) -> list[str]:
    cells = escapedSplit(re.sub(r"^[>\s]*([-*+] +|\d+[.)] +)?(?=\|)|^[>\s]*", "", line).rstrip())
    kept = cells[cells[0] == "" : len(cells) - (len(cells) > 1 and cells[-1] == "")]
    return [cell.strip() for cell in kept]


def _with_callouts(tokens: list[Token]) -> list[Token]:
    """Mark each quotation that starts `[!kind] Title` as a callout, and set its title apart."""
    out: list[Token] = []
    for token in tokens:
        out.append(token)
        if token.type != "inline" or [token.type for token in out[-3:-1]] != [
            "blockquote_open",
            "paragraph_open",
        ]:
            continue
        parts = token.children or []
        if not parts or parts[0].type != "text" or not (kind := _CALLOUT.match(parts[0].content)):
            continue
        breaks = (
            at for at, token in enumerate(parts) if token.type.endswith("break") and not token.level
        )
        end = next(breaks, len(parts))
        parts[0].content = parts[0].content[kind.end() :]
        if end == 1 and not parts[0].content:
            parts[0].content = kind[1].replace("-", " ").capitalize()
        out[-3].meta["callout"] = kind[1].lower()
        title = Token("box_title_open", "p", 1, map=token.map)
        out[-2:-2] = [title, token.copy(children=parts[:end]), html.closing(title)]
        token.children = parts[end + 1 :]
        token.map = token.map and [token.map[0] + 1, token.map[1]]
    return out
