"""Comparing a download with what the command line prints."""

import pickle
from unittest.mock import patch

import pypdfium2 as pdfium

from spypress.editing.drafts import DraftCheck
from spypress.editing.long_jobs import LongJobRun


def looks(pdf):
    return [page.render(scale=0.7).to_pil().tobytes() for page in pdfium.PdfDocument(pdf)]


def printing_here(out):
    """A long job is done in this process: to spawn one costs seconds."""
    make_job = DraftCheck.long_job

    def do_now(checking, work):
        job = pickle.loads(pickle.dumps(make_job(checking, work)))
        return job.work(LongJobRun(out, lambda *_: None), *job.arguments)

    return patch.object(DraftCheck, "long_job", do_now)
