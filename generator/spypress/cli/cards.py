"""`spypress cards`."""

import json
from typing import Any

import click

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
@click.argument("sets", metavar="[SET]...", nargs=-1)
@click.option("--list", "only_list", is_flag=True, help="Name the game's sets, and print nothing.")
@only_option
@card_target_option
@shared(*PRINTING, *IMPOSING, "seed")
def cards(
    game: str,
    sets: tuple[str, ...],
    only_list: bool,
    only: list[int] | None,
    target: str,
    **given: Any,
) -> None:
    """Whole sets of mission-prep cards; with no SET, all of them.

    \b
    Example:
      spypress cards superspy villains schemes
    """
    from spypress.jobs import card_sets, make_cards

    if not only_list:
        run(
            lambda options: make_cards(game, options, sets=sets, only=only or (), target=target),
            given,
        )
    elif given["as_json"]:
        click.echo(json.dumps({"written": [], "problems": [], "sets": card_sets(game)}))
    else:
        click.echo("\n".join(card_sets(game)))
