from pathlib import Path

import pytest

from paper import tree
from samples import IDA, NIGHT, ODILE, SPY_NIGHT, write_team
from spypress.games.registry import GAMES, guide_of
from spypress.loading.loader import Loader
from spypress.loading.nights import load_night
from spypress.loading.sources import read_sources
from spypress.model.dealer import Dealer
from spypress.model.settling import settle
from spypress.read.plain_values import plain


def test_a_tie_offers_the_tied_and_the_choice_settles_it(studio, write):
    write_team(write)
    write("team/twin.yaml", ODILE.replace("Odile", "Oda").replace("Heron", "Stork"))
    draft = studio.open(write("night.yaml", NIGHT))
    report = studio.ask("check", draft)
    assert not report["ok"] and "--leader" not in report["problems"][0]["hint"]
    assert [value for value, _ in report["choices"]["leader"]] == ["Heron", "Stork"]
    draft["values"]["leader"] = "Stork"
    report = studio.ask("check", draft)
    assert report["ok"] and [s["name"] for s in report["team"] if s["leads"]] == ["Oda Quesnot"]


@pytest.mark.parametrize(("game", "key"), [("mirrors", "assignment"), ("superspy", "secrets")])
def test_drawing_again_gives_something_new_and_keeps_the_team(studio, game, key):
    draft = {"screen": "nights", "game": game, "values": {"title": "Our own"}}
    reports, seen = [studio.check(draft, reveal=True)], []
    for _ in range(3):
        drawn = studio.ask("draw_again", draft, view={"seen": seen})
        seen = drawn["seen"]
        draft |= {"values": drawn["values"], "kept": drawn["kept"]}
        reports.append(studio.check(draft, reveal=True))
    assert key in draft["values"] and draft["values"]["title"] == "Our own"
    assert len({tuple(report["drawn"][0]) for report in reports}) == len(set(seen)) == 4
    assert all(it["team"] == reports[0]["team"] and not it["problems"] for it in reports)


def as_the_command_line_draws(file):
    loader = Loader()
    kit = settle(load_night(loader, read_sources(loader, [Path(file)])[0], set()), False)
    assert not loader.problems.found
    lists = plain(kit.recorded_draws).items()
    draws = {key: [it["id"] for it in hand] for key, hand in lists if hand and "id" in hand[0]}
    return [member.agent.name for member in kit.team], draws


@pytest.mark.parametrize(
    ("game", "change"),
    [
        ("mirrors", {"agents": ["team/tom.yaml"]}),
        ("mirrors", {"pregenerate": "2"}),
        ("mirrors", {"pregenerate": "6", "title": "Another"}),
        ("mirrors", {"era": "modern"}),
        ("superspy", {"agents": ["ida.yaml"]}),
        ("superspy", {"title": "Another", "era": "modern"}),
    ],
)
def test_the_saved_file_gives_the_command_line_what_the_page_showed(studio, write, game, change):
    write_team(write)
    write("ida.yaml", IDA)
    secrets = "secrets: {abeyance: random}\n" * (game == "mirrors")
    draft = studio.open(write("night.yaml", f"game: {game}\ntitle: T  # ours\n{secrets}"))
    before = studio.check(draft, reveal=True)
    draft["values"] |= change
    shown = studio.check(draft, reveal=True)
    assert shown["ok"] and (shown["drawn"][0][1] == before["drawn"][0][1] or shown["redrawn"])
    assert shown["kept"].get("chosen") == before["kept"].get("chosen")
    assert studio.ask("save", draft)["saved"] and "# ours" in Path("night.yaml").read_text("utf-8")
    team, draws = as_the_command_line_draws("night.yaml")
    assert team == [line["name"] for line in shown["team"]]
    assert draws == {key: shown["kept"]["draws"][key] for key in draws}
    assert (
        studio.open("night.yaml")["kept"].get("chosen", {}).items()
        <= shown["kept"].get("chosen", {}).items()
    )


def test_a_night_that_only_changes_its_title_gains_only_its_seed(studio, write):
    draft = studio.open(write("night.yaml", "game: mirrors\ntitle: One\n"))
    draft["values"]["title"] = "Two"
    assert set(studio.ask("save", draft)["saved"]["values"]) == {"title", "seed"}
    assert set(tree(".")) == {"night.yaml"}


def test_the_form_is_told_a_pack_s_rules(studio, write):
    write("ours/content/mirrors/rules.yaml", "tick_minutes: 7\n")
    draft = studio.open(write("night.yaml", "game: mirrors\ntitle: T\npacks: [ours]\n"))
    assert studio.check(draft)["usual"]["house_rules.tick_minutes"] == "7"


def test_secrets_are_told_only_when_asked_for(studio, write):
    write("ida.yaml", IDA)
    draft = studio.open(write("night.yaml", SPY_NIGHT))
    villain = studio.ask("check", draft, view={"reveal": True})["drawn"][0][0]
    hidden = studio.ask("check", draft)
    assert villain not in str(hidden) and not any(part["secret"] for part in hidden["parts"])
    assert "pages" not in studio.ask("preview", draft, view={"part": "mission"})
    draft["values"]["secrets"] = {"villain": "The Baker"}
    assert "Baker" not in str(studio.ask("check", draft))
    assert "Baker" in str(studio.check(draft, reveal=True))


def test_an_edited_pack_is_read_again(studio, write):
    draft = {"screen": "nights", "game": "mirrors", "values": {"packs": ["ours"], "title": "T"}}
    for text in ("Steal the bell.", "Put the bell back."):
        entries = f"remove: all\nentries: [{{id: bell, title: Bell, text: {text}}}]"
        write("ours/content/mirrors/assignments.yaml", entries)
        assert studio.check(draft)["drawn"] == [["T", text]]


@pytest.mark.parametrize("name", GAMES)
def test_the_plot_s_widest_gap_is_the_deck_s_audited_error(name):
    game = Loader().game(name)
    deck = game.deck(20, Dealer(3))
    compared = guide_of(name).comparisons(game, deck)
    pairs = [pair for c in compared for by_pool in c.outcomes.values() for pair in by_pool]
    assert max(abs(share - chance) for share, chance in pairs) == deck.worst_error > 0


@pytest.mark.parametrize(("cards", "said"), [("999", "from 1 to 216 cards"), ("many", "number")])
def test_an_impossible_deck_is_explained(studio, cards, said):
    [problem] = studio.call("decks/hand", game="superspy", values={"cards": cards})["problems"]
    assert problem["field"] == "cards" and said in problem["message"]


@pytest.mark.pango
def test_a_decks_download_is_the_commands_file(studio, spypress, write):
    values = {"cards": "4", "seed": "9", "house_rules": {"resolve_boxes": "0"}}
    report = studio.call("decks/download", game="superspy", values=values, printing={"paper": "a4"})
    rules = write("rules.yaml", "resolve_boxes: 0")
    spypress("deck", "superspy", "--cards", "4", "--seed", "9", "--paper", "a4", "--rules", rules)
    printed = Path("output/superspy-deck.pdf")
    assert studio.file(report, printed.name) == printed.read_bytes()
    [warning] = report["problems"]
    assert warning["code"] == "deck-unfair" and "--" not in warning["hint"]
