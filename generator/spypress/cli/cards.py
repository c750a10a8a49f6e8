"""`spypress cards`."""

from dataclasses import replace
from typing import Any

import click

from spypress.base.card_sizes import CARD_SIZES
from spypress.cli.options import (
    IMPOSING,
    PRINTING,
    card_target_option,
    game_argument,
    only_option,
    shared,
)
from spypress.cli.report import run

size_option = click.option(
    "--size",
    type=click.Choice(list(CARD_SIZES), case_sensitive=False),
    help="The size of the cards.  [default: poker]",
)


@click.command()
@game_argument
@click.argument("sets", metavar="[SET]...", nargs=-1)
@click.option("--list", "only_list", is_flag=True, help="Name the game's sets, and print nothing.")
@only_option
@card_target_option
@size_option
@shared(*PRINTING, *IMPOSING, "seed", "era")
def cards(
    game: str,
    sets: tuple[str, ...],
    only_list: bool,
    only: list[int] | None,
    target: str,
    size: str | None,
    **given: Any,
) -> None:
    """Whole sets of mission-prep cards; with no SET, all of them.

    \b
    Example:
      spypress cards superspy villains schemes
    """
    from spypress.jobs import Options, Result, card_sets, check_files, make_cards

    names: list[str] = []

    def list_sets(options: Options) -> Result:
        names[:] = card_sets(game, options)
        return replace(check_files([], options), summary="\n".join(names))

    if only_list:
        run(list_sets, given, more_json=lambda _: {"sets": names})
    else:
        run(
            lambda it: make_cards(game, it, sets=sets, only=only or (), target=target, size=size),
            given,
        )
