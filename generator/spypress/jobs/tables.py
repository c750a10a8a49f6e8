"""A convention's tables, from its sign-up sheet."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from spypress.base.problems import WrongCall
from spypress.base.text import counted
from spypress.convention.room_settings import Asked, open_room
from spypress.convention.seating import Reprint as Reprint
from spypress.convention.seating import Seat as Seat
from spypress.convention.seating import Seated, seat_room
from spypress.jobs.job import Job
from spypress.jobs.new import as_argument
from spypress.jobs.options import AnyPath, Options, Result
from spypress.loading.room_file import MOST_TABLES


@dataclass(frozen=True, kw_only=True)
class Seating(Result):
    seats: tuple[Seat, ...] = ()
    # After a late arrival: what must be printed again.
    reprint: tuple[Reprint, ...] = ()


def seat_tables(
    game: str,
    roster: AnyPath,
    options: Options | None = None,
    *,
    table_size: int | None = None,
    tables: int | None = None,
    same_mission: bool = False,
    no_headings: bool = False,
) -> Seating:
    """Seat a sign-up sheet's players at tables.

    If the folder holds a room already, only those who are new on the sheet are seated.
    """
    if table_size is not None and tables is not None:
        raise WrongCall("give the size of a table or the number of tables, but not both")
    if table_size is not None and table_size < 1:
        raise WrongCall("a table seats at least 1")
    if tables is not None and not 1 <= tables <= MOST_TABLES:
        raise WrongCall(f"a room has from 1 to {MOST_TABLES} tables")
    options = options or Options()
    folder = Path("room" if options.out is None else options.out)
    inputs = [roster, folder] if folder.is_dir() else [roster]
    job, seated = Job(replace(options, out=folder), inputs), Seated()
    job.loader.column_choices.has_headings = not no_headings
    with job.running():
        asked = Asked(
            game=game,
            seed=options.seed,
            era=options.era,
            paper=options.paper,
            table_size=table_size,
            same_mission=same_mission,
            mission=None if options.mission is None else os.fspath(options.mission),
        )
        seated = seat_room(job.loader, open_room(job.loader, folder, asked), Path(roster), tables)
        job.folders += seated.folders
        new = [seat for seat in seated.seats if seat.new]
        job.summary = (
            f"Seated {counted(len(new), 'player')} at "
            f"{counted(len({seat.table for seat in new}), 'table')}. "
            f"Print the room with: spypress kit {as_argument(folder)}"
            if new
            else "Everyone on the sheet is seated already."
        )
    result = job.result()
    if not result.ok:
        return Seating(**vars(result))
    return Seating(**vars(result), seats=tuple(seated.seats), reprint=tuple(seated.reprint))
