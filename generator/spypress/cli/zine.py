"""`spypress zine` and `spypress new zine`."""

from typing import Any

import click

from spypress.base.targets import FLIPS, ZINE_TARGETS
from spypress.cli.options import PATH, PRINTING, shared
from spypress.cli.report import run


@click.command()
@click.argument("path", type=PATH, required=False)
@click.option(
    "--for",
    "target",
    type=click.Choice(ZINE_TARGETS, case_sensitive=False),
    default="home",
    help="Home is a booklet and a copy for the screen; spreads are facing pages for the screen; "
    "mini is eight pages on one sheet.  [default: home]",
)
@click.option(
    "--backs",
    type=click.Choice(FLIPS, case_sensitive=False),
    default="long-edge",
    help="The edge on which your printer flips the paper.  [default: long-edge]",
)
@click.option(
    "--thickness",
    type=float,
    default=0.1,
    metavar="MM",
    help="Of one sheet; inner pages move towards the fold to match.  [default: 0.1]",
)
@click.option(
    "--spine",
    type=float,
    default=0,
    metavar="MM",
    help="For a print shop: the width that it gives you.  [default: 0]",
)
@click.option("--bleed", is_flag=True, help="With --for png: run each page on past its trim.")
@shared(*PRINTING, "columns", "seed")
def zine(path: str | None, target: str, thickness: float, spine: float, **given: Any) -> None:
    """Make a zine from Markdown or Word, for the screen and for stapling.

    PATH is a .md or .docx file, a folder of them, or a zine.yaml. Leave it out for the bundled
    zine, or give a GAME for that game's pocket reference.

    \b
    Example:
      spypress zine my-zine --backs short-edge
    """
    from spypress.jobs import make_zine

    run(
        lambda options: make_zine(path, options, target=target, thickness=thickness, spine=spine),
        given,
    )


@click.command("zine")
@click.argument("path", type=PATH, required=False)
@click.option(
    "--from",
    "text",
    type=PATH,
    metavar="TEXT",
    help="Write only a zine.yaml, beside this .md or .docx file or in this folder of them.",
)
@shared("here", "paper", "packs", "force", "json")
def new_zine(path: str | None, text: str | None, **given: Any) -> None:
    """Make a zine with two short chapters to write over. PATH is "zine" unless given.

    \b
    Example:
      spypress new zine night-train
    """
    from spypress import jobs

    run(lambda options: jobs.new_zine(path, options, text=text), given)
