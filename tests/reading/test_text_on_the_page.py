"""What was typed to steer the setting of text does so, and none of the text is lost for it."""

import re

import pypdfium2 as pdfium
import pytest

from samples import VERA

pytestmark = pytest.mark.pango


def text_of(path):
    with pdfium.PdfDocument(path) as pdf:
        return "\n".join(page.get_textpage().get_text_range() for page in pdf).replace("\r", "")


def test_no_break_spaces_and_soft_hyphens_steer_a_sheets_lines(spypress, write):
    notes = "owes 10\u00a0000\u202ffrancs to " * 30
    plan = "Donau\u00addampf\u00adschiff\u00adfahrt " * 90
    agent = write("a.yaml", f"{VERA}notes: {notes}\nplan: {plan}")
    run = spypress("handout", agent, "--json")
    text = text_of(run.written[0])
    assert {problem["code"] for problem in run.problems} <= {"continued"}
    assert len(re.findall(r"10[^\S\n]000[^\S\n]?francs", text)) == 30
    assert re.search(r"(Donau|dampf|schiff)\W?[-‐\x02\ufffe]", text)
    assert [text.count(part) for part in ("Donau", "dampf", "schiff", "fahrt")] == [90] * 4


def test_a_short_chinese_or_japanese_name_prints_at_full_size(spypress, write):
    def size_of(letter, name):
        agent = write("a.yaml", VERA.replace("Nightjar", name))
        [path] = spypress("handout", agent, "--json").written
        with pdfium.PdfDocument(path) as pdf:
            text = pdf[0].get_textpage()
            return pdfium.raw.FPDFText_GetFontSize(text, text.search(letter).get_next()[0])

    assert size_of("王", "王さくら") == size_of("Ж", "Жук")
