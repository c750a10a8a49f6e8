"""Build a room of 6 tables and one of 60, and compare them with one table's kit.

    python tools/room_benchmark.py [--game GAME] [--rounds N] [--tables N...]

CPU seconds are those of the process and its workers, and are the figure to trust on a busy
machine. Memory is sampled during the same runs. Linux only.
"""

import argparse
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from benchmark import SPYPRESS, megabytes_of

SAMPLE_EVERY = 0.25
# The largest is built once, whatever the rounds.
LARGE = 20


def measure(*arguments: str) -> tuple[float, float, float]:
    """Seconds on the clock, CPU seconds and peak megabytes."""

    def cpu() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    shutil.rmtree("output", ignore_errors=True)
    start, used, peak = time.perf_counter(), cpu(), 0.0
    with subprocess.Popen([*SPYPRESS, *arguments], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, megabytes_of(process.pid))
            with suppress(subprocess.TimeoutExpired):
                process.wait(SAMPLE_EVERY)
    if process.returncode:
        sys.exit(f"failed: {' '.join(arguments)}")
    return time.perf_counter() - start, cpu() - used, peak


def seat(game: str, tables: int) -> str:
    players = tables * (1 if game == "superspy" else 5)
    Path("sheet.csv").write_text(
        "Player\n" + "".join(f"Player {n}\n" for n in range(players)), "utf-8"
    )
    measure("tables", game, "sheet.csv", "--seed", "1", "-o", folder := f"room-{tables}")
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="mirrors")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--tables", type=int, nargs="+", default=[6, 60])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        jobs = {tables: seat(arguments.game, tables) for tables in arguments.tables}
        jobs = {1: f"{jobs[arguments.tables[0]]}/table-1/night.yaml"} | jobs
        print("| Tables | Seconds | Times the row above | CPU seconds | Times | Peak MB |")
        print("|---|---|---|---|---|---|")
        above = None
        for tables, source in jobs.items():
            runs = [
                measure("kit", source) for _ in range(arguments.rounds if tables < LARGE else 1)
            ]
            clock, cpu, peak = map(statistics.median, zip(*runs, strict=True))
            ratios = [f"{clock / above[0]:.1f}", f"{cpu / above[1]:.1f}"] if above else ["", ""]
            cells = tables, f"{clock:.1f}", ratios[0], f"{cpu:.1f}", ratios[1], f"{peak:.0f}"
            print(f"| {' | '.join(map(str, cells))} |", flush=True)
            above = clock, cpu


if __name__ == "__main__":
    main()
