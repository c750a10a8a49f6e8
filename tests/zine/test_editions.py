"""A zine as an EPUB, in large print, for a shop's page, and in greyscale."""

import re
from html import unescape
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pikepdf
import pytest
from PIL import Image

from paper import SIZES, fail_pdf_ua, letters, page_sizes, page_texts, pictures, says

TEXT = """\
# One

A [word]{index} <b>&lt;script&gt;</b>[^n] and [a link](#two). ||Vera|| <!-- Hidden -->

[^n]: The note.

![A blue map](map.png)

# Two

::rules superspy roll

::mission light-to-drown-by cast site

::props light-to-drown-by

::cards mirrors steps

::index
"""


@pytest.fixture
def full(zine, picture):
    picture("map.png", 2400, 900)
    return zine(TEXT, "author: Ann")


@pytest.mark.pango
def test_an_epub_has_everything_as_text_and_every_link_leads_somewhere(spypress, full):
    run = spypress("zine", full, "--for", "epub", "--json")
    [path], first = run.written, run.written[0].read_bytes()
    with ZipFile(path) as book:
        assert (run.problems, book.namelist()[0]) == ([], "mimetype")
        files = {name.removeprefix("book/"): book.read(name) for name in book.namelist()}
    pages = {name: ElementTree.fromstring(it) for name, it in files.items() if ".xhtml" in name}
    words = " ".join(" ".join(" ".join(page.itertext()).split()) for page in pages.values())
    for wanted in ("<script>", "The note.", "Kasper Roon", "Dear Mum", "Allocation", "1 success"):
        assert wanted.lower() in words.lower()
    assert not re.search(rb"Vera|Hidden(?! room)|<script", b"".join(files.values()))
    for page in pages.values():
        for link in filter(None, (it.get("href") or it.get("src") for it in page.iter())):
            file, _, name = link.partition("#")
            assert file in files and (
                not name or pages[file].find(f".//*[@id='{name}']") is not None
            )
    assert (
        b'alt="A blue map"' in files["chapter-1.xhtml"] and b"noteref" in files["chapter-1.xhtml"]
    )
    assert re.search(r"word, .*?chapter-1.*?>One<", unescape(files["chapter-2.xhtml"].decode()))
    assert all(it in files["package.opf"] for it in (b"accessMode", b"alternativeText", b">Ann<"))
    spypress("zine", full, "--for", "epub")
    assert path.read_bytes() == first


@pytest.mark.pango
def test_an_epub_claims_no_descriptions_that_it_lacks(spypress, zine, picture):
    picture("map.png", 900, 900)
    [path] = spypress("zine", zine("![](map.png)"), "--for", "epub", "--json").written
    assert b"alternativeText" not in ZipFile(path).read("book/package.opf")


@pytest.mark.pango
@pytest.mark.parametrize("paper", SIZES)
def test_large_print_has_no_letter_under_14_points(spypress, full, paper):
    run = spypress("zine", full, "--large-print", "--paper", paper, "--json")
    [pdf] = run.written
    assert (run.problems, set(page_sizes(pdf))) == ([], {SIZES[paper]})
    sizes = [it.size for page in range(len(page_sizes(pdf))) for it in letters(pdf, page)]
    assert min(sizes) >= 14 and says(pdf, "Dear Mum")
    assert paper == "a4" or fail_pdf_ua(pdf) == []


@pytest.mark.pango
def test_a_shops_page_gets_covers_spreads_and_only_the_first_pages(spypress, zine, picture):
    picture("late.png", 1400, 900)
    text = "".join(f"# Part {number}\n\nText{number}. [End](#end)\n\n" for number in range(12))
    run = spypress("zine", zine(f"{text}# End\n\n![Late](late.png)"), "--for", "store", "--json")
    files = {path.name.removeprefix("test-"): path for path in run.written}
    assert Image.open(files["cover-itch-630x500.png"]).size == (630, 500)
    assert Image.open(files["cover-drivethru-736x953.png"]).size == (736, 953)
    spreads = [Image.open(path) for name, path in files.items() if name.startswith("spread")]
    assert len({it.tobytes() for it in spreads if it.width > it.height}) == 4
    preview = files["preview.pdf"]
    assert (run.problems, re.findall(r"Text\d+", " ".join(page_texts(preview)))) == (
        [],
        ["Text0", "Text1"],
    )
    with pikepdf.open(preview) as pdf:
        assert not [
            it
            for it in pdf.objects
            if isinstance(it, pikepdf.Stream) and it.get("/Subtype") == "/Image"
        ]
    assert fail_pdf_ua(preview) == []


@pytest.mark.pango
def test_a_missions_shop_page_spoils_nothing(spypress):
    written = spypress("zine", "light-to-drown-by", "--for", "store", "--json").written
    [preview] = (path for path in written if path.suffix == ".pdf")
    assert len(written) == 4 and says(preview, "Six years ago") and not says(preview, "Maddern")


@pytest.mark.pango
@pytest.mark.parametrize(("size", "pages"), [("half-letter", 18), ("letter", 20)])
def test_greyscale_insides_in_the_multiple_for_their_size(spypress, zine, picture, size, pages):
    picture("map.png", 2400, 900)
    manifest = zine("# One\n\n![Map](map.png)", f"size: {size}")
    inside, cover = spypress(
        "zine", manifest, "--for", "drivethru", "--greyscale", "--json"
    ).written

    def colour_in(page):
        return page.convert("RGB").convert("HSV").getchannel("S").getextrema()[1]

    assert len(page_sizes(inside)) == pages
    assert max(map(colour_in, pictures(inside))) == 0 < colour_in(pictures(cover)[0])
    with pikepdf.open(BytesIO(inside.read_bytes())) as pdf:
        assert not pikepdf.parse_content_stream(pdf.pages[2], "k K rg RG")


@pytest.mark.parametrize("options", ["--greyscale", "--large-print --for epub"])
def test_options_that_mean_nothing_together_are_refused(spypress, zine, options):
    spypress("zine", zine("A"), *options.split(), code=2)


@pytest.mark.pango
def test_an_epub_keeps_a_lists_start_and_has_only_strict_addresses(spypress, zine):
    text = "# A\n\n## **Head**{index}[^n]\n\n[^n]: Note.\n\n0. [x](https://example.org/#/a#b)\n\n::index"
    [path] = spypress("zine", zine(text), "--for", "epub", "--json").written
    page = ZipFile(path).read("book/chapter-1.xhtml").decode()
    assert 'start="0"' in page and "/#/a%23b" in page
    assert re.search(r"Head, <span><a [^>]*>Head</a>", page)


def test_a_control_character_typed_as_a_number_is_refused(loose):
    assert loose("# A\n\nx&#12;y").codes == [("control-character", "error")]


@pytest.mark.pango
def test_a_mission_with_nothing_to_hand_out_shows_no_inside_on_a_shops_page(spypress, write):
    write("m.yaml", "kind: mission\ngame: superspy\ntitle: Ferry\ntruth: Vera did it.")
    written = spypress("zine", "m.yaml", "--for", "store", "--json").written
    assert [path.name for path in written if "spread" in path.name] == ["ferry-spread-1.png"]


@pytest.mark.pango
@pytest.mark.parametrize("block", ["mission m.yaml truth", "props m.yaml", "cards m.yaml"])
def test_a_missions_secrets_change_nothing_on_a_zines_shop_page(spypress, zine, write, block):
    def shown(name):
        secrets = f"truth: {name}\nprops: [{{type: memo, text: {name}}}]\ncards: [{name}]"
        write("m.yaml", f"kind: mission\ngame: superspy\ntitle: Ferry\n{secrets}")
        written = spypress("zine", manifest, "--for", "store", "--json").written
        [preview] = (path for path in written if path.suffix == ".pdf")
        return page_texts(preview), [path.read_bytes() for path in written if path != preview]

    manifest = zine(f"# One\n\n::{block}\n\n# Two\n\nA.\n\n# Three\n\nB.\n\n# Four\n\nC.")
    assert shown("Vera") == shown("Hugo")


SHORT_FORMS = ("size: pamphlet", "size: mini", "cover: none\ncontents: false")


@pytest.mark.pango
@pytest.mark.parametrize("form", SHORT_FORMS)
@pytest.mark.parametrize("edition", ["spreads", "epub", "store", "png", "screen --large-print"])
def test_each_short_form_has_each_edition(spypress, zine, write, form, edition):
    write("m.yaml", "kind: mission\ngame: mirrors\ntitle: Ferry\nassignment: Go.\norders: [Stay.]")
    manifest = zine("# One\n\n::mission m.yaml", form)
    run = spypress("zine", manifest, "--for", *edition.split(), "--json")
    assert run.written and all(path.stat().st_size for path in run.written)
