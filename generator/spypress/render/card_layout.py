"""Lay cards out a page each; when asked again, only those that fitting has changed."""

from collections.abc import Callable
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

    def __call__(self) -> Layout:
        cards = list(self._body)
        sizes = {card: [tuple(map(it.get, _FITTED)) for it in card.iter()] for card in cards}
        self._body[:] = changed = [card for card in cards if sizes[card] != self._sizes.get(card)]
        layout = self._lay_out()
        self._body[:], self._sizes = cards, sizes
        if len(layout) != len(changed):
            message = f"{len(changed)} cards came to {len(layout)} pages"
            raise Refusal(
                "bad-template", NOWHERE, message, "a card's template must stay inside one card"
            )
        self._pages |= {card: (layout, at) for at, card in enumerate(changed)}
        return layout.made_of(self._pages[card] for card in cards)
