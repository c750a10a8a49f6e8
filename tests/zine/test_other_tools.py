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


@pytest.mark.pango
def test_a_bold_row_under_a_blank_header_repeats(screen):
    rows = "".join(f"| {number} | Fog |\n" for number in range(1, 61))
    pages = page_texts(screen(f"| | |\n|-|-|\n| **Roll** | **Morning** |\n{rows}"))[2:-1]
    assert len(pages) > 1 and all("MORNING" in page for page in pages)


@pytest.mark.parametrize(
    "typed",
    [
        "::: person Hanna\nWants: ||her brother\nSecret: Vera too||\n:::",
        "Text ||starts\nkiller :: Vera\nends|| fine.",
        "<span hidden>a :: Vera</span>",
        '{{display:"none" Vera}}\n\n\\page',
        "{{display:none Vera `code`}}\n\n\\page",
        "{{display:none\nVera }}\n\n\\page",
    ],
)
def test_hidden_words_stay_hidden_among_pairs_and_blocks(loose, typed):
    words = loose(f"# A\n\n{typed}\n\nLast.").words
    assert "Vera" not in words and words.endswith("Last.")


@pytest.mark.parametrize(
    "typed",
    [
        "*Vera*{display:none}",
        '[Vera]{style="display: none"}',
        "[Vera]{.hidden}",
        "[Vera]{hidden=true}",
        'Vera {: style="display:none"}',
        '::: {style="display:none"}\nVera\n:::',
    ],
)
def test_another_programs_way_of_hiding_stops_the_zine(spypress, write, typed):
    write("a.md", f"# A\n\n{typed}\n")
    said = spypress("zine", "a.md", code=1).err
    assert "a.md:3:1: error" in said and "hides words in another program" in said


@pytest.mark.parametrize(
    ("typed", "words", "pairs"),
    [
        ("[See A :: B](#a) and ^[a :: b]", "See A :: B and a :: b", 0),
        ("Speed :\\: 30", "Speed :: 30", 0),
        ("**Armor** and **Shield** :: 12", "Armor and Shield 12", 1),
        ("Before\n*Fire* bolt :: d6\n**HP**:: 3\nafter it", "Before Fire bolt d6 HP 3 after it", 2),
        ("Dear {{name}}, 2^3 or 4^2\n\n```\n\\page\n```", "Dear {{name}}, 2^3 or 4^2 \\page", 0),
        ("{{footnote\nPart 1}}\nKept\n\\page\nToo", "Kept Too", 0),
        ("{{note\nBox text}}\n<style>p {}</style> Kept\n\\page", "Box text Kept", 0),
    ],
)
def test_pairs_and_blocks_keep_the_words_around_them(loose, typed, words, pairs):
    found = loose(f"# A\n\n{typed}")
    assert found.words == f"A {words}"
    assert "".join(map(str, found.script.pieces)).count("paired") == pairs


def test_an_unprinted_block_that_is_left_open_ends_with_its_page(loose):
    found = loose("# A\n\n{{display:none\nVera\n\\page\nKept")
    assert found.words == "A Kept" and ("open-comment", "warning") in found.codes


def test_an_empty_note_still_names_its_folder(composed, write):
    for name, text in (("Town/Town", "A."), ("Wild/Wild", ""), ("Wild/Wolves", "B.")):
        write(f"Camp/{name}.md", text)
    found = composed("Camp")
    assert (outline(found), found.codes) == ([("Town", []), ("Wild", ["Wolves"])], [])


def test_a_star_between_numbers_is_kept(loose):
    found = loose("# A\n\nTake 1d6*10 gold, 2*d4 gems and 2d6*100 silver, *3* or **4**5 times.")
    assert "1d6*10 gold, 2*d4 gems and 2d6*100 silver, <em>3</em> or <b>4</b>5" in found.html


def test_a_plain_text_file_is_a_zine_and_a_manifest_from_notepad_is_not(composed, write):
    assert composed(write("story.txt", "The wheel turns.")).words == "Story The wheel turns."
    manifest = write("zine.yaml.txt", "title: Mill\nchapters: [story.txt]")
    assert composed(manifest).words == "The wheel turns."


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Spieler*innen und Leiter*innen", "Spieler*innen und Leiter*innen"),
        ("Jede*r hat eine*n *Kontakt*", "Jede*r hat eine*n <em>Kontakt</em>"),
        ("*die Spieler*innen* der *Aurora*s", "<em>die Spieler*innen</em> der <em>Aurora</em>s"),
        ("un*believ*able 这是*重要 的*事", "un<em>believ</em>able 这是<em>重要 的</em>事"),
    ],
)
def test_a_star_inside_a_word_starts_no_emphasis_that_runs_past_it(loose, typed, printed):
    assert f"<p>{printed}</p>" in loose(f"# A\n\n{typed}").html
