"""Read a chapter's file into a tree, and report whatever the parser would drop."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from spypress.base.decoding import CONTROL, MOST_MEGABYTES, read_text
from spypress.base.problems import Place, Problems, Refusal, quoted
from spypress.base.reach import MEGABYTE, shown
from spypress.base.text import unmarked
from spypress.read.endings import DATA_ENDINGS
from spypress.read.yaml_file import read_fields
from spypress.zine.defaults import WORD
from spypress.zine.markup.boxes import with_boxes_prepared
from spypress.zine.markup.directions import with_runs_marked
from spypress.zine.markup.homebrewery import from_homebrewery
from spypress.zine.markup.html import too_deep
from spypress.zine.markup.markdown import Markdown, with_rows_mended
from spypress.zine.markup.parser import MOST_DEPTH
from spypress.zine.markup.typography import Typography
from spypress.zine.markup.unprinted import (
    Printable,
    mark_against_publishing,
    printable_part,
    take_out_data,
)
from spypress.zine.mistakes import MistakeReporter
from spypress.zine.word.document import paragraph_place
from spypress.zine.word.reading import read_word

MOST_WITH_PICTURES = 100


@dataclass(frozen=True, eq=False)
class Chapter:
    path: Path
    file: str
    source: Printable
    tree: SyntaxTreeNode
    # Footnotes by label, and those written in place by number.
    notes: dict[str | int, SyntaxTreeNode] = field(default_factory=dict)

    def line_of(self, node: SyntaxTreeNode) -> int:
        while not node.is_root and node.parent:
            if node.map:
                return node.map[0] + 1
            node = node.parent
        return 1

    def place(self, node: SyntaxTreeNode) -> Place:
        return self.place_on(self.line_of(node))

    def place_on(self, line: int, typed: str = "") -> Place:
        """Return where `typed` stands on a line."""
        if is_word(self.path):
            return paragraph_place(self.file, line - 1)
        lines = self.source.typed
        return Place(self.file, line, max(lines[min(line, len(lines)) - 1].find(typed), 0) + 1)


def is_word(path: Path) -> bool:
    return path.suffix.lower() == WORD


def is_mission(path: Path) -> bool:
    """Say whether this chapter is a saved file, of which only a mission can be one."""
    return path.suffix.lower() in DATA_ENDINGS


def read_markdown(
    path: Path, problems: Problems, asked_at: Place | None = None
) -> tuple[str, dict[str, str]]:
    """Return the text, and the pictures that were written into it."""
    text, pictures = take_out_data(read_text(path, problems, asked_at, MOST_WITH_PICTURES))
    if len(text) > MOST_MEGABYTES * MEGABYTE:
        message = f"{quoted(path.name)} has over {MOST_MEGABYTES} MB of text"
        raise Refusal("over-limit", asked_at or Place(shown(path)), message, "split it")
    return text, pictures


def is_kept_back(path: Path, problems: Problems) -> bool:
    """Say whether a note's front matter forbids publishing it, and warn if it does."""
    mark = ""
    # A file that cannot be read is reported when it is read in earnest.
    with suppress(Refusal):
        mark = "" if is_word(path) else mark_against_publishing(read_markdown(path, Problems())[0])
    if mark:
        message = f"this note is marked {quoted(mark)}, so it is left out"
        problems.warning(
            "hidden", Place(shown(path), 1, 1), message, "to print it, remove that line"
        )
    return bool(mark)


def read_chapter(
    path: Path,
    slips: MistakeReporter,
    asked_at: Place,
    typography: Typography | None = None,
    stand_in: Path | None = None,
) -> Chapter:
    """Read one chapter.

    `stand_in` holds Markdown that is not saved yet, and is read in place of the file.
    """
    file, problems, inline_notes = shown(path), slips.problems, {}
    if is_word(path):
        source, tokens = read_word(path, problems, asked_at)
    else:
        if is_mission(path):
            source = _text_for_mission(path, problems)
        else:
            source = _prepared(*read_markdown(stand_in or path, problems, asked_at), file, problems)
        parsed = Markdown(source, file, slips, typography or Typography())
        tokens, inline_notes = parsed.tokens, parsed.notes
    chapter = Chapter(path, file, source, SyntaxTreeNode())
    _finish([*tokens, *inline_notes.values()], chapter, problems)
    chapter = Chapter(path, file, source, SyntaxTreeNode(tokens))
    for node in chapter.tree.walk(include_self=False):
        if node.type == "footnote_reference":
            label = node.meta["label"]
            if chapter.notes.setdefault(label, node) is not node:
                message = f"the footnote {quoted(label)} is written twice, and the first is used"
                slips.error("given-twice", chapter.place(node), message, "give each its own label")
    chapter.notes.update({key: SyntaxTreeNode([note]) for key, note in inline_notes.items()})
    return chapter


def _prepared(text: str, pictures: dict[str, str], file: str, problems: Problems) -> Printable:
    source = from_homebrewery(printable_part(text, file, problems), file, problems)
    return replace(with_rows_mended(with_boxes_prepared(source)), pictures=pictures)


def _text_for_mission(path: Path, problems: Problems) -> Printable:
    """Return the chapter that prints a mission's file whole, under the mission's title."""
    title = read_fields(path, problems).find("title")
    front: dict[str, object] = {"title": unmarked(title)} if isinstance(title, str) else {}
    return Printable("::mission", [""], [0], front)


def _finish(tokens: list[Token], chapter: Chapter, problems: Problems) -> None:
    """Count the levels of tokens, which come from several parsers."""
    level = 0
    for token in tokens:
        token.level = level + min(token.nesting, 0)
        level += token.nesting
        if token.type != "inline":
            continue
        place, depth = chapter.place_on((token.map or [0])[0] + 1), 0
        token.children, sound = with_runs_marked(token.children or [])
        if not sound:
            message = "a link here crosses a change of direction, so words may be out of order"
            hint = "end the link where the language changes, and start it again"
            problems.warning("mixed-directions", place, message, hint)
        for inner in token.children:
            # The file was checked for these, but one can also be typed as a number, like "&#12;".
            if control := CONTROL.search(inner.content):
                message = f"there is a control character here (U+{ord(control[0]):04X})"
                raise Refusal("control-character", place, message, "delete it")
            if max(depth := depth + inner.nesting, level) > MOST_DEPTH + 4:
                raise too_deep(place)


def plain_text(node: SyntaxTreeNode) -> str:
    parts = (
        inner.content if inner.type in ("text", "code_inline") else " "
        for inner in node.walk(include_self=False)
        if inner.type in ("text", "code_inline", "softbreak", "hardbreak", "inline")
    )
    return re.sub("  +", " ", "".join(parts)).strip()


def is_blank(node: SyntaxTreeNode) -> bool:
    shown_kinds = ("image", "footnote_ref", "live", "fence", "code_block", "gap", "bar", "write_in")
    return not plain_text(node) and not any(inner.type in shown_kinds for inner in node.walk())
