"""An agent on the page: started, rolled, checked and printed."""

from dataclasses import replace
from typing import Any

from spypress.base.seeds import fresh_seed
from spypress.base.text import slug
from spypress.gamekit.controls import agent_controls, rank_fields_of
from spypress.gamekit.game import AnyGame
from spypress.gamekit.handouts import handout_of
from spypress.gamekit.nights import LoadedAgent
from spypress.games.registry import guides
from spypress.loading.agents import load_agent
from spypress.reading.plain_values import tidied
from spypress.reading.writing import plain
from spypress.studio.drafts import Draft, DraftCheck, Report
from spypress.studio.pictures import page_pictures


def blank(game: AnyGame) -> Draft:
    ranks = guides()[game.id].ranks(game)
    lowest = {row.id: str(ranks.steps[0]) for row in ranks.rows}
    return Draft("agent", game.id, {rank_fields_of(game).key: lowest})


def _load(checking: DraftCheck) -> LoadedAgent[Any] | None:
    with checking.tools.loader.attempting():
        return load_agent(checking.tools.loader, checking.source)
    return None


def _ranks(member: LoadedAgent[Any]) -> list[int]:
    return list(getattr(member.agent, rank_fields_of(member.game).key).values())


def check(checking: DraftCheck) -> Report:
    member = _load(checking)
    if member is None or not _ranks(member):
        return checking.report()
    return checking.report(budget=checking.guide.budget(member.game, _ranks(member)))


def preview(checking: DraftCheck) -> Report:
    """Shown even while there are errors: it is a picture, and cannot be taken for the sheet."""
    pages = []
    with checking.tools.loader.attempting():
        printer = checking.tools.printers.get(checking.game.content)
        if (member := _load(checking)) and _ranks(member):
            pages = page_pictures(printer.print(handout_of(_padded(member)).document).pdf)
    return checking.report(pages=pages)


def _padded(member: LoadedAgent[Any]) -> LoadedAgent[Any]:
    """With an empty entry for each pick that is still to be made."""
    picks = [
        control
        for control in agent_controls(member.game, guides()[member.game.id])[0]
        if control.kind == "picks"
    ]
    padded = {c.path: [*getattr(member.agent, c.path), *[""] * c.count][: c.count] for c in picks}
    return replace(member, saved=replace(member.saved, value=member.agent.replace(**padded)))


def roll(checking: DraftCheck) -> Report:
    """Another person, under the same house rules."""
    member = _load(checking)
    [agent] = (member.game if member else checking.game).recruit(1, fresh_seed())
    return {"ok": True, "changes": tidied(plain(agent.replace(game=None)))}


def download(checking: DraftCheck) -> tuple[str, bytes] | None:
    tools, member = checking.tools, _load(checking)
    with tools.loader.attempting():
        tools.problems.stop_on_error()
        assert member
        pdf = tools.printers.get(member.game.content).print(handout_of(member).document).pdf
        tools.problems.stop_on_error()
        ending = "-fillable.pdf" if tools.printers.options.fillable else ".pdf"
        return slug(member.agent.name, "agent") + ending, pdf
    return None
