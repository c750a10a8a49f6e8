"""Share typesetting between processor cores. The results are the same bytes either way.

A forked worker starts with everything imported and checked. That is safe only on Linux, with no
other thread running, and before Pango has started threads of its own. On other systems workers are
spawned, if the job is big enough to pay for their start. Otherwise the tasks run here.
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
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from spypress.base.problems import NOWHERE, Problems, Refusal, Stop
from spypress.output.cache import caching, open_cache
from spypress.render.weasy import engine

if TYPE_CHECKING:
    from concurrent.futures import Future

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
    from spypress.output.sending import packed

    return packed(work)


@contextmanager
def started(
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
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import active_children, get_context

    if CAN_FORK:
        # Once here, and not in each worker.
        engine.load()
        import_module("spypress.render.pages")
    others = set(active_children())

    def end_workers() -> None:
        for worker in set(active_children()) - others:
            worker.kill()

    def results(answers: "Sequence[Future[Path]]") -> Iterator[T]:
        yield from _gather(answers, problems)
        end_workers()  # They take a moment to go, in which the caller can get on.

    with tempfile.TemporaryDirectory(prefix="spypress-", ignore_cleanup_errors=True) as scratch:
        if sent:
            # In a file, or each worker's start would wait for the last to have read it.
            Path(scratch, "work").write_bytes(sent)
            manners = scratch, gc.isenabled()
            pool = ProcessPoolExecutor(workers, get_context("spawn"), _prepare_spawned, manners)
        else:
            pool = ProcessPoolExecutor(workers, get_context("fork"), _prepare, (scratch,))
        try:
            _work.append((tasks, problems))
            with _signals_held():
                answers = [pool.submit(_run, number) for number in range(len(tasks))]
            yield results(answers)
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
                end_workers()
                pool.shutdown(cancel_futures=True)
                _work.clear()


@contextmanager
def _signals_held() -> Iterator[None]:
    """Make a stop wait until the block is over. A worker started inside it never hears one."""
    if sys.platform == "win32":
        yield
        return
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


def _prepare_spawned(scratch: str, collects: bool) -> None:
    # Windows gives Ctrl-C to every process in the console, and it is the parent's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if not collects:
        gc.disable()
    tasks, problems, cached = pickle.loads(Path(scratch, "work").read_bytes())
    if cached is not None:
        cache = _for_life.enter_context(caching())
        for key, result in cached.items():
            cache.keep(key, result)
    _work.append((tasks, problems))
    _prepare(scratch)


def _end_with_parent(scratch: str) -> None:
    """End this worker when its parent ends.

    A parent that is killed outright can neither stop its workers nor tidy up.
    """
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)


def _run(number: int) -> Path:
    """Run one task, and return a file of its result, its problems and what it used of the cache.

    The result is in a list, which is empty after a refusal. It goes by file, since the pool would
    wait for ever for the rest of a long answer from a worker that was killed.
    """
    tasks, problems = _work[0]
    known, result = len(problems.found), []
    if cache := open_cache():
        cache.used.clear()
    with problems.catching():
        result.append(tasks[number]())
    cached = {key: cache.results[key] for key in sorted(cache.used)} if cache else {}
    answer = Path(tempfile.gettempdir(), f"answer-{number}")
    answer.write_bytes(pickle.dumps((result, list(problems.found)[known:], cached)))
    return answer


def _gather(answers: "Sequence[Future[Path]]", problems: Problems) -> Iterator[Any]:
    from concurrent.futures import wait

    for answer in answers:
        # An endless wait misses a stop that comes just as it begins, and on Windows any stop.
        while not wait([answer], timeout=0.2).done:
            pass
        result, found, cached = pickle.loads(answer.result().read_bytes())
        if cache := open_cache():
            for key, made in cached.items():
                cache.keep(key, made)
        for problem in found:
            problems.add(problem)
        if not result:
            raise Stop
        yield result[0]
