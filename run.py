#!/usr/bin/env python3
"""Run spypress from a clone: `python3 run.py kit`, `python3 run.py test`, `python3 run.py --help`.

The first run makes .venv and installs the versions in constraints.txt.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    # The folder counts too: an editable install points at where the clone was.
    wanted = hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up spypress in .venv. This takes a minute, once.", file=sys.stderr)
    made = PYTHON.exists() and any(VENV.glob("installed*"))
    if not made and subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv")
    pip = [str(PYTHON), "-m", "pip", "install", "-q", "-c", "constraints.txt", "-e", "." + extras]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr):
        sys.exit("Could not install the libraries. Check your connection and run this again.")
    # pip does this for every install but an editable one.
    subprocess.call([str(PYTHON), "-m", "compileall", "-q", "generator"], cwd=ROOT)
    stamp.write_text(wanted)


def main(arguments: list) -> int:  # type: ignore[type-arg]  # must parse on any Python 3
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("spypress needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        install("[test]")
        return subprocess.call(
            [str(PYTHON), "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT
        )
    install("")
    typed = f"{'py' if os.name == 'nt' else 'python3'} {sys.argv[0]}"
    command = [str(PYTHON), "-m", "spypress", *arguments]
    environment = {**os.environ, "SPYPRESS_COMMAND": typed}
    if os.name != "nt":
        # In this process's place, so that a signal reaches it.
        os.execve(PYTHON, command, environment)
    # Ctrl-C goes to both, and spypress must be left to tidy up.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    return subprocess.call(command, env=environment)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
