"""Make a user's own cards, from a file of them or from a mission."""

from collections.abc import Sequence
from dataclasses import replace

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
from spypress.model.game import AnyGame
from spypress.model.own_cards import CardsFile, OwnCard
from spypress.read.schema import Loaded

# A fact goes in the row of stats if, on every card, it and each word of its heading are this short.
MOST_STAT_LETTERS, MOST_STAT_HEADING = 7, 12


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
    cards = own_cards(game, rows, back, _stat_headings(file.cards), file.layout)
    credit = icon_credit(game.labels, (icon for card in cards for icon in card.icons))
    back = replace(back, context={**back.context, "credit": credit})
    backed = {id(card): replace(card, back=back) for card in cards}
    return CardStack(
        title, [backed[id(card)] for card in cards], CARD_SIZES[file.size or POKER.name]
    )


def own_cards(
    game: AnyGame,
    rows: Sequence[OwnCard],
    back: Page,
    stats: set[str] | None = None,
    layout: str | None = None,
) -> list[Card]:
    """Make each card as often as it has copies. `stats` are the facts that stand in a row."""
    stats = _stat_headings(rows) if stats is None else stats
    cards = ([_card(game, row, row.layout or layout, back, stats)] * row.copies for row in rows)
    return [card for copies in cards for card in copies]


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
