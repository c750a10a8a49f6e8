import pytest

from samples import IDA, NIGHT, ODILE, SPY_NIGHT, write_team
from spypress.gamekit.dealer import Dealer
from spypress.games.registry import GAMES, guides
from spypress.loading.loader import Loader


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
    draft = {"kind": "night", "game": game, "values": {"title": "Our own"}, "reveal": True}
    reports, seen = [studio.ask("check", draft)], []
    for _ in range(4):
        drawn = studio.ask("draw", draft, seen=seen)
        seen.append(drawn["drawn"])
        for path, value in drawn["changes"].items():
            outer, _, inner = path.partition(".")
            draft["values"][outer] = {inner: value} if inner else value
        reports.append(studio.ask("check", draft))
    assert key in draft["values"] and draft["values"]["title"] == "Our own"
    assert len(set(seen)) == 4 and reports[0]["drawn"][0] != reports[1]["drawn"][0]
    assert len({tuple(report["drawn"][0]) for report in reports[1:]}) == 4
    assert all(report["team"] == reports[0]["team"] for report in reports)


def test_secrets_are_told_only_when_asked_for(studio, write):
    write("ida.yaml", IDA)
    draft = studio.open(write("night.yaml", SPY_NIGHT))
    villain = studio.ask("check", draft, reveal=True)["drawn"][0][0]
    hidden = studio.ask("check", draft)
    assert villain not in str(hidden) and not any(part["secret"] for part in hidden["parts"])
    assert studio.ask("preview", draft, part="mission")["pages"] == []
    draft["values"]["secrets"] = {"villain": "The Baker"}
    assert "Baker" not in str(studio.ask("check", draft))
    assert "Baker" in str(studio.ask("check", draft, reveal=True))


def test_an_edited_pack_is_read_again(studio, write):
    draft = {"kind": "night", "game": "mirrors", "values": {"packs": ["ours"], "title": "T"}}
    for text in ("Steal the bell.", "Put the bell back."):
        entries = f"remove: all\nentries: [{{id: bell, title: Bell, text: {text}}}]"
        write("ours/content/mirrors/assignments.yaml", entries)
        assert studio.ask("check", draft)["drawn"] == [["T", text]]


@pytest.mark.parametrize("name", GAMES)
def test_the_plot_s_widest_gap_is_the_deck_s_audited_error(name):
    game = Loader().game(name)
    deck = game.deck(20, Dealer(3))
    compared = guides()[name].comparisons(game, deck)
    pairs = [pair for c in compared for by_pool in c.outcomes.values() for pair in by_pool]
    assert max(abs(share - chance) for share, chance in pairs) == deck.worst_error > 0


def test_an_impossible_deck_is_explained(studio):
    assert "from 1 to 216 cards, not 999" in studio.read("/decks?game=superspy&cards=999")
    assert "must be a whole number" in studio.read("/decks?cards=many")
