import re

import pikepdf
import pytest
from PIL import Image

import paper
from paper import SIZES, letters, page_sizes, page_texts, says, spelled, squeezed, text_of
from samples import IDA, NIGHT, VERA, words, write_team

pytestmark = [pytest.mark.pango, pytest.mark.usefixtures("reusing_pages")]

AREAS = ("SATURN", "MARS", "MERCURY", "VULCAN", "PLUTO")
EVERY_HOUSE_RULE = """\
budget: 35
creation: array
pool_cap: 20
leader_bonus: false
bands: [6, 12, 18]
trust_award: 4
time: penalty
tick_minutes: 15
one_success: fails
setback_complications: [captured, injured, pursued, seduced, traced]
setback_boxes: 6
act_clears: all
recovery_costs_asset: false
assets: 5
resolve_boxes: 4
"""


def dossier_rows(path, page=0):
    """Each Area's printed rank, its solid pips, and whether its Expert box is marked."""
    found, rows = letters(path, page), []
    for area in AREAS:
        first = found[spelled(found).index(area)]
        row = spelled(paper.within(found, 40, first.top - 1, 175, 8))
        rows.append((int(re.search(r"\d", row)[0]), row.count("●"), "✘" in row))
    return rows


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", ["mirrors", "superspy"])
def test_sheets_are_one_page_under_every_house_rule(spypress, write, game, size):
    run = spypress(
        "sheets", game, "--paper", size, "--rules", write("r.yaml", EVERY_HOUSE_RULE), "--json"
    )
    assert run.problems == []
    for path in run.written:
        assert page_sizes(path) == [SIZES[size]]
        assert says(path, "Unofficial play aid") and says(path, "House rules:")
        for letter in letters(path):
            assert letter.size >= 7
            assert (
                min(
                    letter.left,
                    letter.top,
                    SIZES[size][0] - letter.right,
                    SIZES[size][1] - letter.bottom,
                )
                >= 10
            )
    expected = {
        "mirrors-dossier": [
            "19 or more",
            "7–12",
            "4 Trust Dice",
            "takes a further 5",
            "15 real minutes",
            "Place the ranks 5, 4",
        ],
        "mirrors-operations": ["19 or more", "stops at 20", "Nobody gets points beyond"],
        "mirrors-clock": ["0:15", "−60"],
        "superspy-spy-sheet": ["You fall short", "every box is cleared", "Free Free Free 4 5 6"],
        "superspy-handler": ["She falls short", "5 Assets", "up to 4"],
    }
    for path in run.written:
        assert [phrase for phrase in expected.get(path.stem, []) if not says(path, phrase)] == []


def test_a_dossier_shows_its_agent(spypress, write):
    write("v.yaml", VERA + "mission_points: 12\ntrust_dice: 2\nscars: [A bad knee]\n")
    [path] = spypress("handout", "v.yaml", "--json").written
    assert dossier_rows(path) == [(rank, rank, False) for rank in (2, 1, 5, 3, 4)]
    assert all(
        says(path, text) for text in ("Vera Koslova", "Nightjar", "Bureau Nine", "A bad knee")
    )
    assert says(path, "12") and says(path, "●" * 12 + "○" * 8) and says(path, "◆◆◇")
    assert not re.search("success|failure", text_of(path), re.I)


@pytest.mark.parametrize("call", [("team", "--team"), ("night.yaml",), (".",)])
def test_experts_and_leader_are_marked_when_the_team_is_known(spypress, write, call):
    write_team(write)
    write("night.yaml", NIGHT)
    [path] = spypress("handout", *call, "--one-file", "--json").written
    marks = [
        [area for area, row in zip(AREAS, dossier_rows(path, page), strict=True) if row[2]]
        for page in range(3)
    ]
    assert marks == [["SATURN", "MERCURY"], ["MARS", "VULCAN", "PLUTO"], ["MERCURY"]]
    assert ["eyesonly" not in squeezed(text) for text in page_texts(path)] == [True, False, False]


def test_a_spy_sheet_shows_its_spy(spypress, write):
    write("i.yaml", IDA + "assets_spent: [A second passport]\nresolve: [The quay, The bridge]\n")
    [path] = spypress("handout", "i.yaml", "--json").written
    for text in (
        "Ida Brandt",
        "Lisbon",
        "Burned",
        "Love",
        "Conning 3",
        "Fighting 2",
        "A second passport",
    ):
        assert says(path, text)
    assert text_of(path).count("✘") == 3
    assert len(re.findall("[⚀-⚅]", text_of(path))) == 9


def test_long_text_shrinks_before_it_continues(spypress, write):
    run = spypress(
        "handout", write("v.yaml", VERA + "notes: " + " ".join(words("n", 45))), "--json"
    )
    found = letters(run.written[0])
    assert (run.problems, len(page_sizes(run.written[0]))) == ([], 1)
    assert found[spelled(found).index("n44x")].size == 7.5


@pytest.mark.parametrize("size", SIZES)
def test_no_word_is_lost_however_long_the_text(spypress, write, size):
    texts = {"name": 40, "alias": 20, "assignment": 90, "plan": 200, "notes": 900, "scars": 30}
    lines = "".join(f"{key}: {' '.join(words(key, count))}\n" for key, count in texts.items())
    write("v.yaml", f"{VERA.splitlines()[-1]}\n{lines}organization: {'Ж' * 300}\n")
    run = spypress("handout", "v.yaml", "--paper", size, "--json")
    text = text_of(run.written[0])
    assert [
        w for key, count in texts.items() for w in words(key, count)[10:] if text.count(w) != 1
    ] == []
    assert text.count("Ж") == 300
    assert "further page" in run.problems[0]["message"]
    for page in range(len(page_sizes(run.written[0]))):
        assert all(
            c.right < SIZES[size][0] - 10 and c.bottom < SIZES[size][1] - 10
            for c in letters(run.written[0], page)
        )


def test_users_text_is_never_markup(spypress, write):
    nasty = "<img src=x> {{ 7*7 }} &amp; **b** {budget} </article><link rel=attachment href=v.yaml>"
    write("v.yaml", VERA.replace("Vera Koslova", "'<b>{game}'") + f"notes: '{nasty}'")
    [path] = spypress("handout", "v.yaml", "--json").written
    assert says(path, nasty) and says(path, "<b>{game}")
    with pikepdf.open(path) as pdf:
        assert not pdf.attachments


def test_latin_greek_and_cyrillic_need_no_system_font(spypress, write):
    name = "Łucja Nguyễn Ἀθηνᾶ Щукина"
    [path] = spypress(
        "handout", write("v.yaml", VERA.replace("Vera Koslova", name)), "--json"
    ).written
    assert says(path, name)
    assert all(
        font.startswith("spypress-") and embedded for font, embedded in paper.fonts(path).items()
    )


def test_other_scripts_use_embedded_system_fonts(spypress, write):
    run = spypress(
        "check",
        "--layout",
        write("v.yaml", VERA + "notes: 東京 नमस्ते 😀 مرحبا"),
        "--json",
        code=None,
    )
    if any("no font" in problem["message"] for problem in run.problems):
        pytest.skip("fonts for Chinese, Devanagari, Arabic and emoji are not installed")
    [path] = spypress("handout", "v.yaml", "--json").written
    first = path.read_bytes()
    assert "東京" in text_of(path) and all(paper.fonts(path).values())
    assert spypress("handout", "v.yaml", "--json").written[0].read_bytes() == first
    assert paper.fail_pdf_ua(path) == []


def test_right_to_left_text_runs_from_the_right(spypress, write):
    [path] = spypress("handout", write("v.yaml", VERA + "notes: אב גד¡"), "--json").written
    assert (
        spelled(sorted((c for c in letters(path) if c.char in "אבגד¡"), key=lambda c: -c.left))
        == "אבגד¡"
    )


def test_a_letter_that_no_font_has_is_an_error_where_it_was_typed(spypress, write):
    write("v.yaml", VERA + "notes: a \U0010fffd b")
    spypress("check", "v.yaml")
    for call in (("handout",), ("check", "--layout")):
        run = spypress(*call, "v.yaml", "--json", code=1)
        assert [(p["line"], "U+10FFFD" in p["message"]) for p in run.problems] == [(6, True)]
        assert run.written == []


def test_a_portrait_is_printed_upright(spypress, write):
    sideways = Image.new("RGB", (3000, 2000), "blue")
    sideways.paste("lime", (0, 0, 1500, 2000))
    exif = Image.Exif()
    exif[0x0112] = 6
    sideways.save("me.jpg", exif=exif)
    [path] = spypress(
        "handout", write("v.yaml", VERA + "portrait: me.jpg"), "--paper", "a4", "--json"
    ).written
    [page] = paper.pictures(path, pixels=297)
    assert page.getpixel((178, 18))[1] > 240 and page.getpixel((178, 60))[2] > 240
    assert path.stat().st_size < 200_000
    assert paper.fail_pdf_ua(path) == []


def own_dossier(write, body):
    template = '{% extends "sheet.html" %}{% block main %}' + body + "{% endblock %}"
    write("p/templates/mirrors/dossier.html", template)
    return ("handout", write("v.yaml", VERA), "--pack", "p", "--json")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("paragraphs", [1, 20])
@pytest.mark.parametrize(
    "grower", ["rule_lines(1, grows=true)", "entry('A', '', grows=true)", "writing_box()"]
)
def test_what_grows_fills_the_page(spypress, write, grower, paragraphs, size):
    body = "<p>Rules.</p>" * paragraphs + "{{ parts." + grower + " }}<p>Last</p>"
    [path] = spypress(*own_dossier(write, body), "--paper", size).written
    found = letters(path)
    last, footer = (found[spelled(found).index(word)] for word in ("Last", "Unofficial"))
    assert page_sizes(path) == [SIZES[size]] and 0 < footer.top - last.bottom < 12


def test_longer_rules_take_their_room_from_the_writing_lines(spypress, write):
    write("p/content/mirrors/labels.yaml", f"rules: {{trust: {' '.join(words('t', 50))}}}")
    run = spypress("handout", write("v.yaml", VERA), "--pack", "p", "--paper", "a4", "--json")
    found = letters(run.written[0])
    assert (run.problems, len(page_sizes(run.written[0]))) == ([], 1)
    assert found[spelled(found).index("t49x")].size == 8.5


def test_rules_too_long_for_any_page_continue(spypress, write):
    write("p/content/mirrors/labels.yaml", f"rules: {{trust: {' '.join(words('t', 400))}}}")
    [path] = spypress("handout", write("v.yaml", VERA), "--pack", "p", "--json").written
    assert len(page_sizes(path)) == 2
    assert [word for word in words("t", 400) if not says(path, word)] == []


@pytest.mark.cold
def test_a_sheet_is_the_same_whatever_was_printed_before_it(spypress, write):
    body = "{% for _ in range(agent.expertise.mars * 4) %}<p>Rules.</p>{% endfor %}"
    call = own_dossier(write, body + "{{ parts.rule_lines(1, grows=true) }}")
    write_team(write)
    [alone] = spypress(*call, "-o", "alone").written
    spypress("handout", "team", "--pack", "p", "-o", "together")
    assert paper.tree("together")[alone.name] == alone.read_bytes()


def test_what_is_there_only_if_there_is_room_goes_from_a_full_sheet(spypress, write):
    for lines, kept in ((10, True), (32, False)):
        body = f"{{{{ parts.rule_lines({lines}) }}}}<div data-if-room>{'<p>Spare</p>' * 9}</div>"
        [path] = spypress(*own_dossier(write, body), "--paper", "a4").written
        assert says(path, "Spare") == kept


def test_a_plain_sheet_gets_a_masthead_and_loses_no_text(spypress, write):
    [path] = spypress(*own_dossier(write, "<h2>Ways out</h2><ul><li>Roof</li></ul>")).written
    assert says(path, "Vera Koslova Wilderness of Mirrors") and says(path, "Ways out")
    assert paper.fail_pdf_ua(path) == []
    call = own_dossier(write, "<p>Rules.</p>" * 90)
    assert "does not fit" in spypress(*call, code=1).problems[-1]["message"]
    [large] = spypress(*call, "--large-print").written
    assert text_of(large).count("Rules.") == 90


def test_a_missing_emblem_falls_back_to_the_games_and_then_to_a_plain_one(spypress, write):
    def drawn(game, name):
        call = own_dossier(write, f"<header>{{{{ parts.emblem('{game}', '{name}') }}}}</header>")
        return paper.pictures(spypress(*call).written[0])[0].tobytes()

    assert drawn("mirrors", "none") == drawn("mirrors", "mirrors") != drawn("mirrors", "plain")
    assert drawn("toy", "none") == drawn("ink", "plain")


def test_the_first_page_of_a_kit_needs_no_deck_and_no_order_of_play(spypress, write):
    given = "title='T', date='', lines=[], sheets=1, enough=1, paper_name='A4', backs='none'"
    given += ", has_secrets=false, is_short=false"
    names = "".join(
        f"{{% set {pair} %}}" for pair in [*given.split(", "), "print_jobs=[]", "own_pages=1"]
    )
    absent = "{% set slip=[] %}{% macro has_label(key) %}{% endmacro %}"
    call = own_dossier(write, "{{ has_label('start.title') }} {{ has_label('nothing') }}")
    assert says(spypress(*call).written[0], "True False")
    write("p/templates/mirrors/dossier.html", '{% extends "start-here.html" %}' + names + absent)
    [path] = spypress(*call).written
    assert says(path, "start-here.pdf")
    assert not says(path, "pencil") and not says(path, "deck")


def test_a_fact_keeps_its_line_breaks(spypress, write):
    [path] = spypress(*own_dossier(write, r"{{ parts.run_in('A', 'One\nTwo') }}")).written
    found = letters(path)
    one, two = (found[spelled(found).index(word)] for word in ("One", "Two"))
    assert two.top > one.bottom
