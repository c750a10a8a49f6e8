"""`spypress handout`."""

from typing import Any

import click

from spypress.cli.options import PATH, PRINTING, shared
from spypress.cli.report import run


@click.command()
@click.argument("paths", metavar="PATH...", type=PATH, nargs=-1, required=True)
@click.option("--one-file", is_flag=True, help="Join the sheets in handouts.pdf.")
@click.option(
    "--team", is_flag=True, help="These agents are one team: mark its Experts and leader."
)
@click.option("--leader", metavar="NAME", help="With --team, who leads when there is a tie.")
@shared(*PRINTING, "columns", "seed", "era", "fillable", "large")
def handout(
    paths: tuple[str, ...], one_file: bool, team: bool, leader: str | None, **given: Any
) -> None:
    """Make a filled sheet for each saved agent.

    A path is an agent, a night, a roster, a filled PDF or a folder.

    \b
    Example:
      spypress handout --team team
    """
    from spypress.jobs import make_handouts

    run(
        lambda options: make_handouts(paths, options, one_file=one_file, team=team, leader=leader),
        given,
    )
