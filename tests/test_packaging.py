import os
import re
import subprocess
import sys
import zipfile

from paper import ROOT, page_sizes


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
    said = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert os.path.join("site", "spypress") in said and said.endswith("True\n")  # noqa: PTH118
    assert len(page_sizes("output/superspy-handler.pdf")) == 1


def test_constraints_are_names_and_versions_only():
    for line in (ROOT / "constraints.txt").read_text().splitlines():
        assert re.fullmatch(r"#.*|[\w.-]+==[\w.]+", line)


def test_every_font_has_its_licence():
    families = {path.stem.split("-")[0] for path in (ROOT / "fonts").glob("*.ttf")}
    assert families == {path.stem for path in (ROOT / "fonts/licences").iterdir()}
