"""`spypress kit`."""

from typing import Any

import click

from spypress.base.seeds import fresh_seed
from spypress.cli.options import IMPOSING, PATH, PRINTING, shared
from spypress.cli.report import run
from spypress.games.registry import GAMES


@click.command()
@click.argument("source", metavar="[NIGHT.yaml | FOLDER | GAME]", type=PATH, required=False)
@shared(*PRINTING, *IMPOSING, "columns", "seed", "era", "fillable")
def kit(source: str | None, **given: Any) -> None:
    """Make everything for one night, or for a room of tables.

    Give a night file, or a game (mirrors or superspy) for a freshly drawn starter kit. With
    neither, you get a starter kit for each game. A folder of nights gives a kit for each, with a
    seating list, table signs and print files for the whole room.

    \b
    Example:
      spypress kit mirrors --paper a4
    """
    from spypress.jobs import make_kit

    if given["watch"] and source in GAMES and given["seed"] is None:
        given["seed"] = fresh_seed()  # Drawn once, or every rebuild would be another night.
    run(lambda options: make_kit(source, options), given)
