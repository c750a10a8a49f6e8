"""`spypress calibrate`."""

from typing import Any

import click

from spypress.cli.options import shared
from spypress.cli.report import run

Reading = tuple[float, float] | None


@click.command()
@click.option("--top", nargs=2, type=float, metavar="ACROSS UP", help="The readings at the top.")
@click.option(
    "--bottom", nargs=2, type=float, metavar="ACROSS UP", help="The readings at the bottom."
)
@click.option("--ruler", type=float, metavar="MM", help="How long the ruler came out.")
@shared("out", "paper", "backs", "printer", "force", "json")
def calibrate(top: Reading, bottom: Reading, ruler: float | None, **given: Any) -> None:
    """Line up your printer's two sides.

    Run it once for a test page, and again with what you read from that.

    \b
    Example:
      spypress calibrate
      spypress calibrate --printer attic --top 1 -0.5 --bottom 1.5 -0.5 --ruler 150
    """
    from spypress import jobs

    run(lambda options: jobs.calibrate(options, top=top, bottom=bottom, ruler=ruler), given)
