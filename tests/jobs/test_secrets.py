"""What a user hid is on no page that the table sees."""

from pathlib import Path

import pikepdf
import pytest
import yaml

from editors import with_pypdf
from paper import page_texts, says, squeezed, text_of
from samples import VERA
from spypress.compose.kit import compose_kit
from spypress.loading.loader import Loader
from spypress.loading.nights import starter_night
from spypress.model.settling import settle

pytestmark = pytest.mark.usefixtures("reusing_pages")


def everything_in(path):
    """A PDF's text, with its title, its bookmarks and the values of its fields."""
    with pikepdf.open(path) as pdf:
        objects = (it for it in pdf.objects if isinstance(it, pikepdf.Dictionary))
        values = (value for it in objects for _, value in it.items())
        texts = [str(value) for value in values if isinstance(value, pikepdf.String)]
        return " ".join([path.name, text_of(path), str(pdf.open_metadata()), *texts]).casefold()


def public(paths):
    return [path for path in paths if "secret" not in path.parts]


@pytest.mark.pango
def test_barred_words_are_in_no_public_file_and_the_game_master_has_them(spypress, write):
    vera = VERA.replace("Vera Koslova", "Vera ||Zqa||").replace("Nightjar", "Night ||Zqb||")
    write("v.yaml", vera + 'notes: "Owes ||Zqc\\nZqd|| a life."\nscars: [Lost ||Zqe||]\n')
    night = (
        "game: mirrors\nseed: 3\ntitle: Operation ||Zqf||\nassignment: Bring ||Zqg|| over.\n"
        "agents: v.yaml\npregenerate: 1\ndetails: [The porter is ||Zqh||.]\n"
        'house_rules: {own_rules: "Never ||Zqi\\nZqj||.", tracks: [{name: A ||Zqk||, boxes: 2}]}'
    )
    run = spypress("kit", write("n.yaml", night), "--fillable", "--json")
    handouts = spypress("handout", "v.yaml", "-o", "own", "--json").written
    assert [path for path in public([*run.written, *handouts]) if "zq" in everything_in(path)] == []
    assert says("output/print-sheets.pdf", "Bring █████ over.")
    assert says("output/secret/mission.pdf", "Bring Zqg over.")
    # Other players read their orders, so an alias stays barred there.
    assert says("output/secret/orders.pdf", "For Night █████")
    assert "zqb" not in everything_in(Path("output/secret/orders.pdf"))
    assert "zq" not in everything_in(Path("output/secret/props.pdf"))
    before = Path("v.yaml").read_bytes()
    spypress("import", "output/dossiers.pdf", "--update", "n.yaml")
    assert Path("v.yaml").read_bytes() == before


@pytest.mark.pango
def test_the_leaders_order_does_not_tell_the_truth_behind_it(spypress, write):
    night = "game: mirrors\nseed: 3\npregenerate: 3\nsecrets: {abeyance: random}"
    spypress("kit", write("n.yaml", night), "--backs", "none")
    orders = yaml.safe_load(Path("output/secret/night.yaml").read_text("utf-8"))["draws"]["orders"]
    [truth] = [order["truth"] for order in orders if "truth" in order]
    # It is on the game master's key, and so on no other card.
    assert squeezed(text_of("output/secret/orders.pdf")).count(squeezed(truth)) == 1
    assert not any(says(path, truth) for path in Path("output").glob("*.pdf"))


@pytest.mark.pango
def test_an_edited_sheet_updates_a_field_and_keeps_its_hidden_words(spypress, write):
    saved = write("v.yaml", VERA + 'notes: "Owes ||Zqa|| a life."\n')
    [sheet] = spypress("handout", saved, "--fillable", "--json").written
    with_pypdf(sheet, "back.pdf", {"notes": "Owes █████ two lives."})
    spypress("import", "back.pdf", "--update", saved)
    assert "Owes ||Zqa|| two lives." in Path(saved).read_text("utf-8")


@pytest.mark.pango
@pytest.mark.parametrize("key", ["notes", "scars"])
def test_a_bar_deleted_from_a_sheet_moves_no_hidden_word(spypress, write, key):
    saved = write("v.yaml", VERA + f'{key}: "Boss: ||Voss||. Lover: ||Anna||"\n')
    [sheet] = spypress("handout", saved, "--fillable", "--json").written
    with_pypdf(sheet, "back.pdf", {key: "Lover: █████"})
    run = spypress("import", "back.pdf", "--update", saved, "--json", code=1)
    assert [problem["code"] for problem in run.problems] == ["conflict"]
    assert "Boss: ||Voss||. Lover: ||Anna||" in Path(saved).read_text("utf-8")


@pytest.mark.pango
def test_two_edited_lines_of_a_list_each_keep_their_own_hidden_words(spypress, write):
    saved = write("v.yaml", VERA + "scars: [Lost ||Voss||, Left ||Anna||]\n")
    [sheet] = spypress("handout", saved, "--fillable", "--json").written
    with_pypdf(sheet, "back.pdf", {"scars": "Shot █████\nMet █████"})
    spypress("import", "back.pdf", "--update", saved)
    scars = yaml.safe_load(Path(saved).read_text("utf-8"))["scars"]
    assert scars == ["Shot ||Voss||", "Met ||Anna||"]


@pytest.mark.pango
def test_barred_words_name_no_table_and_no_file(spypress, write):
    write("s.csv", "Your name,Table\nAnn ||Zqa||,Red ||Zqb||\nBob,Red ||Zqb||")
    seated = spypress("tables", "mirrors", "s.csv", "--json").written
    printed = spypress("kit", "room", "--json").written
    assert not any("zq" in str(path) for path in [*seated, *printed])
    assert "zq" not in everything_in(Path("output/print-sheets.pdf"))


@pytest.mark.pango
def test_bars_work_on_cards_and_in_zines(spypress, write):
    write("c.csv", "title,text,Cost\n||Zqa||,The **||Zqb||** did it.,||Zqc and the rest")
    write(
        "t.md",
        "# The ||Zqa||\n\nIt is ||*Zqb* [Zqc](https://zq.org)||, a || Zqd || c.\n\n"
        "[See](https://example.org/||Zqe||) ||Zqf\n\nZqg|| and ||Zqh\nZqi\n\nThe end.",
    )
    [cards] = spypress("cards", "mirrors", "c.csv", "--for", "screen", "--json").written
    [zine] = spypress("zine", "t.md", "--for", "screen", "--json").written
    assert "zq" not in everything_in(cards) + everything_in(zine)
    assert says(cards, "The █████ did it.") and says(zine, ", a █████ c.")
    assert says(zine, "The end.")


@pytest.mark.pango
def test_a_sign_ups_free_answers_go_to_the_game_master_alone(spypress, write):
    headings = "Your name,Notes,Comments,Any access needs?,Phone"
    write("s.csv", f"{headings}\nAnn,No drowning,Zqa,Zqb a@b.org,Zqc\nBob,,,,")
    spypress("tables", "mirrors", "s.csv")
    run = spypress("kit", "room", "--json")
    shown = " ".join(map(everything_in, public(run.written)))
    assert "drowning" not in shown and "zq" not in shown
    [page] = page_texts("output/table-1/secret/players-notes.pdf")
    assert "No drowning Zqa Any access needs? Zqb" in page
    assert "Zqc" not in page and "a@b" not in page
    assert says("output/secret/print-sheets.pdf", "No drowning")
    spypress("tables", "mirrors", "s.csv", "-o", "told", "--column", "Notes=notes")
    assert "\nnotes: No drowning" in Path("told/table-1/agents/ann.yaml").read_text("utf-8")


@pytest.mark.pango
def test_a_rosters_private_column_stays_off_the_sheet(spypress, write):
    write("r.csv", "name,saturn,mars,mercury,vulcan,pluto,Notes (GM only)\nV,2,1,5,3,4,Zqa")
    [sheet] = spypress("handout", "r.csv", "--json").written
    [saved] = spypress("import", "r.csv", "--json").written
    assert "zq" not in everything_in(sheet)
    assert "private_notes: Zqa" in saved.read_text("utf-8")


@pytest.mark.pango
@pytest.mark.parametrize(("backs", "side"), [("none", "front"), ("fold", "back")])
def test_start_here_deals_the_orders_in_a_way_that_works(spypress, write, backs, side):
    spypress("kit", write("n.yaml", "game: mirrors\nseed: 3"), "--backs", backs)
    assert says("output/start-here.pdf", f"by the alias on each {side}")
    assert says("output/start-here.pdf", "● secret/orders.pdf")


def test_the_spare_order_has_the_back_of_the_one_that_it_replaces():
    kit = compose_kit(settle(starter_night(Loader(), "mirrors", 3), with_deck=False))
    *dealt, spare, _ = next(part for part in kit.parts if part.name == "orders").printable.cards
    [twin] = (card for card in dealt if card.back == spare.back)
    assert twin.front.context["face"].addressed[0] == spare.front.context["face"].addressed[0]
