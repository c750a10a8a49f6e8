"""A pre-rolled deck, and the same deck as data."""

from collections.abc import Sequence

from spypress.base.document import CardStack
from spypress.base.problems import NOWHERE, WrongCall
from spypress.base.seeds import FIXED_SEED
from spypress.gamekit.cards import slip_cards
from spypress.gamekit.dealer import Dealer
from spypress.jobs.job import Job
from spypress.jobs.options import Options, Result
from spypress.jobs.wording import cards_summary
from spypress.output.card_files import at_size, card_files, check_card_options, only_numbered
from spypress.output.writing import Folder

POOR_ERROR = 0.05


def make_deck(
    game: str,
    options: Options | None = None,
    *,
    cards: int | None = None,
    only: Sequence[int] = (),
    target: str = "home",
    size: str | None = None,
) -> Result:
    """`only` reprints the cards with these numbers."""
    job = Job(options)
    check_card_options(job.options, target, size)
    if size == "mini":
        raise WrongCall("the deck's dice do not fit on mini cards: choose a larger size")
    with job.running():
        played, seed = job.game(game), job.seed(FIXED_SEED)
        deck = played.deck(cards, Dealer(seed))
        if deck.worst_error > POOR_ERROR:
            message = (
                f"so small a deck is up to {float(deck.worst_error) * 100:.1f} points off real dice"
            )
            job.problems.warning(
                "deck-unfair", NOWHERE, message, "use more --cards for fairer odds"
            )
        stack = CardStack(deck.stack.title, [*deck.stack.cards, *slip_cards(played, deck)])
        stack = at_size(only_numbered(deck.stack, only) if only else stack, size)
        printer = job.printer(played)
        made = card_files(printer, stack, job.out, f"{game}-deck{'-reprint' * bool(only)}", target)
        data = {} if only else {f"{game}-deck.json": deck.as_json(game, seed)}
        job.folders.append(
            Folder(job.out, f"{game} deck {target}", made.files | data, sweep=not only)
        )
        job.summary = cards_summary(job.out, printer, [made], target)
    return job.result()
