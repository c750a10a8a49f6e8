"""Time whole processes in turn, and report each job's median against one WeasyPrint call.

    python tools/benchmark.py [--rounds N] [--rivals PYTHON] [--thousand] [JOB...]

--rivals names a Python 3.13 that has protograf and typst installed. Linux and macOS only.
"""

import argparse
import compileall
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import yaml

import spypress
from spypress.base.search_path import BUNDLED

SPYPRESS = [sys.executable, "-m", "spypress"]
UNIT = [sys.executable, "-c", "import weasyprint; weasyprint.HTML(string='x').write_pdf()"]
RIVALS = Path(__file__).resolve().parent / "rivals"
JOBS = {
    "help": "--help",
    "check": "check agent.yaml",
    "handout": "handout agent.yaml",
    "deck-mirrors": "deck mirrors",
    "deck-superspy": "deck superspy",
    "kit": "kit night.yaml",
    "short-kit": "kit night.yaml --short",
    "packets": "kit night.yaml --for players",
    "mission": "kit mission.yaml",
    "ten-missions": "kit ten-times.yaml",
    "pamphlet": "zine mission.yaml",
    "zine": "zine",
    "100-handouts": "handout hundred",
}
SAMPLE_EVERY = 0.05


def prepare() -> None:
    # As pip leaves every library, the rivals included, even where Python may not cache bytecode.
    compileall.compile_dir(Path(spypress.__file__).parent, quiet=1)
    for call in (
        "new agent mirrors agent.yaml --seed 1",
        "new night mirrors --seed 1",
        "new team mirrors hundred --size 100 --seed 1",
        *(f"new team mirrors thousand/{part} --size 200 --seed {part}" for part in range(5)),
        "deck mirrors -o source",
    ):
        subprocess.run([*SPYPRESS, *call.split()], check=True, capture_output=True)
    write_missions()
    prompts = yaml.safe_load((BUNDLED / "content/mirrors/prompts.yaml").read_text("utf-8"))
    by_id = {prompt["id"]: prompt for prompt in prompts["entries"]}
    cards = json.loads(Path("source/mirrors-deck.json").read_text("utf-8"))["cards"]
    Path("cards.json").write_text(
        json.dumps([card | by_id[card["prompt"]] for card in cards]), "utf-8"
    )


def write_missions() -> None:
    """Write one of our missions, and another with ten times as much in each of its lists."""
    usual = BUNDLED / "content/superspy/missions/light-to-drown-by.yaml"
    shutil.copy(usual, "mission.yaml")
    mission = yaml.safe_load(usual.read_text("utf-8"))
    mission["site"] = [mission["site"]]
    long = {key: it * 10 if isinstance(it, list) else it for key, it in mission.items()}
    long["scenes"] = [
        scene
        | {"title": f"{scene['title']} {turn}"}
        | {"leads": {f"{to} {turn}": clue for to, clue in scene.get("leads", {}).items()}}
        for turn in range(10)
        for scene in mission["scenes"]
    ]
    Path("ten-times.yaml").write_text(yaml.safe_dump(long), "utf-8")


def megabytes_of(pid: int) -> float:
    """A process and its workers together, with shared pages counted once. Linux only."""
    with suppress(OSError, StopIteration):
        lines = Path(f"/proc/{pid}/smaps_rollup").read_text("utf-8").splitlines()
        own = int(next(line for line in lines if line.startswith("Pss:")).split()[1]) / 1024
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text("utf-8").split()
        return own + sum(megabytes_of(int(child)) for child in children)
    return 0


def run(command: list[str], watch_memory: bool = False) -> tuple[float, float]:
    """Seconds and peak megabytes. Sampling memory takes time, so timed runs leave it out."""
    shutil.rmtree("output", ignore_errors=True)
    start, peak = time.perf_counter(), 0.0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while watch_memory and process.poll() is None:
            peak = max(peak, megabytes_of(process.pid))
            time.sleep(SAMPLE_EVERY)
    if process.returncode:
        sys.exit(f"failed: {' '.join(command)}")
    return time.perf_counter() - start, peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=f"of {', '.join(JOBS)}")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--rivals", metavar="PYTHON", type=os.path.abspath)
    parser.add_argument("--thousand", action="store_true", help="also 1,000 handouts, once")
    arguments = parser.parse_args()
    commands = {name: [*SPYPRESS, *JOBS[name].split()] for name in arguments.jobs or JOBS}
    if arguments.rivals:
        commands |= {s.stem: [arguments.rivals, str(s)] for s in sorted(RIVALS.glob("*_deck.py"))}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        prepare()
        print("| Job | Units | Seconds | Peak MB |\n|---|---|---|---|")
        for name, command in commands.items():
            peak = run(command, watch_memory=True)[1]
            pairs = [(run(UNIT)[0], run(command)[0]) for _ in range(arguments.rounds)]
            ratio = statistics.median(job / unit for unit, job in pairs)
            seconds = statistics.median(job for _, job in pairs)
            print(f"| {name} | {ratio:.2f} | {seconds:.2f} | {peak:.0f} |", flush=True)
        if arguments.thousand:
            unit = statistics.median(run(UNIT)[0] for _ in range(3))
            seconds, peak = run([*SPYPRESS, "handout", "thousand"], watch_memory=True)
            print(f"| 1000-handouts | {seconds / unit:.0f} | {seconds:.1f} | {peak:.0f} |")


if __name__ == "__main__":
    main()
