import shutil
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest
import yaml

from paper import ROOT, tree
from spypress.convention.sign_ups import roles_in, tables_in, without_addresses
from spypress.jobs import Options, WrongCall, check_files, seat_tables
from spypress.loading.loader import Loader
from spypress.rules.mirrors.play import experts, leader_candidates
from spypress.rules.mirrors.recruiting import Wanted, cast

LEADER, RANKS = "Team leader", "Saturn,Mars,Mercury,Vulcan,Pluto"
CARELESS = """\
Timestamp,Email,Your name,Which role would you like?,Table,Ask us at desk@example.org
2027-01-02 09:00:01,ann@example.org,Ann,Team leader,Table 2,x
2027-01-02 09:01:01,bob@example.org,Bob,hitman?,2.0,
2027-01-02 09:02:01,,dev@example.org,any,,
2027-01-02 09:03:01,eli@example.org,Eli <eli@example.org>,no preference,Red table,
2027-01-02 09:04:01,sam1@example.org,Sam Lee,Shade,,
2027-01-02 09:05:01,sam2@example.org,Sam Lee,Leader or Fixer,red,
2027-01-02 09:06:01,fay@example.org,Fay,Faceman,,
2027-01-02 09:07:01,gus@example.org,Gus,leader,2,
2027-01-03 10:00:00,fay@example.org,fay,Fixer,,
"""


def seat(sheet, game="mirrors", options=None, **more):
    Path("sheet.csv").write_text(sheet, "utf-8")
    return seat_tables(game, "sheet.csv", Options(**{"seed": 1, **(options or {})}), **more)


def players(count, heading="Player"):
    return f"{heading}\n" + "".join(f"P{number}\n" for number in range(count))


def codes(result):
    return Counter(problem.code for problem in result.problems)


def by_player(result):
    return {it.player: it for it in result.seats}


def sizes(result):
    return list(Counter(it.table for it in result.seats).values())


def saved(pattern):
    return [yaml.safe_load(path.read_text("utf-8")) for path in sorted(Path("room").glob(pattern))]


@pytest.mark.parametrize(
    ("answer", "meant"),
    {
        **dict.fromkeys(["Table 2", "2.0", "2,0", "#02", "T2", "table two", "2nd"], ("2",)),
        **dict.fromkeys(["Red table", "the red table", "red?"], ("Red",)),
        **dict.fromkeys(["any", "Don't mind", "-", "N/A", "no preference"], ()),
        "1 or 3": ("1", "3"),
        "same as Ann": None,
    }.items(),
)
def test_answers_about_a_table(answer, meant):
    assert tables_in(answer) == meant


def test_answers_about_a_role_may_use_a_packs_words():
    roles = Loader(packs=[ROOT / "packs/heist"]).game("mirrors").team_maker.roles
    meant = {
        "Heavy?": ("mars",),
        "Hitman": ("mars",),
        "grifer": ("mercury",),
        "Ringleader or Pluto": ("saturn", "pluto"),
        "anything but leader": ("mars", "mercury", "vulcan", "pluto"),
        "any": (),
        "wizard": None,
    }
    assert {answer: roles_in(answer, roles) for answer in meant} == meant


@pytest.mark.parametrize(
    "typed", ["Al <a.b@x.org>", "Al (a@x)", "a+b@x.co.uk, Al", "Al a (at) x.org"]
)
def test_an_address_is_taken_out_of_a_name(typed):
    assert without_addresses(typed) == "Al"


def test_a_careless_sheet(spypress, write):
    run = spypress("tables", "mirrors", write("s.csv", CARELESS), "--seed", 1, "--json")
    seats = {it["player"]: it for it in run.json["seats"]}
    assert len(run.json["seats"]) == 8
    assert {*seats} == {
        "Ann",
        "Bob",
        "Unnamed player",
        "Eli",
        "Sam Lee",
        "Sam Lee (2)",
        "fay",
        "Gus",
    }
    assert [seats[it]["table"] for it in ("Ann", "Bob", "Gus", "Eli")] == ["2", "2", "2", "Red"]
    assert [it for it in seats if LEADER in seats[it]["roles"]] == ["Ann", "Sam Lee (2)"]
    assert "Hitman" in seats["Bob"]["roles"] and "Fixer" in seats["fay"]["roles"]
    assert [it["line"] for it in run.problems if it["code"] == "wish-unmet"] == [9]
    assert "@" not in run.out and not any(b"@" in data for data in tree("room").values())
    assert check_files(["room"]).problems == ()


def test_only_questions_that_ask_for_a_table_or_a_role_are_taken_for_them():
    asked = "Which table do you want to sit at?,What role do you want to play?"
    other = "Anything the table should know?,Role-playing experience"
    result = seat(f"Name,{asked},{other}\nA,1,Leader,Deaf,Some\n", table_size=1)
    assert [it.key for it in result.columns] == ["player", "table", "role", "facts", "facts"]


def test_an_early_wish_gives_way_to_one_that_has_no_second_choice():
    result = seat("Player,Role\nA,Leader or Fixer\nB,Hitman\nC,Leader\n")
    assert "wish-unmet" not in codes(result) and LEADER in by_player(result)["C"].roles


def test_wishes_are_spread_over_even_tables_with_their_own_missions():
    roles = ["Hitman"] * 4 + ["Leader"] * 5 + [""] * 8
    result = seat("Name,Role\n" + "".join(f"P{n},{role}\n" for n, role in enumerate(roles)))
    assert sorted(sizes(result)) == [4, 4, 4, 5]
    assert len({by_player(result)[f"P{n}"].table for n in range(4)}) == 4
    assert [it.line for it in result.problems] == [10]
    assert len({night["mission"] for night in saved("*/night.yaml")}) == 4


@pytest.mark.parametrize(
    "rules", [{"budget": 4}, {"budget": 17}, {"budget": 99}, {"creation": "array"}]
)
def test_teams_are_legal_with_one_leader_under_any_house_rules(mirrors, rules):
    rules = type(mirrors)(**vars(mirrors) | rules)
    wanted = [Wanted(area, area) for area in (*rules.aoes, "mars")]
    team = cast(rules, wanted, Random(1))
    after = [*team, *cast(rules, [Wanted("pluto", "pluto")], Random(1), team)]
    assert all(rules.spending.allows(build) for build in after) and leader_candidates(
        rules, after
    ) == [0]
    assert experts(rules, after)[:-1] == experts(rules, team)
    assert all(it.wish in held for it, held in zip(wanted, experts(rules, team), strict=True))
    assert "pluto" in experts(rules, after)[-1]


def test_generated_agents_differ_across_the_room_when_aliases_run_out(write):
    write("pack/content/shared/aliases.yaml", "remove: [all]\nentries: [{id: a, text: Owl}]")
    assert seat(players(10), options={"packs": ["pack"]}).ok
    agents = saved("*/agents/*")
    assert [len({it[key] for it in agents}) for key in ("name", "alias", "face")] == [10] * 3


def test_brought_agents_are_kept_and_half_agents_completed():
    result = seat(
        f"Your name,Character name,Role,{RANKS}\n"
        "A,Vera,Hitman,1,4,4,4,1\nB,Ida,,,,,,\nC,Kim,,5,5,5,1,1\nD,Lou,Leader,5,1,1,5,5\n"
    )
    agents = {it["player"]: it for it in saved("*/agents/*")}
    assert list(agents["A"]["expertise"].values()) == [1, 4, 4, 4, 1] and "alias" not in agents["A"]
    assert agents["B"]["name"] == "Ida" and agents["B"]["expertise"]["saturn"] < 5
    assert saved("*/night.yaml")[0]["leader"] == "Lou"
    assert [it.line for it in result.problems if it.code == "wish-unmet"] == [2]


def test_each_spy_has_a_table_and_the_same_mission_is_an_option():
    sheet = "Player,Table\nA,1\nB,1\nC,\n"
    result = seat(sheet, "superspy", {"mission": "drawn"})
    assert sizes(result) == [1, 1, 1] and codes(result) == {"wish-unmet": 1}
    assert len({night["secrets"]["villain"] for night in saved("*/night.yaml")}) == 3
    shutil.rmtree("room")
    seat(sheet, "superspy", {"mission": "drawn"}, same_mission=True)
    seat(sheet + "D,\n", "superspy")
    assert len({str([it["secrets"], it["seed"], it["title"]]) for it in saved("*/night.yaml")}) == 1


def test_a_late_arrival_changes_nobody():
    first = seat(CARELESS, options={"era": "modern"})
    edited = Path(by_player(first)["Ann"].file)
    edited.write_text(edited.read_text("utf-8").replace("name: ", "# Mine\nname: Dr ", 1), "utf-8")
    before = tree("room")
    assert seat(CARELESS).written == ()
    result = seat(CARELESS + "2027-01-04 10:00:00,sam3@example.org,Sam Lee,Hitman,2,\n")
    after, (new,) = tree("room"), [it for it in result.seats if it.new]
    assert [name for name in before if before[name] != after[name]] == ["room.yaml"]
    assert (new.player, new.table, new.roles[0]) == ("Sam Lee (3)", "2", "Hitman")
    assert all(by_player(result)[it.player].roles == it.roles for it in first.seats)
    assert {it.file: it.sheets for it in result.reprint} == {
        "table-2/start-here.pdf": (),
        "table-2/dossiers.pdf": (new.agent,),
        "table-2/allocation-and-clock.pdf": (),
        "table-2/props.pdf": (),
        "table-2/secret/mission.pdf": (),
        "table-2/secret/orders.pdf": (),
        "seating.pdf": (),
    }
    assert codes(seat(CARELESS, options={"era": "cold-war"})) == {"already-seated": 1}


def test_a_late_agent_who_ties_with_the_leader_does_not_take_over():
    sheet = f"Player,Character,{RANKS}\nA,Vera,5,5,5,1,1\nB,Ida,1,1,5,5,5\n"
    seat(sheet)
    night = Path("room/table-1/night.yaml")
    night.write_text(f"# Mine\n{night.read_text('utf-8')}", "utf-8")
    result = seat(sheet + "C,Kim,5,1,1,5,5\n")
    assert [it.player for it in result.seats if LEADER in it.roles] == ["A"]
    assert night.read_text("utf-8").startswith("# Mine") and check_files(["room"]).ok


def test_late_arrivals_open_a_table_only_when_they_fill_one():
    seat(players(6), table_size=3)
    assert sizes(seat(players(7))) == [4, 3]
    assert sizes(seat(players(10))) == [4, 3, 3]


def test_the_saved_room_still_takes_a_late_arrival():
    shutil.copytree(ROOT / "tests/formats/1/room", "room")
    result = seat("Player,Role\nAnn,Leader\nBob,Hitman\nCy,Shade\n")
    assert [(it.player, it.new) for it in result.seats] == [
        ("Ann", False),
        ("Bob", False),
        ("Cy", True),
    ]
    assert result.problems == ()


@pytest.mark.parametrize(
    ("sheet", "more", "code"),
    [
        (players(601), {}, "over-limit"),
        (players(101), {"table_size": 1}, "over-limit"),
        (players(2), {"tables": 3}, "team-size"),
        ("Table,Role\n1,Hitman\n", {}, "missing-key"),
        (f"Player,{RANKS}\nA,5,5,5,5,5\n", {}, "illegal-build"),
    ],
    ids=range(5),
)
def test_what_cannot_be_seated_writes_nothing(sheet, more, code):
    assert codes(seat(sheet, **more)) == {code: 1} and not Path("room").exists()


def test_sizes_that_no_sheet_could_meet():
    for game, size in product(["mirrors", "superspy"], [0, 25]):
        with pytest.raises(WrongCall):
            seat(players(2), game, table_size=size)
