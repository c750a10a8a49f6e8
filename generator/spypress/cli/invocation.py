"""Help whose examples start as this user starts spypress, for every command alike."""

from collections.abc import Iterable
from typing import Any

import click

from spypress.base.invocation import as_typed, program

__all__ = ["Program", "as_typed", "program"]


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


def _respell_help(command: click.Command) -> None:
    command.context_class = _Context
    if isinstance(command, click.Group):
        for inner in command.commands.values():
            _respell_help(inner)
