"""`spypress deck`."""

from typing import Any

import click

from spypress.cli.cards import size_option
from spypress.cli.options import (
    IMPOSING,
    PRINTING,
    card_target_option,
    game_argument,
    only_option,
    shared,
)
from spypress.cli.report import run


@click.command()
@game_argument
@click.option("--cards", type=int, metavar="N", help="How many cards.  [default: 54]")
@only_option
@card_target_option
@size_option
@shared(*PRINTING, *IMPOSING, "seed", "era")
def deck(
    game: str,
    cards: int | None,
    only: list[int] | None,
    target: str,
    size: str | None,
    **given: Any,
) -> None:
    """Make a pre-rolled deck to draw from in place of dice.

    \b
    Example:
      spypress deck superspy --cards 72
    """
    from spypress.jobs import make_deck

    run(
        lambda options: make_deck(
            game, options, cards=cards, only=only or (), target=target, size=size
        ),
        given,
    )
