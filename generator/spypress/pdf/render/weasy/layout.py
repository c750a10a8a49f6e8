"""A laid-out document: its pages to measure, to choose among, and to write as a PDF."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any
from xml.etree.ElementTree import Element

from spypress.pdf.render.weasy.boxes import PageBoxes, boxes_of, retag
from spypress.pdf.render.weasy.mending import (
    SubsettingFonts,
    keep_sound_links,
    scope_wide_headers,
    trim_pictures,
    wrap_list_items,
)

TAGGED = {"pdf_variant": "pdf/ua-1"}


class Layout:
    def __init__(self, document: Any) -> None:
        self._document = document

    def __len__(self) -> int:
        return len(self._document.pages)

    @cached_property
    def pages(self) -> Sequence[PageBoxes]:
        return [boxes_of(page) for page in self._document.pages]

    def made_of(self, pages: Iterable[tuple["Layout", int]]) -> "Layout":
        """Make a document like this one, of these pages of this or other layouts."""
        chosen = list(pages)
        made = Layout(self._document.copy([source._document.pages[at] for source, at in chosen]))
        made.pages = [source.pages[at] for source, at in chosen]
        return made

    def retag(self, tags: dict[Element, str]) -> None:
        for page in self._document.pages if tags else ():
            retag(page, tags)

    def write(
        self,
        tagged: bool = False,
        compressed: bool = True,
        over: Mapping[int, int] | None = None,
        zoom: int = 1,
    ) -> bytes:
        """Write the PDF.

        `over` gives a page another to draw over it, which is then no page of its own.
        """
        self._document.fonts = SubsettingFonts()
        trim_pictures(self._document.pages, zoom)
        anchors = {name for page in self._document.pages for name in page.anchors}
        for page in self._document.pages:
            keep_sound_links(page, anchors)
        pdf: bytes = self._document.write_pdf(
            zoom=zoom,
            finisher=partial(_finish, tagged, over),
            uncompressed_pdf=not compressed,
            **(TAGGED if tagged else {}),
        )
        return pdf


def _finish(tagged: bool, over: Mapping[int, int] | None, document: Any, pdf: Any) -> None:
    if tagged:
        wrap_list_items(pdf)
        scope_wide_headers(pdf)
    if over:
        _draw_over(over, pdf)


def _draw_over(over: Mapping[int, int], pdf: Any) -> None:
    """Draw some pages over others. `pdf` is pydyf's, and all its pages share their resources."""
    # A reference is three items long, and starts with the object's number.
    kids = pdf.pages["Kids"]
    contents = [pdf.objects[int(pdf.objects[page]["Contents"].split()[0])] for page in kids[::3]]
    for under, top in over.items():
        contents[under].stream = [b"q", *contents[under].stream, b"Q", *contents[top].stream]
    for page in sorted(set(over.values()), reverse=True):
        del kids[3 * page : 3 * page + 3]
    pdf.pages["Count"] = len(kids) // 3
