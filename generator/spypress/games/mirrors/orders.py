"""Private orders: the whole file of them, or those dealt for one night."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from spypress.base.document import Card
from spypress.base.seeds import digest
from spypress.compose.card_art import own_art, set_art
from spypress.compose.cards import CardFront, prep_card
from spypress.games.mirrors.files import MirrorsGame
from spypress.games.mirrors.night import PublicMirrors, SecretMirrors
from spypress.model.dealer import Dealer, nothing_left
from spypress.model.picking import draw_suited
from spypress.model.slots import filled
from spypress.read.library import Entry

TRUTHS_A_CARD = 3
AGENTS_AN_ORDER_AGAINST_OPERATIONS = 3


@dataclass(frozen=True)
class DealtOrders:
    """An order for each agent and whom it is about, by their places in the team."""

    agendas: Sequence[Entry]
    # An agent who plays alone has nobody to be set against.
    subjects: Sequence[int | None]
    # It goes to the leader if anyone is in abeyance, and is otherwise the spare.
    abeyance: Entry
    in_abeyance: int | None


def order_card(
    game: MirrorsGame,
    order: Entry,
    reader: str = "",
    subject: str = "",
    tag: str = "",
    assignment: Entry | None = None,
) -> Card:
    """Make one order's card. Every kind looks alike, and none shows the truth."""
    subject = game.say("audiences.master") if order.against else subject
    names = {key: getattr(assignment, key, None) for key in ("city", "prize", "figure")}
    words = filled(game, order, {**names, "subject": subject})
    pays = game.rules.trust_award
    front = CardFront(
        tag=tag or game.say("orders.private"),
        addressed=[(game.say("orders.reader"), reader), (game.say("orders.subject"), subject)],
        typed=f"{words.charge}\n{words.method}",
        foot_label=game.say("orders.earns" if pays else "orders.done") if order.earns else "",
        foot=words.earns or game.say("orders.foot"),
        note=game.say("orders.in-the-open") if pays and order.earns else "",
        art=own_art(game, order) or set_art(game, "orders"),
    )
    return prep_card(game, "orders", order, front)


def _for(game: MirrorsGame, card: Card, whom: str) -> Card:
    """Put a name on a card's back, so that it can be dealt unread."""
    addressee = game.say("orders.addressee", name=whom)
    return replace(
        card, back=replace(card.back, context={**card.back.context, "addressee": addressee})
    )


def all_order_cards(game: MirrorsGame, night: PublicMirrors | None) -> list[Card]:
    """Make every order under a file number, and the cards that tell Operations which is which."""
    orders = sorted(game.entries("orders"), key=lambda order: digest(order.id))
    files = [(game.say("orders.file", number=n), order) for n, order in enumerate(orders, 1)]
    truths = [(file, order.truth) for file, order in files if order.truth]
    keys = [
        CardFront(facts=truths[start : start + TRUTHS_A_CARD], foot=game.say("orders.unlisted"))
        for start in range(0, len(truths), TRUTHS_A_CARD)
    ]
    cards = [order_card(game, order, tag=file) for file, order in files]
    return cards + [prep_card(game, "truths", face.facts[0][1], face) for face in keys]


def _draw_agendas(game: MirrorsGame, size: int, dealer: Dealer) -> list[Entry]:
    """Draw one for each agent. Most set an agent against a teammate, if there is one."""
    entries = game.entries("orders")
    upwards = 1 if size == 1 else size // AGENTS_AN_ORDER_AGAINST_OPERATIONS
    # Only abeyance has a truth, so this takes a pack's harmless orders too.
    draw = partial(draw_suited, dealer, "orders", entries, truth=None)
    drawn = draw(size - upwards, lambda order: not order.against)
    drawn += draw(upwards, lambda order: bool(order.against))
    if not drawn:
        raise nothing_left("orders but those of abeyance")
    if any(order.against for order in drawn):
        dealer.stream("agendas").shuffle(drawn)
    return [drawn[at % len(drawn)] for at in range(size)]


def deal_orders(night: PublicMirrors, secret: SecretMirrors, dealer: Dealer) -> DealtOrders:
    """Deal the same orders whether or not anyone is in abeyance."""
    game, size = night.game, len(night.team)
    agendas = _draw_agendas(game, size, dealer)
    [abeyance] = dealer.fill("orders", game.entries("orders"), 1, kind="abeyance")
    # Each agent's subject is their neighbour in a secret ring.
    ring = dealer.stream("subjects").sample(range(size), size)
    subjects = [ring[ring.index(seat) - 1] if size > 1 else None for seat in range(size)]
    return DealtOrders(agendas, subjects, abeyance, secret.in_abeyance)


def dealt_order_cards(night: PublicMirrors, orders: DealtOrders) -> list[Card]:
    """Make one each, a spare for the leader, and a key: as many cards with abeyance as without."""
    game, abeyance = night.game, orders.abeyance
    names = [member.agent.known_as[0] for member in night.team]
    leader = names[night.leader]
    target = "" if orders.in_abeyance is None else names[orders.in_abeyance]
    dealt = [
        (agenda, reader, "" if subject is None else names[subject])
        for agenda, reader, subject in zip(orders.agendas, names, orders.subjects, strict=True)
    ]
    spare = abeyance, leader, target
    if orders.in_abeyance is not None:
        spare, dealt[night.leader] = dealt[night.leader], spare
    cards = [
        _for(game, order_card(game, order, reader, subject, assignment=night.assignment), reader)
        for order, reader, subject in dealt
    ]
    # It may be dealt in place of the leader's own, so its back is the same.
    unused = _for(
        game, order_card(game, *spare, game.say("orders.spare"), night.assignment), leader
    )
    key = CardFront(
        passages=["orders.deal", "orders.abeyance" if target else "orders.all-harmless"],
        foot_label=game.say("orders.truth" if target else "orders.truth-if-dealt"),
        foot=abeyance.truth or "",
    )
    return [*cards, unused, prep_card(game, "truths", abeyance, key, leader=leader, target=target)]
