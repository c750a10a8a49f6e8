"""`spypress odds`."""

from typing import TYPE_CHECKING, Any

import click

from spypress.cli.options import READING, game_argument, shared
from spypress.cli.report import run

if TYPE_CHECKING:
    from spypress.jobs import Result


@click.command()
@game_argument
@click.option("--dice", type=int, metavar="N", help="Only this pool.")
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
    """Exact odds for every pool of dice.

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
        show=_show,
        more_json=_as_json,
    )


def _show(result: "Result") -> None:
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


def _as_json(result: "Result") -> dict[str, object]:
    assert result.table
    rows = [vars(row) | {"chances": list(map(str, row.chances))} for row in result.table.rows]
    return {"outcomes": result.table.outcomes, "table": rows}
