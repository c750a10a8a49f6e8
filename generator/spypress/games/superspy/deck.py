"""The Complication deck: balanced dice and types from the rules core, with words for each type."""

from collections import Counter
from itertools import groupby

from spypress.base.document import Card, CardStack
from spypress.base.text import Text, place_of
from spypress.compose.card_art import own_art, term_art
from spypress.compose.cards import card_back, with_credit
from spypress.games.superspy.files import SuperSpyGame
from spypress.model.dealer import Dealer
from spypress.model.dice import DealtDeck, Deck, deck_size, require_sound, slip_values
from spypress.rules.dice import Roll
from spypress.rules.superspy import deck as balance
from spypress.rules.superspy.rolls import outcome, successes, suggests_setback, target, targets


def deal_complication_deck(game: SuperSpyGame, size: int | None, dealer: Dealer) -> DealtDeck:
    """Roll balanced dice and two types for each card, and draw a text for each type."""
    rules = game.rules
    size = deck_size(size, rules.deck_cards, balance.most_cards(rules))
    built = balance.build(rules, size, dealer.stream("deck"))
    require_sound(audit := balance.audit(rules, built))
    needed = Counter(kind for card in built for kind in (card.first, card.second))
    texts = {
        kind: iter(
            dealer.fill("complications", game.entries("complications"), needed[kind], type=kind)
        )
        for kind in rules.complications
    }
    pairs = [[next(texts[card.first]), next(texts[card.second])] for card in built]
    return DealtDeck([card.dice for card in built], pairs, audit)


def compose_complication_deck(game: SuperSpyGame, dealt: DealtDeck) -> Deck:
    """Make the cards, each of which shows what its dice come to for every pool and target."""
    rules, size, audit = game.rules, len(dealt.dice), dealt.audit
    back, cards, records = card_back(game, "deck"), [], []
    rows, faces = _rows(game), list(targets(rules))
    # The row in which no die can succeed, if the track is long enough to have one.
    hopeless = _column(game, (), [max(rows)])[0] if len(rows) > len(faces) else None
    for number, (dice, pair) in enumerate(zip(dealt.dice, dealt.entries, strict=True), 1):
        record = {
            "number": number,
            "dice": list(dice),
            "complications": [{"type": str(entry.type), "id": str(entry.id)} for entry in pair],
        }
        longer = max(pair, key=lambda entry: len(entry.text))
        arts = [
            own_art(game, entry) or term_art(game, "complication", entry.type) for entry in pair
        ]
        front = game.page(
            "superspy/complication-card",
            Text(longer.id, place_of(longer.id)),
            card=record,
            size=size,
            rows=list(rows.values()),
            columns=[_column(game, dice[:pool], faces) for pool in rules.pools],
            hopeless=hopeless,
            arts=arts,
            pair=[(entry, suggests_setback(rules, [entry.type])) for entry in pair],
        )
        kinds = [game.say(f"complications.{entry.type}.name") for entry in pair]
        icons = frozenset(icon for art in arts if art for icon in art.icons)
        cards.append(Card(front, back, f"{number} {', '.join(kinds)}", icons))
        records.append(record)
    slip = [
        ["slip.draw", "slip.read", "slip.choose"],
        [*(["slip.reroll"] if rules.resolve_boxes else []), "slip.shuffle", "slip.accuracy"],
    ]
    values = slip_values(game.labels, audit, size, rules.deck_cards, rules.shuffle_after)
    stack = CardStack(game.say("parts.deck.title"), with_credit(game, "deck", cards))
    return Deck(stack, records, audit.worst_error, slip, values)


def _rows(game: SuperSpyGame) -> dict[int, str]:
    """Return how many Setback boxes are crossed off, by the lowest face that is then a success."""
    rows = {}
    for face, run in groupby(
        range(game.rules.setback_boxes + 1), lambda crossed: target(game.rules, crossed)
    ):
        least, *more = run
        rows[face] = f"{least}–{more[-1]}" if more else str(least)
    return rows


def _column(game: SuperSpyGame, roll: Roll, faces: list[int]) -> list[tuple[bool, int, int]]:
    """List whether she does it, her Complications, and for how many rows that holds."""
    results = (outcome(game.rules, successes(roll, face)) for face in faces)
    return [
        (result.achieved, result.complications, len([*run])) for result, run in groupby(results)
    ]
