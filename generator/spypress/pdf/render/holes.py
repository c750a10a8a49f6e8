"""Close the hole that a picture leaves when it moves to the next page or column.

A picture that nearly fits is shrunk. Otherwise the text after it comes forward, as in a book.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import takewhile
from typing import NamedTuple
from xml.etree.ElementTree import Element

from spypress.pdf.render.weasy.boxes import Edges
from spypress.pdf.render.weasy.layout import Layout

MOST_LAYOUTS = 3
# Shares of the page's height, and of the picture's.
LEAST_HOLE, LEAST_SIZE = 0.18, 0.62
# For the margins round a block, in pixels.
SLACK = 9


class Fragment(NamedTuple):
    """The part of an element that is on one page, or in one column, and the room under it."""

    page: int
    edges: Edges
    below: float


Fragments = Mapping[Element, list[Fragment]]


def close_holes(body: Element, layout: Layout, lay_out: Callable[[], Layout]) -> Layout:
    for _ in range(MOST_LAYOUTS):
        movable = [
            (at, child) for at in body.iter() for child in at if "data-floats" in child.attrib
        ]
        if not movable:
            break
        fragments, depth = _fragments(layout), min(page.room.height for page in layout.pages)
        # One that a plate's move has carried elsewhere waits for the next layout.
        moved = [
            (_close_before_plate if _is(floating, "plates") else _close)(
                at, floating, fragments, depth
            )
            for at, floating in movable
            if floating in fragments and floating in at[:]
        ]
        if not any(moved):
            break
        layout = lay_out()
    return layout


def _is(element: Element, *classes: str) -> bool:
    return any(name in classes for name in element.get("class", "").split())


def _leads_on(element: Element) -> bool:
    return _is(element, "level-2", "level-3", "level-4", "leads", "opener")


def _fragments(layout: Layout) -> Fragments:
    found = defaultdict(list)
    for number, page in enumerate(layout.pages):
        notes = (box.edges.top for box in page.boxes if box.kind == "footnotes" and box.children)
        foot = min([page.room.bottom, *notes])
        for parent in page.walk():
            for box in parent.children:
                if box.element is not parent.element and box.kind in ("block", "picture"):
                    found[box.element].append(Fragment(number, box.edges, foot - box.edges.bottom))
    return found


def _height(element: Element, fragments: Fragments) -> float:
    return sum(part.edges.height for part in fragments.get(element, ())) + SLACK


def _close(parent: Element, figure: Element, fragments: Fragments, depth: float) -> bool:
    siblings = list(parent)
    at = siblings.index(figure)
    heads = list(
        takewhile(
            lambda sibling: _leads_on(sibling) and not _is(sibling, "opener"),
            reversed(siblings[:at]),
        )
    )
    if at == len(heads) or (before := siblings[at - len(heads) - 1]) not in fragments:
        return False
    # Beside text, the paragraph has no height of its own.
    framed = next((span for span in figure.iter("span") if span in fragments), figure)
    above, own = fragments[before][-1], fragments[framed][0]
    hole = above.below - sum(_height(head, fragments) + SLACK for head in heads)
    stayed = own.page == above.page and own.edges.top >= above.edges.top
    if stayed or hole < LEAST_HOLE * depth or hole > own.edges.height + 3 * SLACK:
        return False
    picture = next(figure.iter("img"), None)
    if picture is not None and "data-shrunk" not in picture.attrib and picture in fragments:
        tall = fragments[picture][0].edges.height
        if (fitting := hole - (own.edges.height - tall) - 3 * SLACK) >= LEAST_SIZE * tall:
            picture.set("data-shrunk", "")
            picture.set("style", f"{picture.get('style', '')}; max-height: {fitting:.1f}px")
            return True
    after = at
    for block in takewhile(
        lambda sibling: _is(sibling, "prose", "list", "cited"), siblings[at + 1 :]
    ):
        if hole <= 0 or "data-floats" in block.attrib:
            break
        hole, after = hole - _height(block, fragments), after + 1
    parent.remove(figure)
    parent.insert(after, figure)
    return after > at


def _close_before_plate(
    parent: Element, plate: Element, fragments: Fragments, depth: float
) -> bool:
    siblings = list(parent)
    at = siblings.index(plate)
    if not at or siblings[at - 1] not in fragments or _is(siblings[at - 1], "plates"):
        return False
    before, rest = siblings[at - 1], siblings[at + 1 :]
    above = fragments[before][-1]
    # A spread starts on a left-hand page, and may leave the one before it empty.
    hole = above.below + depth * (fragments[plate][0].page - above.page - 1) - 2 * SLACK
    in_columns = _is(before, "columns") and bool(rest) and _is(rest[0], "columns")
    source, blocks = (rest[0], list(rest[0])) if in_columns else (parent, rest)
    taken = []
    for block in blocks:
        hole -= (_height(block, fragments) + (SLACK if _leads_on(block) else 0)) / (1 + in_columns)
        if hole < 0 or _is(block, "plates", "leaves", "turn"):
            break
        taken.append(block)
    while taken and _leads_on(taken[-1]):
        taken.pop()
    for count, block in enumerate(taken):
        source.remove(block)
        if in_columns:
            before.append(block)
        else:
            parent.insert(at + count, block)
    if in_columns and not len(source):
        parent.remove(source)
    return bool(taken)
