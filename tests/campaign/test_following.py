"""`spypress next`. Records are written without their PDFs, which take the time."""

import shutil
from dataclasses import is_dataclass, replace
from pathlib import Path

import pytest
import yaml
from PIL import Image

from paper import ROOT, says, tree
from samples import IDA, NIGHT, ODILE, SPY_NIGHT, TOM, VERA, write_team
from spypress.base.document import Page
from spypress.base.paper import PAPERS
from spypress.base.problems import Problems
from spypress.compose.kit import compose_kit
from spypress.jobs import next_night
from spypress.loading.loader import Loader
from spypress.loading.nights import load_night
from spypress.loading.sources import read_sources
from spypress.model.settling import settle
from spypress.store.record import record_of
from spypress.store.writing import Folder, write_folders

pytestmark = pytest.mark.usefixtures("reusing_pages")

SAMPLES = ROOT / "tests" / "formats" / "1"


def load(path):
    return yaml.safe_load(Path(path).read_text("utf-8"))


def add(path, text):
    Path(path).write_text(Path(path).read_text("utf-8") + text, "utf-8")


def swap(path, old, new):
    text = Path(path).read_text("utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), "utf-8")


def kit_of(path, seed=None):
    loader = Loader([Path(path)])
    night = load_night(loader, read_sources(loader, [Path(path)])[0], set())
    kit = settle(night if seed is None else replace(night, seed=seed), False)
    assert not loader.problems.has_errors
    return kit


def record(path, seed=None, out="output"):
    kit, folder = kit_of(path, seed), Path(out) / "secret"
    files = record_of(kit, folder, PAPERS["letter"])
    write_folders([Folder(folder, "kit", files, sweep=True)], set(), False, Problems())
    return kit


def pages_in(value):
    if isinstance(value, Page):
        return [value]
    inside = vars(value).values() if is_dataclass(value) else value
    is_whole = is_dataclass(value) or isinstance(value, list | tuple)
    return [page for it in inside for page in pages_in(it)] if is_whole else []


def contexts(kit, secret):
    pages = pages_in([part for part in compose_kit(kit).parts if part.secret == secret])
    return repr([(page.context, page.form) for page in pages])


def codes(run):
    return [problem["code"] for problem in run.problems]


@pytest.fixture
def team(write):
    write_team(write)
    return write("week1.yaml", NIGHT)


@pytest.fixture
def spy(write):
    write("ida.yaml", IDA)
    return write("week1.yaml", SPY_NIGHT)


def test_what_lasts_is_carried_and_no_earlier_file_changes(spypress, write, team):
    Image.new("RGB", (600, 800)).save("team/me.png")
    kept = "# Sam's agent\n" + VERA + "scars: [A bad knee]  # from Oslo\nnotes: Owes Tom.\n"
    write("team/vera.yaml", kept + "portrait: me.png\nMission points: 4\ntrust_dice: 3\nplan: Go")
    write("pack/pack.yaml", "name: Ours")
    add(team, "era: modern\npaper: letter\npacks: [pack]\nhouse_rules: {time: drain}\n")
    before = tree(Path())
    assert spypress("next", team, "--json").json["following"]["night"] == "week2.yaml"
    assert tree(Path()).items() >= before.items()
    night, copy = load("week2.yaml"), Path("week2-agents/vera.yaml")
    assert night["after"] == "week1.yaml" and "title" not in night
    assert all(night[key] == load(team)[key] for key in ("era", "paper", "packs", "house_rules"))
    assert copy.read_text("utf-8").startswith(kept)
    assert not {"Mission points", "trust_dice", "plan"} & set(load(copy))
    assert (copy.parent / load(copy)["portrait"]).read_bytes() == Path("team/me.png").read_bytes()


def test_a_spy_starts_afresh(spypress, spy):
    add("ida.yaml", "act: 3\nsetbacks: 2\nassets_spent: [A boat]\nresolve: [Him]\nnotes: Tired.\n")
    spypress("next", spy, "later")
    found = load("later/agents/ida.yaml")
    assert found.pop("identity")
    assert found == yaml.safe_load(IDA) | {"notes": "Tired.", "missions": 1}


def test_agents_who_share_a_file_or_a_roster_get_one_each(spypress, write):
    listed = "".join("- " + it.strip().replace("\n", "\n  ") + "\n" for it in (VERA, TOM))
    write("two.yaml", listed.replace("Anvil", "Anvil  # for now"))
    write("one.csv", "name,saturn,mars,mercury,vulcan,pluto\nOdile Quesnot,5,2,5,2,1\n")
    spypress("next", write("n.yaml", "game: mirrors\nseed: 1\nagents: [two.yaml, one.csv]"))
    assert "alias: Anvil  # for now\n" in Path("n-2-agents/tom-achterberg.yaml").read_text("utf-8")
    assert len(kit_of("n-2.yaml").team) == 3


@pytest.mark.parametrize("seed", [None, 99])
def test_the_night_is_remembered_as_it_was_printed(spypress, write, seed):
    night = write("night.yaml", "game: superspy\nseed: 7\n")
    printed = record(night, seed)
    add(night, "secrets: {villain: crusader, scheme: war}\n")
    run = spypress("next", night, "--json")
    assert run.problems == [] and run.json["following"]["record"] == "output/secret/night.yaml"
    assert load("night-2.yaml")["played"][0]["drew"] == printed.played.drew
    [spy] = kit_of("night-2.yaml").team
    assert (spy.agent.name, spy.agent.face) == (
        printed.team[0].agent.name,
        printed.team[0].agent.face,
    )
    assert load("night-2.yaml")["paper"] == "letter"


def test_another_nights_kit_is_not_taken_for_this_ones(spypress, write, spy):
    record(write("other.yaml", "game: superspy\nseed: 5\n"))
    assert codes(spypress("next", spy, "--json")) == ["not-remembered"]
    assert load("week2.yaml")["played"][0]["drew"] == kit_of(spy).played.drew
    printed = record(spy, 8, "elsewhere")
    forced = spypress("next", spy, "--kit", "elsewhere", "--force", "--json")
    assert {problem["code"] for problem in forced.problems} == {"kept"}
    assert load("week2.yaml")["played"][0]["drew"] == printed.played.drew


def test_a_record_that_the_next_kit_replaces_is_not_lost(spypress, spy):
    kits = [record(spy)]
    for week in (2, 3):
        spypress("next", "output/secret/night.yaml")
        kits.append(record(f"night-{week}.yaml"))
    shutil.rmtree("output")
    again = kit_of("night-3.yaml")
    assert again.played == kits[2].played
    assert [night.drew for night in again.secret.history] == [it.played.drew for it in kits[:2]]
    assert spypress("check", ".", "--json").problems == []


@pytest.mark.parametrize("game", ["mirrors", "superspy"])
def test_a_record_from_the_first_release_can_be_followed(spypress, game):
    shutil.copytree(SAMPLES / f"kit-{game}", "old")
    assert spypress("next", "old/night.yaml", "new", "--json").problems == []
    villains = {it["id"] for it in load("old/night.yaml")["draws"]["villains"]}
    assert set(load("new/night.yaml")["played"][0]["drew"]["villains"]) == villains
    assert villains.isdisjoint(kit_of("new/night.yaml").played.drew["villains"])


def test_later_edits_to_an_earlier_night_change_only_its_debrief(spypress, spy):
    spypress("next", spy)
    before = kit_of("week2.yaml")
    swap(spy, "424242", "1")
    Path("ida.yaml").unlink()
    add(spy, "debrief: The pilot talked.\n")
    after = kit_of("week2.yaml")
    assert after.played == before.played and contexts(after, False) == contexts(before, False)
    assert "The pilot talked." in contexts(after, True)


def test_after_can_be_typed_and_a_copied_night_is_noticed(spypress, write, spy):
    write("two.yaml", SPY_NIGHT + "after: week1.yaml")
    drew = [kit_of(name).played.drew for name in (spy, "two.yaml")]
    assert drew[0]["villains"] != drew[1]["villains"]
    spypress("next", spy)
    write("week3.yaml", Path("week2.yaml").read_text("utf-8").replace("week1.yaml", "week2.yaml"))
    assert codes(spypress("check", "week3.yaml", "--json")) == ["not-remembered"]
    assert kit_of("week3.yaml").secret.history[1].drew == kit_of("week2.yaml").played.drew


def test_secrets_move_nothing_public(spypress, write, spy):
    public, secret = set(), set()
    for first, second in [("crusader", "war"), ("terrorist", "war"), ("crusader", "ransom")]:
        write(spy, SPY_NIGHT + f"secrets: {{villain: {first}}}")
        spypress("next", spy, "--force")
        add("week2.yaml", f"secrets: {{scheme: {second}}}")
        kit, villain = kit_of("week2.yaml"), kit_of(spy).secret.headlines[0][0]
        assert villain in contexts(kit, True) and villain not in contexts(kit, False)
        public.add(contexts(kit, False))
        secret.add(contexts(kit, True))
    assert (len(public), len(secret)) == (1, 3)


def test_a_lost_agent_is_named_and_a_replacement_offered(spypress, team):
    add("team/tom.yaml", "status: Dead\n")
    add("team/vera.yaml", "status: away\n")
    told = next_night(team).following
    assert told.team == ("Odile Quesnot",) and len(told.offered) == 2 and not told.joined
    assert told.out == {"Tom Achterberg": "dead", "Vera Koslova": "away"}
    assert spypress("check", "week2.yaml", "--json").problems == []
    assert "Tom Achterberg (dead), Vera Koslova (away)" in contexts(kit_of("week2.yaml"), True)
    swap("week2.yaml", "#- ", "- ")
    record("week2.yaml")
    assert next_night("output", "week3.yaml").following.offered == ()
    swap("week3-agents/vera-koslova.yaml", "status: away", "")
    kit = kit_of("week3.yaml")
    assert {*kit.played.team} == {"Odile Quesnot", "Vera Koslova", *told.offered}
    assert kit.secret.history[-1].out == {"Tom Achterberg": "dead"}


def test_an_agent_left_out_of_a_kit_is_named(spypress, team):
    add("team/tom.yaml", "status: missing\n")
    [problem] = spypress("check", team, "--json").problems
    assert (problem["code"], problem["file"], problem["line"]) == (
        "out-of-play",
        "team/tom.yaml",
        5,
    )
    assert len(next_night(team, replace_lost=True).following.team) == 3


def test_a_dead_spy_is_replaced_and_a_tie_is_settled(spypress, write, spy):
    add("ida.yaml", "status: dead\n")
    assert codes(spypress("check", spy, "--json", code=1)) == ["team-size"]
    told = next_night(spy).following
    assert told.team == told.joined and len(told.team) == 1
    write("t/a.yaml", VERA)
    write("t/b.yaml", VERA.replace("Vera", "Zoya").replace("Nightjar", "Wren"))
    write("t/c.yaml", ODILE + "status: dead")
    run = spypress("next", write("m.yaml", "game: mirrors\nseed: 1\nagents: [t]"))
    assert "tie" in run.out and kit_of("m-2.yaml").saved.leader == "Nightjar"


def test_a_villain_can_return_with_a_new_scheme(spypress, spy):
    first = kit_of(spy)
    spypress("next", spy)
    spypress("next", "week2.yaml", "--returning", first.secret.headlines[0][0])
    spypress("next", "week3.yaml", "--returning", "last")
    kits = [first, kit_of("week3.yaml"), kit_of("week4.yaml")]
    assert len({kit.played.drew["villains"][0] for kit in kits}) == 1
    assert kits[0].played.drew["schemes"] != kits[1].played.drew["schemes"]
    assert "last met on night 1" in contexts(kits[1], True)
    run = spypress("next", "week4.yaml", "--returning", "Nobody", "--json", code=1)
    assert codes(run) == ["unknown-id"]
    add("week3.yaml", f"secrets: {{villain: {kit_of('week2.yaml').played.drew['villains'][0]}}}")
    assert codes(spypress("check", "week3.yaml", "--json")) == ["overridden"]


@pytest.mark.parametrize(
    ("after", "code"),
    [
        ("week2.yaml", "chain-loop"),
        ("week1.yaml", "chain-loop"),
        ("gone.yaml", "lost-night"),
        ("ida.yaml", "wrong-kind"),
        ("other.yaml", "wrong-game"),
        ("../far.yaml", "out-of-reach"),
    ],
)
def test_a_broken_chain_is_refused_where_it_breaks(spypress, write, spy, after, code):
    spypress("next", spy)
    write("other.yaml", NIGHT)
    add(spy, f"after: {after}\n")
    for command in ("kit", "next"):
        [problem] = spypress(command, "week2.yaml", "--json", code=1).problems
        assert (problem["code"], problem["file"], problem["line"]) == (code, "week1.yaml", 5)


def test_a_campaign_has_a_limit(spypress, write):
    for week in range(1, 202):
        write(f"{week}.yaml", "game: superspy\nseed: 1\n" + f"after: {week - 1}.yaml" * (week > 1))
    assert codes(spypress("check", "201.yaml", "--json", code=1)) == ["over-limit"]


def test_nothing_is_overwritten_unasked_and_no_earlier_night_ever(spypress, spy):
    spypress("next", spy)
    add("week2-agents/ida.yaml", "notes: Mine.\n")
    before = tree(Path())
    assert set(codes(spypress("next", spy, "--json", code=1))) == {"in-the-way"}
    assert codes(spypress("next", "week2.yaml", spy, "--force", "--json", code=1)) == ["in-the-way"]
    assert tree(Path()) == before


@pytest.mark.pango
def test_the_saved_campaign_moves_and_prints(spypress):
    shutil.copytree(SAMPLES / "campaign", "moved")
    assert spypress("kit", "moved/week3.yaml", "--json").problems == []
    story = "output/secret/story-so-far.pdf"
    assert all(says(story, it) for it in ("The pilot talked.", "Ida Brandt (dead)", "night 3"))
    assert says("output/debrief.pdf", "Who came back")
    assert says("output/start-here.pdf", "secret/story-so-far.pdf")
    assert contexts(kit_of("output/secret/night.yaml"), True) == contexts(
        kit_of("moved/week3.yaml"), True
    )
    run = spypress("import", "moved/returned.pdf", "--update", "moved/week3.yaml", "--json")
    assert [(it["key"], it["new"]) for it in run.json["changes"]] == [("name", "Renamed Spy")]
