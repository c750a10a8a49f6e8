"""Make EPUBs of several kinds, and pass each through epubcheck and DAISY's Ace.

Give it epubcheck's jar, and then Ace's command.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from spypress.base.search_path import BUNDLED
from spypress.jobs import Options, make_zine

SOURCES = [
    None,
    "sold-at-high-water",
    BUNDLED / "tests/formats/1/adventure-zine",
    BUNDLED / "tests/looks/inputs/own-zine/classic.yaml",
]


def faults_in(book: Path, epubcheck: str, ace: str) -> list[str]:
    command = ["java", "-jar", epubcheck, "--failonwarnings", "--quiet", str(book)]
    checked = subprocess.run(command, capture_output=True, text=True, check=False)
    report = book.with_name("report")
    subprocess.run([ace, "--silent", "--outdir", str(report), str(book)], check=True)
    found = json.loads((report / "report.json").read_text("utf-8"))
    failed = [
        f"{page['earl:testSubject']['url']}: {test['earl:test']['dct:title']}"
        for page in found["assertions"]
        for test in page["assertions"]
    ]
    return [checked.stdout + checked.stderr, *failed] if checked.returncode else failed


def main() -> None:
    faults = []
    for source in SOURCES:
        with tempfile.TemporaryDirectory() as folder:
            result = make_zine(source, Options(out=folder), target="epub")
            assert result.ok, result.problems
            found = faults_in(result.written[0], *sys.argv[1:3])
            print(result.written[0].name, *(found or ["passes"]), sep="\n  " if found else " ")
            faults += found
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
