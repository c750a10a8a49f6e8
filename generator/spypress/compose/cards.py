"""Make a set's cards, with their fronts and their backs."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from spypress.art.coordinates import parse_coordinates
from spypress.art.icons import credit_for, find_icon
from spypress.base.document import Card, CardStack, Page
from spypress.base.labels import Labels
from spypress.base.pictures import Picture
from spypress.base.problems import Place, Refusal, Severity
from spypress.base.text import Text, place_of
from spypress.compose.card_art import CardArt, entry_art, icons_of_set, layout_for
from spypress.compose.entries import Marked, field_label, marked, printed_fields, worded
from spypress.model.declaration import PLAIN, BackDeclaration, CardWords, FrontDeclaration
from spypress.model.dice import Deck
from spypress.model.game import AnyGame
from spypress.model.nights import PublicHalf
from spypress.model.printables import DECK
from spypress.model.schemas import USUAL_PLACES, field_key, fields_named
from spypress.read.library import Entry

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
    return getattr(game.declarations.cards.get(card_set), "back", None) or BackDeclaration()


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
    sharers = [other for other in (*game.declarations.cards, DECK) if _owner(game, other) == name]
    icons = {icon for sharer in sharers for icon in icons_of_set(game, sharer)}
    credit = icon_credit(game.labels, icons.union(*(card.icons for card in cards)))
    title, backs = card_back(game, card_set).name, dict[int, Page]()
    for back in (card.back for card in cards if card.back.name == title):
        backs.setdefault(id(back), replace(back, context={**back.context, "credit": credit}))
    return [replace(card, back=backs.get(id(card.back), card.back)) for card in cards]


MOST_CARDS = 2_000
_WORDED_PLACES = ("kicker", "tag", "over", "title", "ask", "typed", "text", "foot_label", "foot")
_MARKED_PLACES = ("ask", "typed", "text", "foot")


@dataclass(frozen=True)
class CardFront:
    """What a card's front shows, from the top down. Whatever is left empty takes no room."""

    tag: str = ""
    symbol: str = ""
    over: str = ""
    title: str = ""
    # Labelled blanks, filled in or left to write on.
    addressed: Sequence[tuple[str, str]] = ()
    # Short values under their headings, side by side.
    stats: Sequence[tuple[str, str]] = ()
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
    # A reminder of the rules, under the foot.
    note: str = ""
    ruled: bool = False
    art: CardArt | None = None

    def with_markup(self, game: AnyGame, severity: Severity) -> "CardFront":
        """Read the mark-up in the front's texts.

        `severity` is that of a wrong icon's name in the text.
        """

        def read(text: str) -> str:
            return text and marked(text, game.problems, severity)

        texts: dict[str, Any] = {place: read(getattr(self, place)) for place in _MARKED_PLACES}
        stats = [(label, read(text)) for label, text in self.stats]
        facts = [(label, read(text)) for label, text in self.facts]
        return replace(self, **texts, stats=stats, facts=facts)

    def icons_in_text(self) -> Iterator[str]:
        texts = [getattr(self, place) for place in _MARKED_PLACES]
        texts += [text for _, text in (*self.stats, *self.facts)]
        lines = (line for text in texts if isinstance(text, Marked) for line in text.lines)
        return (run.icon for line in lines for run in line.runs if run.icon)


def laid_out_card(
    game: AnyGame,
    name: str,
    front: CardFront,
    kicker: str,
    layout: str | None,
    back: Page,
    **values: object,
) -> Card:
    """Make a card from its front and its back.

    With no `layout`, it takes the one that suits its picture.
    """
    layout = layout_for(layout, front.art, bool(front.title or front.addressed))
    front = replace(front, art=None) if layout == PLAIN else front
    if kicker and not front.tag and front.art and front.art.kind == "map":
        front = replace(front, tag=parse_coordinates(front.art.subject).caption)
    page = game.page("cards/prep", name, kicker=kicker, face=front, layout=layout, values=values)
    icons = frozenset(front.icons_in_text()).union(front.art.icons if front.art else ())
    return Card(page, back, front.title or front.ask or f"{kicker} {front.tag}".strip(), icons)


def refuse_too_many(cards: int, place: Place) -> None:
    if cards > MOST_CARDS:
        message = f"with their copies these come to {cards:,} cards"
        hint = f"the limit is {MOST_CARDS:,}: print some of them twice, or split them up"
        raise Refusal("over-limit", place, message, hint)


def prep_card(
    game: AnyGame,
    card_set: str,
    name: str | Entry,
    front: CardFront,
    kicker: str = "",
    **values: object,
) -> Card:
    """Make one card of a set.

    `name` stands for the card in problems. `values` are for the labels among its passages.
    """
    if isinstance(name, Entry):
        name = Text(name.id, place_of(name.id))
    kicker = kicker or game.say(f"sets.{card_set}.name")
    layout = getattr(game.declarations.cards.get(card_set), "layout", None)
    return laid_out_card(game, name, front, kicker, layout, card_back(game, card_set), **values)


def entry_card(game: AnyGame, card_set: str, entry: Entry | None) -> Card:
    """Make the entry's fields, in the places that the set's declaration gives them."""
    declared = game.declarations.cards[card_set]
    listed, front = (
        game.declarations.list_of(card_set, declared),
        declared.front or FrontDeclaration(),
    )
    fields = printed_fields(game, listed, entry) if listed and entry else {}
    unplaced = set(USUAL_PLACES) - {field_key(name) for name in fields_named(front)}
    words = {
        place: worded(game, getattr(front, place) or _usual(place, unplaced), fields)
        for place in _WORDED_PLACES
    }
    if not words["foot"]:
        words["foot_label"] = ""
    keys = [key for key in map(field_key, front.facts) if fields.get(key)]
    facts = [(field_label(game, listed, key), fields[key]) for key in keys] if listed else []
    kicker, shown = words.pop("kicker"), dict[str, Any](words, facts=facts, ruled=front.ruled)
    face = CardFront(**shown, art=entry_art(game, card_set, entry))
    if listed and listed.source.from_pack:
        face = face.with_markup(game, "warning")
    return prep_card(game, card_set, entry or card_set, face, kicker)


def _usual(place: str, unplaced: Collection[str]) -> CardWords | None:
    return CardWords.model_construct(field=place) if place in unplaced else None


def declared_cards(
    game: AnyGame, card_set: str, dealt: Sequence[Entry] | None = None
) -> list[Card]:
    """Make a declared set's cards, from the entries that were dealt or else from its whole list."""
    declared = game.declarations.cards[card_set]
    entries: Sequence[Entry | None] = [None]
    if listed := game.declarations.list_of(card_set, declared):
        entries = game.entries(listed.name) if dealt is None else dealt
    counts = [declared.copies * (entry.copies if entry else 1) for entry in entries]
    refuse_too_many(sum(counts), place_of(card_set))
    cards = (entry_card(game, card_set, entry) for entry in entries)
    return [copy for card, count in zip(cards, counts, strict=True) for copy in [card] * count]


def cards_of(
    game: AnyGame, card_set: str, night: PublicHalf | None = None, dealt: Any = None
) -> list[Card]:
    """Make a whole set of cards, or else what a night's kit was dealt of it."""
    if night and card_set in game.dealt_cards:
        cards = game.dealt_cards[card_set].make(night, dealt)
    elif make := game.card_makers.get(card_set):
        cards = make(game, night)
    else:
        cards = declared_cards(game, card_set, dealt)
    return with_credit(game, card_set, cards)


def whole_set(game: AnyGame, card_set: str) -> CardStack:
    return CardStack(game.say(f"sets.{card_set}.back"), cards_of(game, card_set))


def with_slip(game: AnyGame, deck: Deck) -> CardStack:
    """Make the deck and its instructions, whose own back keeps them from being shuffled in."""
    slip = [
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
    return CardStack(deck.stack.title, [*deck.stack.cards, *slip])
