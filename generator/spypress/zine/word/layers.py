"""Estimate which paragraphs Word's floating shapes lie behind, and which they cover.

A Word file does not say where its lines fall, so heights are worked out from the number of
letters. All lengths are millimetres, counted down from the start of the document.
"""

from dataclasses import dataclass
from math import ceil
from xml.etree.ElementTree import Element

from spypress.zine.word.drawings import EMUS_A_MM, TWIPS_A_MM, fill_of, is_switched_off, style_of
from spypress.zine.word.package import is_on, number, twips, value_at

_PAGE_HEIGHT, _MARGIN, _LINE_HEIGHT, _PARAGRAPH_GAP, _LETTERS_IN_A_LINE = 290, 25, 5, 3, 90
# Text as near as this to something behind it may really be on top of it.
_ERROR_OF_ESTIMATE = 20
# A smaller rectangle is a rule or a marker, and hides no word.
_LEAST_COVER_WIDTH, _LEAST_COVER_HEIGHT = 8, 2.5
# In a header, anything less tall is a logo or a band.
_LEAST_BACKDROP_HEIGHT = 60
# A fill with this much red, green and blue is as good as white paper.
_PALE = 200
_DRAWINGS = ("drawing", "pict", "object")
_OLD_SHAPES = ("shape", "rect", "roundrect", "oval", "group", "image")


@dataclass(frozen=True)
class _Placed:
    """A paragraph or a floating drawing. Text has the depth 0, and what is in front has more."""

    element: Element
    top: float
    bottom: float
    depth: int = 0
    # Whether it is an opaque rectangle that the text does not flow round.
    can_cover: bool = False

    def overlap(self, other: "_Placed") -> float:
        return min(self.bottom, other.bottom) - max(self.top, other.top)


class Layers:
    """What lies behind and in front of the text of a document's body."""

    def __init__(self, body: Element) -> None:
        self._paragraphs: list[_Placed] = []
        self._floats: list[_Placed] = []
        self._page_top = 0.0
        self._place_blocks(body, 0, _LETTERS_IN_A_LINE)
        # Paragraphs, and the contents of text boxes, whose ground may be any colour.
        self.on_artwork: set[Element] = set()
        # Paragraphs and drawings that are under a cover, and the covers themselves.
        self.covered: set[Element] = set()
        for shape in self._floats:
            self._note_what_is_above(shape)
            if shape.can_cover:
                self._note_what_is_under(shape)
        for paragraph in self._paragraphs:
            if any(_is_painted(inline) for inline in paragraph.element.iter("inline")):
                self._note_what_is_above(paragraph)

    def _note_what_is_above(self, artwork: _Placed) -> None:
        if not _is_painted(artwork.element) or _is_pale(artwork.element):
            return
        for other in (*self._paragraphs, *self._floats):
            if other.depth >= artwork.depth and artwork.overlap(other) > -_ERROR_OF_ESTIMATE:
                if other.depth:
                    self.on_artwork.update(other.element.iter("txbxContent"))
                elif artwork.depth:
                    self.on_artwork.add(other.element)

    def _note_what_is_under(self, cover: _Placed) -> None:
        met = [
            other
            for other in (*self._paragraphs, *self._floats)
            if other is not cover and cover.overlap(other) > 1
        ]
        # With something on top of it, a rectangle is a panel or a frame.
        if any(other.depth > cover.depth and not other.can_cover for other in met):
            return
        self.covered.update([cover.element, *(other.element for other in met)])

    def _place_blocks(self, parent: Element, top: float, letters_in_a_line: float) -> float:
        """Place the paragraphs in here from `top` down, and return where they end."""
        for element in parent:
            if element.tag == "p":
                top = self._place_paragraph(element, top, letters_in_a_line)
            elif element.tag == "tr" and (cells := element.findall("tc")):
                narrower = letters_in_a_line / len(cells)
                top = max(self._place_blocks(cell, top, narrower) for cell in cells)
            else:
                top = self._place_blocks(element, top, letters_in_a_line)
        return top

    def _place_paragraph(self, paragraph: Element, top: float, letters_in_a_line: float) -> float:
        own = _outside_drawings(paragraph)
        tags = [element.tag for element in own]
        is_page_full = top - self._page_top > _PAGE_HEIGHT - 2 * _MARGIN
        if is_page_full or "lastRenderedPageBreak" in tags or "pageBreakBefore" in tags:
            top = self._page_top = top + 2 * _MARGIN
        # Sizes are in half points, and the usual one is 22.
        sizes = [number(element.get("val")) for element in own if element.tag == "sz"]
        scale = (max(sizes, default=0) or 22) / 22
        letters = sum(len(element.text or "") for element in own if element.tag == "t")
        lines = max(ceil(letters * scale / letters_in_a_line), 1) + tags.count("br")
        height = lines * scale * _LINE_HEIGHT
        for drawing in (element for element in own if element.tag in _DRAWINGS):
            if floating := _floating(drawing, top, self._page_top):
                self._floats.append(floating)
            else:
                height = max(height, number(value_at(drawing, "inline/extent", "cy")) / EMUS_A_MM)
        self._paragraphs.append(_Placed(paragraph, top, top + height))
        bottom = top + height + _PARAGRAPH_GAP
        if "sectPr" in tags or any(element.get("type") == "page" for element in own):
            bottom = self._page_top = bottom + _PAGE_HEIGHT
        return bottom


def has_backdrop(header: Element) -> bool:
    """Say whether a header or a footer puts artwork behind the text of its pages."""
    drawings = (element for element in header.iter() if element.tag in _DRAWINGS)
    return any(
        placed.depth < 0 and placed.bottom - placed.top > _LEAST_BACKDROP_HEIGHT
        for drawing in drawings
        if _is_painted(drawing) and (placed := _floating(drawing, 0, 0))
    )


def _outside_drawings(parent: Element) -> list[Element]:
    """List all that is in an element, down to its drawings but not inside them."""
    found = []
    for element in parent:
        found.append(element)
        if element.tag not in _DRAWINGS:
            found += _outside_drawings(element)
    return found


def _floating(drawing: Element, paragraph_top: float, page_top: float) -> _Placed | None:
    """Place a drawing, unless it stands in its line or is switched off."""
    old_shape = next((shape for shape in drawing if shape.tag in _OLD_SHAPES), None)
    if (anchor := drawing.find("anchor")) is not None and not is_switched_off(anchor):
        width, height = (
            number(value_at(anchor, "extent", key)) / EMUS_A_MM for key in ("cx", "cy")
        )
        offset = number(anchor.findtext("positionV/posOffset")) / EMUS_A_MM
        aligned = anchor.findtext("positionV/align")
        measured_from = value_at(anchor, "positionV", "relativeFrom")
        depth = -1 if is_on(anchor.get("behindDoc")) else 1 + number(anchor.get("relativeHeight"))
        is_rectangle = value_at(anchor, ".//prstGeom", "prst") in ("rect", "roundRect")
        is_wrapped = anchor.find("wrapNone") is None
    elif old_shape is not None and (style := style_of(old_shape)).get("position") == "absolute":
        width, height, offset = (
            twips(style.get(key, "")) / TWIPS_A_MM for key in ("width", "height", "margin-top")
        )
        aligned = style.get("mso-position-vertical")
        measured_from = style.get("mso-position-vertical-relative", "")
        depth = number(style.get("z-index")) or 1
        is_rectangle = old_shape.tag in ("rect", "roundrect") and not is_switched_off(old_shape)
        is_wrapped = value_at(old_shape, "wrap", "type") not in ("", "none")
    else:
        return None
    top = {"page": page_top - _MARGIN, "margin": page_top}.get(measured_from, paragraph_top)
    room = _PAGE_HEIGHT - height - (0 if measured_from == "page" else 2 * _MARGIN)
    top += {"center": room / 2, "bottom": room}.get(aligned or "", offset)
    can_cover = (
        is_rectangle
        and not is_wrapped
        and depth > 0
        and width >= _LEAST_COVER_WIDTH
        and height >= _LEAST_COVER_HEIGHT
        and _is_painted(drawing)
        and not any(inner.tag in ("t", "blip", "imagedata", "alpha") for inner in drawing.iter())
    )
    return _Placed(drawing, top, top + height, depth, can_cover)


def _is_painted(drawing: Element) -> bool:
    """Say whether a drawing has a picture or a filled shape. A watermark is too pale to count."""
    for element in drawing.iter():
        if element.tag == "textpath" or element.get("blacklevel"):
            return False
    for element in drawing.iter():
        if element.tag in ("blip", "imagedata"):
            return True
        if element.tag in _OLD_SHAPES and element.get("filled") not in ("f", "false"):
            return True
        if element.tag in ("wsp", "sp") and element.find("spPr/noFill") is None:
            return True
    return False


def _is_pale(drawing: Element) -> bool:
    """Say whether a drawing has only pale shapes, on which white text cannot be read."""
    fills = [fill_of(shape) for shape in drawing.iter() if shape.tag in ("wsp", "pic")]
    return bool(fills) and all(fill and min(fill) >= _PALE for fill in fills)
