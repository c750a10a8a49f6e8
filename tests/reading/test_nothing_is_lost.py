"""A marker is planted in each cell or field in turn. It comes out, or a problem points at it."""

import csv
import warnings
from pathlib import Path
from random import Random

import openpyxl
import pikepdf
import pytest
import yaml

from spypress.base.problems import Problems
from spypress.loading.loader import Loader
from spypress.loading.nights import load_all
from spypress.loading.sources import read_sources
from spypress.model.as_printed import form_of
from spypress.read.entry_tables import read_entry_table

MARKER = "Zq7marker"
GAMES = [
    {"Saturn": "2", "Mars (1-5)": "1", "Faceman": "5", "Ranks [Vulcan]": "3", "Pluto": "4"},
    {"Motivations": "Burned, Love", "Conning": "3", "Fighting": "2", "Sneaking": "2"},
]
OTHERS = ["Name", "Player", "Code name", "Alias", "Notes", "Comments", "Diet", "", "Scar 2", "Act"]
OTHERS += ["Network", "Asset 1", "Asset 1 box", "Setback 1", "Love", "Played Mars before?", "Photo"]


@pytest.fixture(scope="module")
def read():
    loader = Loader()

    def agents_and_problems(path):
        loader.problems.clear()
        members = []
        with loader.attempting():
            _, members = load_all(loader, read_sources(loader, [Path(path)]))
        return repr([member.agent for member in members]), list(loader.problems.found)

    return agents_and_problems


def save_table(name, rows):
    if name.endswith(".csv"):
        with Path(name).open("w", newline="") as file:
            csv.writer(file).writerows(rows)
    else:
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(name)
    return Path(name)


def check_each_cell(name, headings, row, read_table):
    for at in range(len(row)):
        found, problems = read_table(
            save_table(name, [headings, [*row[:at], MARKER, *row[at + 1 :]]])
        )
        named = any(it.column == at + 1 or MARKER in it.message for it in problems)
        # Too many items for a list are refused at the list's first cell.
        counted = any(it.code == "motivation-count" for it in problems)
        assert MARKER in found or named or counted, (headings, headings[at])


@pytest.mark.parametrize(("seed", "ending"), list(enumerate(["csv"] * 4 + ["xlsx"] * 2)))
def test_rosters(read, seed, ending):
    rng = Random(seed)
    others = [(heading, "") for heading in OTHERS[seed % 3 :: 3] + rng.sample(OTHERS, 2)]
    pairs = [("Character name", "Vera"), *GAMES[seed % 2].items(), *others]
    rng.shuffle(pairs)
    check_each_cell(f"r.{ending}", *map(list, zip(*pairs, strict=True)), read)


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_a_packs_entry_tables(ending):
    listed = Loader().game("superspy").declarations.lists["complications"].source

    def read_pack(path):
        tree = read_entry_table(path, listed.entry, problems := Problems(), from_pack=False)
        return repr(tree), list(problems.found)

    headings, row = ["Type", "Text", "Editor’s note", ""], ["Traced", "Seen.", "", ""]
    check_each_cell(f"complications.{ending}", headings, row, read_pack)


def test_yaml(read, write):
    agent = {"game": "mirrors", "name": "Vera"}
    agent["expertise"] = {"saturn": 2, "mars": 1, "mercury": 5, "vulcan": 3, "pluto": 4}
    keys = [*Loader().game("mirrors").agent_model.model_fields, "diet", "Alais", "network"]
    for key, value in zip(keys * 2, [MARKER] * len(keys) + [[MARKER]] * len(keys), strict=True):
        text = yaml.safe_dump({key: value}) + yaml.safe_dump(
            {k: agent[k] for k in agent if k != key}
        )
        found, problems = read(write("a.yaml", text))
        # An id is kept in small letters.
        kept = MARKER.lower() if key == "identity" else MARKER
        assert kept in found or any(it.line in (1, 2) for it in problems), key


def test_filled_pdfs(read):
    """The form is made here, with the fields of the Spy's sheet and one that it does not have."""
    form = form_of(Loader().game("superspy"), None)
    filled = {"name": "Ida", "motivation 1": "Love", "motivation 2": "Burned", **form.record}
    filled |= {"conning": "3", "fighting": "2", "sneaking": "2"}
    kinds = {it.name: it.kind for it in form.fields} | dict.fromkeys(
        [*form.record, "Text1"], "line"
    )
    for planted in (name for name, kind in kinds.items() if kind != "tick"):
        values = filled | {planted: MARKER}
        pdf = pikepdf.new()
        pdf.add_blank_page().Annots = [
            {"/Subtype": pikepdf.Name.Widget, "/T": name, "/V": values.get(name, "")}
            | {"/FT": pikepdf.Name.Btn if kind == "tick" else pikepdf.Name.Tx}
            for name, kind in kinds.items()
        ]
        with warnings.catch_warnings(action="ignore"):
            pdf.save("a.pdf")
        found, problems = read("a.pdf")
        assert MARKER in found or any(f'field "{planted}"' in it.message for it in problems), (
            planted
        )
