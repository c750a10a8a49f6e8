"""Print a pre-rolled deck, and work out exact odds, under the house rules in force."""

from collections.abc import Sequence

from spypress.base.problems import WrongCall
from spypress.base.seeds import FIXED_SEED
from spypress.compose.cards import with_slip
from spypress.jobs.job import Job
from spypress.jobs.options import Options, Result
from spypress.jobs.summaries import cards_summary
from spypress.model.dealer import Dealer
from spypress.model.dice import warn_if_unfair
from spypress.pdf.card_files import at_size, card_files, check_card_options, only_numbered
from spypress.store.writing import Folder


def make_deck(
    game: str,
    options: Options | None = None,
    *,
    cards: int | None = None,
    only: Sequence[int] = (),
    target: str = "home",
    size: str | None = None,
) -> Result:
    """Print a pre-rolled deck. `only` reprints the cards with these numbers."""
    job = Job(options)
    check_card_options(job.options, target, size)
    if size == "mini":
        raise WrongCall("the deck's dice do not fit on mini cards: choose a larger size")
    with job.running():
        chosen_game, seed = job.game(game), job.seed(FIXED_SEED)
        deck = chosen_game.deck(cards, Dealer(seed))
        warn_if_unfair(deck, job.problems)
        stack = at_size(
            only_numbered(deck.stack, only) if only else with_slip(chosen_game, deck), size
        )
        printer = job.printer(chosen_game)
        stem = f"{game}-deck-reprint" if only else f"{game}-deck"
        made = card_files(printer, stack, job.out, stem, target)
        data = {} if only else {f"{game}-deck.json": deck.as_json(game, seed)}
        job.folders.append(
            Folder(job.out, f"{game} deck {target}", made.files | data, sweep=not only)
        )
        job.summary = cards_summary(job.out, printer, [made], target)
    return job.result()


def work_out_odds(
    game: str,
    options: Options | None = None,
    *,
    dice: int | None = None,
    penalty: int = 0,
    setbacks: int | None = None,
    resolve: bool = False,
) -> Result:
    if penalty < 0 or (setbacks or 0) < 0:
        raise WrongCall("penalties and Setbacks count up from 0")
    job = Job(options)
    with job.running():
        job.table = job.game(game).odds(dice, penalty, setbacks, resolve)
    return job.result()
