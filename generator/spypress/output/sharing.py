"""Many kits in; each one's parts out, with whatever they have in common laid out only once."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from spypress.base.document import Card, CardStack
from spypress.base.targets import BLEED
from spypress.gamekit.kit import Kit, Part
from spypress.output.printer import Printed, Printer
from spypress.press.imposition import Faces

# Fewer are laid out again sooner than a file can carry its fonts twice.
CARDS_WORTH_KEEPING = 6


@dataclass
class _Version:
    """A part as one or more of the kits have it."""

    printer: Printer
    printable: Any
    kits: int = 0
    printed: Printed | None = None
    common: "_CommonCards | None" = None


@dataclass
class _CommonCards:
    cards: Sequence[Card]
    faces: Faces | None = None


class SharedParts:
    """Parts are the same if their descriptions are equal. A secret part shares with no public one,
    and a file holds nothing that its own kit lacks."""

    def __init__(self, kits: Sequence[tuple[Printer, Kit]]) -> None:
        self._kinds: dict[Hashable, list[_Version]] = defaultdict(list)
        self._of_parts = [
            (part, self._version(printer, part)) for printer, kit in kits for part in kit.parts
        ]

    def _version(self, printer: Printer, part: Part) -> _Version:
        known = self._kinds[printer, part.name, part.secret]
        version = next((it for it in known if it.printable == part.printable), None)
        if version is None:
            known.append(version := _Version(printer, part.printable))
        version.kits += 1
        return version

    def steps(self) -> list[tuple[Callable[[], Any], Callable[[Any], None]]]:
        """The work that is shared: each task, and what takes its result. The longest is first."""
        steps: list[tuple[int, Callable[[], Any], Callable[[Any], None]]] = []
        for versions in self._kinds.values():
            for it in (version for version in versions if version.kits > 1):
                task = partial(it.printer.print, it.printable)
                length = len(getattr(it.printable, "cards", ()))
                steps.append((length, task, partial(setattr, it, "printed")))
            own = [it for it in versions if it.kits == 1 and isinstance(it.printable, CardStack)]
            for group in _by_first_card(own):
                first, *others = (version.printable.cards for version in group)
                cards = [card for card in first if all(card in other for other in others)]
                if others and len(cards) >= CARDS_WORTH_KEEPING:
                    common = _CommonCards(cards)
                    for version in group:
                        version.common = common
                    faces = partial(_faces, group[0], cards)
                    steps.append((len(cards), faces, partial(setattr, common, "faces")))
        return [(task, keep) for _, task, keep in sorted(steps, key=lambda step: -step[0])]

    def print(self, part: Part) -> Printed:
        """For when the steps are done."""
        # Not by id, which is another in a spawned worker.
        version = next(version for it, version in self._of_parts if it is part)
        if version.printed:
            return version.printed
        if version.common and version.common.faces:
            faces = _with_own_cards(version, version.common.cards, version.common.faces)
            return version.printer.impose(version.printable, faces)
        return version.printer.print(version.printable)


def _by_first_card(versions: Sequence[_Version]) -> list[list[_Version]]:
    """One table with its own rules should not stop the others from sharing."""
    backs = [version.printable.cards[0].back for version in versions]
    firsts = [backs.index(back) for back in backs]
    return [
        [it for it, at in zip(versions, firsts, strict=True) if at == n] for n in sorted({*firsts})
    ]


def _faces(version: _Version, cards: Sequence[Card]) -> Faces:
    printer = version.printer
    return printer.faces(replace(version.printable, cards=cards), BLEED * printer.options.bleed)


def _with_own_cards(version: _Version, common: Sequence[Card], ready: Faces) -> Faces:
    cards = version.printable.cards
    pdfs, own_pages = list(ready.pdfs), list[tuple[int, int]]()
    if own := [card for card in cards if card not in common]:
        faces, before = _faces(version, own), 1 + max(map(max, ready.pages))
        pdfs += faces.pdfs
        own_pages = [(before + front, before + back) for front, back in faces.pages]
    pages = [ready.pages[common.index(it)] if it in common else own_pages.pop(0) for it in cards]
    return replace(ready, pdfs=pdfs, pages=pages)
