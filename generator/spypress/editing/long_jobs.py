"""Jobs that take seconds run in processes of their own: they hold up nothing, and can be killed."""

import logging
import tempfile
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from secrets import token_hex
from threading import Event, Lock

from spypress.base.problems import NOWHERE, Refusal
from spypress.editing.reports import Report, explain, report_of
from spypress.model.guide import say
from spypress.pdf.cache import caching, open_cache
from spypress.pdf.pool import Pool, Task, tell_progress

MOST_AT_ONCE = 3
MOST_WAITING = 20
# Finished jobs whose files can still be fetched.
MOST_REMEMBERED = 12
# What a worker keeps open for life.
_for_life = ExitStack()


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
    """A job that the page may ask about. A quick job, which only keeps its files, has no `task`."""

    task: Task | None = None
    report: Report | None = None
    files: dict[str, bytes] = field(default_factory=dict)
    ended: Event = field(default_factory=Event)


def _in_a_worker(job: LongJob) -> Report:
    if not open_cache():
        _for_life.enter_context(caching())
    with tempfile.TemporaryDirectory() as out:
        try:
            return job.work(LongJobRun(Path(out), tell_progress), *job.arguments)
        except Exception as error:
            return _failure(error)


def _failure(error: Exception) -> Report:
    if (failure := explain(error)).status == 500:
        logging.error("a long job of the studio failed", exc_info=error)
    return report_of([failure.problem], failed=True)


class LongJobs:
    def __init__(self) -> None:
        self._pool = Pool(MOST_AT_ONCE)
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
            task = self._pool.submit(partial(_in_a_worker, job))
            name, state = self._remember(JobState(task))
        task.outcome.add_done_callback(partial(_end, state))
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

    def close(self) -> None:
        self._pool.close()


def _end(state: JobState, outcome: "Future[Report | None]") -> None:
    report = None
    try:
        report = None if outcome.cancelled() else outcome.result()
    except Exception as error:
        report = _failure(error)
    state.report = report or {"ok": False, "problems": [], "cancelled": True}
    state.files = state.report.pop("files", {})
    state.ended.set()
