"""Booklets and mini-zines, read back from the imposed PDF."""

import re

import pikepdf
import pytest

from paper import SIZES, letters, page_sizes, page_texts, spelled, tree, within
from spypress.jobs import Options, WrongCall, make_zine

BOOKLET, MINI = "output/test-booklet.pdf", "output/test-mini.pdf"


def numbered(first, last):
    return "\n\n::pagebreak\n\n".join(f"Leaf{number}Z" for number in range(first, last + 1))


def name_in(found):
    """The page's name, and whether it is upright."""
    text = spelled(found)
    if not (leaf := re.search(r"Leaf(\d+)Z", text)):
        names = {"NOTES": "notes", "COLOPHON": "2", "TEST": "cover"}
        return next(name for word, name in names.items() if word in text), None
    return leaf[1], found[leaf.start()].left < found[leaf.end() - 1].left


def halves(side, width):
    found = letters(BOOKLET, side)
    return [name_in(within(found, left, 0, width / 2, 999)) for left in (0, width / 2)]


@pytest.mark.pango
@pytest.mark.parametrize(("paper", "flip"), [("letter", "short-edge"), ("a4", "long-edge")])
def test_page_numbers_on_the_sheets_with_notes_before_the_back_cover(spypress, zine, paper, flip):
    spypress("zine", zine(numbered(3, 9)), "--paper", paper, "--backs", flip)
    height, width = SIZES[paper]
    assert page_sizes(BOOKLET) == [(width, height)] * 6
    sides = [halves(side, width) for side in range(6)]
    for number, side in enumerate(sides):
        turned = flip == "long-edge" and number % 2 == 1
        assert all(upright in (None, not turned) for _, upright in side)
        side[:] = side[::-1] if turned else side
    read = " ".join(f"{left[0]}-{right[0]}" for left, right in sides)
    assert read == "cover-cover 2-notes notes-3 4-9 8-5 6-7"
    assert len(page_texts("output/test-screen.pdf")) == 10
    with pikepdf.open(BOOKLET) as pdf:
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
        assert pdf.Root.ViewerPreferences.Duplex == f"/DuplexFlip{flip.title().replace('-', '')}"


@pytest.mark.pango
def test_thicker_paper_moves_the_inner_sheet_towards_the_fold(spypress, zine):
    def edges(thickness):
        spypress("zine", zine(numbered(3, 7)), "--thickness", thickness, "--backs", "short-edge")
        return [letter.left for letter in letters(BOOKLET, 2) if letter.char == "Z"]

    moved = [after - before for before, after in zip(edges(0), edges(0.5), strict=True)]
    assert moved == pytest.approx([0.5, -0.5], abs=0.01)


@pytest.mark.pango
def test_creep_that_would_hide_text_in_the_fold_is_refused(spypress, zine):
    run = spypress("zine", zine(numbered(3, 79)), "--thickness", 0.5, code=1)
    assert "80 pages on this paper creep 9.5 mm" in run.err


@pytest.mark.pango
@pytest.mark.parametrize("paper", SIZES)
def test_the_mini_zine_has_its_top_row_upside_down(spypress, zine, paper):
    spypress("zine", zine(numbered(2, 6)), "--for", "mini", "--paper", paper)
    (height, width), found = SIZES[paper], letters(MINI)
    assert page_sizes(MINI) == [(width, height)]
    top, bottom = (
        [name_in(within(found, width / 4 * at, y, width / 4, height / 2)) for at in range(4)]
        for y in (0, height / 2)
    )
    assert top == [("5", False), ("4", False), ("3", False), ("2", False)]
    assert bottom == [("6", True), ("notes", None), ("cover", None), ("cover", None)]
    assert min(letter.size for letter in found) >= 7


@pytest.mark.pango
def test_a_ninth_page_says_how_much_to_cut(spypress, zine):
    text = numbered(2, 7) + "\n\n::pagebreak\n\n" + "surplus " * 38
    [problem] = spypress("zine", zine(text), "--for", "mini", "--json", code=1).problems
    assert (problem["file"], problem["line"]) == ("one.md", 25)
    assert "9 pages" in problem["message"]
    assert problem["hint"].startswith("cut about 40 words, which run on to 1 page")


@pytest.mark.pango
def test_a_new_zine_prints_with_no_warning_and_the_same_bytes_twice(spypress):
    spypress("new", "zine", "mine")
    for out in ("first", "second"):
        assert spypress("zine", "mine", "-o", out, "--json").problems == []
    assert tree("first") == tree("second")
    assert {"night-train-screen.pdf", "night-train-booklet.pdf"} < set(tree("first"))
    assert "is yours" in spypress("new", "zine", "mine", code=1).err


@pytest.mark.parametrize(
    "wrong", [{"target": "tv"}, {"options": Options(backs="fold")}, {"thickness": 80}]
)
def test_wrong_calls(wrong):
    with pytest.raises(WrongCall):
        make_zine(**wrong)
