"""`spypress import --update`."""

import json
from pathlib import Path

import pypdf
import pytest
import yaml

from editors import with_pdfium, with_pypdf
from paper import ROOT, tree
from samples import IDA, ODILE, TOM, VERA
from spypress.base.problems import Problems, Refusal
from spypress.campaign.changes import Conflict, merged
from spypress.campaign.updating import plan_update
from spypress.loading.loader import Loader
from spypress.model.people import face_of
from spypress.store.writing import folders_for, write_folders

pytestmark = pytest.mark.usefixtures("reusing_pages")

SAMPLES = ROOT / "tests" / "formats" / "1"
SAVED = """\
# Sam's agent
Name: Vera Koslova   # not her real one
game: mirrors
alias: Nightjar
expertise:
  saturn: 2
  Hitman: 1  # hates guns
  mercury: 5
  vulcan: 3
  pluto: 4
scars:
  - A bad knee  # Oslo
notes: Owes Tom.
"""
NIGHT = "game: mirrors\nseed: 424242\nagents: [team]\ndetails: [A, B]\nallocation: {Nightjar: 2}\n"


@pytest.fixture(scope="module")
def printed_sheet(spypress, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sheets")
    (folder / "team").mkdir()
    for name, text in {"team/v": SAVED, "team/o": ODILE, "night": NIGHT}.items():
        (folder / f"{name}.yaml").write_text(text, "utf-8")
    spypress("handout", folder / "night.yaml", "--fillable", "-o", folder / "out")
    return folder / "out" / "vera-koslova.pdf"


@pytest.fixture
def returned(printed_sheet, write):
    """Vera's sheet as a night printed it, with an assignment and points that her file lacks."""
    write("team/v.yaml", SAVED)
    write("team/o.yaml", ODILE)

    def fill(to="back.pdf", editor=with_pypdf, **changes):
        editor(printed_sheet, to, changes)
        return to

    return fill


@pytest.fixture
def update(spypress):
    def run(*arguments, code=0, into="team"):
        before = tree(Path())
        done = spypress("import", *arguments, "--update", into, "--json", code=code)
        assert not code or tree(Path()) == before
        return done

    return run


def changes(run):
    return [(it["key"], it["old"], it["new"]) for it in run.json["changes"]]


def codes(run):
    return [problem["code"] for problem in run.problems]


def vera():
    return Path("team/v.yaml").read_bytes().decode()


@pytest.mark.pango
def test_only_what_differs_changes(spypress, returned, update):
    assert update(returned()).json == {"written": [], "problems": [], "changes": []}
    back = returned(editor=with_pdfium, name="Vera: #7", mission_points="1", notes="")
    said = spypress("import", back, "--update", "team", "--dry-run").out
    assert 'name: "Vera Koslova" -> "Vera: #7"' in said and vera() == SAVED
    assert update(back).written == [Path("team/v.yaml")]
    wanted = SAVED.replace("Vera Koslova", "'Vera: #7'")
    assert vera().startswith(wanted.replace("notes: Owes Tom.", "mission_points: 1"))
    assert changes(update(back)) == []


@pytest.mark.pango
def test_both_sides_changes_are_kept(spypress, write, returned):
    ours = SAVED.replace("Vera Koslova", "Vera Lind").replace("# Oslo", "# Oslo\n  - Deaf")
    write("team/v.yaml", "\ufeff" + ours.replace("\n", "\r\n"))
    back = returned(scars="A bad knee\nA limp", mars="3", vulcan="1")
    assert 'scars: + "A limp"\n' in spypress("import", back, "--update", "team").out
    both = (
        ours.replace("Deaf", "Deaf\n  - A limp").replace("n: 1", "n: 3").replace("can: 3", "can: 1")
    )
    assert vera() == "\ufeff" + both.replace("\n", "\r\n")


@pytest.mark.pango
def test_a_conflict_stops_everything_until_a_side_is_preferred(write, returned, update):
    write("team/v.yaml", SAVED.replace("Owes Tom.", "Paid Tom."))
    roster = write("r.csv", "name,alias\nOdile Quesnot,Egret\n")
    back = returned(notes="Shot Tom.")
    [problem] = update(roster, back, code=1).problems
    assert problem["code"] == "conflict"
    assert all(it in problem["message"] for it in ("Owes Tom.", "Paid Tom.", "Shot Tom."))
    assert changes(update(back, "--prefer", "file")) == []
    assert changes(update(back, "--prefer", "sheet")) == [("notes", "Paid Tom.", "Shot Tom.")]


@pytest.mark.parametrize(
    ("printed", "saved", "back", "wanted"),
    [
        (["a", "b"], ["b"], ["a", "b", "c"], ["b", "c"]),
        (None, ["a"], ["b"], ["a", "b"]),
        ("a", "a\nb", "a\nc", "a\nb\nc"),
        (["a", "b"], ["c", "b"], ["d", "b"], Conflict),
        (None, "a", "b", Conflict),
        ("a", None, "b", Conflict),
        ("1", "2", "3", Conflict),
    ],
)
def test_merging(printed, saved, back, wanted):
    if wanted is Conflict:
        with pytest.raises(Conflict):
            merged(printed, saved, back)
    else:
        assert merged(printed, saved, back) == wanted


@pytest.mark.pango
def test_it_never_guesses(write, returned, update):
    back = returned(notes="New")
    write("team/twin.yaml", SAVED)
    assert codes(update(back, code=1)) == ["ambiguous-agent"]
    Path("team/twin.yaml").unlink()
    write("team/v.yaml", TOM)
    [problem] = update(back, code=1).problems
    assert problem["code"] == "unknown-agent"
    write("team/v.yaml", TOM + problem["hint"].split('"')[1] + "\nnotes: Owes Tom.")
    assert changes(update(back)) == [("notes", "Owes Tom.", "New")]
    assert codes(update(write("r.csv", "name,scars\nOdile Quesnott,Cut"), code=1)) == [
        "unknown-agent"
    ]


@pytest.mark.pango
@pytest.mark.parametrize(
    ("change", "code"),
    [({"mars": "5"}, "illegal-build"), ({"mars": "x"}, "bad-value"), ({"mars": ""}, "missing-key")],
)
def test_an_agent_is_never_left_illegal(returned, update, change, code):
    [problem] = update(returned(**change), code=1).problems
    assert (problem["code"], problem["file"]) == (code, "back.pdf")


@pytest.mark.pango
def test_a_late_sheet_brings_only_what_lasts(spypress, write, returned, update):
    spypress("next", write("night.yaml", NIGHT))
    run = update(returned(trust_dice="3", scars="A bad knee\nA limp"), into="night-2.yaml")
    assert [key for key, _, _ in changes(run)] == ["scars"] and codes(run) == ["not-updated"]


@pytest.mark.pango
def test_a_roster_changes_the_cells_it_fills_and_adds_newcomers(write, returned, update):
    rows = "Vera Koslova,,,,,,3,\nTom Achterberg,1,5,1,5,5,,\n"
    run = update(write("r.csv", "name,saturn,mars,mercury,vulcan,pluto,trust dice,notes\n" + rows))
    assert changes(run) == [("trust_dice", None, "3"), ("", None, None)]
    assert vera() == SAVED + "trust_dice: 3\n" and Path("team/tom-achterberg.yaml").exists()
    one, other = (write(f"{n}.csv", f"name,trust dice\nVera Koslova,{n}\n") for n in (1, 2))
    assert codes(update(one, other, code=1)) == ["conflict"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", f"# Both\n{TOM}---\n{VERA}# End\n"),
        ("a.yaml", "".join("- " + it.strip().replace("\n", "\n  ") + "\n" for it in (VERA, TOM))),
        ("a.json", json.dumps(yaml.safe_load(VERA), indent=2)),
        ("a.json", json.dumps([yaml.safe_load(VERA), yaml.safe_load(TOM)], indent=2)),
    ],
)
def test_any_layout_of_file_is_kept(write, update, name, text):
    path = write(f"team/{name}", text)
    update(write("r.csv", "name,alias\nVera Koslova,Wren\n"))
    assert path.read_text("utf-8").strip() == text.replace("Nightjar", "Wren").strip()


@pytest.mark.parametrize("game", ["mirrors", "superspy"])
def test_a_sheet_of_the_first_release_matches_by_name(write, update, game):
    saved = (SAMPLES / f"{game}-agent.yaml").read_text("utf-8")
    path = write("team/a.yaml", saved)
    with_pypdf(SAMPLES / f"{game}-sheet.pdf", "back.pdf", {"player": "Noor", "quirk": ""})
    run = update("back.pdf")
    assert [(key, new) for key, _, new in changes(run)] == [("player", "Noor")]
    assert codes(run) == ["not-updated"]
    assert yaml.safe_load(path.read_text("utf-8")) == yaml.safe_load(saved) | {"player": "Noor"}


@pytest.mark.pango
def test_the_hidden_note_gives_nothing_away(printed_sheet, returned, update):
    note = pypdf.PdfReader(printed_sheet).get_fields()["as_printed"]["/V"]
    assert "Vera Koslova" in note and not any(it in note for it in ("424242", "team", ".yaml"))
    assert codes(update(returned(as_printed="[1"), code=1)) == ["unreadable-pdf"]


@pytest.mark.pango
def test_a_plan_is_refused_once_its_file_has_changed(write, returned):
    plan = plan_update(Loader(), [Path(returned(notes="New"))], Path("team"))
    assert vera() == SAVED and folders_for(plan.after, plan.before)
    write("team/v.yaml", SAVED + "player: Sam\n")
    with pytest.raises(Refusal, match="has changed"):
        write_folders(folders_for(plan.after, plan.before), set(), False, Problems())


@pytest.fixture
def sheet_of(spypress, write):
    def printed(text):
        saved = write("team/v.yaml", text)
        return spypress("handout", saved, "--fillable", "--json").written[0]

    return printed


def saved_vera():
    return yaml.safe_load(vera())


@pytest.mark.pango
@pytest.mark.parametrize("marks", ["", "track_marks: {Heat: 2}\n", "track_marks: {HEAT: 0}\n"])
def test_a_track_of_ones_own_comes_back(spypress, sheet_of, update, marks):
    sheet = sheet_of(VERA + "house_rules: {tracks: {name: Heat, boxes: 4}}\n" + marks)
    assert changes(update(sheet)) == []
    with_pypdf(sheet, "back.pdf", {f"track heat {box}": "/Yes" for box in (1, 2, 3)})
    update("back.pdf")
    assert saved_vera()["track_marks"] == {"HEAT" if "HEAT" in marks else "Heat": 3}
    [new] = spypress("import", "back.pdf", "-o", "new", "--json").written
    assert yaml.safe_load(new.read_text("utf-8"))["track_marks"] == {"heat": 3}


@pytest.mark.pango
def test_a_sheet_that_is_sent_again_is_compared_with_its_first_import(sheet_of, update):
    sheet = sheet_of(VERA)
    with_pypdf(sheet, "back.pdf", {"notes": "One", "plan": "Run", "scars": "Knee\nEar"})
    update("back.pdf")
    with_pypdf(sheet, "back.pdf", {"notes": "Two", "plan": "Run", "scars": "Ear"})
    assert changes(update("back.pdf")) == [
        ("notes", "One", "Two"),
        ("scars", ["Knee", "Ear"], ["Ear"]),
    ]
    with_pypdf(sheet, "back.pdf", {"notes": "Two", "scars": "Ear"})
    [question] = update("back.pdf", code=1).problems
    assert question["code"] == "conflict" and 'came back last time as "Run"' in question["message"]
    assert changes(update("back.pdf", "--prefer", "sheet")) == [("plan", "Run", None)]


@pytest.mark.pango
def test_the_sheet_that_is_preferred_holds_for_every_field(write, returned, update):
    write("team/v.yaml", SAVED.replace("Owes Tom.", "Paid Tom.").replace("Nightjar", "Owl"))
    found = changes(update(returned(notes="Shot Tom."), "--prefer", "sheet"))
    assert sorted(found) == [("alias", "Owl", "Nightjar"), ("notes", "Paid Tom.", "Shot Tom.")]


@pytest.mark.pango
def test_a_new_name_on_a_sheet_keeps_the_face_and_the_earlier_sheets(sheet_of, update):
    game, sheet = Loader().game("mirrors"), sheet_of(VERA)
    with_pypdf(sheet, "back.pdf", {"name": "Ben Okafor"})
    update("back.pdf")
    assert face_of(game, "Ben Okafor", saved_vera()["face"]) == face_of(game, "Vera Koslova")
    assert changes(update("back.pdf")) == []


def test_a_forms_next_export_adds_only_the_newcomer(write, update):
    write("team/o.yaml", ODILE)
    rows = "Name,Notes,Saturn,Mars,Mercury,Vulcan,Pluto\nAnn Lee,Hums,2,1,5,3,4\n"
    [ann] = update(write("r.csv", rows)).written
    edited = ann.read_text("utf-8").replace("Hums", "Sings")
    write(ann, edited)
    run = update(write("r.csv", rows + "Bo Ek,,1,2,5,3,4\n"))
    assert run.written == [Path("team/bo-ek.yaml")] and codes(run) == ["not-updated"]
    assert changes(update("r.csv", "--prefer", "sheet")) == [("notes", "Sings", "Hums")]
    write(ann, edited)
    changed = write("r.csv", rows.replace("Hums", "Whistles"))
    assert changes(update(changed)) == [("notes", "Sings", "Whistles")]


def test_names_and_notes_are_enough_and_paragraphs_stay(write, update):
    write("team/v.yaml", VERA)
    write("team/i.yaml", IDA)
    update(write("r.csv", 'name,notes\nVera Koslova,"One.\n\nTwo."\nIda Brandt,Three.'))
    assert saved_vera()["notes"] == "One.\n\nTwo."
    assert "notes: Three." in Path("team/i.yaml").read_text("utf-8")


def test_a_roster_adds_and_changes_the_notes_for_the_game_master(spypress, write, update):
    row = "name,saturn,mars,mercury,vulcan,pluto,GM only notes\nIda,1,5,3,2,4,"
    [ida] = spypress("import", write("r.csv", row), "-o", "team", "--json").written
    for note in ("She is the mole", "She is not"):
        run = update(write("r.csv", row + note))
        assert [(key, new) for key, _, new in changes(run)] == [("private_notes", note)]
        assert run.problems == [] and f"private_notes: {note}" in ida.read_text("utf-8")
    assert changes(update(write("r.csv", row))) == []


def test_importing_a_roster_again_says_how_to_update(spypress, write):
    roster = write("r.csv", "name,saturn,mars,mercury,vulcan,pluto\nIda,1,5,3,2,4")
    spypress("import", roster, "-o", "team")
    assert '--update "team"' in spypress("import", roster, "-o", "team", code=1).err
