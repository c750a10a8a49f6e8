"""A pre-rolled deck on the page: its cards a hand at a time, and the PDF."""

from functools import lru_cache

from spypress.gamekit.dealer import Dealer
from spypress.gamekit.deck import Deck
from spypress.gamekit.game import AnyGame
from spypress.jobs import Options, make_deck
from spypress.studio.drafts import Report, described
from spypress.studio.folder import scratch
from spypress.studio.job_thread import Tools
from spypress.studio.pictures import CARD_PIXELS, page_pictures

HAND = 4


@lru_cache(maxsize=4)
def deal(game: AnyGame, cards: int | None, seed: int) -> Deck:
    return game.deck(cards, Dealer(seed))


def hand(tools: Tools, name: str, cards: int | None, seed: int, first: int) -> Report:
    from spypress.render.pages import render_cards

    game, pages = tools.loader.game(name), []
    with tools.loader.attempting():
        stack = deal(game, cards, seed).stack
        if faces := [card.front for card in stack.cards[first : first + HAND]]:
            pdf = render_cards(tools.printers.get(game.content).setter, stack.title, faces).pdf
            pages = page_pictures(pdf, CARD_PIXELS)
    problems = [described(problem) for problem in tools.problems.in_order()]
    return {"ok": not tools.problems.errors, "problems": problems, "pages": pages}


def download(name: str, cards: int | None, seed: int, paper: str | None, ink: str) -> Report:
    with scratch() as out:
        result = make_deck(name, Options(out=out, seed=seed, paper=paper, ink=ink), cards=cards)
        files = [(path.name, path.read_bytes()) for path in result.written if path.suffix == ".pdf"]
    return {"ok": result.ok, "problems": [*map(described, result.problems)], "files": files}
