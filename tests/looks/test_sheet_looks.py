"""Every sheet. To picture another, add a line here and renew the pictures."""

from pathlib import Path

import pytest

from looks import comparing
from paper import ROOT, page_sizes

pytestmark = pytest.mark.pango

INPUTS = Path(__file__).parent / "inputs"
VERA, IDA = INPUTS / "vera.yaml", INPUTS / "ida.yaml"

# Each game's kit: the files, and the page of each to picture (None for all).
KITS = {
    "mirrors": {
        "start-here": None,
        "dossiers": 0,
        "how-to-play": None,
        "operations": None,
        "planning": None,
        "allocation-and-clock": None,
        "clock": None,
        "tokens": 0,
        "blank-dossier": None,
        "prep-cards": 0,
        "secret/mission": None,
        "secret/orders": 0,
    },
    "superspy": {
        "start-here": None,
        "spy-sheet": None,
        "how-to-play": None,
        "handler": None,
        "briefing": None,
        "blank-spy-sheet": None,
        "secret/mission": None,
        "secret/site": None,
    },
}
# Cards and props are pictured with their kind, and the print files only join the rest.
UNPICTURED = {"deck", "props", "secret/props"} | {
    f"{folder}print-{kind}" for folder in ("", "secret/") for kind in ("sheets", "cards")
}

# A picture's name, the command, and the page of its one PDF.
VARIANTS = {
    "dossier-saver-letter": (("handout", VERA, "--ink", "saver", "--paper", "letter"), 0),
    "dossier-large-print": (("handout", VERA, "--large-print", "--paper", "a4"), None),
    "spy-fillable-letter": (("handout", IDA, "--fillable", "--paper", "letter"), 0),
}


def check(looks_right, name, pdf, page):
    for at in range(len(page_sizes(pdf))) if page is None else [page]:
        numbered = f"{name}-{at + 1}" if at and page is None else name
        looks_right(f"sheets/{numbered}", comparing.picture_of(pdf, at))


def kit(printed, game):
    return printed("kit", INPUTS / f"{game}-night.yaml", "--paper", "a4", "--backs", "none")


@pytest.mark.parametrize(("game", "part"), [(g, part) for g in KITS for part in KITS[g]])
def test_a_kits_sheet(printed, looks_right, game, part):
    name = f"{game}-{Path(part).name}"
    check(looks_right, name, kit(printed, game) / f"{part}.pdf", KITS[game][part])


@pytest.mark.parametrize("game", KITS)
def test_every_part_of_a_kit_is_pictured(printed, game):
    folder = kit(printed, game)
    parts = {path.relative_to(folder).with_suffix("").as_posix() for path in folder.rglob("*.pdf")}
    assert parts - UNPICTURED == set(KITS[game])


@pytest.mark.parametrize("name", VARIANTS)
def test_a_variant(printed, looks_right, name):
    command, page = VARIANTS[name]
    [pdf] = printed(*command).glob("*.pdf")
    check(looks_right, name, pdf, page)


@pytest.mark.parametrize("name", ["plain-sheet", "agent-sheet"])
def test_a_sheet_that_is_not_one_of_ours(spypress, looks_right, write, name):
    write("pack/templates/mirrors/dossier.html", (INPUTS / f"{name}.html").read_text("utf-8"))
    [pdf] = spypress("handout", VERA, "--pack", "pack", "--paper", "a4", "--json").written
    check(looks_right, name, pdf, None)


def test_a_continuation_page(printed, looks_right, write):
    long = write("long.yaml", VERA.read_text("utf-8") + "plan: " + "Watch the north gate. " * 90)
    [pdf] = printed("handout", long.resolve(), "--paper", "a4").glob("*.pdf")
    check(looks_right, "continuation", pdf, 1)


def test_white_text_fails_and_leaves_a_picture_of_it(spypress, write, monkeypatch, tmp_path):
    styles = (ROOT / "templates/mirrors/sheets.css").read_text("utf-8")
    write("pack/templates/mirrors/sheets.css", styles + ".typed { color: #fff }")
    command, page = VARIANTS["dossier-saver-letter"]
    [pdf] = spypress(*command, "--pack", "pack", "--json").written
    monkeypatch.setattr(comparing, "DIFFERENCES", tmp_path)
    with pytest.raises(pytest.fail.Exception, match=r"does not look.*dossier-saver-letter\.png"):
        comparing.compare("sheets/dossier-saver-letter", comparing.picture_of(pdf, page))
    assert (tmp_path / "sheets/dossier-saver-letter.png").exists()


@pytest.mark.parametrize(
    ("mission", "part", "options"),
    [
        ("light", "mission", ("--paper", "letter")),
        ("light", "site", ("--paper", "letter")),
        ("six-sites", "site", ("--paper", "a4", "--ink", "saver")),
    ],
)
def test_a_mission_of_ones_own(printed, looks_right, mission, part, options):
    folder = printed("kit", ROOT / f"tests/missions/{mission}.yaml", "--seed", 1, *options)
    check(looks_right, f"{mission}-{part}", folder / f"secret/{part}.pdf", None)


def test_the_short_kits_own_pages(printed, looks_right):
    folder = printed("kit", INPUTS / "mirrors-night.yaml", "--paper", "a4", "--short")
    check(looks_right, "short-start-here", folder / "print-sheets.pdf", 0)
    secret = folder / "secret/print-sheets.pdf"
    check(looks_right, "order-slips", secret, len(page_sizes(secret)) - 1)


@pytest.mark.parametrize("game", KITS)
def test_a_packet(printed, looks_right, game):
    folder = printed("kit", INPUTS / f"{game}-night.yaml", "--for", "players")
    check(looks_right, f"{game}-packet", min(folder.glob("secret/players/*/packet.pdf")), None)
