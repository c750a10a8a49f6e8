"""Lay out a zine's covers or one chapter, far sooner than the whole could be."""

import re
from dataclasses import dataclass, replace

from spypress.base.problems import count_together
from spypress.pdf.printer import Printers
from spypress.pdf.render.book import Book
from spypress.zine.loading import Zine
from spypress.zine.manuscript import Piece
from spypress.zine.printing import typesetter_for
from spypress.zine.typeset import set_front_cover, set_text_alone, set_wrap

_REFERENCE = re.compile(r'<a class="ref" href="#[^"]*"')


@dataclass(frozen=True)
class ChapterPage:
    """A PDF of one page, and its index among its chapter's."""

    pdf: bytes
    index: int
    pages: int


def chapter_at(zine: Zine, file: str, line: int) -> Zine | None:
    """Return the zine with only the chapter in which this line prints, or None if none does."""
    script = zine.script
    if not (blocks := [spot for spot in script.whereabouts if spot.file == file]):
        return None
    start = next((block for block in reversed(blocks) if block.line <= line), blocks[0]).opening
    stop = next((spot.opening for spot in script.whereabouts if spot.opening > start), None)
    pieces = [*map(_unnumbered, script.pieces[start:stop])]
    return replace(zine, script=replace(script, pieces=pieces))


def _unnumbered(piece: Piece) -> Piece:
    """Take the page numbers out of a piece's references.

    Only the whole zine's layout can tell the page that a reference leads to.
    """
    if not isinstance(piece, str):
        return piece
    return _REFERENCE.sub('<a class="ref unnumbered"', piece)


def chapter_page(
    printers: Printers, chapter: Zine, file: str, line: int, index: int | None = None
) -> ChapterPage:
    """Return the page with this index, or else the one where the line prints."""
    setter, script, paper = typesetter_for(printers, chapter)
    with setter.setting(script):
        book = set_text_alone(setter, script, chapter.leaf_on(paper))
        count_together(printers.problems)
        index = _page_of(book, file, line) if index is None else min(index, book.length - 1)
        return ChapterPage(book.write(range(index, index + 1)), index, book.length)


def _page_of(book: Book, file: str, line: int) -> int:
    tops = [book.words_on(range(at, at + 1))[0] for at in range(book.length)]
    reached = (at for at, top in enumerate(tops) if top.file == file and (top.line or 0) <= line)
    return max(reached, default=0)


def both_covers(printers: Printers, zine: Zine) -> bytes:
    """Set one page, with the back beside the front. A pamphlet's back depends on its text."""
    setter, script, paper = typesetter_for(printers, zine)
    with setter.setting(script):
        leaf = zine.leaf_on(paper)
        book = (
            set_front_cover(setter, script, leaf)
            if leaf.panel
            else set_wrap(setter, script, leaf, 0)
        )
        return book.write(range(1))
