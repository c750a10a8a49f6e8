"""Lay cards out a page each; when asked again, only those that fitting has changed."""

from collections import Counter
from collections.abc import Callable, Container
from xml.etree.ElementTree import Element

from spypress.base.problems import NOWHERE, Refusal
from spypress.render.weasy.layout import Layout

# The attributes that fitting changes.
_FITTED = ("data-size", "data-layout", "style")


class CardLayout:
    def __init__(self, body: Element, lay_out: Callable[[], Layout]) -> None:
        self._body, self._lay_out = body, lay_out
        self._sizes: dict[Element, list[tuple[str | None, ...]]] = {}
        self._pages: dict[Element, tuple[Layout, int]] = {}
        self._lengths: dict[Element, int] = {}

    def __call__(self) -> Layout:
        cards = list(self._body)
        sizes = {
            card: [tuple(map(element.get, _FITTED)) for element in card.iter()] for card in cards
        }
        self._body[:] = changed = [card for card in cards if sizes[card] != self._sizes.get(card)]
        layout = self._lay_out()
        self._body[:], self._sizes = cards, sizes
        on_page = changed if len(layout) == len(changed) else _cards_on(layout, changed)
        # Text that runs on to a further page is missed on the first, and so is fitted.
        self._pages |= {card: (layout, at) for at, card in reversed([*enumerate(on_page)])}
        self._lengths |= Counter(on_page)
        return layout.made_of(self._pages[card] for card in cards)

    def refuse_spills(self, unfit: Container[Element]) -> None:
        """Refuse a card that still takes several pages, unless its text is known to be too long."""
        for card, pages in self._lengths.items():
            if pages > 1 and not any(box in unfit for box in card.iter()):
                hint = "a card's template must stay inside one card"
                raise Refusal("bad-template", NOWHERE, f"a card came to {pages} pages", hint)


def _cards_on(layout: Layout, cards: list[Element]) -> list[Element]:
    """Return the card of each page. A blank page is taken for a part of the card before it."""
    found, wanted = cards[:1], set(cards)
    for page in layout.pages[1:]:
        found.append(next((box.element for box in page.walk() if box.element in wanted), found[-1]))
    return found
