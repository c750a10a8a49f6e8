"""This game's cards that need arithmetic or a draw, and its deck of pre-rolled risks."""

from collections.abc import Sequence
from itertools import accumulate

from spypress.base.document import Card, CardStack
from spypress.base.text import Text, place_of
from spypress.compose.card_art import own_art, set_art
from spypress.compose.cards import (
    CardFront,
    card_back,
    declared_cards,
    entry_card,
    prep_card,
    with_credit,
)
from spypress.games.mirrors.checks import Mirrors
from spypress.games.mirrors.night import RISKS_A_CARD, PublicMirrors
from spypress.model.dealer import Dealer
from spypress.model.dice import DealtDeck, Deck, deck_size, require_sound, slip_values
from spypress.read.library import Entry
from spypress.rules.mirrors import deck as balance
from spypress.rules.mirrors.play import band

STEPS = ("assignment", "planning", "allocation", "mission")
# With the steps, the effects, the assignment and the sparks, these fill three sheets.
QUESTIONS_A_TOPIC, AOE_QUESTIONS = 2, 2


def step_passages(game: Mirrors, step: str) -> list[str]:
    rules = game.rules
    return {
        "assignment": ["steps.assignment.text", "steps.assignment.then"],
        "planning": [
            "steps.planning.text",
            "rules.awards",
            *(["rules.cap"] if rules.pool_cap else []),
        ],
        "allocation": [
            "rules.leader",
            "rules.bonus" if rules.leader_bonus else "rules.no-bonus",
            "steps.allocation.then",
        ],
        "mission": ["steps.mission.text", f"time.{rules.time}.rule"],
    }[step]


def step_cards(game: Mirrors, night: PublicMirrors | None) -> list[Card]:
    cards = []
    for number, step in enumerate(STEPS, 1):
        face = CardFront(
            tag=f"{number} / {len(STEPS)}",
            symbol=str(number),
            title=game.say(f"steps.{step}.title"),
            passages=step_passages(game, step),
            foot=game.say(f"steps.{step}.done"),
            art=set_art(game, "steps", step),
        )
        cards.append(prep_card(game, "steps", face.title, face))
    return cards


def effect_cards(game: Mirrors, night: PublicMirrors | None) -> list[Card]:
    cards, risks = [], night.risks if night else game.entries("risks")
    for aoe in game.rules.aoes:
        face = CardFront(
            tag=game.say("effects.cost"),
            symbol=game.say(f"aoes.{aoe}.symbol"),
            title=game.say(f"aoes.{aoe}.name"),
            text=game.say(f"aoes.{aoe}.effect"),
            foot_label=game.say("effects.risks"),
            bullets=[risk.text for risk in risks if risk.aoe == aoe][:RISKS_A_CARD],
            art=set_art(game, "effects", aoe),
        )
        cards.append(prep_card(game, "effects", face.title, face))
    return cards


def assignment_cards(game: Mirrors, night: PublicMirrors | None) -> list[Card]:
    if night is None:
        return declared_cards(game, "assignments")
    return [entry_card(game, "assignments", night.assignment.replace(title=night.title))]


def general_topics(game: Mirrors) -> Sequence[str]:
    return game.printables.terms["topic"].ids


def deal_questions(night: PublicMirrors, secret: object, dealer: Dealer) -> list[Entry]:
    """Draw questions on every general topic, and on a few of the Areas of Expertise."""
    game = night.game
    areas = dealer.stream("topics").sample(game.rules.aoes, AOE_QUESTIONS)
    counts = dict.fromkeys(general_topics(game), QUESTIONS_A_TOPIC) | dict.fromkeys(areas, 1)
    return [
        question
        for topic, count in counts.items()
        for question in dealer.draw("questions", game.entries("questions"), count, topic=topic)
    ]


def question_cards(night: PublicMirrors, questions: Sequence[Entry]) -> list[Card]:
    """Make a card for each question that was dealt."""
    return [entry_card(night.game, "questions", question) for question in questions]


def deal_risk_deck(game: Mirrors, size: int | None, dealer: Dealer) -> DealtDeck:
    """Roll balanced dice for each card, and draw it a prompt."""
    rules = game.rules
    size = deck_size(size, rules.deck_cards, balance.MOST_CARDS)
    rolls = balance.build(rules, size, dealer.stream("deck"))
    require_sound(audit := balance.audit(rules, rolls))
    prompts = dealer.fill("prompts", game.entries("prompts"), size)
    return DealtDeck(rolls, [[prompt] for prompt in prompts], audit)


def compose_risk_deck(game: Mirrors, dealt: DealtDeck) -> Deck:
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


def _pools_in(game: Mirrors, bands: Sequence[int], wanted: int) -> str:
    """Return the sizes of pool that land in this band. Totals only rise, so they are one run."""
    pools = [pool for pool, landed in enumerate(bands, 1) if landed == wanted]
    if not pools:
        return game.say("card.pools.none")
    if wanted == len(game.rules.bands):
        return game.say("card.pools.from", dice=pools[0])
    if len(pools) == 1:
        return game.say("card.pools.one", dice=pools[0])
    return game.say("card.pools.between", least=pools[0], most=pools[-1])
