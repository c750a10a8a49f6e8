"""A text that was not written for spypress, read as it is. No type is set here."""

import re
from base64 import b64encode
from pathlib import Path

import pytest

from paper import ROOT, page_texts
from spypress.loading.loader import Loader
from spypress.zine.blocks import live as live_blocks
from spypress.zine.blocks.menu import insertable_blocks
from spypress.zine.manuscript import Credits


@pytest.mark.parametrize(
    ("name", "text", "title"),
    [
        ("a.md", "# The Mill\n\n## One\n\ntext", "The Mill"),
        ("a.md", "---\ntitle: 007 %%spoiler%%\n---\n# One\n\ntext", "007"),
        ("a.md", "---\nlayout: page\ntitle: Menu\n---\n# The Mill\n\ntext", "The Mill"),
        ("a.md", "# **The Mill** {#the-mill’s}\n\ntext", "The Mill"),
        ("the-old_mill.md", "Only text.", "The old mill"),
        ("Mill Rules.md", "# One\n\na\n\n# Two\n\nb\n\n# Three\n\nc", "Mill Rules"),
        ("Draft 3.md", "# The Mill\n\n# One\n\na\n\n# Two\n\nb", "The Mill"),
    ],
)
def test_the_title_comes_from_the_text(composed, write, name, text, title):
    assert composed(write(name, text)).script.manifest.title == title


def test_a_folder_is_read_in_natural_order(composed, write):
    for name in ("10 Ten", "2 Two", "README", "3 Part/1 Inner", ".trash/Gone"):
        write(f"Mill/{name}.md", f"In {Path(name).name}.")
    write("Mill/old.odt", "")
    found = composed("Mill")
    assert [it.title for it in found.script.contents] == ["README", "Two", "Part", "Ten"]
    assert (found.script.manifest.title, found.codes) == ("Mill", [("unread-file", "warning")])


def test_a_manifest_written_from_a_text_gives_the_same_zine(spypress, composed, write):
    write("Mill/2 b: c.md".replace(":", " #"), '---\nauthor: "No"\n---\n"One" [x](#gone)')
    write("Mill/10.md", "# Two\n\ntext")
    before = composed("Mill")
    spypress("new", "zine", "--from", "Mill")
    after = composed("Mill/zine.yaml")
    assert (after.html, after.codes) == (before.html, before.codes)
    assert after.script.manifest.author == "No"
    assert "zine.yaml" in spypress("new", "zine", "--from", "Mill", "--paper", "a4", code=1).err


SLIPS = [
    ("[keep](#gone)", "keep", "unknown-id"),
    ("[keep](other.md)", "keep", "unknown-id"),
    ("[keep](ftp://example.org)", "keep", "bad-link"),
    ("[[Gone|keep]]", "keep", "unknown-id"),
    ("![Map](https://example.org/a.png)", "Missing picture: Map", "out-of-reach"),
    ("![[gone.png]]", "Missing picture: gone.png", "missing-file"),
    ("![Map](data:image/png;base64,AAAAA)", "Missing picture: Map", "bad-picture"),
    ("|a|b|\n|-|-|\n|1|2|*keep*|", "a b 1 2 keep", "ragged-table"),
    ("## A {#x}\n\na\n\n## B {#x}\n\nb", "A a B b", "given-twice"),
    ("## Twice\n\n## Twice\n\na", "Twice a", "given-twice"),
    ("##\n\na", "a", "no-value"),
    ("a[^gone]", "a[^gone]", "bad-footnote"),
    ("a[^n]\n\n[^n]: b\n\n    - c", "a b c", "bad-footnote"),
    ("a^[" + "long " * 400 + "]", "a [" + "long " * 400 + "]", "bad-footnote"),
    ("::: tip Mind\nkeep\n:::", "tip Mind keep", "unknown-name"),
    ("::: sidebar\nkeep", "keep", "bad-box"),
    ("::wave at her", "::wave at her", "unknown-name"),
    ("Dear <name>,", "Dear <name>,", "other-markup"),
    ("<script>alert(1)</script>\n\na", "a", "other-markup"),
    ("a <span hidden>b</span> c", "a c", "other-markup"),
    ('<b onclick="x()">a</b>', "a", "other-markup"),
    ("a\n{: .note }", "a", "other-markup"),
    ("[One\t3](#one)\n\na", "a", "other-markup"),
    ("a %% b\n\nc", "a", "open-comment"),
]


@pytest.mark.parametrize(("typed", "printed", "code"), SLIPS, ids=[it[0][:30] for it in SLIPS])
def test_what_can_be_printed_is_printed_with_a_warning(loose, typed, printed, code):
    found = loose(f"# T\n\n{typed}\n")
    assert (found.words, found.codes) == (f"T {printed}", [(code, "warning")])
    assert found.problems[0].line >= 3 and found.problems[0].hint


def test_like_warnings_are_counted_together(loose):
    found = loose("# T\n\n" + "".join(f"[a](#gone{n})\n" for n in range(200)))
    assert len(found.problems) == 4
    assert "and 196 more like it: line 7, line 8" in found.problems[-1].message


@pytest.mark.parametrize(
    "typed",
    [
        "a <!-- spoiler --> b",
        "a %%spoiler%% b",
        "a\n\n%%\n# spoiler\n\n```\nspoiler\n%%\n\nb",
        "a\n<!--\n\n::villain spoiler\n\n-->\nb",
        "## a <!-- spoiler -->\n\nb",
        "::: sidebar a %%spoiler%%\nb\n:::",
        "|a|\n|-|\n<!-- |spoiler| -->\n|b %%spoiler | too%%|",
        "> a\n> %%spoiler%%\n> b",
        "- ```\n  a\n  ```\n\n%%spoiler%%\n\n```\nb\n```",
        "a^[b<!--spoiler-->]",
        "<table><tr><td>a<!-- spoiler --><td>b %%spoiler%%</table>",
    ],
)
def test_comments_never_print(composed, zine, typed):
    found = composed(zine(typed))
    assert (found.words, found.codes) == ("a b", [])


def test_code_shows_a_comment_and_lines_keep_their_numbers(loose):
    found = loose("# T\n<!--\n\n-->\n`%%a%%` 9%%\n\n```\n<!-- b -->\n```\n[c](#gone)")
    assert found.words == "T %%a%% 9%% <!-- b --> c"
    assert [problem.line for problem in found.problems] == [10]


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("a<br>b<sup>2</sup> <B>c</B>", "a<br>b<sup>2</sup> <b>c</b>"),
        ("*a <b>b* c</b>", "<em>a <b>b</b></em> c"),
        ("==a *b*== and x == y", "<mark>a <em>b</em></mark> and x == y"),
        (r"1\. a\-b \[c\] \!", "1. a-b [c] !"),
        ('<div align="center">\n    **a**\n</div>', "<p><b>a</b></p>"),
        ("<table><tr><th colspan=2>a<tr><td>b<td>c</table>", '<th colspan="2">a</th></tr>'),
        ("<table><tr><td rowspan=2>a<td>b<tr><td>c</table>", "<tr><td></td><td>c</td></tr>"),
        ("> [!tip]- Mind *it*\n> a", "<div><p>Mind <em>it</em></p><p>a</p></div>"),
        ("> [!note]\n> a", "<p>Note</p><p>a</p>"),
        ("- [x] a", "<li>a</li>"),
        ('She\'s "in"', "She’s “in”"),
        ("#### Deep\n\na", "<h2>Deep</h2>"),
    ],
)
def test_other_programs_marks(loose, typed, html):
    found = loose(f"# T\n\n{typed}")
    assert html in found.html and not found.codes


def test_an_obsidian_vault(composed, write, picture):
    write("vault/.obsidian/app.json", "{}")
    picture("vault/files/deep/Old Map.png", 40, 30)
    write("vault/Mill/A.md", "[[B#The Loft|up]] [[b]]\n[[B#^key1]] ![[old map.png|350]]")
    write("vault/Mill/B.md", "## The Loft\n\nA key. ^key1")
    found = composed("vault/Mill")
    assert found.codes == [] and found.words == "A up b B B The Loft A key."
    assert '<a href="#part-2">up</a> <a href="#part-1">b</a><br><a href="#spot-0">' in found.html
    assert [(it["width"], it["caption"]) for it in found.pictures] == [(50, "")]


def test_double_brackets_stay_text_in_a_strict_zine(composed, zine):
    found = composed(zine('[[REDACTED]] "x"'))
    assert (found.words, found.codes) == ("[[REDACTED]] “x”", [("unknown-id", "warning")])


def test_pictures_written_into_the_text(loose, picture, monkeypatch):
    """Their data is no part of the text's own limit."""
    data = b64encode(Path(picture("a.png", 40, 30)).read_bytes() + bytes(2**21)).decode()
    typed = f"# T\n\n![][image1]\n\n[image1]: <data:image/png;base64,{data}>"
    assert [it["picture"].width for it in loose(typed).pictures] == [40]
    monkeypatch.setattr(live_blocks, "MOST_EMBEDDED_MEGABYTES", 1)
    assert "over 1 MB" in loose(typed).problems[0].message


def test_our_credits_come_only_with_our_content(loose):
    assert loose("# T\n\ntext").script.credits == Credits([], [])
    script = loose("# T\n\n::rules mirrors risks").script
    credit, mark = script.credits.games
    assert "John Wick" in credit and mark.startswith("† marks")
    assert [
        it.context["emblem"] for it in script.pieces if getattr(it, "name", "") == "opener"
    ] == ["mirrors"]


@pytest.mark.parametrize(
    "typed", ["<ul><li>" * 200, "<b>" * 200 + "a", "|a" * 101 + "\n" + "|-" * 101]
)
def test_limits(loose, typed):
    assert loose(f"# T\n\n{typed}").codes == [("over-limit", "error")]


def test_a_saved_zine_keeps_its_own_style(composed):
    found = composed(Path(__file__).parents[1] / "formats" / "1" / "own-zine")
    assert found.codes == [] and 'by "night". See the loft .' in found.words
    assert [it.game for it in found.script.contents] == ["own-800000", "own-008080"]
    assert "".join(map(str, found.script.pieces)).count("across-2") == 2


def test_every_kind_of_block_that_is_offered_can_be_inserted(composed, zine):
    offered = insertable_blocks(Loader().content())
    # One of each list's entries will do.
    lines = {
        (it.kind, it.title if it.kind != "entry" else it.line.split()[1], it.game): it.line
        for it in offered
    }
    assert {it.kind for it in offered} == {*live_blocks.EXAMPLES} - {"agent", "villain", "index"}
    assert composed(zine("\n\n".join(lines.values()))).codes == []


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Roll d%% now.\n\nRules.\n\nRoll 2D%% again.", "Roll d%% now. Rules. Roll 2D%% again."),
        ("Roll d%% now. %%not on a d%% spoiler%% Go.", "Roll d%% now. Go."),
        ("Pay 50%% now,\n\nand 20%% later.", "Pay 50%% now, and 20%% later."),
        ("She lied%%spoiler%% in room 12%% spoiler %%.", "She lied in room 12."),
    ],
)
def test_percentile_dice_open_no_comment(loose, typed, printed):
    found = loose(f"# T\n\n{typed}")
    assert (found.words, found.codes) == (f"T {printed}", [])


@pytest.mark.parametrize("mark", ["publish: false", "Draft: True", 'published: "no"'])
def test_a_note_that_is_kept_back_is_left_out_and_named(composed, write, mark):
    write("notes/a.md", f"---\n{mark}\n---\n# Spoilers\n\nThe miller did it.")
    write("notes/b.md", "---\ndraft: false\n---\n# Mill\n\nOpen.")
    listed = write("zine.yaml", "title: Mill\nchapters: [notes/a.md, notes/b.md]")
    for found in (composed("notes"), composed(listed)):
        assert (found.script.manifest.title, found.words) == ("Mill", "Mill Open.")
        assert [Path(it.file).name for it in found.problems if it.code == "hidden"] == ["a.md"]
    assert "miller" in composed("notes/a.md").words
    Path("notes/b.md").unlink()
    assert ("nothing-found", "error") in composed("notes").codes


def test_a_cells_second_line_stays_in_its_cell(loose):
    found = loose(
        "# T\n\n| d2 | Find |\n|-|-|\n| 1 | A lamp.\n\nWarm. |\n| 2 | A key |\n\nAfter | it |"
    )
    assert "<td>A lamp.<br><br>Warm.</td></tr><tr><td>2</td>" in found.html
    assert ("<p>After | it |</p>" in found.html, found.codes) == (True, [])


@pytest.mark.pango
def test_a_table_in_parts_may_have_a_block_id(spypress, write):
    row = "| Cadet " + "| extraordinarily " * 8 + "|\n"
    text = f"# T\n\nSee [[#^ranks]].\n\n{row}{'|-' * 9}|\n{row.replace('Cadet', 'Ann ^ann')}^ranks"
    run = spypress("zine", write("t.md", text), "--for", "screen", "--json")
    assert (len(run.written), run.problems) == (1, [])


def test_each_key_that_a_new_manifest_offers_is_valid(spypress, write, picture):
    spypress("new", "zine", "--from", write("t.md", "# T\n\nText."))
    offered = re.sub(r"(?m)^# (?=\w+: )", "", Path("zine.yaml").read_text("utf-8"))
    assert "\nblurb: " in offered
    for name in ("front.jpg", "back.jpg"):
        picture(name, 9, 9)
    write("MyTitles.ttf", next((ROOT / "fonts").glob("*.ttf")).read_bytes())
    assert spypress("check", write("zine.yaml", offered), "--json").problems == []


@pytest.mark.pango
def test_numbers_that_rise_with_gaps_are_kept(spypress, write):
    text = "# T\n\n3. Hall\n7. Loft\n\nThen:\n\n1. Go\n1. Stop\n\n<ol type=A><li>North</li></ol>"
    [path] = spypress("zine", write("t.md", text), "--for", "screen", "--json").written
    assert re.findall(r"\b\w\.", page_texts(path)[2]) == ["3.", "7.", "1.", "2.", "A."]


@pytest.mark.parametrize("style", ["DISPLAY:none", "visibility: hidden", "opacity:0"])
def test_html_that_a_browser_would_not_show_is_left_out(loose, style):
    text = f'# T\n\nA <span style="{style}">spoiler</span>\n\n<div style="{style}">spoiler</div>'
    assert loose(text).words == "T A"


def test_emphasis_is_parted_where_the_direction_changes(loose):
    found = loose("# T\n\nHe *said שלום* עולם to me.")
    assert '<em>said </em><span dir="rtl"><em>שלום</em> עולם</span>' in found.html
    assert found.codes == []
