"""Deal a mission's private orders to a team."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from spypress.base.bars import barred_for_good
from spypress.base.problems import Refusal, quoted, suggest
from spypress.base.text import keyword, place_of
from spypress.games.mirrors.files import Agent, MirrorsGame
from spypress.model.dealer import Dealer
from spypress.model.missions import Order
from spypress.model.slots import filled
from spypress.read.library import Entry
from spypress.rules.mirrors.play import experts

OPERATIONS, ANYONE = "operations", ("anyone", "any", "random")


@dataclass(frozen=True)
class HeldOrder:
    """An order with its subject's name filled in. A drawn one keeps its `entry`."""

    order: Order
    subject: str = ""
    entry: Entry | None = None
    # Its place among the mission's orders, from 1.
    number: int = 0


@dataclass(frozen=True)
class DealtOrders:
    """Each agent's orders, by their place in the team; and those that nobody was dealt."""

    hands: Sequence[Sequence[HeldOrder]]
    spares: Sequence[HeldOrder] = ()
    # What the leader may be given instead: the order of abeyance, or the one that it displaced.
    leaders_spare: Sequence[HeldOrder] = field(default=())
    in_abeyance: int | None = None


def role_words(game: MirrorsGame) -> list[str]:
    """List what an order may be for, besides an agent's name."""
    keys = (f"aoes.{aoe}.{key}" for aoe in game.rules.aoes for key in ("name", "role"))
    return ["leader", *(game.say(key).lower().removeprefix("the ") for key in keys)]


def role_named(game: MirrorsGame, typed: str) -> str | None:
    roles = game.team_maker.roles
    forms = (keyword(typed), keyword(typed).removeprefix("the-").removesuffix("-expert"))
    return next(filter(None, (roles.look_up(f) or roles.look_up(f"the-{f}") for f in forms)), None)


def seats_for(game: MirrorsGame, team: Sequence[Agent], leader: int, typed: str) -> list[int]:
    """Return the places of the agents whom a name, an alias, a player or a role may mean."""
    for names in (
        lambda agent: agent.known_as,
        lambda agent: [agent.player or "", *agent.name.split()],
    ):
        named = [
            at for at, agent in enumerate(team) if keyword(typed) in map(keyword, names(agent))
        ]
        if len(named) > 1:
            options = " or ".join(quoted(team[at].name) for at in named)
            message = f"{quoted(typed)} could be {options}"
            raise Refusal(
                "wrong-agent", place_of(typed), message, "give the whole name, or the alias"
            )
        if named:
            return named
    if (role := role_named(game, typed)) == game.rules.leader_aoe:
        return [leader]
    if role:
        marks = experts(game.rules, [agent.build for agent in team])
        # An agent alone is no Expert, but has every part to play.
        return [at for at, areas in enumerate(marks) if role in areas] or [leader]
    hint = suggest(typed, [*role_words(game), *(name for agent in team for name in agent.known_as)])
    if hint.suggestion is None:
        hint = hint.followed_by(
            "(to play with your own agents, choose this as the mission of their night)"
        )
    raise Refusal("wrong-agent", place_of(typed), f"nobody on this team is {quoted(typed)}", hint)


def names_on_orders(team: Sequence[Agent]) -> list[str]:
    """Return what orders call each agent. Players read them, so hidden words stay hidden."""
    return [barred_for_good(agent.known_as[0]) for agent in team]


def deal_orders(
    game: MirrorsGame,
    orders: Sequence[tuple[Order, Entry | None]],
    team: Sequence[Agent],
    leader: int,
    in_abeyance: int | None,
    dealer: Dealer,
) -> DealtOrders:
    """Give each order to whom it names, and the first of the others to whoever then has none."""
    names, size = names_on_orders(team), len(team)
    # Each agent's subject is their neighbour in a secret ring.
    ring = dealer.stream("subjects").sample(range(size), size)

    def held(order: Order, entry: Entry | None, seat: int | None) -> HeldOrder:
        subject = "" if seat is None or size == 1 else names[ring[ring.index(seat) - 1]]
        if order.abeyance:
            subject = "" if in_abeyance is None else names[in_abeyance]
        elif keyword(order.about or "") == OPERATIONS or size == 1:
            subject = game.say("audiences.master")
        elif order.about and keyword(order.about) not in ANYONE:
            others = [at for at in seats_for(game, team, leader, order.about) if at != seat]
            if others:
                subject = names[others[0]]
            else:
                message = (
                    f"{quoted(order.about)} holds this order, so it is about {subject} instead"
                )
                hint = 'to choose for yourself, name another agent under "for" or "about"'
                game.problems.warning("overridden", place_of(order.about), message, hint)
        is_about_someone = entry or order.about or "{subject}" in f"{order.text}{order.earns}"
        words = filled(game, order, {"subject": subject})
        number = next(at for at, (other, _) in enumerate(orders, 1) if other is order)
        return HeldOrder(
            words, subject if is_about_someone or order.abeyance else "", entry, number
        )

    hands: list[list[HeldOrder]] = [[] for _ in team]
    agendas = [pair for pair in orders if not pair[0].abeyance]
    addressed = []
    for order, entry in agendas:
        if order.reader and keyword(order.reader) not in ANYONE:
            with game.problems.catching():
                addressed.append((seats_for(game, team, leader, order.reader), order, entry))
    # Where Experts tie, the one with the fewest orders takes it, so those with no choice go first.
    for seats, order, entry in sorted(addressed, key=lambda found: len(found[0])):
        seat = min(seats, key=lambda at: len(hands[at]))
        hands[seat].append(held(order, entry, seat))
    loose = [pair for pair in agendas if keyword(pair[0].reader or ANYONE[0]) in ANYONE]
    free = [seat for seat in range(size) if not hands[seat]]
    # Drawn orders come shuffled, and a record must deal them as it did.
    if not any(entry for _, entry in loose):
        dealer.stream("agendas").shuffle(free)
    for seat, (order, entry) in zip(free, loose, strict=False):
        hands[seat].append(held(order, entry, seat))
    spares = [held(order, entry, None) for order, entry in loose[len(free) :]]
    abeyances = [held(order, entry, None) for order, entry in orders if order.abeyance]
    leaders_spare = abeyances[:1]
    if abeyances and in_abeyance is not None:
        leaders_spare, kept = (hands[leader], []) if leader in free else ([], hands[leader])
        hands[leader] = [*kept, abeyances[0]]
    return DealtOrders(hands, [*spares, *abeyances[1:]], leaders_spare, in_abeyance)
