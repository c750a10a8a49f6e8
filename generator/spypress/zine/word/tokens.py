"""Turn a Word file's blocks into the tokens that Markdown would have given for them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby

from markdown_it.token import Token

from spypress.zine.markup import html
from spypress.zine.markup.parser import CALL
from spypress.zine.word.blocks import (
    Block,
    BoxedBlocks,
    Break,
    Paragraph,
    Span,
    WordCell,
    WordTable,
)
from spypress.zine.word.numbering import ListMark

# In twips. Indents that differ by less are one level, typed carelessly.
_SAME_INDENT = 100


def tokens_of(blocks: list[Block]) -> list[Token]:
    """Return the tokens for blocks that follow one another."""
    tokens: list[Token] = []
    index = 0
    while index < len(blocks):
        block, end = blocks[index], index + 1
        match block:
            case Break():
                tokens.append(Token("live", "", 0, content=block.name, map=_lines(block.line)))
            case WordTable():
                tokens += _table(block)
            case BoxedBlocks():
                with _around(tokens, "blockquote", "blockquote", block.line) as opener:
                    opener.meta["callout"] = "box"
                    tokens += tokens_of(block.blocks)
            case Paragraph() if mark := _list_mark(block):
                end = _list(blocks, index, mark, 0, tokens)
            case Paragraph(role="quote"):
                with _around(tokens, "blockquote", "blockquote", block.line) as opener:
                    # Its runs say for themselves whether they are italic.
                    opener.meta["upright"] = True
                    tokens += _paragraph(block)
                    while end < len(blocks) and (following := _quotation(blocks[end])):
                        tokens += _paragraph(following)
                        end += 1
            case Paragraph():
                tokens += _paragraph(block)
        index = end
    return tokens


def _lines(line: int) -> list[int]:
    return [line, line + 1]


@contextmanager
def _around(tokens: list[Token], kind: str, tag: str, line: int) -> Iterator[Token]:
    """Put what the caller adds between an opening token and its closing one."""
    tokens.append(opener := Token(f"{kind}_open", tag, 1, map=_lines(line)))
    yield opener
    tokens.append(html.closing(opener))


def _heading_tag(paragraph: Paragraph) -> str:
    if paragraph.role == "title":
        return "h1"
    return paragraph.role if paragraph.role.startswith("h") else ""


def _quotation(block: Block) -> Paragraph | None:
    if isinstance(block, Paragraph) and block.role == "quote" and not block.mark:
        return block
    return None


def _list_mark(block: Block) -> ListMark | None:
    return block.mark if isinstance(block, Paragraph) and not _heading_tag(block) else None


def _list(blocks: list[Block], index: int, first: ListMark, depth: int, tokens: list[Token]) -> int:
    """Add the list that starts at `index`, with those inside it, and return where it ends."""
    kind, tag = ("ordered_list", "ol") if first.is_numbered else ("bullet_list", "ul")
    with _around(tokens, kind, tag, blocks[index].line) as opener:
        # A list that resumes after other text may start below the top level.
        opener.meta["skipped_levels"] = max(first.level - depth, 0)
        while index < len(blocks) and isinstance(item := blocks[index], Paragraph):
            mark = _list_mark(item)
            if not mark or mark.is_numbered != first.is_numbered or _compare_depths(mark, first):
                break
            with _around(tokens, "list_item", "li", item.line) as item_opener:
                item_opener.meta["marker"] = mark.marker
                tokens += _paragraph(replace(item, mark=None), tight=True)
                index = _under_item(blocks, index + 1, mark, max(depth, first.level), tokens)
    return index


def _under_item(
    blocks: list[Block], index: int, item: ListMark, depth: int, tokens: list[Token]
) -> int:
    """Add the deeper lists and the indented paragraphs that follow an item."""
    while index < len(blocks) and isinstance(block := blocks[index], Paragraph):
        mark = _list_mark(block)
        if mark and _compare_depths(mark, item) > 0:
            index = _list(blocks, index, mark, depth + 1, tokens)
        elif not mark and block.role == "p" and 0 < item.indent < block.indent + _SAME_INDENT:
            tokens += _paragraph(block)
            index += 1
        else:
            break
    return index


def _compare_depths(mark: ListMark, other: ListMark) -> float:
    """Return more than 0 if `mark` is the deeper. Between two lists, the indent shows it."""
    is_other_level = mark.list_id == other.list_id and mark.level != other.level
    if is_other_level or abs(mark.indent - other.indent) < _SAME_INDENT:
        return mark.level - other.level
    return mark.indent - other.indent


def _paragraph(paragraph: Paragraph, tight: bool = False) -> list[Token]:
    """Return a paragraph or a heading. Any number that it has becomes a part of its words."""
    spans, lines = _trimmed(paragraph.spans), _lines(paragraph.line)
    if not tight and (call := CALL.fullmatch(paragraph.words.strip())):
        return [Token("live", "", 0, content=call[1], map=lines)]
    if paragraph.mark and paragraph.mark.marker:
        spans = [Span(html.text(f"{paragraph.mark.marker} ")), *spans]
    if heading_tag := _heading_tag(paragraph):
        spans = _without_common_emphasis(spans)
    kind = "heading" if heading_tag else "paragraph"
    opener = Token(f"{kind}_open", heading_tag or "p", 1, map=lines)
    opener.meta["has_number"] = bool(paragraph.mark and paragraph.mark.marker)
    opener.hidden = tight and not heading_tag
    return [
        opener,
        Token("inline", "", 0, map=lines, children=_inline(spans)),
        html.closing(opener),
    ]


def _trimmed(spans: list[Span]) -> list[Span]:
    """Drop the line breaks and the spaces at either end."""
    visible = [index for index, span in enumerate(spans) if span.is_visible] or [0]
    return [
        span
        for index, span in enumerate(spans)
        if visible[0] <= index <= visible[-1] or span.token.type == "anchor"
    ]


def _without_common_emphasis(spans: list[Span]) -> list[Span]:
    """Keep only what sets some of a heading's words apart, since the zine styles the whole."""
    emphases = [set(span.emphasis) for span in spans if span.is_visible]
    common = {"strong", "em", "u"}.intersection(*emphases)
    return [
        replace(span, emphasis=tuple(name for name in span.emphasis if name not in common))
        for span in spans
    ]


def _inline(spans: list[Span]) -> list[Token]:
    tokens: list[Token] = []
    for (link, is_page_number), linked in groupby(
        spans, lambda span: (span.link, span.is_page_number)
    ):
        inside: list[Token] = []
        for emphasis, alike in groupby(linked, lambda span: span.emphasis):
            # A link's underline is Word's way of showing it, and the zine has its own.
            names = [name for name in emphasis if not (link and name == "u")]
            openers = [Token(f"{name}_open", name, 1) for name in names]
            inside += [*openers, *_merged([span.token for span in alike])]
            inside += map(html.closing, reversed(openers))
        if link:
            meta = {"lenient": True, "is_page_number": is_page_number}
            opener = Token("link_open", "a", 1, {"href": link}, meta=meta)
            inside = [opener, *inside, html.closing(opener)]
        tokens += inside
    return tokens


def _merged(tokens: list[Token]) -> Iterator[Token]:
    """Join what Word split into several runs: one text, and one bar for a stretch of bars."""
    previous = ""
    for kind, alike in groupby(tokens, lambda token: token.type):
        if kind == "text":
            words = re.sub("  +", " ", "".join(token.content for token in alike))
            yield html.text(words)
            previous = previous if words.isspace() else kind
        elif kind == "bar":
            if previous != "bar":
                yield next(alike)
            previous = kind
        else:
            yield from alike
            previous = kind


def _table(table: WordTable) -> list[Token]:
    tokens: list[Token] = []
    with (
        _around(tokens, "table", "table", table.line),
        _around(tokens, "tbody", "tbody", table.line),
    ):
        for index, row in enumerate(table.rows):
            tag = "th" if table.has_header and not index else "td"
            with _around(tokens, "tr", "tr", table.line):
                for cell in row:
                    with _around(tokens, tag, tag, table.line) as opener:
                        opener.meta["joined"] = cell.is_joined
                        tokens += _cell(cell)
    return tokens


def _cell(cell: WordCell) -> list[Token]:
    """Return a cell's content. A lone number is the cell's text, as in a table of rolls."""
    first = cell.blocks[0] if cell.blocks else None
    if not isinstance(first, Paragraph) or first.role == "quote":
        return tokens_of(cell.blocks)
    if first.mark and (len(cell.blocks) > 1 or first.mark.marker is None):
        return tokens_of(cell.blocks)
    return [*_paragraph(first, tight=True), *tokens_of(cell.blocks[1:])]
