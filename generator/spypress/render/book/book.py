"""HTML that flows over many pages in; one layout, proofread, from which any pages are written."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from xml.etree.ElementTree import Element

from spypress.base.problems import Place, quoted
from spypress.render.book.footnotes import settle_footnotes
from spypress.render.book.holes import close_holes
from spypress.render.book.small_sheets import sheet_headings, with_sheet_styles
from spypress.render.fit_problems import has_picture, report_stripped
from spypress.render.fitting import Fitter
from spypress.render.growing import fill_pages
from spypress.render.overflow import TOLERANCE_PX
from spypress.render.typesetter import Typesetter
from spypress.render.weasy.boxes import PX_A_MM, PX_AN_INCH, Box, PageBoxes
from spypress.render.weasy.sources import Stylesheet

LEAST_PPI = 200
# The share of a picture that may be cut off unremarked, to fill a page.
MOST_CROPPED = 0.2


class Book:
    """An element's `data-at`, or its nearest ancestor's, says which of `places` it came from."""

    def __init__(
        self,
        setter: Typesetter,
        source: str,
        styles: Sequence[Stylesheet],
        places: Sequence[Place],
        card_styles: Sequence[Stylesheet] = (),
    ) -> None:
        self._setter, self._places = setter, places
        html = setter.parse(source)
        self._body = html.body
        _space_columns(self._body)
        scoped = with_sheet_styles(setter, html.root, styles, card_styles)
        lay_out = partial(setter.lay_out, html, scoped, True)
        fitter = Fitter(html.root, None)
        first = fitter.settle(fill_pages(self._body, lay_out), lay_out)
        first = close_holes(self._body, first, lambda: fitter.settle(lay_out(), lay_out))
        self._parents = {child: parent for parent in self._body.iter() for child in parent}
        self._layout = settle_footnotes(
            self._body, self._parents, first, lambda: fitter.settle(lay_out(), lay_out), places[0]
        )
        # A card's title is an h1 on its own card, but no part of this book's outline.
        titles = dict.fromkeys(self._body.iterfind(".//*[@data-cut-out]//h1"), "p")
        self._layout.retag(titles | sheet_headings(self._body))
        for box, measure in fitter.unfit.items():
            self._unfit(box, box if measure.culprit is None else measure.culprit)
        for box in filter(has_picture, fitter.stripped):
            report_stripped(setter.problems, self._place(box), box.attrib["data-fit"])
        if not fitter.unfit:
            self._proofread()

    @property
    def length(self) -> int:
        return len(self._layout)

    def write(self, *runs: range, tagged: bool = False) -> bytes:
        pages = ((self._layout, number) for run in runs for number in run)
        return self._layout.made_of(pages).write(tagged)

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
        ppi = round(PX_AN_INCH / max(max(scales) if covers else min(scales), 1e-9))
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
