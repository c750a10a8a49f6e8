"""Rebuild ready-made/, the PDFs for people who install nothing."""

import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from spypress.base.paper import PAPERS
from spypress.games.registry import GAMES
from spypress.jobs import Options, Result, make_deck, make_kit, make_sheets

ROOT = Path(__file__).resolve().parent.parent
FOLDER = "ready-made"
MOST_BYTES = 10_000_000
NIGHTS = {"mirrors": "prompt-departure", "superspy": "light-to-drown-by"}


def pdfs(result: Result) -> dict[str, bytes]:
    if result.problems:
        sys.exit("\n".join(map(str, result.problems)))
    return {path.stem: path.read_bytes() for path in result.written if path.suffix == ".pdf"}


def printed(game: str, paper: str) -> Iterator[tuple[str, bytes]]:
    with tempfile.TemporaryDirectory() as scratch:
        # No calibration: these go to other people's printers.
        options = Options(out=Path(scratch, "blank"), paper=paper, printer="none")
        blank = pdfs(make_sheets(game, options)) | pdfs(make_deck(game, options))
        forms = pdfs(make_sheets(game, replace(options, out=Path(scratch, "forms"), fillable=True)))
    yield from blank.items()
    # Only agents' sheets get fields.
    yield from ((f"{name}-fillable", pdf) for name, pdf in forms.items() if pdf != blank[name])


def whole_night(game: str, paper: str) -> Iterator[tuple[str, bytes]]:
    """Yield a night that needs only dice: its public sheets, and the game master's."""
    with tempfile.TemporaryDirectory() as scratch:
        options = Options(out=scratch, paper=paper, printer="none", short=True, seed=1)
        more = ["props", "secret-props", "secret-site"]
        pdfs(make_kit(game, replace(options, mission=NIGHTS[game], with_parts=more)))
        yield f"{game}-night", Path(scratch, "print-sheets.pdf").read_bytes()
        yield f"{game}-night-secret", Path(scratch, "secret", "print-sheets.pdf").read_bytes()


def faults(files: dict[str, bytes], readme: str) -> list[str]:
    linked = set(re.findall(rf"\]\({FOLDER}/([^)]+\.pdf)\)", readme))
    size = sum(map(len, files.values()))
    found = [f"README.md links to {name}, which is not made" for name in sorted(linked - {*files})]
    if size >= MOST_BYTES:
        found.append(f"they come to {size:,} bytes, and the limit is {MOST_BYTES:,}")
    return found


def main() -> None:
    files = {
        f"{name}-{paper}.pdf": pdf
        for game in GAMES
        for paper in PAPERS
        for name, pdf in (*printed(game, paper), *whole_night(game, paper))
    }
    if found := faults(files, (ROOT / "README.md").read_text("utf-8")):
        sys.exit("\n".join([*found, "Nothing was written."]))
    shutil.rmtree(ROOT / FOLDER, ignore_errors=True)
    (ROOT / FOLDER).mkdir()
    for name, pdf in files.items():
        (ROOT / FOLDER / name).write_bytes(pdf)
    print(f"{len(files)} files in {FOLDER}/, {sum(map(len, files.values())) / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
