"""Single pages and the wrap-round cover, from which print shops' files are made."""

from pathlib import Path

import pikepdf
import pytest

from paper import MM, letters, page_texts, pictures, spelled, within
from spypress.jobs import Options
from spypress.jobs.job import Job
from spypress.zine.loading import load_zine, read_zine
from spypress.zine.shops import shop_cover, shop_pages

pytestmark = pytest.mark.pango

BOXES = ("/MediaBox", "/BleedBox", "/TrimBox")
TEXT = "# One\n\nText.[^n]\n\n[^n]: Foot.\n\n::sheet superspy spy\n\n::cards mirrors steps"


def made(make, manifest, paper="letter", **wanted):
    job = Job(Options(paper=paper))
    printed = make(
        job.printers, load_zine(job.loader, read_zine(job.loader, manifest), 1), **wanted
    )
    assert job.problems.in_order() == ()
    (path := Path("shop.pdf")).write_bytes(printed.pdf)
    assert printed.pages == len(page_texts(path))
    return path


def boxes(path):
    with pikepdf.open(path) as pdf:
        return {
            tuple(tuple(round(float(n) / MM, 2) for n in page.obj[box]) for box in BOXES)
            for page in pdf.pages
        }


@pytest.mark.parametrize(("paper", "width", "height"), [("letter", 139.7, 215.9), ("a4", 148, 210)])
def test_pages_have_their_bleed_and_keep_text_in_the_safe_area(zine, paper, width, height):
    pdf = made(shop_pages, zine(TEXT, "subtitle: Sub"), paper, bleed=3, safe=12.7, multiple=4)
    whole = (0, 0, round(width + 6, 2), round(height + 6, 2))
    assert boxes(pdf) == {(whole, whole, (3, 3, round(width + 3, 2), round(height + 3, 2)))}
    pages = len(page_texts(pdf))
    assert pages % 4 == 0
    for page in range(pages):
        for letter in letters(pdf, page):
            assert 15.7 <= letter.left < letter.right <= width - 9.7, (page, letter)
            assert 15.7 <= letter.top < letter.bottom <= height - 9.7, (page, letter)


def test_a_cover_picture_and_cover_art_reach_the_edge_of_the_bleed(zine, picture):
    picture("front.png", 1400, 2000)
    front, *_, back = pictures(made(shop_pages, zine("Text.", "cover: front.png"), bleed=3))
    right, bottom = front.width - 2, front.height - 2
    corners = [front.getpixel((x, y))[:3] for x in (0, right) for y in (0, bottom)]
    assert corners == [(0, 0, 255)] * 4
    for edge in ([(x, bottom) for x in range(right)], [(0, y) for y in range(bottom)]):
        assert (255, 255, 255) not in [back.getpixel(point)[:3] for point in edge]


def test_without_covers_pages_keep_their_numbers_and_are_padded_to_a_minimum(zine):
    pages = page_texts(made(shop_pages, zine("# One\n\nText."), covers=False, least=17, multiple=2))
    assert "TEST" in pages[0]
    assert "Text." in pages[2]
    assert ["NOTES" in page for page in pages] == [False] * 3 + [True] * 15


def test_the_wrap_is_back_spine_and_front(zine):
    pdf = made(shop_cover, zine("Text.", "blurb: Behind"), bleed=3, spine=8)
    assert boxes(pdf) == {((0, 0, 293.4, 221.9),) * 2 + ((3, 3, 290.4, 218.9),)}
    panels = ((3, 139.7), (142.7, 8), (150.7, 139.7))
    back, spine, front = (spelled(within(letters(pdf), x, 0, wide, 222)) for x, wide in panels)
    assert (back[:6], spine, front[:4]) == ("BEHIND", "TEST", "TEST")
