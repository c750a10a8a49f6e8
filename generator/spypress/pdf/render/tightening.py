"""Bring back the line or two that spill on to a page of their own, by tightening the text before.

The chapter gets a `data-tight` of 1 and then of 2, which the stylesheets define.
"""

from collections.abc import Callable
from xml.etree.ElementTree import Element

from spypress.pdf.render.weasy.boxes import PX_A_MM, PageBoxes
from spypress.pdf.render.weasy.layout import Layout

TIGHTEST = 2
# A page whose text is no deeper than this, in millimetres, has three lines at most.
_THIN = 15
# With one of these on it, a page is as bare as it was meant to be.
_STARTS_A_PAGE = {"turn", "opener", "page-title", "outside", "leaves", "plate", "banner", "loose"}
_STARTS_A_PAGE |= {"cut-outs", "props"}
# Nothing can go back past one of these.
_FILLS_A_PAGE = {"outside", "leaves", "plate", "contents", "title-page", "loose"}
_OF_CONTENTS = {"page-title", "listed", "part"}


def tighten(body: Element, layout: Layout, lay_out: Callable[[], Layout]) -> Layout:
    parts = set(body)
    for level in range(1, TIGHTEST + 1):
        spills = [*thin_pages(layout), *_lone_colophons(layout)]
        pages = [page for at in spills for page in layout.pages[at - 1 : at + 1]]
        if not pages:
            break
        for part in parts & {box.element for page in pages for box in page.walk()}:
            part.set("data-tight", str(level))
        layout = lay_out()
    return layout


def thin_pages(layout: Layout) -> list[int]:
    """Return the index of each page that holds only the last few lines of the page before."""
    return [
        at
        for at, page in enumerate(layout.pages)
        if at
        and 0 < _depth(page) <= _THIN
        and not _classes(page) & _STARTS_A_PAGE
        and not _classes(layout.pages[at - 1]) & _FILLS_A_PAGE
    ]


def _lone_colophons(layout: Layout) -> list[int]:
    """Return the page, if any, to which the contents have pushed the colophon by itself."""
    found = [_classes(page) for page in layout.pages[:3]]
    return [at for at, on in enumerate(found) if "colophon-room" in on and not on & _OF_CONTENTS]


def _depth(page: PageBoxes) -> float:
    """Return the height that a page's lines and pictures take together, in millimetres."""
    inked = [box.edges for box in page.walk() if box.kind == "picture" or box.text.strip()]
    if not inked:
        return 0
    return (max(edges.bottom for edges in inked) - min(edges.top for edges in inked)) / PX_A_MM


def _classes(page: PageBoxes) -> set[str]:
    return {name for box in page.walk() for name in box.element.get("class", "").split()}
