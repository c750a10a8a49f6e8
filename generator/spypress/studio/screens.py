"""Each screen's template, and the values that fill it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from spypress.base.paper import PAPERS
from spypress.base.reach import path_from
from spypress.base.seeds import FIXED_SEED, fresh_seed
from spypress.games.controls import agent_controls, rule_controls, spread_of
from spypress.games.game import AnyGame
from spypress.games.guide import Control, guide_of
from spypress.games.registry import GAMES
from spypress.jobs import Options, WrongCall
from spypress.jobs.job import Job
from spypress.studio import agents, decks, folder, nights
from spypress.studio.drafts import Draft, described, open_draft
from spypress.studio.uploads import IMPORT_ENDINGS
from spypress.studio.workshop import Workshop, attempting

Screen = tuple[str, dict[str, Any]]


def _about(game: AnyGame) -> dict[str, Any]:
    return {"id": game.id, "title": game.say(f"games.{game.id}"), "guide": guide_of(game)}


def _games(job: Job) -> list[dict[str, Any]]:
    return [_about(job.game(name)) for name in GAMES]


def _printing(job: Job, game: AnyGame) -> dict[str, Any]:
    usual = job.paper()
    papers = [(key, size.name) for key, size in PAPERS.items()]
    return {
        "game": _about(game),
        "credit": game.say("credit"),
        "paper": Control("paper", "Paper", "choice", papers, f"As usual ({usual.name})"),
    }


def listing(workshop: Workshop, kind: str) -> Screen:
    found = folder.entries(workshop)
    return "listing.html", {
        "kind": kind,
        "games": _games(workshop.job()),
        "entries": [entry for entry in found if entry.kind == kind],
        "unreadable": [described(e.problem) for e in found if not e.kind and e.problem],
        "endings": ",".join(IMPORT_ENDINGS),
    }


def editor(workshop: Workshop, kind: str, asked: Mapping[str, str]) -> Screen:
    job, draft = workshop.job(), None
    with attempting(job):
        if "file" in asked:
            draft = open_draft(job, asked["file"])
        else:
            draft = (agents if kind == "agent" else nights).blank(job.game(asked.get("game", "")))
    if draft is None:
        return "trouble.html", {"problems": [*map(described, job.problems.in_order())]}
    game = job.game(draft.game)
    values = {"kind": draft.kind, "draft": draft, "rules": rule_controls(game)}
    values |= _printing(job, game)
    values |= _agent(game) if draft.kind == "agent" else _night(workshop, game, draft)
    return f"{draft.kind}.html", values


def _agent(game: AnyGame) -> dict[str, Any]:
    who, in_play = agent_controls(game)
    ranks = guide_of(game).ranks(game)
    return {"who": who, "in_play": in_play, "ranks": ranks, "spread": spread_of(game).key}


def _night(workshop: Workshop, game: AnyGame, draft: Draft) -> dict[str, Any]:
    saved = [
        (path_from(draft.path.parent, Path(entry.file)), entry)
        for entry in folder.entries(workshop)
        if entry.kind == "agent" and entry.game == game.id
    ]
    return {
        "saved": saved,
        "controls": guide_of(game).night_controls(game),
        "master": game.say("audiences.master"),
        "usual_team": game.usual_team,
    }


def deck(workshop: Workshop, asked: Mapping[str, str]) -> Screen:
    cards, seed = _number(asked, "cards"), Options(seed=_number(asked, "seed")).seed
    job = workshop.job()
    game, seed = job.game(asked.get("game", GAMES[0])), FIXED_SEED if seed is None else seed
    complaint = ""
    try:
        dealt = decks.deal(game, cards, seed)
    except WrongCall as wrong:
        dealt, complaint = decks.deal(game, None, seed), str(wrong)
    return "decks.html", {
        "kind": "deck",
        "games": _games(job),
        "deck": dealt,
        "seed": seed,
        "another_seed": fresh_seed(),
        "hand": decks.HAND,
        "complaint": complaint,
        "comparisons": guide_of(game).comparisons(game, dealt),
        **_printing(job, game),
    }


def _number(asked: Mapping[str, str], name: str) -> int | None:
    try:
        return int(asked[name]) if asked.get(name) else None
    except ValueError:
        raise WrongCall(f"{name} must be a whole number") from None
