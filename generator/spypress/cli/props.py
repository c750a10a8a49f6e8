"""`spypress props` and `spypress new props`."""

from typing import Any

import click

from spypress.cli.new import path_argument
from spypress.cli.options import PATH, PRINTING, shared
from spypress.cli.report import run


@click.command()
@click.argument("paths", metavar="PATH...", type=PATH, nargs=-1, required=True)
@shared(*PRINTING, "seed", "era", "columns")
def props(paths: tuple[str, ...], **given: Any) -> None:
    """Make passes, telegrams and other things to hand across the table.

    A path is a file of props, a night, an agent, a roster or a folder.

    \b
    Example:
      spypress props night.yaml
    """
    from spypress.jobs import make_props

    run(lambda options: make_props(paths, options), given)


@click.command("props")
@path_argument
@shared("here", "force", "json")
def new_props(path: str | None, **given: Any) -> None:
    """Make a file with one prop of each kind. PATH is "props.yaml" unless given.

    \b
    Example:
      spypress new props
    """
    from spypress import jobs

    run(lambda options: jobs.new_props(path, options), given)
