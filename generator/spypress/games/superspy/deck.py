"""The Complication deck: balanced dice and types from the rules core, with words for each type."""

from collections import Counter

from spypress.base.document import Card, CardStack
from spypress.base.text import Text, place_of
from spypress.gamekit.cards import card_back
from spypress.gamekit.dealer import Dealer
from spypress.gamekit.deck import Deck, deck_size, require_sound, slip_values
from spypress.games.superspy.checks import SuperSpy
from spypress.rules.superspy import deck as balance
from spypress.rules.superspy.rolls import suggests_setback, targets


def complication_deck(game: SuperSpy, size: int | None, dealer: Dealer) -> Deck:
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
    back, cards, records = card_back(game, "deck"), [], []
    for number, card in enumerate(built, 1):
        pair = [next(texts[card.first]), next(texts[card.second])]
        record = {
            "number": number,
            "dice": list(card.dice),
            "complications": [{"type": str(entry.type), "id": str(entry.id)} for entry in pair],
        }
        longer = max(pair, key=lambda entry: len(entry.text))
        front = game.page(
            "superspy/complication-card",
            Text(longer.id, place_of(longer.id)),
            card=record,
            size=size,
            targets=list(targets(rules)),
            suffered=[
                [balance.complications(rules, card.dice, pool, target) for target in targets(rules)]
                for pool in rules.pools
            ],
            pair=[(entry, suggests_setback(rules, [entry.type])) for entry in pair],
        )
        kinds = [game.say(f"complications.{entry.type}.name") for entry in pair]
        cards.append(Card(front, back, f"{number} {', '.join(kinds)}"))
        records.append(record)
    slip = [
        ["slip.draw", "slip.read", "slip.choose"],
        ["slip.reroll", "slip.shuffle", "slip.accuracy"],
    ]
    values = slip_values(game.labels, audit, size, rules.deck_cards, rules.shuffle_after)
    return Deck(
        CardStack(game.say("parts.deck.title"), cards), records, audit.worst_error, slip, values
    )
