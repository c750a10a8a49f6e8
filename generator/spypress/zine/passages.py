"""The second pass over the chapters: each block of Markdown as HTML, in one column or several."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from html import escape

from markdown_it.tree import SyntaxTreeNode

from spypress.base.document import Page
from spypress.base.text import slug
from spypress.zine.containers import DEEPEST_INDENT, INDENT, Containers, kind_of_box
from spypress.zine.leaf import COLUMN_GAP, Form
from spypress.zine.manuscript import INDEX, Heading, Piece, Props, Whereabouts
from spypress.zine.markup.boxes import SITE
from spypress.zine.outline import Opener, Outline
from spypress.zine.phrases import ACROSS, PLATES
from spypress.zine.syntax import Chapter, is_blank, plain_text

# A longer one, such as "Encounter 12:", starts its item's first line.
LONGEST_HANGING_MARKER = 8
_TICKS = {True: "☑", False: "☐"}


class Passages(Containers):
    def __init__(self, outline: Outline) -> None:
        super().__init__(outline)
        self._measure = self.room = outline.form.value.width
        self._in_pamphlet = outline.form is Form.PAMPHLET
        # How many panels the open block spans, and whether any plan has spanned them unasked.
        self._panels, self._has_spanned = 1, False
        self._has_index = False
        self._columns = outline.usual.columns
        # The typed levels of the headings that are open; their count is the level in the PDF.
        self._levels: list[int] = []
        self._turn = self._in_chapter = self._in_columns = False
        self._last: SyntaxTreeNode | None = None
        self._opening = 0
        self.whereabouts: list[Whereabouts] = []

    def add(self, chapter: Chapter) -> None:
        self.begin(chapter)
        nodes = [node for node in chapter.tree.children if node.type != "footnote_reference"]
        for at, node in enumerate(nodes):
            block, heading = self.outline.blocks.get(node), self.outline.headings.get(node)
            if (block and block.whole_pages) or (heading and heading.number):
                self._set_in_columns(False)
                self._turn_page(node, bool(block))
            else:
                if self._turn:
                    self.out.append('<div class="turn"></div>')
                    self._turn = False
                with self.problems.catching():
                    self._set_in_columns(self._columns > 1 and not self._spans(nodes[at : at + 4]))
            with self._across(self._panels_for(node)):
                self._block(node)
            self.whereabouts.append(Whereabouts(chapter.file, chapter.line_of(node), self._opening))
            self._last = node
            self._print_plates()
        self.end()

    def close(self) -> None:
        self._set_in_columns(False)
        if self._in_chapter:
            self.out.append("</section>")

    def warn_of_no_index(self) -> None:
        if self.first_indexed and not self._has_index:
            message = "words are marked for an index, but none is printed"
            hint = 'write "::index" on a line of its own, where you want it'
            self.problems.warning("no-index", self.first_indexed, message, hint)

    @property
    def _column(self) -> float:
        return (self._measure - COLUMN_GAP * (self._columns - 1)) / self._columns

    def _panels_for(self, node: SyntaxTreeNode) -> int:
        """Return how many of a pamphlet's panels a block asks to span."""
        if not self._in_pamphlet:
            return 1
        stands = {self.placement(inner).stands for inner in node.walk() if inner.type == "image"}
        is_wide = node.type == "container_box" and kind_of_box(node) == "wide"
        return 3 if ACROSS in stands else 2 if is_wide or "wide" in stands else 1

    @contextmanager
    def _across(self, panels: int) -> Iterator[None]:
        """Mark what is written inside as spanning panels, so that it is laid out apart."""
        if panels == 1:
            yield
            return
        self.out.append(f'<div class="span" data-panels="{panels}">')
        self._panels, self.room = panels, self._measure * panels
        yield
        self._panels, self.room = 1, self._measure
        self.out.append("</div>")

    def _set_in_columns(self, wanted: bool) -> None:
        """Start or end a run of columns.

        What spans the columns stands between two runs of them; WeasyPrint's own way is frail.
        """
        if wanted != self._in_columns:
            start = f'<div class="columns" style="column-count: {self._columns}">'
            self.out.append(start if wanted else "</div>")
        self._in_columns = wanted
        self.room = self._column if wanted else self._measure

    def _spans(self, nodes: list[SyntaxTreeNode]) -> bool:
        """Say whether the first of these blocks spans the columns.

        A heading goes with what it heads.
        """
        node, *rest = nodes
        match node.type:
            case "heading":
                heading = self.outline.headings.get(node)
                return bool(heading and heading.wide) or (bool(rest) and self._spans(rest))
            case "container_box" if kind_of_box(node) == "wide":
                return True
        column, blocks = self._column, self.outline.blocks
        return any(
            (inner in blocks and not (blocks[inner].ends_column or blocks[inner].flows))
            or (inner.type == "table" and self._grid(inner)[1].is_wide(column))
            or (inner.type == "image" and self.placement(inner).stands == "wide")
            for inner in node.walk()
        )

    def _print_plates(self) -> None:
        """Print the pictures that fill a page, which come after the block that names them."""
        if self.plates:
            self._set_in_columns(False)
        self.out += self.plates
        self.plates.clear()

    def _turn_page(self, node: SyntaxTreeNode, pending: bool) -> None:
        self._turn = pending
        if self._last and self._last.type == "heading" and self._last.tag != "h1":
            message = "the page turns here, and leaves the heading above with nothing under it"
            self.problems.warning(
                "stranded-heading", self.chapter.place(node), message, "add text, or remove it"
            )

    def _block(self, node: SyntaxTreeNode) -> None:
        with self.problems.catching():
            match node.type:
                case "inline":
                    self.write(node)
                case "paragraph":
                    self._paragraph(node)
                case "pair":
                    self._pair(node)
                case "live" | "fence" if node in self.outline.blocks:
                    self._live(node)
                case "fence" if node.info.partition(" ")[0] == SITE:
                    pass  # What is wrong with it has been reported.
                case "box_title":
                    self._wrap("p", node, "box-title")
                case "heading" if node in self.outline.headings:
                    self._heading(node)
                case "heading" if not is_blank(node):
                    self._paragraph(node)
                case "bullet_list" | "ordered_list":
                    self._list(node)
                case "list_item":
                    self._item(node)
                case "blockquote" if "callout" in node.meta:
                    self._wrap("div", node, f"sidebar{self._whole(node)}")
                case "blockquote" if "upright" in node.meta:
                    self._wrap("blockquote", node, f"cited upright{self._beside()}")
                case "blockquote":
                    self._wrap("blockquote", node, f"cited{self._beside()}")
                case "fence" | "code_block":
                    self._open("div", node, "code typed")
                    self.out.append(escape(node.content.rstrip("\n").expandtabs(4)) + "</div>")
                case "hr":
                    self.out.append('<div class="pause"></div>')
                case "table":
                    self._table(node)
                case "container_box":
                    self._box(node)
                case "live":
                    self._open("p", node, "prose")
                    self.out.append(f"::{escape(node.content)}</p>")

    def _paragraph(self, node: SyntaxTreeNode) -> None:
        pictures = [self.placement(inner) for inner in node.walk() if inner.type == "image"]
        has_room = plain_text(node) or any(picture.stands not in PLATES for picture in pictures)
        if node.hidden or (is_blank(node) if not pictures else not has_room):
            self._blocks(node)
            return
        kind = "prose"
        if is_figure := len(pictures) == 1 and _only(node, "image"):
            kind += " beside" if pictures[0].stands in ("left", "right") else " pictured"
        elif self.outline.is_own and (_only(node, "strong") or _leads_in(node)):
            kind += " leads"
        # Lines that end early, or hold a long address, would gape if they were justified.
        if any(inner.type == "link" and "//" in str(inner.attrs["href"]) for inner in node.walk()):
            kind += " broken"
        floats = is_figure and not node.level and self.outline.is_own
        self._wrap("p", node, kind, " data-floats" if floats else "")

    def _beside(self) -> str:
        """Return the class for a block that stands beside a picture.

        Only text flows round a picture; bullets and rules would be drawn over it.
        """
        return " aside-picture" if self.beside_picture else ""

    def _item(self, node: SyntaxTreeNode) -> None:
        if tick := _TICKS.get(node.meta.get("checked")):  # type: ignore[arg-type]
            self._wrap("li", node, "item task", f' data-tick="{tick}"')
        elif (marker := node.meta.get("marker")) is not None:
            self._wrap("li", node, "item marked", f' style="list-style-type: {_css_text(marker)}"')
        else:
            self._wrap("li", node, "item")

    def _list(self, node: SyntaxTreeNode) -> None:
        """Write a list, with room for its widest marker. A Word file's items bring their own."""
        kind, styles = f"list{self._beside()}", []
        _keep_typed_numbers(node)
        letters = max((len(item.meta.get("marker") or "") for item in node.children), default=0)
        if node.type == "ordered_list":
            before = int(node.attrs.get("start", 1)) - 1
            styles.append(f"counter-reset: list-item {before}")
            if numerals := node.meta.get("numerals"):
                styles.append(f"list-style-type: {numerals}")
            letters = letters or len(f"{before + len(node.children)}.")
        if letters > LONGEST_HANGING_MARKER or (letters > 3 and node.level >= DEEPEST_INDENT):
            kind += " marked-inside"
        elif letters > 1 and node.level < DEEPEST_INDENT:
            styles.append(f"padding-left: {1 + (letters - 1) * 0.55:.2f}em")
        if (skipped := node.meta.get("skipped_levels")) and not node.level:
            styles.append(f"margin-left: {min(skipped, 3) * INDENT}mm")
        style = f' style="{"; ".join(styles)}"' if styles else ""
        self._wrap(node.tag, node, kind, style)

    def _level(self, typed: int) -> int:
        """Screen readers need levels with no gaps, whatever was typed."""
        self._levels = [level for level in self._levels if level < typed] + [typed]
        return len(self._levels)

    def _heading(self, node: SyntaxTreeNode) -> None:
        heading = self.outline.headings[node]
        self.beside_picture &= node.tag > "h2"
        if heading.number:
            opener = self.outline.openers[heading.anchor]
            self.close()
            self._opening = len(self.out)
            self._levels, self._columns, self._in_chapter = [1], opener.style.columns, True
            fonts = "" if opener.style.fonts is None else f" fonts-{opener.style.fonts}"
            kind = f"chapter in-{heading.game} across-{self._columns}{fonts}"
            self.out.append(f'<section class="{kind}">')
            if self._is_titled_elsewhere(heading, opener):
                self.out.append(f'<div id="{heading.anchor}"></div>')
            else:
                self._opener(node, heading, opener)
            return
        typed = max(int(node.tag[1]), 2)
        level = self._level(typed)
        more = f'{self.id_once(heading.anchor)} style="bookmark-level: {level}"'
        self._wrap(f"h{level}", node, f"level-{min(typed, 4)}", more)

    def _is_titled_elsewhere(self, heading: Heading, opener: Opener) -> bool:
        """Say whether a short form's first chapter only repeats the title that stands over it."""
        manifest = self.outline.manifest
        is_short = self._in_pamphlet or not (manifest.has_cover or manifest.contents)
        repeats = heading.number == 1 and slug(heading.title, "") == slug(manifest.title, "-")
        has_pages = self.outline.form is not Form.REFLOWING
        return is_short and repeats and has_pages and not (opener.icon or opener.picture)

    def _opener(self, node: SyntaxTreeNode, heading: Heading, opener: Opener) -> None:
        is_one_of_several = len(self.outline.openers) > 1 or not self.outline.is_own
        self.template(
            "opener",
            heading.game,
            heading=heading,
            over=self.supplier.game_title(opener.game) if opener.game else "",
            emblem=opener.emblem,
            icon=opener.icon,
            picture=opener.picture,
            at=self.at(self.chapter.place(node)),
            fonts=opener.style.fonts,
            # Our count would contradict a number that Word gave the chapter.
            counted=is_one_of_several and not node.meta.get("has_number"),
        )
        self._wrap("h1", node, "title", f' id="{heading.anchor}"')
        self.out.append("</header>")

    def _live(self, node: SyntaxTreeNode) -> None:
        block, heading = self.outline.blocks[node], self.outline.headings.get(node)
        if block.ends_column:
            self.out.append('<div class="column-end"></div>')
        if not block.pieces:
            return
        if block.whole_pages:
            self._turn = False
            # As plain text, a sheet has no heading for those after it to stand under.
            if self.outline.form.has_true_sizes:
                self._level(2)
        anchor = f' id="{heading.anchor}"' if heading else ""
        for pieces in ([piece] for piece in block.pieces) if block.flows else [block.pieces]:
            with self._with_room_for(pieces[0], node):
                kind = "leaves" if block.whole_pages else "live flowing" if block.flows else "live"
                self._open("div", node, kind, anchor + (" data-spoils" if block.spoils else ""))
                self.out += [*map(self._placed, pieces), "</div>"]
            anchor = ""

    def _placed(self, piece: Piece) -> Piece:
        """Tell a piece of a live block where it stands."""
        if isinstance(piece, Page):
            self._has_index |= piece.name == INDEX
            where = {"level": len(self._levels), "room": self.room, "panels": self._panels}
            return replace(piece, context={**piece.context, **where})
        return replace(piece, room=self.room) if isinstance(piece, Props) else piece

    @contextmanager
    def _with_room_for(self, piece: Piece, node: SyntaxTreeNode) -> Iterator[None]:
        """Let a plan that would be cramped span the columns, or two panels if it is the first."""
        needs = piece.context.get("least_width") if isinstance(piece, Page) else None
        is_cramped = isinstance(needs, float) and needs > self.room and not node.level
        if is_cramped and self._in_columns:
            self._set_in_columns(False)
            yield
            self._set_in_columns(True)
        else:
            spans = is_cramped and self._in_pamphlet and not self._has_spanned
            self._has_spanned |= spans
            with self._across(2 if spans else 1):
                yield


def _keep_typed_numbers(listing: SyntaxTreeNode) -> None:
    """Keep numbers that rise with gaps, as in a key to rooms 3, 7 and 12. Markdown would count."""
    typed = [int(item.info) for item in listing.children if item.info]
    if typed and typed == sorted(set(typed)) and typed[-1] - typed[0] >= len(typed):
        for item in listing.children:
            item.meta["marker"] = f"{item.info}."


def _css_text(marker: str) -> str:
    """Quote a list's marker for a style, so that none of its signs can end the text."""
    letters = (
        f"\\{ord(letter):x} " if letter.isascii() and not letter.isalnum() else letter
        for letter in marker
    )
    return f"'{''.join(letters)} '"


def _only(paragraph: SyntaxTreeNode, kind: str) -> bool:
    parts = (
        node
        for node in paragraph.children[0].children
        if node.type != "text" or node.content.strip()
    )
    return [part.type for part in parts] == [kind] and len(plain_text(paragraph)) < 200


def _leads_in(paragraph: SyntaxTreeNode) -> bool:
    """Say whether this is a short line that ends in a colon, and so belongs with what follows."""
    words = plain_text(paragraph)
    return words.endswith(":") and len(words) < 200
