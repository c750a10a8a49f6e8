"""A night on the page: who plays, what is drawn, the kit's pages, and the kit itself."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from spypress.base.problems import NOWHERE, Refusal
from spypress.base.seeds import fresh_seed
from spypress.base.text import slug
from spypress.games.dealer import Dealer
from spypress.games.game import AnyGame
from spypress.jobs.job import Job
from spypress.jobs.kit import START, Kit
from spypress.jobs.loading import Table, load_agent, load_night
from spypress.jobs.sources import read_sources
from spypress.reading.schema import validate
from spypress.studio.drafts import Checking, Draft, Report
from spypress.studio.pictures import page_pictures
from spypress.studio.workshop import attempting


def blank(game: AnyGame) -> Draft:
    return Draft("night", game.id, {"seed": str(fresh_seed())})


def _load(checking: Checking) -> Table | None:
    with attempting(checking.job):
        table = load_night(checking.job, checking.source, set())
        checking.job.problems.stop_on_error()
        return table
    return None


def _unused_dealer(table: Table) -> Dealer:
    return Dealer(table.dealer.seed, table.night.value.avoid, table.night.value.draws)


def check(checking: Checking) -> Report:
    guide, table = checking.guide, _load(checking)
    if table is None:
        return checking.report(**_of_team(checking, checking.game, *_listed_team(checking)))
    game, night, team = table.game, table.night.value, [member.agent for member in table.team]
    drawn, parts = [], []
    with attempting(checking.job):
        if checking.reveal or not guide.draw_is_secret:
            drawn = guide.drawn(game, team, night, table.evening, _unused_dealer(table))
        parts = _part_names(table, checking.reveal)
    made_up = [member.saved.tree is None for member in table.team]
    return checking.report(
        **_of_team(checking, game, team, night), madeUp=made_up, drawn=drawn, parts=parts
    )


def _of_team(checking: Checking, game: AnyGame, team: Sequence[Any], night: Any) -> Report:
    if night is None:
        return {}
    choices = checking.guide.team_choices(game, team, night)
    return {"seats": checking.guide.seats(game, team, night), "choices": choices}


def _listed_team(checking: Checking) -> tuple[list[Any], Any]:
    """The sound agents of a night that is not sound, so that a tie can be settled among them."""
    job, source, team, night = Job(None), checking.source, [], None
    with attempting(job):
        night = validate(checking.game.night_model, source.tree, job.shelf().context)
        paths = [job.reach.follow(reference, source.path) for reference in night.agents]
        for found in read_sources(job, paths):
            errors = job.problems.errors
            with job.problems.catching():
                member = load_agent(job, found, night) if found.kind == "agent" else None
                if member and job.problems.errors == errors:
                    team.append(member.agent)
    return team, night


def _part_names(table: Table, reveal: bool) -> list[Report]:
    parts = [(part.name, part.secret) for part in table.evening.parts()]
    named = [
        {"name": name, "title": table.game.say(f"parts.{name}.title"), "secret": secret}
        for name, secret in sorted([*parts, ("deck", False)], key=lambda part: part[1])
        if reveal or not secret
    ]
    titles = [part["title"] for part in named]
    for at, part in enumerate(named):
        if str(part["name"]).startswith("blank-") or part["title"] in titles[:at]:
            part["title"] = f"{part['title']} (blank)"
    return [*named, {"name": START, "title": table.game.say("start.title"), "secret": False}]


def preview(checking: Checking, name: str) -> Report:
    """One part at a time, but the first page counts the sheets of all the others."""
    job, pages = checking.job, []
    if table := _load(checking):
        with attempting(job):
            if name == START:
                pdf = Kit(table, Path()).print(job)[0].files[f"{START}.pdf"]
            else:
                # Dealing the deck takes a while, and no other part depends on it.
                parts = Kit(table, Path()).parts if name == "deck" else table.evening.parts()
                shown = [p for p in parts if p.name == name and (checking.reveal or not p.secret)]
                if not shown:
                    raise Refusal(NOWHERE, "this part is secret, or not in the kit", "pick another")
                pdf = job.printer(table.game, table.night.value.paper).print(shown[0].printable).pdf
            pages = page_pictures(pdf)
    return checking.report(pages=pages)


def draw_again(checking: Checking, seen: Sequence[str]) -> Report:
    """The draw is pinned in the night's own keys, so the team and all else stay as they are."""
    if table := _load(checking):
        with attempting(checking.job):
            team, dealer = [member.agent for member in table.team], _unused_dealer(table)
            drawn, pins = checking.guide.draw_again(
                table.game, team, table.night.value, dealer, seen
            )
            return checking.report(drawn=drawn, changes={"seed": str(dealer.seed), **pins})
    return checking.report()


def roll(checking: Checking) -> Report:
    return {"ok": True, "changes": {"seed": str(fresh_seed())}}


def download(checking: Checking) -> tuple[str, bytes] | None:
    if (table := _load(checking)) is None:
        return None
    with attempting(checking.job):
        name = slug(table.evening.title, "kit")
        folders = Kit(table, Path(name)).print(checking.job)
        checking.job.problems.stop_on_error()
        with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED) as archive:
            for folder in folders:
                for file, data in folder.files.items():
                    archive.writestr((folder.path / file).as_posix(), data)
        return f"{name}.zip", out.getvalue()
    return None
