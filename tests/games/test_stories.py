"""Eras, slots, regions, agendas and pronouns: what makes a night's draws one story."""

import json
import re
from pathlib import Path

import pytest

from paper import ROOT
from samples import IDA, NIGHT, write_team
from spypress.compose.kit import compose_kit
from spypress.loading.loader import Loader
from spypress.loading.nights import load_night
from spypress.loading.sources import read_sources
from spypress.model.dealer import Draws
from spypress.model.files import parse_pronouns
from spypress.model.settling import settle, settle_without_kit
from spypress.read.plain_values import plain

# What release ad3669d drew from each seed.
RELEASED = json.loads((ROOT / "tests/games/released_draws.json").read_text("utf-8"))


@pytest.fixture
def night(write):
    loader = Loader()

    def load(text):
        [source] = read_sources(loader, [write("night.yaml", text)])
        return load_night(loader, source, set())

    return load


def texts_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)
    elif hasattr(value, "__dict__"):
        yield from texts_in(vars(value))


def test_a_seed_keeps_what_the_release_drew(night):
    for seed, kept in RELEASED.items():
        team = settle_without_kit(
            night(f"game: mirrors\nseed: {seed}\nsecrets: {{abeyance: random}}")
        )
        spy = settle_without_kit(night(f"game: superspy\nseed: {seed}"))
        assert kept == {
            "team": [member.agent.name for member in (*team.team, *spy.team)],
            "assignment": team.entries["assignments"][0].id,
            "abeyance": team.secret.in_abeyance,
            **spy.secret.decided["secrets"],
        }


@pytest.mark.parametrize("game", ["mirrors", "superspy"])
@pytest.mark.parametrize(("era", "other"), [("cold-war", "modern"), ("modern", "cold-war")])
def test_a_night_keeps_to_its_era_and_fills_every_slot(night, game, era, other):
    eras, titles = [], set()
    for seed in range(8):
        kit = compose_kit(
            settle(night(f"game: {game}\nseed: {seed}\nera: {era}"), with_deck=not seed)
        )
        lists = [
            it
            for key, it in plain(kit.night.recorded_draws).items()
            if key not in Draws.model_fields
        ]
        eras += [entry.get("era") for drawn in lists for entry in drawn]
        titles.add(kit.title)
        for part in kit.parts:
            pieces = [it.page for it in getattr(part.printable, "pieces", ())]
            printed = getattr(part.printable, "pages", pieces)
            for page in printed or [card.front for card in part.printable.cards]:
                assert not [text for text in texts_in(page.context) if re.search(r"[{}]", text)]
    assert other not in eras and era in eras and len(titles) > 5
    assert era == "cold-war" or eras.count(era) > len(eras) / 2


def test_a_mission_reveals_its_own_scheme(night):
    for seed in range(20):
        settled = settle_without_kit(night(f"game: superspy\nseed: {seed}"))
        drawn, scenes = settled.entries, settled.secret.mission.scenes
        for scene, reveals in zip(scenes[:-1:2], drawn["schemes"][0].reveals, strict=True):
            assert all(words in scene.reveals for words in re.split(r"{.*?}", reveals))


def test_every_order_is_an_agenda(night):
    for seed in range(12):
        draws = plain(settle(night(f"game: mirrors\nseed: {seed}"), with_deck=False).recorded_draws)
        assert [order["kind"] for order in draws["orders"]] == ["agenda"] * 4 + ["abeyance"]


def test_an_assignment_may_be_named_by_its_id(spypress, write, night):
    drawn = settle_without_kit(night("game: mirrors\nseed: 1\nassignment: distant-cousin"))
    assert drawn.public.title == "Distant Cousin" and " " in drawn.secret.decided["assignment"]
    typo = write("n.yaml", "game: mirrors\nseed: 1\nassignment: distant-cosin")
    [problem] = spypress("check", typo, "--json").problems
    assert (problem["line"], problem["suggestion"]) == (3, "distant-cousin")


def test_orders_have_their_readers_alias_on_the_back(write, night):
    write_team(write)
    [orders] = [
        part for part in compose_kit(settle(night(NIGHT), False)).parts if part.name == "orders"
    ]
    for card in orders.printable.cards[:3]:
        reader = card.front.context["face"].addressed[0][1]
        assert card.back.context["addressee"] == f"For {reader}"


def test_a_secret_may_name_a_villain_of_another_era(night):
    text = "game: superspy\nseed: 1\nera: modern\nsecrets: {villain: marshal-drevnik}"
    drawn = settle_without_kit(night(text)).entries
    [villain], [scheme] = drawn["villains"], drawn["schemes"]
    assert villain.id == "marshal-drevnik" and scheme.id in villain.schemes


@pytest.mark.pango
def test_the_era_option_is_saved_and_cards_say_what_it_would_add(spypress):
    spypress("new", "night", "superspy", "--era", "modern")
    assert "\nera: modern\n" in Path("night.yaml").read_text("utf-8")
    assert "--era modern" in spypress("cards", "superspy", "openings", "--only", 1).out


@pytest.mark.parametrize(
    ("typed", "forms"),
    [
        ("He / Him", "he him his his himself"),
        ("they", "they them their theirs themself"),
        ("she/they", "she her her hers herself"),
        ("any pronouns", "they them their theirs themself"),
        ("ey/em/eir", "ey em eir eirs emself"),
    ],
)
def test_pronouns_as_people_write_them(typed, forms):
    assert list(parse_pronouns(typed).forms.values()) == forms.split()


def test_a_mission_speaks_of_the_spy_as_asked(spypress, write, night):
    write("ida.yaml", IDA.replace("Love", "Homeland") + "pronouns: they/them")
    text = "game: superspy\nseed: 1\nagents: ida.yaml\nsecrets: {villain: marshal-drevnik}"
    dilemmas = settle_without_kit(night(text)).secret.mission.dilemmas
    assert any("has told them that" in dilemma.text for dilemma in dilemmas)
    [problem] = spypress("check", write("a.yaml", IDA + "pronouns: hee"), "--json", code=1).problems
    assert (problem["line"], problem["suggestion"]) == (6, "he")
