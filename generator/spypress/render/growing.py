"""Fill each sheet's page, by growing the elements that it marks `data-grows`.

That takes a layout to measure and another to use, so a guess is tried first: the shares of the last
sheet from the same template. A wrong guess costs time, and changes nothing on the page.

An element marked `data-if-room` is left out of a sheet that is too full. If that is not enough, a
child of `main` marked `data-or-overleaf="Whose"` moves to its own page.
"""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Protocol
from xml.etree.ElementTree import Element

from spypress.render.known_shares import KnownShares
from spypress.render.spare_room import Shares, may_be_cut_short, share_room
from spypress.render.weasy.boxes import Box
from spypress.render.weasy.layout import Layout

_MARKS = {"data-grows", "data-if-room", "data-or-overleaf"}


class LayOut(Protocol):
    def __call__(self, *, endless: bool = False) -> Layout: ...


class _Sheet:
    def __init__(self, main: Element, holder: Element) -> None:
        """`holder` is the parent of the frame around `main`."""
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


def fill_pages(root: Element, lay_out: LayOut) -> Layout:
    return _settle(_sheets(root), lay_out)


def fill_sheets(
    body: Element,
    templates: Mapping[Element, str],
    lay_out: LayOut,
    known: KnownShares,
) -> Layout:
    """Like `fill_pages`, for a body of articles. `templates` names the template of each."""
    sheets, alike = [], dict[str, list[tuple[Element, _Sheet]]]()
    for article in body:
        for sheet in _sheets(article):
            sheets.append(sheet)
            if _can_be_guessed(article):
                kinds = (grower.attrib["data-grows"] for grower in sheet.growers)
                key = " ".join([templates[article], *kinds])
                alike.setdefault(key, []).append((article, sheet))
    for key, group in alike.items():
        if key not in known and len(group) > 1:
            articles, body[:] = list(body), [deepcopy(group[0][0])]
            trial = _sheets(body)[0]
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
    for sheet in _sheets(root):
        growers = (grower for grower in sheet.growers if grower.get("data-grows") == "lines")
        sheet.apply({grower: len(grower.findall(".//*[@data-line]")) for grower in growers})


def _can_be_guessed(article: Element) -> bool:
    """A wrong guess spoils the measure of a sheet that flows, or of a box with things in it."""
    spoilers = ("*[@class='flow']", ".//*[@data-grows='box']/*")
    return all(article.find(path) is None for path in spoilers)


def _remember(known: KnownShares, key: str, sheet: _Sheet) -> None:
    if sheet.growers and set(sheet.growers) == set(sheet.shares):
        known[key] = [sheet.shares[grower] for grower in sheet.growers]


def _sheets(root: Element) -> list[_Sheet]:
    parent = {child: element for element in root.iter() for child in element}
    return [
        _Sheet(main, parent.get(parent[main], root))
        for main in root.iter("main")
        if any(not _MARKS.isdisjoint(element.attrib) for element in main.iter())
    ]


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
