"""Read a story, which is Word's name for one flow of paragraphs and tables."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from xml.etree.ElementTree import Element

from spypress.base.colours import Rgb
from spypress.base.text import keyword
from spypress.zine.markup import html
from spypress.zine.word import drawings
from spypress.zine.word.blocks import (
    Block,
    BoxedBlocks,
    Break,
    Paragraph,
    Span,
    WordCell,
    WordTable,
    paragraphs_in,
)
from spypress.zine.word.document import WordFile
from spypress.zine.word.legibility import appearance, shaded
from spypress.zine.word.numbering import Numbering, indent_in
from spypress.zine.word.package import is_on, number, value_at
from spypress.zine.word.runs import ParagraphContent, RunReader, write_in_line
from spypress.zine.word.styles import Format, settings_in

# Word's own limit.
_MOST_COLUMNS = 63
# Each part of a table that its style can set apart, and its bit in the older form of `tblLook`.
_TABLE_PARTS = {"firstRow": 0x20, "lastRow": 0x40, "firstColumn": 0x80, "lastColumn": 0x100}
_TABLE_PARTS |= {"noHBand": 0x200, "noVBand": 0x400}
_CONTENTS_TITLES = {"contents", "table-of-contents", "index", "inhalt", "inhaltsverzeichnis"}
_CONTENTS_TITLES |= {"sommaire", "table-des-matières", "contenido", "índice", "indice", "inhoud"}


@dataclass(frozen=True)
class Surroundings:
    """What a paragraph takes from the page, the cell or the shape that it is in."""

    # The colour behind it, or None if that cannot be known.
    ground: Rgb | None
    table_format: Format = field(default_factory=Format)
    can_break: bool = False


class StoryReader:
    """Reads the main text, the text boxes or the notes. Each counts its own lists."""

    def __init__(self, document: WordFile, part: str, is_in_boxes: bool = False) -> None:
        self._document, self._styles = document, document.styles
        self._links = document.package.links_of(part)
        self._runs = RunReader(document, self._links)
        self._numbering = Numbering(document.numbering_rules, document.styles)
        self._box_reader = self if is_in_boxes else StoryReader(document, part, is_in_boxes=True)
        # A drop cap, a bookmark, or text whose paragraph mark is gone: it starts the next one.
        self._carried: list[Span] = []
        self._ends_of_pages: set[Element] = set()

    def read(self, parent: Element, around: Surroundings) -> list[Block]:
        """Return the blocks that Word shows in a body, a cell, a box or a note."""
        if around.can_break:
            self._ends_of_pages = _sections_before_new_pages(parent)
        blocks: list[Block] = []
        for element in _children(parent, "p", "tbl", "altChunk", "bookmarkStart"):
            if element.tag == "p":
                self._paragraph(element, around, blocks)
            elif element.tag == "tbl":
                self._put_down_carried(blocks)
                blocks += self._table(element, around)
            elif element.tag == "bookmarkStart":
                self._carried.append(Span(html.anchor(element.get("name", ""))))
            else:
                message = "a file is embedded here that only Word can read, so a gap is marked"
                self._document.warn(message, "open this file in Word, and save it again")
                blocks.append(self._counted(Paragraph([Span(html.gap())], 0)))
        self._put_down_carried(blocks)
        return blocks

    def _counted(self, paragraph: Paragraph) -> Paragraph:
        paragraph.line = self._document.line
        self._document.line += 1
        return paragraph

    def _put_down_carried(self, blocks: list[Block]) -> None:
        if any(span.is_visible for span in self._carried):
            blocks.append(self._counted(Paragraph(self._carried, 0)))
            self._carried = []

    def _paragraph(self, element: Element, around: Surroundings, blocks: list[Block]) -> None:
        paragraph_format = self._styles.paragraph_format(element, around.table_format)
        settings = paragraph_format.paragraph
        if around.can_break and is_on(settings.get("pageBreakBefore")):
            self._add_break("pagebreak", blocks)
        is_on_artwork = element in self._document.on_artwork
        ground = shaded(settings, None if is_on_artwork else around.ground)
        content = self._runs.read(element, paragraph_format, ground)
        role = self._styles.role_of(element, settings)
        has_own_words = any(span.is_visible and span.token.type != "live" for span in content.spans)
        if role == "contents" or (content.page_list and not has_own_words):
            self._leave_out_contents(content, blocks)
        elif self._runs_on(element, paragraph_format, role, content):
            self._carried += content.spans
        else:
            paragraph = Paragraph([], 0, role, indent=indent_in(settings) or 0)
            paragraph.mark = self._numbering.count(element, settings)
            mark_settings = self._styles.run_settings(element.find("pPr/rPr"), paragraph_format)
            # A hidden paragraph mark joins two paragraphs, and leaves the first its number.
            mark_settings = {**mark_settings, "vanish": "0"} if has_own_words else mark_settings
            if paragraph.mark and appearance(mark_settings, ground) != "words":
                paragraph.mark = replace(paragraph.mark, marker="")
            if paragraph.mark and not paragraph.mark.is_exact:
                message = "this kind of number is printed in figures"
                self._document.warn(message, "number it with figures, letters or Roman numerals")
            is_ruled = is_on(settings.get("pBdr.bottom")) or is_on(settings.get("pBdr.between"))
            if is_ruled and not any(span.is_visible for span in content.spans):
                content.spans.append(Span(write_in_line(None)))
            self._add_in_pieces(paragraph, content.spans, around, blocks)
        for box in content.boxes:
            blocks += self._box(box, around.ground)
        if element in self._ends_of_pages:
            self._add_break("pagebreak", blocks)

    def _runs_on(self, element: Element, own: Format, role: str, content: ParagraphContent) -> bool:
        """Say whether Word shows this paragraph as the start of the next, with no number."""
        mark = self._styles.run_settings(element.find("pPr/rPr"), own)
        if is_on(own.paragraph.get("framePr.dropCap")) or "del" in mark or "moveFrom" in mark:
            return not any(span.token.type == "live" for span in content.spans)
        is_empty = not any(span.is_visible for span in content.spans)
        return is_on(mark.get("vanish")) and is_empty

    def _add_in_pieces(
        self, paragraph: Paragraph, spans: list[Span], around: Surroundings, blocks: list[Block]
    ) -> None:
        """Add a paragraph, cut at its page and column breaks. The first piece has its number."""
        has_words = any(span.is_visible and span.token.type != "live" for span in spans)
        for span in [*spans, None]:
            if span and span.token.type != "live":
                self._carried.append(span)
            elif span and not around.can_break:
                self._carried.append(Span(html.line_break()))
            else:
                is_bare_number = paragraph.mark and paragraph.mark.marker and not has_words
                if any(piece.is_visible for piece in self._carried) or is_bare_number:
                    blocks.append(self._counted(replace(paragraph, spans=self._carried)))
                    paragraph, self._carried = replace(paragraph, mark=None), []
                else:
                    self._carried = [
                        piece for piece in self._carried if piece.token.type == "anchor"
                    ]
                if span:
                    self._add_break(span.token.content, blocks)

    def _add_break(self, name: str, blocks: list[Block]) -> None:
        blocks.append(Break(name, max(self._document.line - 1, 0)))

    def _leave_out_contents(self, content: ParagraphContent, blocks: list[Block]) -> None:
        """Drop a line of Word's own contents, with the heading above it. Its breaks stay."""
        what = content.page_list or "table of contents"
        message = f"Word's {what} is left out, since the zine's pages have other numbers"
        self._document.warn_of_file(message, "nothing need change: a zine lists its own contents")
        self._document.line += 1
        last = blocks[-1] if blocks else None
        if isinstance(last, Paragraph) and keyword(last.words.rstrip(": ")) in _CONTENTS_TITLES:
            blocks.pop()
        for span in content.spans:
            if span.token.type == "live":
                self._add_break(span.token.content, blocks)

    def _box(self, box: drawings.TextBox | drawings.ShapeWords, page: Rgb | None) -> list[Block]:
        line, inside = self._document.line, list[Block]()
        if isinstance(box, drawings.ShapeWords):
            inside += [self._counted(Paragraph([Span(html.text(text))], 0)) for text in box.lines]
        else:
            is_on_page = box.is_clear and box.content not in self._document.on_artwork
            around = Surroundings(page if is_on_page else box.ground)
            inside += self._box_reader.read(box.content, around)
        paragraphs = paragraphs_in(inside)
        # A title or a lone picture is often in a box only so that it can be moved about.
        is_frame = any(paragraph.role in ("title", "subtitle", "h1") for paragraph in paragraphs)
        if is_frame or not any(paragraph.words.strip() for paragraph in paragraphs):
            return inside
        return [BoxedBlocks(inside, line)]

    def _table(self, table: Element, around: Surroundings) -> list[Block]:
        line, rows = self._document.line, []
        all_rows = list(_children(table, "tr"))
        for index, row in enumerate(all_rows):
            settings = settings_in(row.find("trPr"))
            if "del" in settings:
                self._document.leave_out("a tracked deletion")
            elif is_on(settings.get("hidden")) or self._is_all_hidden(row):
                self._document.leave_out("hidden text")
            else:
                cells = [WordCell() for _ in range(_columns(settings.get("gridBefore")))]
                rows.append(cells + self._cells(table, row, index, len(all_rows), around))
        if not any(rows):
            return []
        repeats = is_on(settings_in(all_rows[0].find("trPr")).get("tblHeader"))
        first_row = paragraphs_in([block for cell in rows[0] for block in cell.blocks])
        spans = [span for paragraph in first_row for span in paragraph.spans if span.is_visible]
        is_bold = bool(spans) and all("strong" in span.emphasis for span in spans)
        return [WordTable(rows, repeats or is_bold, line)]

    def _is_all_hidden(self, row: Element) -> bool:
        """Say whether a row has text and all of it is hidden, so that Word closes the gap."""
        hidden = []
        for paragraph in row.iter("p"):
            own = self._styles.paragraph_format(paragraph, Format())
            holders = [run.find("rPr") for run in paragraph.iter("r")]
            for holder in [*holders, paragraph.find("pPr/rPr")]:
                hidden.append(is_on(self._styles.run_settings(holder, own).get("vanish")))
                if not hidden[-1]:
                    return False
        return bool(hidden)

    def _cells(
        self, table: Element, row: Element, index: int, count: int, around: Surroundings
    ) -> list[WordCell]:
        cells, all_cells = list[WordCell](), list(_children(row, "tc"))
        table_settings = settings_in(table.find("tblPr"))
        for column, cell in enumerate(all_cells):
            settings = settings_in(cell.find("tcPr"))
            parts = _table_parts(table, (index, count), (column, len(all_cells)))
            styled = self._styles.format_of(table_settings.get("tblStyle", ""), parts)
            ground = around.ground
            for layer in (styled.cell, table_settings, settings_in(row.find("tblPrEx")), settings):
                ground = shaded(layer, ground)
            # Word does not show what is left in a cell that was merged into another.
            if settings.get("hMerge", "restart") != "restart":
                cells.append(WordCell(is_joined=True))
            elif settings.get("vMerge", "restart") != "restart":
                cells.append(WordCell())
            else:
                cells.append(WordCell(self.read(cell, Surroundings(ground, styled))))
            cells += [
                WordCell(is_joined=True) for _ in range(_columns(settings.get("gridSpan")) - 1)
            ]
        return cells


def _children(parent: Element, *wanted: str) -> Iterator[Element]:
    """Find children with these tags, looking through content controls and other wrappers."""
    for element in parent:
        if element.tag in wanted:
            yield element
        elif value_at(element, "sdtPr/docPartObj/docPartGallery") == "Table of Contents":
            yield from map(_as_contents, element.iter("p"))
        elif not element.tag.endswith("Pr") and element.tag not in ("del", "moveFrom"):
            yield from _children(element, *wanted)


def _as_contents(paragraph: Element) -> Element:
    """Give a paragraph the style of Word's contents, whatever program made it."""
    settings = Element("pPr")
    settings.append(Element("pStyle", val="toc 1"))
    paragraph.insert(0, settings)
    return paragraph


def _columns(text: str | None) -> int:
    return min(number(text), _MOST_COLUMNS)


def _sections_before_new_pages(body: Element) -> set[Element]:
    """Find the paragraphs that end a page by ending a section. The next section says if they do."""
    ends = [paragraph for paragraph in body.iter("p") if paragraph.find("pPr/sectPr") is not None]
    return {
        end
        for end, following in pairwise([*ends, body])
        if value_at(following, "sectPr/type" if following is body else "pPr/sectPr/type")
        not in ("continuous", "nextColumn")
    }


def _table_parts(table: Element, row: tuple[int, int], column: tuple[int, int]) -> list[str]:
    """List the parts of its table's style that a cell is in, weakest first.

    `row` and `column` are each an index and a count.
    """
    look = settings_in(table.find("tblPr"))
    bits = look.get("tblLook.val", "04A0")
    mask = int(bits, 16) if all(digit in "0123456789abcdefABCDEF" for digit in bits) and bits else 0
    chosen = {
        name
        for name, bit in _TABLE_PARTS.items()
        if is_on(look.get(f"tblLook.{name}", str(mask & bit)))
    }
    parts = []
    if "noVBand" not in chosen:
        parts.append(f"band{(column[0] - int('firstColumn' in chosen)) % 2 + 1}Vert")
    if "noHBand" not in chosen:
        parts.append(f"band{(row[0] - int('firstRow' in chosen)) % 2 + 1}Horz")
    edges = {
        "firstCol": "firstColumn" in chosen and column[0] == 0,
        "lastCol": "lastColumn" in chosen and column[0] == column[1] - 1,
        "firstRow": "firstRow" in chosen and row[0] == 0,
        "lastRow": "lastRow" in chosen and row[0] == row[1] - 1,
    }
    return parts + [part for part in edges if edges[part]]
