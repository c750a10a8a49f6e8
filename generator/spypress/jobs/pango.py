"""See that this computer has a Pango to set type with."""

from spypress.base.reach import shown
from spypress.jobs.job import Job
from spypress.jobs.options import Options, Result
from spypress.render.weasy.pango_copy import PangoCopy
from spypress.render.weasy.pango_trial import fault_of_system


def setup(options: Options | None = None, *, remove: bool = False) -> Result:
    """Fetch Pango unless the system's works. `remove` deletes what was fetched."""
    from spypress.render.weasy import pango_setup

    job, copy = Job(options), PangoCopy.of_user()
    folder = shown(copy.folder)
    with job.running():
        if remove:
            removed = pango_setup.remove(copy)
            job.summary = f"Removed {folder}." if removed else "There is nothing to remove."
        elif not fault_of_system():
            job.summary = "This computer's own Pango works, so nothing was fetched."
        elif pango_setup.ensure(copy, job.options.progress or (lambda step, done, total: None)):
            job.summary = f"Pango is ready, in {folder}. To undo this: spypress setup --remove"
        else:
            job.summary = f"Pango is in {folder} already, and works."
    return job.result()
