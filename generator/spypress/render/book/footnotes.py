"""Lay a book out again until every footnote is printed once, and every page number is right.

To fill in page numbers WeasyPrint sets some pages again. It forgets the notes that were carried
over to them, and if the numbers lengthen the contents by a page it leaves them all one short; with
the numbers written in, it sets each page once. And when it squeezes a paragraph's second line onto
a page it skips that line's notes; asking for one more line moves the paragraph on.
"""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from xml.etree.ElementTree import Element

from spypress.base.problems import Place, Refusal
from spypress.render.weasy.layout import Layout

MOST_LAYOUTS = 12
ORPHANS = 2
_BLOCKS = ("p", "li", "div", "td", "th", "body")


def settle_footnotes(
    body: Element,
    parents: Mapping[Element, Element],
    layout: Layout,
    lay_out: Callable[[], Layout],
    place: Place,
) -> Layout:
    raised = Counter[Element]()
    if not (wrong := _misprinted(body, layout)) and _numbers_are_right(layout):
        return layout
    for _ in range(MOST_LAYOUTS):
        renumbered = _write_in_page_numbers(body, layout)
        if not (renumbered or wrong):
            return layout
        for block in wrong:
            while block.tag not in _BLOCKS:
                block = parents[block]
            raised[block] += 1
            block.set("style", f"{block.get('style', '')}; orphans: {ORPHANS + raised[block]}")
        wrong = _misprinted(body, layout := lay_out())
    if wrong:
        return layout  # Proofreading names each note that is missing.
    hint = "add or remove a few words near its footnotes and references"
    raise Refusal("typesetting-failed", place, "this zine's page numbers do not settle", hint)


def _misprinted(body: Element, layout: Layout) -> list[Element]:
    printed = Counter(
        note.element
        for page in layout.pages
        for box in page.boxes
        if box.kind == "footnotes"
        for note in box.children
    )
    return [note for note in body.iterfind(".//span[@data-number]") if printed[note] != 1]


def _page_numbers(layout: Layout) -> dict[str, str]:
    numbered = reversed(list(enumerate(layout.pages, 1)))
    return {f"#{name}": str(number) for number, page in numbered for name in page.anchors}


def _numbers_are_right(layout: Layout) -> bool:
    pages = _page_numbers(layout)
    return all(
        number == pages[box.element.attrib["href"]]
        for page in layout.pages
        for box in page.walk()
        if box.generated and box.element.get("href") in pages
        for number in re.findall(r"\d+", box.text)
    )


def _write_in_page_numbers(body: Element, layout: Layout) -> bool:
    """Give each internal link a `data-page`, and say whether any has changed."""
    pages = _page_numbers(layout)
    stale = [a for a in body.iter("a") if a.get("data-page") != pages.get(a.get("href", ""))]
    for link in stale:
        link.set("data-page", pages[link.attrib["href"]])
    return bool(stale)
