"""Blank sheets."""

from spypress.jobs.job import Job
from spypress.jobs.options import Options, Result
from spypress.jobs.output import Folder
from spypress.jobs.wording import files_in


def make_sheets(game: str, options: Options | None = None) -> Result:
    job = Job(options)
    with job.running():
        played = job.game(game)
        documents, printer = played.blank_sheets(), job.printer(played)
        files = {
            f"{game}-{part.removeprefix('blank-')}.pdf": printer.print(document).pdf
            for part, document in documents.items()
        }
        job.folders.append(Folder(job.out, "sheets", files))
        job.summary = f"Print {files_in(job.out, list(files))} on {printer.paper.name}, at 100%."
    return job.result()
