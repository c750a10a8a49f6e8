"""A pre-rolled deck, and the same deck as data."""

import json

from spypress.base.document import CardStack
from spypress.base.problems import NOWHERE
from spypress.base.reach import shown
from spypress.base.seeds import FIXED_SEED
from spypress.games.dealer import Dealer
from spypress.games.prep_cards import slip_cards
from spypress.games.products import Deck
from spypress.jobs.job import Job
from spypress.jobs.options import Options, Result
from spypress.jobs.output import Folder
from spypress.jobs.wording import TWO_SIDED, counted

POOR_ERROR = 0.05


def make_deck(game: str, options: Options | None = None, *, cards: int | None = None) -> Result:
    job = Job(options)
    with job.running():
        played, seed = job.game(game), job.seed(FIXED_SEED)
        deck = played.deck(cards, Dealer(seed))
        if deck.worst_error > POOR_ERROR:
            message = (
                f"so small a deck is up to {float(deck.worst_error) * 100:.1f} points off real dice"
            )
            job.problems.warning(NOWHERE, message, "use more --cards for fairer odds")
        stack = CardStack(deck.stack.title, [*deck.stack.cards, *slip_cards(played, deck)])
        printer = job.printer(played)
        printed = printer.print(stack)
        files = {f"{game}-deck.pdf": printed.pdf, f"{game}-deck.json": deck_json(game, seed, deck)}
        job.folders.append(Folder(job.out, "deck", files))
        job.summary = (
            f"Print {shown(job.out / f'{game}-deck.pdf')} at 100% {TWO_SIDED}: "
            f"{counted(printed.pages // 2, 'sheet')} of {printer.paper.name}."
        )
    return job.result()


def deck_json(game: str, seed: int, deck: Deck) -> bytes:
    data = {
        "game": game,
        "seed": seed,
        "worst_error": float(deck.worst_error),
        "cards": deck.records,
    }
    return (json.dumps(data, indent=1) + "\n").encode()
