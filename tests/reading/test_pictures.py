import base64
import struct
import sys
import unicodedata
from io import BytesIO
from pathlib import Path
from random import Random

import pikepdf
import pytest
from PIL import ExifTags, Image, ImageCms, ImageFile

from paper import ROOT
from samples import VERA
from spypress.base.pictures import copy_for_a_kit, load_picture
from spypress.base.problems import NOWHERE, Problems, Refusal
from spypress.jobs import check_files

RED = (200, 50, 30)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">{}</svg>'


def loaded(path):
    return Image.open(BytesIO(load_picture(Path(path), NOWHERE).data)).convert("RGB")


def colour(path):
    return pytest.approx(loaded(path).getpixel((5, 5)), abs=4)


def srgb():
    return ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))


def test_an_rgb_profile_is_honoured():
    swapped = srgb().tobytes().replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ")
    swapped = swapped.replace(b"????", b"bXYZ")
    Image.new("RGB", (9, 9), RED[::-1]).save("a.jpg", icc_profile=swapped)
    Image.new("RGBA", (9, 9), (*RED[::-1], 128)).save("a.png", icc_profile=swapped)
    assert colour("a.jpg") == RED
    assert colour("a.png") == (227, 152, 142)


def test_a_cmyk_profile_is_honoured():
    press = ImageCms.ImageCmsProfile(str(next((ROOT / "profiles").glob("*.icc"))))
    cyan = Image.new("CMYK", (9, 9), (255, 0, 0, 0))
    cyan.save("a.jpg", icc_profile=press.tobytes())
    red, green, blue = loaded("a.jpg").getpixel((5, 5))
    assert red < 30 and 140 < green < 180 and 210 < blue < 240


def test_what_is_left_out_of_a_picture_is_said():
    frames = [Image.new("RGB", (9, 9), it) for it in (RED, "blue")]
    frames[0].save("a.gif", save_all=True, append_images=frames[1:])
    frames[0].save("a.jpg", icc_profile=struct.pack("200x"))
    for name, words in (("a.gif", "several frames"), ("a.jpg", "colour profile")):
        load_picture(Path(name), NOWHERE, problems=(problems := Problems()))
        assert [words in problem.message for problem in problems.found] == [True]


def test_phones_and_drawing_programs_formats_are_read(write):
    Image.new("RGB", (16, 16), RED).save("a.avif")
    write("a.svg", SVG.format('<rect width="20" height="10" fill="#c8321e"/>'))
    for path in ("a.avif", "a.svg", Path(__file__).parent / "saved" / "red.heic"):
        assert colour(path) == RED
    assert loaded("a.svg").size == (1000, 500)


def test_an_svg_sets_its_text(write):
    picture = loaded(write("a.svg", SVG.format('<text y="9" font-family="Nonesuch">Spy</text>')))
    assert picture.convert("L").getextrema() == (0, 255)


@pytest.mark.parametrize("depth", [0, 1])
@pytest.mark.parametrize(
    "element",
    [
        '<image href="{}" width="20" height="10"/>',
        '<image xmlns:x="http://www.w3.org/1999/xlink" x:href="{}" width="20" height="10"/>',
        '<filter id="f"><feImage href="{}"/></filter><rect filter="url(#f)" width="9" height="9"/>',
    ],
)
def test_an_svg_reaches_no_file(write, element, depth):
    Image.new("RGB", (9, 9), RED).save("private.png")
    svg = SVG.format(element.format(Path("private.png").absolute()))
    if depth:
        inner = base64.b64encode(svg.encode()).decode()
        svg = SVG.format(f'<image href="data:image/svg+xml;base64,{inner}" width="9" height="9"/>')
    with pytest.raises(Refusal, match="may not reach outside"):
        loaded(write("a.svg", svg))


def test_an_svg_has_limits(write):
    with pytest.raises(Refusal, match="100 levels"):
        loaded(write("a.svg", SVG.format("<g>" * 5000 + "</g>" * 5000)))


def test_a_cut_off_jpeg_is_refused_whatever_pillow_was_told(write, monkeypatch):
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", True)
    Image.frombytes("L", (99, 99), Random(1).randbytes(99 * 99)).save(whole := BytesIO(), "JPEG")
    with pytest.raises(Refusal, match="cut off"):
        loaded(write("a.jpg", whole.getvalue()[:-900]))


@pytest.mark.parametrize(
    ("on_disk", "typed"),
    [
        ("Shot 9.41\u202fAM", "Shot 9.41\u202fAM"),
        ("Shot 9.41\u202fAM", "Shot 9.41 AM"),
        ("two  spaces", "two  spaces"),
        (unicodedata.normalize("NFD", "Véra/Köslova"), "Véra/Köslova"),
    ],
)
def test_a_picture_is_found_by_how_its_name_looks(write, on_disk, typed):
    Image.new("RGB", (9, 9)).save(write(f"{on_disk}.png", ""))
    assert not check_files([write("a.yaml", f"{VERA}portrait: {typed}.png")]).problems


def test_heic_on_a_python_that_has_no_library_for_it(write, monkeypatch):
    monkeypatch.setitem(sys.modules, "pi_heif", None)
    with pytest.raises(Refusal, match="HEIC picture"):
        load_picture(write("a.heic", b"\0\0\0\x18ftypheic" + bytes(40)), NOWHERE)


def photograph(size):
    return Image.frombytes("RGB", size, Random(1).randbytes(size[0] * size[1] * 3))


@pytest.mark.pango
def test_a_pdf_holds_only_what_shows_at_no_more_than_print_needs(spypress, write):
    wide = Image.new("RGB", (1000, 900), RED)
    wide.paste(photograph((700, 900)).point(lambda level: level // 4), (150, 0))
    wide.save("wide.png")
    [path] = spypress("handout", write("v.yaml", VERA + "portrait: wide.png"), "--json").written
    with pikepdf.open(path) as pdf:
        [image] = (it for it in pdf.objects if getattr(it, "Subtype", None) == "/Image")
        held = pikepdf.PdfImage(image).as_pil_image()
    # The frame is 40 by 53.8 mm, and the red margins are outside it.
    assert held.size == pytest.approx((40 / 25.4 * 300, 53.8 / 25.4 * 300), abs=2)
    assert held.getchannel("R").getextrema()[1] < 120


@pytest.mark.parametrize("ending", ["jpg", "png", "webp", "tiff"])
def test_a_kits_copy_of_a_photograph_has_no_notes_and_prints_the_same(ending):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist], exif[ExifTags.Base.Orientation] = "Zq7 the artist", 6
    original = Path(f"me.{ending}")
    notes = {"exif": exif, "xmp": b"Zq7 at home", "comment": "Zq7", "progressive": True}
    photograph((1200, 300)).save(original, icc_profile=srgb().tobytes(), **notes)
    original.write_bytes(original.read_bytes() + b"Zq7 film")
    suffix, data = copy_for_a_kit(original)
    (copy := Path(f"copy{suffix}")).write_bytes(data)
    assert b"Zq7 " not in data
    assert load_picture(copy, NOWHERE) == load_picture(original, NOWHERE)
    assert copy_for_a_kit(copy) == (suffix, data)


@pytest.mark.pango
def test_a_kit_and_the_next_night_keep_no_cameras_notes(spypress, write):
    photograph((90, 90)).save("me.jpg", comment="Zq7 the artist")
    write("v.yaml", VERA + "portrait: me.jpg")
    spypress("kit", write("n.yaml", "game: mirrors\nseed: 1\nagents: v.yaml"))
    spypress("next", "n.yaml")
    copies = list(Path().rglob("*-portrait.jpg"))
    assert [b"Zq7 " in copy.read_bytes() for copy in copies] == [False, False]
