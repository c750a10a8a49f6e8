"""A zine's fixed words, quotation marks, spacing and index in the writer's language."""

import re

import pytest
import yaml

from paper import page_texts, says
from spypress.base.labels import PLACEHOLDER
from spypress.loading.loader import Loader
from spypress.zine.defaults import LANGUAGES

QUOTED = {
    "en": "“a ‘b’”",
    "de": "„a ‚b‘“",
    "fr": "«\u00a0a “b”\u00a0»",
    "es": "«a “b”»",
    "it": "«a “b”»",
    "pt-BR": "“a ‘b’”",
    "pl": "„a «b»”",
    "nl": "“a ‘b’”",
    "sv": "&quot;a &#x27;b&#x27;&quot;",
}


@pytest.mark.parametrize("language", QUOTED)
def test_quotation_marks(composed, zine, language):
    assert f"<p>{QUOTED[language]}</p>" in composed(zine("\"a 'b'\"", f"language: {language}")).html


def test_french_spacing(composed, zine):
    typed = "Quoi? *Oui* ! Note: 10:30; voir `a: b` et <https://a.org/?b>."
    html = composed(zine(typed, "language: fr")).html
    for wanted in ("Quoi\u202f?", "</em>\u202f!", "Note\u00a0: 10:30\u202f;", ">a: b<", "a.org/?b"):
        assert wanted in html


def flat(tree, start=""):
    for key, value in tree.items():
        yield from (
            flat(value, f"{start}{key}.") if isinstance(value, dict) else [(start + key, value)]
        )


@pytest.mark.parametrize("file", sorted(LANGUAGES.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_language_has_the_words_of_the_others_and_only_values_that_exist(file):
    library, typed = Loader().content().library, file.read_text("utf-8")
    words = dict(flat(yaml.safe_load(typed)))
    assert "Model-translated" in typed.splitlines()[0]
    assert (
        words.keys()
        == dict(flat(yaml.safe_load((LANGUAGES / "de.yaml").read_text("utf-8")))).keys()
    )
    del words["format"]
    for key, text in words.items():
        folder, _, name = key.partition(".")
        ours = {found[1] for found in PLACEHOLDER.finditer(library.labels(folder)[name])}
        assert {found[1] for found in PLACEHOLDER.finditer(text)} <= ours, key


@pytest.mark.pango
def test_no_fixed_word_stays_english(screen, write):
    mission = "kind: mission\ngame: superspy\ntitle: Ebbe\ncast: [{name: Ada, wants: Ruhe}]"
    write(
        "m.yaml",
        f"{mission}\ncountdown: [Glocken]\nprops: [{{type: memo, to: Ada, text: Komm}}]"
        "\nsite: {grid: AB, doors: [A-B], when: Später}",
    )
    text = "# Eins {icon=key}\n\n[Hier](#eins).\n\n::mission m.yaml\n\n::props m.yaml\n\n::index"
    pdf = screen(text, "language: de\nauthor: Ann")
    assert says(pdf, "Inhalt") and says(pdf, "(Seite 3)")
    english = r"\b(the|contents|page|by Ann|wants|unofficial|set with|tick|icons by|players|memo)\b"
    assert re.findall(english, " ".join(page_texts(pdf)), re.I) == []


@pytest.mark.pango
def test_another_language_gets_one_warning_until_its_words_are_given(spypress, zine):
    [problem] = spypress("check", zine("A", "language: sv"), "--json").problems
    assert (problem["code"], "words:" in problem["hint"]) == ("no-words", True)
    more = "language: sv\nwords: {contents: Innehåll, quotes: ””’’}"
    run = spypress("zine", zine('# A\n\n"Hej"', more), "--json")
    assert run.problems == [] and says(run.written[0], "Innehåll") and says(run.written[0], "”Hej”")
    [problem] = spypress("check", zine("A", "words: {content: X}"), "--json", code=1).problems
    assert problem["suggestion"] == "contents"


@pytest.mark.pango
@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de", "Apfel Ärger Arm Ofen Öl Strasse Straßenbahn Zug"),
        ("fr", "côte coton École effet œuf ogre"),
        ("es", "nube nuez ñandú oso"),
        ("pl", "las lody łan ława zamek źrebię żaba"),
        ("en", "Room2 Room10 salt Sea"),
    ],
)
def test_an_index_is_sorted_for_the_language(screen, language, words):
    marks = " ".join(f"[{word}]{{index}}" for word in sorted(words.split(), reverse=True))
    pdf = screen(f"# A\n\n{marks}\n\n# B\n\n::index", f"language: {language}")
    assert re.findall(r"(\w+), 3", page_texts(pdf)[3]) == words.split()


@pytest.mark.pango
def test_an_index_merges_pages_and_lists_people_unasked(screen):
    salt = '[Salt]{index} [salt]{index} [brine]{index="salt"}'
    pages = [salt, salt, salt, "::: person Ann Oak\n:::", '{index="Salt"} [||Vera||]{index}']
    text = "\n\n::pagebreak\n\n".join([*pages, "::villain edith-voll", "::index"])
    index = page_texts(screen(text))[-2].removesuffix(" 9")
    assert re.findall(r"\w[\w ]+\w, [\d–, ]*\d", re.sub(r"\b[A-Z] ", "; ", index)) == [
        "Ann Oak, 6",
        "Miss Edith Voll, 8",
        "Salt, 3–5, 7",
    ]


def test_marks_with_no_index_are_a_warning(loose):
    found = loose("# A\n\n[salt]{index}")
    assert (found.words, found.codes) == ("A salt", [("no-index", "warning")])


def test_a_reference_needs_a_place_for_its_page(composed, zine):
    [problem] = composed(zine("A", "words: {reference: (sidan)}")).problems
    assert (problem.code, problem.line, "{page}" in problem.hint) == ("bad-value", 3, True)
