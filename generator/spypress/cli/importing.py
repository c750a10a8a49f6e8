"""`spypress import`."""

from typing import Any

import click

from spypress.cli.options import PATH, READING, shared
from spypress.cli.report import run


@click.command("import")
@click.argument("paths", metavar="PATH...", type=PATH, nargs=-1, required=True)
@shared("here", "force", "columns", *READING)
def import_(paths: tuple[str, ...], **given: Any) -> None:
    """Save the agents in filled PDFs and rosters (CSV, xlsx, ods or xls) as YAML files.

    \b
    Example:
      spypress import sign-ups.csv -o team
    """
    from spypress.jobs import import_agents

    run(lambda options: import_agents(paths, options), given)
