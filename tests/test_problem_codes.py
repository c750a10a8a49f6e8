"""Programs match on codes, so each is in the manual, and the manual lists no other."""

import ast
import re

from paper import ROOT
from samples import VERA
from spypress.jobs import check_files

RAISERS = {
    "Refusal",
    "NotOurs",
    "Clash",
    "invalid",
    "refusal",
    "error",
    "warning",
    "report",
    "tell",
}


def codes_in_source():
    for path in (ROOT / "generator").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] in RAISERS:
                first = getattr(call.args[0], "value", None) if call.args else None
                if isinstance(first, str) and " " not in first:
                    yield first


def test_the_manual_lists_every_code():
    rows = re.findall(r"(?m)^\| (`.*?`) \|", (ROOT / "docs" / "problems.md").read_text("utf-8"))
    listed = set(re.findall("`(.*?)`", " ".join(rows)))
    # The last two are made from the names that a game.yaml declares.
    assert listed == {*codes_in_source(), "too-few", "motivation-count", "ambiguous-villain"}


def test_a_near_miss_has_a_suggestion_in_json_and_in_python(spypress, write):
    path = write("v.yaml", VERA.replace("mercury", "mercry"))
    [said] = spypress("check", path, "--json", code=1).problems
    [problem] = check_files([path]).problems
    assert (said["code"], said["suggestion"]) == ("unknown-choice", "mercury")
    assert (problem.code, problem.suggestion) == ("unknown-choice", "mercury")
