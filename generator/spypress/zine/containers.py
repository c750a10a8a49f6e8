"""The blocks that hold other blocks, as HTML: boxes, tables and dice tables."""

from html import escape

from markdown_it.tree import SyntaxTreeNode

from spypress.base.bars import barred
from spypress.base.problems import Place, Refusal, quoted, suggest
from spypress.base.text import Text, direction, keyword
from spypress.zine import dice
from spypress.zine.columns import LETTER, Grid, TablePart
from spypress.zine.phrases import Phrases
from spypress.zine.syntax import is_blank, plain_text

BOXES = ("sidebar", "memo", "quote", "cited", "wide", "read-aloud", "person", "stats", "site")
_OTHER_NAMES = {"aloud": "read-aloud", "readaloud": "read-aloud", "stat-block": "stats"}
# The lines of a person that are no facts.
_OF_A_PERSON = ("role", "face", "portrait")
# These print as pips, if their rows share the rolls out evenly.
PIPPED = ("d6", "d66")
# Past this level lists and quotations stop moving to the right, or the text would have no room.
DEEPEST_INDENT = 7
INDENT = 5
# A longer box may run on to the next page rather than leave a hole on this one.
KEPT_WHOLE = 700
ROWS_KEPT_WHOLE = 10
MOST_COLUMNS = 100
TYPED_LETTER = 1.85


def kind_of_box(node: SyntaxTreeNode) -> str:
    kind = keyword("".join(node.info.split()[:1]))
    return _OTHER_NAMES.get(kind, kind)


class Containers(Phrases):
    # The width of the text where it now stands, in millimetres.
    room: float

    def _block(self, node: SyntaxTreeNode) -> None:
        raise NotImplementedError

    def _blocks(self, parent: SyntaxTreeNode) -> None:
        for node in parent.children:
            self._block(node)

    def _open(self, tag: str, node: SyntaxTreeNode, kind: str, more: str = "") -> None:
        flat = " flat" if node.level >= DEEPEST_INDENT * min(self.room / 100, 1) else ""
        side = ' dir="rtl"' if direction(plain_text(node)) == "rtl" else ""
        at = self.at(self.chapter.place(node))
        self.out.append(f'<{tag} class="{kind}{flat}" data-at="{at}"{side}{more}>')

    def _wrap(self, tag: str, node: SyntaxTreeNode, kind: str, more: str = "") -> None:
        self._open(tag, node, kind, more)
        self._blocks(node)
        self.out.append(f"</{tag}>")

    def _whole(self, node: SyntaxTreeNode) -> str:
        return " whole" if len(plain_text(node)) < KEPT_WHOLE * min(self.room / 100, 1) else ""

    def _box(self, node: SyntaxTreeNode) -> None:
        kind, place, title = kind_of_box(node), self.chapter.place(node), None
        if node.children and node.children[0].type == "box_title":
            title = node.children.pop(0)
        if not kind:
            hint = "a box around a box has more colons"
            self.slips.error("bad-box", place, "this closes no box", hint)
            self._blocks(node)
            return
        if dice.outcomes(kind):
            self._dice_box(node, Text(kind, place), title)
            return
        before = ""
        if kind == "read-aloud" and not title:
            before = self.supplier.labels.say("zine.read-aloud")
        if kind not in BOXES:
            hint = suggest(kind, (*BOXES, *PIPPED, "d20", "2d6")).followed_by(
                '(a live block starts with two colons, as in "::odds")'
            )
            unknown = Refusal("unknown-name", place, f"{quoted(kind)} is not a kind of box", hint)
            self.slips.add(unknown, "it prints as a sidebar")
            kind, before = "sidebar", barred(node.info.split()[0])
        whole = "" if kind == "wide" else self._whole(node)
        typed = " typed" if kind == "memo" else ""
        self._open("div", node, f"{kind}{typed}{whole}")
        kept, self.keep_lines = self.keep_lines, self.keep_lines or kind == "memo"
        if kind in ("person", "stats"):
            self._named(node, title)
        elif kind != "quote":
            self._title(title, before)
        self._blocks(node)
        if kind == "quote":
            self._title(title)
        self.out.append("</div>")
        self.keep_lines = kept

    def _title(self, title: SyntaxTreeNode | None, before: str = "", die: str = "") -> None:
        """Write a box's title, with any words of ours before it and any die after it."""
        if not (title or before or die):
            return
        self.out.append(f'<p class="box-title">{escape(before)}{" " if before and title else ""}')
        if title:
            self._blocks(title)
        self.out.append(f' <span class="die">{escape(die)}</span></p>' if die else "</p>")

    def _named(self, box: SyntaxTreeNode, title: SyntaxTreeNode | None) -> None:
        """Write the head of a person or a stat block, from its name and the lines that are ours."""
        name = Text(plain_text(title) if title else "", self.chapter.place(box))
        said = dict.fromkeys(_OF_A_PERSON, Text(""))
        for pair in [node for node in box.children if node.type == "pair"]:
            label, words = map(plain_text, pair.children)
            if keyword(label) in said and (keyword(label) != "role" or "person" in box.info):
                said[keyword(label)] = Text(words, self.chapter.place(pair))
                box.children.remove(pair)
        face, picture = "", None
        with self.slips.catching("no face is printed"):
            if said["portrait"]:
                picture = self.supplier.picture(
                    said["portrait"], self.chapter.path, self.slips.loose
                )
            elif said["face"]:
                face = self.supplier.face(name, said["face"])
        headings = (plain_text(node) for node in box.children[:1] if node.type == "heading")
        cell = {"name": name, "face": face, "picture": picture}
        self.template("named", self.outline.colour, cell=cell, entry=name or next(headings, ""))
        if title or said["role"]:
            self.out.append(f'<p class="own-name head" dir="{direction(name)}">')
            if title:
                self._blocks(title)
            role = f' <span class="role">{escape(said["role"])}</span>' if said["role"] else ""
            self.out.append(f"{role}</p>")

    def _pair(self, node: SyntaxTreeNode) -> None:
        label, words = node.children
        self._open("p", node, "prose paired")
        self.out.append('<span class="run-in">')
        self.write(label)
        self.out.append("</span> ")
        self.write(words)
        self.out.append("</p>")

    def _dice_box(self, node: SyntaxTreeNode, die: Text, title: SyntaxTreeNode | None) -> None:
        held = node.children[0].type if len(node.children) == 1 else ""
        if held.endswith("_list"):
            self._dice_list(node, die, title)
            return
        if held != "table":
            message = f"a {die} box holds one list, or one table, and nothing else"
            hint = 'write one line for each row, starting with "- "'
            self.slips.error("dice-table", die.place, message, hint)
        self._open("div", node, "dice-box")
        self._title(title)
        if held == "table":
            self._table(node.children[0], die)
        else:
            self._blocks(node)
        self.out.append("</div>")

    def _dice_list(self, node: SyntaxTreeNode, die: Text, title: SyntaxTreeNode | None) -> None:
        items, pips = node.children[0].children, None
        rolls = _take_ranges(items, die)
        if rolls is None and die in PIPPED:
            with self.slips.catching("it is numbered instead"):
                pips = self.supplier.dice_rows(die, len(items))
        if pips:
            rolls, kind = pips, f"span-{max(map(len, pips))}"
        else:
            rolls = rolls or dice.shared_out(die, len(items))
            kind = f"numbered digits-{min(max(map(len, rolls)), 7)}"
            if self.slips.loose or die not in PIPPED or rolls != dice.shared_out(die, len(items)):
                self._check_rolls(die, rolls, die.place)
        whole = " whole" if len(items) <= 6 and die != "d66" else ""
        self._open("div", node, f"rolls {kind}{whole}")
        self._title(title, die="" if pips else die)
        for roll, item in zip(rolls, items, strict=True):
            self._open("div", item, "roll")
            self.out.append(
                f'<div class="faces {"shapes" if pips else "head"}">{escape(roll)}</div>'
            )
            self._blocks(item)
            self.out.append("</div>")
        self.out.append("</div>")

    def _check_rolls(self, die: str, rolls: list[str], place: Place) -> None:
        if said := dice.faults(die, rolls):
            message = f"this {die} table has {', and '.join(said)}"
            hint = 'give each roll one row; before a count, write the roll, as in "1: 2 sailors"'
            self.problems.warning("dice-table", place, message, hint)

    def _grid(self, node: SyntaxTreeNode) -> tuple[list[list[SyntaxTreeNode]], Grid]:
        rows = [row.children for group in node.children for row in group.children if row.children]
        heads = int(all(cell.tag == "th" for cell in rows[0]))
        # Markdown has no table without a header, so people leave it blank, or embolden the
        # row under it.
        if heads and rows[1:] and all(map(is_blank, rows[0])):
            rows, heads = rows[1:], int(len(rows) > 2 and _is_all_bold(rows[1]))
            for cell in rows[0] if heads else ():
                assert cell.nester_tokens
                cell.nester_tokens.opening.tag = "th"
        if (width := max(map(len, rows))) > MOST_COLUMNS:
            message = f"this table has {width} columns, and the limit is {MOST_COLUMNS}"
            raise Refusal("over-limit", self.chapter.place(node), message, "split it")
        texts = [[*map(_measured, row), *[""] * (width - len(row))] for row in rows]
        typed = self.outline.look.name == "typewriter"
        return rows, Grid(texts, heads, TYPED_LETTER if typed else LETTER)

    def _table(self, node: SyntaxTreeNode, die: str | None = None) -> None:
        rows, grid = self._grid(node)
        self._check_table(grid, die, self.chapter.place(node))
        is_rolls = all(map(dice.bounds, grid.body(0))) and (die or self.outline.is_own)
        keys = grid.keys if is_rolls else []
        for part in grid.parts(
            self.room - INDENT * min(node.level, DEEPEST_INDENT, self.room // 15)
        ):
            short = len(part.rows) <= ROWS_KEPT_WHOLE + grid.heads and self.outline.is_own
            self._open(
                "table",
                node,
                "grid" + (self._whole(node) if short else "") + ("" if grid.heads else " headless"),
            )
            self.out += [f'<col style="width:{share:.2%}">' for share in part.shares]
            for count in range(len(part.rows)):
                if count == grid.heads:
                    self.out.append("<tbody>")
                elif count == 0:
                    self.out.append("<thead>")
                self._row(rows, part, count, keys)
            self.out.append("</table>")

    def _row(
        self, rows: list[list[SyntaxTreeNode]], part: TablePart, count: int, keys: list[int]
    ) -> None:
        spots = part.rows[count]
        cells = [
            rows[spot[0]][spot[1]] if spot and spot[1] < len(rows[spot[0]]) else None
            for spot in spots
        ]
        starts = [
            at for at, cell in enumerate(cells) if not (at and cell and cell.meta.get("joined"))
        ]
        self.out.append("<tr>")
        for at, after in zip(starts, [*starts[1:], len(cells)], strict=True):
            cell, spot = cells[at], spots[at]
            span = f' colspan="{after - at}"' if after - at > 1 else ""
            if cell and spot:
                kind = "cell key" if spot[1] in keys else "cell"
                if all(map(is_blank, rows[spot[0]])):
                    kind += " to-fill"
                tag = cell.tag if not count else "td"
                self._wrap(tag, cell, kind, f' style="{cell.attrs.get("style", "")}"{span}')
            else:
                tag = cells[0].tag if cells[0] and not count else "td"
                self.out.append(f'<{tag} class="cell"{span}></{tag}>')
        self.out.append("</tr>")

    def _check_table(self, grid: Grid, die: str | None, place: Place) -> None:
        """Check the rolls of a table.

        Columns under one die are one table, unless each starts again from its lowest roll.
        """
        if die and not grid.texts[2:] and all(map(dice.bounds, grid.texts[0])):
            self._check_rolls(die, list(grid.texts[0]), place)
            return
        tables: list[tuple[str, list[str]]] = []
        for key in grid.keys:
            named, rolls = dice.dice_in(grid.texts[0][key]) or die, grid.body(key)
            if not named or not rolls or not (die or all(map(dice.bounds, rolls))):
                continue
            if tables and tables[-1][0] == named and tables[-1][1][0] != rolls[0]:
                tables[-1][1].extend(rolls)
            else:
                tables.append((named, rolls))
        for named, rolls in tables:
            self._check_rolls(named, rolls, place)


def _is_all_bold(row: list[SyntaxTreeNode]) -> bool:
    def bold_words(cell: SyntaxTreeNode) -> str:
        return " ".join(plain_text(node) for node in cell.walk() if node.type == "strong")

    return not all(map(is_blank, row)) and all(bold_words(cell) == plain_text(cell) for cell in row)


def _measured(cell: SyntaxTreeNode) -> str:
    """Return a text as wide as a cell's content.

    A picture needs a column as wide as a long word.
    """
    return plain_text(cell) + (
        " picture-picture" if any(node.type == "image" for node in cell.walk()) else ""
    )


def _take_ranges(items: list[SyntaxTreeNode], die: str) -> list[str] | None:
    """Take the rolls out of items that all start with some, as in "1-3: Rats"."""
    firsts = [
        next((node.token for node in item.walk() if node.type == "text" and node.content), None)
        for item in items
    ]
    found = [
        (text, at) for text in firsts if text and (at := dice.LEADING_RANGE.match(text.content))
    ]
    # "2 rats" and "10 coins" are results. Rolls are set off by a mark, or else some are ranges
    # and all make sense as rolls.
    is_marked = all(at[0].strip() != at[1] for _, at in found)
    lows = [100 if at[2] == "00" else int(at[2]) for _, at in found]
    make_sense = lows == sorted(lows) or not dice.faults(die, [at[1] for _, at in found])
    if len(found) < len(items) or not (is_marked or (make_sense and any(at[3] for _, at in found))):
        return None
    for token, at in found:
        token.content = token.content[at.end() :]
    return [at[1].replace("-", "–") for _, at in found]
