import os
import re
import runpy
import subprocess
import sys
import tomllib
import zipfile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from paper import ROOT, page_sizes


@pytest.mark.pango
def test_the_wheel_works_away_from_the_checkout():
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", "dist", ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(f"dist/{os.listdir('dist')[0]}") as wheel:  # noqa: PTH208
        wheel.extractall("site")
        names = set(wheel.namelist())
    for folder in ("art", "content", "fonts", "profiles", "schemas", "templates"):
        files = (path.relative_to(ROOT) for path in (ROOT / folder).rglob("*.*"))
        assert {f"spypress/_bundled/{path.as_posix()}" for path in files} <= names
    script = "import spypress.jobs as j; print(j.__file__, j.make_sheets('superspy').ok)"
    environment = os.environ | {"PYTHONPATH": "site"}
    said = subprocess.check_output(
        [sys.executable, "-c", script], env=environment, encoding="utf-8"
    )
    assert os.path.join("site", "spypress") in said and said.endswith("True\n")  # noqa: PTH118
    assert len(page_sizes("output/superspy-handler.pdf")) == 1


def test_constraints_are_names_and_versions_only():
    for line in (ROOT / "constraints.txt").read_text("utf-8").splitlines():
        assert re.fullmatch(r'#.*|[\w.-]+==[\w.]+(; [\w ."=!<>]+)?', line)


def test_every_dependency_has_a_lower_bound_and_a_pin_that_meets_it():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    for need in map(Requirement, project["dependencies"]):
        ours = [pin for pin in pins if canonicalize_name(pin.name) == canonicalize_name(need.name)]
        ours = [
            pin for pin in ours if not (pin.marker and need.marker) or pin.marker == need.marker
        ]
        assert ours and ">=" in str(need.specifier), need
        assert all(bound.version in need.specifier for pin in ours for bound in pin.specifier), need


@pytest.mark.pango
def test_ready_made_files_are_there_when_linked_and_small():
    faults = runpy.run_path(str(ROOT / "tools/ready_made.py"))["faults"]
    assert faults({"a.pdf": b"1"}, "[A](ready-made/a.pdf)") == []
    unmade, large = faults({"a.pdf": bytes(10_000_000)}, "[B](ready-made/b.pdf)")
    assert "b.pdf" in unmade and "limit" in large


def test_every_font_has_its_licence():
    families = {path.stem.split("-")[0] for path in (ROOT / "fonts").glob("*.ttf")}
    assert families == {path.stem for path in (ROOT / "fonts/licences").iterdir()}
