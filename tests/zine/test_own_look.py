"""A writer's own colour, fonts, columns and pictures, and the typesetting, on the page."""

import shutil
from pathlib import Path

import pikepdf
import pypdfium2 as pdfium
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from paper import fail_pdf_ua, fonts, letters, page_sizes, page_texts, pictures, says, squeezed
from spypress.base.search_path import BUNDLED
from spypress.jobs import Options
from spypress.loading.loader import Loader
from spypress.pdf.printer import Printers
from spypress.zine.loading import load_zine, read_zine
from spypress.zine.printing import proof_zine

OWN = "game: none\nsize: half-letter\n"
LINE = "The keeper climbs the stairs each night and counts the boats in the sound. "
BLUE = (0, 0, 255)


def left_of(pdf, page, word):
    found = letters(pdf, page)
    return found["".join(letter.char for letter in found).index(word)].left


@pytest.mark.pango
def test_one_command_prints_a_text_with_none_of_our_games(spypress, write):
    run = spypress("zine", write("mill.md", "# The Mill\n\n***Flour*** \U0010fffd."), "--json")
    assert [path.name for path in run.written] == ["the-mill-screen.pdf", "the-mill-booklet.pdf"]
    assert [(it["code"], it["line"]) for it in run.problems] == [("missing-letter", 3)]
    assert says(run.written[0], "Flour □")
    assert not any(says(run.written[0], it) for it in ("Wick", "unofficial", "model-written"))
    assert any("Bold-Italic" in name for name in fonts(run.written[0]))


@pytest.mark.pango
def test_a_chapter_has_its_own_colour_fonts_and_columns(spypress, write):
    shutil.copy(BUNDLED / "fonts" / "SairaStencilOne-Regular.ttf", "mine.ttf")
    write("a.md", f"# One\n\n{LINE * 8}\n\n::: memo\n*a* **b**\n:::")
    write("b.md", f"# Two\n\n{LINE * 20}Last.\n\n## Across {{wide}}\n\nAfter.")
    listed = "[a.md, {file: b.md, colour: '#008000', columns: 2, fonts: {head: mine.ttf}}]"
    write(
        "zine.yaml", f"title: T\ngame: none\nsize: a4\ncolumns: 1\ncolor: navy\nchapters: {listed}"
    )
    [pdf] = spypress("zine", ".", "--json").written
    assert set(page_sizes(pdf)) == {(210, 297)}
    assert [page.getpixel((200, 55))[:3] for page in pictures(pdf)[2:4]] == [
        (0, 0, 128),
        (0, 128, 0),
    ]
    assert left_of(pdf, 3, "Last") > 105 > left_of(pdf, 3, "ACROSS")
    for name in ("own-head-fonts-0", "entry-Italic", "entry-Bold"):
        assert any(name in font for font in fonts(pdf)), name


@pytest.mark.parametrize(
    ("more", "code", "severity"),
    [
        ("colour: #123456", "needs-quotes", "error"),
        ("colour: mauvish", "bad-value", "error"),
        ("colour: yellow", "pale-colour", "warning"),
        ("columns: 3", "out-of-range", "error"),
        ("look: clasic", "unknown-choice", "error"),
        ("fonts: {head: one.md}", "bad-font", "error"),
        ("fonts: {head: gone.ttf}", "missing-file", "error"),
        ("fonts: {haed: one.md}", "unknown-key", "error"),
    ],
)
def test_a_bad_look(composed, zine, more, code, severity):
    problem = composed(zine("text", more)).problems[0]
    assert (problem.code, problem.severity, problem.line) == (code, severity, 3)


@pytest.mark.pango
def test_a_spread_fills_facing_pages_into_the_bleed(spypress, zine, picture):
    picture("a.png", 280, 216)
    path = zine(f"# One\n\n{LINE}\n\n![Sea](a.png){{spread}}\n\nAfter.", OWN)
    spypress("zine", path, "--for", "lulu")
    pdf = "output/test-lulu-pages.pdf"
    corners = [{page.getpixel(at)[:3] for at in ((0, 0), (-2, -2))} for page in pictures(pdf)]
    assert [number for number, found in enumerate(corners, 1) if found == {BLUE}] == [4, 5]
    assert "After." in page_texts(pdf)[2]


@pytest.mark.pango
def test_text_wraps_and_a_tall_picture_leaves_no_hole(screen, picture):
    picture("a.png", 300, 300)
    picture("tall.png", 600, 900)
    text = f"{LINE * 4}\n\n"
    beside = f"![A](a.png){{left}}\n\n- Item\n\nBeside {text * 3}"
    pdf = screen(f"# One\n\n{beside}![B](tall.png)\n\n{text * 6}", OWN)
    assert left_of(pdf, 2, "•") > 55
    assert left_of(pdf, 2, "Beside") > 55
    assert max(letter.bottom for letter in letters(pdf, 2)) > 175


@pytest.mark.pango
def test_a_footnote_does_not_end_a_full_size_page_early(screen):
    more = "game: none\nlook: classic\nsize: a4\ncolumns: 1"
    page = page_texts(screen(f"# One\n\n{LINE * 4}^[Foot.]\n\nAfter.", more))[2]
    assert "After." in page and "Foot." in page


@pytest.mark.pango
def test_no_heading_ends_a_column(screen):
    """The same heading and paragraph slide over the foot of the first column."""
    runs = ["\\\n".join(["filler"] * length) for length in range(39, 45)]
    rest = "\\\n".join(["Line"] * 44)
    pdf = screen(
        "\n\n::pagebreak\n\n".join(f"{r}\n\n### Topic\n\n{rest}" for r in runs), f"{OWN}columns: 2"
    )
    pages = [at for at, text in enumerate(page_texts(pdf)) if "TOPIC" in text]
    sides = [(left_of(pdf, at, "TOPIC") > 65, left_of(pdf, at, "Line") > 65) for at in pages]
    assert set(sides) == {(False, False), (True, True)}


@pytest.mark.pango
def test_spreads_keep_their_links_and_all_passes_pdf_ua(spypress, zine):
    items = f"- {LINE * 4}\n\n" * 9
    text = f"# One\n\n[**Bold** *link*](#two)\n\n{items}- [x] Done\n\n"
    text += "|||\n|-|-|\n|a|b|\n\n# Two\n\n"
    text += "<table><tr><th colspan=2>Both<tr><td>a<td>b</table>"
    [pdf] = spypress("zine", zine(text, OWN), "--for", "spreads", "--json").written
    assert [width for width, _ in page_sizes(pdf)] == [139.7, 279.4, 279.4, 139.7]
    with pikepdf.open(pdf) as document:
        page, _, left, *_ = pikepdf.NameTree(document.Root.Names.Dests)["part-1"]
        assert (pikepdf.Page(page).index, left > 396) == (2, True)
        assert max(link.Rect[0] for link in document.pages[1].Annots) > 396
    assert fail_pdf_ua(pdf) == []


@pytest.mark.pango
def test_one_spread_is_written_from_a_finished_layout(zine):
    loader = Loader([path := Path(zine("# One\n\nFirst.\n\n# Two\n\nSecond."))])
    printers = Printers(Options(), loader.problems, loader.stop_on_error)
    proof = proof_zine(printers, load_zine(loader, read_zine(loader, path), 1))
    assert [[*view] for view in proof.views] == [[0], [1, 2], [3], [4]]
    [text] = page_texts(proof.spread(1))
    assert "CONTENTS" in text and "First." in text and "Second." not in text


@pytest.mark.pango
def test_a_full_line_before_emphasis_and_mixed_directions(screen):
    full = (
        "If asks cold she cold the light shed asks cold and she shed tea and she shed *and then*."
    )
    pdf = screen(
        f"# One\n\nLead.\n\n{full}\n\nאחד one **two** three שתיים.\n\nSay אחד **שתיים** גג end."
    )
    with pdfium.PdfDocument(pdf) as document:
        assert "If asks cold" in document[2].get_textpage().get_text_range()
    assert left_of(pdf, 2, "one") < left_of(pdf, 2, "two") < left_of(pdf, 2, "three")
    last = [it for it in letters(pdf, 2) if it.top > max(c.top for c in letters(pdf, 2)) - 3]
    lefts = {letter.char: letter.left for letter in last}
    assert lefts["S"] < lefts["ג"] < lefts["ש"] < lefts["א"] < lefts["n"]


@pytest.mark.pango
def test_a_wrong_page_number_is_put_right(screen, write):
    """WeasyPrint's own go wrong only in long books, so a template plants one here."""
    write("pack/templates/zine/columns.css", '.line a::after { content: "99" }')
    assert "one3" in squeezed(page_texts(screen("# One\n\nText.", "packs: [pack]"))[1])


@pytest.mark.pango
def test_no_word_is_cut_inside_emphasis(screen):
    lines = (f"*{'i ' * count}**Strengths** end*" for count in range(60, 82, 2))
    assert page_texts(screen("\n\n".join(lines)))[2].count("Strengths") == 11


@pytest.mark.pango
def test_the_colophon_stays_in_the_front_matter(screen):
    """So many chapters just fill the page of contents."""
    pages = page_texts(screen("".join(f"# C{n}\n\nText.\n\n" for n in range(17))))
    [credited] = [page for page in pages if "setwithspypress" in squeezed(page)]
    assert "Text." not in credited


def variable_font(path):
    """Saves a font whose letters are blocks, half an em wide when regular and one em when bold."""
    pen = TTGlyphPen(None)
    pen.moveTo((50, 0))
    for point in ((50, 700), (450, 700), (450, 0)):
        pen.lineTo(point)
    pen.closePath()
    font = FontBuilder(1000)
    # Fontconfig passes over a font that lacks any of the accents that English may use.
    signs = {code: f"uni{code:04X}" for code in range(32, 256)}
    glyph, names = pen.glyph(), [".notdef", *signs.values()]
    font.setupGlyphOrder(names)
    font.setupCharacterMap(signs)
    font.setupGlyf(dict.fromkeys(names, glyph))
    font.setupHorizontalMetrics(dict.fromkeys(names, (500, 50)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Trial", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    font.setupFvar([("wght", 400, 400, 700, "Weight")], [])
    moves = [(0, 0), (0, 0), (500, 0), (500, 0), (0, 0), (500, 0), (0, 0), (0, 0)]
    font.setupGvar({"uni0057": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    font.save(path)


@pytest.mark.pango
@pytest.mark.parametrize("fonts", ["{text: v.ttf}", "{text: v.ttf, text-bold: v.ttf}"])
def test_a_variable_fonts_bold_has_its_own_widths(screen, fonts):
    variable_font("v.ttf")
    path = screen("# A\n\nFirst.\n\nWW **WW**", f"{OWN}fonts: {fonts}")
    one, two, three, four = (letter for letter in letters(path, 2) if letter.char == "W")
    assert four.left - three.left == pytest.approx(2 * (two.left - one.left), rel=0.05)
    assert three.right - three.left > 2 * (one.right - one.left)


@pytest.mark.pango
def test_a_low_cover_keeps_its_figures_head(screen):
    pdf = screen("A.", "game: superspy\nsize: letter\norientation: landscape\nsubtitle: One")
    cover = pictures(pdf, 558)[0].convert("RGB")
    # Down the middle of the figure: the rule, a gap, and then the hat.
    column = [sum(cover.getpixel((350, y))) < 100 for y in range(cover.height)]
    rule = next(y for y in range(cover.height) if sum(cover.getpixel((2, y))) < 100)
    assert not any(column[rule + 6 : rule + 14]) and any(column[rule + 14 : rule + 60])
