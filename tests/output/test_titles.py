"""A title that knows its place is still a string in the PDF, and the preflight checks that."""

from io import BytesIO

import pikepdf

from spypress.base.paper import Target
from spypress.base.problems import NOWHERE
from spypress.base.text import Text
from spypress.pdf.press.impose import finish
from spypress.pdf.press.preflight import preflight


def findings(pdf, target):
    pdf.save(out := BytesIO())
    return {it.rule for it in preflight(out.getvalue(), target, (100, 100))} - {"boxes"}


def test_imposed_sheets_have_a_title_and_a_language():
    data = finish(pikepdf.new(), Text("Café Вера", NOWHERE), Text("fr", NOWHERE), "none")
    with pikepdf.open(BytesIO(data)) as pdf:
        assert (pdf.docinfo.Title, pdf.Root.Lang) == ("Café Вера", "fr")


def test_the_preflight_finds_a_wrong_type_and_a_mark_on_the_last_page():
    pdf, target = pikepdf.new(), Target("shop", blank_last_page=True)
    page = pdf.add_blank_page()
    assert findings(pdf, target) == set()
    pdf.docinfo.Title = list("Title")
    page.Contents = pdf.make_stream(b"20 20 9 9 re f")
    assert findings(pdf, target) == {"types", "last page"}
