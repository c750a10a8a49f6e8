"""Set up this computer: a Pango to set type with, and a printer's calibration."""

from typing import Any

from spypress.base.invocation import as_typed, comments_as_typed, program
from spypress.base.paper import FLIPS
from spypress.base.problems import NOWHERE, Place, Refusal, WrongCall
from spypress.base.reach import shown
from spypress.base.text import keyword
from spypress.jobs.job import Job
from spypress.jobs.options import Options, Result
from spypress.pdf.render.weasy.pango import PangoCopy
from spypress.pdf.render.weasy.pango_setup import fault_of_system
from spypress.read.plain_values import plain, to_yaml
from spypress.read.settings import printers_path, read_printers
from spypress.store.writing import Folder


def setup(options: Options | None = None, *, remove: bool = False) -> Result:
    """Fetch Pango unless the system's works. `remove` deletes what was fetched."""
    from spypress.pdf.render.weasy import pango_setup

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


# A ruler cannot be read much better than this, in millimetres.
SCALE_SLACK = 0.6
_PAGE = "calibration.pdf"
_HEADING = (
    '# Written by "spypress calibrate": how far each printer\'s backs drift, in mm and degrees.\n'
)


def calibrate(
    options: Options | None = None,
    *,
    top: tuple[float, float] | None = None,
    bottom: tuple[float, float] | None = None,
    ruler: float | None = None,
    remove: bool = False,
) -> Result:
    """Write the test page or, given its readings, save them. Each reading is across and then up.

    With `remove`, forget what was saved for the printer and the flip.
    """
    job = Job(options)
    if job.options.backs not in FLIPS:
        raise WrongCall("only a two-sided flip can be calibrated")
    if (top is None) != (bottom is None) or (top is None and ruler is not None):
        raise WrongCall("give both --top and --bottom")
    if remove and top:
        raise WrongCall("--remove takes no readings")
    with job.running():
        if remove:
            _remove(job)
        elif top and bottom:
            _save(job, top, bottom, ruler)
        else:
            _print(job)
    return job.result()


def _print(job: Job) -> None:
    from io import BytesIO

    import pikepdf

    from spypress.pdf.press.calibration import calibration_page
    from spypress.pdf.press.impose import finish
    from spypress.pdf.render.fonts import read_font

    content, paper, flip = job.loader.content(), job.printers.paper(), job.options.backs
    font = read_font(content.search, content.library.theme.fonts["label"])
    try:
        drawn, aside = calibration_page(paper, flip, content.labels, font, as_typed), ""
    except Refusal:
        # The path to spypress is too long for a line, or has letters that the font lacks.
        drawn = calibration_page(paper, flip, content.labels, font)
        aside = f" Where it says spypress, type {program()}"
    page = pikepdf.open(BytesIO(drawn))
    pdf = finish(
        page, content.labels.say("calibration.title"), content.labels.say("language"), flip
    )
    job.folders.append(Folder(job.out, "calibrate", {_PAGE: pdf}))
    job.summary = (
        f"Print {shown(job.out / _PAGE)} on both sides of {paper.name}, and follow its steps."
        + aside
    )


def _save(
    job: Job, top: tuple[float, float], bottom: tuple[float, float], ruler: float | None
) -> None:
    from spypress.pdf.press.calibration import REACH, RULER, drift_from

    name = keyword(job.options.printer or "home")
    if not all(abs(reading) <= REACH for reading in (*top, *bottom)):
        raise WrongCall(f"readings go from -{REACH} to {REACH}; beyond that, use --backs fold")
    if name in ("", "none"):
        raise WrongCall('a printer needs a name, and "none" is taken')
    if ruler is not None and not abs(ruler - RULER) <= SCALE_SLACK:
        message = (
            f"the page was printed at {ruler / RULER:.1%} of its size, so the readings are off too"
        )
        raise Refusal(
            "scaled-print",
            NOWHERE,
            message,
            'choose "actual size" or 100% in the print dialogue, and print it again',
        )
    saved, drift = (
        plain(read_printers(job.loader.content().context).printers),
        drift_from(top, bottom),
    )
    assert isinstance(saved, dict)
    saved.setdefault(name, {})[job.options.backs] = vars(drift)
    _write_printers(job, name, saved)
    job.summary = (
        f'"{name}" puts backs {drift.right:+g} mm across and {drift.up:+g} mm up, '
        f"turned {drift.skew:+g}°. From now on the backs of cards are moved to match."
    )


def _remove(job: Job) -> None:
    found, flip = read_printers(job.loader.content().context), job.options.backs
    name = keyword(job.options.printer or found.usual or "")
    saved: Any = plain(found.printers)
    if saved.get(name, {}).pop(flip, None) is None:
        message = f"no calibration of this printer is saved for a {flip} flip"
        raise Refusal(
            "not-calibrated", Place(shown(printers_path())), message, "nothing need change"
        )
    saved = {printer: flips for printer, flips in saved.items() if flips}
    _write_printers(job, found.usual if found.usual in saved else None, saved)
    job.summary = f'The backs of cards are no longer moved for "{name}" with a {flip} flip.'


def _write_printers(job: Job, usual: str | None, printers: object) -> None:
    keys = {"format": 1, **({"usual": usual} if usual else {}), "printers": printers}
    text, path = comments_as_typed(_HEADING) + to_yaml(keys), printers_path()
    job.folders.append(Folder(path.parent, None, {path.name: text.encode()}, replace=True))
