"""A night on the page: who plays, what is drawn, the kit's pages, and the kit itself."""

from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from spypress.base.document import Document
from spypress.base.problems import NOWHERE, Refusal
from spypress.base.seeds import fresh_seed
from spypress.base.text import slug
from spypress.games.dealer import Dealer
from spypress.games.game import AnyGame
from spypress.games.products import Part
from spypress.jobs import make_kit
from spypress.jobs.job import Job
from spypress.jobs.kit import START, Kit
from spypress.jobs.loading import Table, load_agent, load_night
from spypress.jobs.sources import read_sources
from spypress.reading.schema import validate
from spypress.reading.writing import to_yaml
from spypress.studio.drafts import Checking, Draft, Report
from spypress.studio.folder import scratch, stand_in
from spypress.studio.pictures import page_pictures
from spypress.studio.workshop import attempting

DECK = "deck"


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
        for name, secret in sorted([*parts, (DECK, False)], key=lambda part: part[1])
        if reveal or not secret
    ]
    for part in named:
        if str(part["name"]).startswith("blank-"):
            part["title"] = f"{part['title']} (blank)"
    return [*named, {"name": START, "title": table.game.say("start.title"), "secret": False}]


def preview(checking: Checking, name: str, leaf: int) -> Report:
    """Of a part with several sheets, only the one in view is set, so that it comes quickly."""
    pages, leaves = [], 1
    if table := _load(checking):
        with attempting(checking.job):
            if name == START:  # It counts the sheets of all the others.
                pdf = _print_kit(checking, table)[f"{START}.pdf"]
            else:
                printable = _find_part(table, name, checking.reveal).printable
                if isinstance(printable, Document):
                    leaves = len(printable.pages)
                    printable = replace(printable, pages=[printable.pages[min(leaf, leaves - 1)]])
                pdf = checking.job.printer(table.game, table.night.value.paper).print(printable).pdf
            pages = page_pictures(pdf)
    return checking.report(pages=pages, leaf=min(leaf, leaves - 1), leaves=leaves)


def _find_part(table: Table, name: str, reveal: bool) -> Part:
    # Dealing the deck takes a while, and no other part depends on it.
    for part in Kit(table, Path()).parts if name == DECK else table.evening.parts():
        if part.name == name and (reveal or not part.secret):
            return part
    raise Refusal(NOWHERE, "this part is secret, or not in the kit", "pick another")


def _print_kit(checking: Checking, table: Table) -> dict[str, bytes]:
    """Just what the command would write, from a hidden copy of the night in the night's folder."""
    draft, job = checking.draft, checking.job
    text = to_yaml(draft.values | {"kind": "night", "game": draft.game})
    with scratch() as out, stand_in(draft.path, text.encode()) as night:
        result = make_kit(night, replace(job.options, out=out, seed=table.dealer.seed))
        files = {path.relative_to(out).as_posix(): path.read_bytes() for path in result.written}
    for problem in (problem for problem in result.problems if problem.severity == "error"):
        place = NOWHERE if problem.file == str(night) else problem.place
        job.problems.error(place, problem.message, problem.hint)
    job.problems.stop_on_error()
    return files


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
        with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED) as archive:
            for file, data in _print_kit(checking, table).items():
                archive.writestr(f"{name}/{file}", data)
        return f"{name}.zip", out.getvalue()
    return None
