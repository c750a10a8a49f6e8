"""Pamphlets, and games of one page."""

import re
import shutil
from pathlib import Path

import pytest
import yaml

from paper import (
    ROOT,
    fail_pdf_ua,
    letters,
    page_sizes,
    page_texts,
    pictures,
    says,
    spelled,
    squeezed,
    text_of,
)
from spypress.base.paper import PAPERS
from spypress.pdf.press.folding import INSIDE, OUTSIDE, folds

MISSIONS = sorted(ROOT.glob("content/*/missions/*.yaml"))
PANELS = "\n\n::pagebreak\n\n".join(f"Panel{number}" for number in range(2, 7))
SHORT_EDGE = ("--backs", "short-edge")


@pytest.fixture
def pamphlet(spypress, zine):
    def print_pamphlet(markdown, *options, more=""):
        run = spypress("zine", zine(markdown, f"size: pamphlet\n{more}"), "--json", *options)
        assert run.problems == []
        return run.written

    return print_pamphlet


def by_panel(sheet, side, paper):
    """The words between the folds of one side, from the left."""
    edges = [0, *folds(PAPERS[paper], side), 999]
    found = letters(sheet, side)
    assert not [it for it in found for fold in edges[1:3] if it.left - 4 < fold < it.right + 4]
    return [spelled(it for it in found if edges[at] < it.left < edges[at + 1]) for at in range(3)]


@pytest.mark.parametrize(
    ("paper", "widths"), [("letter", [93.7, 93.7, 92.1]), ("a4", [100, 100, 97])]
)
def test_the_narrow_panel_is_the_flap_on_both_sides(paper, widths):
    for side, wanted in ((INSIDE, widths), (OUTSIDE, widths[::-1])):
        first, second = folds(PAPERS[paper], side)
        found = [first, second - first, PAPERS[paper].height - second]
        assert [round(width, 1) for width in found] == wanted


@pytest.mark.pango
@pytest.mark.parametrize("paper", PAPERS)
def test_folded_it_reads_in_order_and_so_does_the_screens_copy(pamphlet, paper):
    screen, sheet = pamphlet(PANELS, "--paper", paper, *SHORT_EDGE)
    assert page_sizes(sheet) == [(PAPERS[paper].height, PAPERS[paper].width)] * 2
    flap, back, cover = by_panel(sheet, OUTSIDE, paper)
    assert (cover, "Panel5" in flap, back[:6]) == ("TEST", True, "Panel6")
    assert by_panel(sheet, INSIDE, paper) == ["Panel2", "Panel3", "Panel4"]
    assert [text.split()[0] for text in page_texts(screen)] == [
        "TEST",
        *re.findall(r"P\w+", PANELS),
    ]


@pytest.mark.pango
def test_a_flip_on_the_long_edge_turns_the_inside_over(pamphlet):
    upright = pictures(pamphlet(PANELS, *SHORT_EDGE)[1], 800)[INSIDE].convert("L")
    turned = pictures(pamphlet(PANELS)[1], 800)[INSIDE].convert("L").rotate(180)
    boxes = [side.point(lambda level: level < 200).getbbox() for side in (upright, turned)]
    assert boxes[0] == pytest.approx(boxes[1], abs=2)


@pytest.mark.pango
@pytest.mark.parametrize(("mark", "left"), [("wide", 104.5), ("spread", 10)])
def test_a_picture_spans_panels_and_no_text_lies_under_it(pamphlet, picture, mark, left):
    picture("map.png", 3000, 700)
    text = f"![A map](map.png){{{mark}}}\n\n" + "Some words. " * 420
    screen, sheet = pamphlet(text, "--paper", "a4", *SHORT_EDGE)
    inside = pictures(sheet, 297)[INSIDE].convert("RGB")
    blue = [
        (x, y) for x in range(297) for y in range(209) if inside.getpixel((x, y)) == (0, 0, 255)
    ]
    (start, top), (end, foot) = min(blue), max(blue)
    assert (start, end) == pytest.approx((left, 286), abs=2)
    assert not [it for it in letters(sheet, INSIDE) if start < it.left and top < it.top < foot]
    assert max(width for width, _ in page_sizes(screen)) == pytest.approx(301 - left, abs=0.1)
    assert text_of(screen).count("words") == 420
    assert fail_pdf_ua(screen) == []


@pytest.mark.pango
def test_too_much_text_says_how_much_and_cutting_that_much_is_enough(spypress, zine, pamphlet):
    run = spypress("zine", zine("word " * 6000, "size: pamphlet"), "--json", code=1)
    [problem] = run.problems
    assert (problem["code"], problem["file"]) == ("does-not-fit", "one.md")
    over = int(re.search(r"cut about ([\d,]+) words", problem["hint"])[1].replace(",", ""))
    assert text_of(pamphlet("word " * (6000 - over))[0]).count("word") == 6000 - over
    spypress("zine", zine("word " * (6100 - over), "size: pamphlet"), code=1)


@pytest.fixture
def light():
    shutil.copy(ROOT / "content/superspy/missions/light-to-drown-by.yaml", "light.yaml")
    return Path("light.yaml")


@pytest.mark.pango
def test_a_missions_secrets_change_nothing_that_shows_when_it_is_folded(spypress, light):
    def folded():
        handouts, _, screen, _ = spypress("zine", light, "--json").written
        cover, back = pictures(screen)[0].tobytes(), page_texts(screen)[-1]
        return cover, back, handouts.read_bytes(), text_of(screen)

    *before, whole = folded()
    mission = yaml.safe_load(light.read_text("utf-8"))
    assert all(squeezed(scene["title"]) in squeezed(whole) for scene in mission["scenes"])
    mission |= {"truth": ["Nobody did it."], "opening": "Noon.", "countdown": ["One"], "scenes": []}
    mission["props"] = [prop for prop in mission["props"] if prop.get("public")]
    mission["cast"][0] |= {"name": "Somebody Else", "villain": False}
    mission["cast"][2] |= {"wants": "Revenge.", "villain": True}
    light.write_text(yaml.safe_dump(mission), "utf-8")
    *after, changed = folded()
    assert after == before
    assert "Nobody did it" in changed and "Nobody did it" not in whole


@pytest.mark.pango
def test_the_handouts_have_the_props_and_a_plan_with_no_secrets(spypress, light):
    for_all, held_back, *_ = spypress("zine", light, "--json").written
    assert all(says(for_all, words) for words in ("six years ago", "calm water"))
    for words in ("handed over during play", "Keeper slept", "Boathouse", "Dear Mum"):
        assert says(held_back, words) and not says(for_all, words)
    for handouts in (for_all, held_back):
        assert not any(says(handouts, words) for words in ("Sea cave", "Wants", "Kasper"))


@pytest.mark.pango
@pytest.mark.parametrize("mission", MISSIONS, ids=lambda path: path.stem)
def test_each_of_our_missions_makes_a_pamphlet(spypress, mission):
    # The missions of superspy are the longer, and A4's panels hold less.
    paper = "a4" if "superspy" in mission.parts else sorted(PAPERS)[MISSIONS.index(mission) % 2]
    run = spypress("zine", mission.stem, "--paper", paper, "--json")
    assert run.problems == []
    typed = yaml.safe_load(mission.read_text("utf-8"))
    assert all(says(run.written[2], person["name"]) for person in typed["cast"])
    for order in (f"Order {number}" for number in range(1, len(typed.get("orders", [])))):
        assert says(run.written[1], order) and not says(run.written[0], order)


@pytest.mark.pango
def test_a_mission_of_three_lines_makes_a_pamphlet(spypress, write):
    bare = write("m.yaml", "kind: mission\ngame: mirrors\ntitle: Nothing Yet")
    _, sheet = spypress("zine", bare, "--json").written
    assert len(page_sizes(sheet)) == 2


def test_no_shop_binds_a_pamphlet(spypress, zine):
    run = spypress("zine", zine("Text.", "size: pamphlet"), "--for", "lulu", "--json", code=1)
    assert [problem["code"] for problem in run.problems] == ["wrong-target"]


@pytest.mark.pango
@pytest.mark.parametrize("size", ["a5", "letter"])
def test_a_game_of_one_page_is_one_page_with_its_title_once(spypress, write, size):
    front = f"---\ncover: none\ncontents: false\nsize: {size}\nauthor: Ann\n---\n"
    run = spypress(
        "zine", write("g.md", f"{front}# Salt Run\n\nRoll.\n\n# Rules\n\nHigh."), "--json"
    )
    [pdf] = run.written
    [page] = page_texts(pdf)
    assert (run.problems, page.count("SALT RUN"), "High." in page) == ([], 1, True)


@pytest.mark.pango
@pytest.mark.parametrize(
    ("more", "size"),
    [
        ("size: a4\ncolumns: 3", (210, 297)),
        ("size: letter\norientation: landscape", (279.4, 215.9)),
    ],
)
def test_three_columns(screen, more, size):
    pdf = screen("Z\n\n" * 60, f"cover: none\ncontents: false\n{more}")
    assert page_sizes(pdf) == [size]
    assert len({round(it.left) for it in letters(pdf) if it.char == "Z"}) == 3


def test_only_a_whole_sheet_is_turned(spypress, zine):
    [problem] = spypress("zine", zine("A", "orientation: landscape"), "--json", code=1).problems
    assert (problem["line"], "size: letter" in problem["hint"]) == (3, True)


SIGNS = """\
grid: |
  AABBCC
rooms: {A: Hall, B: Study, C: {name: Vault, hidden: true}}
doors: [outside-A, A-B locked, B-C secret, A-C tunnel]
"""


@pytest.mark.pango
@pytest.mark.parametrize(("more", "width"), [("size: pamphlet", 84), ("size: mini", 57)])
def test_a_narrow_plans_legend_wraps(screen, more, width):
    pdf = screen(f"# A\n\n::: site Boat\n{SIGNS}:::", more)
    page = next(at for at, text in enumerate(page_texts(pdf)) if "Hidden room" in text)
    found = [one for one in letters(pdf, page) if one.size < 8]
    assert max(one.right for one in found) - min(one.left for one in found) < width
    assert all(says(pdf, words) for words in ("Locked door", "Secret door", "Tunnel", "North"))


@pytest.mark.pango
@pytest.mark.parametrize("size", ["pamphlet", "mini"])
def test_a_picture_on_the_back_leaves_the_licence_there(screen, picture, size):
    picture("back.png", 1200, 2400)
    pdf = screen("Text.", f"size: {size}\nback_cover: back.png\nlicence: Share it")
    assert "Share it" in page_texts(pdf)[-1]


@pytest.mark.pango
def test_a_footnote_in_what_spans_panels_stands_under_it(pamphlet):
    wide = "::: wide\nWide.[^a]\n:::\n\n[^a]: Q.\n\n"
    _, sheet = pamphlet(f"{wide}One.\n\n::columnbreak\n\nTwo.[^b]\n\n[^b]: Z.", *SHORT_EDGE)
    first, second = (next(it for it in letters(sheet, 1) if it.char == name) for name in "QZ")
    assert abs(first.top - second.top) > 100


def test_a_manifest_takes_from_its_mission_the_keys_that_it_lacks(composed, write):
    write("in/m.yaml", "kind: mission\ngame: superspy\ntitle: Ferry\nauthor: Ada")
    found = composed(write("zine.yaml", "size: pamphlet\nauthor: Bo\nchapters: [in/m.yaml]"))
    manifest = found.script.manifest
    assert (manifest.title, manifest.game, manifest.author) == ("Ferry", "superspy", "Bo")


@pytest.mark.pango
def test_a_mission_among_other_text_keeps_its_title_and_its_villains_name(pamphlet, write):
    cast = "cast: [{name: Vera, villain: true}]\ntruth: ['It is {villain}.']"
    write("m.yaml", f"kind: mission\ngame: superspy\ntitle: Ferry\n{cast}")
    assert all(says(pamphlet("A.\n\n::mission m.yaml")[-1], it) for it in ("Ferry", "It is Vera"))


@pytest.mark.pango
def test_a_briefing_never_names_the_villain(screen, write):
    cast = "cast: [{name: Vera, villain: true}]\nbriefing: Stop {villain}."
    write("m.yaml", f"kind: mission\ngame: superspy\ntitle: Ferry\n{cast}")
    assert says(screen("::mission m.yaml briefing"), "Stop the villain")


@pytest.mark.pango
def test_accents_keep_clear_of_a_shops_cut(spypress, write):
    write("a.md", "---\nsize: a4\norientation: landscape\n---\n# Über\n\nA.\n\n::pagebreak\n\nB.")
    assert spypress("zine", "a.md", "--for", "drivethru", "--json").problems == []


@pytest.mark.pango
def test_the_colophon_on_the_back_keeps_under_the_last_face(spypress):
    *_, screen, _ = spypress("zine", "your-loving-wife", "--paper", "a4", "--json").written
    found = letters(screen, len(page_sizes(screen)) - 1)
    text = "".join(one.char for one in found)
    name, colophon = (found[text.rindex(words)] for words in ("KALINA", "Unofficial"))
    # A face is 21 mm tall, and starts level with its name.
    assert colophon.top - name.top > 24


@pytest.mark.pango
def test_with_a_picture_on_the_back_the_cast_is_listed_once(spypress, write, picture):
    picture("back.png", 1200, 2400)
    cast = "briefing: Go north.\ncast: [{name: Vera, public: true}]"
    write("m.yaml", f"kind: mission\ngame: superspy\ntitle: Ferry\n{cast}")
    write("zine.yaml", "size: pamphlet\nback_cover: back.png\nchapters: [m.yaml]")
    spypress("zine", "zine.yaml", "--for", "screen")
    words = " ".join(page_texts("output/ferry-screen.pdf")).lower()
    assert (words.count("vera"), words.count("go north")) == (1, 1)


@pytest.mark.pango
def test_only_a_public_card_is_among_the_players_handouts(spypress, write):
    cards = "cards: [{title: Lantern, public: true}, {title: Dagger}]"
    write("m.yaml", f"kind: mission\ngame: mirrors\ntitle: Ferry\n{cards}")
    spypress("zine", "m.yaml")
    found = [
        [title for title in ("Lantern", "Dagger") if says(f"output/ferry-{name}.pdf", title)]
        for name in ("handouts", "secret-handouts")
    ]
    assert found == [["Lantern"], ["Dagger"]]


def test_bars_in_the_game_masters_own_text_are_named(composed, write):
    hidden = "briefing: Stop ||Voss||.\ntruth: The mole is ||Pieter||."
    found = composed(write("m.yaml", f"kind: mission\ngame: superspy\ntitle: Bars\n{hidden}"))
    assert [(problem.code, problem.line) for problem in found.problems] == [("hidden", 5)]


@pytest.mark.pango
def test_what_is_said_of_a_public_prop_is_told_to_the_game_master_alone(spypress, write):
    prop = "{type: ticket, title: Boat, public: true, when: At the quay., note: Vera forged it}"
    more = f"props: [{prop}]\ncards: [{{title: Tram, public: true}}]"
    write("m.yaml", f"kind: mission\ngame: superspy\ntitle: Ferry\n{more}")
    run = spypress("zine", "m.yaml", "--json")
    handouts, screen, _ = run.written
    assert run.problems == [] and says(handouts, "Halcyon")
    for words in ("At the quay", "Vera forged it"):
        assert says(screen, words) and not says(handouts, words)


@pytest.mark.pango
def test_with_no_cover_the_blurb_is_printed_and_a_back_picture_is_named(spypress, zine, picture):
    picture("back.png", 1200, 2400)
    run = spypress("zine", zine("A.", "cover: none\nblurb: Salt.\nback_cover: back.png"), "--json")
    assert [(problem["code"], problem["line"]) for problem in run.problems] == [("overridden", 5)]
    assert says(run.written[0], "Salt.")
