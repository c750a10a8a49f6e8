"""Each screen's template, and the values that fill it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from spypress.base.paper import PAPERS
from spypress.base.reach import path_from
from spypress.base.seeds import FIXED_SEED, fresh_seed
from spypress.gamekit.controls import agent_controls, rank_fields_of, rule_controls
from spypress.gamekit.game import AnyGame
from spypress.gamekit.guide import Control
from spypress.games.registry import GAMES, guides
from spypress.jobs import Options, WrongCall
from spypress.studio import agents, decks, folder, nights
from spypress.studio.drafts import Draft, described, open_draft
from spypress.studio.job_thread import JobThread, Tools
from spypress.studio.uploads import IMPORT_ENDINGS

Screen = tuple[str, dict[str, Any]]


def _about(game: AnyGame) -> dict[str, Any]:
    return {"id": game.id, "title": game.say(f"games.{game.id}"), "guide": guides()[game.id]}


def _games(tools: Tools) -> list[dict[str, Any]]:
    return [_about(tools.loader.game(name)) for name in guides()]


def _printing(tools: Tools, game: AnyGame) -> dict[str, Any]:
    usual = tools.printers.paper()
    papers = [(key, size.name) for key, size in PAPERS.items()]
    return {
        "game": _about(game),
        "credit": game.say("credit"),
        "paper": Control("paper", "Paper", "choice", papers, f"As usual ({usual.name})"),
    }


def listing(thread: JobThread, kind: str) -> Screen:
    found = folder.entries(thread)
    return "listing.html", {
        "kind": kind,
        "games": _games(thread.tools()),
        "entries": [entry for entry in found if entry.kind == kind],
        "unreadable": [described(e.problem) for e in found if not e.kind and e.problem],
        "endings": ",".join(IMPORT_ENDINGS),
    }


def editor(thread: JobThread, kind: str, asked: Mapping[str, str]) -> Screen:
    tools, draft = thread.tools(), None
    with tools.loader.attempting():
        if "file" in asked:
            draft = open_draft(tools, asked["file"])
        else:
            draft = (agents if kind == "agent" else nights).blank(
                tools.loader.game(asked.get("game", ""))
            )
    if draft is None:
        return "trouble.html", {"problems": [*map(described, tools.problems.in_order())]}
    game = tools.loader.game(draft.game)
    values = {"kind": draft.kind, "draft": draft, "rules": rule_controls(game, guides()[game.id])}
    values |= _printing(tools, game)
    values |= _agent(game) if draft.kind == "agent" else _night(thread, game, draft)
    return f"{draft.kind}.html", values


def _agent(game: AnyGame) -> dict[str, Any]:
    who, in_play = agent_controls(game, guides()[game.id])
    ranks = guides()[game.id].ranks(game)
    return {"who": who, "in_play": in_play, "ranks": ranks, "spread": rank_fields_of(game).key}


def _night(thread: JobThread, game: AnyGame, draft: Draft) -> dict[str, Any]:
    saved = [
        (path_from(draft.path.parent, Path(entry.file)), entry)
        for entry in folder.entries(thread)
        if entry.kind == "agent" and entry.game == game.id
    ]
    return {
        "saved": saved,
        "controls": guides()[game.id].night_controls(game),
        "master": game.say("audiences.master"),
        "usual_team": game.printables.declared.team,
    }


def deck(thread: JobThread, asked: Mapping[str, str]) -> Screen:
    cards, seed = _number(asked, "cards"), Options(seed=_number(asked, "seed")).seed
    tools = thread.tools()
    game, seed = (
        tools.loader.game(asked.get("game", GAMES[0])),
        FIXED_SEED if seed is None else seed,
    )
    complaint = ""
    try:
        dealt = decks.deal(game, cards, seed)
    except WrongCall as wrong:
        dealt, complaint = decks.deal(game, None, seed), str(wrong)
    return "decks.html", {
        "kind": "deck",
        "games": _games(tools),
        "deck": dealt,
        "seed": seed,
        "another_seed": fresh_seed(),
        "hand": decks.HAND,
        "complaint": complaint,
        "comparisons": guides()[game.id].comparisons(game, dealt),
        **_printing(tools, game),
    }


def _number(asked: Mapping[str, str], name: str) -> int | None:
    try:
        return int(asked[name]) if asked.get(name) else None
    except ValueError:
        raise WrongCall(f"{name} must be a whole number") from None
