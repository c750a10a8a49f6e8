"""`spypress sheets`."""

from typing import Any

import click

from spypress.cli.options import PRINTING, game_argument, shared
from spypress.cli.report import run


@click.command()
@game_argument
@shared(*PRINTING, "fillable", "large")
def sheets(game: str, **given: Any) -> None:
    """Blank sheets, for the players and the game master.

    \b
    Example:
      spypress sheets superspy --ink saver
    """
    from spypress.jobs import make_sheets

    run(lambda options: make_sheets(game, options), given)
