"""Hold a night's team and its plan against the rules core."""

from collections.abc import Sequence

from spypress.base.problems import NOWHERE, Place, Refusal, quoted, suggest
from spypress.base.text import keyword, place_of
from spypress.games.mirrors.files import Agent, MirrorsGame, Night
from spypress.read.schema import Loaded
from spypress.rules.budgets import Build
from spypress.rules.mirrors import play
from spypress.rules.mirrors.play import leader_candidates


def warn_of_held_back(game: MirrorsGame, recruits: Sequence[Build]) -> None:
    """Warn if the budget buys more than generated agents can take and still have one leader."""
    rules = game.rules
    if held := [build for build in recruits if rules.spending.affordable_raises(build)]:
        left = rules.budget - min(rules.spending.cost(build) for build in held)
        area = game.say(f"aoes.{rules.leader_aoe}.name")
        game.problems.warning(
            "points-unspent",
            NOWHERE,
            f"{len(held)} of the generated agents left up to {left} of {rules.budget} points"
            f" unspent, so that only one agent has the highest {area}",
            'lower "budget", or write these agents yourself and name a leader',
        )


def find_agent(team: Sequence[Agent], name: str) -> int:
    """Return the place in the team of the one agent with this name or alias."""
    found = [at for at, a in enumerate(team) if keyword(name) in map(keyword, a.known_as)]
    if not found:
        names = [known for agent in team for known in agent.known_as]
        raise Refusal(
            "unknown-agent",
            place_of(name),
            f"{quoted(name)} is not on the team",
            suggest(name, names),
        )
    if len(found) > 1:
        hint = "give each of them an alias of their own, and use that"
        raise Refusal(
            "ambiguous-agent", place_of(name), f"{len(found)} agents answer to {quoted(name)}", hint
        )
    return found[0]


def find_leader(game: MirrorsGame, team: Sequence[Agent], named: str | None, place: Place) -> int:
    candidates = leader_candidates(game.rules, [agent.build for agent in team])
    names = [quoted(team[at].known_as[0]) for at in candidates]
    highest = f"the highest {game.say(f'aoes.{game.rules.leader_aoe}.name')}"
    if named is None:
        if len(candidates) > 1:
            hint = f"appoint one: leader: {names[0]} in a night, or --leader {names[0]} with --team"
            raise Refusal("leader-tie", place, f"{' and '.join(names)} tie for {highest}", hint)
        return candidates[0]
    if (leader := find_agent(team, named)) not in candidates:
        message = f"{quoted(named)} cannot lead without {highest}"
        raise Refusal(
            "wrong-agent", place_of(named), message, f"the leader must be {' or '.join(names)}"
        )
    return leader


def check_details(game: MirrorsGame, night: Loaded[Night]) -> None:
    rules, details = game.rules, night.value.details
    for at in play.illegal_awards(rules, [detail.points for detail in details]):
        award, place = details[at].points, night.place("details", at, "points")
        if award == rules.top_award:
            message = f"only {rules.top_awards_a_mission} detail a mission may earn {award} points"
            game.problems.error("illegal-award", place, message, f"make this one {award - 1}")
        else:
            hint = f"a detail earns from 1 to {rules.top_award}"
            game.problems.error(
                "illegal-award", place, f"a detail cannot earn {award} points", hint
            )


def read_shares(game: MirrorsGame, night: Loaded[Night], team: Sequence[Agent]) -> list[int] | None:
    """Return each agent's share of the pool. Whoever the allocation leaves out gets none."""
    allocation, place = night.value.allocation, night.key_place("allocation")
    if not allocation:
        return None
    shares: dict[int, int] = {}
    for name, share in allocation.items():
        with game.problems.catching():
            if (at := find_agent(team, name)) in shares:
                raise Refusal(
                    "given-twice", place_of(name), f"{quoted(name)} has a share already", "keep one"
                )
            shares[at] = share
    pool = play.pool(game.rules, [detail.points for detail in night.value.details])
    given = sum(allocation.values())
    if not night.value.details:
        raise Refusal(
            "missing-key",
            place,
            "there is no plan to share out",
            'list its details under "details:"',
        )
    if given != pool:
        change = f"give out {pool - given} more" if given < pool else f"take back {given - pool}"
        hint = f"{change}; the leader's bonus comes on top, so leave it out"
        raise Refusal(
            "wrong-shares", place, f"these shares add up to {given}; the pool is {pool}", hint
        )
    return [shares.get(at, 0) for at in range(len(team))]
