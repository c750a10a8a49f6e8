"""The commands that check and update saved files, and the one that prints odds."""

from dataclasses import asdict
from itertools import groupby
from typing import TYPE_CHECKING, Any, cast

import click

from spypress.base.problems import quoted
from spypress.cli.options import PATH, READING, game_argument, shared
from spypress.cli.report import run

if TYPE_CHECKING:
    from spypress.jobs import Result


@click.command()
@click.argument("paths", metavar="PATH...", type=PATH, nargs=-1, required=True)
@click.option(
    "--layout", is_flag=True, help="Also set the pages, to find overflow and missing letters."
)
@shared(*READING, "paper", "ink", "columns", "seed", "era", "watch")
def check(paths: tuple[str, ...], layout: bool, **given: Any) -> None:
    """Find every problem in your files, and write nothing.

    A path is an agent, a night, a roster, a filled PDF, a zine, house rules, a pack or a folder.

    \b
    Example:
      spypress check night.yaml team
    """
    from spypress.jobs import check_files

    run(lambda options: check_files(paths, options, layout=layout), given)


@click.command("import")
@click.argument("paths", metavar="PATH...", type=PATH, nargs=-1, required=True)
@click.option(
    "--update", type=PATH, metavar="FOLDER", help="Change the agents of this folder or night."
)
@click.option("--dry-run", is_flag=True, help="Show an update's changes, and make none.")
@click.option(
    "--prefer",
    type=click.Choice(["sheet", "file"], case_sensitive=False),
    help="Say who wins if both changed the same thing.",
)
@shared("here", "force", "columns", *READING)
def import_(
    paths: tuple[str, ...], update: str | None, dry_run: bool, prefer: str | None, **given: Any
) -> None:
    """Save the agents in filled PDFs and spreadsheets as files.

    \b
    Examples:
      spypress import sign-ups.csv -o team
      spypress import returned.pdf --update team
    """
    from spypress.jobs import import_agents, update_agents

    if update is not None:
        run(
            lambda options: update_agents(paths, update, options, dry_run=dry_run, prefer=prefer),
            given,
            _show_changes,
            _changes_as_json,
        )
    elif dry_run or prefer:
        raise click.UsageError("--dry-run and --prefer go with --update FOLDER")
    else:
        run(lambda options: import_agents(paths, options), given)


def _show_changes(result: "Result") -> None:
    for (file, agent), changes in groupby(
        result.changes, lambda change: (change.file, change.agent)
    ):
        click.echo(f"{quoted(agent, 200)}, in {click.format_filename(file)}:")
        for change in changes:
            click.echo(f"  {change}")


def _changes_as_json(result: "Result") -> dict[str, object]:
    return {"changes": list(map(asdict, result.changes))}


@click.command("next")
@click.argument("night", type=PATH)
@click.argument("path", type=PATH, required=False)
@click.option(
    "--kit",
    type=PATH,
    metavar="DIR",
    help="Where NIGHT was printed.  [default: output, if it is there]",
)
@click.option(
    "--returning", metavar="VILLAIN", help='Bring back an earlier villain: a name, or "last".'
)
@click.option(
    "--replace", "replace_lost", is_flag=True, help="Take on a new agent for each one lost."
)
@shared("paper", "seed", "era", "mission", "force", *READING)
def next_(
    night: str,
    path: str | None,
    kit: str | None,
    returning: str | None,
    replace_lost: bool,
    **given: Any,
) -> None:
    """Write the following night of a campaign.

    NIGHT is the night that was played, or its kit's folder. The new one has the same team, in
    files of its own, and repeats nothing. PATH is its file, or a folder for it.

    \b
    Example:
      spypress next night.yaml
    """
    from spypress.jobs import next_night

    run(
        lambda options: next_night(
            night, path, options, kit=kit, returning=returning, replace_lost=replace_lost
        ),
        given,
        more_json=_following_as_json,
    )


def _following_as_json(result: "Result") -> dict[str, object]:
    return {"following": asdict(result.following) if result.following else {}}


@click.command()
@game_argument
@click.argument("roster", type=PATH)
@click.option(
    "-o", "--out", type=PATH, metavar="DIR", help="The folder to write to.  [default: room]"
)
@click.option(
    "--table-size",
    type=int,
    metavar="N",
    help="Seat this many at a table.  [default: 5 for mirrors]",
)
@click.option("--tables", "count", type=int, metavar="N", help="The number of tables.")
@click.option("--same-mission", is_flag=True, help="Every table plays the same mission.")
@click.option("--no-headings", is_flag=True, help="The first row is a player, like the others.")
@shared("paper", "seed", "era", "mission", "columns", *READING)
def tables(
    game: str,
    roster: str,
    table_size: int | None,
    count: int | None,
    same_mission: bool,
    no_headings: bool,
    **given: Any,
) -> None:
    """Seat the players on a sign-up sheet at tables.

    Each table gets a folder, with a night and its agents. Run it again on the longer sheet to add
    late arrivals. Nobody who is seated is changed.

    \b
    Example:
      spypress tables mirrors sign-ups.csv -o room
    """
    from spypress.jobs import seat_tables

    run(
        lambda options: seat_tables(
            game,
            roster,
            options,
            table_size=table_size,
            tables=count,
            same_mission=same_mission,
            no_headings=no_headings,
        ),
        given,
        _show_seating,
        _seating_as_json,
    )


def _seating_as_json(result: Any) -> dict[str, object]:
    return {"seats": list(map(asdict, result.seats)), "reprint": list(map(asdict, result.reprint))}


def _show_seating(result: Any) -> None:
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
    if any("/" in reprint.file for reprint in result.reprint):
        click.echo("A short kit has those pages in each table's print-sheets.pdf files.")


def _plain(text: str) -> str:
    return quoted(text, 200)[1:-1]


@click.command()
@game_argument
@click.option("--dice", type=int, metavar="N", help="Show only this pool.")
@click.option(
    "--penalty", type=click.IntRange(0), default=0, metavar="N", help="Take N from every total."
)
@click.option(
    "--setbacks",
    type=click.IntRange(0),
    metavar="N",
    help="Setbacks spent on the roll, or crossed off.",
)
@click.option("--resolve", is_flag=True, help="Spend Resolve to reroll the dice that miss.")
@shared(*READING)
def odds(
    game: str, dice: int | None, penalty: int, setbacks: int | None, resolve: bool, **given: Any
) -> None:
    """Show the exact odds for every pool of dice.

    \b
    Example:
      spypress odds mirrors --penalty 5
    """
    from spypress.jobs import work_out_odds

    run(
        lambda options: work_out_odds(
            game, options, dice=dice, penalty=penalty, setbacks=setbacks, resolve=resolve
        ),
        given,
        show=_show_odds,
        more_json=_odds_as_json,
    )


def _show_odds(result: "Result") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    assert result.table
    rows = result.table.rows
    conditions = [
        "dice",
        *(key for key in ("penalty", "setbacks") if any(getattr(row, key) for row in rows)),
    ]
    table = Table(title=result.table.title, box=box.SIMPLE_HEAD, show_lines=False, pad_edge=False)
    for head in (*map(str.capitalize, conditions), *result.table.outcomes):
        table.add_column(head, justify="right", overflow="fold")
    for row in rows:
        chances = [f"{float(c):.1%}\n{c}" if 0 < c < 1 else f"{float(c):.0%}" for c in row.chances]
        table.add_row(*(str(getattr(row, key)) for key in conditions), *chances)
    Console(markup=False, highlight=False).print(table)


def _odds_as_json(result: "Result") -> dict[str, object]:
    assert result.table
    rows = [vars(row) | {"chances": list(map(str, row.chances))} for row in result.table.rows]
    return {"outcomes": result.table.outcomes, "table": rows}


@click.command()
@game_argument
@shared("era", "packs", "json")
def missions(game: str, **given: Any) -> None:
    """List the missions that are ready to play, with no spoiler.

    \b
    Example:
      spypress missions superspy --era modern
    """
    from spypress.jobs import list_missions

    def show(result: Any) -> None:
        for mission in result.missions:
            era = f" ({mission.era})" if mission.era else ""
            click.echo(f"{click.style(mission.id, bold=True)}: {mission.title}{era}")
            if mission.blurb:
                click.echo(
                    click.wrap_text(mission.blurb, initial_indent="  ", subsequent_indent="  ")
                )

    run(
        lambda options: list_missions(game, options),
        given,
        show,
        lambda result: {"missions": [*map(asdict, cast(Any, result).missions)]},
    )
