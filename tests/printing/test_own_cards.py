"""A file of one's own cards, with no pack."""

from pathlib import Path

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Pasted
from openpyxl.styles import Font
from PIL import Image

import paper
from paper import page_sizes, page_texts, says
from spypress import jobs
from spypress.base.paper import CARD_SIZES, PAPERS
from spypress.base.problems import Problems
from spypress.compose.entries import MarkedRun, marked
from spypress.loading.loader import Loader
from spypress.loading.own_cards import read_cards
from spypress.pdf.press.imposition import plan_cards

pytestmark = pytest.mark.usefixtures("reusing_pages")

KEYS = "Title;Text;Icon;Copies\nSpare Key;It fits most doors.;key;3\n"
CREDIT = "game-icons.net, CC BY 3.0"


def printed(spypress, *arguments):
    return spypress("cards", "superspy", *arguments, "--json").written


@pytest.mark.pango
def test_a_row_prints_as_often_as_it_says_with_its_credit_on_the_backs(spypress, write):
    [pdf] = printed(spypress, write("assets.csv", KEYS))
    assert pdf.name == "superspy-assets-2.pdf"
    front, back = page_texts(pdf)
    assert front.count("It fits most doors.") == 3 and back.count("game-icons.net") == 3
    assert says(pdf, f"Lorc and Sbed, {CREDIT}")


@pytest.mark.parametrize(
    ("last", "is_a_card"),
    [("TOTAL;;3", False), ("Total;;4", True), ("Total;War.;3", True), ("3;;", True)],
)
def test_a_row_of_totals_is_no_card(write, last, is_a_card):
    loader, path = Loader(), write("c.csv", f"Title;Text;Copies\n1;;1\n2;;2\n{last}\n")
    assert len(read_cards(loader, path).find("cards")) == 2 + is_a_card
    assert [(it.code, it.line) for it in loader.problems.found] == [("unread-row", 4)][is_a_card:]


@pytest.mark.pango
@pytest.mark.parametrize("how", [("--backs", "none"), ("--for", "screen")])
def test_cards_with_no_backs_still_credit_their_icons(spypress, write, how):
    write("a.yaml", "- {title: A, text: 'Take :anchor: now.'}")
    write("b.yaml", "- {title: B, text: Nothing drawn.}")
    with_icon, without = printed(spypress, "a.yaml", "b.yaml", *how)
    assert says(with_icon, f"Lorc, {CREDIT}") and not says(without, "icons")


@pytest.mark.parametrize(
    ("typed", "marker", "runs"),
    [
        ("**a** *b*", "", [MarkedRun("a", bold=True), MarkedRun(" "), MarkedRun("b", italic=True)]),
        ("- one :Key:", "•", [MarkedRun("one "), MarkedRun(icon="key")]),
        ("• one", "•", [MarkedRun("one")]),
        ("7. seven", "7.", [MarkedRun("seven")]),
        (r"\*a\* \:key:", "", [MarkedRun("*a* :key:")]),
        *(
            (text, "", [MarkedRun(text)])
            for text in (
                "<b>x</b> &amp; [a](b) `c` # d",
                "+ 1 die",
                "- 2 dice",
                "2*3*4 at 10:30:00",
                "Name: ______",
                "_swordfish_ __init__",
                "1984.",
                "* * *",
            )
        ),
    ],
)
def test_mark_up_changes_only_what_was_meant(typed, marker, runs):
    problems = Problems()
    [line] = marked(typed, problems, "error").lines
    assert (line.marker, line.runs, problems.found) == (marker, runs, {})


def test_a_count_in_a_list_is_no_sum():
    lines = marked("- 2 passports\n- a pistol", Problems(), "error").lines
    assert [line.marker for line in lines] == ["•", "•"]


def test_a_workbooks_emphasis_is_kept_and_what_cannot_be_is_named(write):
    book, bold, both = openpyxl.Workbook(), InlineFont(b=True), InlineFont(b=True, i=True)
    book.active.append(["Title", "Text"])
    runs = "Do ", TextBlock(bold, "not\nev"), TextBlock(bold, "er "), TextBlock(both, "go"), "."
    book.active.append([CellRichText(TextBlock(bold, "A")), CellRichText(*runs)])
    book.active.append(["B", CellRichText("New ", TextBlock(InlineFont(strike=True), "old"))])
    book.active.append(["C", "Cancelled."])
    book.active["A4"].font = Font(strike=True)
    Image.new("RGB", (9, 9)).save("p.png")
    book.active.add_image(Pasted("p.png"), "C2")
    book.save("c.xlsx")
    first = read_cards(loader := Loader(), Path("c.xlsx")).find("cards")[0]
    assert (first.find("title"), first.find("text")) == ("A", "Do **not**\n**ever** ***go***.")
    found = [(it.code, it.line) for it in loader.problems.found]
    assert found == [("unread-column", None), ("struck-out", 3)]


def test_nothing_is_left_off_a_card_or_left_on_it_unsaid(spypress, write):
    rows = ["A;x;plain;key", "B;The || code.;;:key:", "C;x;;None"]
    write("c.csv", "\n".join(["Title;Text;Layout;Icon", *rows]))
    found = [(it["code"], it["line"]) for it in spypress("check", "c.csv", "--json").problems]
    assert found == [("overridden", 2), ("unclosed-bars", 3)]


@pytest.mark.pango
def test_a_layout_needs_no_picture(spypress, write):
    cards = (f"- {{title: A, text: b, layout: {it}}}\n" for it in ("plain", "banner", "speech"))
    [pdf] = printed(spypress, write("c.yaml", "".join(cards)), "--for", "screen")
    plain, *coloured = map(paper.ink, paper.pictures(pdf))
    assert min(coloured) > plain + 3


@pytest.mark.pango
def test_a_long_title_is_hyphenated_on_a_front_and_fitted_on_a_back(spypress, write):
    write("c.yaml", "- {title: Counterintelligence, layout: banner, icon: key}")
    title = "Evidence gathered at the Vienna embassy on the night of the great ball, October 1962"
    [pdf] = printed(spypress, "c.yaml", "--back-title", title)
    before, after = page_texts(pdf)[0].split("\u2010 ")
    assert (before + after).startswith("COUNTERINTELLIGENCE") and says(pdf, title)


@pytest.mark.pango
def test_a_cell_is_printed_with_its_mark_up_and_its_html_as_text(spypress, write):
    write("c.csv", 'Name,Description\nA,"**Bold** <i>x</i>\n- one\nThen *this*."\n')
    [pdf] = printed(spypress, "c.csv", "--for", "screen")
    assert page_texts(pdf) == ["A Bold <i>x</i> • one Then this."]
    assert all(any(style in font for font in paper.fonts(pdf)) for style in ("Bold", "Italic"))


@pytest.mark.pango
@pytest.mark.parametrize(
    ("row", "code", "words"),
    [
        ("B;Text.;skeleton-kye;1;", "unknown-name", "skeleton-key"),
        ("B;A :skeleton-kye: here.;;1;", "unknown-name", "skeleton-key"),
        ("B;Text.;;100;", "out-of-range", "99"),
        ("B;Text.;;1;gone.png", "missing-file", "gone.png"),
        ("B;Text.;;1;../../outside.png", "out-of-reach", "--root"),
        ("B;Text.;;1;https://example.org/a.png", "out-of-reach", "web address"),
        (f"B;Text.;;1;;{'Found here ' * 6}", "does-not-fit", "kicker"),
        (";;;2;", "no-value", "nothing on it"),
        (f"B;{'word ' * 300};key;1;", "does-not-fit", '"B"'),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_written(spypress, write, row, code, words):
    write("c.csv", f"Title;Text;Icon;Copies;Picture;Kicker\nA;Fine.;;;\n{row}\n")
    [problem] = spypress("cards", "mirrors", "c.csv", "--json", code=1).problems
    assert (problem["code"], problem["file"], problem["line"]) == (code, "c.csv", 3)
    assert problem["suggestion"] == (words if code == "unknown-name" else None)
    assert "row 3" in problem["message"] and words in problem["message"] + problem["hint"]
    assert not Path("output").exists()


@pytest.mark.parametrize(("rows", "copies"), [(1001, 1), (21, 99)])
def test_too_many_cards_are_refused(spypress, write, rows, copies):
    write("c.csv", "title,text,copies\n" + f"A,b,{copies}\n" * rows)
    [problem] = spypress("cards", "mirrors", "c.csv", "--json", code=1).problems
    assert problem["code"] == "over-limit"


@pytest.mark.parametrize("sheet", PAPERS.values())
@pytest.mark.parametrize("size", CARD_SIZES.values())
def test_each_size_fills_the_sheet_and_has_its_backs_behind_it(size, sheet):
    each = {"poker": 9, "bridge": 9, "mini": 18, "tarot": 4, "index": 4}[size.name]
    full, _, front, back = plan_cards(each + 3, sheet, size=size)
    assert len(full.placements) == each
    for ahead, behind in zip(front.placements, back.placements, strict=True):
        assert (sheet.width - behind.x, behind.y) == pytest.approx((ahead.x, ahead.y))
        (left, foot), _, _, (right, top) = behind.corners
        assert sorted([right - left, top - foot]) == pytest.approx([size.width, size.height])


@pytest.mark.pango
def test_a_shop_gets_the_size_and_the_back_that_were_asked_for(spypress, write):
    Image.new("RGB", (900, 1500), "#00a000").save("back.png")
    write("c.csv", KEYS)
    asked = ("c.csv", "--size", "tarot", "--back-picture", "back.png")
    [pdf] = printed(spypress, *asked, "--for", "drivethru")
    assert page_sizes(pdf) == [(76.2, 127.0)] * 6 and says(pdf, CREDIT)
    red, green, _ = paper.pictures(pdf)[0].convert("RGB").getpixel((1, 1))
    assert green > red + 50


@pytest.mark.pango
def test_a_title_that_the_margin_cannot_hold_is_still_on_the_backs(spypress, write):
    write("c.yaml", "title: Dice ⚅\nsize: mini\ncards: [{title: A, text: b}]")
    [pdf] = printed(spypress, "c.yaml")
    assert says(pdf, "Cards · sheet 1") and says(pdf, "Dice ⚅")


@pytest.mark.pango
def test_ours_refuse_a_size_that_they_do_not_fit(spypress):
    run = spypress("cards", "superspy", "villains", "--only", 1, "--size", "mini", "--json", code=1)
    assert ["too much text for mini cards" in it["message"] for it in run.problems] == [True]
    assert "mini cards" in spypress("deck", "mirrors", "--size", "mini", code=2).err


@pytest.mark.cold
def test_check_knows_such_files_and_a_watch_would_see_their_pictures(spypress, write):
    assert "mine.yaml" in spypress("new", "cards", "mine.csv", code=2).err
    spypress("new", "cards")
    write("c.csv", KEYS)
    write("bare.yaml", "- {title: A, text: b, picture: art/a.svg}")
    result = jobs.check_files(["."])
    assert [(it.code, it.file) for it in result.problems] == [("missing-file", "bare.yaml")]
    assert {Path("art/a.svg").resolve(), Path("c.csv").resolve()} <= result.depends_on


def test_a_name_with_no_ending_is_a_set(spypress, write):
    write("clues.csv", KEYS)
    assert "clues.csv" in spypress("cards", "mirrors", "clues", code=2).err


@pytest.mark.pango
def test_icons_are_found_by_word_or_else_the_nearest_are_named(spypress):
    assert spypress("icons", "skeleton", "keys", "--json").json["icons"] == ["skeleton-key"]
    assert len(jobs.find_icons()) > 4000
    assert '"handcuffs"' in spypress("icons", "hancuffs", code=1).err
    [pdf] = spypress("icons", "handcuff", "--show", "--json").written
    assert says(pdf, "handcuffs") and says(pdf, CREDIT)


@pytest.mark.pango
def test_the_saved_samples_still_print_whole(spypress):
    samples = paper.ROOT / "tests/formats/1"
    asked = (samples / "cards.yaml", samples / "cards.csv", "--era", "modern", "--for", "screen")
    saved, table = printed(spypress, *asked)
    assert page_sizes(saved) == [pytest.approx((57.15, 88.9), abs=0.06)] * 6
    assert all(says(saved, it) for it in ("fits most", "Witness", "Hotel", "at six", "The seal"))
    assert len(page_sizes(table)) == 3 and says(table, "Gear") and says(table, "Once only.")


@pytest.mark.pango
@pytest.mark.parametrize("options", [[], ["--backs", "none"], ["--for", "screen"]])
def test_an_icons_credit_has_the_licences_address(spypress, write, options):
    cards = write("c.csv", "title,icon\nKey,key")
    [path] = spypress("cards", "mirrors", cards, *options, "--json").written
    assert says(path, "creativecommons.org/licenses/by/3.0")
