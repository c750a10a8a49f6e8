"""HTML that flows over many pages in; one layout, proofread, from which any pages are written."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any
from xml.etree.ElementTree import Element

from spypress.base.problems import Place, quoted
from spypress.render.book_footnotes import settle_footnotes
from spypress.render.engine import weasyprint
from spypress.render.fitting import Fitter
from spypress.render.overflow import TOLERANCE_PX
from spypress.render.typesetter import Typesetter

LEAST_PPI = 200
PX_AN_INCH, PX_A_MM = 96, 96 / 25.4
_TAGGED = {"pdf_variant": "pdf/ua-1"}


class Book:
    """An element's `data-at`, or its nearest ancestor's, says which of `places` it came from."""

    def __init__(
        self,
        setter: Typesetter,
        source: str,
        styles: Sequence[Any],
        places: Sequence[Place],
    ) -> None:
        self._setter, self._places = setter, places
        html, images = setter.parse(source), dict[str, object]()
        self._body: Element = html.etree_element.find("body")
        self._parents = {child: parent for parent in self._body.iter() for child in parent}
        fitter = Fitter(html.etree_element, lambda _: "")

        def lay_out() -> Any:
            return fitter.settle(lambda: setter.lay_out(html, styles, cache=images, **_TAGGED))

        self._layout = settle_footnotes(self._body, self._parents, lay_out, places[0])
        for box, measure in fitter.unfit.items():
            self._unfit(box, box if measure.culprit is None else measure.culprit)
        if not fitter.unfit:
            self._proofread()

    @property
    def length(self) -> int:
        return len(self._layout.pages)

    def write(self, *runs: range, tagged: bool = False) -> bytes:
        part = self._layout.copy([self._layout.pages[number] for run in runs for number in run])
        return self._setter.write(part, **(_TAGGED if tagged else {}))

    def words_on(self, pages: range) -> tuple[Place, list[str]]:
        """The words of these pages, and where the first was typed."""
        text_box = weasyprint().formatting_structure.boxes.TextBox
        found = [
            box
            for number in pages
            for box in _boxes(self._layout.pages[number])
            if isinstance(box, text_box)
        ]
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
        kinds = weasyprint().formatting_structure.boxes
        printed: Counter[Element] = Counter()
        # A card's title is an h1 on its own card, but no part of this book's outline.
        titles = set(self._body.iterfind(".//*[@data-cut-out]//h1"))
        first_pages: dict[Element, object] = {}
        for page in self._layout.pages:
            for box in _boxes(page):
                # What overflows a cover or a card would be printed over the next page.
                fixed = box.element is not None and "data-fit" in box.element.attrib
                if fixed and first_pages.setdefault(box.element, page) is not page:
                    self._unfit(box.element, box.element)
                    return
                if box.element in titles:
                    box.element_tag = "p"
                if isinstance(box, kinds.TextBox) and box.text.strip():
                    printed[box.element] += _letters(box.text) * ("::" not in box.element_tag)
                    self._check_inside(box, page._page_box)
                elif isinstance(box, kinds.ReplacedBox) and box.element.get("data-pixels"):
                    self._check_picture(box, page._page_box)
        for element in self._body.iter():
            own = (element.text or "") + "".join(child.tail or "" for child in element)
            if _letters(own) > printed[element]:
                message = f"part of {quoted(own, 40)} could not be put on a page"
                self._setter.problems.error(
                    "does-not-fit", self._place(element), message, "shorten or split it"
                )

    def _check_inside(self, box: Any, page: Any) -> None:
        left, right = page.content_box_x(), page.content_box_x() + page.width
        # Bullets hang, and the last line's leading may dip, a little way into the margins.
        give = min(2 * PX_A_MM, page.margin_bottom) + TOLERANCE_PX
        if (
            box.position_x < left - give
            or box.position_x + box.width > right + give
            or box.position_y + box.height / 2 > page.margin_height() - page.margin_bottom + give
        ):
            text = "".join(box.element.itertext())
            what = quoted(text, 30) if text else "this picture"
            hint = "shorten it, or take it out of its footnote, list, table or box"
            self._setter.problems.error(
                "does-not-fit", self._place(box.element), f"{what} runs off the page", hint
            )

    def _check_picture(self, box: Any, page: Any) -> None:
        across, down = map(int, box.element.get("data-pixels").split())
        scales = box.width / across, box.height / down
        covers = box.style["object_fit"] == "cover"
        ppi = round(PX_AN_INCH / max(max(scales) if covers else min(scales), 1e-9))
        if not covers:
            self._check_inside(box, page)
        if ppi < LEAST_PPI:
            needed = -(-across * LEAST_PPI // max(ppi, 1))
            self._setter.problems.warning(
                "coarse-picture",
                self._place(box.element),
                f"this picture prints at {ppi} ppi, and under {LEAST_PPI} it looks coarse",
                f"use a copy that is {needed} pixels wide"
                + ("" if covers else ', or print it smaller by adding "{width=50%}" after it'),
            )


def _letters(text: str) -> int:
    """Without hyphens, since setting adds some."""
    return sum(map(len, text.replace("-", " ").split()))


def _boxes(page: Any) -> Iterator[Any]:
    """Every box of the text and the footnotes, in order; running heads are left out."""
    kinds = weasyprint().formatting_structure.boxes
    waiting = [
        box
        for box in reversed(page._page_box.children)
        if not isinstance(box, kinds.MarginBox) or isinstance(box, kinds.FootnoteAreaBox)
    ]
    while waiting:
        box = waiting.pop()
        yield (box := getattr(box, "_box", box))
        waiting += reversed(getattr(box, "children", ()))
