"""Time each edition of a zine, and of one with ten times its pages, as whole processes."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from spypress.base.search_path import BUNDLED

CHAPTERS = ["arrival.md", "operations.md", "handling.md", "house.md"]
EDITIONS = ["--for home", "--for spreads", "--for epub", "--large-print", "--for store"]
EDITIONS += ["--for lulu", "--for drivethru --greyscale", "--for png"]


def seconds(folder: Path, copies: int, edition: str) -> float:
    """Print four of the bundled chapters so many times over, with an index."""
    texts = [(BUNDLED / "content/zine/showcase" / name).read_text("utf-8") for name in CHAPTERS]
    names = []
    for copy in range(copies):
        for number, text in enumerate(texts):
            for name in ("operations", "handling"):
                text = text.replace(f"#{name}", f"#{name}-{copy}")
            text = text.replace("(#team)", f"(#operations-{copy})")
            names.append(f"{copy}-{number}.md")
            (folder / names[-1]).write_text(
                text.replace("(#mission)", f"(#handling-{copy})"), "utf-8"
            )
    (folder / "index.md").write_text("# Index\n\n::index", "utf-8")
    (folder / "zine.yaml").write_text(f"title: Timed\nchapters: {[*names, 'index.md']}", "utf-8")
    command = [sys.executable, "-m", "spypress", "zine", ".", *edition.split()]
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    for edition in sys.argv[1:] or EDITIONS:
        with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as ten:
            short, long = seconds(Path(one), 1, edition), seconds(Path(ten), 10, edition)
        print(f"{edition:28} {short:5.1f} s {long:6.1f} s {long / short:5.1f} times", flush=True)


if __name__ == "__main__":
    main()
