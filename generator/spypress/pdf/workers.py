"""Share typesetting between processor cores. The results are the same bytes either way.

A forked worker starts with everything imported and checked. That is safe only on Linux, with no
other thread running, and before Pango has started threads of its own. On other systems workers are
spawned, if the job is big enough to pay for their start. Otherwise the tasks run here.
"""

import gc
import os
import pickle
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from spypress.base.problems import Problem, Problems, Stop
from spypress.pdf.cache import caching, open_cache
from spypress.pdf.render.weasy import engine
from spypress.pdf.sending import packed

if TYPE_CHECKING:
    from spypress.pdf.pool import Task


MOST_WORKERS = 8
CAN_FORK = sys.platform == "linux"
# A spawned worker takes about as long to start as fifteen sheets take to set.
SHEETS_WORTH_SPAWNING = 40
T = TypeVar("T")

# What a worker inherits or is given at its start. Then only the number of a task is sent to it.
_work: list[tuple[Sequence[Callable[[], Any]], Problems]] = []
_may_spawn = ContextVar("may_spawn", default=False)
# What a spawned worker keeps open for life.
_for_life = ExitStack()


@contextmanager
def spawning_allowed() -> Iterator[None]:
    """Let workers be spawned inside this block.

    A spawned worker runs the program's main file again, which a user's script may not bear.
    """
    token = _may_spawn.set(True)
    try:
        yield
    finally:
        _may_spawn.reset(token)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _workers(tasks: int) -> int:
    if _work or (CAN_FORK and (engine.has_set_type() or threading.active_count() > 1)):
        return 1
    return min(tasks, _cores(), MOST_WORKERS)


def _packed_if_it_pays(work: object, sheets: int) -> bytes | None:
    if not _may_spawn.get() or sheets < SHEETS_WORTH_SPAWNING:
        return None
    return packed(work)


@contextmanager
def run_in_workers(
    tasks: Sequence[Callable[[], T]], problems: Problems, sheets: int = 0, most: int | None = None
) -> Iterator[Iterator[T]]:
    """Start the tasks, and yield their results in order.

    Other work may be done before they are read.

    `sheets` is about how many the tasks set in all, and `most` limits the workers.
    """
    workers = _workers(min(len(tasks), most or len(tasks)))
    cache = open_cache()
    work = tasks, problems, cache.results if cache else None
    sent = None if CAN_FORK or workers < 2 else _packed_if_it_pays(work, sheets)
    if workers < 2 or not (CAN_FORK or sent):
        yield (task() for task in tasks)
        return
    from spypress.pdf.pool import Pool, signals_held

    if CAN_FORK:
        # Once here, and not in each worker.
        engine.load()
        import_module("spypress.pdf.render.pages")
    with ExitStack() as stack:
        _work.append((tasks, problems))
        stack.callback(_work.clear)
        with signals_held():
            first = partial(_take_work, sent, gc.isenabled()) if sent else None
            pool = Pool(workers, CAN_FORK, first)
            # Nobody will read what they are still working on, and it may take minutes.
            stack.callback(pool.close)
        yield _gather([pool.submit(partial(_run, at)) for at in range(len(tasks))], problems)


def _take_work(sent: bytes, collects: bool) -> None:
    """In a spawned worker, take up what a forked one would have inherited."""
    if not collects:
        gc.disable()
    tasks, problems, cached = pickle.loads(sent)
    if cached is not None:
        cache = _for_life.enter_context(caching())
        for key, result in cached.items():
            cache.keep(key, result)
    _work.append((tasks, problems))


def _run(number: int) -> tuple[list[Any], list[Problem], dict[Any, Any]]:
    """Run one task, and return its result, its problems and what it used of the cache.

    The result is in a list, which is empty after a refusal.
    """
    tasks, problems = _work[0]
    known, result = len(problems.found), []
    if cache := open_cache():
        cache.used.clear()
    with problems.catching():
        result.append(tasks[number]())
    cached = {key: cache.results[key] for key in sorted(cache.used)} if cache else {}
    return result, list(problems.found)[known:], cached


def _gather(tasks: "list[Task]", problems: Problems) -> Iterator[Any]:
    from concurrent.futures import wait

    while tasks:
        # Taken off the list, so that a result is not kept once it has been read.
        outcome = tasks.pop(0).outcome
        # An endless wait misses a stop that comes just as it begins, and on Windows any stop.
        while not wait([outcome], timeout=0.2).done:
            pass
        result, found, cached = outcome.result()
        if cache := open_cache():
            for key, made in cached.items():
                cache.keep(key, made)
        for problem in found:
            problems.add(problem)
        if not result:
            raise Stop
        yield result[0]
