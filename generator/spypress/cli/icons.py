"""`spypress icons`."""

from typing import Any

import click

from spypress.cli.options import shared
from spypress.cli.report import run


@click.command()
@click.argument("words", metavar="[WORD]...", nargs=-1)
@click.option("--show", is_flag=True, help="Also print the icons, each over its name.")
@shared("out", "paper", "ink", "force", "json")
def icons(words: tuple[str, ...], show: bool, **given: Any) -> None:
    """Name the icons that cards can have; with no WORD, all of them.

    \b
    Example:
      spypress icons key --show
    """
    from spypress.jobs import find_icons, list_icons

    asked = " ".join(words)
    run(
        lambda options: list_icons(asked, options, show=show),
        given | {"backs": "none"},
        more_json=lambda _: {"icons": find_icons(asked)},
    )
