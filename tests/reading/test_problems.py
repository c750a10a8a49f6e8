from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from samples import IDA, NIGHT, SPY_NIGHT, TOM, VERA, write_team
from spypress.jobs import check_files


def only_problem(spypress, name, code=1):
    [problem] = spypress("check", name, "--json", code=code).problems
    return f"{problem['line']}:{problem['column']} {problem['message']} / {problem['hint']}"


def test_a_problem_reads_like_this(spypress, write):
    write("team/vera.yaml", VERA.replace("mercury", "mercry"))
    write("team/tom.yaml", TOM.replace("saturn: 1", "saturn: 2"))
    assert spypress("check", "team", code=1).err.splitlines() == [
        "team/tom.yaml:4:1: error: these ranks cost 34 points; the budget is 30",
        "  hint: Saturn at 1 instead of 2 would save 4",
        'team/vera.yaml:5:33: error: "mercry" is not an Area of Expertise',
        '  hint: did you mean "mercury"?',
        "2 errors. Nothing was written.",
    ]


def test_all_problems_come_at_once(spypress, write):
    write(
        "a.yaml",
        "game: mirrors\nalais: X\nplayer: A\nplayer: B\ntrust_dice: lots\n"
        "expertise: {saturn: 5, mars: 5, mercury: 5, vulcan: 5, pluto: 5}\n"
        "house_rules: {time: never}\nportrait: gone.png\n",
    )
    problems = spypress("check", "a.yaml", "--json", code=1).problems
    assert [problem["line"] for problem in problems] == [1, 2, 4, 5, 6, 7, 8]
    assert all(problem["hint"] and problem["column"] for problem in problems)


@pytest.mark.pango
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (VERA.replace("Nightjar", "Agent #7"), '3:8 YAML cuts this text off at the "#"'),
        (VERA.replace("Nightjar", "#7"), "YAML cuts this text"),
        (VERA.replace("Nightjar", "Dr. No: Returns"), "3:14 the colon in this text"),
        (VERA.replace("Nightjar", "[REDACTED]"), "should be text, not a list"),
        (VERA + "notes: [REDACTED]\n", "should be text, not a list"),
        (VERA.replace("Nightjar", "!Bang Bang"), 'starts with "!"'),
        (VERA.replace("Bureau Nine", "&Sons Ltd"), 'YAML drops "&Sons"'),
        (VERA.replace("Nightjar", "*Star"), 'starts with "*"'),
        (VERA.replace("Nightjar", '"Night'), "3:8 this quotation mark is never closed"),
        (VERA.replace("alias: ", "alias:"), "3:6 a space is missing"),
        (VERA + "house_rules:\n\ttime: drain\n", "7:1 this line is indented with a tab"),
        (VERA + "Alias: Again\n", '6:1 "Alias" is given twice / it is also on line 3'),
        (VERA.replace("pluto: 4", "pluto: 4, shade: 4"), '"pluto" and "shade" are the same'),
        (VERA.replace(", pluto: 4", ""), "there is no number for pluto"),
        (VERA.replace("pluto: 4", "pluto: 6"), "6 is too high / use a whole number from 1 to 5"),
        (VERA.replace("pluto: 4", "pluto: 3.5"), '"3.5" is not a whole number'),
        (VERA + "format: 2\nnew_key: 1\n", "upgrade spypress"),
        (VERA.replace("mirrors", "mirors"), 'did you mean "mirrors"?'),
        (VERA + "house_rules: {assets: 2}\n", '"assets" is not a key that belongs here'),
        (VERA + "house_rules: {bands: [5, 5, 9]}\n", "three rising numbers"),
        (TOM + "house_rules: {creation: array}\n", "use each of 5-4-3-2-1 once"),
        (VERA + "notes: a\x07b\n", "6:9 there is a control character"),
        (VERA + "notes: " + "[" * 500 + "]" * 500, "nested over 20 deep"),
        (VERA + "notes: " + "x" * 20_001, "the limit is 20,000"),
        (IDA.replace("sneaking: 2", "sneaking: 3"), "use 8 dice; there are exactly 7"),
        (IDA.replace("Love", "burned"), '"burned" is given twice'),
        (IDA.replace(", Love", ""), "an agent has 2 Motivations, not 1"),
        (IDA.replace("Burned, Love", ""), "an agent has 2 Motivations, not 0"),
        (IDA + "assets_spent: [a, b, c, d]\n", 'raise the house rule "assets"'),
        (IDA + "setbacks: 5\n", "takes 5 boxes; the sheet has 4"),
        (f"```yaml\n{VERA}```", "pasted with its ``` marks"),
        ("", "this file is empty"),
        ("just words", "not a set of keys"),
        ("time: sometimes\n", '"sometimes" is not a time rule'),
    ],
    ids=lambda value: value[-30:],
)
def test_each_mistake_is_named(spypress, write, text, expected):
    assert expected in only_problem(spypress, write("a.yaml", text))


def test_warnings_do_not_stop_a_job(spypress, write):
    write("a.yaml", VERA.replace("pluto: 4", "pluto: 3"))
    assert "only 28 of 30 points" in only_problem(spypress, "a.yaml", code=0)
    write("b.yaml", IDA.replace("Love", "Vengence"))
    assert 'did you mean "Vengeance"?' in only_problem(spypress, "b.yaml", code=0)


def test_an_alias_bomb_is_refused(spypress, write):
    lines = ["a0: &a0 [x, x]"] + [f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]" for n in range(1, 40)]
    assert "over 100,000 values" in only_problem(spypress, write("a.yaml", "\n".join(lines)))


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        (
            "leader: Anvil",
            '"Anvil" cannot lead without the highest Saturn / the leader must be "Heron"',
        ),
        ("leader: Herron", 'did you mean "Heron"?'),
        ("secrets: {abeyance: Heron}", "leads the team and cannot be in abeyance"),
        ("details: [{text: a, points: 3}, {text: b, points: 3}]", "5:51 only 1 detail a mission"),
        ("details: [{text: a, points: 4}]", "cannot earn 4 points"),
        ("details: [a, b]\nallocation: {Anvil: 3}", "add up to 3; the pool is 2"),
        ("details: [a, b]\nallocation: {Anvil: 1, Tom Achterberg: 1}", "has a share already"),
        ("details: [a, b, c]\nallocation: {Anvil: 3}\nhouse_rules: {pool_cap: 2}", "the pool is 2"),
        ("allocation: {Anvil: 3}", "there is no plan to share out"),
        ("pregenerate: 22", "from 1 to 24 agents"),
    ],
)
def test_a_night_is_checked_against_its_team(spypress, write, more, expected):
    write_team(write)
    assert expected in only_problem(spypress, write("night.yaml", NIGHT + more))


def test_a_tie_needs_a_leader(spypress, write):
    write("team/a.yaml", VERA)
    write("team/b.yaml", VERA.replace("Nightjar", "Twin").replace("Vera", "Una"))
    assert "tie for the highest Saturn" in only_problem(spypress, write("night.yaml", NIGHT))
    spypress("check", write("night.yaml", NIGHT + "leader: twin"))


def test_a_spy_night_has_one_spy_and_known_secrets(spypress, write):
    write("ida.yaml", IDA)
    assert "has one Spy" in only_problem(spypress, write("n.yaml", SPY_NIGHT + "pregenerate: 1"))
    write("n.yaml", SPY_NIGHT + "secrets: {villain: marshal-drevnick}")
    assert 'did you mean "marshal-drevnik"?' in only_problem(spypress, "n.yaml")
    write("ida.yaml", VERA)
    assert "this agent is for mirrors" in only_problem(spypress, write("n.yaml", SPY_NIGHT))


def test_house_rules_apply_in_order(spypress, write):
    def budget(*options):
        [problem] = spypress("check", *options, "--json", code=1).problems
        return problem["message"].split()[-1]

    write("pack/content/mirrors/rules.yaml", "budget: 29")
    write("plain.yaml", VERA)
    write("team/a.yaml", VERA + "house_rules: {budget: 28}")
    write("night.yaml", NIGHT + "house_rules: {budget: 27}")
    write("rules.yaml", "budget: 26")
    assert budget("plain.yaml", "--pack", "pack") == "29"
    assert budget("team", "--pack", "pack") == "28"
    assert budget("night.yaml", "--pack", "pack") == "27"
    assert budget("night.yaml", "--pack", "pack", "--rules", "rules.yaml") == "26"


def test_house_rules_for_the_other_game_are_not_passed_over(spypress, write):
    write("rules.yaml", "assets: 4")
    assert "are for superspy" in spypress("odds", "mirrors", "--rules", "rules.yaml", code=1).err


@pytest.mark.parametrize("reference", ["../outside.yaml", "link.yaml", "folder"])
def test_references_stay_within_reach(spypress, write, link, reference):
    outside = write("../outside.yaml", VERA).resolve()
    Path("folder").mkdir()
    if not reference.startswith(".."):
        link("link.yaml", outside)
        link("folder/link.yaml", outside)
    write("night.yaml", NIGHT.replace("team", reference))
    assert "--root DIR" in spypress("check", "night.yaml", code=1).err
    spypress("check", "night.yaml", "--root", "..")


def test_a_missing_file_gets_a_likely_name_or_none(spypress, write):
    write("vera.yaml", VERA)
    assert 'did you mean "vera.yaml"?' in spypress("check", "verra.yml", code=1).err
    assert "check the spelling" in spypress("check", "tom.yaml", code=1).err


def test_a_portrait_must_be_a_picture(spypress, write):
    write("me.png", "<svg xmlns='http://www.w3.org/2000/svg'/>")
    assert "is not a picture" in only_problem(spypress, write("a.yaml", VERA + "portrait: me.png"))


FRAGMENTS = [
    *"[]{}:,-#&*!|>'\"\t\n ?%@`\\",
    "\n  ",
    ": ",
    "- ",
    "\n---\n",
    "null",
    "[[]]",
    "{a}",
    "é",
    "\0",
]


@settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(
        [VERA, IDA, SPY_NIGHT.replace("agents", "avoid"), "bands: [1, 2, 3]\ntime: drain\n"]
    ),
    st.lists(
        st.tuples(st.integers(0, 140), st.integers(0, 9), st.sampled_from(FRAGMENTS)), max_size=3
    ),
)
def test_damaged_files_give_problems_and_never_a_traceback(write, text, edits):
    for at, length, fragment in edits:
        text = text[:at] + fragment + text[at + length :]
    for problem in check_files([write("a.yaml", text)]).problems:
        assert problem.file == "a.yaml"
        assert problem.hint
