import subprocess
import sys
import zipfile
from random import Random

import openpyxl
import pytest
import yaml

from paper import says
from samples import NIGHT, VERA
from spypress.base.text import Text
from spypress.jobs import check_files
from spypress.read.values import Date

ROSTER = """\
name,alias,saturn,mars,mercury,vulcan,pluto
Véra Koslova,"Night, Jar",2,1,5,3,4
Tom Achterberg,007,1,5,1,5,5
"""
ROWS = [
    ["name", "alias", "saturn", "mars", "mercury", "vulcan", "pluto"],
    ["Véra Koslova", "Night, Jar", 2, 1, 5.0, 3, 4],
    ["Tom Achterberg", "007", 1, "5", 1, 5, 5],
]


def imported(spypress, path):
    written = spypress("import", path, "-o", f"from-{path}", "--json").written
    return [yaml.safe_load(file.read_text("utf-8")) for file in written]


def workbook(name, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(name)
    return name


def separated(mark):
    return ROSTER.replace(",", mark).replace(f"Night{mark} Jar", "Night, Jar")


@pytest.mark.parametrize(
    "saved",
    [
        *(ROSTER.encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")),
        ROSTER.replace("\n", "\r\n"),
        separated(";"),
        f"```csv\n{ROSTER}```\n",
        separated("\t"),
        "sep=;\n" + separated(";"),
        "Sign-ups, by name\n\n" + ROSTER.replace("\n", "\n,,,\n"),
        "".join(
            f"{stamp},,{line},\n"
            for stamp, line in zip(("Timestamp", "3/4/2027", "x"), ROSTER.splitlines(), strict=True)
        ),
        ROSTER.replace("name,", " NAME ,")
        .replace("mars", "Hitman")
        .replace("pluto", "Ranks [Pluto]")
        .replace(",3,", ", 3.0,"),
    ],
    ids=range(11),
)
def test_a_roster_means_the_same_however_it_was_saved(spypress, write, saved):
    clean = imported(spypress, write("clean.csv", ROSTER))
    assert [(agent["game"], agent["alias"]) for agent in clean] == [
        ("mirrors", "Night, Jar"),
        ("mirrors", "007"),
    ]
    assert imported(spypress, write("saved.csv", saved)) == clean


def test_a_workbook_reads_like_csv(spypress, write):
    book = workbook("r.xlsx", [["Sign-ups"], [], *([None, *row] for row in ROWS)])
    assert imported(spypress, book) == imported(spypress, write("r.csv", ROSTER))


def test_the_game_is_recognised_row_by_row(spypress, write):
    write(
        "r.csv",
        "name,saturn,mars,mercury,vulcan,pluto,Motivation 1,Motivation 2,"
        "conning,fighting,sneaking,house rules\n"
        "A,5,5,5,5,1,,,,,,budget: 40\nB,,,,,,Love,Money,3,3,1,\n",
    )
    first, second = imported(spypress, "r.csv")
    assert (first["game"], first["house_rules"]) == ("mirrors", {"budget": 40})
    assert (second["game"], second["motivations"]) == ("superspy", ["Love", "Money"])


@pytest.mark.parametrize(
    ("text", "code", "expected"),
    [
        (
            ROSTER.replace("alias", "alais"),
            0,
            'r.csv:1:2: warning: row 1, column B: the column "alais" is not read',
        ),
        (
            ROSTER.replace(",3,", ",x,"),
            1,
            'r.csv:2:6: error: row 2, column F (vulcan): "x" is not a whole',
        ),
        (
            ROSTER.replace("007,1", "007,2"),
            1,
            "row 3, column C (saturn) to column G (pluto): these ranks cost 34",
        ),
        (ROSTER.replace('"', ""), 1, "more cells than there are headings"),
        (
            ROSTER.replace('Jar"', "Jar"),
            1,
            "r.csv:2:1: error: a quotation mark in this row is unmatched",
        ),
        (ROSTER.replace("alias", "hitman"), 1, 'two columns for "mars"'),
        (ROSTER.replace("Tom Achterberg", ""), 1, 'row 3: "name" is missing'),
        ("a,b\n1,2\n", 1, "no row of this table has headings"),
    ],
    ids=range(8),
)
def test_problems_name_the_row_and_column(spypress, write, text, code, expected):
    assert expected in spypress("check", write("r.csv", text), code=code).err


@pytest.mark.pango
def test_a_night_takes_its_team_from_a_roster(spypress, write):
    write("r.csv", ROSTER)
    run = spypress("handout", write("n.yaml", NIGHT.replace("team", "r.csv")), "--json")
    assert [path.stem for path in run.written] == ["vera-koslova", "tom-achterberg"]


@pytest.mark.pango
def test_content_may_come_from_a_spreadsheet(spypress, write):
    kinds = ("Captured", "Injured", "Pursued", "Seduced", "Traced", "Tricked")
    write("p/content/superspy/complications.yaml", "remove: all")
    name = "p/content/superspy/complications.xlsx"
    workbook(
        name, [["Type", "Text", "Editor’s note"], *([kind, f"Home-made {kind}."] for kind in kinds)]
    )
    pdf, _ = spypress("deck", "superspy", "--cards", 6, "--pack", "p", "--json").written
    assert all(says(pdf, f"Home-made {kind}.") for kind in kinds)
    workbook(name, [["Type", "Text"], ["Injurd", "x"]])
    assert 'row 2, column A (type): "Injurd" is not' in spypress("check", "p", code=1).err


@pytest.mark.parametrize(
    "typed",
    ["2027-03-14", "14/03/2027", "3/14/27", "14.3.2027", "Sunday, March 14th, 2027", "14 Mar 2027"],
)
def test_dates_as_people_write_them(typed):
    assert Date().read(Text(typed), None) == "2027-03-14"


@pytest.mark.parametrize(
    ("typed", "code", "expected"),
    [
        ("03/04/2027", 1, "day or the month first"),
        ("31/02/2027", 1, "no such date"),
        ("Friday 14 March 2027", 1, "is a Sunday"),
        ("Friday week", 0, ""),
    ],
)
def test_doubtful_dates_are_not_guessed(spypress, write, typed, code, expected):
    assert (
        expected
        in spypress("check", write("n.yaml", f"game: mirrors\ndate: {typed}"), code=code).err
    )


def test_damaged_tables_never_give_a_traceback(write):
    rng, outcomes = Random(5), set()
    with zipfile.ZipFile(workbook("whole.xlsx", ROWS)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}

    def damaged(data):
        at = rng.randrange(len(data))
        return (
            data[:at]
            + rng.choice([b"", b'"', b"\n", b",", b"\xff", b"<", b"99999"])
            + data[at + rng.randrange(9) :]
        )

    for _ in range(20):
        victim = rng.choice(
            [name for name in parts if name.startswith("xl/") and "theme" not in name]
        )
        with zipfile.ZipFile("r.xlsx", "w") as archive:
            for name, data in parts.items():
                archive.writestr(name, damaged(data) if name == victim else data)
        outcomes |= {
            check_files(["r.xlsx"]).ok,
            check_files([write("r.csv", damaged(ROSTER.encode()))]).ok,
        }
    assert outcomes == {True, False}


def test_limits_hold_under_a_cap_on_memory(write):
    resource = pytest.importorskip("resource")
    from PIL import Image

    far = openpyxl.Workbook()
    far.active["A1"] = far.active["XFD1048576"] = "x"
    far.save("far.xlsx")
    with zipfile.ZipFile("bomb.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 40 * 2**20)
    Image.new("1", (12_000, 12_000)).save("huge.png")
    aliases = ["a0: &a0 [x, x]"] + [f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]" for n in range(1, 60)]
    write("endless.md", "::pagebreak\n" * 2_000)
    refusals = {
        write("zine.yaml", "title: T\nchapters: [endless.md]"): "over 1,000 pages",
        "far.xlsx": "over 5,000 rows",
        "bomb.xlsx": "unpacks to over 30 MB",
        write("face.yaml", VERA + "portrait: huge.png"): "over 120 million pixels",
        write("big.yaml", "#" * 3 * 2**20): "over 2 MB",
        write("aliases.yaml", "\n".join(aliases)): "over 100,000 values",
        write("deep.yaml", "- " * 100_000): "nested over 20",
        write("long.csv", ROSTER + "x,y,2,1,5,3,4\n" * 6_000): "over 5,000 rows",
        write("crowd.csv", ROSTER + "x,y,2,1,5,3,4\n" * 2_100): "over 2,000 agents",
        write("scars.yaml", VERA + f"scars: {list(range(51))}"): "too many items",
    }
    run = subprocess.run(
        [sys.executable, "-m", "spypress", "check", *refusals],
        capture_output=True,
        encoding="utf-8",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (500 * 2**20,) * 2),
    )
    assert run.returncode == 1
    for name, words in refusals.items():
        assert any(
            line.startswith(str(name)) and words in line for line in run.stderr.splitlines()
        ), name
