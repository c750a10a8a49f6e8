"""Share typesetting between processor cores. The results are the same bytes either way.

Workers are forked, so they start with everything imported and checked. That is safe only on Linux,
with no other thread running, and before Pango has started threads of its own; otherwise the tasks
run here, one after another.
"""

import gc
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from spypress.base.problems import NOWHERE, Problem, Problems, Refusal, Stop
from spypress.render.weasy import engine

MOST_WORKERS = 8
T = TypeVar("T")

# What a forked worker inherits. Only the number of a task is sent to it.
_work: list[tuple[Sequence[Callable[[], Any]], Problems]] = []


def _workers(tasks: int) -> int:
    if sys.platform != "linux" or _work or engine.has_set_type() or threading.active_count() > 1:
        return 1
    return min(tasks, len(os.sched_getaffinity(0)), MOST_WORKERS)


@contextmanager
def started(tasks: Sequence[Callable[[], T]], problems: Problems) -> Iterator[Iterator[T]]:
    """The tasks' results, in order. Other work may be done before they are read."""
    if (workers := _workers(len(tasks))) < 2:
        yield (task() for task in tasks)
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    engine.load()
    _work.append((tasks, problems))
    with tempfile.TemporaryDirectory(prefix="spypress-") as scratch:
        pool = ProcessPoolExecutor(workers, get_context("fork"), _prepare, (scratch,))
        try:
            yield _gather(pool.map(_run, range(len(tasks))), problems)
        except BrokenExecutor:
            raise Refusal(
                "typesetting-failed",
                NOWHERE,
                "typesetting was cut short",
                "free some memory, and try again",
            ) from None
        finally:
            pool.shutdown(cancel_futures=True)
            _work.clear()


def _prepare(scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Collecting what was inherited would only copy its pages.
    gc.freeze()
    # A worker ends without tidying up, so its copies of fonts go where the parent will.
    tempfile.tempdir = scratch


def _run(number: int) -> tuple[list[Any], list[Problem]]:
    """The result as a list of one, or of none after a refusal, and the task's problems."""
    tasks, problems = _work[0]
    known, result = len(problems.found), []
    with problems.catching():
        result.append(tasks[number]())
    return result, list(problems.found)[known:]


def _gather(outcomes: Iterator[tuple[list[T], list[Problem]]], problems: Problems) -> Iterator[T]:
    for result, found in outcomes:
        for problem in found:
            problems.add(problem)
        if not result:
            raise Stop
        yield result[0]
