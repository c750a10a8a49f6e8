"""What was saved with a release opens whole in this one. Never edit the samples."""

import re
import shutil
from pathlib import Path

import pytest
import yaml

from paper import SIZES, page_sizes, says

pytestmark = pytest.mark.usefixtures("reusing_pages")

SAMPLES = Path(__file__).parent / "formats" / "1"


def load(path):
    return yaml.safe_load(path.read_text("utf-8"))


@pytest.mark.parametrize(
    "name", sorted(p.name for p in SAMPLES.iterdir() if p.stem not in ("settings", "portrait"))
)
def test_each_sample_opens(spypress, name):
    spypress("check", SAMPLES / name)


@pytest.mark.parametrize("game", ["mirrors", "superspy"])
def test_a_filled_sheet_still_holds_its_whole_agent(spypress, game):
    saved = load(SAMPLES / f"{game}-agent.yaml")
    saved.pop("portrait", None)
    expected = {
        key: value.strip() if isinstance(value, str) else value for key, value in saved.items()
    }
    for source in (f"{game}-sheet.pdf", f"{game}-agent.yaml"):
        found = load(spypress("import", SAMPLES / source, "-o", source, "--json").written[0])
        assert {key: value for key, value in found.items() if key != "portrait"} == expected


@pytest.mark.pango
def test_a_night_still_prints_with_its_pack_and_its_rules(spypress):
    path, *others = spypress(
        "handout", SAMPLES / "mirrors-night.yaml", "--rules", SAMPLES / "rules.yaml", "--json"
    ).written
    assert len(others) == 2
    assert all(
        says(path, words)
        for words in ("Personnel file", "2 Trust Dice", "15 real minutes", "19 or more")
    )


def test_a_room_still_remembers_its_columns_and_its_dropout(spypress, write):
    shutil.copytree(SAMPLES / "plain-room", "room")
    write("list.csv", "Ann,Kiel\nBob,Oslo\nCy,Bern\nDi,Riga")
    seats = spypress("tables", "mirrors", "list.csv", "--json").json["seats"]
    assert {it["player"]: it["new"] for it in seats} == {"Ann": False, "Cy": False, "Di": True}


def test_an_earlier_import_is_still_remembered(spypress, write):
    shutil.copytree(SAMPLES / "imported", "team")
    write("roster.csv", "name,notes\nVera Koslova,From the form")
    assert spypress("import", "roster.csv", "--update", "team", "--json").json["changes"] == []
    assert load(Path("team/vera.yaml"))["notes"] == "Changed since"


@pytest.mark.pango
def test_settings_still_apply(spypress):
    shutil.copytree(SAMPLES / "settings", "..", dirs_exist_ok=True)
    [path] = spypress("cards", "mirrors", "blank", "--printer", "attic", "--json").written
    assert page_sizes(path) == [SIZES["letter"]] * 2


@pytest.mark.pango
def test_a_packs_own_cards_and_sheets_still_print(spypress):
    run = spypress("kit", "mirrors", "--pack", SAMPLES / "printables-pack", "--seed", 1, "--json")
    assert run.problems == []
    front = "Debt Ruinous The tailor Six suits and a silence. Settled by Mercury Weeks 2 Pay up."
    assert says("output/secret/owed.pdf", front * 2) and says("output/secret/owed.pdf", "Owed")
    assert says("output/extras.pdf", "A spare room") and says("output/extras.pdf", "Good for")
    assert all(says("output/safehouse.pdf", it) for it in ("Keep out", "until Sunday"))
    assert says("output/start-here.pdf", "secret/owed.pdf One each, face down.")


@pytest.mark.pango
@pytest.mark.parametrize("game", ["mirrors", "superspy"])
def test_a_mission_is_still_read_whole(spypress, game):
    saved = SAMPLES / f"{game}-mission.yaml"
    spypress("kit", saved, "--seed", 1)
    kept = Path("output/secret/mission.yaml").read_text("utf-8")
    assert load(saved).keys() <= yaml.safe_load(kept).keys()
    typed, recorded = (
        set(re.findall("[A-Z][a-z]+", it)) for it in (saved.read_text("utf-8"), kept)
    )
    assert typed <= recorded


@pytest.mark.pango
def test_a_record_still_holds_its_mission(spypress):
    spypress("kit", SAMPLES / "kit-with-mission" / "night.yaml")
    assert says("output/secret/mission.pdf", "The purser has the film")
    assert says("output/secret/site.pdf", "Cabin nine")


def test_a_pack_still_lists_its_mission(spypress):
    run = spypress("missions", "mirrors", "--pack", SAMPLES / "missions-pack", "--json")
    assert "Spare Key" in [mission["title"] for mission in run.json["missions"]]


def test_a_room_still_gives_a_new_table_another_of_our_missions(spypress, write):
    shutil.copytree(SAMPLES / "room-with-our-missions", "room")
    write("list.csv", "Player\nAnn\nBob\nCy\nDi\nEd\nFlo\nGus\nHal\nIvy")
    spypress("tables", "mirrors", "list.csv")
    first, second = (load(night)["mission"] for night in sorted(Path("room").glob("*/night.yaml")))
    assert first == "nineteen-tons-of-sardine" != second


@pytest.mark.pango
def test_a_night_still_chooses_its_parts(spypress):
    written = spypress("kit", SAMPLES / "night-with-parts.yaml", "--json").written
    assert not says("output/print-sheets.pdf", "Planning sheet")
    assert any("cards" in Path(path).name for path in written)


@pytest.mark.pango
def test_an_adventure_still_prints_in_its_own_words(spypress):
    run = spypress("zine", SAMPLES / "adventure-zine", "--json")
    assert (run.problems, page_sizes(run.written[0])[0]) == ([], SIZES["a4"][::-1])
    for words in ("Innehåll", "”Hjulet”", "Mjölnare", "Säckar", "Bilagor", "Ärlig bror, 3"):
        assert says(run.written[0], words)
