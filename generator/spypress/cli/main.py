"""The `spypress` command."""

import io
import sys

import click

from spypress.cli.calibrate import calibrate
from spypress.cli.cards import cards
from spypress.cli.check import check
from spypress.cli.deck import deck
from spypress.cli.following import next_
from spypress.cli.handout import handout
from spypress.cli.icons import icons
from spypress.cli.importing import import_
from spypress.cli.invocation import Program
from spypress.cli.kit import kit
from spypress.cli.new import new
from spypress.cli.odds import odds
from spypress.cli.props import new_props, props
from spypress.cli.setup import setup
from spypress.cli.sheets import sheets
from spypress.cli.studio import studio
from spypress.cli.tables import tables
from spypress.cli.zine import new_zine, zine

new.add_command(new_zine)
new.add_command(new_props)


@click.group(
    cls=Program,
    commands=[
        kit,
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
