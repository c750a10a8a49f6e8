"""The writer's own adventure in her zine: missions, props, cards, people, sites and credits."""

import shutil
from itertools import pairwise

import pytest
from PIL import Image, ImageDraw

from paper import ROOT, letters, page_sizes, page_texts, pictures, says, spelled, text_of
from spypress.art.covers import COVER_STYLES

MISSION = """\
kind: mission
game: superspy
title: Low Tide
truth: The ||bishop|| did it.
cast: [{name: Ada Quill, wants: '"Peace" for {her}.', villain: true}]
scenes: [{title: Quay, leads: {Crypt: A wet hem}}, {title: Crypt, text: Dark.}]
countdown: [Bells ring., Water rises.]
site:
  title: Crypt
  grid: ["......", ".AABB.", ".AABB.", "......"]
  rooms: {A: Nave, B: Vault}
  doors: [outside-A, A-B]
props: [{type: ticket, title: Night boat}]
cards: [{title: Lantern, text: It burns.}]
"""
SITE = """\
::: site Cellar
grid: |
  :::
  AAB
  AAB
rooms: {A: {name: Hall, text: Sacks.}, B: Study}
doors: [outside-A, A-B]
:::
"""
IN_EACH_PART = {"cast": "Ada Quill", "leads": "A wet hem", "site": "Nave", "countdown": "Bells"}


@pytest.mark.pango
@pytest.mark.parametrize("part", IN_EACH_PART)
def test_a_part_of_a_mission_prints_alone(screen, write, part):
    write("low tide.yaml", MISSION)
    pdf = screen(f"# One\n\n::mission low tide.yaml {part}")
    assert [name for name, words in IN_EACH_PART.items() if says(pdf, words)] == [part]


@pytest.mark.pango
def test_a_whole_mission_has_its_slots_filled_and_keeps_its_bars(screen, write):
    write("m.yaml", MISSION)
    pdf = screen("# One\n\n::mission m.yaml\n\n::props m.yaml\n\n::cards m.yaml")
    assert all(says(pdf, it) for it in (*IN_EACH_PART.values(), "Low Tide", "Halcyon", "It burns"))
    assert says(pdf, "“Peace” for her.") and not says(pdf, "bishop")
    assert says(pdf, "unknown to us") and not says(pdf, "model-written")


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("::mission m.yaml castt", "unknown-name"),
        ("::mission gone.yaml", "missing-file"),
        ("::mission zine.yaml", "wrong-kind"),
        ("::props plums-were-lat", "unknown-id"),
        ("::mission m.yaml endings", "empty-list"),
        (SITE.replace("A-B", "A-Q"), "unknown-name"),
        ("::: person Ann\nface: woman, purple\n:::", "unknown-choice"),
        ("# Two {icon=lighthose}", "unknown-name"),
    ],
)
def test_a_slip_is_named_at_its_line(composed, zine, write, line, code):
    write("m.yaml", MISSION)
    [problem] = composed(zine(f"# One\n\n{line}")).problems
    wrong = 3 + max(
        at for at, it in enumerate(line.split("\n")) if not at or "Q" in it or "pur" in it
    )
    assert (problem.code, problem.file, problem.line) == (code, "one.md", wrong)


@pytest.mark.pango
def test_props_and_cards_have_their_true_sizes(spypress, screen, write):
    props = write("p.yaml", "kind: props\nprops: [{type: pass, name: Wanda Wexford}]")
    write("c.yaml", "kind: cards\nsize: tarot\ncards: [{title: Xa}, {title: Xb}]")
    pdf = screen("::props p.yaml\n\n::cards c.yaml", "size: a4\ngame: none")

    def code_line(path, page):
        signs = [it for it in letters(path, page) if it.char == "<"]
        return signs[-1].right - signs[0].left

    [alone] = spypress("props", props, "--json").written
    assert code_line(pdf, 2) == pytest.approx(code_line(alone, 0), abs=0.05)
    fronts = next(at for at, text in enumerate(page_texts(pdf)) if "XA" in text)
    first, second = (it.left for it in letters(pdf, fronts) if it.char == "X")
    assert second - first == pytest.approx(69.85, abs=0.5)
    assert not says(pdf, "Mirrors")


@pytest.mark.pango
def test_a_prop_is_turned_to_fit_or_else_refused(spypress, zine, screen, write):
    write("p.yaml", "kind: props\nprops: [{type: telegram, text: Come}]")
    assert says(screen("::props p.yaml"), "Telegram")
    write("p.yaml", "kind: props\nprops: [{type: letter, text: Come, size: full}]")
    [problem] = spypress("zine", zine("::props p.yaml"), "--json", code=1).problems
    assert (problem["file"], "186 × 250 mm" in problem["message"]) == ("p.yaml", True)


@pytest.mark.pango
def test_people_stats_and_sites_need_no_pack_and_bring_no_credit(screen):
    person = (
        "::: person Ann Oak\nRole: Miller\nFace: woman, old\n**Wants:** *Salt*.\n\nShe hums.\n:::"
    )
    stats = "::: stats Hound\n- Armour: 1\nHit points :: 3\n:::"
    pdf = screen("\n\n".join(["# One", "::: read-aloud\nIt turns.\n:::", person, stats, SITE]))
    printed = page_texts(pdf)[2]
    for words in ("READ ALOUD It turns.", "ANN OAK Miller WANTS Salt. She hums.", "HALL Sacks."):
        assert words in printed
    assert "ARMOUR 1 HIT POINTS 3" in printed and "woman" not in printed
    assert "Test Set with spypress." in text_of(pdf)
    assert not any(says(pdf, it) for it in ("Unofficial", "Wick", "model-written"))


@pytest.mark.parametrize(
    ("line", "game", "is_model_written"),
    [
        ("::entry quirks hers", None, False),
        ("::d6 quirks hers also-hers", None, False),
        ("::villain edith-voll", None, True),
        ("::odds mirrors", "John Wick", False),
        ("::mission plums-were-late cast", "unknown to us", True),
    ],
)
def test_credits_follow_what_is_used(composed, zine, write, line, game, is_model_written):
    entries = "entries: [{id: hers, text: Hums.}, {id: also-hers, text: Limps.}]"
    write("pack/content/shared/quirks.yaml", entries)
    found = composed(zine(f"# One\n\n{line}", "packs: [pack]"))
    credits = found.script.credits
    assert (found.codes, credits.has_our_content) == ([], is_model_written)
    assert [game in line for line in credits.games] == ([True] if game else [])


@pytest.mark.pango
def test_a_zine_for_a_packs_game_builds(screen, write):
    write("pack/content/tides/game.yaml", "title: Tides\nagent: {}")
    pdf = screen("# One\n\nText.", "game: tides\npacks: [pack]")
    assert says(pdf, "Tides. Set with spypress.") and not says(pdf, "unofficial")


@pytest.mark.pango
def test_openers_differ_and_an_icon_is_credited(screen, picture):
    picture("moor.png", 1400, 600)
    chapters = ["# A", "# A", "# A {icon=lighthouse}", '# A {picture="moor.png"}']
    pdf = screen("\n\nText.\n\n".join(chapters), "game: none")
    ends = [page.crop((150, 30, 250, 100)).tobytes() for page in pictures(pdf)[2:6]]
    assert len(set(ends)) == 4
    assert says(pdf, "Delapouite")


@pytest.mark.pango
def test_a_title_stands_on_the_foot_of_its_panel_however_many_lines_it_has(screen):
    titles = ["Lists of the Old Mill", "The Harbour Master V3", "Lists Level Override", "Rats"]
    pdf = screen("\n\nText.\n\n".join(f"# {title}" for title in titles), "game: none")
    feet = [max(it.bottom for it in letters(pdf, page) if it.size > 16) for page in range(2, 6)]
    assert max(feet) - min(feet) < 1


@pytest.mark.pango
@pytest.mark.parametrize("style", [*COVER_STYLES, None])
def test_accents_on_a_cover_touch_no_line_above(spypress, write, style):
    write("one.md", "Text.")
    keys = f"cover_style: {style}" if style else "game: mirrors"
    write("zine.yaml", f"title: Salz Mühle\nchapters: [one.md]\n{keys}")
    [pdf] = spypress("zine", ".", "--for", "screen", "--json").written
    title = [it for it in letters(pdf) if it.size > 30]
    assert spelled(title) == "SALZMÜHLE"
    assert max(it.bottom for it in title[:4]) < title[5].top


@pytest.mark.pango
@pytest.mark.parametrize("where", ["top", "middle", "bottom"])
def test_a_title_never_lies_over_the_subject(screen, where):
    cover = Image.new("RGB", (1400, 2000), "#101010")
    middle = {"top": 420, "middle": 1000, "bottom": 1560}[where]
    ImageDraw.Draw(cover).ellipse((560, middle - 140, 840, middle + 140), fill="#0000ff")
    cover.save("cover.png")
    pdf = screen("Text.", f"cover: cover.png\ncover_title: {where}")
    front = pictures(pdf, round(page_sizes(pdf)[0][1]))[0].convert("RGB")
    rows = [y for y in range(front.height) if front.getpixel((front.width // 2, y)) == (0, 0, 255)]
    assert len(rows) > 12 and all(b - a == 1 for a, b in pairwise(rows))
    assert all(it.bottom < rows[0] or it.top > rows[-1] for it in letters(pdf))


def lines(count):
    return "\\\n".join(f"Line {number}" for number in range(count))


@pytest.mark.pango
def test_a_line_or_two_over_a_page_are_brought_back(spypress, zine):
    counts = {}
    for length in range(29, 39):
        run = spypress(
            "zine", zine(f"# One\n\nLead.\n\n{lines(length)}"), "--for", "screen", "--json"
        )
        assert run.problems == []
        counts[length] = [page.count("Line") for page in page_texts(run.written[0])[2:-1]]
    assert all(pages[-1] > 3 for pages in counts.values())
    assert {len(pages) for pages in counts.values()} == {1, 2}


@pytest.mark.pango
def test_a_line_that_cannot_be_brought_back_is_a_warning_at_its_place(spypress, zine):
    typed = "\n".join(["Typed lines are never set closer."] * 47)
    [problem] = spypress("zine", zine(f"```\n{typed}\n```"), "--for", "screen", "--json").problems
    assert (problem["code"], problem["file"], problem["message"][:6]) == (
        "thin-page",
        "one.md",
        "page 4",
    )


@pytest.mark.pango
def test_short_notes_share_one_size(spypress, write):
    for name in "abcd":
        write(f"Notes/{name}.md", "zz first\n\nzz second")
    [pdf] = spypress("zine", "Notes", "--for", "screen", "--json").written
    assert len({it.size for it in letters(pdf, 2) if it.char == "z"}) == 1


@pytest.mark.pango
def test_a_mission_can_be_a_chapter(spypress, write):
    shutil.copy(ROOT / "content/mirrors/missions/prompt-departure.yaml", "m.yaml")
    write("zine.yaml", "title: Issue Two\nchapters: [m.yaml]")
    run = spypress("zine", ".", "--for", "screen", "--json")
    assert run.problems == [] and "PROMPT DEPARTURE" in page_texts(run.written[0])[1]


@pytest.mark.parametrize("kind", ["sidebar", "quote", "read-aloud", "person", "stats", "d4"])
def test_a_boxs_title_is_read_as_other_text_is(loose, kind):
    found = loose(f"::: {kind} The *Aurora* of ||Vera|| [Voss]{{index}}\n- One\n:::\n\n::index")
    assert "<em>Aurora</em>" in found.html and "Voss" in found.words
    assert not {"*", "{", "|"} & {*found.words} and "Vera" not in repr(found.script.pieces)


def test_a_part_after_a_site_has_its_heading_and_is_printed_once(composed, zine, write):
    write("m.yaml", MISSION)
    pieces = composed(zine(f"# One\n\n{SITE}\n::mission m.yaml scenes leads")).script.pieces
    headings = [getattr(piece, "context", {}).get("heading") for piece in pieces]
    assert [heading for heading in headings if isinstance(heading, str)] == ["Cellar", "The leads"]


def test_counts_that_are_in_no_order_are_no_rolls(loose):
    found = loose("# A\n\n::: d12\n- 2 sailors\n- 1 nun\n- 3-4 children\n:::")
    assert found.words.endswith("1–4 2 sailors 5–8 1 nun 9–12 3-4 children") and not found.codes
    assert loose("# A\n\n::: d4\n- 3-4 Rain\n- 1-2 Fog\n:::").words.endswith("3–4 Rain 1–2 Fog")
