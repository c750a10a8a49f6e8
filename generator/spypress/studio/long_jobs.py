"""Jobs that take seconds run in processes of their own: they hold up nothing, and can be killed."""

import logging
import os
import signal
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing import get_context, parent_process
from pathlib import Path
from secrets import token_hex
from threading import Event, Lock, Thread
from typing import Any

from spypress.base.problems import NOWHERE, Refusal
from spypress.gamekit.guide import say
from spypress.output.cache import caching
from spypress.studio.reports import Report, explain, report_of

MOST_AT_ONCE = 3
MOST_WAITING = 20
# Finished jobs whose files can still be fetched.
MOST_REMEMBERED = 12
GLANCE_SECONDS = 0.05


@dataclass(frozen=True)
class LongJobRun:
    """What a long job is given. `out` is an empty folder that goes when the job ends."""

    out: Path
    progress: Callable[[str, int, int], None]


class LongJob:
    """Work that a route hands to another process.

    `work` is a module's function, which gets a `LongJobRun` and then `arguments`.
    """

    def __init__(self, work: Callable[..., Report], *arguments: object) -> None:
        self.work, self.arguments = work, arguments


@dataclass
class JobState:
    progress: tuple[str, int, int] = ("", 0, 0)
    report: Report | None = None
    files: dict[str, bytes] = field(default_factory=dict)
    cancelled: bool = False
    ended: Event = field(default_factory=Event)


class _Worker:
    """Spawned, not forked: Windows has no fork, and this process has threads."""

    def __init__(self) -> None:
        # A killed process cannot tidy up, so this one owns its temporary folder.
        self._scratch = tempfile.TemporaryDirectory(prefix="spypress-", ignore_cleanup_errors=True)
        context = get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs, self._scratch.name))
        self.process.daemon = True
        self.process.start()
        theirs.close()

    def kill(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()
        self._scratch.cleanup()


def _serve(pipe: Any, scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, BrokenPipeError), caching():
        while True:
            job = pipe.recv()
            with tempfile.TemporaryDirectory() as out:
                report = _attempt(job, LongJobRun(Path(out), lambda *step: pipe.send(step)))
            pipe.send(report)


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _attempt(job: LongJob, run: LongJobRun) -> Report:
    try:
        return job.work(run, *job.arguments)
    except Exception as error:
        if (failure := explain(error)).status == 500:
            logging.exception("the studio failed in %s", job.work.__name__)
        return report_of([failure.problem], failed=True)


class LongJobs:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(MOST_AT_ONCE, "long-job")
        self._idle: list[_Worker] = []
        self._states: dict[str, JobState] = {}
        self._lock = Lock()

    def start(self, job: LongJob) -> str:
        with self._lock:
            if (
                sum(not job_state.ended.is_set() for job_state in self._states.values())
                >= MOST_WAITING
            ):
                message = say("trouble.crowded", count=MOST_WAITING)
                raise Refusal("over-limit", NOWHERE, message, say("trouble.wait"))
            name, state = self._remember(JobState())
        self._threads.submit(self._run, job, state)
        return name

    def keep(self, files: dict[str, bytes]) -> str:
        """Keep a quick job's files, to be fetched as a long one's are."""
        with self._lock:
            name, state = self._remember(JobState(files=files))
            state.ended.set()
        return name

    def _remember(self, state: JobState) -> tuple[str, JobState]:
        ended = [name for name, job_state in self._states.items() if job_state.ended.is_set()]
        # Those with files go last, so that previews do not push out a kit.
        ended.sort(key=lambda name: bool(self._states[name].files or self._states[name].report))
        for name in ended[:-MOST_REMEMBERED]:
            del self._states[name]
        self._states[name := token_hex(8)] = state
        return name, state

    def state(self, name: str) -> JobState:
        if (state := self._states.get(name)) is None:
            raise Refusal("bad-request", NOWHERE, say("trouble.job-gone"), say("trouble.again"))
        return state

    def _run(self, job: LongJob, state: JobState) -> None:
        try:
            report = None if state.cancelled else self._ask_a_worker(job, state)
        except (EOFError, OSError):
            message, hint = say("trouble.cut-short"), say("trouble.memory")
            stopped = Refusal("typesetting-failed", NOWHERE, message, hint)
            report = report_of([stopped.as_problem()], failed=True)
        except Exception as error:
            logging.exception("the studio could not start %s", job.work)
            report = report_of([explain(error).problem], failed=True)
        state.report = report or {"ok": False, "problems": [], "cancelled": True}
        state.files = state.report.pop("files", {})
        state.ended.set()

    def _ask_a_worker(self, job: LongJob, state: JobState) -> Report | None:
        with self._lock:
            worker = self._idle.pop() if self._idle else _Worker()
        report = None
        try:
            worker.pipe.send(job)
            while report is None and not state.cancelled:
                if worker.pipe.poll(GLANCE_SECONDS):
                    if isinstance(said := worker.pipe.recv(), dict):
                        report = said
                    else:
                        state.progress = said
        finally:
            if report is None:
                worker.kill()
            else:
                self._idle.append(worker)
        return report

    def close(self) -> None:
        for state in list(self._states.values()):
            state.cancelled = True
        self._threads.shutdown()
        while self._idle:
            self._idle.pop().kill()
