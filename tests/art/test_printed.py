"""The drawings as WeasyPrint sets them."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import ImageStat

from spypress.art.coordinates import Coordinates
from spypress.art.drawing import Palette
from spypress.art.face_choice import complete_face
from spypress.art.face_spec import parse_face
from spypress.art.faces import face_svg
from spypress.art.icons import find_icon, icon_disc_svg, icon_svg
from spypress.art.maps import map_svg
from spypress.pdf.render.weasy.engine import weasyprint

pytestmark = pytest.mark.pango

COLOURS = {"ink": "#16130f", "accent": "#c8321e", "tint": "#f1ece2", "rule": "#b9b1a3"}
PALETTE = Palette(**COLOURS, grey="#6a645b")
SAVER = replace(PALETTE, saver=True)
FACE = complete_face("", parse_face("man, dark skin, fedora, black suit, beard, glasses"))
DRAWINGS = {
    "face": lambda palette, title: face_svg(FACE, palette, title, 2),
    "glyph": lambda palette, title: icon_svg(find_icon("spy"), palette, title),
    "disc": lambda palette, title: icon_disc_svg(find_icon("spy"), palette, title),
    "map": lambda palette, title: map_svg(Coordinates(47.5, 19), palette, title),
}
each_drawing = pytest.mark.parametrize("draw", DRAWINGS.values(), ids=DRAWINGS)


def share_of_ink(drawing):
    style = "@page { size: 56mm 28mm; margin: 0 } body { margin: 0 } svg { display: block }"
    pdf = weasyprint().HTML(
        string=f"<style>{style} svg {{ height: 28mm; width: 56mm }}</style>{drawing}"
    )
    (page,) = pypdfium2.PdfDocument(pdf.write_pdf())
    assert {shape.type for shape in page.get_objects()} == {pypdfium2.raw.FPDF_PAGEOBJ_PATH}
    # As coarse as a thumbnail, where thin strokes would clot.
    return 1 - ImageStat.Stat(page.render(scale=0.5).to_pil().convert("L")).mean[0] / 255


@each_drawing
def test_saver_ink_is_a_light_line_drawing(draw):
    assert 0.01 < share_of_ink(draw(SAVER, "")) < 0.075 < share_of_ink(draw(PALETTE, ""))
    assert set(re.findall(r"#\w+", draw(SAVER, ""))) <= {PALETTE.ink, "#ffffff"}


@each_drawing
def test_only_flat_shapes_in_the_palettes_colours(draw):
    allowed = {*COLOURS.values(), PALETTE.grey, "#ffffff", "none"}
    for element in ElementTree.fromstring(draw(PALETTE, "")).iter():
        if element.tag.rpartition("}")[2] not in ("svg", "title", "g"):
            assert {element.attrib["fill"], element.get("stroke", "none")} <= allowed
            assert set(element.attrib) <= {"d", "fill", "stroke", "stroke-width"}


@each_drawing
def test_the_title_stays_text(draw):
    title = '</title><image href="x"/> & Co'
    assert ElementTree.fromstring(draw(PALETTE, title + "\0")).findtext("{*}title") == title + " "
