"""Set apart the lines of a paragraph that are pairs, such as `Speed :: 30 feet`.

This is done once the paragraph has been read, so that no pair cuts a link, some emphasis or
hidden words in two.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from markdown_it.token import Token

from spypress.zine.markup.html import closing, text

_SIGN = re.compile(r"(?:^|(?<!\s)\s++)::\s*|::\s+")
_LONGEST_LABEL = 80


def with_pairs(tokens: list[Token]) -> list[Token]:
    out: list[Token] = []
    for token in tokens:
        out.append(token)
        if token.type == "paragraph_close" and out[-3].type == "paragraph_open":
            out[-3:] = _parted(out[-3], out[-2])
    return out


def _parted(opener: Token, inline: Token) -> list[Token]:
    """Return the pairs of one paragraph, and the paragraphs that stand between them."""
    lines = [(at, line, _as_pair(line)) for at, line in enumerate(_lines(inline.children or []))]
    if not any(pair for _, _, pair in lines):
        return [opener, inline, closing(opener).copy(hidden=opener.hidden)]
    out, first = list[Token](), (inline.map or [0])[0]
    for _, group in groupby(lines, lambda line: line[0] if line[2] else None):
        at, _, pair = (together := list(group))[0]
        where = [first + at, first + at + 1]
        start = Token("pair_open", "p", 1, map=where) if pair else opener.copy(map=where)
        parts = pair or [_without_last_break([part for _, line, _ in together for part in line])]
        inlines = (Token("inline", "", 0, map=where, children=part) for part in parts)
        out += [start, *inlines, closing(start).copy(hidden=start.hidden)]
    return out


def _outside(tokens: list[Token]) -> Iterator[tuple[int, Token]]:
    """Yield the tokens that are inside no emphasis or link, each with its index."""
    depth = 0
    for at, token in enumerate(tokens):
        depth += token.nesting
        if not depth:
            yield at, token


def _lines(tokens: list[Token]) -> list[list[Token]]:
    ends = [at + 1 for at, token in _outside(tokens) if token.type.endswith("break")]
    return [tokens[start:end] for start, end in zip([0, *ends], [*ends, None], strict=True)]


def _without_last_break(tokens: list[Token]) -> list[Token]:
    return tokens[:-1] if tokens and tokens[-1].type.endswith("break") else tokens


def _as_pair(line: list[Token]) -> tuple[list[Token], list[Token]] | None:
    """Return a line's label and its words, if it is a pair."""
    for at, token in _outside(line):
        if token.type == "text" and (sign := _SIGN.search(token.content)):
            # A label is printed in bold already.
            label = [*line[:at], text(token.content[: sign.start()])]
            label = [part for part in label if not part.type.startswith("strong")]
            words = [text(token.content[sign.end() :]), *_without_last_break(line[at + 1 :])]
            letters = sum(len(part.content) for part in label)
            return (label, words) if 0 < letters <= _LONGEST_LABEL else None
    return None
