"""A mission's kit: what it holds, what it hides, and printing it again."""

import shutil
from pathlib import Path

import pytest
import yaml
from PIL import Image

from missions.helpers import LIGHT, OPERA, SPY, TEAM, bare_pack, saved, settled
from paper import fail_pdf_ua, ink, letters, page_sizes, pictures, says, text_of, tree
from spypress.model.missions import texts_in

pytestmark = pytest.mark.usefixtures("reusing_pages")
SHEET = "output/secret/mission.pdf"


@pytest.fixture
def kit(spypress):
    def print_kit(source, *more):
        run = spypress("kit", source, *bare_pack(), "--json", *more)
        assert run.problems == []

    return print_kit


def public_files(folder):
    return {name: data for name, data in tree(folder).items() if not name.startswith("secret/")}


@pytest.mark.pango
@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("inking", ["full", "saver"])
def test_the_example_takes_two_sides_and_loses_no_word(kit, paper, inking):
    kit(LIGHT, "--paper", paper, "--ink", inking)
    assert len(page_sizes(SHEET)) == 2
    typed = yaml.safe_load(LIGHT.read_text("utf-8"))
    for person in typed["cast"]:
        del person["face"]
    rooms = [
        [room.get(key) for key in ("name", "text", "secret")]
        for room in typed["site"]["rooms"].values()
    ]
    told = [typed[key] for key in typed if key not in ("kind", "game", "era", "site")]
    keys = {
        "name",
        "role",
        "wants",
        "knows",
        "play",
        "read_aloud",
        "motivations",
        "signed",
        "A. T.",
    }
    keys |= {"title", "text", "question", "public", "type", "when", "headline", "leads"}
    missing = [
        t for t in texts_in([told, rooms]) if t not in keys and not says(SHEET, t.replace("*", ""))
    ]
    # The sheet names a prop by its first words, and the prop has them all.
    assert [t for t in missing if not says("output/secret/props.pdf", t)] == []
    # Whatever is in small letters is reading text, but for the foot and the plan's legend.
    sizes = {it.size for it in letters(SHEET) if it.char.islower() and it.bottom < 261}
    assert min(sizes) >= 8.5
    if inking == "saver":
        assert (
            max(map(ink, [*pictures(SHEET, 1100), *pictures("output/secret/site.pdf", 1100)])) <= 6
        )
    assert "model-written" not in " ".join(map(text_of, Path("output").rglob("*.pdf"))).lower()


@pytest.mark.pango
def test_the_pages_are_accessible_and_describe_their_drawings(kit):
    kit(LIGHT)
    kit(OPERA, "-o", "opera")
    assert not fail_pdf_ua(
        SHEET, "output/secret/site.pdf", "output/briefing.pdf", "opera/secret/mission.pdf"
    )
    import pikepdf

    with pikepdf.open(SHEET) as pdf:
        described = " ".join(
            str(it.Alt) for it in pdf.objects if isinstance(it, pikepdf.Dictionary) and "/Alt" in it
        )
    assert "The dry dock leads to The salvage yard." in described
    assert "7 Store: shelf, crates, Door to room H." in described


@pytest.mark.pango
@pytest.mark.parametrize("start", [SPY, TEAM])
def test_three_lines_are_a_mission_with_nothing_of_ours_in_it(kit, start):
    kit(saved(start + "author: Ada Quill"))
    assert len(page_sizes(SHEET)) == 1 and says(SHEET, "Trial") and says(SHEET, "By Ada Quill")
    assert (
        not Path("output/secret/props.pdf").exists() and not Path("output/secret/site.pdf").exists()
    )
    assert set(settled(start).entries) <= {"risks"}


@pytest.mark.pango
def test_a_crowd_is_printed_whole(kit):
    cast = [
        {"name": f"Person{n}x", "wants": f"want{n}x " * (1 + n % 30), "public": n % 2 == 0}
        for n in range(24)
    ]
    scenes = [
        {"title": f"Scene{n}x", "leads": {f"Scene{(n + 1) % 30}x": f"clue{n}x"}} for n in range(30)
    ]
    endless = " ".join(f"long{n}x" for n in range(440))
    more = {
        "truth": [endless] * 2,
        "showdown": endless,
        "briefing": endless,
        "countdown": [*map(str, range(20))],
    }
    kit(saved(yaml.safe_load(SPY) | {"cast": cast, "scenes": scenes} | more))
    text = text_of(SHEET).lower()
    assert all(f"person{n}x" in text and f"want{n}x" in text for n in range(24))
    assert all(f"clue{n}x" in text for n in range(30)) and text.count("long439x") == 4
    told = text_of("output/briefing.pdf").lower()
    assert [n for n in range(24) if f"person{n}x" in told] == [*range(0, 24, 2)]
    assert "want0x" not in told and "long439x" in told


SECRETS = """\
icon: key
truth: [It was Voss.]
cast: [{name: Al, public: true, knows: Voss, villain: true}, {name: Voss}]
places: [{title: The lair}]
scenes: [The dock]
site: {grid: AB, doors: [A-B]}
props: [{type: memo, text: Open., public: true, when: Soon}, {type: cipher, text: Voss}]
cards: [{title: Open, public: true, when: Soon}, {title: Voss, icon: skull-ring, copies: 12}]
"""
OPEN = """\
cast: [{name: Al, public: true}]
props: [{type: memo, text: Open., public: true}]
cards: [{title: Open, public: true}]
"""


@pytest.mark.pango
@pytest.mark.parametrize(("start", "more"), [(SPY, ""), (TEAM, f"orders: [{'Go., ' * 12}]")])
def test_no_secret_changes_a_public_file(kit, start, more):
    kit(saved(start + OPEN), "-o", "plain")
    kit(saved(start + SECRETS + more))
    assert public_files("output") == public_files("plain")
    assert says("output/props.pdf", "Open.") and not says("output/secret/props.pdf", "Open.")
    assert says("output/secret/cards.pdf", "Voss") and says(SHEET, "The cipher’s answer Voss")
    assert says("output/print-cards.pdf", "Open") and says(SHEET, "Soon")


@pytest.mark.pango
def test_a_rooms_secrets_leave_the_players_copy_the_same(kit):
    kit(LIGHT, "-o", "plain")
    text = LIGHT.read_text("utf-8").replace("secret: Kofi", "secret: A much longer secret")
    kit(
        saved(text.replace("H: {}", "H: {text: Mined.}").replace("H-S,", "H-S locked, S-M secret,"))
    )
    assert tree("output")["secret/site.pdf"] == tree("plain")["secret/site.pdf"]
    assert says("output/secret/site.pdf", "Boathouse") and not says(
        "output/secret/site.pdf", "Flares"
    )


@pytest.mark.pango
def test_hidden_words_show_only_on_the_game_masters_sheet(kit):
    hidden = "briefing: Find ||Voss||.\ncards: [{text: 'See ||Voss||.', when: Now}]\n"
    kit(
        saved(
            SPY
            + hidden
            + "site: {title: '||Voss||', grid: AAAA, rooms: {A: '||Voss||'}, doors: [out-A]}"
        )
    )
    showing = [path.name for path in Path("output").rglob("*.pdf") if says(path, "Voss")]
    assert sorted(showing) == ["mission.pdf", "print-sheets.pdf"]
    assert not says("output/print-sheets.pdf", "Voss")


@pytest.mark.pango
@pytest.mark.parametrize("source", [LIGHT, OPERA], ids=lambda path: path.stem)
def test_the_record_prints_again_when_the_file_and_its_pictures_are_gone(kit, source):
    typed = yaml.safe_load(source.read_text("utf-8"))
    typed["cast"][0]["portrait"] = typed["picture"] = "art/face.png"
    typed["props"] = [*typed.get("props", []), {"type": "photo", "picture": "art/face.png"}]
    typed["cards"] = ["A card"]
    saved(typed, "mine/mission.yaml")
    Path("mine/art").mkdir()
    Image.effect_mandelbrot((90, 120), (-2, -1, 1, 1), 20).save("mine/art/face.png")
    kit("mine/mission.yaml")
    before = tree("output")
    shutil.rmtree("mine")
    kit("output/secret/night.yaml")
    assert tree("output") == before


@pytest.mark.pango
@pytest.mark.parametrize("game", ["superspy", "mirrors"])
def test_a_drawn_mission_can_be_written_out_and_prints_the_same_props(spypress, kit, game):
    spypress("new", "mission", game, "--from", "drawn", "--seed", 5)
    kit(game, "--mission", "drawn", "--seed", 5, "-o", "drawn")
    kit("mission.yaml", "--seed", 5)
    same = ["props.pdf", "secret/props.pdf"]
    same += ["briefing.pdf", "secret/mission.pdf"] if game == "superspy" else []
    assert [text_of(f"output/{name}") for name in same] == [
        text_of(f"drawn/{name}") for name in same
    ]
    spypress("new", "mission", game, "again.yaml", "--from", "drawn/secret/night.yaml")
    assert Path("again.yaml").read_bytes() == Path("mission.yaml").read_bytes()


@pytest.mark.pango
def test_a_pack_ships_missions(spypress, kit):
    saved(
        SPY + "blurb: No spoiler.\nera: modern\ntruth: [Voss]",
        "bare/content/superspy/missions/my-trial.yaml",
    )
    listed = spypress("missions", "superspy", *bare_pack(), "--json")
    assert listed.json["missions"][-1] == {
        "id": "my-trial",
        "title": "Trial",
        "era": "modern",
        "blurb": "No spoiler.",
    }
    assert "Voss" not in spypress("missions", "superspy", *bare_pack()).out
    kit("superspy", "--mission", "my-trial")
    assert says(SHEET, "Voss") and "era: modern" in Path("output/secret/night.yaml").read_text(
        "utf-8"
    )
    wrong = spypress("kit", "superspy", "--mission", "my-trail", *bare_pack(), "--json", code=1)
    assert wrong.problems[0]["suggestion"] == "my-trial"
    spypress("new", "mission", "superspy", "--from", "my-trial", *bare_pack())
    assert "Voss" in Path("mission.yaml").read_text("utf-8")
    saved(SPY + "scenes: [{title: A, leads: Nowhere}]", "bare/content/superspy/missions/bad.yaml")
    assert spypress("check", "bare", "--json", code=1).problems[0]["code"] == "unknown-name"


@pytest.mark.pango
def test_a_campaign_remembers_a_mission_and_takes_another(spypress, kit):
    kit(shutil.copy(LIGHT, "."))
    Path("light.yaml").unlink()
    saved(SPY + "truth: [Voss]", "mine/second.yaml")
    spypress("next", "output", "weeks/two.yaml", "--mission", "mine/second.yaml")
    assert "mission: ../mine/second.yaml" in Path("weeks/two.yaml").read_text("utf-8")
    kit("weeks/two.yaml", "-o", "two")
    assert says("two/secret/mission.pdf", "Voss")
    assert says("two/secret/story-so-far.pdf", "the ferry Marigold hit the Teeth")
    assert says("two/secret/story-so-far.pdf", "Ione Maddern")


def test_a_room_plays_a_mission_at_every_table_and_a_late_one(spypress, write):
    shutil.copy(OPERA, ".")
    write("list.csv", "Player\nAnn\nBob\nCy\nDi")
    spypress("tables", "mirrors", "list.csv", "--table-size", 2, "--mission", "opera.yaml")
    write("list.csv", "Player\nAnn\nBob\nCy\nDi\nEd\nFlo")
    spypress("tables", "mirrors", "list.csv")
    nights = sorted(Path("room").glob("*/night.yaml"))
    assert len(nights) == 3
    assert {settled(path.read_text("utf-8"), path).public.title for path in nights} == {
        "The Last Act"
    }
    run = spypress("tables", "mirrors", "list.csv", "--mission", "drawn", "--json", code=1)
    assert run.problems[0]["code"] == "already-seated"


def test_a_night_names_what_its_mission_overrides(spypress):
    saved(SPY)
    night = saved(
        "game: superspy\nseed: 1\nmission: trial.yaml\nsecrets: {scheme: war}", "night.yaml"
    )
    assert [(it["code"], it["line"]) for it in spypress("check", night, "--json").problems] == [
        ("overridden", 4)
    ]
    night = saved("game: mirrors\nseed: 1\nmission: trial.yaml", "night.yaml")
    assert spypress("check", night, "--json", code=1).problems[0]["code"] == "wrong-game"


def test_watching_a_night_follows_its_mission_and_that_ones_pictures():
    from spypress.jobs import check_files

    Image.new("RGB", (9, 9)).save("top.png")
    saved(SPY + "picture: top.png")
    result = check_files([saved("game: superspy\nseed: 1\nmission: trial.yaml", "night.yaml")])
    assert {"trial.yaml", "top.png"} <= {path.name for path in result.depends_on}


@pytest.mark.pango
def test_a_prop_that_fits_no_sheet_is_an_error_and_no_crash(spypress):
    long = saved(SPY + f"props: [{{type: letter, text: {'words and words ' * 240}}}]")
    assert "too long" in spypress("kit", long, *bare_pack(), code=1).err


@pytest.mark.parametrize(("game", "slot"), [("superspy", "{spy}"), ("mirrors", "{leader}")])
def test_a_draw_is_written_out_for_whoever_plays_it(spypress, game, slot):
    [path] = spypress("new", "mission", game, "--from", "drawn", "--seed", 3, "--json").written
    assert slot in path.read_text("utf-8")


@pytest.mark.pango
def test_the_sheet_names_a_memo_by_its_subject(kit):
    kit(saved(SPY + "props: [{type: memo, subject: The zinc ledger, text: Burn it.}]"))
    assert says(SHEET, "The zinc ledger")


@pytest.mark.pango
def test_what_is_read_aloud_keeps_its_bars_and_does_not_name_the_villain(spypress):
    told = "briefing: Stop {villain}.\nopening: It is ||Berg||.\ntruth: Ask ||Ida||.\n"
    spypress("kit", saved(SPY + told + "cast: [{name: Vera, villain: true}]"), *bare_pack())
    assert all(says(SHEET, words) for words in ("Stop the villain", "█████ (Berg)", "Ask Ida."))
