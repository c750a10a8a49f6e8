"""`spypress studio`."""

import gc
import sys
from pathlib import Path

import click

from spypress.cli.options import PATH


@click.command()
@click.argument("folder", type=PATH, default=".")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port to listen on.  [default: 1963, or the next that is free]",
)
@click.option("--no-browser", is_flag=True, help="Print the address, and open nothing.")
def studio(folder: str, port: int | None, no_browser: bool) -> None:
    """Build agents and nights on a page in your browser.

    The page reads and saves ordinary files in FOLDER, by default this one.

    \b
    Example:
      spypress studio game-night
    """
    import webbrowser
    from threading import Thread

    from spypress.base.problems import Problems
    from spypress.output.cache import caching
    from spypress.studio.server import Studio

    gc.enable()
    problems = Problems()
    with problems.catching():
        opened = Studio(Path(folder), port)
        click.echo(f"The studio is open at {opened.address}")
        click.echo(f"Its files are in {click.format_filename(Path.cwd())}. Ctrl-C closes it.")
        if not no_browser:
            # Some browsers hold on to the call until they are closed.
            Thread(target=webbrowser.open, args=[opened.address], daemon=True).start()
        with caching():
            opened.serve()
    for problem in problems.in_order():
        click.echo(str(problem), err=True)
    sys.exit(1 if problems.has_errors else 0)
