"""The furniture that a plan can show, which is drawn in art/furniture.svg."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from spypress.art.drawing import ART

# The file's units to a square of two metres.
UNITS = 100
# What stands for furniture that has no symbol.
PLAIN_BOX = "box"


class Symbol(NamedTuple):
    """One piece of furniture, seen from above with its back at the top."""

    name: str
    width: float
    depth: float
    stands_free: bool
    shapes: str


@cache
def symbols() -> Mapping[str, Symbol]:
    """Return the symbols, by their names and by the other words for them."""
    found: dict[str, Symbol] = {}
    for element in ElementTree.parse(ART / "furniture.svg").iterfind("{*}symbol"):
        for shape in element:
            shape.tag, shape.tail = shape.tag.rpartition("}")[2], None
        shapes = "".join(ElementTree.tostring(shape, "unicode") for shape in element)
        width, depth = map(float, element.attrib["viewBox"].split()[2:])
        symbol = Symbol(element.attrib["id"], width, depth, "data-free" in element.attrib, shapes)
        found |= dict.fromkeys([symbol.name, *element.get("data-also", "").split()], symbol)
    return found


def symbol_names() -> list[str]:
    return sorted({symbol.name for symbol in symbols().values()})


def find_symbol(words: str) -> Symbol | None:
    """Return the symbol for a keyword, or for its last word, in the singular or the plural."""
    for word in (words, words.rpartition("-")[2]):
        for form in (
            word,
            word.removesuffix("s"),
            word.removesuffix("es"),
            f"{word[:-3]}y" if word.endswith("ies") else f"{word}s",
        ):
            if form in symbols():
                return symbols()[form]
    return None
