"""One thread that does every job in turn, since WeasyPrint and PDFium cannot be shared."""

import gc
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import ParamSpec, TypeVar

from spypress.base.problems import Place, Problems, Stop
from spypress.base.reach import shown
from spypress.games.registry import GAMES
from spypress.jobs import Options
from spypress.jobs.job import Job

P = ParamSpec("P")
T = TypeVar("T")


class _Slate(Problems):
    def wipe(self) -> None:
        super().__init__()


class Workshop:
    """Keeps a job for each set of options, so content, fonts and stylesheets are loaded once."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "press")
        self._kept: dict[Options, tuple[Job, _Slate]] = {}

    def do(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return self._thread.submit(work, *args, **kwargs).result()

    def job(self, options: Options | None = None, fresh: bool = False) -> Job:
        """A job with no problems yet. Packs need a `fresh` one, as they may have been edited."""
        options = options or Options()
        if fresh:
            return Job(options)
        if options not in self._kept:
            job = Job(options)
            job.problems = slate = _Slate()
            self._kept[options] = job, slate
        job, slate = self._kept[options]
        slate.wipe()
        job.inputs.clear()
        return job

    def warm_up(self) -> None:
        """Load the type while the browser opens. Whatever fails is reported when it is needed."""

        def print_a_sheet(name: str) -> None:
            with attempting(job := self.job()):
                game = job.game(name)
                job.printer(game).print(next(iter(game.blank_sheets().values())))
            # All this stays for good, so the collector need not pause a preview to look it over.
            gc.freeze()

        self._thread.submit(print_a_sheet, GAMES[0])

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


@contextmanager
def attempting(job: Job) -> Iterator[None]:
    """Whatever stops the block is left among the job's problems. Nothing is written."""
    with suppress(Stop), job.problems.catching():
        try:
            yield
        except OSError as error:
            place = Place(error.filename and shown(Path(error.filename)))
            hint = "check the name, and that you may open it"
            job.problems.error(place, f"this cannot be read: {error.strerror}", hint)
