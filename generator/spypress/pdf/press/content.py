"""Walk what a PDF draws, keeping track of its colours and of the printed size of its type."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import pikepdf
from pikepdf import Name

SHOWS_TEXT = {"Tj", "TJ", "'", '"'}
SETS_FILL = {"g", "rg", "k", "sc", "scn"}


@dataclass(frozen=True)
class State:
    fill: tuple[float, ...] = (0.0,)
    scale: float = 1
    text_scale: float = 1
    font_size: float = 0

    @property
    def type_size(self) -> float:
        return self.font_size * self.text_scale * self.scale


def drawings(pdf: pikepdf.Pdf) -> list[tuple[Any, pikepdf.Object]]:
    """Return every page, form and pattern, each with the dictionary that holds its resources."""
    streams = [item for item in pdf.objects if isinstance(item, pikepdf.Stream)]
    nested = [
        item for item in streams if item.get("/Subtype") == Name.Form or "/PatternType" in item
    ]
    return [(page, page.obj) for page in pdf.pages] + [(item, item) for item in nested]


def images(pdf: pikepdf.Pdf) -> list[pikepdf.Stream]:
    """Return the pictures that are drawn, which leaves out their masks."""
    found = [
        item
        for item in pdf.objects
        if isinstance(item, pikepdf.Stream) and item.get("/Subtype") == Name.Image
    ]
    masks = {item.SMask.objgen for item in found if "/SMask" in item}
    return [item for item in found if item.objgen not in masks]


def numbers(operands: Any) -> tuple[float, ...]:
    return tuple(float(operand) for operand in operands if not isinstance(operand, Name))


def walk(drawing: Any) -> Iterator[tuple[str, Any, State]]:
    """Yield each operator and its operands, with the state after it.

    Forms are taken as drawn at 100%.
    """
    state, saved = State(), []
    for instruction in pikepdf.parse_content_stream(drawing):
        operator, operands = str(instruction.operator), instruction.operands
        if operator == "q":
            saved.append(state)
        elif operator == "Q" and saved:
            state = saved.pop()
        elif operator == "cm":
            state = replace(state, scale=state.scale * math.hypot(*numbers(operands)[2:4]))
        elif operator in ("Tm", "BT"):
            state = replace(
                state, text_scale=math.hypot(*numbers(operands)[2:4]) if operator == "Tm" else 1
            )
        elif operator == "Tf":
            state = replace(state, font_size=numbers(operands)[0])
        elif operator in SETS_FILL:
            state = replace(state, fill=numbers(operands))
        yield operator, operands, state
