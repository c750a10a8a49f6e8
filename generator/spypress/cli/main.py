"""The `spypress` command."""

import click

from spypress.cli.computer import calibrate, setup, studio
from spypress.cli.files import check, import_, missions, next_, odds, tables
from spypress.cli.new import new
from spypress.cli.options import Program
from spypress.cli.printing import cards, deck, handout, icons, kit, props, sheets, zine

COMMANDS_BY_JOB: dict[str, list[click.Command]] = {
    "Do it all with buttons": [studio],
    "Play tonight": [kit, missions, sheets, deck, odds],
    "Bring your own agents and missions": [new, check, handout, import_],
    "Run a campaign or a convention": [next_, tables],
    "Make cards and props": [cards, props, icons],
    "Publish": [zine],
    "Set up this computer": [setup, calibrate],
}


class _GroupedByJob(Program):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.commands))
        for job, commands in COMMANDS_BY_JOB.items():
            with formatter.section(job):
                formatter.write_dl(
                    (f"{command.name:<{width}}", command.get_short_help_str(100))
                    for command in commands
                )


@click.group(
    cls=_GroupedByJob,
    commands=[command for commands in COMMANDS_BY_JOB.values() for command in commands],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="spypress", prog_name="spypress")
def main() -> None:
    """Print everything for a night of spy role-playing.

    Where a command asks for a GAME, type mirrors (Wilderness of Mirrors) or superspy (Spy. SUPER
    Spy.). Type --help after any command to see what it takes.

    \b
    Example:
      spypress kit
    """
