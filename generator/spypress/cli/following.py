"""`spypress next`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from spypress.cli.options import PATH, READING, shared
from spypress.cli.report import run

if TYPE_CHECKING:
    from spypress.jobs import Result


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
@shared("paper", "seed", "era", "force", *READING)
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
        more_json=_as_json,
    )


def _as_json(result: "Result") -> dict[str, object]:
    told = asdict(result.following) if result.following else {}
    return {"following": {k: str(v) if isinstance(v, Path) else v for k, v in told.items()}}
