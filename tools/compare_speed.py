"""Time cold jobs here and at an earlier commit, by turns, with the same libraries and inputs.

    python tools/compare_speed.py COMMIT [--rounds N]

Linux and macOS only.
"""

import argparse
import compileall
import os
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path

from benchmark import SPYPRESS, run

ROOT = Path(__file__).resolve().parent.parent
GAMES = ("mirrors", "superspy")
INPUTS = (
    *(f"{kind} {game} {game}-{kind}.yaml" for game in GAMES for kind in ("agent", "night")),
    "team mirrors fifty --size 50",
)
JOBS = (
    *(f"handout {game}-agent.yaml" for game in GAMES),
    *(f"deck {game}" for game in GAMES),
    "handout fifty",
    *(f"kit {game}-night.yaml" for game in GAMES),
)
# Jobs that the earlier commit may lack, each with the job that it is held against.
NEWER_JOBS = {"kit light.yaml --seed 1": "kit superspy-night.yaml"}


def seconds(tree: Path, job: str) -> float:
    return run(["env", f"PYTHONPATH={tree / 'generator'}", *SPYPRESS, *job.split()])[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        earlier, archive = Path(folder, "earlier"), Path(folder, "earlier.zip")
        subprocess.run(["git", "archive", "-o", archive, arguments.commit], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, earlier)
        for tree in (earlier, ROOT):
            compileall.compile_dir(tree / "generator", quiet=1)
        # The earlier commit writes them, so that both can read them.
        for made in INPUTS:
            seconds(earlier, f"new {made} --seed 1")
        shutil.copy(ROOT / "tests/missions/light.yaml", folder)
        print("| Job | Earlier | Now | Ratio |\n|---|---|---|---|")
        for job in (*JOBS, *NEWER_JOBS):
            old_job = NEWER_JOBS.get(job, job)
            pairs = [
                (seconds(earlier, old_job), seconds(ROOT, job)) for _ in range(arguments.rounds)
            ]
            then, now = map(statistics.median, zip(*pairs, strict=True))
            ratio = statistics.median(new / old for old, new in pairs)
            print(f"| {job} | {then:.2f} | {now:.2f} | {ratio:.2f} |", flush=True)


if __name__ == "__main__":
    main()
