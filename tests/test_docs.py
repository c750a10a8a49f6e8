"""The manual's examples are run, and its links are followed."""

import os
import re
import runpy
import shlex
import subprocess
import sys

import pytest

from paper import ROOT
from spypress import jobs
from spypress.cli.main import main

pytestmark = pytest.mark.usefixtures("reusing_pages")

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^(`{3,})(\w+)\n(.*?)^\1$", re.M | re.S)
RUN = [page for page in PAGES if re.search("^```(sh|python)$", page.read_text("utf-8"), re.M)]


@pytest.mark.pango
@pytest.mark.parametrize("page", RUN, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_the_examples_work(spypress, write, page):
    ran = 0
    for _, language, text in BLOCK.findall(page.read_text("utf-8")):
        if named := re.match(r"\{?# (\S+\.(?:yaml|html))( #\})?\n", text):
            write(named[1], text)
        elif language == "csv":
            write("roster.csv", text)
        elif language == "markdown":
            write("mill.md", text)
        elif language == "python":
            exec(text, {})
            ran += 1
        elif language == "sh":
            ran += len(
                [spypress(*shlex.split(line, comments=True)[1:]) for line in text.splitlines()]
            )
    assert ran


@pytest.mark.pango
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_the_links_lead_somewhere(page):
    prose = re.sub("`[^`\n]*`", "", BLOCK.sub("", page.read_text("utf-8")))
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall("^#+ (.*)", path.read_text("utf-8"), re.M)
            # As GitHub spells them.
            assert anchor in [
                re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings
            ]


def test_every_option_and_public_name_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    commands = [*main.commands.values(), *main.commands["new"].commands.values()]
    options = {parameter.opts[0] for command in commands for parameter in command.params}
    names = [*(option for option in options if option.startswith("-")), *jobs.__all__]
    assert [name for name in names if name not in manual] == []


def test_the_pages_that_are_made_from_the_code_are_up_to_date():
    for name, text in runpy.run_path(str(ROOT / "tools/reference.py"))["pages"]().items():
        assert (ROOT / "docs/reference" / name).read_text("utf-8") == text, "run tools/reference.py"


def test_help_groups_the_commands_by_job(spypress):
    said = spypress("--help").out
    assert re.search(r"Play tonight:\n  kit .*\n  missions ", said) and "..." not in said[50:]


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("kit my night.yaml", "put double quotes round the whole name"),
        ("new mission", "Add the game, which is mirrors or superspy"),
        ("cards clues.csv", "For example: "),
        ("check vera.yaml", '"vera.yaml.txt": take the last ending off'),
        ("check rich.yaml", "Make Plain Text"),
    ],
)
def test_a_newcomers_slip_is_told_what_to_do(spypress, write, typed, advice):
    write("vera.yaml.txt", "name: Vera")
    write("rich.yaml", r"{\rtf1 name: Vera}")
    assert advice in spypress(*typed.split(), code=None).err


def test_shell_completion():
    asking = {
        "_SPYPRESS_COMPLETE": "bash_complete",
        "COMP_WORDS": "spypress deck su",
        "COMP_CWORD": "2",
    }
    answer = subprocess.check_output(
        [sys.executable, "-m", "spypress"], env=os.environ | asking, encoding="utf-8"
    )
    assert answer.split() == ["plain,superspy"]
