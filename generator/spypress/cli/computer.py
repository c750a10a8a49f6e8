"""The commands that open the studio, and that set up this computer and its printer."""

import gc
import sys
from pathlib import Path
from typing import Any

import click

from spypress.cli.options import PATH, shared
from spypress.cli.report import run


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
    """Open the studio, which is a page in your browser.

    The page reads and saves ordinary files in FOLDER, by default this one.

    \b
    Example:
      spypress studio game-night
    """
    import webbrowser
    from threading import Thread

    from spypress.base.problems import Problems
    from spypress.pdf.cache import caching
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


@click.command()
@click.option("--remove", is_flag=True, help="Delete what setup fetched.")
@shared("json")
def setup(remove: bool, **given: Any) -> None:
    """Fetch Pango, which sets the type, if this computer lacks it.

    It comes from conda-forge into a folder of your own, and needs no administrator. No other
    command uses the network.

    \b
    Example:
      spypress setup
    """
    from spypress import jobs

    run(lambda options: jobs.setup(options, remove=remove), given)


Reading = tuple[float, float] | None


@click.command()
@click.option("--top", nargs=2, type=float, metavar="ACROSS UP", help="The readings at the top.")
@click.option(
    "--bottom", nargs=2, type=float, metavar="ACROSS UP", help="The readings at the bottom."
)
@click.option("--ruler", type=float, metavar="MM", help="How long the ruler came out.")
@click.option("--remove", is_flag=True, help="Forget what was saved for this printer and flip.")
@shared("out", "paper", "backs", "printer", "force", "json")
def calibrate(
    top: Reading, bottom: Reading, ruler: float | None, remove: bool, **given: Any
) -> None:
    """Line up your printer's two sides.

    Run it once for a test page, and again with what you read from that.

    \b
    Example:
      spypress calibrate
      spypress calibrate --printer attic --top 1 -0.5 --bottom 1.5 -0.5 --ruler 150
    """
    from spypress import jobs

    run(
        lambda options: jobs.calibrate(options, top=top, bottom=bottom, ruler=ruler, remove=remove),
        given,
    )
