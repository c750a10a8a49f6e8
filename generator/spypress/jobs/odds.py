"""Exact odds, under the house rules in force."""

from spypress.base.problems import WrongCall
from spypress.jobs.job import Job
from spypress.jobs.options import Options, Result


def work_out_odds(
    game: str,
    options: Options | None = None,
    *,
    dice: int | None = None,
    penalty: int = 0,
    setbacks: int | None = None,
    resolve: bool = False,
) -> Result:
    if penalty < 0 or (setbacks or 0) < 0:
        raise WrongCall("penalties and Setbacks count up from 0")
    job = Job(options)
    with job.running():
        job.table = job.game(game).odds(dice, penalty, setbacks, resolve)
    return job.result()
