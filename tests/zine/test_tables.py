"""Tables that are too wide, and dice tables. No type is set here."""

import re

import pytest

LONG = "Candlesticks"


def markdown(*rows):
    lines = [rows[0], ["-"] * len(rows[0]), *rows[1:]]
    return "\n".join(f"|{'|'.join(map(str, line))}|" for line in lines)


def rows_of(found):
    return [re.findall("<t[dh]>(.*?)</t", row) for row in found.html.split("<tr>")[1:]]


@pytest.mark.parametrize("head", [("d12", "Item"), ("", ""), ("No.", "Item")])
@pytest.mark.parametrize("roll", [lambda r, c: 3 * c + r + 1, lambda r, c: 4 * r + c + 1])
def test_entries_side_by_side_keep_their_rolls(composed, zine, head, roll):
    body = [[it for c in range(4) for it in (roll(r, c), f"{LONG}{roll(r, c)}")] for r in range(3)]
    found = composed(zine(markdown(head * 4, *body)))
    rows = rows_of(found)[any(head) :]
    assert len(rows[0]) < 8 and found.codes == []
    pairs = [(row[at], row[at + 1]) for at in range(0, len(rows[0]), 2) for row in rows]
    assert pairs == [(str(n), f"{LONG}{n}") for n in range(1, 13)]


def test_each_part_repeats_the_roll_that_its_columns_belong_to(composed, zine):
    head = ["d4", "A", "B", "d6", "C", "D", "E", "F", "G"]
    rows = rows_of(composed(zine(markdown(head, ["1-4", LONG, LONG, "1-6", *[LONG] * 5]))))
    assert [row[0] for row in rows[::2]] == ["d4", "d6"]
    assert {cell for row in rows[::2] for cell in row} == set(head)


@pytest.mark.parametrize(
    ("die", "items", "rolls"),
    [
        ("d4", "abcd", "1 2 3 4"),
        ("d20", "abcd", "1–5 6–10 11–15 16–20"),
        ("d100", "ab", "1–50 51–100"),
        ("2d6", "abcdefghijk", "2 3 4 5 6 7 8 9 10 11 12"),
        ("2d6", ["2-6: a", "7: b", "8+: c"], "2–6 7 8+"),
        ("d100", ["01-95 a", "96-00 b"], "01–95 96–00"),
        ("d4", ["2 rats", "3 bats"], "1–2 3–4"),
        ("d6", "ab", "⚀–⚂ ⚃–⚅"),
    ],
)
def test_a_list_is_numbered_for_its_die(composed, zine, die, items, rolls):
    found = composed(zine(f"::: {die}\n" + "".join(f"- {it}\n" for it in items) + ":::"))
    assert (re.findall("<div><div>([^<]+)</div>", found.html), found.codes) == (rolls.split(), [])


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("::: d8\n- a\n- b\n- c\n:::", "d8 table has no row for 4–8"),
        ("::: d4\n- a\n- b\n- c\n- d\n- e\n:::", "rows that it cannot roll"),
        ("::: d6\n- 1-3: a\n- 3-6: b\n:::", "more than one row for 3"),
        (markdown(["2d6", "x"], ["2–6", "a"], ["8–12", "b"]), "2d6 table has no row for 7"),
        (markdown(["d66", "x"], ["11-36", "a"], ["42-66", "b"]), "no row for 41"),
        (
            "::: d10\n" + markdown(["Roll", "x"], ["1-5", "a"], ["5-9", "b"]) + "\n:::",
            "10, and more",
        ),
    ],
)
def test_a_gap_or_an_overlap_is_a_warning(composed, zine, typed, said):
    [problem] = composed(zine(typed)).problems
    assert (problem.code, problem.severity) == ("dice-table", "warning")
    assert said in problem.message
