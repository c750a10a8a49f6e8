"""What the sheets say under each house rule, read from their HTML."""

import html
import re
from itertools import product
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from paper import ROOT
from samples import IDA
from spypress.base.labels import Labels
from spypress.base.problems import Problems
from spypress.compose.sheets import blank_sheets, sheet_of
from spypress.games.registry import blocks_of
from spypress.loading.loader import Loader
from spypress.model.dealer import Dealer
from spypress.model.files import Agent
from spypress.pdf.render.templates import Templates

LOADER = Loader()
ZINE_LABELS = {f"zine.{key}": it for key, it in LOADER.content().library.labels("zine").items()}
HEIST = ROOT / "packs/heist"


def templates_for(game):
    shared = {"colours": {}, "saver": False, "drawing": lambda *asked: ""}
    return Templates(game.content.library.search, Problems(), shared)


OURS = templates_for(LOADER.game("mirrors"))


def under(name, loader=LOADER, **rules):
    game = loader.game(name)
    return game.under(game.house_rules_model.model_construct(**rules))


def read(page, templates=OURS):
    filled = {field.name: field.value for field in page.form.fields} if page.form else {}
    given = {"game": page.game, "page_name": page.name, "filled": filled, "fillable": False}
    more = {"small": False, "leaf": {"mini": False}}
    labels = Labels({**ZINE_LABELS, **page.labels.texts}, page.labels.values)
    source = templates.render(page.template, given | more | dict(page.context), labels)
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", re.sub("</?b>", "", source))).split())


def everything(game, templates=OURS):
    """By name, each blank sheet and each of a zine's rules blocks."""
    pages = {name: document.pages[0] for name, document in blank_sheets(game).items()}
    blocks = blocks_of(game.id)
    pages |= {f"::{topic}": blocks.rules(game, topic) for topic in blocks.topics}
    return {name: read(page, templates) for name, page in pages.items()}


@pytest.mark.parametrize(
    ("rules", "phrases"),
    [
        ({}, ["rank is 3", "5, 2, 4 and 3, which add up to 14", "is 11–15. You", "been 6–10"]),
        ({"bands": [58, 59, 60]}, ["is 58 or less. Operations narrates alone", "lasting harm"]),
        ({"bands": [1, 2, 3]}, ["is 4 or more. You narrate alone", "would have been 3."]),
        ({"bands": [13, 14, 15]}, ["is 14. Operations narrates:", "been 13 or less"]),
        ({"budget": 4}, ["rank is 2", "roll 3 dice", "add up to 11"]),
        ({"time": "penalty"}, ["count as 9, and the result would be 6–10"]),
    ],
)
def test_the_example_of_a_risk_follows_the_house_rules(rules, phrases):
    said = everything(under("mirrors", **rules))
    for where, phrase in product(("how-to-play", "::example"), phrases):
        assert phrase in said[where]


def test_the_example_of_a_spys_roll_follows_the_house_rules():
    usual = everything(under("superspy"))["how-to-play"]
    rules = {"one_success": "fails", "setback_complications": [], "setback_boxes": 1, "assets": 0}
    harsh = everything(under("superspy", **rules))["how-to-play"]
    assert "rolls 2, 4 and 3. That is 1 success." in usual
    for phrase in ("She gets the photo", "so she crosses off", "pane loosened", "box marked 4"):
        assert phrase in usual and phrase not in harsh
    assert "She does not get the photographs" in harsh


@pytest.mark.parametrize(
    ("game", "rules", "word"),
    [
        ("superspy", {"assets": 0}, "Asset"),
        ("superspy", {"resolve_boxes": 0}, "Resolve|reroll"),
        ("superspy", {"setback_boxes": 1}, "no longer a success"),
        ("mirrors", {"trust_award": 0}, "Trust Di"),
        ("mirrors", {"time": "drain"}, "Setback"),
        ("mirrors", {"leader_bonus": False}, "also gets"),
    ],
)
def test_no_page_speaks_of_what_the_table_plays_without(game, rules, word):
    def speaking(**rules):
        said = everything(under(game, **rules))
        asides = "no (Assets|Resolve).*|four time rules: Setbacks"
        spoken = {name: re.sub(asides, "", text) for name, text in said.items()}
        return [name for name, text in spoken.items() if re.search(word, text)]

    assert speaking() and speaking(**rules) == []


def test_a_betrayal_may_be_secret_and_a_failure_is_called_one():
    mirrors, superspy = everything(under("mirrors")), everything(under("superspy"))
    for name in ("dossier", "operations", "how-to-play", "::trust"):
        assert "The deed may be secret" in mirrors[name]
    assert not re.search("in view of|is a scene|to whom", " ".join(mirrors.values()))
    for name in ("spy-sheet", "handler", "how-to-play", "::roll", "::results"):
        assert re.search("not get what (you|she) wanted", superspy[name])


@pytest.mark.parametrize(("pronouns", "phrase"), [("he", "He does it"), ("they", "They do it")])
def test_the_spys_pronouns_are_used_throughout(pronouns, phrase):
    game = LOADER.game("superspy").speaking_of(Agent(name="Kim", pronouns=pronouns))
    said = " ".join(everything(game).values())
    assert phrase in said
    assert re.findall(r"(?i)\b(?:she|hers?|they (?:is|has|does|\w+[^s\W]s))\b", said) == []


def test_a_pack_that_renames_the_roles_renames_them_everywhere(write):
    write("p/content/mirrors/labels.yaml", "aoes: {saturn: {name: Brains, role: Boss}}")
    game = Loader(packs=[Path("p")]).game("mirrors")
    said = " ".join(everything(game).values())
    assert (game.say("dossier.leader"), game.say("allocation.stamp")) == ("Boss", "Boss’s call")
    assert re.findall("(?i)leader|saturn", said) == []


def test_the_heist_pack_leaves_no_spy_word_on_a_sheet():
    game = Loader(packs=[HEIST]).game("mirrors")
    said = " ".join(everything(game, templates_for(game)).values())
    assert "the Fence" in said
    assert re.findall(r"(?i)\b(?:operations|agents?|mission|dossier|team)\b", said) == []


def test_the_handlers_sheet_knows_the_spy_and_asks_for_no_villain():
    game = LOADER.game("superspy")
    spy = game.agent_model(**yaml.safe_load(IDA))
    said = read(sheet_of(game, "handler", SimpleNamespace(team=[SimpleNamespace(agent=spy)])))
    for phrase in ("Ida Brandt", "Burned; Love", "Conning 3", "Free 4 5 6", "mission sheet"):
        assert phrase in said
    assert "Who is the villain" not in said


@pytest.mark.parametrize("game", ["mirrors", "superspy"])
def test_every_value_that_labels_may_use_is_given(game):
    library = LOADER.content().library
    offered = {*library.label_values(game), *library.label_values("shared")}
    assert {"she", "game"} <= offered <= set(LOADER.game(game).labels.values)


def test_a_pack_may_use_pronouns_and_is_warned_of_a_label_that_we_lack(spypress, write):
    labels = {"dossier": {"stamp": "{Their} {budget}", "titel": "Chances"}}
    write("p/content/mirrors/labels.yaml", yaml.safe_dump(labels))
    [problem] = spypress("check", "p", "--json").problems
    assert (problem["code"], problem["severity"], problem["line"]) == (
        "unknown-label",
        "warning",
        3,
    )
    assert problem["suggestion"] == "dossier.title"
    game = Loader(packs=[Path("p")]).game("mirrors")
    assert (game.say("dossier.stamp"), game.say("dossier.titel")) == ("Her 30", "Chances")


def test_a_pack_that_began_as_a_copy_of_our_labels_opens(spypress, write):
    write("p/content/superspy/labels.yaml", "values: [game]\nretired: [card.0]\ncard: {0: none}")
    assert {problem["code"] for problem in spypress("check", "p", "--json").problems} == {
        "unknown-label"
    }


@pytest.mark.parametrize(("boxes", "explained"), [(3, True), (0, False)])
def test_the_decks_slip_explains_resolve_only_where_there_is_any(boxes, explained):
    deck = under("superspy", resolve_boxes=boxes).deck(20, Dealer(1))
    assert any("slip.reroll" in side for side in deck.slip) == explained
