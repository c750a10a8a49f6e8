"""Which picture a card gets, and in which layout."""

from collections.abc import Iterator
from dataclasses import dataclass

from spypress.art.icons import find_icon
from spypress.base.pictures import Picture
from spypress.base.search_path import is_ours
from spypress.base.text import keyword, place_of
from spypress.compose.entries import icons_in
from spypress.model.declaration import NONE, PLAIN, CardsDeclaration
from spypress.model.game import AnyGame
from spypress.model.people import entry_face, entry_picture
from spypress.model.printables import DECK
from spypress.read.library import Entry

_ART_KEYS = ("picture", "face", "coordinates", "icon")
# For a set that names no layout.
_USUAL_LAYOUTS = {"picture": "panorama", "face": "portrait", "map": "panorama", "icon": "disc"}
# The layouts that are something without a picture.
_AROUND_THE_TITLE = ("banner", "poster", "portrait", "ribbon", "badge", "slate", "letter")
_AROUND_THE_TEXT = ("spine", "speech")


@dataclass(frozen=True)
class CardArt:
    """A `picture`; or a `face`, a `map` or an `icon`, with the `subject` that `drawing` takes."""

    kind: str
    subject: str = ""
    picture: Picture | None = None

    @property
    def icons(self) -> frozenset[str]:
        return frozenset([self.subject] if self.kind == "icon" else [])


def layout_for(stated: str | None, art: CardArt | None, titled: bool) -> str:
    if art:
        return stated or _USUAL_LAYOUTS[art.kind]
    return stated if stated in _AROUND_THE_TEXT + (_AROUND_THE_TITLE if titled else ()) else PLAIN


def icon_art(name: str | None) -> CardArt | None:
    return CardArt("icon", find_icon(name).name) if name and keyword(name) != NONE else None


def own_art(
    game: AnyGame, entry: Entry, layout: str | None = None, list_name: str = ""
) -> CardArt | None:
    """Return what the entry itself asks for. A person who asks for nothing has a face."""
    _warn_of_unprinted(game, entry, layout)
    if picture := entry_picture(game, entry):
        return CardArt("picture", picture=picture)
    if (entry.face or not (entry.icon or entry.coordinates)) and (
        face := entry_face(game, list_name, entry)
    ):
        return CardArt("face", face)
    return CardArt("map", entry.coordinates) if entry.coordinates else icon_art(entry.icon)


def _warn_of_unprinted(game: AnyGame, entry: Entry, layout: str | None) -> None:
    given = [key for key in _ART_KEYS if keyword(getattr(entry, key) or NONE) != NONE]
    for key in given if layout == PLAIN and not is_ours(entry.id) else given[1:]:
        message = f'a card has one picture, so "{given[0]}" is printed and "{key}" is not'
        if layout == PLAIN:
            message = f'the layout "{PLAIN}" has no picture, so "{key}" is not printed'
        hint = "remove one of them; an icon can also stand in the text, as :its-name:"
        game.problems.warning("overridden", place_of(getattr(entry, key)), message, hint)


def term_art(game: AnyGame, term: str, name: str) -> CardArt | None:
    return icon_art(game.declarations.declared.icons.get(term, {}).get(name))


def set_art(game: AnyGame, card_set: str, *names: str) -> CardArt | None:
    """Return the icon of the first of these ids that has one among the set's terms, or else the
    set's.
    """
    declared = game.declarations.cards.get(card_set) or CardsDeclaration()
    found = (term_art(game, term, name) for name in names for term in declared.icons)
    return next(filter(None, found), None) or icon_art(declared.icon)


def entry_art(game: AnyGame, card_set: str, entry: Entry | None) -> CardArt | None:
    listed = game.declarations.list_of(card_set, declared := game.declarations.cards[card_set])
    if entry is None or listed is None:
        return set_art(game, card_set)
    sorts = [
        getattr(entry, key) for key, field in listed.fields.items() if field.term or field.one_of
    ]
    names = [name for sort in sorts for name in (sort if isinstance(sort, list) else [sort])]
    own = own_art(game, entry, declared.layout, listed.name)
    if own or keyword(entry.icon or "") == NONE:
        return own
    return set_art(game, card_set, *map(keyword, filter(None, names)))


def icons_of_set(game: AnyGame, card_set: str) -> Iterator[str]:
    """Yield every icon that a set's cards may show, whatever the era and the draw."""
    printables = game.declarations
    tables = printables.declared.icons
    if card_set == DECK:
        # The deck is not declared, and has the tables that no set takes.
        sets = [*printables.cards.values(), *game.content.shared.file.cards.values()]
        taken = {term for cards in sets for term in cards.icons}
        terms = [term for term in tables if term not in taken]
        yield from (icon for term in terms for icon in tables[term].values() if icon != NONE)
    if (declared := printables.cards.get(card_set)) is None or declared.layout == PLAIN:
        return
    names = [
        declared.icon,
        *(icon for term in declared.icons for icon in tables.get(term, {}).values()),
    ]
    listed = printables.list_of(card_set, declared)
    for entry in game.entries_of_any_era(listed.name) if listed else ():
        names.append(entry.icon)
        if listed and listed.source.from_pack:
            names += (icon for _, text in entry if isinstance(text, str) for icon in icons_in(text))
    yield from (name for name in names if name and keyword(name) != NONE)
