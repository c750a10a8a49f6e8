from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spypress.base.problems import Problems
from spypress.read.plain_values import tidied, values_of
from spypress.read.splicing import splice
from spypress.read.yaml_file import read_fields

FILE = """\
# Véra’s file
name: Vera   # as in her passport
alias: "Nightjar"
player:
ranks:
  # the good ones
  a: 1  # cheap
  b: 2
flow: {a: 1, b: 2}  # on one line
scars:
- knee  # Vienna
# since last spring
- ear
notes: |  # private
  Room #4
  second line

# the end
"""


def as_typed(above, key):
    return str(key)


def read(text):
    Path("spliced.yaml").write_bytes(text.encode())
    problems = Problems()
    values = tidied(values_of(read_fields(Path("spliced.yaml"), problems), as_typed))
    assert not problems.has_errors
    return values


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        ({}, "", ""),
        ({"name": "Agent #7"}, "name: Vera ", "name: 'Agent #7' "),
        ({"alias": "007"}, '"Nightjar"', '"007"'),
        ({"player": "No"}, "player:", "player: 'No'"),
        ({"ranks": {"a": "5", "b": "2"}}, "a: 1  #", "a: 5  #"),
        ({"ranks": {"a": "1", "b": "2", "c": "3"}}, "  b: 2\n", "  b: 2\n  c: 3\n"),
        ({"flow": {"b": "2", "c": "3"}}, "{a: 1, b: 2}", "{b: 2, c: 3}"),
        ({"flow": {"a": "1"}}, "{a: 1, b: 2}", "{a: 1}"),
        ({"scars": ["knee", "ear", "a: b"]}, "- ear\n", "- ear\n- 'a: b'\n"),
        ({"scars": ["ear"]}, "- knee  # Vienna", "# Vienna"),
        ({"name": None}, "name: Vera   #", "#"),
        ({"quirk": "Hums"}, "second line\n", "second line\nquirk: Hums\n"),
        (
            {"notes": "One\nTwo"},
            "notes: |  # private\n  Room #4\n  second line",
            "# private\nnotes: |-\n  One\n  Two",
        ),
    ],
)
def test_only_what_changed_is_rewritten(change, old, new):
    assert splice(FILE, tidied(read(FILE) | change), as_typed) == FILE.replace(old, new)


def test_windows_line_ends_and_mark_are_kept():
    text = "\ufeff" + FILE.replace("\n", "\r\n")
    assert splice(text, read(FILE) | {"name": "Zoë"}, as_typed) == text.replace("Vera", "Zoë")


def test_a_change_that_would_reach_another_key_is_refused():
    assert splice("a: &x one\nb: *x\n", {"a": "two", "b": "one"}, as_typed) is None


WORDS = st.text("ab7 #:-[]{},'\"\n&*!|>é\\~", max_size=8) | st.sampled_from(["null", "true", "07"])
VALUES = WORDS | st.lists(WORDS, max_size=3) | st.dictionaries(st.sampled_from("abc"), WORDS)
KEYS = st.sampled_from(["name", "alias", "player", "ranks", "flow", "scars", "notes", "new"])


@pytest.mark.parametrize(
    "file",
    [
        FILE,
        "name: Vera",
        "---\n  name: Vera  # indented\n  ranks: {}\n  flow: {a: , b: 1,}\n  player:\n...\n",
        '{"name": "Vera",  # braces\n "scars": [a, b],\n "ranks": {"a": 1}}\n',
        "name: >\n  Vera\nranks:\n  a:\nscars:\n  - {a: b}\n  -\n  - c: d\nnotes: |+\n  x\n\n",
    ],
    ids=["usual", "one line", "indented", "braces", "blocks"],
)
def test_any_change_reads_back_and_keeps_every_comment(file):
    before = read(file)
    comments = [line[line.index("# ") :] for line in file.splitlines() if "# " in line]

    @settings(max_examples=30)
    @given(st.dictionaries(KEYS, VALUES, max_size=3))
    def change(changes):
        if wanted := tidied(before | changes):
            text = splice(file, wanted, as_typed)
            assert read(text) == wanted
            assert [comment for comment in comments if comment not in text] == []

    change()
