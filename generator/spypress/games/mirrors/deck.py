"""Deal and make the deck of pre-rolled risks."""

from collections.abc import Sequence
from itertools import accumulate

from spypress.base.document import Card, CardStack
from spypress.base.text import Text, place_of
from spypress.compose.card_art import own_art
from spypress.compose.cards import (
    card_back,
    with_credit,
)
from spypress.games.mirrors.files import MirrorsGame
from spypress.model.dealer import Dealer
from spypress.model.dice import DealtDeck, Deck, deck_size, require_sound, slip_values
from spypress.rules.mirrors import deck as balance
from spypress.rules.mirrors.play import band


def deal_risk_deck(game: MirrorsGame, size: int | None, dealer: Dealer) -> DealtDeck:
    """Roll balanced dice for each card, and draw it a prompt."""
    rules = game.rules
    size = deck_size(size, rules.deck_cards, balance.MOST_CARDS)
    rolls = balance.build(rules, size, dealer.stream("deck"))
    require_sound(audit := balance.audit(rules, rolls))
    prompts = dealer.fill("prompts", game.entries("prompts"), size)
    return DealtDeck(rolls, [[prompt] for prompt in prompts], audit)


def compose_risk_deck(game: MirrorsGame, dealt: DealtDeck) -> Deck:
    """Make the cards, each of which shows the running totals of its dice."""
    rules, size, audit = game.rules, len(dealt.dice), dealt.audit
    back, cards, records = card_back(game, "deck"), [], []
    for number, (dice, [prompt]) in enumerate(zip(dealt.dice, dealt.entries, strict=True), 1):
        totals = list(accumulate(dice))
        record = {"number": number, "dice": list(dice), "totals": totals, "prompt": str(prompt.id)}
        bands, art = [band(rules, total) for total in totals], own_art(game, prompt)
        front = game.page(
            "mirrors/risk-card",
            Text(prompt.id, place_of(prompt.id)),
            card=record,
            size=size,
            prompt=prompt,
            bands=bands,
            pools=[
                _pools_in(game, bands, band_number) for band_number in range(len(rules.bands) + 1)
            ],
            art=art,
        )
        cards.append(
            Card(front, back, f"{number} {prompt.title}", art.icons if art else frozenset())
        )
        records.append(record)
    penalty = ["slip.penalty"] if rules.time == "penalty" else []
    slip = [
        ["slip.draw", "slip.read", "slip.prompts"],
        [*penalty, "slip.large", "slip.reroll", "slip.shuffle", "slip.accuracy"],
    ]
    values = slip_values(game.labels, audit, size, rules.deck_cards, rules.shuffle_after)
    stack = CardStack(game.say("parts.deck.title"), with_credit(game, "deck", cards))
    return Deck(stack, records, audit.worst_error, slip, values)


def _pools_in(game: MirrorsGame, bands: Sequence[int], wanted: int) -> str:
    """Return the sizes of pool that land in this band. Totals only rise, so they are one run."""
    pools = [pool for pool, landed in enumerate(bands, 1) if landed == wanted]
    if not pools:
        return game.say("card.pools.none")
    if wanted == len(game.rules.bands):
        return game.say("card.pools.from", dice=pools[0])
    if len(pools) == 1:
        return game.say("card.pools.one", dice=pools[0])
    return game.say("card.pools.between", least=pools[0], most=pools[-1])
