"""`spypress cards`."""

from dataclasses import replace
from typing import Any

import click

from spypress.base.card_sizes import CARD_SIZES
from spypress.cli.options import (
    IMPOSING,
    PATH,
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
@click.argument("sets", metavar="[SET|FILE]...", nargs=-1)
@click.option("--list", "only_list", is_flag=True, help="Name the game's sets, and print nothing.")
@only_option
@card_target_option
@size_option
@click.option("--back-title", metavar="WORDS", help="For the backs of a FILE's cards.")
@click.option("--back-picture", type=PATH, metavar="FILE", help="For the backs of a FILE's cards.")
@shared(*PRINTING, *IMPOSING, "seed", "era", "columns")
def cards(
    game: str,
    sets: tuple[str, ...],
    only_list: bool,
    only: list[int] | None,
    target: str,
    size: str | None,
    back_title: str | None,
    back_picture: str | None,
    **given: Any,
) -> None:
    """Make whole sets of mission-prep cards; with no SET, all of them.

    A FILE of your own cards is YAML, CSV or xlsx, with a title and a text for each.

    \b
    Example:
      spypress cards superspy villains schemes
    """
    from spypress.jobs import Options, Result, card_sets, check_files, make_cards

    names: list[str] = []

    def list_sets(options: Options) -> Result:
        names[:] = card_sets(game, options)
        return replace(check_files([], options), summary="\n".join(names))

    def make(options: Options) -> Result:
        return make_cards(
            game,
            options,
            sets=sets,
            only=only or (),
            target=target,
            size=size,
            back_title=back_title,
            back_picture=back_picture,
        )

    if only_list:
        run(list_sets, given, more_json=lambda _: {"sets": names})
    else:
        run(make, given)
