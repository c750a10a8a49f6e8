"""A pre-rolled deck on the page: its cards a hand at a time, its plots, and the PDF."""

import json
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any

from pydantic import BaseModel, Field

from spypress.base.problems import WrongCall
from spypress.base.seeds import FIXED_SEED, MOST_SEED
from spypress.compose.cards import with_slip
from spypress.editing.forms import rule_controls
from spypress.editing.long_jobs import LongJob, LongJobRun
from spypress.editing.reports import CARD_PIXELS, Report, form_report, page_pictures
from spypress.editing.workspace import (
    Answer,
    Printing,
    Query,
    StudioContext,
    Tools,
    View,
    about_game,
)
from spypress.games.registry import GAMES, guide_of
from spypress.model.dealer import Dealer
from spypress.model.dice import Deck, warn_if_unfair
from spypress.model.game import AnyGame
from spypress.model.guide import say
from spypress.read.plain_values import FormTree, tidied
from spypress.read.schema import Model, validate
from spypress.read.tree import Fields, locate
from spypress.read.values import Number

HAND = 4


class DeckCall(BaseModel):
    game: str
    values: dict[str, Any] = {}
    first: Annotated[int, Field(ge=0)] = 0
    printing: Printing = Printing()


class DeckKeys(Model):
    cards: Annotated[int, Number(0, 9999)] | None = None
    seed: Annotated[int, Number(0, MOST_SEED)] = FIXED_SEED


class DeckForm:
    """What the form says, checked as a file would be."""

    def __init__(self, tools: Tools, call: DeckCall) -> None:
        self.tools, self._tree = tools, FormTree(tidied(call.values))
        self.usual, self.deck = tools.loader.game(call.game), None
        root, context = self._tree.root, self.usual.content.context
        with tools.loader.attempting():
            keys = validate(DeckKeys, root.without("house_rules"), context)
            typed = root.find("house_rules")
            rules = (
                validate(self.usual.house_rules_model, typed, context)
                if isinstance(typed, Fields)
                else None
            )
            tools.problems.stop_on_error()
            given, self.game = rules.given() if rules else {}, self.usual.under(rules)
            try:
                self.deck = _deal(self.usual, json.dumps(given), keys.cards, keys.seed)
            except WrongCall as wrong:
                place = locate(root, ["cards"])
                tools.problems.error("out-of-range", place, str(wrong), say("decks.usual-size"))

    def report(self, **more: object) -> Report:
        return form_report(self._tree, self.tools.problems, **more)


@lru_cache(maxsize=4)
def _deal(game: AnyGame, rules: str, cards: int | None, seed: int) -> Deck:
    house_rules = game.house_rules_model.model_construct(**json.loads(rules))
    return game.under(house_rules).deck(cards, Dealer(seed))


def page(context: StudioContext, query: Query) -> View:
    game = context.tools().loader.game(query.get("game", GAMES[0]))
    values = {
        "game": about_game(game),
        "games": context.games(),
        # Rules in words change no card.
        "rules": [
            control
            for control in rule_controls(game, guide_of(game.id))
            if control.kind not in ("list", "rows")
        ],
        "usual_size": game.rules.deck_cards,
        "usual_seed": FIXED_SEED,
        "hand": HAND,
    }
    return View("decks.html", values | context.papers())


def hand(context: StudioContext, call: DeckCall) -> Report:
    from spypress.pdf.render.pages import render_cards

    form = DeckForm(tools := context.tools(call.printing), call)
    with tools.loader.attempting():
        if deck := form.deck:
            size, setter = len(deck.records), tools.printers.get(form.game.content).setter
            first = min(call.first, (size - 1) // HAND * HAND)
            faces = [card.front for card in deck.stack.cards[first : first + HAND]]
            pages = page_pictures(render_cards(setter, deck.stack.title, faces).pdf, CARD_PIXELS)
            comparisons = guide_of(call.game).comparisons(form.game, deck)
            odds = View("deck-odds.html", {"deck": deck, "comparisons": comparisons})
            return form.report(pages=pages, first=first, size=size, html=odds)
    return form.report()


def download(context: StudioContext, call: DeckCall) -> Answer:
    if (form := DeckForm(context.tools(call.printing), call)).deck is None:
        return form.report()
    return LongJob(_print, call)


def _print(run: LongJobRun, call: DeckCall) -> Report:
    form = DeckForm(tools := Tools(replace(call.printing.options, progress=run.progress)), call)
    with tools.loader.attempting():
        if deck := form.deck:
            warn_if_unfair(deck, tools.problems)
            printed = tools.printers.get(form.game.content).print(with_slip(form.game, deck))
            tools.problems.stop_on_error()
            return form.report(files={f"{form.game.id}-deck.pdf": printed.pdf})
    return form.report()
