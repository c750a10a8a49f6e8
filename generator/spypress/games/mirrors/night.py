"""One night of this game: who leads, who is in abeyance, the assignment and the shares."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from spypress.base.document import Page
from spypress.base.problems import Refusal, quoted, suggest
from spypress.base.text import keyword, place_of
from spypress.games.mirrors import checks, sheets
from spypress.games.mirrors.files import Agent, Detail, MirrorsGame, Night
from spypress.model.as_printed import briefed_page
from spypress.model.dealer import Dealer
from spypress.model.nights import LoadedAgent, PublicHalf, SecretHalf
from spypress.model.picking import draw_title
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
    assignment: Entry
    details: Sequence[Detail]
    worksheet: Sequence[WorksheetLine]
    risks: Sequence[Entry]


@dataclass(frozen=True, kw_only=True)
class SecretMirrors(SecretHalf):
    """What only Operations knows. Each is a place in the team, or None for nobody."""

    in_abeyance: int | None
    # The agent on whom a secret prop casts doubt, whether or not anyone is in abeyance.
    doubted: int | None


def decide_mission(
    game: MirrorsGame, saved: Loaded[Night], team: Sequence[LoadedAgent[Agent]], dealer: Dealer
) -> tuple[PublicMirrors, SecretMirrors]:
    """Decide the leader, the assignment, the examples of risks, and who is in abeyance."""
    night, agents = saved.value, [member.agent for member in team]
    leader, target, shares = 0, None, None
    with game.problems.catching():
        shares = checks.read_shares(game, saved, agents)
    with game.problems.catching():
        leader = checks.find_leader(game, agents, night.leader, saved.key_place("agents"))
        target = _find_target(night.secrets.abeyance, agents, leader, dealer)
    game.problems.stop_on_error()
    worksheet = worksheet_lines(game, agents, leader, night.details, shares)
    assignment = _settle_assignment(game, night, agents, dealer)
    title = night.title or assignment.title
    for member, line in zip(team, worksheet, strict=True):
        _warn_of_overriding(member, assignment, line)
    dealer.reusable("risks")
    story = [(game.say("campaign.story.assignment"), assignment.text)]
    if target is not None:
        story.append((game.say("campaign.story.abeyance"), agents[target].name))
    risks = [
        risk
        for aoe in game.rules.aoes
        for risk in dealer.draw("risks", game.entries("risks"), RISKS_A_CARD, aoe=aoe)
    ]
    public = PublicMirrors(
        game=game,
        team=team,
        title=title,
        region=assignment.region,
        leader=leader,
        assignment=assignment,
        details=night.details,
        worksheet=worksheet,
        risks=risks,
    )
    chance = dealer.stream("props-doubt")
    secret = SecretMirrors(
        decided={"title": title, "assignment": assignment.text},
        headlines=[(title, assignment.text)],
        story=story,
        in_abeyance=target,
        doubted=None if chance.random() < 0.5 else chance.choice(range(len(team))),
    )
    return public, secret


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


def _settle_assignment(
    game: MirrorsGame, night: Night, team: Sequence[Agent], dealer: Dealer
) -> Entry:
    """Return the night's own, or the one that its agents agree on, or a drawn one."""
    saved = {agent.assignment for agent in team if agent.assignment}
    if not (typed := night.assignment or (saved.pop() if len(saved) == 1 else None)):
        return dealer.fill("assignments", game.entries("assignments"), 1)[0]
    listed = dealer.in_order("assignments", game.entries_of_any_era("assignments"))
    if entry := next((assignment for assignment in listed if _means(typed, assignment)), None):
        dealer.record["assignments"] = [entry]
        return entry
    if re.fullmatch(r"\w+(-\w+)+", typed):
        message = f"no assignment has the id {quoted(typed)}, so it is printed as it stands"
        hint = suggest(typed, [entry.id for entry in listed])
        game.problems.warning("unknown-id", place_of(typed), message, hint)
    own = game.declarations.lists["assignments"].source.entry
    return own.model_construct(id=typed, title=night.title or draw_title(game, dealer), text=typed)


def _means(typed: str, assignment: Entry) -> bool:
    return typed.lower() == assignment.id or typed == assignment.text


def dossiers(night: PublicMirrors) -> list[Page]:
    """Make each agent's dossier, with what the night fills in."""
    pages = []
    for member, line in zip(night.team, night.worksheet, strict=True):
        briefed = member.agent.replace(**_set_by_the_night(night.assignment, line))
        page = sheets.dossier(member.game, briefed, member.portrait, line.expert_in, line.leads)
        pages.append(briefed_page(member.game, page, member.agent, briefed))
    return pages


def _set_by_the_night(assignment: Entry, line: WorksheetLine) -> dict[str, object]:
    if line.total is None:
        return {"assignment": assignment.text}
    return {"assignment": assignment.text, "mission_points": line.total}


def _warn_of_overriding(member: LoadedAgent[Agent], assignment: Entry, line: WorksheetLine) -> None:
    for key, value in _set_by_the_night(assignment, line).items():
        saved = getattr(member.agent, key)
        if saved not in (None, value) and not (key == "assignment" and _means(saved, assignment)):
            message = f'the night sets "{key}" too, and that is what is printed'
            hint = "remove this line, or make the two agree"
            member.game.problems.warning("overridden", member.saved.key_place(key), message, hint)
