"""A workbook is read as its owner saw it, whichever format she saved it in."""

import shutil
from datetime import date, time, timedelta
from pathlib import Path

import openpyxl
import pytest
import yaml
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Color, Font, PatternFill
from openpyxl.worksheet.table import Table

from paper import letters, page_texts, says
from spypress.loading.loader import Loader
from spypress.loading.own_cards import read_cards
from spypress.read.plain_values import values_of

SAVED = Path(__file__).parent / "saved"


def workbook(*rows, name="t.xlsx"):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(name)
    return book


def cards_in(path, **told):
    loader = Loader(**told)
    cards = values_of(read_cards(loader, Path(path)).find("cards"), lambda _, key: str(key))
    return cards, [(problem.code, problem.message) for problem in loader.problems.found]


@pytest.mark.parametrize("ending", ["xlsx", "ods", "xls"])
def test_every_format_shows_and_hides_the_same(ending):
    """The ods and xls files are the xlsx file, as LibreOffice saves it."""
    cards, problems = cards_in(shutil.copy(SAVED / f"hidden.{ending}", "."))
    assert cards == [
        {"title": "Share", "text": "25%", "tag": "007"},
        {"title": "Price", "text": "$1,500.00", "tag": "+2"},
        {"title": "Day", "text": "13. August 1961", "tag": "21:30"},
        {"title": "Key", "text": "Roll **three** dice.", "tag": "new"},
        {"title": "Masked"},
        {"title": "Motto", "text": "*Patient.*"},
    ]
    assert problems == [
        ("unread-row", "hidden or filtered rows are left out: 5, 6"),
        ("unread-column", "hidden columns are left out: D, E"),
        ("struck-out", "what is struck out is left out: B7, all of row 8"),
        ("hidden", "cells that look empty, by their colour or format, are left out: B9, C9"),
    ]


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (50, '0" gp"', "50 gp"),
        (0.5, "# ?/?", "1/2"),
        (0.1 + 0.2, "General", "0.3"),
        (date(1961, 5, 3), "dd.mm.yyyy", "03.05.1961"),
        (date(1961, 5, 3), "mm-dd-yy", "1961-05-03"),
        (date(1889, 3, 1), "yyyy-mm-dd", "1889-03-01"),
        (time(9, 5), "h:mm AM/PM", "9:05 AM"),
        (timedelta(hours=30), "[h]:mm", "30:00"),
        ("Voss", '"Dr "@', "Dr Voss"),
        (True, "General", "TRUE"),
    ],
)
def test_a_cell_is_the_text_that_it_shows(value, number_format, shown):
    book = workbook(["text"], [value])
    book.active["A2"].number_format = number_format
    book.save("t.xlsx")
    assert cards_in("t.xlsx") == ([{"text": shown}], [])


@pytest.mark.pango
def test_ranks_and_copies_are_numbers_in_any_format(spypress):
    book = workbook(["name", "saturn", "mars", "mercury", "vulcan", "pluto"], ["V", 2, 1, 5, 3, 4])
    for cell, number_format in zip(
        book.active[2][1:], ['0" pts"', "0.000", "+0", "00"], strict=False
    ):
        cell.number_format = number_format
    book.save("t.xlsx")
    [saved] = spypress("import", "t.xlsx", "--json").written
    assert list(yaml.safe_load(saved.read_text("utf-8"))["expertise"].values()) == [2, 1, 5, 3, 4]
    book = workbook(["title", "copies"], ["Key", 3])
    book.active["B2"].number_format = '"×"0'
    book.save("t.xlsx")
    [path] = spypress("cards", "mirrors", "t.xlsx", "--for", "screen", "--json").written
    assert len(page_texts(path)) == 3


def test_a_cancelled_player_gets_no_seat(spypress):
    swapped = CellRichText(TextBlock(InlineFont(strike=True), "Cy "), "Di")
    book = workbook(["Your name", "Role"], ["Ann", "any"], ["Bob", "Hitman"], [swapped], ["Ed"])
    book.active["A3"].font = Font(strike=True)
    book.active.row_dimensions[5].hidden = True
    book.save("t.xlsx")
    run = spypress("tables", "mirrors", "t.xlsx", "--json")
    assert sorted(seat["player"] for seat in run.json["seats"]) == ["Ann", "Di"]
    assert sorted(problem["code"] for problem in run.problems) == ["struck-out", "unread-row"]


def test_one_sheet_can_be_picked(spypress):
    book = workbook(["title"], ["First"])
    second = book.create_sheet("Loot cards")
    second.append(["title"])
    second.append(["Second"])
    book.save("t.xlsx")
    for sheet in ("loot CARDS", "2"):
        assert cards_in("t.xlsx", sheet=sheet) == ([{"title": "Second"}], [])
    run = spypress("cards", "mirrors", "t.xlsx", "--sheet", "Loot card", "--json", code=1)
    assert [problem["suggestion"] for problem in run.problems] == ["Loot cards"]


@pytest.mark.pango
def test_further_columns_are_stats_and_facts(spypress):
    workbook(
        ["Name", "Quota", "Zeal", "Effect", "Description", "Flavour", "GM notes", "Email"],
        ["Hound", 7, 9, "Bites first.", "Then runs.", "It smells of rain.", "spoiler", "a@b.org"],
    )
    run = spypress("cards", "mirrors", "t.xlsx", "--for", "screen", "--json")
    [path] = run.written
    assert says(path, "Bites first. Then runs. Flavour It smells of rain.")
    assert not says(path, "spoiler") and not says(path, "a@b")
    assert [problem["code"] for problem in run.problems] == ["unread-column"]
    quota, zeal, seven, nine = (next(c for c in letters(path) if c.char == it) for it in "QZ79")
    assert quota.top < seven.top == pytest.approx(nine.top, abs=0.3)
    assert quota.left < seven.left < zeal.left < nine.left
    assert "spoiler" in str(cards_in("t.xlsx", columns={"GM notes": "facts"})[0])


def test_like_warnings_are_counted_together(spypress, write):
    write("t.csv", "title,text,icon,face\n" + "A,b,key,old\n" * 200)
    problems = spypress("check", "t.csv", "--json").problems
    assert len(problems) == 4 and "196 more like it" in problems[-1]["message"]


@pytest.mark.parametrize("command", [["cards", "mirrors"], ["check"], ["handout"]])
def test_another_tools_json_gets_one_message(spypress, write, command):
    card = '{"count": 1, "color": "Maroon", "title": "Bolt", "contents": ["rule"]}'
    run = spypress(*command, write("t.json", f"[{', '.join([card] * 100)}]"), "--json", code=1)
    assert [problem["code"] for problem in run.problems] == ["wrong-kind"]


def test_a_table_or_a_rule_elsewhere_does_not_excuse_white_text():
    book = workbook(["title", "text"], ["Key", "white"], ["Map", "near"], ["Gun", "themed"])
    sheet = book.active
    sheet.add_table(Table(displayName="Cards", ref="A1:B4"))
    red = PatternFill(bgColor="FF0000")
    sheet.conditional_formatting.add("A3", FormulaRule(["TRUE"], fill=red))
    sheet["B2"].font, sheet["B3"].font = Font(color="FFFFFF"), Font(color="FEFEFE")
    sheet["B4"].font, sheet["B4"].fill = Font(color=Color(theme=4)), PatternFill("solid", "4F81BD")
    book.save("t.xlsx")
    assert cards_in("t.xlsx")[0] == [{"title": "Key"}, {"title": "Map"}, {"title": "Gun"}]


def test_no_copies_are_none_though_the_format_shows_nothing():
    book = workbook(["title", "copies", "cost"], ["Map", 0, 0])
    book.active["B2"].number_format = book.active["C2"].number_format = "0;-0;;@"
    book.save("t.xlsx")
    assert cards_in("t.xlsx") == ([{"title": "Map", "copies": "0"}], [])
