"""A mission's file: what is wrong with one, and the careless forms that mean the same."""

import json

import jsonschema
import pytest
import yaml

from missions.helpers import LIGHT, OPERA, SIX_SITES, SPY, TEAM, mission_in, problems_in
from paper import ROOT
from spypress.art.plans.site import without_secrets
from spypress.base.problems import Problems
from spypress.model.sites import plan_of
from spypress.read.plain_values import plain

SCENES = "scenes:\n  - title: The dock\n    leads: {%s}\n  - title: The yard\n"
SITE = "site:\n  grid: |\n    AABB.C\n    AABB.C\n  %s\n"


@pytest.mark.parametrize("path", [LIGHT, OPERA, SIX_SITES], ids=lambda path: path.stem)
def test_the_examples_are_sound_and_fit_the_schema(path):
    text = path.read_text("utf-8")
    assert problems_in(text) == ()
    schema = json.loads((ROOT / "schemas/mission.json").read_text("utf-8"))
    jsonschema.validate(json.loads(json.dumps(yaml.safe_load(text))), schema)


@pytest.mark.parametrize(
    ("text", "severity", "code", "line", "hint"),
    [
        (SPY + SCENES % "The yrad: A tag", "error", "unknown-name", 6, 'did you mean "The yard"?'),
        (SPY + SCENES % "The dock: A tag", "warning", "unreached", 7, "leads"),
        (SPY + "scenes: [The dock, the Dock]", "error", "given-twice", 4, "line 4"),
        (TEAM + "orders:\n  - {for: hitmna, text: Go.}", "error", "wrong-agent", 5, '"hitman"?'),
        (TEAM + "orders:\n  - {for: Vera, text: Go.}", "error", "wrong-agent", 5, "their night"),
        (TEAM + "orders:\n  - {about: Vera, text: Go.}", "error", "wrong-agent", 5, "leader"),
        (SPY + "orders: [Go.]", "error", "unknown-key", 4, '"cards"'),
        (TEAM + "briefing: Go.", "error", "unknown-key", 4, '"assignment"'),
        (SPY + SITE % "doors: [outside-A, A-B]", "warning", "unreached", 5, "outside-C"),
        (SPY + SITE % "doors: [A-C]", "error", "bad-value", 8, "A is next to B"),
        (SPY + SITE % "doors: [A-Z]", "error", "unknown-name", 8, "A, B, C, outside"),
        (SPY + SITE % "doors: [A-B north]", "error", "bad-value", 8, "leave that out"),
        (SPY + SITE % "rooms: {Z: Hall}", "error", "unknown-name", 8, "the grid has A, B, C"),
        (SPY + SITE % "rooms: {A: {has: [dsek]}}", "warning", "unknown-name", 8, '"desk"?'),
        (SPY + SITE % "rooms: {A: {above: Q}}", "error", "unknown-name", 8, "B"),
        (SPY + SITE % "rooms: {A: {has: [99 beds]}}", "error", "over-limit", 8, "30"),
        (SPY + "site:\n  grid: >\n    AAB\n    AAB", "error", "wrong-shape", 5, '"grid: |"'),
        (SPY + "site:\n  grid: |\n    A|B", "error", "bad-value", 5, "walls are drawn"),
        (SPY + "site:\n  grid: |\n    Aa", "error", "bad-value", 5, "another letter"),
        (SPY + f"site: {{grid: {'A' * 61}}}", "error", "over-limit", 4, "60"),
        (SPY + "site: {doors: [A-B]}", "error", "missing-key", 4, "grid"),
        (SPY + f"cast: [{'Al, ' * 201}]", "error", "over-limit", 4, "200"),
        (SPY + "cast:\n  - nmae: Al", "error", "unknown-key", 5, '"name"?'),
        (SPY + "truth: It was {vilain}.", "warning", "near-miss", 4, "{villain}"),
        (SPY + "briefing: Stop {villain}.", "warning", "near-miss", 4, "the name itself"),
        (SPY + "truth:\n  - Fake: it is in room #12", "error", "needs-quotes", 5, "quotes"),
        (SPY + "site:\n  grid:\n    AAB\n    AA", "error", "wrong-shape", 6, '"grid: |"'),
        (SPY + "cast: Al, Bo", "warning", "near-miss", 4, "a line of its own"),
        (SPY + "NPCs: [Al]", "error", "unknown-key", 4, '"cast"?'),
        (SPY + "cast: [{name: Al, wants: Out, and soon}]", "error", "unknown-key", 4, "a comma"),
        (SPY + 'truth:\n  - "Al" is Bo.', "error", "needs-quotes", 5, "single quotes"),
        (SPY + "picture: gone.png", "error", "missing-file", 4, "spelling"),
        (SPY + "props: [{type: site, title: Vault}]", "error", "missing-key", 4, "grid"),
        (SPY + "props: [{type: telgram, text: Go}]", "error", "unknown-choice", 4, "telegram"),
    ],
)
def test_a_fault_is_named_at_its_line(text, severity, code, line, hint):
    found = [it for it in problems_in(text) if (it.severity, it.code) == (severity, code)]
    assert any(it.line == line and hint in it.hint for it in found), problems_in(text)


@pytest.mark.parametrize(
    ("careless", "clean"),
    [
        ("cast: Al Roon", "cast: [{name: Al Roon}]"),
        ("cast:\n  - Al: He tends bar.", "cast: [{name: Al, text: He tends bar.}]"),
        ("cast:\n  - Al: {role: Barman}", "cast: [{name: Al, role: Barman}]"),
        ("countdown:\n  - Midnight: it sails", 'countdown: ["Midnight: it sails"]'),
        ("countdown: |\n  One\n  Two", "countdown: [One, Two]"),
        ("truth: '{He} hid {his} gun.'", "truth: '{She} hid {their} gun.'"),
        (
            "dilemmas: {text: Go, motivations: 'Love, Fun'}",
            "dilemmas: {text: Go, motivations: [Love, Fun]}",
        ),
        ("site: {grid: [..., .A], scale: 3 m}", "site: {grid: [..., .A.], scale: 3}"),
        (
            "site: {grid: AB, doors: ['A-B, outside-A']}",
            "site: {grid: AB, doors: [A-B, outside-A]}",
        ),
        ("opening: Rain.", "opening: {text: Rain.}"),
        ("endings: [She wins., Defeat]", "endings: [{text: She wins.}, {title: Defeat}]"),
        ("scenes: [{title: A, act: Act II}]", "scenes: [{title: A, act: 2}]"),
        ("scenes: [{title: A, leads: B}, B]", "scenes: [{title: A, leads: [{to: B}]}, {title: B}]"),
        ("scenes: [{title: A, leads: [B: Tag]}, B]", "scenes: [{title: A, leads: {B: Tag}}, B]"),
        ("props: [telegram: Come.]", "props: [{type: telegram, text: Come.}]"),
        ("props: [Come.]", "props: [{type: letter, text: Come.}]"),
        ("site: {grid: [a a b, a a b]}", "site: {grid: [AAB, AAB]}"),
        ("site: {grid: [~~~, AA~, A~]}", "site: {grid: [~~~, AA~, A~~]}"),
        ("site: {grid: AB, doors: 'A-B, outside-A'}", "site: {grid: AB, doors: [A-B, outside-A]}"),
    ],
)
def test_a_careless_form_means_the_same(careless, clean):
    assert plain(mission_in(SPY + careless)) == plain(mission_in(SPY + clean))


def test_an_unknown_key_is_named_once_among_other_faults():
    found = problems_in(SPY + "NPCs: [Al]\nzzz: 1\nbanner: plaid")
    assert [it.line for it in found] == [4, 5, 6]


@pytest.mark.parametrize(
    ("typed", "count"),
    [("four-poster bed", 1), ("four beds", 4), ("2 beds", 2), ("beds x3 NE", 3), ("2-man bed", 1)],
)
def test_furniture_is_counted(typed, count):
    [site] = mission_in(SPY + f"site: {{grid: AA, rooms: {{A: {{has: [{typed}]}}}}}}").site
    assert [it.symbol for it in plan_of(site, Problems()).rooms["A"].furniture] == ["bed"] * count


@pytest.mark.parametrize("rows", ["...., AAXX, ..XX", "..., AAXX, AAXX", "AAAA., AAXX*, AAXX*"])
def test_a_hidden_room_at_the_edge_leaves_only_ground(rows):
    [site] = mission_in(SPY + f"site: {{grid: [{rows}], rooms: {{X: {{hidden: true}}}}}}").site
    plan = plan_of(site, Problems())
    grounded = [row.replace("X", ".") for row in plan.floors[0].rows]
    assert without_secrets(plan).floors[0].rows == grounded


def test_a_file_with_no_kind_is_known_by_its_keys():
    assert (
        mission_in("game: superspy\ntitle: Trial\ncast: [Al]\nprops: [Come.]").cast[0].name == "Al"
    )


def test_slots_are_filled_but_the_players_never_get_the_villains_name():
    from missions.helpers import settled

    night = settled(
        SPY + "briefing: Stop {villain}, {spy}.\ntruth: ['{Villain} fears {spy}.']\n"
        "cast: [{name: Maddern, villain: true}]"
    )
    spy = night.team[0].agent.name
    assert night.public.mission.briefing == f"Stop the villain, {spy}."
    assert night.secret.mission.truth == [f"Maddern fears {spy}."]
