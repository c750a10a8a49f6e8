"""A file of one's own cards: its schema, and its stack."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import BeforeValidator, Field

from spypress.base.bars import barred
from spypress.base.document import Card, CardStack, Page
from spypress.base.paper import CARD_SIZES, POKER
from spypress.base.problems import Place, Refusal
from spypress.base.reach import shown
from spypress.base.text import Text, in_words, place_of
from spypress.compose.card_art import own_art
from spypress.compose.cards import (
    BACK_PIXELS,
    CardFront,
    back_page,
    icon_credit,
    laid_out_card,
    refuse_too_many,
)
from spypress.model.declaration import LayoutName, Name
from spypress.model.files import GameName
from spypress.model.game import AnyGame
from spypress.read.art_values import PictureName
from spypress.read.library import MOST_ENTRIES, Entry
from spypress.read.schema import Loaded, Model, SavedFile
from spypress.read.values import Id, Many, OneOf, Words

# Several times what the largest card holds.
Passage = Annotated[str, Words(lines=True, most=5_000)]
MOST_FACTS = 50
# A fact goes in the row of stats if, on every card, it and each word of its heading are this short.
MOST_STAT_LETTERS, MOST_STAT_HEADING = 7, 12


class OwnCard(Entry):
    id: Id = "card"
    title: Name | None = None
    text: Passage | None = None
    kicker: Name | None = None
    tag: Name | None = None
    foot: Passage | None = None
    facts: Annotated[dict[Name, Passage], Field(max_length=MOST_FACTS)] = {}
    layout: LayoutName | None = None


class OwnBack(Model):
    title: Name | None = None
    picture: PictureName | None = None


def _title_alone(value: object) -> object:
    return {"title": value} if isinstance(value, str) else value


class CardsFile(SavedFile):
    kind: Annotated[str, OneOf("the kind of this file", "cards")] = "cards"
    game: GameName | None = None
    title: Name | None = None
    size: Annotated[str, OneOf("a size of card", *CARD_SIZES)] | None = None
    layout: LayoutName | None = None
    back: Annotated[
        OwnBack, BeforeValidator(_title_alone, json_schema_input_type=OwnBack | str)
    ] = OwnBack.model_construct()
    cards: Annotated[Many[OwnCard], Field(max_length=MOST_ENTRIES)]


def own_stack(game: AnyGame, saved: Loaded[CardsFile]) -> CardStack:
    file, place = saved.value, Place(shown(saved.path))
    rows = [row for row in file.cards if row.era in (None, game.era) and row.copies]
    refuse_too_many(sum(row.copies for row in rows), place)
    if not rows:
        hint = 'add a card with a title and a text, and check any "copies" and "era"'
        raise Refusal("empty-list", place, "there are no cards to print in this file", hint)
    title = file.title or in_words(saved.path.stem)
    path, words = file.back.picture, file.back.title or title
    picture = game.content.library.picture(path, BACK_PIXELS) if path else None
    called = Text(words, place_of(words) if place_of(words).file else place)
    back = back_page(game, called, game.id, picture, titled=bool(file.back.title))
    stats = _stat_headings(file.cards)
    fronts = [_card(game, row, row.layout or file.layout, back, stats) for row in rows]
    credit = icon_credit(game.labels, (icon for card in fronts for icon in card.icons))
    back = replace(back, context={**back.context, "credit": credit})
    cards = [
        copy
        for card, row in zip(fronts, rows, strict=True)
        for copy in [replace(card, back=back)] * row.copies
    ]
    return CardStack(title, cards, CARD_SIZES[file.size or POKER.name])


def _stat_headings(cards: Sequence[OwnCard]) -> set[str]:
    """Choose the facts that are short on every card, so that each is in one place on them all."""
    facts = [fact for card in cards for fact in card.facts.items()]
    long = {
        heading
        for heading, text in facts
        if len(barred(text).strip("*")) > MOST_STAT_LETTERS
        or max(map(len, heading.split())) > MOST_STAT_HEADING
    }
    return {heading for heading, _ in facts} - long


def _card(game: AnyGame, row: OwnCard, layout: str | None, back: Page, stats: set[str]) -> Card:
    place, art = place_of(row.id), own_art(game, row, layout)
    first_fact = next(iter(row.facts.values()), None)
    words = row.title or row.text or row.kicker or row.foot or row.tag or first_fact
    if not (words or art or row.picture):
        hint = "give it a title, a text or a picture, or remove it"
        game.problems.error("no-value", place, "this card has nothing on it", hint)
    front = CardFront(
        tag=row.tag or "",
        title=row.title or "",
        text=row.text or "",
        foot=row.foot or "",
        art=art,
        stats=[(heading, text) for heading, text in row.facts.items() if heading in stats],
        facts=[(heading, text) for heading, text in row.facts.items() if heading not in stats],
    ).with_markup(game, "error")
    name = Text(" ".join(barred(words or row.icon or row.id).split())[:120], place)
    card = laid_out_card(game, name, front, row.kicker or "", layout, back)
    return replace(card, name=str(name))
