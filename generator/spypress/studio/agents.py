"""An agent on the page: started, rolled, checked and printed."""

from dataclasses import replace
from typing import Any

from spypress.base.seeds import fresh_seed
from spypress.base.text import slug
from spypress.games.controls import agent_controls, spread_of
from spypress.games.game import AnyGame, Member
from spypress.games.guide import guide_of
from spypress.jobs.handout import alone
from spypress.jobs.loading import load_agent
from spypress.reading.plain_values import tidied
from spypress.reading.writing import plain
from spypress.studio.drafts import Checking, Draft, Report
from spypress.studio.pictures import page_pictures
from spypress.studio.workshop import attempting


def blank(game: AnyGame) -> Draft:
    ranks = guide_of(game).ranks(game)
    lowest = {row.id: str(ranks.steps[0]) for row in ranks.rows}
    return Draft("agent", game.id, {spread_of(game).key: lowest})


def _load(checking: Checking) -> Member[Any] | None:
    with attempting(checking.job):
        return load_agent(checking.job, checking.source)
    return None


def _ranks(member: Member[Any]) -> list[int]:
    return list(getattr(member.agent, spread_of(member.game).key).values())


def check(checking: Checking) -> Report:
    member = _load(checking)
    if member is None or not _ranks(member):
        return checking.report()
    return checking.report(purse=checking.guide.purse(member.game, _ranks(member)))


def preview(checking: Checking) -> Report:
    """Shown even while there are errors: it is a picture, and cannot be taken for the sheet."""
    pages = []
    with attempting(checking.job):
        printer = checking.job.printer(checking.game)
        if (member := _load(checking)) and _ranks(member):
            pages = page_pictures(printer.print(alone(_padded(member)).document).pdf)
    return checking.report(pages=pages)


def _padded(member: Member[Any]) -> Member[Any]:
    """With an empty entry for each pick that is still to be made."""
    picks = [control for control in agent_controls(member.game)[0] if control.kind == "picks"]
    padded = {c.path: [*getattr(member.agent, c.path), *[""] * c.count][: c.count] for c in picks}
    return replace(member, saved=replace(member.saved, value=member.agent.replace(**padded)))


def roll(checking: Checking) -> Report:
    """Another person, under the same house rules."""
    member = _load(checking)
    [agent] = (member.game if member else checking.game).recruit(1, fresh_seed())
    return {"ok": True, "changes": tidied(plain(agent.replace(game=None)))}


def download(checking: Checking) -> tuple[str, bytes] | None:
    job, member = checking.job, _load(checking)
    with attempting(job):
        job.problems.stop_on_error()
        assert member
        pdf = job.printer(member.game).print(alone(member).document).pdf
        job.problems.stop_on_error()
        return f"{slug(member.agent.name, 'agent')}{'-fillable' * job.options.fillable}.pdf", pdf
    return None
