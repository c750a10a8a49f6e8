"""Lay out HTML that flows over many pages, until its footnotes and page numbers have settled.

To fill in page numbers WeasyPrint sets some pages again. It forgets the notes that were carried
over to them, and if the numbers lengthen the contents by a page it leaves them all one short; with
the numbers written in, it sets each page once. And when it squeezes a paragraph's second line onto
a page it skips that line's notes; asking for one more line moves the paragraph on.

An element with `data-pages` lists ids, and is filled with the pages that they are on. What is
inside one with `data-placed` has been given its place on the page, which may be in the margins.
"""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from html import escape
from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement

from spypress.base.problems import Place, Refusal, quoted
from spypress.pdf.render.fitting import Fitter, has_picture, report_stripped
from spypress.pdf.render.growing import fill_pages
from spypress.pdf.render.holes import close_holes
from spypress.pdf.render.overflow import TOLERANCE_PX
from spypress.pdf.render.scoping import sheet_headings
from spypress.pdf.render.tightening import thin_pages, tighten
from spypress.pdf.render.typesetter import Typesetter
from spypress.pdf.render.weasy.boxes import PX_A_MM, PX_AN_INCH, Box, PageBoxes
from spypress.pdf.render.weasy.engine import typesetting
from spypress.pdf.render.weasy.layout import Layout
from spypress.pdf.render.weasy.sources import Html, Stylesheet

MOST_LAYOUTS = 12
ORPHANS = 2
_BLOCKS = ("p", "li", "div", "td", "th", "body")


def place_footnotes(
    body: Element,
    parents: Mapping[Element, Element],
    layout: Layout,
    lay_out: Callable[[], Layout],
    place: Place,
) -> Layout:
    raised = Counter[Element]()
    has_index = body.find(".//*[@data-pages]") is not None
    if not (wrong := _misprinted(body, layout)) and _numbers_are_right(layout) and not has_index:
        return layout
    for _ in range(MOST_LAYOUTS):
        renumbered = _write_in_index(body, layout) | _write_in_page_numbers(body, layout)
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


def _write_in_index(body: Element, layout: Layout) -> bool:
    """List each entry's pages once, with a run of them as "3–5". Say whether any has changed."""
    pages, has_changed = _page_numbers(layout), False
    for entry in body.iterfind(".//*[@data-pages]"):
        links = [f"#{name}" for name in entry.attrib["data-pages"].split()]
        first_on = {int(pages[link]): link for link in reversed(links) if link in pages}
        starts = sorted(page for page in first_on if page - 1 not in first_on)
        ends = sorted(page for page in first_on if page + 1 not in first_on)
        runs = [str(a) if a == b else f"{a}–{b}" for a, b in zip(starts, ends, strict=True)]
        if "".join(entry.itertext()) != ", ".join(runs):
            entry.text, entry[:], has_changed = None, [], True
            for start, run in zip(starts, runs, strict=True):
                link = SubElement(entry, "a", {"href": first_on[start], "data-page": str(start)})
                link.text, link.tail = run, None if start == starts[-1] else ", "
    return has_changed


LEAST_PPI = 200
# The share of a picture that may be cut off unremarked, to fill a page.
MOST_CROPPED = 0.2


class Book:
    """An element's `data-at`, or its nearest ancestor's, says which of `places` it came from."""

    def __init__(
        self,
        setter: Typesetter,
        html: Html,
        styles: Sequence[Stylesheet],
        places: Sequence[Place],
        zoom: int = 1,
        may_tighten: bool = True,
    ) -> None:
        """Lay a book out. It is written `zoom` times the size."""
        self._setter, self._places, self._zoom = setter, places, zoom
        self._body = html.body
        _space_columns(self._body)
        lay_out = partial(setter.lay_out, html, styles, True)
        fitter = Fitter(html.root, None)

        def lay_out_again() -> Layout:
            return fitter.fit(lay_out(), lay_out)

        first = fitter.fit(fill_pages(self._body, lay_out), lay_out)
        first = close_holes(self._body, first, lay_out_again)
        if may_tighten:
            first = tighten(self._body, first, lay_out_again)
        self._parents = {child: parent for parent in self._body.iter() for child in parent}
        self._layout = place_footnotes(self._body, self._parents, first, lay_out_again, places[0])
        # A card's title is an h1 on its own card, but no part of this book's outline.
        titles = dict.fromkeys(self._body.iterfind(".//*[@data-cut-out]//h1"), "p")
        self._layout.retag(titles | sheet_headings(self._body))
        for box, measure in fitter.unfit.items():
            self._unfit(box, box if measure.culprit is None else measure.culprit)
        for box in filter(has_picture, fitter.stripped):
            report_stripped(setter.problems, self._place(box), box.attrib["data-fit"])
        if not fitter.unfit:
            self._proofread()
        for page in thin_pages(self._layout) if may_tighten else ():
            message = (
                f"page {page + 1} holds only a line or two, even with the text before tightened"
            )
            hint = "cut a few lines before this, or add some"
            setter.problems.warning(
                "thin-page", self.words_on(range(page, page + 1))[0], message, hint
            )

    @property
    def length(self) -> int:
        return len(self._layout)

    def write(self, *runs: range, tagged: bool = False) -> bytes:
        pages = ((self._layout, number) for run in runs for number in run)
        return self._layout.made_of(pages).write(tagged, zoom=self._zoom)

    def pages_with(self, mark: str) -> set[int]:
        """Return the index of each page that holds any of an element with this attribute."""
        marked = {inner for held in self._body.iterfind(f".//*[@{mark}]") for inner in held.iter()}
        return {
            at
            for at, page in enumerate(self._layout.pages)
            if any(box.element in marked for box in page.walk())
        }

    def words_on(self, pages: range) -> tuple[Place, list[str]]:
        """Return the words of these pages, and where the first was typed."""
        found = [b for at in pages for b in self._layout.pages[at].walk() if b.kind == "text"]
        words = [word for box in found for word in box.text.split()]
        return self._place(found[0].element if found else None), words

    def _place(self, element: Element | None) -> Place:
        while element is not None and "data-at" not in element.attrib:
            element = self._parents.get(element)
        return self._places[0 if element is None else int(element.attrib["data-at"])]

    def _unfit(self, box: Element, culprit: Element) -> None:
        self._setter.problems.error(
            "does-not-fit",
            self._place(box),
            f"the text of {quoted(box.get('data-fit', ''))} does not fit, even set smaller",
            f"shorten {quoted(' '.join(culprit.itertext()), 40)}",
        )

    def _proofread(self) -> None:
        """WeasyPrint says nothing of text that it drops or sets outside the page."""
        printed: Counter[Element] = Counter()
        first_pages: dict[Element, PageBoxes] = {}
        placed = {e for held in self._body.iterfind(".//*[@data-placed]") for e in held.iter()}
        for page in self._layout.pages:
            for box in page.walk():
                # What overflows a cover or a card would be printed over the next page.
                marks = box.element.attrib
                fixed = "data-fit" in marks and marks.get("class") != "flow"
                if fixed and first_pages.setdefault(box.element, page) is not page:
                    self._unfit(box.element, box.element)
                    return
                if box.kind == "text" and box.text.strip():
                    printed[box.element] += 0 if box.generated else _letters(box.text)
                    if box.element not in placed:
                        self._check_inside(box, page)
                elif box.kind == "picture" and "data-pixels" in marks:
                    self._check_picture(box, page)
        for element in self._body.iter():
            own = (element.text or "") + "".join(child.tail or "" for child in element)
            if _letters(own) > printed[element]:
                message = f"part of {quoted(own, 40)} could not be put on a page"
                self._setter.problems.error(
                    "does-not-fit", self._place(element), message, "shorten or split it"
                )

    def _check_inside(self, box: Box, page: PageBoxes) -> None:
        edges, room = box.edges, page.room
        # Bullets hang, and the last line's leading may dip, a little way into the margins.
        give = min(2 * PX_A_MM, page.height - room.bottom) + TOLERANCE_PX
        if (
            edges.left < room.left - give
            or edges.right > room.right + give
            or edges.top + edges.height / 2 > room.bottom + give
        ):
            text = "".join(box.element.itertext())
            what = quoted(text, 30) if text else "this picture"
            hint = "shorten it, or take it out of its footnote, list, table or box"
            self._setter.problems.error(
                "does-not-fit", self._place(box.element), f"{what} runs off the page", hint
            )

    def _check_picture(self, box: Box, page: PageBoxes) -> None:
        across, down = map(int, box.element.attrib["data-pixels"].split())
        scales = box.room.width / across, box.room.height / down
        covers = box.cropped
        ppi = round(PX_AN_INCH / self._zoom / max(max(scales) if covers else min(scales), 1e-9))
        if not covers:
            self._check_inside(box, page)
        elif (
            "data-plate" in box.element.attrib
            and (cut := 1 - min(scales) / max(scales)) > MOST_CROPPED
        ):
            shape = f"{box.room.width / PX_A_MM:.0f} × {box.room.height / PX_A_MM:.0f} mm"
            self._setter.problems.warning(
                "cropped-picture",
                self._place(box.element),
                f"{cut:.0%} of this picture is cut off, to fill the page",
                f"give it the shape of {shape}, or print it whole with {{wide}}",
            )
        if ppi < LEAST_PPI:
            needed = -(-across * LEAST_PPI // max(ppi, 1))
            self._setter.problems.warning(
                "coarse-picture",
                self._place(box.element),
                f"this picture prints at {ppi} ppi, and under {LEAST_PPI} it looks coarse",
                f"use a copy that is {needed} pixels wide"
                + ("" if covers else ', or make it smaller (in Markdown, add "{width=50%}")'),
            )


def _space_columns(body: Element) -> None:
    """Mark each block in columns that needs more than a paragraph's space before the next."""
    for columns in body.iterfind(".//div[@class='columns']"):
        for block, after in pairwise(columns):
            if block.tag[0] != "h" and after.tag not in ("p", "ul", "ol"):
                block.set("class", f"{block.get('class', '')} spaced")


def _letters(text: str) -> int:
    """Count a text's letters without its hyphens, since setting adds some."""
    return sum(map(len, text.replace("-", " ").split()))


def missing_letters(setter: Typesetter, text: str) -> list[str]:
    """List the letters of this text that cannot be set.

    Only setting them shows what the system has, so call this outside `setter.setting`.
    """
    if not (unusual := setter.repertoire.lacks(text)):
        return []
    letters = " ".join(map(escape, sorted(unusual)))
    with typesetting() as log:
        setter.lay_out(setter.parse(f"<p>{letters}"), [setter.stylesheet("base.css")]).write()
    said = (record.args for record in log if str(record.msg).startswith(".notdef"))
    return sorted({str(args[0]) for args in said if isinstance(args, tuple)})
