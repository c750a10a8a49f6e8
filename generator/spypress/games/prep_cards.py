"""The one design of prep card, and the sets that both games have."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from spypress.base.document import Card, Page
from spypress.base.text import Text, place_of
from spypress.games.game import AnyGame
from spypress.games.products import Deck
from spypress.games.shared_content import (
    ASSETS,
    CONTACTS,
    LOCATIONS,
    Asset,
    Contact,
    Location,
    Villain,
)
from spypress.reading.library import Entry

BLANK_CARDS = 9


@dataclass(frozen=True)
class Face:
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
    title = game.say(f"sets.{card_set}.back")
    emblem = game.id if card_set == "deck" else card_set
    return game.page("cards/back", title, title=title, emblem=emblem)


def prep_card(
    game: AnyGame, card_set: str, name: str | Entry, face: Face, **values: object
) -> Card:
    if isinstance(name, Entry):
        name = Text(name.id, place_of(name.id))
    kicker = game.say(f"sets.{card_set}.name")
    front = game.page("cards/prep", name, kicker=kicker, face=face, values=values)
    return Card(
        front, card_back(game, card_set), face.title or face.ask or f"{kicker} {face.tag}".strip()
    )


def facts(game: AnyGame, entry: Entry, *fields: str) -> list[tuple[str, str]]:
    return [(game.say(f"facts.{field}"), getattr(entry, field)) for field in fields]


def villain_card(game: AnyGame, villain: Villain, foot_label: str, foot: str) -> Card:
    face = Face(
        tag=game.shelf.term("villain-type", villain.type),
        title=villain.name,
        facts=facts(game, villain, "want", "method", "weakness", "lieutenant"),
        foot_label=foot_label,
        foot=foot,
    )
    return prep_card(game, "villains", villain, face)


def asset_card(game: AnyGame, asset: Asset) -> Card:
    face = Face(
        tag=game.shelf.term("asset-kind", asset.kind),
        title=asset.title,
        text=asset.text,
        foot_label=game.say("facts.use"),
        foot=asset.use,
    )
    return prep_card(game, "assets", asset, face)


def location_card(game: AnyGame, place: Location) -> Card:
    details = facts(game, place, "opening", "danger")
    face = Face(over=place.where, title=place.title, text=place.text, facts=details)
    return prep_card(game, "locations", place, face)


def contact_card(game: AnyGame, contact: Contact) -> Card:
    details = facts(game, contact, "offers", "price", "doubt")
    face = Face(over=contact.role, title=contact.name, facts=details)
    return prep_card(game, "contacts", contact, face)


def shared_sets(game: AnyGame) -> dict[str, Callable[[], list[Card]]]:
    return {
        "assets": lambda: [asset_card(game, asset) for asset in game.entries(ASSETS)],
        "locations": lambda: [location_card(game, place) for place in game.entries(LOCATIONS)],
        "contacts": lambda: [contact_card(game, contact) for contact in game.entries(CONTACTS)],
        "blank": lambda: [prep_card(game, "blank", "blank", Face(ruled=True))] * BLANK_CARDS,
    }


def slip_cards(game: AnyGame, deck: Deck) -> list[Card]:
    """The instructions, with a back of their own so that they are not shuffled in."""
    return [
        prep_card(
            game,
            "slip",
            game.say("sets.slip.name"),
            Face(tag=f"{number} / {len(deck.slip)}", passages=half),
            **deck.slip_values,
        )
        for number, half in enumerate(deck.slip, 1)
    ]
