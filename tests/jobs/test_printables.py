"""What a pack's game.yaml adds works wherever our own cards and sheets do."""

from pathlib import Path

import openpyxl
import pytest
import yaml

import paper
from paper import page_texts, says, tree
from spypress.jobs import Options, card_sets
from spypress.loading.loader import Loader

pytestmark = pytest.mark.usefixtures("reusing_pages")

LEAST = """\
cards:
  favours: {title: Favours}
sheets:
  safehouse: {title: Safe house}
"""
SHEET = '{% extends "sheet.html" %}{% block main %}<p>Who has a key?</p>{% endblock %}'
ROWS = [("A spare room", "No questions until Sunday."), ("A lift", "As far as the border.")]


@pytest.fixture
def pack(write):
    def write_pack(declaration=LEAST, rows=ROWS, game="mirrors"):
        write(f"p/content/{game}/game.yaml", declaration)
        write(f"p/templates/{game}/safehouse.html", SHEET)
        entries = [{"title": title, "text": text} for title, text in rows]
        write(f"p/content/{game}/favours.yaml", yaml.safe_dump({"entries": entries}))
        return "--pack", "p", "--json"

    return write_pack


def test_an_unreadable_declaration_is_not_blamed_on_the_files_that_it_names(spypress, pack):
    pack(LEAST.replace("  ", "\t"))
    [problem] = spypress("check", "p", "--json", code=1).problems
    assert (Path(problem["file"]).name, problem["line"]) == ("game.yaml", 2)


@pytest.mark.pango
def test_a_set_prints_the_same_from_yaml_csv_and_xlsx(spypress, write, pack):
    def printed():
        run = spypress("cards", "mirrors", "favours", "--pack", "p", "--json")
        assert run.problems == []
        return run.written[0].read_bytes()

    pack()
    from_yaml = printed()
    assert says("output/mirrors-favours.pdf", "Favours A spare room No questions until Sunday.")
    Path("p/content/mirrors/favours.yaml").unlink()
    table = write(
        "p/content/mirrors/favours.csv", "\n".join(map(";".join, [("Title", "Text"), *ROWS]))
    )
    assert printed() == from_yaml
    table.unlink()
    book = openpyxl.Workbook()
    for row in [("title", "text"), *ROWS]:
        book.active.append(row)
    book.save("p/content/mirrors/favours.xlsx")
    assert printed() == from_yaml


@pytest.mark.pango
def test_braces_and_stars_in_a_declared_title_are_text(spypress, pack):
    declared = 'cards:\n  favours: {title: "Owed {x} **2"}'
    assert spypress("cards", "mirrors", "favours", *pack(declared)).problems == []
    assert says("output/mirrors-favours.pdf", "Owed {x} **2")


@pytest.mark.pango
def test_a_title_does_not_take_the_id_that_another_entry_states(spypress, write, pack):
    options = pack()
    entries = "- {title: Lift, text: Up.}\n- {id: lift, title: A ride, text: Away.}"
    write("p/content/mirrors/favours.yaml", entries)
    assert spypress("cards", "mirrors", "favours", *options).problems == []
    assert says("output/mirrors-favours.pdf", "Lift Up.")
    assert says("output/mirrors-favours.pdf", "A ride Away.")


@pytest.mark.parametrize("name", ["hot goods.yaml", "Hot_Goods.YML", "HOT-GOODS.CSV"])
def test_a_lists_file_is_found_however_its_name_is_spelt(spypress, write, name):
    write("p/content/mirrors/Game.yml", "cards:\n  Hot Goods:")
    entries = "title,text\nFur,\n" if name.endswith("CSV") else "- {title: Fur}"
    write(f"p/content/mirrors/{name}", entries)
    [problem] = spypress("check", "p", "--json", code=1).problems
    assert problem["file"].endswith(name) and problem["code"] == "missing-key"


@pytest.mark.pango
def test_a_sheet_joins_the_blank_sheets_under_its_own_title(spypress, pack):
    run = spypress("sheets", "superspy", *pack(game="superspy"), "--ink", "saver")
    assert run.problems == [] and len(run.written) == 5
    assert all(says(run.written[-2], it) for it in ("Safe house", "Who has a key?"))
    assert run.written[-2].name == "superspy-safehouse.pdf"


def test_a_set_is_listed(spypress, pack):
    assert spypress("cards", "mirrors", "--list", *pack()).json["sets"][-1] == "favours"
    assert card_sets("mirrors", Options(packs=["p"])) == [*card_sets("mirrors"), "favours"]


@pytest.mark.pango
@pytest.mark.parametrize("target", ["screen", "png", "drivethru", "tts"])
def test_a_set_goes_to_every_target(spypress, pack, target):
    run = spypress("cards", "mirrors", "favours", "--for", target, *pack())
    assert run.problems == [] and all("favours" in path.name for path in run.written)


@pytest.mark.pango
def test_fields_are_mapped_and_the_back_is_chosen(spypress, write, pack):
    options = pack(
        "cards:\n  favours:\n    back: villains\n"
        "    front: {title: who, tag: size, facts: [worth], foot: {words: Once only}}"
    )
    write("p/content/mirrors/favours.yaml", "- {who: The baker, size: Small, worth: A loaf}")
    [path] = spypress("cards", "mirrors", "favours", *options, "--ink", "saver").written
    front, back = map(paper.squeezed, page_texts(path))
    assert all(it in front for it in ("small", "thebaker", "worthaloaf", "onceonly"))
    assert "villains" in back


@pytest.mark.pango
def test_a_draw_is_recorded_and_gives_no_secret_away(spypress, write, pack):
    declared = (
        "cards:\n  favours: {kit: secret, draw: 1}\n  villains: {kit: public, draw: 2}\n"
        "sheets:\n  safehouse: {kit: public}\nkit:\n  deck: {cards: []}"
    )
    options = pack(declared, game="superspy")
    for name, villain in (("a", "marshal-drevnik"), ("b", "edith-voll")):
        night = write("n.yaml", f"game: superspy\nseed: 5\nsecrets: {{villain: {villain}}}")
        assert spypress("kit", night, "-o", name, *options).problems == []
    a, b = ({n: data for n, data in tree(it).items() if "secret/" not in n} for it in "ab")
    assert a == b and {"villains.pdf", "safehouse.pdf"} <= set(a) and "deck.pdf" not in a
    [drawn] = yaml.safe_load(Path("a/secret/night.yaml").read_text("utf-8"))["draws"]["favours"]
    assert [text for _, text in ROWS if says("a/secret/favours.pdf", text)] == [drawn["text"]]
    pack(declared, [("New", "All changed.")], "superspy")
    spypress("kit", "a/secret/night.yaml", "-o", "again")
    assert tree("again")["secret/favours.pdf"] == tree("a")["secret/favours.pdf"]


@pytest.mark.pango
def test_a_zine_takes_them_as_live_blocks(spypress, write, pack):
    blocks = ["cards favours a-lift", "sheet safehouse", "entry favours a-lift", "d6 favours"]
    write("a.md", "# One\n\n" + "\n\n".join(f"::{block}" for block in blocks))
    zine = write("zine.yaml", "title: T\ngame: mirrors\nchapters: [a.md]")
    [path] = spypress("zine", zine, "--for", "screen", *pack()).written
    text = paper.squeezed(paper.text_of(path))
    assert (text.count("asfarastheborder"), text.count("untilsunday")) == (3, 1)
    assert "whohasakey?" in text


@pytest.mark.pango
def test_mark_up_works_on_a_sheet_and_in_a_zine(spypress, write, pack):
    rows = [("Room", "No **questions** <u>\n- a :key:\n- a bed"), ROWS[1]]
    options = pack(LEAST.replace("Safe house}", "Safe house, list: favours}"), rows)
    write("p/templates/mirrors/safehouse.html", SHEET.replace("Who has", "{{ entries[0].text }}"))
    write("z.md", "::entry favours room\n\n::d6 favours\n\n::sheet mirrors safehouse")
    [pdf] = spypress("zine", "z.md", "--for", "screen", *options).written
    assert paper.text_of(pdf).count("No questions <u> • a key • a bed") == 3


@pytest.mark.pango
def test_a_sheets_last_margin_keeps_its_footer_on_the_page(spypress, write, pack):
    options = pack()
    write("p/templates/mirrors/safehouse.html", SHEET.replace("<p>", "<p style='margin: 9mm'>"))
    zine = write("z.md", "::sheet mirrors safehouse")
    [pdf] = spypress("zine", zine, "--for", "screen", *options).written
    assert ["Copy this page" in it for it in page_texts(pdf) if "has a key" in it] == [True]


def test_an_entry_with_no_copies_is_never_drawn_and_a_short_list_is_named(write, pack):
    pack("cards: {favours: {kit: public, draw: 2}}")
    write("p/content/mirrors/favours.yaml", "[{title: A, text: a, copies: 0}, {title: B, text: b}]")
    loader = Loader(packs=[Path("p")])
    assert [it.title for it in loader.game("mirrors").entries("favours")] == ["B"]
    assert [it.code for it in loader.problems.found] == ["too-few"]


@pytest.mark.pango
def test_a_wrong_argument_to_our_macro_is_blamed_on_the_packs_line(spypress, write, pack):
    pack()
    sheet = SHEET.replace("Who", '\n{{ parts.rule_lines("six") }}')
    path = write("p/templates/mirrors/safehouse.html", sheet)
    [problem] = spypress("sheets", "mirrors", "--pack", "p", "--json", code=1).problems
    assert (problem["file"], problem["line"]) == (path.as_posix(), 2)
    assert "same name" not in problem["hint"]


@pytest.mark.pango
def test_a_card_that_does_not_fit_names_its_entry(spypress, pack):
    pack(rows=[("Long", "word " * 900)])
    problems = spypress("cards", "mirrors", "favours", "--pack", "p", "--json", code=1).problems
    assert {(it["code"], Path(it["file"]).name, it["line"]) for it in problems} == {
        ("does-not-fit", "favours.yaml", 2)
    }


@pytest.mark.parametrize(
    ("line", "code", "suggestion"),
    [
        ("favours: {titel: x}", "unknown-key", "title"),
        ("favours: {kit: secert}", "unknown-name", "secret"),
        ("favours: {draw: 3}", "bad-declaration", None),
        ("favours: {kit: public, draw: 0}", "out-of-range", None),
        ("favours: {kit: planning}", "bad-declaration", None),
        ("favours: {back: vilains}", "unknown-name", "villains"),
        ("favours: {back: {emblem: asets}}", "unknown-name", "assets"),
        ("favours: {front: {over: nmae}}", "bad-declaration", None),
        ("favours: {front: {foot: {say: facts.usee}}}", "unknown-name", "facts.use"),
        ("favours: {front: {text: txet}}", "bad-declaration", None),
        ("favours: {front: {over: copy}}", "bad-declaration", None),
        ("{favours: , rogues: {list: vilains}}", "missing-file", "villains"),
        ("{favours: , gifts: }", "missing-file", None),
        ("{favours: , assets: {front: {foot: uses}}}", "unknown-name", "use"),
        ("{favours: , steps: {front: {foot: text}}}", "bad-declaration", None),
        ("{favours: , steps: {draw: 2}}", "bad-declaration", None),
        ("{favours: , orders: {kit: public}}", "bad-declaration", None),
        ("{favours: , deck: }", "bad-declaration", None),
        ("{favours: , tokens: {list: favours, kit: public}}", "bad-declaration", None),
        ("favours:\nsheets: {attic: }", "missing-file", None),
        ("favours:\nkit: {more: {cards: favors}}", "unknown-name", "favours"),
        ("favours:\nlists: {assets: {fields: {x: line}}}", "bad-declaration", None),
        (
            "favours:\nlists: {favours: {fields: {title: lien, text: text}}}",
            "unknown-choice",
            "line",
        ),
        ("favours:\nagent: {luck: number}", "bad-declaration", None),
    ],
)
def test_a_wrong_declaration_gets_its_file_line_and_hint(spypress, pack, line, code, suggestion):
    pack(f"cards:\n  {line}")
    problems = spypress("check", "p", "--json", code=1).problems
    [problem] = [it for it in problems if it["file"].endswith("game.yaml")]
    assert problem["line"] == 2 + line.count("\n") and problem["hint"]
    assert (problem["code"], problem["suggestion"]) == (code, suggestion)


def test_a_list_that_nothing_declares_is_named(spypress, pack):
    pack("sheets: {safehouse: }")
    [problem] = spypress("check", "p", "--json", code=1).problems
    assert problem["file"].endswith("favours.yaml") and "game.yaml" in problem["hint"]


def test_a_misspelt_game_is_not_taken_for_a_new_one(spypress, pack):
    pack(game="mirors")
    [problem] = spypress("check", "p", "--json", code=1).problems
    assert problem["suggestion"] == "mirrors"
