"""Filled sheets from saved agents."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from spypress.base.document import Document, Page
from spypress.base.problems import NOWHERE, Refusal
from spypress.base.text import distinct_slugs
from spypress.games.game import AnyGame, Member
from spypress.games.products import WrongCall
from spypress.jobs.job import Job
from spypress.jobs.loading import Table, load_all
from spypress.jobs.options import AnyPath, Options, Result
from spypress.jobs.output import Folder
from spypress.jobs.sources import read_sources
from spypress.jobs.wording import counted, files_in
from spypress.jobs.workers import started


@dataclass(frozen=True)
class Handout:
    page: Page
    game: AnyGame
    paper: str | None = None

    @property
    def document(self) -> Document:
        return Document(self.game.say("handout.title", name=self.page.name), [self.page])


def make_handouts(
    paths: Sequence[AnyPath],
    options: Options | None = None,
    *,
    one_file: bool = False,
    team: bool = False,
    leader: str | None = None,
) -> Result:
    if leader is not None and not team:
        raise WrongCall("a leader can be named only for a team")
    job = Job(options, paths)
    with job.running():
        sources = read_sources(job, map(Path, paths))
        for source in sources:
            if source.kind not in ("agent", "night") and not source.in_folder:
                hint = "house rules go after --rules, and a pack after --pack"
                job.problems.error(source.tree.place, "this is neither an agent nor a night", hint)
        tables, members = load_all(job, sources)
        job.problems.stop_on_error()
        handouts = [handout for table in tables for handout in _of_table(table)]
        handouts += _of_teams(members, leader) if team else [alone(member) for member in members]
        if not handouts:
            raise Refusal(
                NOWHERE, "there are no agents here", '"spypress new agent GAME" makes one'
            )
        printers = [job.printer(handout.game, handout.paper) for handout in handouts]
        if one_file:
            if len(set(printers)) > 1:
                hint = "give --paper, or print each night by itself"
                raise Refusal(NOWHERE, "one file cannot mix papers or packs", hint)
            title = handouts[0].game.say("handout.joined")
            documents = {"handouts": Document(title, [handout.page for handout in handouts])}
        else:
            names = distinct_slugs([handout.page.name for handout in handouts], "agent")
            documents = {name: h.document for name, h in zip(names, handouts, strict=True)}
        files, pages = dict[str, bytes](), 0
        tasks = [partial(p.print, d) for p, d in zip(printers, documents.values(), strict=False)]
        with started(tasks, job.problems) as results:
            for name in documents:
                job.progress(name, len(files), len(documents))
                printed = next(results)
                files[f"{name}.pdf"] = printed.pdf
                pages += printed.pages
        job.folders.append(Folder(job.out, "handout", files))
        papers = " and ".join(sorted({printer.paper.name for printer in printers}))
        job.summary = (
            f"Print {files_in(job.out, list(files))} at 100%: {counted(pages, 'page')} of {papers}."
        )
    return job.result()


def alone(member: Member[Any]) -> Handout:
    return Handout(member.game.agent_page(member), member.game)


def _of_table(table: Table) -> list[Handout]:
    return [
        Handout(page, table.game, table.night.value.paper) for page in table.evening.agent_pages()
    ]


def _of_teams(members: Sequence[Member[Any]], leader: str | None) -> list[Handout]:
    """The agents of each game make one team."""
    handouts = []
    for name in dict.fromkeys(member.game.id for member in members):
        team = [member for member in members if member.game.id == name]
        handouts += [Handout(page, team[0].game) for page in team[0].game.team_pages(team, leader)]
    return handouts
