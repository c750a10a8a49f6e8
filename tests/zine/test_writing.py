"""Markdown, as it comes out on the page."""

import re
from itertools import count
from random import Random

import pikepdf
import pytest

from paper import letters, page_sizes, page_texts, pictures, says, spelled, squeezed, text_of

pytestmark = pytest.mark.pango

WORD = "Donaudampfschifffahrtsgesellschaftskapitaenswitwenrentenkass"


def table(columns, rows):
    lines = [[f"Head{c}" for c in range(columns)], ["-"] * columns]
    lines += [[f"r{r}c{c}z" for c in range(columns)] for r in range(rows)]
    return "\n".join(f"|{'|'.join(line)}|" for line in lines)


def test_unknown_tags_and_template_syntax_stay_text(screen):
    typed = '<spy onclick="x">bold</spy> {{ 7 * 7 }} `<img src="a.png">`'
    pdf = screen(f"# A \\<i>\n\n{typed}\n\n::: sidebar <mole>\n&lt;hr>\n:::", "author: <s>Me</s>")
    for text in (typed.replace("`", ""), "A <i>", "<mole> <hr>", "<s>Me</s>"):
        assert says(pdf, text)


def test_references_contents_bookmarks_and_running_heads(screen):
    pdf = screen(
        "# First\n\nSee [the vault](#safe) and [](#second).[^n]\n\n[^n]: Foot of three.\n\n"
        "::pagebreak\n\nFour.\n\n::pagebreak\n\n## Vault {#safe}\n\nFive.\n\n# Second\n\nSix."
        "\n\n::cards mirrors steps"
    )
    pages = [squeezed(page) for page in page_texts(pdf)]
    assert "seethevault(page5)andsecond(page6)" in pages[2]
    assert "footofthree" in pages[2]
    assert "vault5" in pages[1]
    assert ("test" in pages[3], "first" in pages[4]) == (True, True)
    lefts = [min(c.left for c in letters(pdf, page) if c.size == 9) for page in (3, 4)]
    assert lefts[1] - lefts[0] == pytest.approx(2, abs=0.5)
    with pikepdf.open(pdf) as document, document.open_outline() as outline:
        marks = {item.title: [child.title for child in item.children] for item in outline.root}
        assert (marks["First"], marks["Second"]) == (["Vault"], [])
        assert list(marks) == ["Test", "Contents", "First", "Second"]
        names = pikepdf.NameTree(document.Root.Names.Dests)
        targets = {pikepdf.Page(names[str(a.Dest)][0]).index for a in document.pages[2].Annots}
        assert targets == {4, 5}


def test_nothing_runs_off_the_page(screen, picture):
    picture("tall.png", 900, 6000)
    nested = "".join(f"{'  ' * depth}- deep{depth}\n" for depth in range(11))
    blocks = [f"# {WORD}", WORD * 3, table(16, 2), "![Tall](tall.png)", f"    {WORD * 2}", nested]
    pdf = screen("\n\n".join(blocks), f"subtitle: {WORD}", "--paper", "letter")
    assert set(page_sizes(pdf)) == {(139.7, 215.9)}
    found = [c for page in range(len(page_sizes(pdf))) for c in letters(pdf, page)]
    assert all(12.4 < c.left < c.right < 127.3 and 12.4 < c.top < c.bottom < 203.5 for c in found)
    assert all(f"r1c{column}z" in spelled(found) for column in range(16))
    assert WORD * 3 in spelled(found).replace("-", "").replace("\x02", "")
    blue = [page for page in pictures(pdf) if page.getpixel((130, 150))[:3] == (0, 0, 255)]
    assert [page.getpixel((130, 390))[:3] for page in blue] == [(255, 255, 255)]


def test_a_long_table_repeats_its_header(screen):
    pages = page_texts(screen(table(2, 70)))[2:-1]
    assert len(pages) > 1
    assert all("head0head1" in squeezed(page) for page in pages)


def test_no_stranded_heading_widow_or_orphan(screen):
    """The same heading and paragraph slide over the foot of a page, a line at a time."""
    lines = "\\\n".join(f"Line{number}" for number in range(4))
    after = "\\\n".join(["so that the next page is not thin"] * 6)
    runs = ["\\\n".join(["filler"] * length) for length in range(31, 40)]
    pages = page_texts(
        screen("\n\n::pagebreak\n\n".join(f"{r}\n\n## Topic\n\n{lines}\n\n{after}" for r in runs))
    )
    counts = [(page.count("Line"), "TOPIC" in page) for page in pages[2:-1]]
    assert set(counts) == {(4, True), (2, True), (2, False), (0, False)}


def test_hyphenation_follows_the_language(screen, spypress, zine):
    text = "Geheimdienstmitarbeiterinnen und Grenzübergangsstellen " * 12
    assert "-" in page_texts(screen(text, "language: de"))[2]
    run = spypress("zine", zine(text, "language: tlh"), "--for", "screen")
    assert 'no hyphenation patterns for "tlh"' in run.err
    assert "-" not in page_texts("output/test-screen.pdf")[2]


@pytest.mark.parametrize(("pixels", "warned"), [(860, True), (900, False)])
def test_a_picture_under_200_ppi_is_a_warning(spypress, zine, picture, pixels, warned):
    picture("my map.png", pixels, 300)
    run = spypress("zine", zine('Look.\n\n![Map](<my map.png> "The quay")'), "--json")
    found = [(p["severity"], p["line"], "195 ppi" in p["message"]) for p in run.problems]
    assert found == [("warning", 3, True)] * warned
    assert says(run.written[0], "The quay")


def test_an_empty_zine_still_has_covers_and_its_games_credit(spypress, zine):
    run = spypress("zine", zine("", "game: mirrors"), "--json")
    assert [problem["message"] for problem in run.problems] == ['"one.md" is empty']
    assert [len(page_sizes(path)) for path in run.written] == [3, 2]
    assert "John Wick" in text_of(run.written[0])
    assert "model-written" not in text_of(run.written[0])


def test_what_cannot_be_printed_is_an_error_at_its_line(spypress, zine):
    run = spypress("zine", zine("Fine.\n\nLong.[^n]\n\n[^n]: " + "word " * 1500), code=1)
    assert "one.md:3:6: error:" in run.err
    assert "runs off the page" in run.err
    assert "one.md:3:1: error: no font" in spypress("zine", zine("a\n\n\U0010fffd"), code=1).err


def test_a_cover_with_too_many_words_is_an_error(spypress, zine):
    run = spypress("zine", zine("Text.", "subtitle: " + "word " * 900), code=1)
    assert 'the text of "Test" does not fit' in run.err


@pytest.mark.parametrize("seed", [3, 5, 6])
def test_crowded_footnotes_are_each_printed_once(screen, seed):
    """Left to itself, WeasyPrint loses notes from the chapters that these seeds make."""
    rng, notes, chapters = Random(seed), count(1), []

    def word():
        if rng.random() > 0.015:
            return "word"
        if rng.random() > 0.2:
            return f"w^[note {next(notes)}. {'more ' * rng.randint(1, 60)}]"
        return "[](#c2)"

    for number in range(3):
        paragraphs = (" ".join(word() for _ in range(rng.randint(20, 130))) for _ in range(14))
        chapters.append("\n\n".join([f"# C{number}", *paragraphs]))
    pages = page_texts(screen("\n\n".join(chapters)))
    text = " ".join(pages)
    assert {text.count(f"note {number}.") for number in range(1, next(notes))} == {1}
    [last] = [number for number, page in enumerate(pages, 1) if "03 C2" in page]
    assert set(re.findall(r"\(page (\d+)\)", text)) == {str(last)}
    assert f"c2{last}" in squeezed(pages[1])
