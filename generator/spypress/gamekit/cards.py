"""The one design of prep card, and a declared set of them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from spypress.base.document import Card, CardStack, Page
from spypress.base.text import Text, place_of
from spypress.gamekit.deck import Deck
from spypress.gamekit.declaration import BackDeclaration, FrontDeclaration, Wording
from spypress.gamekit.entries import entries_for, field_label, printed_fields, worded
from spypress.gamekit.field_models import field_key
from spypress.gamekit.game import AnyGame
from spypress.gamekit.lists import USUAL_PLACES, fields_named
from spypress.gamekit.nights import DrawnNight
from spypress.reading.library import Entry

_WORDED_PLACES = ("kicker", "tag", "over", "title", "ask", "typed", "text", "foot_label", "foot")


@dataclass(frozen=True)
class CardFront:
    """From the top down. Whatever is left empty takes no room."""

    tag: str = ""
    symbol: str = ""
    over: str = ""
    title: str = ""
    # Labelled blanks, filled in or left to write on.
    addressed: Sequence[tuple[str, str]] = ()
    # A question, set large; typewritten text; ordinary text.
    ask: str = ""
    typed: str = ""
    text: str = ""
    # Paragraphs given by label key, which may hold bold.
    passages: Sequence[str] = ()
    facts: Sequence[tuple[str, str]] = ()
    bullets: Sequence[str] = ()
    foot_label: str = ""
    foot: str = ""
    ruled: bool = False


def card_back(game: AnyGame, card_set: str) -> Page:
    def declared(name: str) -> BackDeclaration:
        return getattr(game.printables.cards.get(name), "back", None) or BackDeclaration()

    own = declared(card_set)
    name = own.like or card_set
    title = own.title or declared(name).title or game.say(f"sets.{name}.back")
    emblem = own.emblem or declared(name).emblem
    emblem = emblem or (name if game.content.has_emblem(name) else game.id)
    return game.page("cards/back", title, title=title, emblem=emblem)


def prep_card(
    game: AnyGame,
    card_set: str,
    name: str | Entry,
    front: CardFront,
    kicker: str = "",
    **values: object,
) -> Card:
    """`name` stands for the card in problems. `values` are for the labels among its passages."""
    if isinstance(name, Entry):
        name = Text(name.id, place_of(name.id))
    kicker = kicker or game.say(f"sets.{card_set}.name")
    page = game.page("cards/prep", name, kicker=kicker, face=front, values=values)
    called = front.title or front.ask or f"{kicker} {front.tag}".strip()
    return Card(page, card_back(game, card_set), called)


def entry_card(game: AnyGame, card_set: str, entry: Entry | None) -> Card:
    """The entry's fields, in the places that the set's declaration gives them."""
    declared = game.printables.cards[card_set]
    listed, front = (
        game.printables.list_of(card_set, declared),
        declared.front or FrontDeclaration(),
    )
    fields = printed_fields(game, listed, entry) if listed and entry else {}
    unplaced = set(USUAL_PLACES) - {field_key(name) for name in fields_named(front)}
    words = {
        place: worded(game, getattr(front, place) or _usual(place, unplaced), fields)
        for place in _WORDED_PLACES
    }
    words["foot_label"] *= bool(words["foot"])
    keys = [key for key in map(field_key, front.facts) if fields.get(key)]
    facts = [(field_label(game, listed, key), fields[key]) for key in keys] if listed else []
    kicker, shown = words.pop("kicker"), dict[str, Any](words, facts=facts, ruled=front.ruled)
    return prep_card(game, card_set, entry or card_set, CardFront(**shown), kicker)


def _usual(place: str, unplaced: Collection[str]) -> Wording | None:
    return Wording.model_construct(field=place) if place in unplaced else None


def declared_cards(game: AnyGame, card_set: str, night: DrawnNight | None = None) -> list[Card]:
    declared = game.printables.cards[card_set]
    has_list = game.printables.list_of(card_set, declared)
    entries = entries_for(game, card_set, declared, night) if has_list else [None]
    return [card for it in entries for card in [entry_card(game, card_set, it)] * declared.copies]


def cards_of(game: AnyGame, card_set: str, night: DrawnNight | None = None) -> list[Card]:
    """The whole set, or what a night's kit holds of it."""
    make = game.card_makers.get(card_set)
    return make(game, night) if make else declared_cards(game, card_set, night)


def whole_set(game: AnyGame, card_set: str) -> CardStack:
    return CardStack(game.say(f"sets.{card_set}.back"), cards_of(game, card_set))


def slip_cards(game: AnyGame, deck: Deck) -> list[Card]:
    """The instructions, with a back of their own so that they are not shuffled in."""
    return [
        prep_card(
            game,
            "slip",
            game.say("sets.slip.name"),
            CardFront(tag=f"{number} / {len(deck.slip)}", passages=half),
            "",
            **deck.slip_values,
        )
        for number, half in enumerate(deck.slip, 1)
    ]
