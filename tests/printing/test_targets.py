import json
import os
import queue
import subprocess
import sys
import threading
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
from pikepdf import Dictionary, Name
from PIL import Image

import paper
from paper import page_sizes, page_texts
from samples import VERA
from spypress.loading.loader import Loader
from spypress.pdf.press.pdfx import separate
from spypress.pdf.press.preflight import peak_ink, preflight
from spypress.read.settings import read_target

pytestmark = pytest.mark.usefixtures("reusing_pages")

CARD = (63.5, 88.9)


@pytest.fixture(scope="module")
def shop_file(spypress, tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    spypress("deck", "mirrors", "--cards", 2, "--for", "drivethru", "-o", folder)
    return folder / "mirrors-deck-drivethru.pdf"


@pytest.mark.pango
def test_cards_for_a_shop(shop_file):
    assert page_sizes(shop_file) == [pytest.approx((69.85, 95.25), abs=0.06)] * 8
    assert ["TAKE A RISK" in text for text in page_texts(shop_file)[:4]] == [
        True,
        False,
        True,
        False,
    ]
    with pikepdf.open(shop_file) as pdf:
        assert (pdf.pdf_version, pdf.docinfo.GTS_PDFXVersion) == ("1.4", "PDF/X-1a:2003")
        assert [round(float(side), 2) for side in pdf.pages[0].TrimBox] == [9, 9, 189, 261]
        assert pdf.Root.OutputIntents[0].DestOutputProfile.N == 4


@pytest.mark.pango
def test_the_preflight_agrees_with_ghostscripts_separations(shop_file):
    with pikepdf.open(shop_file) as pdf:
        assert paper.separated_peak(shop_file) == pytest.approx(peak_ink(pdf), abs=1.5)
        assert 200 < peak_ink(pdf) <= 240


@pytest.mark.pango
def test_small_coloured_type_is_on_the_black_plate_alone(shop_file):
    front, found = paper.separations(shop_file)[1], paper.letters(shop_file, 1)
    word = found[paper.spelled(found).index("OPERATIONS") :][:10]
    box = [
        side / 25.4 * 100 for side in (word[0].left, word[0].top, word[-1].right, word[0].bottom)
    ]
    assert [high for _, high in front.crop(box).getextrema()] == [0, 0, 0, 255]


def test_pictures_are_held_within_the_limit():
    shadows = Image.linear_gradient("L").convert("RGB")
    shadows.paste((0, 0, 60), (0, 0, 20, 20))
    for limit, low in ((240, 230), (400, 280)):
        inks = separate(shadows, limit).tobytes()
        assert low < max(sum(inks[at : at + 4]) for at in range(0, len(inks), 4)) / 2.55 <= limit


def draw(operators):
    return lambda pdf: pdf.pages[1].contents_add(operators)


def picture(space, pixels):
    def add(pdf):
        image = pdf.make_stream(pixels, Type=Name.XObject, Subtype=Name.Image, Width=1, Height=1)
        image.ColorSpace, image.BitsPerComponent = space, 8
        pdf.pages[1].Resources.XObject.Im = image
        pdf.pages[1].contents_add(
            b"q 0.1 0 0 0.1 50 50 cm /Im Do Q" if pixels[0] else b"q 72 0 0 72 50 50 cm /Im Do Q"
        )

    return add


def text(operators, embedded=True):
    def add(pdf):
        ours = next(iter(dict(pdf.pages[1].Resources.XObject.Face.Resources.Font.items()).values()))
        bare = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
        pdf.pages[1].Resources.Font = Dictionary(F=ours if embedded else pdf.make_indirect(bare))
        pdf.pages[1].contents_add(operators)

    return add


def see_through(pdf):
    pdf.pages[1].Resources.ExtGState = Dictionary(G=Dictionary(ca=0.5))


@pytest.mark.pango
@pytest.mark.parametrize(
    ("rule", "spoil"),
    [
        ("boxes", lambda pdf: pdf.pages[0].obj.__delitem__("/TrimBox")),
        ("boxes", lambda pdf: pdf.pages[0].obj.__setitem__("/TrimBox", [8, 8, 190, 262])),
        ("fonts", text(b"BT /F 9 Tf 50 50 Td (x) Tj ET", embedded=False)),
        ("colour", draw(b"1 0 0 rg 20 20 5 5 re f")),
        ("colour", picture(Name.DeviceRGB, b"\xff\0\0")),
        ("colour", lambda pdf: pdf.Root.__delitem__("/OutputIntents")),
        ("transparency", see_through),
        ("black text", text(b"1 0 0 0 k BT /F 9 Tf 50 50 Td <0001> Tj ET")),
        ("ink", draw(b"0.7 0.7 0.7 0.31 k 20 20 5 5 re f")),
        ("ink", picture(Name.DeviceCMYK, b"\xff\xff\xff\0")),
        ("resolution", picture(Name.DeviceCMYK, b"\0\0\0\xff")),
        ("safe area", lambda pdf: pdf.pages[1].contents_add(b"1 0 0 1 6 0 cm\n", prepend=True)),
        ("page count", lambda pdf: pdf.pages.remove(p=8)),
    ],
)
def test_the_preflight_catches_a_file_made_to_fail(shop_file, rule, spoil):
    target = replace(read_target("cards", "drivethru", Loader().content().context), page_multiple=2)
    with pikepdf.open(shop_file) as pdf:
        spoil(pdf)
        pdf.save(spoiled := BytesIO())
    assert {finding.rule for finding in preflight(spoiled.getvalue(), target, CARD)} == {rule}


@pytest.mark.pango
def test_a_file_that_fails_its_preflight_is_not_written(spypress, write):
    write(
        "p/content/shared/theme.yaml",
        'colours: {mirrors: {rgb: "#200000", cmyk: [70, 90, 90, 80]}}',
    )
    run = spypress("cards", "mirrors", "steps", "--for", "drivethru", "--pack", "p", code=1)
    assert "ink: it reaches 330%" in run.err and not Path("output").exists()


@pytest.mark.pango
def test_a_packs_background_is_carried_into_the_bleed(spypress, write):
    write("p/templates/cards/back.html", '<div class="card" style="background: #00f"></div>')
    *fronts, back = spypress(
        "cards", "mirrors", "steps", "--for", "png", "--bleed", "--pack", "p", "--json"
    ).written
    assert len(fronts) == 4
    with Image.open(back) as png:
        assert (png.size, png.mode, round(png.info["dpi"][0])) == ((825, 1125), "RGB", 300)
        assert png.getpixel((0, 0)) == png.getpixel((824, 1122)) == (0, 0, 255)


@pytest.mark.pango
def test_cards_for_the_screen(spypress):
    pdfs = [
        spypress("deck", game, "--cards", 3, "--for", "screen", "--json").written[0]
        for game in ("mirrors", "superspy")
    ]
    pdfs += spypress("cards", "mirrors", "effects", "steps", "--for", "screen", "--json").written
    assert page_sizes(pdfs[0]) == [CARD] * 5
    with pikepdf.open(pdfs[2]) as pdf, pdf.open_outline() as outline:
        assert [item.title for item in outline.root] == [
            "Saturn",
            "Mars",
            "Mercury",
            "Vulcan",
            "Pluto",
        ]
    assert paper.fail_pdf_ua(*pdfs) == []


@pytest.mark.pango
def test_tabletop_simulator(spypress):
    *_, saved = spypress("cards", "mirrors", "assets", "--for", "tts", "--json").written
    [deck] = json.loads(saved.read_text("utf-8"))["ObjectStates"]
    assert (
        deck["DeckIDs"]
        == [*range(100, 169), 200, 201, 202]
        == [c["CardID"] for c in deck["ContainedObjects"]]
    )
    assert len({card["Nickname"] for card in deck["ContainedObjects"]}) == 72
    for sheet in deck["CustomDeck"].values():
        paths = [Path("output", sheet[key].rsplit("/", 1)[1]) for key in ("FaceURL", "BackURL")]
        with Image.open(paths[0]) as faces, Image.open(paths[1]) as back:
            assert faces.size == (sheet["NumWidth"] * back.width, sheet["NumHeight"] * back.height)
            assert max(faces.size) <= 4096 and faces.mode == "RGB"
            assert paper.ink(faces.crop((0, 0, *back.size))) > 1
            assert (
                paper.ink(
                    faces.crop((faces.width - back.width, faces.height - back.height, *faces.size))
                )
                == 0
            )


@pytest.mark.pango
@pytest.mark.parametrize(
    ("shop", "pages", "outer_only"),
    [("drivethru", 18, True), ("lulu", 4, False), ("mixam", 4, False)],
)
def test_a_zine_for_a_shop(spypress, write, shop, pages, outer_only):
    Image.linear_gradient("L").resize((1800, 2700)).convert("RGB").save("dark.png")
    write("one.md", "# One\n\n![A dark night](dark.png){width=50%}\n\n::villain marshal-drevnik\n")
    write(
        "zine.yaml",
        "title: Night Train\ngame: mirrors\nsize: half-letter\n"
        "back_cover: dark.png\nchapters: [one.md]",
    )
    run = spypress("zine", ".", "--for", shop, "--spine", 7, "--json")
    inside, cover = run.written
    assert run.problems == []
    assert (
        page_sizes(inside)
        == [pytest.approx((139.7 + 3.175 * (2 - outer_only), 222.25), abs=0.06)] * pages
    )
    assert page_sizes(cover) == [pytest.approx((2 * 139.7 + 7 + 6.35, 222.25), abs=0.06)]
    [picture] = paper.pictures(cover)
    assert (
        picture.convert("L").getpixel((0, picture.height - 2))
        > 200
        > picture.convert("L").getpixel((0, 0))
    )
    if outer_only:
        with pikepdf.open(inside) as pdf:
            assert (pdf.pdf_version, pdf.docinfo.GTS_PDFXConformance) == ("1.3", "PDF/X-1a:2001")
            assert [float(page.TrimBox[0]) for page in pdf.pages[:2]] == [0, 9]
            assert pdf.docinfo.Title == "Night Train"
        assert paper.ink(paper.pictures(inside)[-1]) == 0
        assert 230 < paper.separated_peak(cover) <= 240


@pytest.mark.pango
@pytest.mark.cold
def test_watch_rebuilds_and_outlives_an_error(write):
    write("v.yaml", VERA)
    write("p/content/mirrors/labels.yaml", "dossier: {title: First}")
    command = [sys.executable, "-m", "spypress", "handout", "v.yaml", "--pack", "p", "--watch"]
    lines = queue.Queue()
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", env=os.environ
    ) as process:
        reader = threading.Thread(
            target=lambda: [lines.put(line) for line in process.stdout], daemon=True
        )
        reader.start()

        def wait_for(*phrases):
            for phrase in phrases:
                while phrase not in lines.get(timeout=90):
                    pass

        try:
            wait_for("Watching")
            write("v.yaml", VERA + "oops: 1")
            wait_for("oops", "Watching")
            write("v.yaml", VERA + "player: Sam")
            wait_for("Print", "Watching")
            write("p/content/mirrors/labels.yaml", "dossier: {title: Second}")
            wait_for("Print", "Watching")
        finally:
            process.terminate()
            reader.join(60)
    assert paper.says("output/vera-koslova.pdf", "Second") and paper.says(
        "output/vera-koslova.pdf", "Sam"
    )
