"""Every text of a mission prints in each edition, and only the public ones reach the players."""

import re
from pathlib import Path
from zipfile import ZipFile

import pytest

from paper import text_of

pytestmark = pytest.mark.pango

# A word that starts with "zo" is open to all, and one with "zs" is secret.
IN_BOTH = """\
kind: mission
title: zotitle
blurb: zoblurb
author: zoauthor
truth: [zstruth]
opening: {title: zsopener, text: zsopening, question: zsask, lead: zslead}
cast:
  - {name: zoname, role: zorole, public: true, public_facts: {zolabel: zofact}, text: zsabout,
     wants: zswants, knows: zsknows, play: zsplay, facts: {zslabel: zsfact}, weakness: zsflaw}
  - {name: zsvillain, role: zsrole, villain: true, weakness: zsweakness}
places:
  - {title: zoplace, where: zowhere, text: zosight, facts: {zoheading: zodetail}, public: true}
  - {title: zsplace, where: zswhere, text: zssight}
scenes:
  - {title: zsscene, text: zsaction, read_aloud: zsaloud, reveals: zsreveals,
     leads: {zssite: zsclue}}
  - {title: zssite, act: 3, text: zsfinale, read_aloud: zslast}
countdown: [zstick]
dilemmas: [{text: zsdilemma, question: zschoice}]
site:
  title: zssite
  text: zsnote
  when: zsmoment
  floors: [{title: zsground, grid: AAAABBBB}, {title: zsattic, grid: CCCC}]
  rooms: {A: {name: zsroom, text: zskey, secret: zsmark}, B: {name: zsvault, hidden: true}, C: Loft}
  doors: [outside-A, A-B secret]
obstacles: [{title: zsobstacle, roll: zsroll, text: zshurdle}]
showdown: zsshowdown
endings: [{title: zsending, when: zsif, text: zsafter}]
notes: zsnotes
props:
  - {type: memo, text: zomemo, public: true, when: zsearly}
  - {type: memo, text: zsmemo, when: zslate, note: zsmargin}
cards:
  - {title: zocard, text: zorule, public: true, when: zssoon}
  - {title: zscard, text: zsrule, when: zslater}
"""
MISSIONS = {
    "superspy": "briefing: zobrief\nassets: [{title: zoasset, text: zogear, use: zouse}]",
    "mirrors": """\
assignment: zogoal
questions: [{topic: zotopic, text: zoquestion, harder: zoharder}]
sparks: [{title: zospark, text: zoidea, use: zouse}]
orders: [{for: leader, text: zsorder, earns: zsearns, truth: zsreally}]
""",
}


def marked_words(text):
    return set(re.findall(r"z[os][a-z]+", text.lower()))


def printed_in(files):
    return {word for file in files for word in marked_words(words_of(file))}


def words_of(file):
    if file.suffix != ".epub":
        return text_of(file)
    with ZipFile(file) as book:
        return " ".join(book.read(name).decode() for name in book.namelist() if ".xhtml" in name)


@pytest.fixture(params=MISSIONS)
def typed(request, write):
    text = f"game: {request.param}\n{IN_BOTH}{MISSIONS[request.param]}"
    write("m.yaml", text)
    return marked_words(text)


@pytest.mark.parametrize("edition", ["--for screen", "--for epub", "--large-print"])
def test_a_missions_own_edition_has_every_word(spypress, typed, edition):
    written = spypress("zine", "m.yaml", *edition.split(), "--json").written
    assert typed - printed_in(written) == set()
    for_players = Path("output").glob("zotitle-handouts*")
    assert not [word for word in printed_in(for_players) if word.startswith("zs")]


@pytest.mark.parametrize("source", ["m.yaml", "book.md", "bare.md"])
def test_a_shops_preview_has_no_secret_word(spypress, write, typed, source):
    write("book.md", "# One\n\n::mission m.yaml")
    write("bare.md", "---\ncover: none\ncontents: false\nlook: classic\n---\n::mission m.yaml")
    written = spypress("zine", source, "--for", "store", "--json").written
    found = printed_in(file for file in written if file.suffix == ".pdf")
    assert not [word for word in found if word.startswith("zs")]


def test_a_mission_with_its_props_and_cards_has_every_word_in_a_book(spypress, write, typed):
    blocks = "\n\n".join(f"::{block} m.yaml" for block in ("mission", "props", "cards"))
    run = spypress("zine", write("book.md", f"# One\n\n{blocks}"), "--for", "screen", "--json")
    assert typed - printed_in(run.written) == set()


# A short kit has no players' plan, and so does not say when to hand it over.
@pytest.mark.parametrize(("options", "left_out"), [((), set()), (("--short",), {"zsmoment"})])
def test_a_kit_has_every_word(spypress, typed, options, left_out):
    written = spypress("kit", "m.yaml", "--seed", "1", *options, "--json").written
    sheets = [file for file in written if file.suffix == ".pdf"]
    assert typed - printed_in(sheets) == left_out
    public = printed_in(file for file in sheets if "secret" not in file.parts)
    assert not [word for word in public if word.startswith("zs")]
