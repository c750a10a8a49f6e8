"""Typeset a pamphlet's panels as pages, in the largest type that fits, and put them on a sheet.

What spans panels is laid out on a page of its own, which is drawn over room that they keep for it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from spypress.base.document import Page
from spypress.base.paper import Size
from spypress.base.problems import Refusal
from spypress.compose.mission_parts import letters_in
from spypress.pdf.press import folding
from spypress.pdf.press.folding import Panel
from spypress.pdf.press.spreads import View
from spypress.pdf.render.book import Book
from spypress.pdf.render.typesetter import Typesetter
from spypress.pdf.render.weasy.boxes import PX_A_MM, PageBoxes
from spypress.pdf.render.weasy.sources import Html, Stylesheet
from spypress.zine.leaf import Leaf
from spypress.zine.manuscript import Manuscript
from spypress.zine.typeset import document, styles_for, text_of, too_long

# Each size of type in points, and whether the text may then run on to the back panel.
_TRIES = ((9.5, False), (9, False), (8.5, False), (8.5, True), (8, True), (7.5, True))
# The panels that text always has: the three of the inside, and the flap.
_PANELS = 4
# The share of their height that panels may give up to what spans them.
_MOST_SPANNED = 0.8
_UNDER_A_SPAN = 2
# With fewer letters than this, the back has room for the icon. Each entry counts for some more.
_BARE_BACK, _A_CELL = 900, 110
# The least room at the text's end that is ruled for notes, in millimetres.
_LEAST_NOTES = 24


@dataclass(frozen=True)
class Pamphlet:
    """`places` says where on the sheet each page of the book goes."""

    book: Book
    places: Sequence[Panel]
    paper: Size

    @property
    def views(self) -> list[View]:
        """Return what the screen shows in turn. Panels that something spans are shown together."""
        panels = folding.panels(self.paper)
        spans = [place for place in self.places if place not in panels]
        left = min((span.left for span in spans), default=self.paper.height)
        joined = {
            at: place.left - left
            for at, place in enumerate(self.places)
            if place.side == folding.INSIDE and place.left >= left
        }
        alone: list[View] = [{at: 0} for at in range(len(self.places)) if at not in joined]
        return sorted([*alone, joined] if joined else alone, key=min)


def set_pamphlet(setter: Typesetter, script: Manuscript, leaf: Leaf) -> Pamphlet:
    panels, has_picture = folding.panels(setter.paper), "back" in script.covers
    for_the_back = [
        piece
        for piece in script.pieces
        if isinstance(piece, Page) and "is_for_the_back" in piece.context
    ]
    back_matter: list[Any] = [page.context["cells"] for page in for_the_back]
    if has_picture:
        # What the back would hold then opens the inside, which has the whole cast already.
        faces = [page for page in for_the_back if page.context["part"] == "cast"]
        script = replace(script, pieces=[piece for piece in script.pieces if piece not in faces])
    values = {
        "has_back_matter": bool(back_matter) and not has_picture,
        "is_back_bare": letters_in(back_matter) + _A_CELL * sum(map(len, back_matter)) < _BARE_BACK,
        "back_width": panels[-1].width,
    }
    html = document(
        setter, script, leaf, "zine/pamphlet.html", body=text_of(setter, script, leaf), **values
    )
    body = html.body
    cover, text, ending, notes, *span_pages, back = body
    for slot in back.findall(".//*[@data-slot]"):
        _move(text, ".//*[@data-back]", slot)
    for page in span_pages:
        _move(text, f".//*[@data-panels='{page.get('data-across')}']", page)
        _close_with_notes(page)
    spans = [page for page in span_pages if len(page)]
    # The back shows when the pamphlet is folded, so a mission's secrets must stay off it.
    keeps_back_clear = has_picture or script.has_a_mission
    is_numbered = any(
        text.find(path) is not None for path in (".//a[@class='ref']", ".//*[@data-pages]")
    )
    body[:] = [cover, text, ending, notes, *spans, back]
    shared = styles_for(setter, script, leaf, html)

    def styles_with(size: float, kept: Sequence[float] = (0, 0)) -> list[Stylesheet]:
        values = {"leaf": leaf, "panels": panels, "size": size, "is_numbered": is_numbered}
        return [*shared, setter.stylesheet("zine/panels.css", kept=kept, **values)]

    for size, may_run_on in _TRIES:
        runs_on = may_run_on and not keeps_back_clear
        small_print = [ending] if runs_on else []
        body[:] = spans
        kept = _heights(setter, html, styles_with(size), span_pages) if spans else [0, 0]
        if sum(kept) > _MOST_SPANNED * leaf.text.height and size == _TRIES[-1][0]:
            raise _too_tall(script, spans, sum(kept) - _MOST_SPANNED * leaf.text.height)
        body[:], styles = [cover, text, *small_print], styles_with(size, kept)
        used = len(layout := setter.lay_out(html, styles)) - 1
        if used <= _PANELS + runs_on and sum(kept) <= _MOST_SPANNED * leaf.text.height:
            break
    else:
        # With the small print first, all that runs over is text that the writer can cut.
        body[:] = [cover, *small_print, text]
        book = Book(setter, html, styles, script.places, may_tighten=False)
        message = f"this is too much for a pamphlet, even in type of {size} pt"
        raise too_long(
            book,
            range(min(1 + _PANELS + runs_on, book.length - 1), book.length),
            message,
            "more panel",
        )
    has_back = used <= _PANELS
    if has_back and used:
        _rule_the_rest(text, layout.pages[-1], script.labels.say("zine.notes"))
    notes[:] = notes[: max(_PANELS - used, 0)]
    body[:] = [cover, text, notes, *spans, back] if has_back else [cover, text, ending, *spans]
    over = [folding.spanning(setter.paper, int(page.attrib["data-across"])) for page in spans]
    places = [*panels[:-1], *over, panels[-1]] if has_back else [*panels, *over]
    book = Book(setter, html, styles, script.places, may_tighten=False)
    if book.length != len(places):
        message, hint = "this pamphlet's panels do not settle", "add or remove a few words"
        raise Refusal("typesetting-failed", script.places[0], message, hint)
    return Pamphlet(book, places, setter.paper)


def _rule_the_rest(text: Element, page: PageBoxes, title: str) -> None:
    """Rule the room that is left on the text's last panel, unless footnotes stand there."""
    boxes = [box for box in page.walk() if box.element is text or box.kind == "footnotes"]
    if boxes and not any(box.kind == "footnotes" and box.children for box in boxes):
        spare = (page.room.bottom - boxes[0].edges.bottom) / PX_A_MM - 7
        if spare >= _LEAST_NOTES:
            room = SubElement(
                text, "div", {"class": "room-to-write", "style": f"height: {spare:.1f}mm"}
            )
            SubElement(room, "p", {"class": "head"}).text = title


def _move(source: Element, path: str, target: Element) -> None:
    parents = {child: parent for parent in source.iter() for child in parent}
    for element in source.findall(path):
        parents[element].remove(element)
        target.append(element)


def _close_with_notes(page: Element) -> None:
    """Put the footnotes of what spans panels right under it, since the panels' own are below."""
    for note in page.findall(".//span[@data-number]"):
        line = SubElement(page, "p", {"class": "span-note"})
        line.text, line[:] = f"{note.attrib['data-number']} {note.text or ''}", note
        note.tag, note.text, note[:], note.attrib = "sup", note.attrib["data-number"], [], {}


def _heights(
    setter: Typesetter, html: Html, styles: Sequence[Stylesheet], pages: Sequence[Element]
) -> list[float]:
    """Return the room to keep for each of these pages, in millimetres."""
    boxes = (box for page in setter.lay_out(html, styles).pages for box in page.walk())
    heights = dict.fromkeys(pages, 0.0)
    for box in (box for box in boxes if box.element in heights and box.kind == "block"):
        heights[box.element] += box.edges.height / PX_A_MM
    return [round(height + _UNDER_A_SPAN, 1) if height else 0 for height in heights.values()]


def _too_tall(script: Manuscript, spans: Sequence[Element], excess: float) -> Refusal:
    marked = (
        inner.attrib["data-at"] for page in spans for inner in page.iterfind(".//*[@data-at]")
    )
    message = f"what spans this pamphlet's panels is {excess:.0f} mm too tall"
    hint = "let fewer things span them, or give a picture a wider shape"
    return Refusal("does-not-fit", script.places[int(["0", *marked][-1])], message, hint)
