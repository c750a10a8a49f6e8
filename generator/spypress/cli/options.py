"""Options that mean the same on every command, and help whose examples start as this user does."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

import click

from spypress.base.eras import ERAS
from spypress.base.invocation import as_typed
from spypress.base.paper import BACKS, CARD_TARGETS, INKS, PAPERS
from spypress.base.seeds import MOST_SEED
from spypress.games.registry import GAMES

F = TypeVar("F", bound=Callable[..., Any])

# Not checked here: a missing file is a problem in the input (exit 1), not a wrong call.
PATH = click.Path(readable=False)
# A pack may bring a game of its own, so it is the job that refuses an unknown one.
game_argument = click.argument(
    "game",
    type=str.lower,
    shell_complete=lambda _, __, typed: [game for game in GAMES if game.startswith(typed)],
)


def _columns(_: click.Context, __: click.Parameter, typed: tuple[str, ...]) -> dict[str, str]:
    columns: dict[str, str] = {}
    for said in typed:
        heading, _equals, key = (part.strip() for part in said.rpartition("="))
        if not heading or not key:
            raise click.BadParameter('write a heading and a key, as in "Who are you?=player"')
        if columns.setdefault(heading, key) != key:
            raise click.BadParameter(f'"{heading}" is given two keys')
    return columns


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
    "large": click.option(
        "--large-print", is_flag=True, help="Use type of 14 pt or more, on more pages."
    ),
    "backs": click.option(
        "--backs",
        type=click.Choice(BACKS, case_sensitive=False),
        default=BACKS[0],
        help="How cards get their backs.  [default: long-edge]",
    ),
    "bleed": click.option("--bleed", is_flag=True, help="Leave a gutter around each card."),
    "printer": click.option(
        "--printer",
        metavar="NAME",
        help='A calibrated printer, or "none".  [default: the last one]',
    ),
    "seed": click.option(
        "--seed",
        type=click.IntRange(0, MOST_SEED),
        metavar="N",
        help="The same seed gives the same draws.",
    ),
    "era": click.option(
        "--era",
        type=click.Choice(ERAS, case_sensitive=False),
        help="When it is set.  [default: the night's, then cold-war]",
    ),
    "mission": click.option(
        "--mission",
        type=PATH,
        metavar="FILE | ID | drawn",
        help="Play your own mission, one of ours, or one put together from lists.",
    ),
    "rules": click.option(
        "--rules", type=PATH, metavar="FILE", help="Use these house rules over all others."
    ),
    "packs": click.option(
        "--pack",
        "packs",
        type=PATH,
        metavar="DIR",
        multiple=True,
        help="Use a pack. It may be repeated, and the later wins.",
    ),
    "columns": click.option(
        "--column",
        "columns",
        metavar='"HEADING=key"',
        multiple=True,
        callback=_columns,
        help='Say what a spreadsheet\'s column is, or "ignore". It may be repeated.',
    ),
    "sheet": click.option(
        "--sheet", metavar="NAME", help="The one worksheet to read.  [default: all that show]"
    ),
    "root": click.option(
        "--root", type=PATH, metavar="DIR", help="Let files refer to this folder too."
    ),
    "force": click.option(
        "--force", is_flag=True, help="Overwrite files of yours, and keep a copy of each."
    ),
    "watch": click.option("--watch", is_flag=True, help="Build again whenever a file changes."),
    "json": click.option("--json", "as_json", is_flag=True, help="Report as one JSON object."),
}
READING = ("rules", "packs", "root", "json")
PRINTING = ("out", "paper", "ink", "force", "watch", *READING)
IMPOSING = ("backs", "bleed", "printer")


class CardNumbers(click.ParamType[list[int]]):
    name = "numbers"

    def convert(self, value: Any, param: Any, ctx: Any) -> list[int]:
        numbers = list[int]()
        for part in str(value).replace(",", " ").split() or [""]:
            if not (match := re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?", part)) or int(
                match[2] or match[1]
            ) < int(match[1]):
                self.fail("write card numbers like 7 or 3,12-14", param, ctx)
            numbers += range(int(match[1]), int(match[2] or match[1]) + 1)
        return numbers


only_option = click.option(
    "--only", type=CardNumbers(), metavar="3,12-14", help="Print just these cards again."
)


def target_option(targets: Sequence[str], about: str) -> Callable[[F], F]:
    choice = click.Choice(targets, case_sensitive=False)
    return click.option(
        "--for", "target", type=choice, default="home", help=f"{about}  [default: home]"
    )


card_target_option = target_option(CARD_TARGETS, "Where the cards are going.")


def shared(*names: str) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for name in reversed(_OPTIONS):
            # Whatever reads a table's columns can choose among its sheets.
            if name in names or (name == "sheet" and "columns" in names):
                command = _OPTIONS[name](command)
        return command

    return decorate


class _Formatter(click.HelpFormatter):
    def write_text(self, text: str) -> None:
        super().write_text(as_typed(text))

    def write_dl(self, rows: Iterable[tuple[str, str]], *args: Any, **kwargs: Any) -> None:
        super().write_dl([(term, as_typed(text)) for term, text in rows], *args, **kwargs)


class _Context(click.Context):
    formatter_class = _Formatter


class Program(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        _respell_help(self)
        # click would name the variable after the way that we were started.
        kwargs.setdefault("complete_var", "_SPYPRESS_COMPLETE")
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.exceptions.NoArgsIsHelpError:
            raise
        except click.UsageError as error:
            lines = [error.format_message(), *_advice_on(error)]
            raise click.UsageError("\n".join(lines), error.ctx) from None


def _advice_on(error: click.UsageError) -> Iterator[str]:
    """Say how to mend a command that was typed wrongly."""
    if "extra argument" in error.message:
        yield "If a name has a space in it, put double quotes round the whole name."
    if isinstance(error, click.MissingParameter) and error.param and error.param.name == "game":
        yield f"Add the game, which is {' or '.join(GAMES)}."
    if error.ctx and (example := re.search(r"Examples?:\n +(.*)", error.ctx.command.help or "")):
        yield as_typed(f"For example: {example[1]}")


def _respell_help(command: click.Command) -> None:
    command.context_class = _Context
    if isinstance(command, click.Group):
        for inner in command.commands.values():
            _respell_help(inner)
