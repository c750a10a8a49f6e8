"""Invented rosters, laid out as online forms and spreadsheet programs export them."""

import zipfile
from pathlib import Path

import openpyxl
import pytest
import yaml

from samples import VERA
from spypress.base.problems import Problems
from spypress.base.seeds import seed_of_title
from spypress.jobs import Options, check_files, import_agents
from spypress.read.headings import Columns, Key
from spypress.read.tables import read_table

SAVED = Path(__file__).parent / "saved"
AREAS = ["Saturn", "Mars", "Mercury", "Vulcan", "Pluto"]
RANKS, NUMBERS = ",".join(AREAS), "2,1,5,3,4"
AGENT = {
    "name": "Vera Koslova",
    "player": "Anna Smith",
    "alias": "Nightjar",
    "expertise": {"saturn": 2, "mars": 1, "mercury": 5, "vulcan": 3, "pluto": 4},
}
SPY = {
    "name": "Ida",
    "motivations": ["Burned", "Love"],
    "attributes": {"conning": 3, "fighting": 2, "sneaking": 2},
}
WHO = "Anna Smith,Vera Koslova,Nightjar"


def each(pattern):
    return ",".join(pattern.format(area) for area in AREAS)


def imported(path, **columns):
    result = import_agents([path], Options(out="out", force=True, columns=columns))
    saved = [yaml.safe_load(file.read_text("utf-8")) for file in result.written]
    agents = [{k: v for k, v in it.items() if k not in ("format", "kind", "game")} for it in saved]
    return agents, [(problem.code, problem.line, problem.column) for problem in result.problems]


EXPORTS = {
    "google grid": (
        f"Timestamp,Name,Character name,Code name,{each('Expertise [{}]')},Any notes for the GM?\n"
        f"2026/03/01 7:14:02 PM GMT+1,{WHO},{NUMBERS},No spiders",
        AGENT | {"private_notes": "No spiders"},
    ),
    "google questions": (
        "Email Address,What is your name?,What is your agent’s name?,What is their code name?,"
        f"{each('How good are you at {}?')}\na@example.org,{WHO},{NUMBERS}",
        AGENT,
    ),
    "google in german": (
        f"Zeitstempel,Nutzername,Your name,Name (character),Callsign,{RANKS}\n"
        f"01.03.2026 19:14:02,a@example.org,{WHO},2 - Fair,1 – Poor,Superb (5),3: Good,4 dice",
        AGENT,
    ),
    "microsoft": (
        "Start time,Completion time,Email,Name,Name of your agent,Alias (optional),"
        f"{each('Rate your agent in {} from 1 to 5')}\n"
        f"3/1/26 19:14,3/1/26 19:16,anonymous,{WHO},{NUMBERS}",
        AGENT,
    ),
    "jotform": (
        "Submission Date,Name - First Name,Name - Last Name,Agent name,Codename,"
        f'{each("Expertise >> {}")}\n"Mar 1, 2026",Anna,Smith,Vera Koslova,Nightjar,{NUMBERS}',
        AGENT,
    ),
    "numbered questions": (
        "1. Your real name *,2. Character name (not your own!),3. Code name - make it a bird,"
        f"{each('Q4: {} (1-5)')},Who do they work for?\n{WHO},{NUMBERS},Bureau",
        AGENT | {"organization": "Bureau"},
    ),
    "libreoffice": (
        "Sign-ups;;\n\nPlayed by;Character;Cover name;"
        "Team\u00a0leader;Hitman;Faceman;Fixer;Shade\n"
        "Anna Smith;Vera Koslova;Nightjar;2;1;5;3;4",
        AGENT,
    ),
    "google ticks": (
        "Name,Motivations (pick two),Conning (1-3),Fighting (1-3),Sneaking (1-3),Assets spent\n"
        'Ida,"Burned, Love",3,2,2,"Lockpick, Passport (Swiss, forged), Car"',
        SPY | {"assets_spent": ["Lockpick", "Passport (Swiss, forged)", "Car"]},
    ),
    "microsoft ticks": (
        "Name,Tell us your Spy's name,What motivates her?,Conning,Fighting,Sneaking,Agency,Act\n"
        ",Ida,Burned;Love;,3 dice,2 dice,2 dice,Lisbon,Act 2",
        SPY | {"network": "Lisbon", "act": 2},
    ),
    "typeform": (
        "What's your spy called?,Burned,The Good Fight,Love,Conning,Fighting,Sneaking,"
        "Submit Date (UTC)\nIda,Burned,,Love,3,2,2,2026-03-01 19:14:02",
        SPY,
    ),
    "a grid of ticks": (
        "Spy,Motivations [Burned],Motivations [Loyalty],Motivations [Love],Conning,Fighting,"
        "Sneaking,Asset 1 box,Setback 1,Setback 2\nIda,TRUE,FALSE,x,3,2,2,FALSE,yes,no",
        SPY | {"setbacks": 1},
    ),
    "branches": (
        f"Name,{RANKS},Name,First motivation,Second motivation,Conning,Fighting,Sneaking\n"
        ",,,,,,Ida,Burned,Love,3,2,2",
        SPY,
    ),
}


@pytest.mark.parametrize("export", EXPORTS)
def test_a_forms_export_gives_its_agent(write, export):
    text, agent = EXPORTS[export]
    assert imported(write("r.csv", text)) == ([agent], [])


@pytest.mark.parametrize(
    "heading",
    [
        "Do you plan to come?",
        "Emergency contact name",
        "Played Mars before?",
        "Diet",
        "Do you have a character?",
        "Character type",
    ],
)
def test_a_column_that_is_not_ours_is_named_and_not_used(write, heading):
    write("r.csv", f"Player,Name,Alias,{RANKS},{heading}\n{WHO},{NUMBERS},Yes")
    assert imported("r.csv") == ([AGENT], [("unread-column", 1, 9)])
    assert imported("r.csv", **{heading: "ignore"}) == ([AGENT], [])


@pytest.mark.parametrize("answer", ["2 or 3", '"2 - Fair, 3 - Good"', "2-3", "2.5 - Fair", "not 2"])
def test_an_answer_that_is_no_one_number_is_refused(write, answer):
    write("r.csv", f"Name,{RANKS}\nVera,{answer},1,5,3,4")
    assert imported("r.csv") == ([], [("bad-value", 2, 2)])


def test_an_ambiguity_is_an_error_until_it_is_settled(spypress, write):
    write("r.csv", f"Who=you,Character name,Agent name,{RANKS}\n{WHO},{NUMBERS}")
    assert imported("r.csv") == ([], [("unread-column", 1, 1), ("given-twice", 1, 3)])
    assert imported("r.csv", **{"who=you": "Player", "C": "alias"}) == ([AGENT], [])
    assert ("unknown-key", 1, 3) in imported("r.csv", C="alais")[1]
    assert ("unknown-name", None, None) in imported("r.csv", Agnet="alias")[1]
    told = ("--column", "Who=you=player", "--column", "Agent name=alias")
    assert 'C  "Agent name" is alias' in spypress("check", "r.csv", *told).out
    assert spypress("check", "r.csv", *told, "--json").json["columns"][0] == {
        "file": "r.csv",
        "sheet": None,
        "column": "A",
        "heading": "Who=you",
        "key": "player",
    }
    spypress("check", "r.csv", "--column", "alias", code=2)
    write("n.yaml", "game: mirrors\nagents: r.csv\ncolumns: {Agent name: alias, A: ignore}")
    for path in ("n.yaml", "."):
        result = check_files([path])
        assert not result.problems
        assert [use.key for use in result.columns[:3]] == [None, "name", "alias"]


@pytest.mark.parametrize(
    ("first", "second", "kept", "passed_over"),
    [
        ("3/1/2026 19:14:02", "3/1/2026 19:20:02", 5, 2),
        ("2026-03-02 08:00:00", "2026-03-01 19:20:02", 1, 4),
        ("03/01/2026 08:00:00", "01/02/2026 08:00:00", 5, 2),
    ],
)
def test_a_form_sent_twice_gives_the_later_agent(write, first, second, kept, passed_over):
    rows = [f"{first},Anna,Vera,2,1,5,3,4", ",Bob,Tom,5,1,2,3,4", f"{second},anna,VERA,2,5,1,3,4"]
    agents, problems = imported(
        write("r.csv", "\n".join([f"Timestamp,Player,Name,{RANKS}", *rows]))
    )
    assert [agent["expertise"]["mars"] for agent in agents] == [kept, 1]
    assert problems == [("sent-twice", passed_over, 1)]


def test_namesakes_in_a_night_are_remarked(write):
    write("r.csv", f"Player,Name,{RANKS}\nAnna,Vera,{NUMBERS}\nBob,Vera,5,1,2,3,4")
    assert len(imported("r.csv")[0]) == 2
    [problem] = check_files([write("n.yaml", "game: mirrors\nagents: r.csv")]).problems
    assert (problem.code, problem.line) == ("shared-name", 3)


def test_a_titled_night_is_told_the_seed_that_pins_it(write):
    night = write("n.yaml", "game: superspy\ntitle: Paper Lantern\n")
    [problem] = check_files([night]).problems
    line = f"seed: {seed_of_title('Paper Lantern')}"
    assert problem.code == "no-seed" and line in problem.hint
    assert not check_files([night], Options(seed=1)).problems
    assert not check_files([write("n.yaml", night.read_text("utf-8") + line)]).problems


HEADINGS = ["name", "organization", *AREAS, "notes"]


def xlsx(note):
    book = openpyxl.Workbook()
    for row in (HEADINGS, ["Ada", "Section Nine", 2, 1, 5, 3, 4], ["Bo", "", 2, 1, 5, 3, 4, note]):
        book.active.append(row)
    book.active.merge_cells("B2:B3")
    book.save("r.xlsx")
    return "r.xlsx"


def ods(last_cell):
    def cells(*texts, more=""):
        kind = f'office:value-type="string" {more}'
        return "".join(
            f"<table:table-cell {kind}><text:p>{it}</text:p></table:table-cell>" for it in texts
        )

    ranks = cells(2, 1, 5, 3, 4)
    rows = [
        cells(*HEADINGS),
        cells("Ada") + cells("Section Nine", more='table:number-rows-spanned="2"') + ranks,
        cells("Bo") + "<table:covered-table-cell/>" + ranks + last_cell,
    ]
    spaces = 'xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
    for name in ("office", "table", "text"):
        spaces += f' xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    with zipfile.ZipFile("r.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            '<table:table table:name="Team">'
            + "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
            + '<table:table-row table:number-rows-repeated="1048573">'
            '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
            "</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    return "r.ods"


def test_merged_cells_fill_their_range():
    for path in (xlsx(None), ods(""), SAVED / "merged.xls"):
        agents, problems = imported(path)
        assert ([it["organization"] for it in agents], problems) == (["Section Nine"] * 2, []), path


def test_an_error_cell_is_a_problem_at_that_cell(write):
    failed = (
        '<table:table-cell office:value-type="string" office:string-value="" '
        'calcext:value-type="error"><text:p>#N/A</text:p></table:table-cell>'
    )
    text = f"{','.join(HEADINGS)}\nAda,,{NUMBERS},\nBo,,{NUMBERS},#REF!"
    expected = ([], [("error-cell", 3, 8)])
    for path in (xlsx("#N/A"), ods(failed), SAVED / "error.xls", write("r.csv", text)):
        assert imported(path) == expected, path
    assert imported(xlsx("=A1")) == expected


def test_an_ods_cell_repeated_past_the_limit_is_refused():
    wide = (
        '<table:table-cell office:value-type="float" office:value="1" '
        'table:number-columns-repeated="16000"/>'
    )
    assert imported(ods(wide)) == ([], [("over-limit", None, None)])


def test_sheets_and_rows_that_are_passed_over_are_named():
    book = openpyxl.load_workbook(xlsx(None))
    book.copy_worksheet(book.active).sheet_state = "hidden"
    book.create_sheet("Snacks").append(["crisps"])
    book.active.unmerge_cells("B2:B3")
    book.active.insert_rows(1)
    for column, value in enumerate(["Cy", 2, 1, 5, 3, 4], 1):
        book.active.cell(1, column, value)
    book.save("r.xlsx")
    agents, problems = imported("r.xlsx")
    assert len(agents) == 2
    assert [code for code, *_ in problems] == ["unread-sheet", "unread-sheet", "unread-row"]


def test_files_that_look_like_ours_are_named(write):
    named = ["a.yaml.txt", "b.numbers", "c.csv.zip", "d.txt"]
    for name in (*named, "vera.yaml"):
        write(f"team/{name}", VERA)
    write("team/shopping.txt", "crisps")
    problems = check_files(["team"]).problems
    assert [(it.code, Path(it.file).name) for it in problems] == [("unread-file", n) for n in named]


def test_a_caller_brings_its_own_keys(write):
    def rows(text, *keys):
        problems = Problems()
        table = read_table(write("t.csv", text), Columns(keys), problems)
        assert not problems.found
        return [row.cells for row in table.rows]

    assert rows("Text\nOne, two\nThree; four\n", Key("text")) == [
        {"text": "One, two"},
        {"text": "Three; four"},
    ]
    keys = Key("table", ["group"]), Key("role")
    assert rows("Which group?,Preferred role\n1,Fixer", *keys) == [{"table": "1", "role": "Fixer"}]
