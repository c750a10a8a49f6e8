"""Options that mean the same on every command."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from spypress.base.paper import INKS, PAPERS
from spypress.base.seeds import MOST_SEED
from spypress.games.registry import GAMES

F = TypeVar("F", bound=Callable[..., Any])

# Not checked here: a missing file is a problem in the input (exit 1), not a wrong call.
PATH = click.Path(readable=False)
game_argument = click.argument("game", type=click.Choice(GAMES, case_sensitive=False))

_OPTIONS = {
    "out": click.option(
        "-o", "--out", type=PATH, metavar="DIR", help="The folder to write to.  [default: output]"
    ),
    "here": click.option(
        "-o", "--out", type=PATH, metavar="DIR", help="The folder to write to.  [default: this one]"
    ),
    "paper": click.option(
        "--paper",
        type=click.Choice(list(PAPERS), case_sensitive=False),
        help="The paper size.  [default: the file's, then your settings', then your region's]",
    ),
    "ink": click.option(
        "--ink",
        type=click.Choice(INKS, case_sensitive=False),
        default="full",
        help="Saver is black line work with no fills.  [default: full]",
    ),
    "fillable": click.option(
        "--fillable", is_flag=True, help="Give agents' sheets fields to type into."
    ),
    "seed": click.option(
        "--seed",
        type=click.IntRange(0, MOST_SEED),
        metavar="N",
        help="The same seed gives the same draws.",
    ),
    "rules": click.option(
        "--rules", type=PATH, metavar="FILE", help="House rules, which win over all others."
    ),
    "packs": click.option(
        "--pack",
        "packs",
        type=PATH,
        metavar="DIR",
        multiple=True,
        help="A pack of content; may be repeated.",
    ),
    "root": click.option(
        "--root", type=PATH, metavar="DIR", help="A further folder that files may refer to."
    ),
    "force": click.option(
        "--force", is_flag=True, help="Overwrite files that you made or changed."
    ),
    "json": click.option("--json", "as_json", is_flag=True, help="Report as one JSON object."),
}
READING = ("rules", "packs", "root", "json")
PRINTING = ("out", "paper", "ink", "force", *READING)


def shared(*names: str) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for name in reversed(_OPTIONS):
            if name in names:
                command = _OPTIONS[name](command)
        return command

    return decorate
