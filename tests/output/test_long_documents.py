"""Sheets that are laid out in batches make the file that one layout would."""

import pikepdf
import pytest

from paper import fail_pdf_ua, pictures
from spypress import jobs
from spypress.pdf import printer, workers

pytestmark = pytest.mark.pango


def bookmarks(pdf, items):
    return [
        (it.title, pikepdf.Page(it.destination[0]).index, bookmarks(pdf, it.children))
        for it in items
    ]


def described(path):
    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        on_pages = {it.objgen: page.index for page in pdf.pages for it in page.Annots}
        fields = [
            (it.fully_qualified_name, it.value_as_string, on_pages[it.obj.objgen])
            for it in pdf.acroform.fields
        ]
        about = str(pdf.docinfo.Title), str(pdf.Root.Lang), int(pdf.Root.Outlines.Count)
        return about, bookmarks(pdf, outline.root), sorted(fields)


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """Three sheets at once, and then as two and one."""
    top, made = tmp_path_factory.mktemp("long"), []
    assert jobs.new_team("mirrors", top / "team", jobs.Options(seed=1), size=3).ok
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(workers, "MOST_WORKERS", 1)
        for size in (3, 2):
            patch.setattr(printer, "SHEETS_A_BATCH", size)
            options = jobs.Options(out=top / str(size), fillable=True, paper="a4")
            made += jobs.make_handouts([top / "team"], options, one_file=True).written
    return made


def test_pages_bookmarks_and_fields_are_the_same(files):
    whole, joined = files
    assert whole.read_bytes() != joined.read_bytes()
    assert described(joined) == described(whole) and all(described(joined))
    assert pictures(joined) == pictures(whole)


def test_the_tags_are_sound(files):
    assert fail_pdf_ua(files[1]) == []
