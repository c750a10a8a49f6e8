"""Files of props: what is printed, what is hidden, and what is refused."""

import re
import unicodedata
from itertools import combinations
from pathlib import Path

import pytest
import yaml

from paper import ROOT, SIZES, ink, letters, page_sizes, pictures, says, text_of
from spypress.compose.prop_texts import strips
from spypress.compose.props import prop_labels
from spypress.loading.loader import Loader
from spypress.model.prop_kinds import KINDS
from spypress.pdf.render.props import pack

pytestmark = pytest.mark.usefixtures("reusing_pages")

SAMPLE = ROOT / "tests" / "formats" / "1" / "props.yaml"


@pytest.fixture
def props(spypress, write):
    """Prints these props, and gives the PDF; or, with `code=1`, gives the problems."""

    def run(*listed, code=0, options=(), **keys):
        text = yaml.safe_dump({"kind": "props", **keys, "props": listed}, sort_keys=False)
        done = spypress("props", write("mine.yaml", text), "--json", *options, code=code)
        return done.problems if code else done.written[0]

    return run


@pytest.mark.pango
def test_a_value_that_reads_from_the_right_stands_under_its_own_label(props):
    found = letters(props({"type": "ticket", "title": "X", "from": "ש", "to": "Oulu"}))
    left = {letter.char: letter.left for letter in found}
    assert abs(left["ש"] - left["X"]) < 2


@pytest.mark.pango
def test_every_field_of_the_saved_sample_is_printed(spypress):
    [path] = spypress("props", SAMPLE, "--ink", "saver", "--json").written
    unprinted = ("type", "face", "portrait", "copies", "key", "facts")
    for prop in yaml.safe_load(SAMPLE.read_text("utf-8"))["props"]:
        secret = prop["type"] in ("cipher", "telegram", "memo")
        for key in prop.keys() - {*unprinted, *["text"] * secret}:
            assert says(path, prop[key]), (prop["type"], key)
    assert says(path, "Aunt is unwell stop come at once stop") and says(path, "Trade")
    assert text_of(path).count("IDA<MARSH<<HERON") == 2
    assert set(page_sizes(path)) == {SIZES["letter"]}
    assert max(map(ink, pictures(path))) <= 6


@pytest.mark.pango
@pytest.mark.cold
def test_no_hidden_word_changes_a_byte_in_any_field_of_any_kind(props, write):
    write("p.png", (SAMPLE.parent / "portrait.png").read_bytes())
    drawn = {"photograph": {"picture": "p.png"}, "site": {"grid": "AAAA\nAAAA"}}

    def printed(word):
        text = f"Ab ||{word}||"
        worded = {"line": text, "stamp": text, "text": text, "message": text, "facts": {text: text}}
        listed = [
            {"type": name}
            | drawn.get(name, {})
            | {key: worded[it] for key, it in kind.fields.items() if it in worded}
            for name, kind in KINDS.items()
        ]
        return props(*listed, title=text).read_bytes()

    assert printed("Voss") == printed("Dr Quixotzky of Щецин")


@pytest.mark.pango
def test_an_agents_hidden_name_is_in_neither_the_pass_nor_its_face(spypress, write):
    def printed(word):
        agent = yaml.safe_load((SAMPLE.parent / "superspy-agent.yaml").read_text("utf-8"))
        agent |= {"name": f"Ida ||{word}||", "portrait": None}
        path = write("ida.yaml", yaml.safe_dump(agent))
        return spypress("props", path, "--json").written[0].read_bytes()

    assert printed("Marsh") == printed("Okonkwo-Lindqvist")


@pytest.mark.pango
def test_a_cipher_is_read_back_with_its_key(props):
    message = unicodedata.normalize("NFD", "Zoë: pier 19, ||Voss|| Привет straße!")
    text = text_of(props({"type": "cipher", "text": message}))
    grid = re.search(r"1 2 3 4 5 6 7 (.*) The first digit", text)[1].split()
    rows = {grid[at]: grid[at + 1 : at + 8] for at in range(0, len(grid), 8)}
    numbers = re.search(r"(?<!\d)\d\d( (\d\d|/))+", text)[0].split()
    read = "".join(" " if it == "/" else rows[it[0]][int(it[1]) - 1] for it in numbers)
    assert read.split() == ["ZOË:", "PIER", "19,", "ПРИВЕТ", "STRAßE!"]
    assert not says(Path("output/mine.pdf"), "pier")


@pytest.mark.pango
def test_a_long_prop_grows_and_moves_clear_of_the_sheets_foot(props):
    text = " ".join(f"w{number}" for number in range(330)) + " END"
    short = {"type": "memo", "text": "Short."}
    path = props(short, {"type": "memo", "text": text}, options=("--paper", "letter"))
    assert len(page_sizes(path)) == 2 and says(path, text)
    assert "w0" not in "".join(it.char for it in letters(path, 0))
    assert max(it.bottom for it in letters(path, 1)) <= SIZES["letter"][1] - 10


@pytest.mark.pango
def test_a_telegrams_postmark_stays_under_the_longest_organization(props):
    found = letters(props({"type": "telegram", "text": "x", "organization": "ZZZZ " * 39}))
    postmark = next(it for it in found if it.char == "V")
    assert postmark.top > max(it.bottom for it in found if it.char == "Z") + 10


@pytest.mark.pango
def test_a_cutting_low_on_the_sheet_stays_on_it(props):
    cutting = {"type": "cutting", "headline": "Low", "text": "word " * 70}
    path = props({"type": "telegram", "text": "High"}, cutting, options=("--paper", "letter"))
    [page] = pictures(path)
    assert ink(page.crop((0, page.height - 12, page.width, page.height))) == 0


CHINESE = "".join(map(chr, range(0x4E00, 0x4E40)))


@pytest.mark.pango
@pytest.mark.parametrize(
    ("prop", "code", "line"),
    [
        ({"type": "memo", "text": "It is ||Voss."}, "unclosed-bars", 4),
        ({"type": "file", "name": "A", "facts": {"Is": "||Voss"}}, "unclosed-bars", 6),
        ({"type": "memo", "text": "word " * 700}, "does-not-fit", 4),
        ({"type": "pass", "name": "A", "note": "word " * 30}, "does-not-fit", 3),
        ({"type": "memo", "text": "word " * 900}, "over-limit", 4),
        ({"type": "cipher", "text": CHINESE}, "over-limit", 4),
        ({"type": "telegramme", "text": "A"}, "unknown-choice", 3),
        ({"type": "pass", "name": "A", "headline": "B"}, "unknown-key", 5),
        ({"type": "pass", "name": "A", "portrait": "none.png"}, "missing-file", 5),
        ({"type": "cutting"}, "missing-key", 3),
        ({"text": "A"}, "missing-key", 3),
        ("memo", "wrong-shape", 3),
    ],
)
def test_a_fault_is_reported_at_its_line(props, prop, code, line):
    [problem] = props(prop, code=1)
    assert (problem["code"], problem["line"]) == (code, line)
    assert problem["hint"] and "Voss." not in str(problem) and not Path("output").exists()


def test_copies_count_towards_the_limit(props):
    [problem] = props(*({"type": "pass", "name": "A", "copies": 24} for _ in range(9)), code=1)
    assert problem["code"] == "over-limit" and "216" in problem["message"]


@pytest.mark.pango
def test_a_portrait_wins_over_a_face(props, write):
    write("me.png", (SAMPLE.parent / "portrait.png").read_bytes())
    one = {"type": "pass", "name": "A", "portrait": "me.png"}
    pdf = props(one | {"face": "old man"}).read_bytes()
    assert b"/Image" in pdf and pdf == props(one).read_bytes()


@pytest.mark.pango
def test_a_pack_and_an_era_change_the_fixed_words(props, write):
    write("pack/pack.yaml", "name: Mine")
    write("pack/content/props/labels.yaml", "telegram: {stop: punkt}")
    telegram = {"type": "telegram", "text": "Come."}
    assert says(props(telegram, packs=["pack"]), "come punkt")
    path = props(telegram, packs=["pack"], era="modern")
    assert says(path, "come.") and says(path, "Flash cable")


def test_only_a_sentences_full_stop_is_spelt_out():
    labels = prop_labels(Loader().game("mirrors"))
    tape = strips("Dr. J. Voss owes 3.50. Wait... Go.", labels)
    assert tape == ["Dr. J. Voss owes 3.50 stop Wait... Go stop"]
    assert strips("No. Try No. 5.", labels) == ["No stop Try No. 5 stop"]


def test_packed_props_stay_on_the_sheet_and_apart():
    sizes = [(kind.width, kind.height + more) for more in (0, 31, 77) for kind in KINDS.values()]
    spots = pack(sizes, 186, 250)
    assert all(it.left + it.width <= 186 and it.top + it.height <= 250 for it in spots)
    for one, other in combinations(spots, 2):
        beside = one.left + one.width < other.left or other.left + other.width < one.left
        above = one.top + one.height < other.top or other.top + other.height < one.top
        assert one.sheet != other.sheet or beside or above


@pytest.mark.parametrize(
    ("typed", "wired"),
    [
        ("Ankunft 3. Mai.", "Ankunft 3. Mai stop"),
        ("Am 3. Tag, 3.5. oder 4. 6. 1961.", "Am 3. Tag, 3.5. oder 4. 6. 1961 stop"),
        ("1. Come to gate 3. Bring 2.", "1. Come to gate 3 stop Bring 2 stop"),
    ],
)
def test_an_ordinals_dot_is_no_stop(typed, wired):
    assert strips(typed, prop_labels(Loader().game("mirrors"))) == [wired]


def test_a_night_with_props_in_it_is_still_a_night(spypress, write):
    night = write("n.yaml", "game: mirrors\nseed: 3\nprops: [{type: memo, text: Hello.}]")
    [problem] = spypress("kit", night, "--json", code=1).problems
    assert (problem["code"], problem["line"]) == ("unknown-key", 3)
    assert "new props" in problem["hint"]


@pytest.mark.pango
def test_a_file_of_props_replaces_no_part_of_a_kit(spypress, write):
    spypress("kit", "superspy")
    before = Path("output/props.pdf").read_bytes()
    file = write("props.yaml", "kind: props\nprops: [{type: telegram, text: Come.}]")
    for _ in range(2):
        run = spypress("props", file, "--json")
        assert (run.json["written"], run.problems) == (["output/props-2.pdf"], [])
    assert Path("output/props.pdf").read_bytes() == before
