"""The cards of private orders: the whole file of them, or those dealt for one night."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import replace

from spypress.base.bars import barred_for_good
from spypress.base.document import Card, Page
from spypress.base.seeds import digest
from spypress.base.text import Text, place_of
from spypress.compose.card_art import own_art, set_art
from spypress.compose.cards import CardFront, prep_card
from spypress.compose.mission_parts import prose
from spypress.compose.mission_sheet import ListedOrder
from spypress.games.mirrors.dealing import DealtOrders, HeldOrder, names_on_orders
from spypress.games.mirrors.drawn import as_order
from spypress.games.mirrors.files import MirrorsGame
from spypress.games.mirrors.night import PublicMirrors
from spypress.model.missions import MOST_IN_AN_ORDER, OrderAsTyped
from spypress.model.slots import filled

TRUTHS_A_CARD = 3
# How many harmless orders the labels have, numbered from 1.
HARMLESS_ORDERS = 3
# What an order takes of a card besides its letters, counted in letters.
_LETTERS_BETWEEN = 60
# A slip that folds shut: the letters of its line, and its measures in millimetres.
_LETTERS_ACROSS, _SLIP_LINE, _SLIP_MARGINS, _LEAST_SLIP = 35, 3.6, 8, 38


def order_card(
    game: MirrorsGame, held: Sequence[HeldOrder], reader: str = "", tag: str = ""
) -> Card:
    """Make one card of orders. Every kind looks alike, and none shows the truth."""
    entry, pays = held[0].entry, game.rules.trust_award
    marks = [f"({at}) " if len(held) > 1 else "" for at in range(1, len(held) + 1)]
    numbered = [*zip(marks, (one.order for one in held), strict=True)]
    texts = [Text(mark + order.text, place_of(order.text)) for mark, order in numbered]
    earns = " ".join(mark + order.earns for mark, order in numbered if order.earns)
    subjects = game.labels.listed([*dict.fromkeys(one.subject for one in held if one.subject)])
    addressed = [(game.say("orders.reader"), reader), (game.say("orders.subject"), subjects)]
    is_left_blank = entry or held[0].order.abeyance or not reader
    front = CardFront(
        tag=tag or game.say("orders.private"),
        addressed=addressed if subjects or is_left_blank else addressed[:1],
        typed=Text("\n".join(texts), place_of(texts[0])),
        foot_label=game.say("orders.earns" if pays else "orders.done") if earns else "",
        foot=earns or game.say("orders.foot"),
        note=game.say("orders.in-the-open") if pays and earns else "",
        art=(own_art(game, entry) if entry else None) or set_art(game, "orders"),
    )
    if entry:
        return prep_card(game, "orders", entry, front)
    name = Text(game.say("sets.orders.name"), place_of(texts[0]))
    hidden_for_good = replace(
        front, typed=barred_for_good(front.typed), foot=barred_for_good(front.foot)
    )
    return prep_card(game, "orders", name, hidden_for_good.with_markup(game, "warning"))


def _for(game: MirrorsGame, card: Card, whom: str) -> Card:
    """Put a name on a card's back, so that it can be dealt unread."""
    addressee = game.say("orders.addressee", name=whom)
    return replace(
        card, back=replace(card.back, context={**card.back.context, "addressee": addressee})
    )


def all_order_cards(game: MirrorsGame, night: PublicMirrors | None) -> list[Card]:
    """Make every order under a file number, and the cards that tell Operations which is which."""
    entries = sorted(game.entries("orders"), key=lambda order: digest(order.id))
    files = [(game.say("orders.file", number=n), entry) for n, entry in enumerate(entries, 1)]
    truths = [(file, entry.truth) for file, entry in files if entry.truth]
    keys = [
        CardFront(facts=truths[start : start + TRUTHS_A_CARD], foot=game.say("orders.unlisted"))
        for start in range(0, len(truths), TRUTHS_A_CARD)
    ]
    cards = []
    for file, entry in files:
        subject = game.say("audiences.master") if entry.against else ""
        order = filled(game, as_order(game, entry), {"subject": subject})
        cards.append(order_card(game, [HeldOrder(order, subject, entry)], tag=file))
    return cards + [prep_card(game, "truths", face.facts[0][1], face) for face in keys]


def _by_card(hand: Sequence[HeldOrder]) -> list[list[HeldOrder]]:
    """Put an agent's orders on as few cards as will hold them."""
    cards: list[list[HeldOrder]] = []
    for held in hand:
        together = [*(cards[-1] if cards else ()), held]
        letters = sum(len(one.order.text + (one.order.earns or "")) for one in together)
        if cards and letters + _LETTERS_BETWEEN * len(cards[-1]) <= MOST_IN_AN_ORDER:
            cards[-1] = together
        else:
            cards.append([held])
    return cards


def _harmless(game: MirrorsGame, number: int) -> list[HeldOrder]:
    text = game.say(f"orders.harmless.{number % HARMLESS_ORDERS + 1}")
    return [HeldOrder(OrderAsTyped.model_construct(text=text))]


def dealt_order_cards(night: PublicMirrors, dealt: DealtOrders) -> list[Card]:
    """Make as many cards for one agent as for another, then the spares, and a key to abeyance."""
    game, names = night.game, names_on_orders([member.agent for member in night.team])
    hands, leader, cards = [*map(_by_card, dealt.hands)], names[night.leader], []
    each = max(1, *map(len, hands))
    for seat, (reader, hand) in enumerate(zip(names, hands, strict=True)):
        hand += [_harmless(game, seat + more) for more in range(each - len(hand))]
        cards += [_for(game, order_card(game, held, reader), reader) for held in hand]
    spare = game.say("orders.spare")
    # It may be dealt in place of the leader's own, so its back is the same.
    cards += [
        _for(game, order_card(game, [held], leader, spare), leader) for held in dealt.leaders_spare
    ]
    cards += [order_card(game, [held], tag=spare) for held in dealt.spares]
    either = [*dealt.hands[night.leader], *dealt.leaders_spare]
    abeyance = next((held for held in either if held.order.abeyance), None)
    if abeyance and abeyance.entry and dealt.leaders_spare:
        target = "" if dealt.in_abeyance is None else names[dealt.in_abeyance]
        key = CardFront(
            passages=["orders.deal", "orders.abeyance" if target else "orders.all-harmless"],
            foot_label=game.say("orders.truth" if target else "orders.truth-if-dealt"),
            foot=abeyance.order.truth or "",
        )
        cards.append(prep_card(game, "truths", abeyance.entry, key, leader=leader, target=target))
    return cards


def told_to(game: MirrorsGame, dealt: DealtOrders, seat: int) -> list[dict[str, str]]:
    """Return one agent's orders as they may read them, for a page that is no card."""
    label = game.say("orders.earns" if game.rules.trust_award else "orders.done")
    return [
        {
            "subject": held.subject,
            "text": prose(game, barred_for_good(held.order.text)),
            "earns": prose(game, barred_for_good(held.order.earns)),
            "earns_label": label,
        }
        for held in dealt.hands[seat] or _harmless(game, seat)
    ]


def order_slips(night: PublicMirrors, dealt: DealtOrders) -> Page:
    """Make the sheet of orders that fold shut, with each agent's alias outside."""
    game, names = night.game, names_on_orders([member.agent for member in night.team])
    hands = [told_to(game, dealt, seat) for seat in range(len(names))]
    height = max(_LEAST_SLIP, *map(_slip_height, hands))
    slips = [{"reader": name, "orders": hand} for name, hand in zip(names, hands, strict=True)]
    title = game.say("parts.orders.title")
    return game.page("mirrors/order-slips", title, slips=slips, height=height, pieces=len(slips))


def _slip_height(hand: Sequence[Mapping[str, str]]) -> float:
    texts = [text for order in hand for text in (order["subject"], order["text"])]
    texts += [f"{order['earns_label']} {order['earns']}" for order in hand if order["earns"]]
    lines = (textwrap.wrap(line, _LETTERS_ACROSS) for text in texts for line in text.splitlines())
    return round(_SLIP_MARGINS + _SLIP_LINE * sum(map(len, lines)), 1)


def listed_orders(night: PublicMirrors, dealt: DealtOrders) -> list[ListedOrder]:
    """List who holds which order, for Operations."""
    game, names = night.game, names_on_orders([member.agent for member in night.team])
    holders = [*zip(names, dealt.hands, strict=True)]
    idle = [name for name, hand in holders if not hand]
    for held in (*dealt.spares, *dealt.leaders_spare):
        key = "orders.spare-abeyance" if held.order.abeyance else "orders.spare"
        holders.append((game.say(key, leader=names[night.leader]), [held]))
    dealt_to = [(held, name) for name, hand in holders for held in hand]
    listed = []
    for held, name in sorted(dealt_to, key=lambda pair: pair[0].number):
        order, heading = held.order, f"{held.number} · {name}"
        listed.append(ListedOrder(heading, order.text, order.earns or "", order.truth or ""))
    if listed and idle:
        listed.append(ListedOrder(game.labels.listed(idle), game.say("orders.has-harmless")))
    return listed
