"""Time a kit's rebuild under --watch against the cold kit, and weigh 300 agents in one file.

    python tools/edit_benchmark.py [--rounds N] [rebuild] [one-file]

A rebuild is timed from the saving of an agent's note to the report. Linux only.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmark import SPYPRESS, run

NIGHT = "kind: night\ngame: mirrors\nseed: 1\nagents: [agent.yaml]\npregenerate: 3\n"


def spypress(call: str) -> None:
    subprocess.run([*SPYPRESS, *call.split()], check=True, capture_output=True)


def cpu_of_children() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def cpu_of(pid: int) -> float:
    """With that of its workers that have ended."""
    ticks = Path(f"/proc/{pid}/stat").read_text("utf-8").rpartition(")")[2].split()[11:15]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def rebuild(rounds: int) -> None:
    spypress("new agent mirrors agent.yaml --seed 1")
    Path("night.yaml").write_text(NIGHT, "utf-8")
    agent, cold, warm = Path("agent.yaml").read_text("utf-8"), [], []
    kit = [*SPYPRESS, "kit", "night.yaml"]
    for _ in range(rounds):
        before = cpu_of_children()
        cold.append((run(kit)[0], cpu_of_children() - before))
    command = [*kit, "--watch", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as watch:
        assert watch.stdout and watch.stderr
        try:
            watch.stdout.readline()
            for number in range(rounds):
                watch.stderr.readline()  # It is watching.
                start, before = time.perf_counter(), cpu_of(watch.pid)
                Path("agent.yaml").write_text(f"{agent}notes: Note {number}.\n", "utf-8")
                if not json.loads(watch.stdout.readline())["written"]:
                    sys.exit("the rebuild failed")
                warm.append((time.perf_counter() - start, cpu_of(watch.pid) - before))
        finally:
            watch.terminate()
    print("| Kit | Cold | First rebuild | Median rebuild | Ratio |\n|---|---|---|---|---|")
    for at, name in enumerate(("Seconds", "CPU seconds")):
        whole, again = (statistics.median(it[at] for it in runs) for runs in (cold, warm))
        print(f"| {name} | {whole:.2f} | {warm[0][at]:.2f} | {again:.2f} | {again / whole:.2f} |")


def one_file() -> None:
    for part in (1, 2):
        spypress(f"new team mirrors team/{part} --size 150 --seed {part}")
    seconds, peak = run([*SPYPRESS, "handout", "team", "--one-file"], watch_memory=True)
    print(f"300 agents in one file: {peak:.0f} MB at the peak, {seconds:.1f} seconds")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help="rebuild or one-file")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    jobs = {"rebuild": lambda: rebuild(arguments.rounds), "one-file": one_file}
    if stray := set(arguments.jobs) - set(jobs):
        parser.error(f"there is no job {stray.pop()}")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in arguments.jobs or jobs:
            jobs[name]()


if __name__ == "__main__":
    main()
