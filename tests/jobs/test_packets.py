"""Packets for a table that plays online, and pictures of sheets and props."""

import os
import re
from pathlib import Path

import pypdfium2 as pdfium
import pytest
from PIL import Image

from missions.helpers import LIGHT, TEAM, saved
from paper import ROOT, fail_pdf_ua, page_sizes, says, tree
from samples import VERA, write_team

pytestmark = [pytest.mark.pango, pytest.mark.usefixtures("reusing_pages")]
NIGHT = "game: mirrors\nseed: 3\nagents: [team]\nmission: trial.yaml\n"
ORDERS = "orders: [{for: Anvil, text: Burn %s.}, {for: Nightjar, text: 'Tail ||Voss||.'}]\n"
FILES = ["order.png", "packet.html", "packet.pdf", "token.png"]


@pytest.fixture
def packets(spypress, write):
    """Prints packets for Heron, who leads, Anvil and Nightjar, and gives each one's files."""
    write_team(write)

    def run(mission, night=""):
        saved(TEAM + mission)
        run = spypress("kit", saved(NIGHT + night, "night.yaml"), "--for", "players", "--json")
        assert run.problems == []
        return {path.name: tree(path) for path in Path("output/secret/players").iterdir()}

    return run


def whose(packets, words):
    return [name for name, files in packets.items() if words.encode() in files["packet.html"]]


def test_a_secret_changes_only_the_packets_of_those_who_are_told(packets):
    first = packets(ORDERS % "the car")
    [anvil], [leader] = whose(first, "Burn the car"), whose(first, "You share out the pool")
    assert len(first) == 3 and all(sorted(files) == FILES for files in first.values())
    assert whose(first, "Voss") == []
    for other, told in [
        (packets(ORDERS % "Щецин" + "truth: It was the butler."), anvil),
        (packets(ORDERS % "the car", "secrets: {abeyance: Nightjar}"), leader),
    ]:
        assert [name for name in first if first[name] != other[name]] == [told]


def test_a_packet_is_tagged_small_and_fetches_nothing(spypress, write):
    Image.frombytes("RGB", (1500, 2000), os.urandom(9_000_000)).save("face.jpg")
    notes = '<script>alert(1)</script> <img src="http://example.org/x">'
    write("vera.yaml", f"{VERA}portrait: face.jpg\nnotes: '{notes}'\nprivate_notes: Hush")
    night = "game: mirrors\nseed: 1\nagents: [vera.yaml]\nmission: prompt-departure"
    spypress("kit", write("night.yaml", night), "--for", "players")
    [folder] = Path("output/secret/players").iterdir()
    page = (folder / "packet.html").read_text("utf-8")
    assert len(page.encode()) < 1_000_000 and page.count("<script") == 1 and "Hush" not in page
    assert all(
        it.startswith(("data:", "#")) for it in re.findall(r'(?:src="|href="|url\()(.+)', page)
    )
    assert says(folder / "packet.pdf", "alert(1)") and says(folder / "packet.pdf", "Taking a risk")
    assert all(height == 2 * width for width, height in page_sizes(folder / "packet.pdf"))
    assert Image.open(folder / "token.png").size == (512, 512)
    masters = Path("output/secret/game-master/packet.pdf")
    assert fail_pdf_ua(folder / "packet.pdf", masters) == [] and says(masters, "The orders")


def test_the_game_master_gets_pictures_named_for_when_to_show_them(spypress):
    spypress("kit", LIGHT, "--for", "players")
    folder = Path("output/secret/game-master/to-show")
    names = sorted(tree(folder))
    assert names[0] == "01-at-the-start-telegram.png" and "when-she-first-asks" in names[1]
    [grid] = folder.glob("*-at-70px.png")
    across, down = map(int, re.search(r"(\d+)x(\d+)", grid.name).groups())
    assert Image.open(grid).size == (70 * across, 70 * down) and across >= 21


def test_paper_and_packets_share_a_folder_but_not_with_another_nights(spypress):
    spypress("kit", "superspy", "--seed", 1, "--short")
    spypress("kit", "superspy", "--seed", 1, "--for", "players")
    spypress("kit", "superspy", "--seed", 1, "--short")
    assert "print-sheets.pdf" in tree("output") and any("packet" in it for it in tree("output"))
    [warning] = spypress("kit", "superspy", "--seed", 2, "--short", "--json").problems
    assert "another night" in warning["message"]
    assert not any("packet" in it for it in tree("output"))


def test_a_rooms_packets_are_by_table_and_player(spypress, write):
    spypress("tables", "superspy", write("list.csv", "Player\nAnn\nBob"), "--seed", 1)
    spypress("kit", "room", "--for", "players")
    found = sorted(path.parts[1::3] for path in Path("output").glob("*/secret/players/*"))
    assert [table for table, _ in found] == ["table-1", "table-2"]
    assert sorted(player for _, player in found) == ["ann", "bob"]


def test_a_packs_own_game_has_packets(spypress):
    pack = ROOT / "tests/games/stakeout"
    run = spypress("kit", "stakeout", "--pack", pack, "--seed", 1, "--for", "players", "--json")
    assert run.problems == [] and any(path.name == "packet.html" for path in run.written)


def test_sheets_handouts_and_props_come_as_pictures(spypress, write):
    [page] = spypress("handout", write("v.yaml", VERA), "--for", "png", "--json").written
    assert Image.open(page).size == (2480, 3508) and page.parent.name.endswith("-png")
    assert len(spypress("sheets", "superspy", "--for", "png", "--json").written) == 4
    props = "kind: props\nprops: [{type: pass, name: Ida, copies: %s}]"
    for copies in (2, 1):
        spypress("props", write("p.yaml", props % copies), "--for", "png")
    [card] = Path("output/p-png").iterdir()
    assert Image.open(card).size == pytest.approx((1011, 638), abs=1)


def test_a_note_in_the_record_does_not_make_it_another_night(spypress):
    spypress("kit", "superspy", "--seed", 1, "--short")
    with Path("output/secret/night.yaml").open("a") as record:
        record.write("# Mine\n")
    spypress("kit", "output/secret/night.yaml", "--for", "players")
    assert "print-sheets.pdf" in tree("output")


def test_a_face_stands_on_the_foot_of_a_heading_of_one_line(spypress, write):
    ranks = "expertise: {saturn: 1, mars: 5, mercury: 3, vulcan: 2, pluto: 4}"
    write("team/ida.yaml", f"game: mirrors\nname: Ida\n{ranks}")
    spypress("kit", write("n.yaml", "game: mirrors\nagents: [team]"), "--for", "players")
    [pdf] = Path("output/secret/players").glob("*/packet.pdf")
    with pdfium.PdfDocument(pdf) as document:
        page = document[0].render(scale=96 / 72).to_pil().convert("RGB")
    top, foot = (page.crop((0, row, page.width - 2, row + 1)).getcolors() for row in (1, 196))
    assert len(top) == 1 < len(foot)
