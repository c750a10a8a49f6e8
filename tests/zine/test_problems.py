"""Bad input is a problem with its file, line and hint, found without setting any type."""

from pathlib import Path

import pytest

BAD_MARKDOWN = [
    ("text\nand ![x](gone.png)", 2, "does not exist"),
    ("![x](one.md)", 1, "is not a picture"),
    ("![x](../outside.png)", 1, "leads outside"),
    ("![x](https://example.org/a.png)", 1, "not a file on this computer"),
    ("![x](a.png){width=300%}", 1, "300% wide"),
    ("## Vault\n\nsee\n[it](#valt)", 4, 'did you mean "vault"'),
    ("[it](two.md)", 1, "not one of this zine's chapters"),
    ("[it](file:///etc/hosts)", 1, "cannot be linked to"),
    ("|a|\n|-|\n|b|\n|[c](#no)|", 4, 'has the id "no"'),
    ("## A {#x}\n\ntext\n\n## B {#x}", 5, "used twice"),
    ("a[^gone]", 1, 'no footnote "gone"'),
    ("a[^n]\n\n[^n]: b[^n]", 3, "cannot have a footnote"),
    ("a[^n]\n\n[^n]: b\n[^n]: c", 4, "written twice"),
    ("a[^n]\n\n[^n]: b\n\n    - c", 5, "holds only text"),
    ("|a|b|\n|-|-|\n|1|2|3|", 3, "more cells"),
    ("::: sidebar\ntext", 1, "never closed"),
    ("::: sidbar\ntext\n:::", 1, 'did you mean "sidebar"'),
    ("text\n\n:::", 3, "closes no box"),
    ("::: d6\n- a\n- b\n- c\n- d\n:::", 1, "2, 3 or 6 rows, and this has 4"),
    ("::: d6\ntext\n:::", 1, "holds one list"),
    (">" * 40 + " deep", 1, "nested too deep"),
    ("#", 1, "no words"),
    ("# A {game=chess}", 1, "not a game"),
    ("# A {emblem=dial}", 1, "no emblem"),
    ("## A {game=mirrors}", 1, "cannot be set"),
    ("::vilain x", 1, 'did you mean "villain"'),
    ("::villain edith-vol", 1, 'did you mean "edith-voll"'),
    ("::villain edith-voll twice", 1, "no use for"),
    ("::odds", 1, "needs a game"),
    ("::odds superspy penalty=5", 1, "no penalties"),
    ("::odds mirrors dise=3", 1, 'did you mean "dice"'),
    ("::mission mirrors seed=x", 1, "whole number"),
    ("::d6 villains edith-voll", 1, "this has 1"),
    ("::d6 assets kind=gadgit", 1, 'did you mean "gadget"'),
    ("::sheet mirrors spy", 1, "dossier, planning"),
    ("- ::sheet mirrors dossier", 1, "cannot be inside"),
    ("::cards mirrors questions nope", 1, "not a card in questions"),
    ("\n::agent gone.yaml", 2, "does not exist"),
    ("::agent zine.yaml", 1, "is not an agent"),
]


@pytest.mark.parametrize(("markdown", "line", "words"), BAD_MARKDOWN)
def test_bad_markdown(composed, zine, picture, markdown, line, words):
    picture("a.png", 4, 4)
    [problem] = composed(zine(markdown, "game: none")).problems
    assert (problem.severity, problem.file, problem.line) == ("error", "one.md", line)
    assert problem.hint
    assert words in f"{problem.message} {problem.hint}"


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("size: a6", "not a size"),
        ("language: Deutsch!", "not a language code"),
        ("cover: gone.png", "does not exist"),
        ("house_rules: {tyme: penalty}", '"tyme" is not a key'),
        ("house_rules: fast", "set of keys"),
        ("autor: Me", '"autor" is not a key'),
    ],
)
def test_bad_manifest(spypress, zine, more, words):
    [problem] = spypress("zine", zine("text", more), "--json", code=1).problems
    assert (problem["file"], problem["line"]) == ("zine.yaml", 3)
    assert words in problem["message"]
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("path", "words"),
    [("one.odt", "as a Word file"), ("empty", "no zine.yaml"), ("gone", "does not exist")],
)
def test_bad_paths(spypress, write, path, words):
    write("one.odt", "text")
    write("empty/other.txt", "")
    assert words in spypress("zine", path, code=1).err


def test_every_problem_is_reported_at_once(spypress, zine):
    run = spypress("check", zine("[a](#b)\n\n::odds\n\n![c](d.png)\n\n[^e]: f"), "--json", code=1)
    found = [(problem["line"], problem["severity"]) for problem in run.problems]
    assert found == [(1, "error"), (3, "error"), (5, "error"), (7, "warning")]


def test_a_sheet_does_not_go_in_a_mini_zine(spypress, zine):
    run = spypress("zine", zine("::sheet superspy spy"), "--for", "mini", code=1)
    assert "one.md:1:1: error: ::sheet needs a larger page" in run.err


def test_front_matter_is_set_aside_with_a_warning_and_lines_keep_their_numbers(spypress, zine):
    run = spypress("check", zine("---\ntitle: A\n---\n\n[a](#title-a)"), "--json", code=1)
    assert [(p["line"], p["severity"]) for p in run.problems] == [(1, "warning"), (5, "error")]


@pytest.mark.pango
def test_text_that_a_template_hides_is_an_error(spypress, zine, write):
    write("pack/templates/zine/text.css", ".cited { display: none }")
    run = spypress("zine", zine("Seen.\n\n> Hidden.", "packs: [pack]"), code=1)
    assert 'one.md:3:1: error: part of "Hidden." could not be put on a page' in run.err


def test_a_list_that_has_outgrown_its_table_gives_its_first_rows(spypress, zine):
    [problem] = spypress("check", zine("::d66 locations"), "--json").problems
    assert problem["code"] == "dice-table" and "the first 36 of" in problem["message"]
