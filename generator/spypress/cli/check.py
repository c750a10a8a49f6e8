"""`spypress check`."""

from typing import Any

import click

from spypress.cli.options import PATH, READING, shared
from spypress.cli.report import run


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
