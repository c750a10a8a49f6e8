"""The `spypress` command."""

import io
import sys

import click

from spypress.cli.computer import calibrate, setup, studio
from spypress.cli.files import check, import_, missions, next_, odds, tables
from spypress.cli.new import new
from spypress.cli.options import Program
from spypress.cli.printing import cards, deck, handout, icons, kit, props, sheets, zine


@click.group(
    cls=Program,
    commands=[
        kit,
        missions,
        next_,
        sheets,
        handout,
        deck,
        cards,
        icons,
        props,
        zine,
        check,
        new,
        import_,
        tables,
        odds,
        calibrate,
        studio,
        setup,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="spypress", prog_name="spypress")
def main() -> None:
    """Print everything for a night of spy role-playing.

    GAME is mirrors (Wilderness of Mirrors) or superspy (Spy. SUPER Spy.).

    \b
    Example:
      spypress kit
    """
    for stream in (sys.stdout, sys.stderr):
        # A name that the terminal cannot show must not crash the report.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
