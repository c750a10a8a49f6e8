"""`spypress setup`."""

from typing import Any

import click

from spypress.cli.options import shared
from spypress.cli.report import run


@click.command()
@click.option("--remove", is_flag=True, help="Delete what setup fetched.")
@shared("json")
def setup(remove: bool, **given: Any) -> None:
    """Fetch Pango, which sets the type, if this computer lacks it.

    It comes from conda-forge into a folder of your own, and needs no administrator. No other
    command uses the network.

    \b
    Example:
      spypress setup
    """
    from spypress import jobs

    run(lambda options: jobs.setup(options, remove=remove), given)
