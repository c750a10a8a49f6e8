"""Run a job, show its progress and its result, and exit accordingly."""

import gc
import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import asdict, replace
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from spypress.base.invocation import as_typed
from spypress.base.problems import WrongCall, quoted
from spypress.base.text import counted, keyword

if TYPE_CHECKING:
    from spypress.jobs import Options, Result

MOST_ERRORS_ALIKE = 12
_COLOURS = {"error": "red", "warning": "yellow"}


def run(
    job: Callable[["Options"], "Result"],
    given: dict[str, Any],
    show: Callable[["Result"], None] | None = None,
    more_json: Callable[["Result"], dict[str, object]] | None = None,
) -> None:
    """Run a job and report its result.

    `given` holds the shared options. `show` and `more_json` add to a good result's report.
    """
    as_json, watch = given.pop("as_json"), given.pop("watch", False)

    def build() -> "Result":
        from spypress.jobs import Options
        from spypress.pdf.cache import open_cache
        from spypress.pdf.workers import spawning_allowed

        # A rebuild finds most of its pages in the cache, sooner than a worker could start.
        cache = open_cache()
        spawning = nullcontext() if cache and cache.results else spawning_allowed()
        with spawning, _progress_bar(sys.stderr.isatty() and not as_json) as progress:
            result = job(Options(**given, progress=progress))
        if as_json:
            more = more_json(result) if more_json and result.ok else {}
            more |= {"columns": list(map(asdict, result.columns))} if result.columns else {}
            problems = list(map(asdict, result.problems))
            report = {"written": result.written, "problems": problems} | more
            click.echo(json.dumps(report, default=Path.as_posix))
        else:
            _report(result, show)
        return result

    def build_and_tidy() -> frozenset[Path]:
        read = build().depends_on
        gc.collect()  # Now that nobody is waiting: the collector is otherwise off.
        return read

    try:
        if watch:
            from spypress.cli.watching import keep_building
            from spypress.pdf.cache import caching

            with caching():
                keep_building(build_and_tidy)
        sys.exit(0 if build().ok else 1)
    except WrongCall as wrong:
        raise click.UsageError(str(wrong)) from None
    except KeyboardInterrupt:
        click.echo("Stopped. No file is left half written.", err=True)
        sys.exit(130)


def _report(result: "Result", show: Callable[["Result"], None] | None) -> None:
    _report_columns(result)
    alike: Counter[tuple[str, str]] = Counter()
    for problem in result.problems:
        alike[problem.severity, problem.code] += 1
        if problem.severity == "error" and alike["error", problem.code] > MOST_ERRORS_ALIKE:
            continue
        word = f"{problem.severity}:"
        coloured = click.style(word, fg=_COLOURS[problem.severity], bold=True)
        said = str(replace(problem, hint=problem.hint and as_typed(problem.hint)))
        click.echo(said.replace(word, coloured, 1), err=True)
    for (severity, code), count in alike.items():
        if severity == "error" and count > MOST_ERRORS_ALIKE:
            more = count - MOST_ERRORS_ALIKE
            click.echo(f"And {more} more of the kind {code}: --json lists them all.", err=True)
    if not result.ok:
        errors = sum(problem.severity == "error" for problem in result.problems)
        click.echo(f"{counted(errors, 'error')}. Nothing was written.", err=True)
        return
    for path in result.written:
        click.echo(f"wrote {click.format_filename(path)}")
    if show:
        show(result)
    if result.summary:
        click.echo(as_typed(result.summary))


def _report_columns(result: "Result") -> None:
    for (file, sheet), found in groupby(result.columns, lambda use: (use.file, use.sheet)):
        uses = list(found)
        click.echo(f"Columns of {file}{f', sheet {quoted(sheet)}' if sheet else ''}:")
        plain = [use for use in uses if use.key and keyword(use.key) == keyword(use.heading)]
        for use in uses:
            if use not in plain:
                became = f"is {use.key}" if use.key else "is passed over"
                heading = f"{quoted(use.heading, 60)} " if use.heading else ""
                click.echo(f"  {use.column:<2} {heading}{became}")
        if plain:
            click.echo(f"  read as headed: {', '.join(str(use.key) for use in plain)}")


@contextmanager
def _progress_bar(wanted: bool) -> Iterator[Callable[[str, int, int], None] | None]:
    """Yield a function that shows progress.

    The bar appears with the first step, so quick jobs never load it.
    """
    with ExitStack() as stack:
        bars: list[Any] = []

        def advance(step: str, done: int, total: int) -> None:
            if total > 1 and not bars:
                from rich.console import Console
                from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

                columns = (
                    BarColumn(),
                    MofNCompleteColumn(),
                    TextColumn("{task.description}", markup=False),
                )
                bar = Progress(
                    *columns, console=Console(stderr=True), transient=True, auto_refresh=False
                )
                bars.extend([stack.enter_context(bar), bar.add_task(step, total=total)])
            if bars:
                bars[0].update(bars[1], description=step, completed=done, total=total, refresh=True)

        yield advance if wanted else None
