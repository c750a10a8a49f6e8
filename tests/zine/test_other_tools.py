"""Texts from The Homebrewery and other programs, and folders of notes."""

import pytest

from paper import page_texts

BREW = """\
```metadata
title: The Marsh
renderer: V3
```
```css
.page { color: red }
```
# Mud
{color:red}

{{note,color:blue
##### Tides
The path {{pen,font-family:"a b" floods}}.
}}

{{monster,frame,wide
## Hound
___
**Armor Class** :: 12
:
***Bite.*** It bites `{{ }}`.
}}

{{descriptive
You smell x^2^ salt.
}}

{{display:none
Vera is the mole.
}}

\\column

Second. {{fas,fa-key}}

{{pageNumber,auto}}
{{footnote PART 1}}

\\page

Third.
"""


def test_homebrewery_prints_as_ours_does_with_one_warning(loose):
    ours = loose(
        "---\ntitle: The Marsh\n---\n# Mud\n\n::: sidebar Tides\nThe path floods.\n:::\n\n"
        ":::: wide\n::: stats\n## Hound\n___\nArmor Class: 12\n\n***Bite.*** It bites `{{ }}`.\n"
        ":::\n::::\n\n::: read-aloud\nYou smell x<sup>2</sup> salt.\n:::\n\n::columnbreak\n\n"
        "Second.\n\n::pagebreak\n\nThird."
    )
    brew = loose(BREW)
    assert (ours.codes, brew.codes) == ([], [("other-markup", "warning")])
    assert (brew.html, brew.script.manifest.title) == (ours.html, "The Marsh")
    assert brew.html.count("<div></div>") > 2 and "Vera" not in brew.html


def test_an_older_stat_block_is_a_stat_block(loose):
    found = loose("# A\n\n___\n> ## Hound\n> - **Speed** 30\n\n\\page\n\nB")
    assert '"stats' in "".join(it for it in found.script.pieces if isinstance(it, str))
    assert found.words == "A Hound Speed 30 B"


def test_braces_in_other_texts_stay(loose):
    assert loose("# A\n\nType {{name}} or std::vector {a: b}.").words.endswith(
        "{{name}} or std::vector {a: b}."
    )


@pytest.mark.parametrize(
    "typed",
    [
        '![Map](m.png){:height="36px" width="36px"} word',
        '![Map](m.png){:height="36px"} word',
        "![Map](m.png){width=3in height=2in #fig} word",
        "[word]{.smallcaps}",
        '[word](#a){target="_blank"}',
        "word\n{: .note }",
        "## word {.unnumbered}",
    ],
)
def test_attributes_do_not_print(loose, picture, typed):
    picture("m.png", 900, 900)
    found = loose(f"# A\n\n{typed}")
    assert (found.words, found.codes) == ("A word", [("other-markup", "warning")])


def outline(found):
    return [(it.title, [part.title for part in it.sections]) for it in found.script.contents]


def test_a_folders_own_note_opens_it_and_folders_keep_their_levels(spypress, composed, write):
    for name in (
        "Checks",
        "Rules",
        "Combat/Ambush",
        "Combat/Combat",
        "Gear/Axes",
        "Magic",
        "Magic/Runes",
    ):
        write(f"Rules/{name}.md", "Text.")
    wanted = [
        ("Rules", []),
        ("Checks", []),
        ("Combat", ["Ambush"]),
        ("Gear", ["Axes"]),
        ("Magic", ["Runes"]),
    ]
    assert outline(composed("Rules")) == wanted
    spypress("new", "zine", "--from", "Rules")
    assert outline(composed("Rules/zine.yaml")) == wanted


def test_a_folder_that_holds_the_whole_text_is_no_level(composed, write):
    for name in ("index", "chapters/1 Arrival", "chapters/2 Cellar"):
        write(f"Book/{name}.md", "Text.")
    assert [title for title, _ in outline(composed("Book"))][1:] == ["Arrival", "Cellar"]


def test_a_bold_row_under_a_blank_header_repeats(screen):
    rows = "".join(f"| {number} | Fog |\n" for number in range(1, 61))
    pages = page_texts(screen(f"| | |\n|-|-|\n| **Roll** | **Morning** |\n{rows}"))[2:-1]
    assert len(pages) > 1 and all("MORNING" in page for page in pages)
