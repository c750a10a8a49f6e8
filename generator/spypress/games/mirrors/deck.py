"""The risk deck: balanced dice from the rules core, with a prompt on each card."""

from itertools import accumulate

from spypress.base.document import Card, CardStack
from spypress.base.text import Text, place_of
from spypress.gamekit.cards import card_back
from spypress.gamekit.dealer import Dealer
from spypress.gamekit.deck import Deck, deck_size, require_sound, slip_values
from spypress.games.mirrors.checks import Mirrors
from spypress.rules.mirrors import deck as balance
from spypress.rules.mirrors.risks import band


def risk_deck(game: Mirrors, size: int | None, dealer: Dealer) -> Deck:
    rules = game.rules
    size = deck_size(size, rules.deck_cards, balance.MOST_CARDS)
    rolls = balance.build(rules, size, dealer.stream("deck"))
    require_sound(audit := balance.audit(rules, rolls))
    prompts = dealer.fill("prompts", game.entries("prompts"), size)
    back, cards, records = card_back(game, "deck"), [], []
    for number, (dice, prompt) in enumerate(zip(rolls, prompts, strict=True), 1):
        totals = list(accumulate(dice))
        record = {"number": number, "dice": list(dice), "totals": totals, "prompt": str(prompt.id)}
        front = game.page(
            "mirrors/risk-card",
            Text(prompt.id, place_of(prompt.id)),
            card=record,
            size=size,
            prompt=prompt,
            bands=[band(rules, total) for total in totals],
        )
        cards.append(Card(front, back, f"{number} {prompt.title}"))
        records.append(record)
    slip = [
        ["slip.draw", "slip.read", *["slip.penalty"] * (rules.time == "penalty"), "slip.prompts"],
        ["slip.large", "slip.reroll", "slip.shuffle", "slip.accuracy"],
    ]
    values = slip_values(game.labels, audit, size, rules.deck_cards, rules.shuffle_after)
    return Deck(
        CardStack(game.say("parts.deck.title"), cards), records, audit.worst_error, slip, values
    )
