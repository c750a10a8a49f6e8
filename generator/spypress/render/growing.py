"""Fill each sheet's page, by growing the elements that it marks `data-grows`.

That takes a layout to measure and another to use, so the shares of the last sheet from the same
template are tried first. An element marked `data-if-room` is left out of a sheet that is too full.
"""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Protocol
from xml.etree.ElementTree import Element

from spypress.render.spare_room import Shares, may_be_cut_short, share_room
from spypress.render.weasy.boxes import Box
from spypress.render.weasy.layout import Layout

# By a sheet's template and the kinds of its growing elements.
KnownShares = dict[tuple[str, ...], Sequence[float]]


class LayOut(Protocol):
    def __call__(self, *, endless: bool = False) -> Layout: ...


class _Sheet:
    def __init__(self, main: Element) -> None:
        self.main = main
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
        if not fits and self._drop_what_may_go():
            return True
        if changed := shares != self.shares:
            self.apply(shares)
        return changed

    def _drop_what_may_go(self) -> bool:
        optional = self.main.findall(".//*[@data-if-room]")
        for element in optional:
            element.text, element[:], element.attrib = None, [], {"hidden": ""}
        return bool(optional)


def fill_pages(root: Element, lay_out: LayOut) -> Layout:
    return _settle([_Sheet(main) for main in _mains(root)], lay_out)


def fill_sheets(
    body: Element,
    templates: Mapping[Element, str],
    lay_out: LayOut,
    known: KnownShares,
) -> Layout:
    """Like `fill_pages`, for a body of articles. `templates` names the template of each."""
    sheets, alike = [], dict[tuple[str, ...], list[tuple[Element, _Sheet]]]()
    for article in body:
        for main in _mains(article):
            sheets.append(sheet := _Sheet(main))
            # A wrong guess could spill a flowing sheet, which then cannot be measured.
            if article.find("*[@class='flow']") is None:
                key = (templates[article], *(g.attrib["data-grows"] for g in sheet.growers))
                alike.setdefault(key, []).append((article, sheet))
    for key, group in alike.items():
        if key not in known and len(group) > 1:
            articles, body[:] = list(body), [deepcopy(group[0][0])]
            trial = _Sheet(_mains(body)[0])
            trial.adjust(_boxes(lay_out(endless=True), [trial])[trial.main])
            body[:] = articles
            _remember(known, key, trial)
        for _, sheet in group if key in known else ():
            sheet.apply(dict(zip(sheet.growers, known[key], strict=True)))
    layout = _settle(sheets, lay_out)
    for key, group in alike.items():
        _remember(known, key, group[-1][1])
    return layout


def double_lines(root: Element) -> None:
    """For large print, which has no foot of the page to grow towards."""
    for sheet in map(_Sheet, _mains(root)):
        growers = (grower for grower in sheet.growers if grower.get("data-grows") == "lines")
        sheet.apply({grower: len(grower.findall(".//*[@data-line]")) for grower in growers})


def _remember(known: KnownShares, key: tuple[str, ...], sheet: _Sheet) -> None:
    if sheet.growers and set(sheet.growers) == set(sheet.shares):
        known[key] = [sheet.shares[grower] for grower in sheet.growers]


def _mains(root: Element) -> list[Element]:
    return [
        main
        for main in root.iter("main")
        if any("data-grows" in e.attrib or "data-if-room" in e.attrib for e in main.iter())
    ]


def _settle(sheets: list[_Sheet], lay_out: LayOut) -> Layout:
    layout = lay_out()
    while sheets:
        boxes = _boxes(layout, sheets)
        if cut := [s for s in sheets if any(map(may_be_cut_short, boxes[s.main]))]:
            boxes |= _boxes(lay_out(endless=True), cut)
        optional = [s for s in sheets if s.main.find(".//*[@data-if-room]") is not None]
        if sum(sheet.adjust(boxes[sheet.main]) for sheet in sheets):
            layout = lay_out()
        # Only a sheet that has just lost something has yet to share out its room.
        sheets = [s for s in optional if s.main.find(".//*[@data-if-room]") is None]
    return layout


def _boxes(layout: Layout, sheets: Sequence[_Sheet]) -> dict[Element, list[Box]]:
    """The boxes of each sheet's `main`: one for each page that it reaches."""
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
