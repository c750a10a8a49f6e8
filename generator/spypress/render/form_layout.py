"""Fitted sheets in; where their fields lie and how each value looks out.

Viewers draw a field's value badly or not at all, above all outside Latin letters. So each value
is set by WeasyPrint, just as on the flat sheet, and handed over as the field's appearance.
"""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from spypress.base.document import Page
from spypress.base.problems import NOWHERE, Refusal
from spypress.render.engine import weasyprint

POINTS_A_PIXEL = 0.75


@dataclass
class Spot:
    """A widget's place, in points from the bottom left. `look` is a page of the values' PDF."""

    page: int
    rect: tuple[float, float, float, float]
    choice: str | None
    type_size: float
    lines: int
    look: int | None = None


def take_out_values(
    html: Any, layout: Any, pages: Sequence[Page], blank: Any
) -> list[dict[str, list[Spot]]]:
    """Move each field's text from `html` to a page of `blank`; return each sheet's spots."""
    boxes: dict[Element, tuple[int, Any]] = {}
    for number, page in enumerate(layout.pages):
        for box in _boxes(page._page_box):
            if box.element is not None and "data-field" in box.element.attrib:
                boxes.setdefault(box.element, (number, box))
    body, sheets = blank.etree_element.find("body"), []
    for article, sheet in zip(html.etree_element.findall("body/article"), pages, strict=True):
        spots: dict[str, list[Spot]] = {}
        for element in article.iterfind(".//*[@data-field]"):
            number, box = boxes[element]
            spot = _spot(number, box, layout.pages[number].height, element.get("data-choice"))
            spots.setdefault(element.get("data-field"), []).append(spot)
            if "".join(element.itertext()).strip() and len(element):
                spot.look = len(body)
                holder = SubElement(body, "article", {"class": f"look {article.get('class')}"})
                SubElement(holder, "div", {"style": f"width: {box.border_width()}px"}).append(
                    deepcopy(element)
                )
                element[:] = []
        for field in sheet.form.fields if sheet.form else ():
            if field.name not in spots:
                hint = f'mark it with data-field="{field.name}", as our template does'
                raise Refusal(
                    "bad-template",
                    NOWHERE,
                    f'{sheet.template} has no place for the field "{field.name}"',
                    hint,
                )
        sheets.append(spots)
    return sheets


def _boxes(box: Any) -> Iterator[Any]:
    box = getattr(box, "_box", box)
    yield box
    for child in getattr(box, "children", ()):
        yield from _boxes(child)


def _spot(number: int, box: Any, page_height: float, choice: str | None) -> Spot:
    left, top = box.border_box_x(), page_height - box.border_box_y()
    x0, y0, x1, y1 = (
        round(side * POINTS_A_PIXEL, 2)
        for side in (left, top - box.border_height(), left + box.border_width(), top)
    )
    line_box = weasyprint().formatting_structure.boxes.LineBox
    lines = [inner for inner in _boxes(box) if isinstance(inner, line_box)]
    typed = lines[0] if lines else next(iter(box.children), box)
    return Spot(
        number,
        (x0, y0, x1, y1),
        choice,
        round(typed.style["font_size"] * POINTS_A_PIXEL, 1),
        len(lines),
    )
