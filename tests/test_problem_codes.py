"""Programs match on a problem's code and its suggestion."""

from samples import VERA
from spypress.jobs import check_files


def test_a_near_miss_has_a_suggestion_in_json_and_in_python(spypress, write):
    path = write("v.yaml", VERA.replace("mercury", "mercry"))
    [said] = spypress("check", path, "--json", code=1).problems
    [problem] = check_files([path]).problems
    assert (said["code"], said["suggestion"]) == ("unknown-choice", "mercury")
    assert (problem.code, problem.suggestion) == ("unknown-choice", "mercury")
