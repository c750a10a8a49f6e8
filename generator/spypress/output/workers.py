"""Share typesetting between processor cores. The results are the same bytes either way.

Workers are forked, so they start with everything imported and checked. That is safe only on Linux,
with no other thread running, and before Pango has started threads of its own; otherwise the tasks
run here, one after another.
"""

import gc
import os
import pickle
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from spypress.base.problems import NOWHERE, Problems, Refusal, Stop
from spypress.output import memory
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
    from multiprocessing import active_children, get_context

    engine.load()
    others = set(active_children())
    with tempfile.TemporaryDirectory(prefix="spypress-") as scratch:
        pool = ProcessPoolExecutor(workers, get_context("fork"), _prepare, (scratch,))
        try:
            _work.append((tasks, problems))
            with _signals_held():
                answers = pool.map(_run, range(len(tasks)))
            yield _gather(answers, problems)
        except BrokenExecutor:
            raise Refusal(
                "typesetting-failed",
                NOWHERE,
                "typesetting was cut short",
                "free some memory, and try again",
            ) from None
        finally:
            with _signals_held():
                # Nobody will read what they are still working on, and it may take minutes.
                for worker in set(active_children()) - others:
                    worker.kill()
                pool.shutdown(cancel_futures=True)
                _work.clear()


@contextmanager
def _signals_held() -> Iterator[None]:
    """A stop waits until the block is over. A worker forked inside it never hears one."""
    before = signal.pthread_sigmask(
        signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
    )
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare(scratch: str) -> None:
    threading.Thread(target=_end_with_parent, args=[scratch], daemon=True).start()
    # Collecting what was inherited would only copy its pages.
    gc.freeze()
    # A worker ends without tidying up, so its copies of fonts go where the parent will.
    tempfile.tempdir = scratch


def _end_with_parent(scratch: str) -> None:
    """A parent that is killed outright can neither stop its workers nor tidy up."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)


def _run(number: int) -> Path:
    """A file of the result as a list of one, or of none after a refusal, the task's problems,
    and what it added to the memory.

    The pool would wait for ever for the rest of a long answer from a worker that was killed.
    """
    tasks, problems = _work[0]
    known, result = len(problems.found), []
    kept = it.kept if (it := memory.current()) else {}
    before = dict(kept)
    with problems.catching():
        result.append(tasks[number]())
    fresh = {key: made for key, made in kept.items() if made is not before.get(key)}
    answer = Path(tempfile.gettempdir(), f"answer-{number}")
    answer.write_bytes(pickle.dumps((result, list(problems.found)[known:], fresh)))
    return answer


def _gather(answers: Iterator[Path], problems: Problems) -> Iterator[Any]:
    for answer in answers:
        result, found, fresh = pickle.loads(answer.read_bytes())
        if ours := memory.current():
            for key, made in fresh.items():
                ours.keep(key, made)
        for problem in found:
            problems.add(problem)
        if not result:
            raise Stop
        yield result[0]
