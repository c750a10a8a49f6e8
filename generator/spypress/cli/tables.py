"""`spypress tables`."""

from dataclasses import asdict
from itertools import groupby
from typing import Any

import click

from spypress.base.problems import quoted
from spypress.cli.options import PATH, READING, game_argument, shared
from spypress.cli.report import run


@click.command()
@game_argument
@click.argument("roster", type=PATH)
@click.option(
    "-o", "--out", type=PATH, metavar="DIR", help="The folder to write to.  [default: room]"
)
@click.option("--table-size", type=int, metavar="N", help="Players at a table.  [default: 5, or 1]")
@click.option("--tables", "count", type=int, metavar="N", help="The number of tables.")
@click.option("--same-mission", is_flag=True, help="Every table plays the same mission.")
@shared("paper", "seed", "era", "columns", *READING)
def tables(
    game: str,
    roster: str,
    table_size: int | None,
    count: int | None,
    same_mission: bool,
    **given: Any,
) -> None:
    """Seat the players on a sign-up sheet: a folder a table, each with a night and its agents.

    Run it again on the longer sheet to add late arrivals. Nobody who is seated is changed.

    \b
    Example:
      spypress tables mirrors sign-ups.csv -o room
    """
    from spypress.jobs import seat_tables

    run(
        lambda options: seat_tables(
            game, roster, options, table_size=table_size, tables=count, same_mission=same_mission
        ),
        given,
        _show,
        _as_json,
    )


def _as_json(result: Any) -> dict[str, object]:
    return {"seats": list(map(asdict, result.seats)), "reprint": list(map(asdict, result.reprint))}


def _show(result: Any) -> None:
    for table, seats in groupby(
        (seat for seat in result.seats if seat.new), lambda seat: seat.table
    ):
        click.echo(f"Table {_plain(table)}")
        for seat in seats:
            roles = f" ({', '.join(seat.roles)})" if seat.roles else ""
            click.echo(f"  {_plain(seat.player)} plays {_plain(seat.agent + roles)}")
    if result.reprint:
        click.echo("If the room is printed already, build it again and reprint only:")
    for reprint in result.reprint:
        sheets = f" (for {', '.join(map(_plain, reprint.sheets))})" if reprint.sheets else ""
        click.echo(f"  {reprint.file}{sheets}")


def _plain(text: str) -> str:
    return quoted(text, 200)[1:-1]
