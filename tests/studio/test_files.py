import errno
from io import BytesIO
from pathlib import Path

import pytest
import yaml
from PIL import Image

from paper import tree
from samples import IDA, VERA

BY_HAND = """\
# Vera, since 1961
Name: Vera Koslova   # not her real one
game: Wilderness of Mirrors
organisation: Bureau Nine
expertise:
  Faceman: 5    # her best
  saturn: 2
  mars: 1
  vulcan: 3
  pluto: 4
"""
ROSTER = b"name,saturn,mars,mercury,vulcan,pluto\nVera Koslova,5,4,3,2,1\nUma,1,2,3,4,5\n"


def test_a_save_keeps_comments_order_spelling_and_permissions(studio, write, spypress):
    path = write("team/vera.yaml", BY_HAND)
    path.chmod(0o640)
    # Windows keeps only some of the bits.
    mode = path.stat().st_mode
    draft = studio.open("team/vera.yaml")
    draft["values"] |= {"name": "Agent #7", "organization": "No"}
    draft["values"]["expertise"] |= {"mercury": "4", "pluto": "5"}
    assert studio.ask("save", draft)["ok"]
    expected = BY_HAND.replace("Vera Koslova", "'Agent #7'").replace("Bureau Nine", "'No'")
    expected = expected.replace("man: 5", "man: 4").replace("to: 4", "to: 5")
    text, face = path.read_text("utf-8").split("face: ")  # The one that the old name gave.
    assert text == expected + "identity: a37e0d38f2\n" and "features" in face
    assert path.stat().st_mode == mode
    spypress("check", path)


def test_a_file_changed_meanwhile_is_left_alone_and_a_copy_keeps_both(studio, write):
    write("vera-koslova.yaml", VERA)
    draft = studio.open("vera-koslova.yaml")
    theirs = write("vera-koslova.yaml", VERA + "player: Sam\n").read_bytes()
    draft["values"]["alias"] = "Owl"
    assert studio.ask("save", draft)["clash"]
    assert tree(".") == {"vera-koslova.yaml": theirs}
    assert studio.ask("save", draft, as_copy=True)["saved"]["file"] == "vera-koslova-2.yaml"
    assert Path("vera-koslova.yaml").read_bytes() == theirs
    assert yaml.safe_load(Path("vera-koslova-2.yaml").read_text("utf-8"))["alias"] == "Owl"


def test_a_failed_write_leaves_the_file_whole(studio, write, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    write("vera.yaml", VERA)
    draft = studio.open("vera.yaml")
    draft["values"]["alias"] = "Owl"
    monkeypatch.setattr("os.fsync", full)
    assert "No space left" in studio.ask("save", draft)["problems"][0]["message"]
    assert tree(".") == {"vera.yaml": VERA.encode()}


def test_an_illegal_agent_is_neither_saved_nor_downloaded(studio, write):
    write("ida.yaml", IDA)
    draft = studio.open("ida.yaml")
    draft["values"]["attributes"]["fighting"] = "3"
    for action in ("save", "download"):
        [problem] = studio.ask(action, draft)["problems"]
        assert (problem["field"], problem["severity"]) == ("attributes", "error")
    assert studio.ask("check", draft)["budgets"]["attributes"]["words"] == "1 die over"
    assert tree(".") == {"ida.yaml": IDA.encode()}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (VERA + 'notes: "open\n', "odd.yaml:6:8"),
        (VERA + "notes: Room #4\n", "odd.yaml:6:8"),
        (VERA + "---\n" + IDA, "holds 2 entries"),
        (VERA + "format: 2\n", "pgrade spypress"),
    ],
)
def test_a_file_that_a_form_would_damage_is_not_opened(studio, write, text, said):
    write("odd.yaml", text)
    page = studio.read("/agent?file=odd.yaml")
    assert said in page and 'id="draft"' not in page


def test_a_bad_roster_is_reported_under_its_own_name(studio):
    report = studio.upload(
        "agents/import_file", "My team.csv", ROSTER.replace(b"Uma,1", b"Uma,5")
    ).json
    assert report["problems"][0]["place"].startswith("My team.csv:3")
    assert not list(Path().iterdir())


def test_a_portrait_is_kept_as_pixels_alone(studio, write):
    Image.effect_noise((60, 80), 50).save(photo := BytesIO(), "JPEG", comment="taken at home")
    kept = studio.upload("agents/picture", "Me.JPG", photo.getvalue()).json["reference"]
    assert Image.open(kept).size == (60, 80) and b"at home" not in Path(kept).read_bytes()
    refused = studio.upload("agents/picture", "me.png", b"just words").json
    assert '"me.png" is not a picture' in refused["problems"][0]["message"]
    roster = f"name,portrait,saturn,mars,mercury,vulcan,pluto\nUma,{kept},1,2,3,4,5\n"
    studio.upload("agents/import_file", "team.csv", roster)
    assert studio.open("uma.yaml")["values"]["portrait"] == kept
    assert set(tree(".")) == {kept, "uma.yaml", ".spypress-imported"}
