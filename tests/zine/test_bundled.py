"""The zines that come with spypress."""

import pytest

from paper import fail_pdf_ua, fonts, ink, letters, page_sizes, page_texts, pictures, says
from spypress.games.registry import GAMES
from spypress.jobs import Options, make_zine

pytestmark = pytest.mark.pango


@pytest.fixture(scope="module")
def showcase(tmp_path_factory):
    result = make_zine(options=Options(out=tmp_path_factory.mktemp("zine"), paper="letter"))
    assert result.problems == ()
    return result.written


def test_the_showcase_fills_its_sheets_with_no_thin_page(showcase):
    screen, booklet = showcase
    pages = len(page_sizes(screen))
    assert pages == 40
    assert page_sizes(booklet) == [(279.4, 215.9)] * (pages // 2)
    feet = [max(letter.bottom for letter in letters(screen, page)) for page in range(1, pages - 1)]
    # Three pages hold one prop each.
    assert sorted(feet)[3] > 130


def test_the_showcase_uses_only_our_fonts_embedded(showcase):
    for pdf in showcase:
        assert all(name.startswith("spypress") and inside for name, inside in fonts(pdf).items())


def test_screen_copies_pass_pdf_ua(showcase, screen, picture):
    picture("map.png", 1400, 2000)
    awkward = screen(
        "### Deep first\n\ntext[^n] [web](https://example.org)\n\n[^n]: [Back](#deep-first)\n\n"
        "# One\n\n###### Deeper\n\n![](map.png)\n\n- a\n  1. b\n\n|a||\n|-|-|\n|1|\n\n"
        "::villain edith-voll\n\n::cards mirrors steps\n\n### After",
        "cover: map.png",
    )
    assert fail_pdf_ua(showcase[0], awkward) == []


@pytest.mark.parametrize(("game", "paper"), list(zip(GAMES, ("a4", "letter"), strict=True)))
def test_each_game_has_a_full_pocket_reference(spypress, game, paper):
    run = spypress("zine", game, "--paper", paper, "--ink", "saver", "--json")
    screen, mini = run.written
    assert (run.problems, len(page_texts(screen)), len(page_texts(mini))) == ([], 8, 1)
    assert says(mini, "Unofficial play aid") and says(mini, "† marks")
    [sheet] = pictures(mini)
    assert ink(sheet) <= 6
    assert sheet.convert("RGB").convert("HSV").getchannel("S").getextrema()[1] < 8
