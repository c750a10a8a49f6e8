"""The second pass over the chapters: each block of Markdown as HTML."""

from dataclasses import replace
from html import escape

from markdown_it.tree import SyntaxTreeNode

from spypress.base.document import Page
from spypress.base.problems import Refusal, quoted, suggest
from spypress.base.text import Text, direction, keyword
from spypress.zine.columns import share_out
from spypress.zine.outline import Outline
from spypress.zine.phrases import Phrases
from spypress.zine.syntax import Chapter, plain_text

BOXES = ("sidebar", "memo", "quote", "d6", "d66")
# Past this level lists and quotations stop moving to the right, or the text would have no room.
DEEPEST_INDENT = 7
INDENT = 5
# A longer box may run on to the next page rather than leave a hole on this one.
KEPT_WHOLE = 700


class Passages(Phrases):
    def __init__(self, outline: Outline, measure: float) -> None:
        super().__init__(outline)
        self._measure, self._game = measure, outline.game or outline.supplier.games[0]
        # The typed levels of the headings that are open; their count is the level in the PDF.
        self._levels: list[int] = []
        self._turn = self._in_chapter = False
        self._last: SyntaxTreeNode | None = None

    def add(self, chapter: Chapter) -> None:
        self.begin(chapter)
        for node in chapter.tree.children:
            if node.type == "footnote_reference":
                continue
            block, heading = self.outline.blocks.get(node), self.outline.headings.get(node)
            if (block and block.whole_pages) or (heading and heading.number):
                self._turn_page(node, bool(block))
            elif self._turn:
                self.out.append('<div class="turn"></div>')
                self._turn = False
            self._block(node)
            self._last = node
        self.end()

    def close(self) -> None:
        self.out.append("</section>" * self._in_chapter)

    def _turn_page(self, node: SyntaxTreeNode, pending: bool) -> None:
        self._turn = pending
        if self._last and self._last.type == "heading" and self._last.tag != "h1":
            message = "the page turns here, and leaves the heading above with nothing under it"
            self.problems.warning(
                "stranded-heading", self.chapter.place(node), message, "add text, or remove it"
            )

    def _blocks(self, parent: SyntaxTreeNode) -> None:
        for node in parent.children:
            self._block(node)

    def _open(self, tag: str, node: SyntaxTreeNode, kind: str, more: str = "") -> None:
        flat = " flat" * (node.level >= DEEPEST_INDENT)
        side = ' dir="rtl"' * (direction(plain_text(node)) == "rtl")
        at = self.at(self.chapter.place(node))
        self.out.append(f'<{tag} class="{kind}{flat}" data-at="{at}"{side}{more}>')

    def _wrap(self, tag: str, node: SyntaxTreeNode, kind: str, more: str = "") -> None:
        self._open(tag, node, kind, more)
        self._blocks(node)
        self.out.append(f"</{tag}>")

    def _block(self, node: SyntaxTreeNode) -> None:
        with self.problems.catching():
            match node.type:
                case "inline":
                    self.write(node)
                case "paragraph" if node.hidden:
                    self._blocks(node)
                case "paragraph":
                    self._wrap("p", node, "prose")
                case "heading" if node in self.outline.headings:
                    self._heading(node)
                case "bullet_list":
                    self._wrap("ul", node, "list")
                case "ordered_list":
                    self._numbered(node)
                case "list_item":
                    self._wrap("li", node, "item")
                case "blockquote":
                    self._wrap("blockquote", node, "cited")
                case "fence" | "code_block":
                    self._open("div", node, "code typed")
                    self.out.append(escape(node.content.rstrip("\n").expandtabs(4)) + "</div>")
                case "hr":
                    self.out.append('<div class="pause"></div>')
                case "table":
                    self._table(node)
                case "container_box":
                    self._box(node)
                case "live" if node in self.outline.blocks:
                    self._live(node)

    def _numbered(self, node: SyntaxTreeNode) -> None:
        before = int(node.attrs.get("start", 1)) - 1
        style = f"counter-reset: list-item {before}"
        if node.level < DEEPEST_INDENT:
            style += f"; padding-left: {1 + len(str(before + len(node.children))) * 0.55}em"
        self._wrap("ol", node, "list", f' style="{style}"')

    def _level(self, typed: int) -> int:
        """Screen readers need levels with no gaps, whatever was typed."""
        self._levels = [level for level in self._levels if level < typed] + [typed]
        return len(self._levels)

    def _heading(self, node: SyntaxTreeNode) -> None:
        heading = self.outline.headings[node]
        if heading.number:
            game, emblem = self.outline.openers[heading.anchor]
            self._game, self._levels = heading.game, [1]
            self.close()
            self.out.append(f'<section class="chapter in-{heading.game}">')
            self._in_chapter = True
            over = self.supplier.game_title(game) if game else ""
            self.template("opener", self._game, heading=heading, over=over, emblem=emblem)
            self._wrap("h1", node, "title", f' id="{heading.anchor}"')
            self.out.append("</header>")
            return
        typed = max(int(node.tag[1]), 2)
        level = self._level(typed)
        more = f' id="{heading.anchor}" style="bookmark-level: {level}"'
        self._wrap(f"h{level}", node, f"level-{min(typed, 4)}", more)

    def _live(self, node: SyntaxTreeNode) -> None:
        block, heading = self.outline.blocks[node], self.outline.headings.get(node)
        if not block.pieces:
            return
        if block.whole_pages:
            self._level(2)
            self._turn = False
        level = len(self._levels)
        anchor = f' id="{heading.anchor}"' if heading else ""
        self._open("div", node, "leaves" if block.whole_pages else "live", anchor)
        for piece in block.pieces:
            if isinstance(piece, Page):
                piece = replace(piece, context={**piece.context, "level": level})
            self.out.append(piece)
        self.out.append("</div>")

    def _box(self, node: SyntaxTreeNode) -> None:
        kind, _, title = " ".join(node.info.split()).partition(" ")
        place = self.chapter.place(node)
        if (kind := keyword(kind)) not in BOXES:
            hint = suggest(kind, BOXES).followed_by(
                '(a live block starts with two colons, as in "::odds")'
            )
            if not kind:
                raise Refusal(
                    "bad-box", place, "this closes no box", "a box around a box has more colons"
                )
            raise Refusal("unknown-name", place, f"{quoted(kind)} is not a kind of box", hint)
        if kind in ("d6", "d66"):
            self._own_table(node, Text(kind, place), title)
            return
        short = " whole" * (len(plain_text(node)) < KEPT_WHOLE)
        self._open("div", node, f"{kind}{' typed' * (kind == 'memo')}{short}")
        label = f'<p class="box-title">{escape(title)}</p>' if title else ""
        kept, self.keep_lines = self.keep_lines, kind == "memo"
        self.out.append("" if kind == "quote" else label)
        self._blocks(node)
        self.out.append((label if kind == "quote" else "") + "</div>")
        self.keep_lines = kept

    def _own_table(self, node: SyntaxTreeNode, dice: Text, title: str) -> None:
        if len(node.children) != 1 or not node.children[0].type.endswith("_list"):
            hint = 'write one line for each row, starting with "- "'
            raise Refusal(
                "dice-table", dice.place, f"a {dice} box holds one list and nothing else", hint
            )
        items = node.children[0].children
        rolls = self.supplier.dice_rows(dice, len(items))
        kind = f"rolls span-{max(map(len, rolls))}{' whole' * (dice == 'd6')}"
        self._open("div", node, kind)
        self.out.append(f'<p class="box-title">{escape(title)}</p>' if title else "")
        for roll, item in zip(rolls, items, strict=True):
            self._open("div", item, "roll")
            self.out.append(f'<div class="faces shapes">{roll}</div>')
            self._blocks(item)
            self.out.append("</div>")
        self.out.append("</div>")

    def _table(self, node: SyntaxTreeNode) -> None:
        rows = [row for group in node.children for row in group.children]
        texts = [[plain_text(cell) for cell in row.children] for row in rows]
        room = self._measure - INDENT * min(node.level, DEEPEST_INDENT)
        for shares in share_out(texts, room):
            self._open("table", node, "grid")
            for count, row in enumerate(rows):
                self.out.append(("<thead>", "</thead><tbody>", "")[min(count, 2)] + "<tr>")
                for column, share in shares.items():
                    cell = row.children[column]
                    style = f"{cell.attrs.get('style', '')};" + f"width:{share:.2%}" * (not count)
                    self._wrap(cell.tag, cell, "cell", f' style="{style}"')
                self.out.append("</tr>")
            self.out.append("</table>")
