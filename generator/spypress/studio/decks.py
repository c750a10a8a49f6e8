"""A pre-rolled deck on the page: its cards a hand at a time, and the PDF."""

from functools import lru_cache

from spypress.games.dealer import Dealer
from spypress.games.game import AnyGame
from spypress.games.products import Deck
from spypress.jobs import Options, make_deck
from spypress.jobs.job import Job
from spypress.studio.drafts import Report, described
from spypress.studio.folder import scratch
from spypress.studio.pictures import CARD_PIXELS, page_pictures
from spypress.studio.workshop import attempting

HAND = 4


@lru_cache(maxsize=4)
def deal(game: AnyGame, cards: int | None, seed: int) -> Deck:
    return game.deck(cards, Dealer(seed))


def hand(job: Job, name: str, cards: int | None, seed: int, first: int) -> Report:
    from spypress.render.pages import render_cards

    game, pages = job.game(name), []
    with attempting(job):
        stack = deal(game, cards, seed).stack
        if faces := [card.front for card in stack.cards[first : first + HAND]]:
            pdf = render_cards(job.printer(game).setter, stack.title, faces).pdf
            pages = page_pictures(pdf, CARD_PIXELS)
    problems = [described(problem) for problem in job.problems.in_order()]
    return {"ok": not job.problems.errors, "problems": problems, "pages": pages}


def download(name: str, cards: int | None, seed: int, paper: str | None, ink: str) -> Report:
    with scratch() as out:
        result = make_deck(name, Options(out=out, seed=seed, paper=paper, ink=ink), cards=cards)
        files = [(path.name, path.read_bytes()) for path in result.written if path.suffix == ".pdf"]
    return {"ok": result.ok, "problems": [*map(described, result.problems)], "files": files}
