"""Lay cards out a page each; when asked again, only those whose text has been resized."""

from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element

from spypress.base.problems import NOWHERE, Refusal


class CardLayout:
    def __init__(self, body: Element, lay_out: Callable[[], Any]) -> None:
        self._body, self._lay_out = body, lay_out
        self._sizes: dict[Element, list[str | None]] = {}
        self._pages: dict[Element, Any] = {}

    def __call__(self) -> Any:
        cards = list(self._body)
        sizes = {card: [element.get("data-size") for element in card.iter()] for card in cards}
        self._body[:] = changed = [card for card in cards if sizes[card] != self._sizes.get(card)]
        layout = self._lay_out()
        self._body[:], self._sizes = cards, sizes
        if len(layout.pages) != len(changed):
            message = f"{len(changed)} cards came to {len(layout.pages)} pages"
            raise Refusal(
                "bad-template", NOWHERE, message, "a card's template must stay inside one card"
            )
        self._pages |= zip(changed, layout.pages, strict=True)
        layout.pages = [self._pages[card] for card in cards]
        return layout
