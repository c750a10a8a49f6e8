"""Fill each sheet's page, by sharing what is left among the elements that it marks `data-grows`.

An element says how it grows with `data-grows`:

- `lines` repeats its last `data-line` as often as there is room;
- `box` takes any height;
- `text` keeps level with the columns beside it, and takes spare room only if nothing else does.
  On a page that is too full it gives room up, and its text then shrinks or continues.

Columns that stand side by side form a band, and grow together. The shares depend only on the
heights that things would have ungrown, so they are the same whatever was tried first.

That takes one layout to measure, and another to use. A sheet starts from the shares of the last one
from its template, so a team's sheets mostly need only the first. The page is the same either way.

An element marked `data-if-room` is left out of a sheet that is too full. If that is not enough, a
child of `main` marked `data-or-overleaf="Whose"` moves to its own page.
"""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from math import floor
from typing import NamedTuple, Protocol
from xml.etree.ElementTree import Element

from spypress.pdf.render.weasy.boxes import Box
from spypress.pdf.render.weasy.layout import Layout

# Kept clear, so that rounding cannot push the last line off the page.
_CLEARANCE_PX = 0.3
_LEAST_TEXT_PX = 48

# For `lines`, how many to add; for the others, the height in pixels.
Shares = Mapping[Element, float]


class _Grower(NamedTuple):
    """An element that grows. `natural` is its height ungrown, and `step` that of one line."""

    element: Element
    kind: str
    natural: float
    grown_by: float
    step: float = 0


@dataclass
class _Band:
    columns: dict[Box, list[_Grower]] = field(default_factory=dict)

    def ungrown_bottom(self, column: Box) -> float:
        return _bottom(column) - sum(grower.grown_by for grower in self.columns[column])

    @property
    def bottom(self) -> float:
        return max(map(self.ungrown_bottom, self.columns))

    @property
    def grown_by(self) -> float:
        return max(map(_bottom, self.columns)) - self.bottom

    @property
    def growers(self) -> list[_Grower]:
        return [grower for growers in self.columns.values() for grower in growers]

    @property
    def text_height(self) -> float:
        return max((g.natural for g in self.growers if g.kind == "text"), default=0)


def share_room(main: Box, tried: Shares) -> tuple[Shares, bool]:
    """Return the shares for a sheet that was laid out with `tried`, and whether it has room for
    all.
    """
    bands = _bands(main, tried)
    room = main.room.height if main.has_set_height else main.least_height
    used = _content_height(main) - sum(band.grown_by for band in bands)
    spare, shares = room - used - _CLEARANCE_PX, dict[Element, float]()
    if _steady(spare) < 0:
        limit = _limit([band.text_height for band in bands], -spare)
        for band in bands:
            _grow(band, min(limit - band.text_height, 0), shares)
        return shares, False
    takers = [band for band in bands if any(g.kind != "text" for g in band.growers)] or bands
    waiting = len(takers)
    for band in bands:
        takes = any(band is taker for taker in takers)
        spare -= _grow(band, spare / waiting if takes else 0, shares)
        waiting -= takes
    return shares, True


def may_be_cut_short(main: Box) -> bool:
    """Say whether the foot of the page may have cost this layout something that takes room."""
    if not main.has_set_height:
        return False
    shown = {box.element for box in main.walk()}
    wanted = [main.element[-1], *main.element.iterfind(".//*[@data-grows]")]
    return _content_height(main) > main.room.height or not shown.issuperset(wanted)


def _grow(band: _Band, by: float, shares: dict[Element, float]) -> float:
    """Bring each column as near as it can to the band's new foot. Return the room taken."""
    reached = band.bottom + min(by, 0)
    for column, growers in band.columns.items():
        left = band.bottom + by - band.ungrown_bottom(column)
        lines = [grower for grower in growers if grower.kind == "lines"]
        for waiting, grower in zip(range(len(lines), 0, -1), lines, strict=True):
            shares[grower.element] = max(floor(_steady(left / waiting / grower.step)), 0)
            left -= shares[grower.element] * grower.step
        boxes = [grower for grower in growers if grower.kind != "lines"]
        for grower in boxes:
            height = max(grower.natural + left / len(boxes), min(grower.natural, _LEAST_TEXT_PX))
            shares[grower.element] = _steady(height)
        reached = max(reached, band.bottom + by - (0 if boxes else left))
    return reached - band.bottom


def _limit(heights: Sequence[float], lacking: float) -> float:
    """Return the height to which the tallest must be cut, to save what is lacking."""
    tallest = sorted(heights, reverse=True)
    return max(((sum(tallest[:n]) - lacking) / n for n in range(1, len(tallest) + 1)), default=0)


def _bands(main: Box, tried: Shares) -> list[_Band]:
    bands = []
    for columns in _side_by_side(main):
        band = _Band({column: list(_growers(column, tried)) for column in columns})
        bands += [band] if band.growers else []
    return bands


def _side_by_side(parent: Box) -> Iterator[list[Box]]:
    """Yield each run of floats that start level, and each growing element outside them, alone."""
    level: dict[int, list[Box]] = {}
    for box in parent.children:
        if box.placed == "float":
            level.setdefault(round(box.edges.top - box.margin_above), []).append(box)
        elif _grows(box):
            yield [box]
        elif box.placed == "flow":
            yield from _side_by_side(box)
    yield from level.values()


def _grows(box: Box) -> bool:
    return box.kind not in ("text", "line") and "data-grows" in box.element.attrib


def _growers(box: Box, tried: Shares) -> Iterator[_Grower]:
    if not _grows(box):
        for child in box.children:
            yield from _growers(child, tried)
    elif (kind := box.element.attrib["data-grows"]) != "lines":
        natural = max(_content_height(box), box.least_height)
        yield _Grower(box.element, kind, natural, box.room.height - natural)
    elif lines := [b for b in box.walk() if b.kind != "line" and "data-line" in b.element.attrib]:
        step = max(line.edges.height for line in lines if line.element is lines[-1].element)
        added = tried.get(box.element, 0) * step
        yield _Grower(box.element, kind, box.room.height - added, added, max(step, 1))


def _bottom(box: Box) -> float:
    return box.edges.bottom + box.margin_below


def _content_height(box: Box) -> float:
    inside = (_bottom(child) for child in box.children if child.placed != "absolute")
    return max(inside, default=box.room.top) - box.room.top


def _steady(number: float) -> float:
    """Round away the noise that depends on the order of additions."""
    return round(number + 1e-6, 2)


# By a sheet's template and the kinds of its growing elements.
LastShares = dict[tuple[str, ...], list[float]]
_MARKS = {"data-grows", "data-if-room", "data-or-overleaf"}
# A sheet that flows, and a box with things in it, can be measured only before they have grown.
_SPOILT_BY_WRONG_SHARES = ("*[@class='flow']", ".//*[@data-grows='box']/*")


class LayOut(Protocol):
    def __call__(self, *, endless: bool = False) -> Layout: ...


class _Sheet:
    def __init__(self, main: Element, holder: Element) -> None:
        """Take up one sheet. `holder` is the parent of the frame around `main`."""
        self.main, self._holder = main, holder
        self.just_lightened = False
        self.growers = main.findall(".//*[@data-grows]")
        self.shares: Shares = {}
        self._styles = {grower: grower.get("style", "") for grower in self.growers}

    def apply(self, shares: Shares) -> None:
        for grower, share in shares.items():
            lines = grower.get("data-grows") == "lines"
            if lines:
                _add_lines(grower, int(share - self.shares.get(grower, 0)))
            given = f"--more-lines: {share}" if lines else f"height: {share}px"
            grower.set("style", f"{self._styles[grower]}; {given}")
        self.shares = shares

    def adjust(self, boxes: Sequence[Box]) -> bool:
        """Take the shares that this layout calls for, and say whether anything has changed."""
        shares, fits = share_room(boxes[0], self.shares) if len(boxes) == 1 else ({}, False)
        self.just_lightened = not fits and (self._drop_what_may_go() or self._move_overleaf())
        if self.just_lightened:
            return True
        if changed := shares != self.shares:
            self.apply(shares)
        return changed

    def _drop_what_may_go(self) -> bool:
        optional = self.main.findall(".//*[@data-if-room]")
        for element in optional:
            element.text, element[:], element.attrib = None, [], {"hidden": ""}
        return bool(optional)

    def _move_overleaf(self) -> bool:
        movable = self.main.findall("*[@data-or-overleaf]")
        for element in movable:
            self.main.remove(element)
            element.insert(0, whose := Element("p", {"class": "whose typed"}))
            whose.text = element.get("data-or-overleaf")
            element.attrib = {"class": "continuation", "data-overleaf": ""}
            self._holder.append(element)
        return bool(movable)


def double_lines(root: Element) -> None:
    """Double the lines to write on, for large print, whose pages have no foot to grow to."""
    for sheet in _sheets(root):
        growers = (grower for grower in sheet.growers if grower.get("data-grows") == "lines")
        sheet.apply({grower: len(grower.findall(".//*[@data-line]")) for grower in growers})


def _sheets(root: Element) -> list[_Sheet]:
    parent = {child: element for element in root.iter() for child in element}
    return [
        _Sheet(main, parent.get(parent[main], root))
        for main in root.iter("main")
        if any(not _MARKS.isdisjoint(element.attrib) for element in main.iter())
    ]


def fill_pages(root: Element, lay_out: LayOut) -> Layout:
    """Grow every sheet under `root` to the foot of its page, and return the layout."""
    return _share_out_room(_sheets(root), lay_out)


def fill_sheets(templates: Mapping[Element, str], lay_out: LayOut, last: LastShares) -> Layout:
    """Do as `fill_pages` does for these articles, each of which comes with its template's name."""
    sheets, keys = [], dict[_Sheet, tuple[str, ...]]()
    for article, template in templates.items():
        for sheet in _sheets(article):
            sheets.append(sheet)
            if all(article.find(path) is None for path in _SPOILT_BY_WRONG_SHARES):
                keys[sheet] = (template, *(grower.attrib["data-grows"] for grower in sheet.growers))
    for sheet, key in keys.items():
        if key in last:
            sheet.apply(dict(zip(sheet.growers, last[key], strict=True)))
    layout = _share_out_room(sheets, lay_out)
    for sheet, key in keys.items():
        if set(sheet.growers) == set(sheet.shares):
            last[key] = [sheet.shares[grower] for grower in sheet.growers]
    return layout


def _share_out_room(sheets: list[_Sheet], lay_out: LayOut) -> Layout:
    layout = lay_out()
    while sheets:
        boxes = _boxes(layout, sheets)
        if cut := [s for s in sheets if any(map(may_be_cut_short, boxes[s.main]))]:
            boxes |= _boxes(lay_out(endless=True), cut)
        if sum(sheet.adjust(boxes[sheet.main]) for sheet in sheets):
            layout = lay_out()
        # Only a sheet that has just lost something has yet to share out its room.
        sheets = [sheet for sheet in sheets if sheet.just_lightened]
    return layout


def _boxes(layout: Layout, sheets: Sequence[_Sheet]) -> dict[Element, list[Box]]:
    """Return the boxes of each sheet's `main`: one for each page that it reaches."""
    found: dict[Element, list[Box]] = {sheet.main: [] for sheet in sheets}
    for page in layout.pages:
        waiting = list(page.boxes)
        while waiting:
            if (box := waiting.pop()).element in found:
                found[box.element].append(box)
            else:
                waiting += box.children
    return found


def _add_lines(grower: Element, count: int) -> None:
    for parent in grower.findall(".//*[@data-line]/..")[-1:]:
        lines = parent.findall("*[@data-line]")
        for line in lines[len(lines) + count :] if count < 0 else ():
            parent.remove(line)
        for _ in range(count):
            parent.insert(list(parent).index(lines[-1]), deepcopy(lines[-1]))
