"""Fill each sheet's page, by growing the elements that it marks `data-grows`.

That takes one layout to measure, and another to use. A sheet starts from the shares of the last one
from its template, so a team's sheets mostly need only the first. The page is the same either way.

An element marked `data-if-room` is left out of a sheet that is too full. If that is not enough, a
child of `main` marked `data-or-overleaf="Whose"` moves to its own page.
"""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Protocol
from xml.etree.ElementTree import Element

from spypress.render.spare_room import Shares, may_be_cut_short, share_room
from spypress.render.weasy.boxes import Box
from spypress.render.weasy.layout import Layout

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
    return _settle(_sheets(root), lay_out)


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
    layout = _settle(sheets, lay_out)
    for sheet, key in keys.items():
        if set(sheet.growers) == set(sheet.shares):
            last[key] = [sheet.shares[grower] for grower in sheet.growers]
    return layout


def _settle(sheets: list[_Sheet], lay_out: LayOut) -> Layout:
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
