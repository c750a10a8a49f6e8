import re
from itertools import product
from pathlib import Path

import pikepdf
import pytest
import yaml

import paper
from paper import SIZES, page_sizes, page_texts, says, text_of, tree
from samples import IDA, NIGHT, SPY_NIGHT, write_team
from spypress.jobs import Options, make_kit

pytestmark = pytest.mark.pango

CARDS = ("deck", "prep-cards", "orders", "print-cards")
DUPLEX = {"print-sheets": "/Simplex", "print-cards": "/DuplexFlipLongEdge"}


def public(folder):
    return {name: data for name, data in tree(folder).items() if not name.startswith("secret/")}


def sheets_in_print_files(folder):
    """Having seen that each holds just the single files' pages, and says how it is printed."""
    sheets = 0
    for place, (name, duplex) in product((folder, folder / "secret"), DUPLEX.items()):
        singles = [
            page_texts(path)
            for path in place.glob("*.pdf")
            if "print-" not in path.name and (path.stem in CARDS) == (name == "print-cards")
        ]
        if singles:
            pages = page_texts(place / f"{name}.pdf")
            assert sorted(pages) == sorted(page for single in singles for page in single)
            with pikepdf.open(place / f"{name}.pdf") as pdf:
                assert pdf.Root.ViewerPreferences.Duplex == duplex
            if name == "print-cards":
                assert ["cut from the other side" in it for it in pages] == [0, 1] * (
                    len(pages) // 2
                )
            sheets += len(pages) // (1 + (name == "print-cards"))
    return sheets


@pytest.mark.parametrize(("size", "ink"), [("letter", "saver"), ("a4", "full")])
def test_the_starter_kits(size, ink):
    steps = []
    options = Options(paper=size, ink=ink, progress=lambda *step: steps.append(step))
    result = make_kit(None, options)
    assert result.problems == ()
    assert [done for _, done, _ in steps] == list(range(steps[0][2]))
    for game, most in (("mirrors", 30), ("superspy", 19)):
        folder = Path("output", game)
        in_all = sheets_in_print_files(folder)
        assert f"output/{game}/start-here.pdf" in result.summary
        assert f" {in_all} sheets" in result.summary and in_all <= most
        lines = re.findall(
            r"([●○]) (\S+\.pdf) .*? (\d+|\?) (One|Both)", text_of(folder / "start-here.pdf")
        )
        # Whether a mission has secret props is itself a secret, so they are not listed.
        assert {file for _, file, _, _ in lines} | {"secret/props.pdf", "secret/site.pdf"} == {
            name for name in tree(folder) if name.endswith(".pdf") and "print-" not in name
        }
        assert all((sheets == "?") == ("secret/" in file) for _, file, sheets, _ in lines)
        lines = [line for line in lines if line[2] != "?"]
        for _, file, sheets, sides in lines:
            assert page_sizes(folder / file) == [SIZES[size]] * int(sheets) * (
                1 + (sides == "Both")
            )
        assert 0 < sum(int(line[2]) for line in lines if line[0] == "●") <= 11
        assert (folder / "props.pdf").is_file() and (folder / "secret/props.pdf").is_file()
    assert all(
        says(f"output/{it}/secret/mission.pdf", "model-written") for it in ("mirrors", "superspy")
    )
    pdfs = [path for path in result.written if path.suffix == ".pdf"]
    for path in (path for path in pdfs if "print-" not in path.name):
        assert all(
            re.match("spypress-|Roboto", name) and kept for name, kept in paper.fonts(path).items()
        )
        for picture in paper.pictures(path) if ink == "saver" else ():
            assert paper.ink(picture) <= 6
            assert all(max(colour) - min(colour) < 3 for _, colour in picture.getcolors(9999))
    assert paper.fail_pdf_ua(*(path for path in pdfs if path.stem not in CARDS)) == []


@pytest.mark.usefixtures("reusing_pages")
def test_abeyance_changes_nothing_outside_secret(spypress, write):
    write_team(write)
    spypress("kit", write("night.yaml", NIGHT), "-o", "calm")
    spypress("kit", write("night.yaml", NIGHT + "secrets: {abeyance: Anvil}"), "-o", "tense")
    assert public("calm") == public("tense")
    assert says("tense/secret/orders.pdf", "Anvil is in abeyance, and only Heron is told")
    assert says("calm/secret/orders.pdf", "Nobody is in abeyance")
    order = yaml.safe_load(Path("tense/secret/night.yaml").read_text("utf-8"))["draws"]["orders"][
        -1
    ]
    opening = order["charge"].replace("{subject}", "Anvil").split("{")[0]
    assert all(says("tense/secret/orders.pdf", it) for it in ("For Heron Subject Anvil", opening))
    assert page_texts("calm/secret/orders.pdf")[1] == page_texts("tense/secret/orders.pdf")[1]
    for name, data in public("calm").items():
        assert "424242" not in (text_of(f"calm/{name}") if name.endswith(".pdf") else data.decode())


@pytest.mark.usefixtures("reusing_pages")
def test_the_villain_changes_nothing_outside_secret(spypress, write):
    write("ida.yaml", IDA)
    spypress("kit", write("n.yaml", SPY_NIGHT), "-o", "a")
    spypress("kit", write("n.yaml", SPY_NIGHT + "secrets: {villain: marshal-drevnik}"), "-o", "b")
    assert public("a") == public("b")
    assert says("b/secret/mission.pdf", "Drevnik") and not says("a/secret/mission.pdf", "Drevnik")


@pytest.mark.parametrize("game", ["mirrors", "superspy"])
@pytest.mark.usefixtures("reusing_pages")
def test_a_kit_reprints_from_its_record_after_the_content_has_changed(spypress, write, game):
    write("gone/content/shared/names.yaml", "remove: []")
    rules = write("r.yaml", "time: drain\nassets: 4")
    spypress("kit", game, "--rules", rules, "--pack", "gone", "-o", "first")
    for name in (
        "shared/villains",
        "shared/contacts",
        "shared/names",
        "mirrors/prompts",
        "mirrors/orders",
        "superspy/complications",
        "superspy/openings",
    ):
        write(f"gone/content/{name}.yaml", "remove: all")
    spypress("kit", "first/secret/night.yaml", "-o", "again")
    first, again = (
        {n: data for n, data in tree(f).items() if n.endswith(".pdf")} for f in ("first", "again")
    )
    assert [name for name in first if first[name] != again[name]] == []


@pytest.mark.usefixtures("reusing_pages")
def test_a_finished_plan_is_printed(spypress, write):
    write_team(write)
    plan = "details: [The guard drinks, {text: The bridge is mined, points: 3, by: Anvil}]\n"
    write(
        "night.yaml",
        NIGHT + plan + "allocation: {Heron: 3, Anvil: 1}\nassignment: Empty the vault.",
    )
    spypress("kit", "night.yaml")
    assert says("output/planning.pdf", "The guard drinks") and says(
        "output/planning.pdf", "The bridge is mined"
    )
    assert says("output/allocation-and-clock.pdf", "Anvil Tom Achterberg 1 5 1 5 5 1 5 6")
    tracks = [
        paper.within(paper.letters("output/dossiers.pdf", n), 135, 150, 70, 30) for n in range(3)
    ]
    assert [paper.spelled(track).count("●") for track in tracks] == [3, 6, 5]
    assert all("Empty the vault." in text for text in page_texts("output/dossiers.pdf"))


@pytest.mark.usefixtures("reusing_pages")
def test_a_rebuilt_kit_leaves_no_stale_files_and_spares_the_users(spypress, write):
    spypress("kit", "mirrors")
    write("output/my-notes.txt", "mine")
    write("output/tokens.pdf", "scribbled on")
    last_line = spypress("kit", "superspy").out.splitlines()[-1]
    assert last_line.startswith("Print output/start-here.pdf")
    left = tree("output")
    assert (left["my-notes.txt"], left["tokens.pdf"]) == (b"mine", b"scribbled on")
    assert not {"dossiers.pdf", "secret/orders.pdf"} & set(left)
    assert sum(name.startswith("secret/agents/") for name in left) == 1
