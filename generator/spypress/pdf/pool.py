"""A pool of worker processes, whose tasks can tell of their progress and be stopped at once.

The standard library's pools can stop no task that has begun. The command line shares typesetting
among these workers, and the studio runs its long jobs in them.
"""

import gc
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from spypress.base.problems import NOWHERE, Refusal

GLANCE_SECONDS = 0.05
_PROGRESS, _RETURNED, _RAISED = range(3)
# In a worker, its end of the pipe.
_to_parent: list[Any] = []


@dataclass
class Task:
    """Work that a pool has been given. The `outcome` of one that was `cancelled` is None."""

    outcome: "Future[Any]" = field(init=False)
    progress: tuple[str, int, int] = ("", 0, 0)
    cancelled: bool = False


class Pool:
    """Up to `size` workers. Each does `first`, if that is given, before any task.

    Forked workers all start now, before the pool has a thread. Spawned ones start when needed.
    """

    def __init__(
        self, size: int, fork: bool = False, first: Callable[[], Any] | None = None
    ) -> None:
        self._context: Any = multiprocessing.get_context("fork" if fork else "spawn")
        self._first, self._lock, self._closed = first, threading.Lock(), False
        # A killed process cannot tidy up, so the pool owns its temporary folder.
        self._scratch = tempfile.TemporaryDirectory(prefix="spypress-", ignore_cleanup_errors=True)
        self._threads = ThreadPoolExecutor(size, "pool")
        self._workers: list[_Worker] = []
        self._idle = [self._new_worker() for _ in range(size)] if fork else []

    def submit(self, work: Callable[[], Any]) -> Task:
        """Have a worker call `work`, which must be picklable, as must its result."""
        task = Task()
        with signals_held():
            task.outcome = self._threads.submit(self._carry_out, task, work)
        return task

    def close(self) -> None:
        """Stop every worker, whatever it is doing."""
        with signals_held():
            with self._lock:
                self._closed = True
                for worker in self._workers:
                    worker.process.kill()
            self._threads.shutdown(cancel_futures=True)
            while self._workers:
                self._workers.pop().end()
            self._scratch.cleanup()

    def _new_worker(self) -> "_Worker":
        with signals_held():
            self._workers.append(worker := _Worker(self._context, self._scratch.name))
        return worker

    def _carry_out(self, task: Task, work: Callable[[], Any]) -> Any:
        with self._lock:
            if task.cancelled or self._closed:
                return None
            worker = self._idle.pop() if self._idle else self._new_worker()
        answer = None
        with suppress(EOFError, OSError):
            if self._first and not worker.has_worked:
                answer = worker.ask(self._first, task)
            if not answer or answer[0] == _RETURNED:
                answer = None  # It stays so if the worker dies.
                answer = worker.ask(work, task)
        with self._lock:
            if answer:
                self._idle.append(worker)
            else:
                self._workers.remove(worker)
                worker.end()
        if answer is None and not (task.cancelled or self._closed):
            hint = "free some memory, and try again"
            raise Refusal("typesetting-failed", NOWHERE, "typesetting was cut short", hint)
        if answer and answer[0] == _RAISED:
            raise answer[1]
        return answer and answer[1]


class _Worker:
    def __init__(self, context: Any, scratch: str) -> None:
        self.has_worked, self._folder = False, tempfile.mkdtemp(dir=scratch)
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs, self._folder), daemon=True)
        self.process.start()
        theirs.close()

    def ask(self, work: Callable[[], Any], task: Task) -> tuple[int, Any] | None:
        """Send work, and wait for how it ended; or give up with None, if the task is cancelled."""
        self.has_worked = True
        self._pipe.send(work)
        while not task.cancelled:
            if self._pipe.poll(GLANCE_SECONDS):
                what, value = self._pipe.recv()
                if what != _PROGRESS:
                    return what, value
                task.progress = value
        return None

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self._pipe.close()
        shutil.rmtree(self._folder, ignore_errors=True)


def tell_progress(what: str, done: int, total: int) -> None:
    """In a worker, say how far its task has come. Elsewhere this does nothing."""
    for pipe in _to_parent:
        pipe.send((_PROGRESS, (what, done, total)))


def _serve(pipe: Any, folder: str) -> None:
    # Windows gives Ctrl-C to every process in the console, and it is the parent's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        # This is how Python ends the workers of a program that has not closed its pool.
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGTERM})
    threading.Thread(target=_end_with_parent, args=[folder], daemon=True).start()
    # Collecting what was inherited would only copy its pages.
    gc.freeze()
    tempfile.tempdir = folder
    _to_parent.append(pipe)
    with suppress(EOFError, BrokenPipeError):
        while True:
            pipe.send(_attempt(pipe.recv()))


def _attempt(work: Callable[[], Any]) -> tuple[int, Any]:
    try:
        return _RETURNED, work()
    except Exception as error:
        error.add_note(traceback.format_exc())
        return _RAISED, error


def _end_with_parent(folder: str) -> None:
    """End this worker when its parent ends.

    A parent that is killed outright can neither stop its workers nor tidy up.
    """
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(Path(folder).parent, ignore_errors=True)
        os._exit(1)


@contextmanager
def signals_held() -> Iterator[None]:
    """Make a stop wait until the block is over. A thread that starts inside it never hears one."""
    if sys.platform == "win32":
        yield
        return
    stops = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
    before = signal.pthread_sigmask(signal.SIG_BLOCK, stops)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
