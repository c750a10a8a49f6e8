"""`spypress new`, which starts each kind of saved file."""

from typing import Any

import click

from spypress.cli.options import PATH, READING, game_argument, shared
from spypress.cli.report import run

path_argument = click.argument("path", type=PATH, required=False)
DRAWING = ("here", "seed", "force", *READING)


@click.group()
def new() -> None:
    """Start a file of your own, with comments on what to change.

    \b
    Example:
      spypress new night mirrors
    """


@new.command()
@game_argument
@path_argument
@shared(*DRAWING)
def agent(game: str, path: str | None, **given: Any) -> None:
    """Make one agent. PATH is a YAML file or a folder.

    \b
    Example:
      spypress new agent superspy ida.yaml
    """
    from spypress.jobs import new_agent

    run(lambda options: new_agent(game, path, options), given)


@new.command()
@game_argument
@path_argument
@click.option("--size", type=int, metavar="N", help="How many agents.  [default: the game's usual]")
@shared(*DRAWING)
def team(game: str, path: str | None, size: int | None, **given: Any) -> None:
    """Make a folder of agents who work well together. PATH is "team" unless given.

    \b
    Example:
      spypress new team mirrors --size 5
    """
    from spypress.jobs import new_team

    run(lambda options: new_team(game, path, options, size=size), given)


@new.command()
@game_argument
@path_argument
@shared(*DRAWING, "paper", "era", "mission")
def night(game: str, path: str | None, **given: Any) -> None:
    """Make a night file for "spypress kit". PATH is "night.yaml" unless given.

    \b
    Example:
      spypress new night superspy friday.yaml
    """
    from spypress.jobs import new_night

    run(lambda options: new_night(game, path, options), given)


@new.command()
@game_argument
@path_argument
@click.option(
    "--from",
    "start",
    type=PATH,
    metavar="ID | drawn | NIGHT",
    help="Write out this mission to edit, in place of the short example.",
)
@shared(*DRAWING, "era")
def mission(game: str, path: str | None, start: str | None, **given: Any) -> None:
    """Make a mission of your own. PATH is "mission.yaml" unless given.

    \b
    Example:
      spypress new mission superspy heist.yaml --from drawn
    """
    from spypress.jobs import new_mission

    run(lambda options: new_mission(game, path, options, start=start), given)


@new.command()
@path_argument
@shared("here", "force", "json")
def pack(path: str | None, **given: Any) -> None:
    """Make a pack of your own content. PATH is "pack" unless given.

    \b
    Example:
      spypress new pack cold-war
    """
    from spypress.jobs import new_pack

    run(lambda options: new_pack(path, options), given)


@new.command()
@path_argument
@shared("here", "force", "json")
def cards(path: str | None, **given: Any) -> None:
    """Make a file of your own cards. PATH is "cards.yaml" unless given.

    \b
    Example:
      spypress new cards clues.yaml
    """
    from spypress.jobs import new_cards

    run(lambda options: new_cards(path, options), given)


@new.command("props")
@path_argument
@shared("here", "force", "json")
def new_props(path: str | None, **given: Any) -> None:
    """Make a file with one prop of each kind. PATH is "props.yaml" unless given.

    \b
    Example:
      spypress new props
    """
    from spypress import jobs

    run(lambda options: jobs.new_props(path, options), given)


@new.command("zine")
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
