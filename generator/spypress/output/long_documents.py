"""Print a document of any length as one PDF, from batches that are laid out one by one."""

import gc
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from spypress.base.document import Document
from spypress.output.printer import Printed, Printer
from spypress.output.workers import started

# A layout takes about 4 MB a sheet, and every batch carries its fonts again.
SHEETS_A_BATCH = 10
# Each has a layout and a WeasyPrint of its own.
MOST_WORKERS = 2


def print_long(
    printer: Printer, document: Document, progress: Callable[[int, int], None]
) -> Printed:
    """Print a document as one PDF. `progress` is told the batches done and their number."""
    sheets = document.pages
    if len(sheets) <= SHEETS_A_BATCH:
        progress(0, 1)
        return printer.print(document)
    tasks = [
        partial(_print_batch, printer, replace(document, pages=sheets[at : at + SHEETS_A_BATCH]))
        for at in range(0, len(sheets), SHEETS_A_BATCH)
    ]
    batches: list[Printed] = []
    with started(tasks, printer.content.problems, len(sheets), MOST_WORKERS) as results:
        for _ in tasks:
            progress(len(batches), len(tasks))
            batches.append(next(results))
    printer.content.problems.stop_on_error()
    gc.collect()
    return printer.as_one(batches, document.title)


def _print_batch(printer: Printer, batch: Document) -> Printed:
    gc.collect()  # The last batch's layouts: the command line keeps the collector off.
    return printer.print(batch)
