"""Blank sheets."""

from spypress.gamekit.sheets import blank_sheets
from spypress.jobs.job import Job
from spypress.jobs.options import Options, Result
from spypress.jobs.wording import files_in
from spypress.output.writing import Folder


def make_sheets(game: str, options: Options | None = None) -> Result:
    job = Job(options)
    with job.running():
        chosen_game = job.game(game)
        documents, printer = blank_sheets(chosen_game), job.printer(chosen_game)
        files = {
            f"{game}-{name}.pdf": printer.print(document).pdf
            for name, document in documents.items()
        }
        job.folders.append(Folder(job.out, "sheets", files))
        job.summary = f"Print {files_in(job.out, list(files))} on {printer.paper.name}, at 100%."
    return job.result()
