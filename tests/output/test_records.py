"""A record deals the same kit again, and says what its PDFs say."""

from functools import partial
from pathlib import Path

import pytest
import yaml

from paper import ROOT, says, tree
from samples import IDA, TOM, VERA
from spypress.loading.loader import Loader
from spypress.loading.nights import load_night
from spypress.loading.sources import read_sources
from spypress.model.settling import settle
from spypress.read.plain_values import plain, to_yaml

pytestmark = pytest.mark.usefixtures("reusing_pages")

NIGHT = "game: superspy\nseed: 1\nagents: [ida.yaml]\n"
DILEMMAS, CONTACTS = "p/content/superspy/dilemmas.yaml", "p/content/shared/contacts.yaml"
STAKEOUT = ROOT / "tests/games/stakeout"


def drawn(path):
    loader = Loader([path], filter(Path.exists, [Path("p")]))
    kit = settle(load_night(loader, read_sources(loader, [path])[0], set()), with_deck=False)
    return kit, [problem.code for problem in loader.problems.in_order()]


@pytest.fixture
def draws(write):
    def draws_of(saved=None, more="", warned=(), may_warn=()):
        kit, codes = drawn(write("n.yaml", NIGHT + more + to_yaml({"draws": saved})))
        assert set(codes) - set(may_warn) == set(warned)
        return plain(kit.recorded_draws)

    write("ida.yaml", IDA)
    return draws_of


def only(*entries):
    return to_yaml({"remove": ["all"], "entries": entries})


def dilemma(name, *motivations):
    return {"id": name, "title": name, "text": "T", "choice": "C", "motivations": motivations}


@pytest.mark.parametrize("sides", [(), ("burned", "good-fight")])
def test_a_better_dilemma_does_not_displace_the_recorded_one(draws, write, sides):
    write(DILEMMAS, only(old := dilemma("old", *sides)))
    first = draws()
    write(DILEMMAS, only(old, dilemma("new", "burned", "love")))
    assert draws(first) == first
    del first["dilemmas"]
    assert [it["id"] for it in draws(first)["dilemmas"]] == ["new"]


def test_new_secrets_or_a_new_team_rule_an_entry_out_and_it_is_named(draws, write):
    write(DILEMMAS, only(dilemma("any"), dilemma("hers", "burned", "love")))
    first = draws(more="avoid: [marshal-drevnik]\n")
    pinned = draws(first, "secrets: {villain: marshal-drevnik}\n", ["not-as-recorded"])
    assert [it["id"] for it in pinned["villains"]] == ["marshal-drevnik"]
    write("ida.yaml", IDA.replace("Love", "Justice"))
    second = draws(first, warned=["not-as-recorded"])
    assert (second["dilemmas"][0]["id"], second["villains"]) == ("any", first["villains"])


@pytest.mark.parametrize("had", [0, 1])
def test_a_draw_that_ran_short_stays_short_until_it_is_deleted(draws, write, had):
    # Copied into a pack, our contacts are checked for likeness as any of its people are.
    draws = partial(draws, may_warn=["look-alike"])
    full = draws()["contacts"]
    write(CONTACTS, only(*full[:had]))
    first = draws()
    write(CONTACTS, only(*full))
    assert draws(first) == first and len(first["contacts"]) == had
    del first["contacts"]
    assert draws(first)["contacts"] == full


def test_one_deleted_entry_is_drawn_afresh(draws):
    first = draws()
    assert draws(first | {"contacts": first["contacts"][:1]}) == first


@pytest.mark.parametrize("game", ["mirrors", "superspy"])
def test_the_first_releases_records_deal_what_they_hold(game):
    path = ROOT / f"tests/formats/1/kit-{game}/night.yaml"
    (kit, codes), saved = drawn(path), yaml.safe_load(path.read_text("utf-8"))["draws"]
    assert codes == [] and {key: plain(kit.recorded_draws)[key] for key in saved} == saved


def test_a_part_that_a_pack_has_gained_is_left_out_and_named(draws, write):
    first = draws()
    write("p/content/superspy/game.yaml", "cards: {favours: {title: Favours, kit: public}}")
    write("p/content/superspy/favours.yaml", "entries: [{title: A room, text: Yours.}]")
    assert draws(first, warned=["not-as-recorded"]) == first
    assert len(draws(first | {"in_kit": [*first["in_kit"], "favours"]})["favours"]) == 1


@pytest.mark.pango
def test_a_record_in_its_own_folder_follows_the_options_and_keeps_its_edits(spypress, write):
    common, record = ("--pack", STAKEOUT, "-o", "k", "--json"), Path("k/secret/night.yaml")
    spypress("kit", "stakeout", "--seed", 1, "--paper", "a4", *common)
    first = tree("k")
    assert spypress("kit", record, *common).problems == [] and tree("k") == first
    agent = min(Path("k/secret/agents").iterdir())
    name = yaml.safe_load(agent.read_text("utf-8"))["name"]
    write(agent, agent.read_text("utf-8").replace(name, "Zed  # Was someone else"))
    write(record, record.read_text("utf-8").replace("paper: a4", "paper: a4  # For Sam"))
    reseeded = spypress("kit", record, "--paper", "letter", "--seed", 2, *common)
    assert [problem["code"] for problem in reseeded.problems] == ["kept"]
    text = record.read_text("utf-8")
    assert "paper: letter  # For Sam" in text and "seed: 2" in text
    assert "Zed  # Was someone else" in agent.read_text("utf-8") and says("k/agents.pdf", "Zed")


@pytest.mark.pango
def test_a_handout_whose_agent_is_gone_is_named(spypress, write):
    def left_over(path):
        problems = spypress("handout", path, "--json").problems
        return [Path(it["file"]).name for it in problems if it["code"] == "left-over"]

    assert left_over(write("team/v.yaml", VERA)) == left_over(write("team/t.yaml", TOM)) == []
    assert left_over(write("team/t.yaml", TOM.replace("Tom", "Tim"))) == []
    Path("team/v.yaml").unlink()
    assert left_over("team") == ["tom-achterberg.pdf", "vera-koslova.pdf"]
