"""A chapter's file in; its Markdown tree out, with whatever the parser would drop reported."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.footnote import footnote_plugin

from spypress.base.decoding import read_text
from spypress.base.problems import Place, Problems, Refusal, quoted
from spypress.base.reach import shown

MOST_DEPTH = 24
_CALL = re.compile(r":: *([^\W\d].*)")
_FRONT_MATTER = re.compile(r"---\n[\w-]+:.*\n(?:.+\n)*?---(?=\n|$)")
_CLOSING = re.compile(r"[> \t]*:{3,}\s*")


@dataclass(frozen=True, eq=False)
class Chapter:
    path: Path
    file: str
    lines: list[str]
    tree: SyntaxTreeNode
    # Footnotes by label, and those written in place by number.
    notes: dict[str | int, SyntaxTreeNode]

    def place(self, node: SyntaxTreeNode) -> Place:
        while not node.is_root and node.parent:
            if node.map:
                return Place(self.file, node.map[0] + 1, 1)
            node = node.parent
        return Place(self.file, 1, 1)


def _live_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    call = _CALL.fullmatch(
        state.src[state.bMarks[start] + state.tShift[start] : state.eMarks[start]]
    )
    if not call or state.is_code_block(start):
        return False
    if not silent:
        token = state.push("live", "", 0)
        token.content, token.map, state.line = call[1], [start, start + 1], start + 1
    return True


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Links are judged later, where a bad one can be given its line."""
        return True


@cache
def _parser() -> MarkdownIt:
    parser = _Parser("commonmark", {"html": False, "maxNesting": MOST_DEPTH * 3})
    parser.enable(["table", "strikethrough"])
    parser.use(footnote_plugin, move_to_end=False, always_match_refs=True)
    parser.use(container_plugin, "box", validate=lambda *_: True)
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("table", "live", _live_block, {"alt": interrupts})
    return parser


def read_chapter(path: Path, problems: Problems, asked_at: Place) -> Chapter:
    text, file = read_text(path, problems, asked_at), shown(path)
    if front := _FRONT_MATTER.match(text):
        hint = 'give the title as "# Title", and other settings in zine.yaml'
        problems.warning(
            "front-matter", Place(file, 1, 1), "this front matter is not printed or used", hint
        )
        text = "\n" * front[0].count("\n") + text[front.end() :]
    found: dict[str, Any] = {}
    tokens, lines = _parser().parse(text, found), text.split("\n")
    _check_tokens(tokens, lines, file, problems)
    chapter = Chapter(path, file, lines, SyntaxTreeNode(tokens), {})
    for node in chapter.tree.walk(include_self=False):
        if node.type == "footnote_reference":
            label = node.meta["label"]
            if chapter.notes.setdefault(label, node) is not node:
                message = f"the footnote {quoted(label)} is written twice"
                problems.error(
                    "given-twice", chapter.place(node), message, "give each its own label"
                )
    for number, note in found.get("footnotes", {}).get("list", {}).items():
        if "tokens" in note:
            inline = Token("inline", "", 0, children=note["tokens"])
            chapter.notes[number] = SyntaxTreeNode([inline])
    if not tokens:
        problems.warning(
            "empty-file", asked_at, f"{quoted(path.name)} is empty", "write in it, or leave it out"
        )
    return chapter


def _check_tokens(tokens: list[Token], lines: list[str], file: str, problems: Problems) -> None:
    columns = 0
    for token in tokens:
        if not token.map:
            continue
        first, after = token.map
        place = Place(file, first + 1, 1)
        if max(inner.level for inner in (token, *(token.children or ()))) > MOST_DEPTH:
            raise Refusal(
                "over-limit", place, "this is nested too deep to print", "use fewer levels"
            )
        if token.type == "container_box_open" and token.info.strip():
            if after >= len(lines) or not _CLOSING.fullmatch(lines[after]):
                hint = f'end it with a line of "{token.markup}"; a box around a box has more colons'
                problems.error("bad-box", place, "this box is never closed", hint)
        elif token.type == "table_open":
            columns = _count_cells(lines[first + 1])
        elif token.type == "tr_open" and _count_cells(lines[first]) > columns:
            message = f"this row has more cells than the table's {columns} columns"
            problems.error(
                "ragged-table", place, message, r'add a column, or write a "|" in a cell as "\|"'
            )


def _count_cells(line: str) -> int:
    cells = escapedSplit(re.sub(r"^[>\s]*([-*+] +|\d+[.)] +)?(?=\|)|^[>\s]*", "", line).rstrip())
    return len(cells) - (cells[0] == "") - (len(cells) > 1 and cells[-1] == "")


def plain_text(node: SyntaxTreeNode) -> str:
    parts = (
        " " if inner.type.endswith("break") else inner.content
        for inner in node.walk(include_self=False)
        if inner.type in ("text", "code_inline", "softbreak", "hardbreak")
    )
    return "".join(parts).strip()
