"""Find where the fields of fitted sheets lie, and how each value looks.

Viewers draw a field's value badly or not at all, above all outside Latin letters. So each value
is set by WeasyPrint, just as on the flat sheet, and handed over as the field's appearance.
"""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement

from spypress.base.document import Page
from spypress.base.problems import NOWHERE, Refusal
from spypress.pdf.render.weasy.boxes import Box
from spypress.pdf.render.weasy.layout import Layout
from spypress.pdf.render.weasy.sources import Html

POINTS_A_PIXEL = 0.75


@dataclass
class FieldPlace:
    """A widget's place, in points from the bottom left. `look` is a page of the values' PDF."""

    page: int
    rect: tuple[float, float, float, float]
    choice: str | None
    type_size: float
    lines: int
    look: int | None = None


def take_out_values(
    html: Html, layout: Layout, pages: Sequence[Page], blank: Html
) -> list[dict[str, list[FieldPlace]]]:
    """Move each field's text from `html` to a page of `blank`; return each sheet's spots."""
    boxes: dict[Element, tuple[int, Box]] = {}
    for number, page in enumerate(layout.pages):
        for box in page.walk():
            if "data-field" in box.element.attrib:
                boxes.setdefault(box.element, (number, box))
    body, sheets = blank.body, []
    for article, sheet in zip(html.body, pages, strict=True):
        spots: dict[str, list[FieldPlace]] = {}
        for element in article.iterfind(".//*[@data-field]"):
            number, box = boxes[element]
            spot = _spot(number, box, layout.pages[number].height, element.get("data-choice"))
            spots.setdefault(element.attrib["data-field"], []).append(spot)
            if "".join(element.itertext()).strip() and len(element):
                spot.look = len(body)
                holder = SubElement(body, "article", {"class": f"look {article.get('class')}"})
                SubElement(holder, "div", {"style": f"width: {box.edges.width}px"}).append(
                    deepcopy(element)
                )
                element[:] = []
        for field in sheet.form.fields if sheet.form else ():
            if field.name not in spots and not field.optional:
                hint = f'mark it with data-field="{field.name}", as our template does'
                raise Refusal(
                    "bad-template",
                    NOWHERE,
                    f'{sheet.template} has no place for the field "{field.name}"',
                    hint,
                )
        sheets.append(spots)
    return sheets


def _spot(number: int, box: Box, page_height: float, choice: str | None) -> FieldPlace:
    left, top, right, bottom = box.edges
    x0, y0, x1, y1 = (
        round(side * POINTS_A_PIXEL, 2)
        for side in (left, page_height - bottom, right, page_height - top)
    )
    lines = [inner for inner in box.walk() if inner.kind == "line"]
    typed = lines[0] if lines else next(iter(box.children), box)
    type_size = round(typed.type_size * POINTS_A_PIXEL, 1)
    return FieldPlace(number, (x0, y0, x1, y1), choice, type_size, len(lines))
