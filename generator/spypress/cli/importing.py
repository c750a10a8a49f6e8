"""`spypress import`."""

from dataclasses import asdict
from itertools import groupby
from typing import TYPE_CHECKING, Any

import click

from spypress.base.problems import quoted
from spypress.cli.options import PATH, READING, shared
from spypress.cli.report import run

if TYPE_CHECKING:
    from spypress.jobs import Result


@click.command("import")
@click.argument("paths", metavar="PATH...", type=PATH, nargs=-1, required=True)
@click.option(
    "--update", type=PATH, metavar="FOLDER", help="Change the agents of this folder or night."
)
@click.option("--dry-run", is_flag=True, help="With --update: show the changes, and make none.")
@click.option(
    "--prefer",
    type=click.Choice(["sheet", "file"], case_sensitive=False),
    help="With --update: who wins where both changed the same thing.",
)
@shared("here", "force", "columns", *READING)
def import_(
    paths: tuple[str, ...], update: str | None, dry_run: bool, prefer: str | None, **given: Any
) -> None:
    """Save the agents in filled PDFs and rosters (CSV, xlsx, ods or xls) as YAML files.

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
    return {
        "changes": [
            asdict(change) | {"file": str(change.file), "source": str(change.source)}
            for change in result.changes
        ]
    }
