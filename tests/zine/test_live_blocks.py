"""Live blocks print what the rest of the product knows, under the zine's packs and rules."""

import pytest

from paper import fail_pdf_ua, letters, page_sizes, page_texts, says, spelled, squeezed, within
from spypress.compose.blocks import texts_of
from spypress.games.registry import GAMES, blocks_of
from spypress.loading.loader import Loader

pytestmark = pytest.mark.pango

AGENT = """game: mirrors
name: Vera Koslova
expertise: {saturn: 5, mars: 5, mercury: 5, vulcan: 5, pluto: 1}
notes: Owes the porter.
"""


def test_an_agent_is_held_against_the_zines_house_rules(spypress, zine, screen, write):
    write("team/vera.yaml", AGENT)
    run = spypress("zine", zine("::agent team/vera.yaml"), code=1)
    assert "team/vera.yaml:3:1: error: these ranks cost 40 points" in run.err
    pdf = screen("::agent team/vera.yaml\n\n[](#vera-koslova)", "house_rules: {budget: 40}")
    for words in ("Vera Koslova (page 3)", "Owes the porter.", "40 points for ranks"):
        assert says(pdf, words)


def test_odds_and_rules_follow_house_rules_with_the_command_line_winning(screen, write):
    write("rules.yaml", "game: mirrors\ntick_minutes: 7")
    more = "game: mirrors\nhouse_rules: {bands: [1, 2, 3], tick_minutes: 9}"
    pdf = screen("::odds dice=1\n\n::rules clock", more, "--rules", "rules.yaml")
    assert says(pdf, "1 17% 17% 17% 50%")
    assert says(pdf, "Every 7 real minutes")
    assert not says(pdf, "unknown to us")


def test_a_pack_supplies_entries_and_labels(screen, write):
    entries = "".join(f"  - {{id: q{n}, text: Quirk {n}.}}\n" for n in range(3))
    write("pack/content/shared/quirks.yaml", f"remove: [all]\nentries:\n{entries}")
    write("pack/content/zine/labels.yaml", "contents: Inhalt")
    pdf = screen("# A\n\n::d6 quirks", "packs: [pack]")
    assert says(pdf, "Inhalt")
    rows = {}
    for letter in letters(pdf, 2):
        if letter.char in "⚀⚁⚂⚃⚄⚅012" and letter.top > 62:
            rows[letter.char] = (letter.top + letter.bottom) / 2
    for face, text in zip("⚀⚁⚂⚃⚄⚅", "001122", strict=True):
        assert rows[face] == pytest.approx(rows[text], abs=1.5)


def test_an_entry_of_every_list_prints_all_its_text(screen):
    content = Loader().content()
    firsts = {it.name: (game or content.games[GAMES[0]]) for game, it in content.lists()}
    pdf = screen(
        "\n\n".join(f"::entry {name} {game.entries(name)[0].id}" for name, game in firsts.items())
    )
    printed = squeezed(" ".join(page_texts(pdf)))
    for name, game in firsts.items():
        texts = texts_of(game, name, game.entries(name)[0]).values()
        assert texts and all(squeezed(text) in printed for text in texts)


@pytest.mark.parametrize("game", GAMES)
def test_a_mission_depends_on_its_seed_alone(screen, game):
    first = page_texts(screen(f"::mission {game} seed=1"))
    assert page_texts(screen(f"::mission {game} seed=1", "", "--seed", 99)) == first
    assert page_texts(screen(f"::mission {game} seed=2")) != first


SMALL_SHEETS = ["mirrors dossier", "mirrors planning", "superspy spy", "superspy handler"]


def test_every_sheet_and_rule_fits_under_the_longest_house_rules(screen):
    calls = []
    for name in GAMES:
        own = blocks_of(name)
        calls += [f"::rules {name} {topic}" for topic in own.topics]
    calls += [f"::sheet {sheet}" for sheet in SMALL_SHEETS]
    rules = "{assets: 6, resolve_boxes: 6, setback_boxes: 8, pool_cap: 999, time: drain-one}"
    pdf = screen("\n\n".join(calls), f"house_rules: {rules}")
    assert sum("copythispage" in squeezed(page) for page in page_texts(pdf)) == 4
    assert says(pdf, "The pool stops at 999")
    assert min(c.size for page in range(len(page_sizes(pdf))) for c in letters(pdf, page)) >= 7


def test_a_sheet_is_its_ordinary_template_and_takes_none_of_the_zines_styles(screen, write):
    body = "<h2>Ways out</h2><p class='note'>The coal chute.</p>{{ parts.rule_lines(1, true) }}"
    template = '{% extends "sheet.html" %}{% block main %}' + body + "{% endblock %}"
    write("pack/templates/mirrors/planning.html", template)
    pdf = screen("# One\n\n## Two\n\n::sheet mirrors planning", "packs: [pack]")
    found = letters(pdf, 3)
    # In the zine's own text, a "note" is a footnote.
    assert found[spelled(found).index("Thecoalchute")].top < 60
    assert spelled(found).count("THEPLAN") == 1
    assert fail_pdf_ua(pdf) == []


def test_a_sheet_too_full_for_the_small_page_is_an_error(spypress, zine, write):
    write("pack/content/superspy/labels.yaml", f"handler: {{villain-list: {'Long. ' * 600}}}")
    run = spypress("zine", zine("::sheet superspy handler", "packs: [pack]"), code=1)
    assert "one.md:1" in run.err and "does not fit" in run.err


def test_cards_start_on_a_right_hand_page_with_their_backs_behind_them(screen):
    pdf = screen("Text.\n\n::cards superspy villains edith-voll", "size: a5")
    assert len(page_sizes(pdf)) == 7
    front, back = (within(letters(pdf, 4 + at), 10.5 + 63.5 * at, 20, 63.5, 89) for at in (0, 1))
    assert "MISSEDITHVOLL" in spelled(front)
    assert spelled(back).startswith("VILLAINS")


def test_cards_with_icons_bring_their_credit(screen):
    assert says(screen("::cards superspy assets saw-bootlace", "game: none"), "game-icons.net")
