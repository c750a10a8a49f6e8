"""The first pass over the chapters: headings and live blocks, and the ids that lead to them."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode

from spypress.base.problems import Place, Problems, Refusal, quoted, suggest
from spypress.base.reach import real
from spypress.base.text import Text, keyword, slug
from spypress.zine.manuscript import Block, Call, Heading, Supplier
from spypress.zine.syntax import Chapter, plain_text

PAGE_BREAK = "pagebreak"
_MARKS = re.compile(r"\s*\{\s*((?:(?:#|\w+=)[\w-]+\s*)+)\}$")


@dataclass(frozen=True)
class LinkTarget:
    """What a link's `#name` means. `named` ones were given their id by the writer."""

    heading: Heading
    chapter: Chapter
    place: Place
    named: bool = False


@dataclass
class Outline:
    supplier: Supplier
    problems: Problems
    game: str | None
    contents: list[Heading] = field(default_factory=list)
    headings: dict[SyntaxTreeNode, Heading] = field(default_factory=dict)
    blocks: dict[SyntaxTreeNode, Block] = field(default_factory=dict)
    # By the anchor of a chapter: its game, if it has one, and its emblem.
    openers: dict[str, tuple[str | None, str]] = field(default_factory=dict)
    targets: dict[str, list[LinkTarget]] = field(default_factory=dict)
    first_in_file: dict[Path, Heading] = field(default_factory=dict)
    _chapter_game: str | None = None

    @property
    def colour(self) -> str:
        return self._chapter_game or self.game or self.supplier.games[0]

    def add(self, chapter: Chapter) -> None:
        for node in chapter.tree.walk(include_self=False):
            with self.problems.catching():
                if node.type == "heading":
                    self._heading(chapter, node)
                elif node.type == "live":
                    self._block(chapter, node)

    def _enter(
        self, chapter: Chapter, node: SyntaxTreeNode, title: str, name: str, named: bool = False
    ) -> Heading:
        heading = self.headings[node] = Heading(f"part-{len(self.headings)}", title, self.colour)
        place, others = chapter.place(node), self.targets.setdefault(slug(name, "part"), [])
        if named and (first := next((other for other in others if other.named), None)):
            hint = f"it is also at {first.place}; give each its own"
            self.problems.error("given-twice", place, f"the id {quoted(name)} is used twice", hint)
        others.append(LinkTarget(heading, chapter, place, named))
        self.first_in_file.setdefault(real(chapter.path), heading)
        return heading

    def _list(self, heading: Heading) -> None:
        in_chapter = self.contents and self.contents[-1].number
        (self.contents[-1].sections if in_chapter else self.contents).append(heading)

    def _heading(self, chapter: Chapter, node: SyntaxTreeNode) -> None:
        place, marks, title = chapter.place(node), _take_marks(node), plain_text(node)
        if not title:
            raise Refusal(
                "no-value", place, "this heading has no words", "write some, or remove the line"
            )
        opens = node.tag == "h1" and node.level == 0
        known = ("id", "game", "emblem") if opens else ("id",)
        for key in (key for key in marks if key not in known):
            message = f"{quoted(key)} cannot be set on this heading"
            self.problems.error("unknown-key", place, message, suggest(key, known))
        if opens:
            self._chapter_game = self._game_named(marks.get("game"), place)
        heading = self._enter(chapter, node, title, marks.get("id", title), "id" in marks)
        if opens:
            heading.number = len(self.openers) + 1
            emblem = marks.get("emblem", self.colour)
            if not self.supplier.has_emblem(emblem):
                hint = "use the name of a game or of a set of cards, such as villains"
                self.problems.error(
                    "unknown-name", place, f"there is no emblem {quoted(emblem)}", hint
                )
            self.openers[heading.anchor] = self._chapter_game, emblem
            self.contents.append(heading)
        elif node.tag == "h2" and node.level == 0:
            self._list(heading)

    def _game_named(self, typed: str | None, place: Place) -> str | None:
        if typed is None or typed in self.supplier.games:
            return typed
        message = f"{quoted(typed)} is not a game that spypress knows"
        self.problems.error("unclear-game", place, message, suggest(typed, self.supplier.games))
        return None

    def _block(self, chapter: Chapter, node: SyntaxTreeNode) -> None:
        place = chapter.place(node)
        call = _read_call(node.content, place, chapter.path, self._chapter_game or self.game)
        if call.name == PAGE_BREAK:
            if call.words or call.settings:
                raise Refusal(
                    "bad-block", place, "a page break takes no other words", "move them down a line"
                )
            block = Block([], whole_pages=True)
        else:
            block = self.supplier.block(call)
        if block.whole_pages and node.level:
            message = f"::{call.name} turns the page, so it cannot be inside a list or a box"
            raise Refusal(
                "bad-block", place, message, "put it on a line of its own, after an empty line"
            )
        self.blocks[node] = block
        if block.anchor:
            heading = self._enter(chapter, node, block.title, block.anchor)
            if block.whole_pages:
                self._list(heading)

    def find(self, name: str, chapter: Chapter, file: Path | None, place: Place) -> Heading:
        """The heading that a link in `chapter` means: a named one, then one in the same file."""
        if file and real(file) not in self.first_in_file:
            files = [path.name for path in self.first_in_file]
            message = f"{quoted(file.name)} is not one of this zine's chapters, or has no heading"
            raise Refusal("unknown-id", place, message, suggest(file.name, files))
        if file and not name:
            return self.first_in_file[real(file)]
        found = self.targets.get(slug(name, "-"), [])
        near = [t for t in found if real(t.chapter.path) == real(file or chapter.path)]
        found = near if file else [t for t in found if t.named] or near or found
        if not found:
            message = f"nothing in {quoted(file.name) if file else 'this zine'} has the id"
            raise Refusal(
                "unknown-id", place, f"{message} {quoted(name)}", suggest(name, self.targets)
            )
        if len(found) > 1:
            message = f"{quoted(name)} is at both {found[0].place} and {found[1].place}"
            hint = 'the first is used; to choose, end a heading with "{#an-id}" and link to that'
            self.problems.warning("ambiguous-link", place, message, hint)
        return found[0].heading


def _take_marks(heading: SyntaxTreeNode) -> dict[str, str]:
    """Remove a closing `{#id key=value}` from the heading's text."""
    parts = heading.children[0].children
    last = parts[-1].token if parts and parts[-1].type == "text" else None
    if last is None or not (marks := _MARKS.search(last.content)):
        return {}
    last.content = last.content[: marks.start()]
    pairs = (mark.replace("#", "id=").partition("=") for mark in marks[1].split())
    return {keyword(key): keyword(value) for key, _, value in pairs}


def _read_call(line: str, place: Place, source: Path, game: str | None) -> Call:
    typed = re.findall(r'(?:[^\s"“”]+|["“][^"”]*["”]?)+', re.sub(r"\s*=\s*", "=", line))
    name, *rest = (re.sub('["“”]', "", word) for word in typed)
    words, settings = [], {}
    for word in rest:
        if setting := re.fullmatch(r"([\w-]+)=(.*)", word):
            if (key := keyword(setting[1])) in settings:
                raise Refusal(
                    "given-twice", place, f"{quoted(key)} is set twice", "keep one of them"
                )
            settings[key] = Text(setting[2], place)
        else:
            words.append(Text(word, place))
    return Call(Text(keyword(name), place), words, settings, source, game)
