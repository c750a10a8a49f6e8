"""`spypress deck`."""

from typing import Any

import click

from spypress.cli.options import PRINTING, game_argument, shared
from spypress.cli.report import run


@click.command()
@game_argument
@click.option("--cards", type=int, metavar="N", help="How many cards.  [default: 54]")
@shared(*PRINTING, "seed")
def deck(game: str, cards: int | None, **given: Any) -> None:
    """A pre-rolled deck to draw from in place of dice.

    \b
    Example:
      spypress deck superspy --cards 72
    """
    from spypress.jobs import make_deck

    run(lambda options: make_deck(game, options, cards=cards), given)
