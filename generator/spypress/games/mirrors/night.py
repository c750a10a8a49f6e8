"""One night of this game: who leads, who is in abeyance, the assignment and the shares."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from spypress.base.document import Page
from spypress.base.problems import Refusal, quoted
from spypress.base.text import Text, keyword, place_of, unmarked
from spypress.games.mirrors import checks, sheets
from spypress.games.mirrors.dealing import ANYONE, DealtOrders, deal_orders, role_named, seats_for
from spypress.games.mirrors.drawn import as_order, draw_abeyance, draw_mission, whereabouts
from spypress.games.mirrors.files import Agent, Detail, MirrorsGame, Night
from spypress.model.as_printed import briefed_page
from spypress.model.dealer import Dealer
from spypress.model.missions import Mission
from spypress.model.nights import LoadedAgent, PublicHalf, SecretHalf
from spypress.model.picking import Whereabouts
from spypress.model.told import both_halves, story_of, warn_of_unused
from spypress.read.library import Entry
from spypress.read.schema import Loaded
from spypress.rules.mirrors import play
from spypress.rules.mirrors.play import abeyance_targets, experts, leader_candidates


class WorksheetLine(NamedTuple):
    """One agent on the worksheet. None is a box to fill in at the table."""

    names: Sequence[str] = ()
    ranks: Sequence[int] = ()
    expert_in: Sequence[str] = ()
    leads: bool = False
    share: int | None = None
    bonus: int | None = None
    total: int | None = None


def worksheet_lines(
    game: MirrorsGame,
    team: Sequence[Agent],
    leader: int,
    details: Sequence[Detail],
    shares: Sequence[int] | None,
) -> list[WorksheetLine]:
    rules, builds = game.rules, [agent.build for agent in team]
    marks, bonuses = experts(rules, builds), play.bonuses(rules, builds, leader)
    awards = [detail.points for detail in details]
    totals = play.allocate(rules, builds, leader, awards, shares) if shares else None
    return [
        WorksheetLine(
            agent.known_as,
            agent.build,
            marks[at],
            at == leader,
            shares[at] if shares else None,
            bonuses[at],
            totals[at] if totals else None,
        )
        for at, agent in enumerate(team)
    ]


RISKS_A_CARD = 6


@dataclass(frozen=True, kw_only=True)
class PublicMirrors(PublicHalf):
    """What the table knows of a night of this game. `leader` is a place in the team."""

    leader: int
    # In plain words, as the dossiers have it. A mission may leave it out.
    assignment: str
    # For a drawn mission: the entries for its cards, by their set.
    drawn_cards: Mapping[str, Sequence[Entry]] | None
    details: Sequence[Detail]
    worksheet: Sequence[WorksheetLine]
    risks: Sequence[Entry]


@dataclass(frozen=True, kw_only=True)
class SecretMirrors(SecretHalf):
    """What only Operations knows. `in_abeyance` is a place in the team, or None for nobody."""

    in_abeyance: int | None
    orders: DealtOrders


def decide_mission(
    game: MirrorsGame,
    saved: Loaded[Night],
    team: Sequence[LoadedAgent[Agent]],
    dealer: Dealer,
    own: Mission | None,
) -> tuple[PublicMirrors, SecretMirrors]:
    """Decide the leader, the mission, the examples of risks, and who has which order."""
    night, agents = saved.value, [member.agent for member in team]
    leader, target, shares = 0, None, None
    with game.problems.catching():
        shares = checks.read_shares(game, saved, agents)
    with game.problems.catching():
        leader = checks.find_leader(game, agents, night.leader, saved.key_place("agents"))
        named = night.secrets.abeyance or _named_for_abeyance(game, own, agents, leader)
        target = _find_target(named, agents, leader, dealer)
    game.problems.stop_on_error()

    drawn = None if own else draw_mission(game, night, team, dealer)
    mission = drawn.mission if drawn else own
    assert mission
    if own and own.assignment:
        warn_of_unused(game, saved, ("assignment",))
    elif own:
        mission = own.replace(assignment=night.assignment)
    known, whole = both_halves(game, mission, {"leader": agents[leader].known_as[0]})
    assignment = drawn.assignment.text if drawn else unmarked(known.assignment or "")
    title = night.title or unmarked(known.title)
    worksheet = worksheet_lines(game, agents, leader, night.details, shares)
    for member, line in zip(team, worksheet, strict=True):
        _warn_of_overriding(member, assignment, drawn.assignment.id if drawn else "", line)
    public = PublicMirrors(
        game=game,
        team=team,
        title=title,
        where=whereabouts(drawn.assignment) if drawn else Whereabouts(),
        mission=known,
        is_drawn=bool(drawn),
        leader=leader,
        assignment=assignment,
        drawn_cards=drawn.cards if drawn else None,
        details=night.details,
        worksheet=worksheet,
        risks=_draw_risks(game, dealer),
    )

    orders = [*zip_longest(whole.orders, drawn.orders if drawn else ())]
    story = story_of(game, whole)
    if target is not None:
        story.append((game.say("campaign.story.abeyance"), agents[target].name))
        if own and not any(order.abeyance for order in own.orders):
            orders.append((as_order(game, entry := draw_abeyance(game, dealer)), entry))
    secret = SecretMirrors(
        decided={"title": title, "assignment": assignment} if drawn else {},
        headlines=[(title, assignment)],
        story=story,
        mission=whole,
        drawn=drawn.mission if drawn else None,
        in_abeyance=target,
        orders=deal_orders(game, orders, agents, leader, target, dealer),
    )
    return public, secret


def _draw_risks(game: MirrorsGame, dealer: Dealer) -> list[Entry]:
    dealer.reusable("risks")
    return [
        risk
        for aoe in game.rules.aoes
        for risk in dealer.draw("risks", game.entries("risks"), RISKS_A_CARD, aoe=aoe)
    ]


def _named_for_abeyance(
    game: MirrorsGame, mission: Mission | None, team: Sequence[Agent], leader: int
) -> str | None:
    """Return whom a mission's own order of abeyance is about. A role that leads gives way."""
    orders = mission.orders if mission else []
    if not (typed := next((order.about for order in orders if order.abeyance), None)):
        return None
    seats = [] if keyword(typed) in ANYONE else seats_for(game, team, leader, typed)
    if seats == [leader] and not role_named(game, typed):
        return typed
    return Text(
        next((team[at].known_as[0] for at in seats if at != leader), "random"), place_of(typed)
    )


def following_keys(game: MirrorsGame, team: Sequence[Agent], leader: str | None) -> dict[str, str]:
    """Return what the following night must state about its leader.

    On a tie, the following night keeps its `leader` if it can, or else appoints the first.
    """
    tied = [team[at] for at in leader_candidates(game.rules, [agent.build for agent in team])]
    if len(tied) < 2:
        return {}
    kept = (agent for agent in tied if keyword(leader or "") in map(keyword, agent.known_as))
    return {"leader": next(kept, tied[0]).known_as[0]}


def _find_target(
    name: str | None, team: Sequence[Agent], leader: int, dealer: Dealer
) -> int | None:
    known = [keyword(known) for agent in team for known in agent.known_as]
    word = None if name is None or keyword(name) in known else keyword(name)
    if name is None or word == "none":
        return None
    targets = abeyance_targets([agent.build for agent in team], leader)
    if word == "random" and targets:
        return dealer.stream("abeyance").choice(targets)
    if (target := leader if word == "random" else checks.find_agent(team, name)) in targets:
        return target
    message = f"{quoted(team[target].known_as[0])} leads the team and cannot be in abeyance"
    hint = "the order goes to the leader, so name another agent"
    raise Refusal("wrong-agent", place_of(name), message, hint)


def dossiers(night: PublicMirrors) -> list[Page]:
    """Make each agent's dossier, with what the night fills in."""
    pages = []
    for member, line in zip(night.team, night.worksheet, strict=True):
        briefed = member.agent.replace(**_set_by_the_night(night.assignment, line))
        page = sheets.dossier(member.game, briefed, member.portrait, line.expert_in, line.leads)
        pages.append(briefed_page(member.game, page, member.agent, briefed))
    return pages


def _set_by_the_night(assignment: str, line: WorksheetLine) -> dict[str, object]:
    keys = {"assignment": assignment or None, "mission_points": line.total}
    return {key: value for key, value in keys.items() if value is not None}


def _warn_of_overriding(
    member: LoadedAgent[Agent], assignment: str, its_id: str, line: WorksheetLine
) -> None:
    for key, value in _set_by_the_night(assignment, line).items():
        saved = getattr(member.agent, key)
        if saved not in (None, value) and not (key == "assignment" and saved.lower() == its_id):
            message = f'the night sets "{key}" too, and that is what is printed'
            hint = "remove this line, or make the two agree"
            member.game.problems.warning("overridden", member.saved.key_place(key), message, hint)
