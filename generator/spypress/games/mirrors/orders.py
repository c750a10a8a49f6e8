"""Private orders: the whole file of them, or those dealt for one night."""

from spypress.base.document import Card
from spypress.base.seeds import digest
from spypress.gamekit.cards import CardFront, prep_card
from spypress.games.mirrors.checks import Mirrors
from spypress.games.mirrors.night import DrawnMirrors
from spypress.reading.library import Entry

TRUTHS_A_CARD = 3


def order_cards(game: Mirrors, night: DrawnMirrors | None) -> list[Card]:
    return _dealt_orders(game, night) if night else _whole_orders(game)


def order_card(
    game: Mirrors, order: Entry, reader: str = "", subject: str = "", tag: str = ""
) -> Card:
    """Both kinds look alike, and neither shows the truth."""
    face = CardFront(
        tag=tag or game.say("orders.private"),
        addressed=[(game.say("orders.reader"), reader), (game.say("orders.subject"), subject)],
        typed=f"{order.charge}\n{order.method}",
        foot=game.say("orders.foot"),
    )
    return prep_card(game, "orders", order, face)


def _whole_orders(game: Mirrors) -> list[Card]:
    """Every order under a file number, then the cards that tell Operations which is which."""
    orders = sorted(game.entries("orders"), key=lambda order: digest(order.id))
    files = [(game.say("orders.file", number=n), order) for n, order in enumerate(orders, 1)]
    truths = [(file, order.truth) for file, order in files if order.truth]
    keys = [
        CardFront(facts=truths[start : start + TRUTHS_A_CARD], foot=game.say("orders.unlisted"))
        for start in range(0, len(truths), TRUTHS_A_CARD)
    ]
    cards = [order_card(game, order, tag=file) for file, order in files]
    return cards + [prep_card(game, "truths", face.facts[0][1], face) for face in keys]


def _dealt_orders(game: Mirrors, night: DrawnMirrors) -> list[Card]:
    """One each, a spare for the leader, and a key: as many cards with abeyance as without."""
    entries = game.entries("orders")
    names = [member.agent.known_as[0] for member in night.team]
    harmless = night.dealer.fill("orders", entries, len(names), kind="harmless")
    [abeyance] = night.dealer.fill("orders", entries, 1, kind="abeyance")
    # Each agent is told to mind the next one in a secret ring.
    ring = night.dealer.stream("subjects").sample(range(len(names)), len(names))
    subjects = {at: names[ring[turn - 1]] if len(ring) > 1 else "" for turn, at in enumerate(ring)}
    dealt = [order_card(game, harmless[at], name, subjects[at]) for at, name in enumerate(names)]
    leader, target = names[night.leader], "" if night.target is None else names[night.target]
    spare_tag = game.say("orders.spare")
    if night.target is None:
        spare = order_card(game, abeyance, leader, tag=spare_tag)
    else:
        spare = order_card(game, harmless[night.leader], leader, subjects[night.leader], spare_tag)
        dealt[night.leader] = order_card(game, abeyance, leader, target)
    key = CardFront(
        passages=[
            "orders.deal",
            "orders.all-harmless" if night.target is None else "orders.abeyance",
        ],
        foot_label=game.say("orders.truth"),
        foot=abeyance.truth or "",
    )
    return [
        *dealt,
        spare,
        prep_card(game, "truths", abeyance, key, leader=leader, target=target),
    ]
