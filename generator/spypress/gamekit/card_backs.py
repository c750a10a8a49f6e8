"""Cards' backs, which also carry the credit for the icons on their fronts."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from spypress.art.icons import credit_for, find_icon
from spypress.base.document import Card, Page
from spypress.base.labels import Labels
from spypress.base.pictures import Picture
from spypress.gamekit.card_art import icons_of_set
from spypress.gamekit.declaration import BackDeclaration
from spypress.gamekit.game import AnyGame
from spypress.gamekit.printables import DECK

# Enough for an index card and its bleed at 350 ppi.
BACK_PIXELS = 1850


def icon_credit(labels: Labels, icons: Iterable[str], signed: bool = True) -> str:
    """Word the credit that CC BY asks for these icons. It is empty if there are none."""
    if not (found := [find_icon(name) for name in set(icons)]):
        return ""
    credit = credit_for(found)
    address = credit.licence_url.removeprefix("https://").rstrip("/")
    name = credit.licence.replace(" ", "\u00a0")
    return labels.say(
        "icons.credit" if signed and credit.authors else "icons.unsigned",
        authors=labels.listed(list(credit.authors)),
        source=credit.source,
        licence=f"{name}\n{address}",
    )


def _declared(game: AnyGame, card_set: str) -> BackDeclaration:
    return getattr(game.printables.cards.get(card_set), "back", None) or BackDeclaration()


def _owner(game: AnyGame, card_set: str) -> str:
    return _declared(game, card_set).like or card_set


def card_back(game: AnyGame, card_set: str) -> Page:
    name = _owner(game, card_set)
    own, shared = _declared(game, card_set), _declared(game, name)
    stated = own.title or shared.title
    emblem = own.emblem or shared.emblem or (name if game.content.has_emblem(name) else game.id)
    path = own.picture or shared.picture
    picture = game.content.library.picture(path, BACK_PIXELS) if path else None
    title = stated or game.say(f"sets.{name}.back")
    return back_page(game, title, emblem, picture, titled=bool(stated))


def back_page(
    game: AnyGame, title: str, emblem: str, picture: Picture | None, titled: bool
) -> Page:
    """Make a card's back.

    A picture takes the emblem's place; or the whole back, unless that is to be `titled`.
    """
    context = {"title": title, "emblem": emblem, "picture": picture, "titled": titled}
    return game.page("cards/back", title, **context, credit="")


def with_credit(game: AnyGame, card_set: str, cards: Sequence[Card]) -> list[Card]:
    """Put the icons' credit on the backs.

    It is one for all the sets that share a back, so that it gives no card away.
    """
    name = _owner(game, card_set)
    sharers = [other for other in (*game.printables.cards, DECK) if _owner(game, other) == name]
    icons = {icon for sharer in sharers for icon in icons_of_set(game, sharer)}
    credit = icon_credit(game.labels, icons.union(*(card.icons for card in cards)))
    title, backs = card_back(game, card_set).name, dict[int, Page]()
    for back in (card.back for card in cards if card.back.name == title):
        backs.setdefault(id(back), replace(back, context={**back.context, "credit": credit}))
    return [replace(card, back=backs.get(id(card.back), card.back)) for card in cards]
