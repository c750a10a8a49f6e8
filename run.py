"""Run spypress from a clone: `python3 run.py kit`, `python3 run.py test`, `python3 run.py --help`.

The first run makes .venv, installs the versions in constraints.txt, and runs `spypress setup`.
An old Python must be able to read this file, so as to be told that it is old.
It has no "#!" line, which would make Windows' `py` look for python3 and find the Store's stub.
"""

import hashlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# -P keeps a file of the user's, such as random.py, from standing in for a library.
SPYPRESS = [str(PYTHON), "-P", "-m", "spypress"]
STUDIO_FOLDER = "Spy nights"
INTERRUPTED = 130
ON_ARM = (
    "Some of spypress's libraries are not made for ARM64 Python on Windows. Install the x64 one, "
    'which runs well on this computer: "Windows installer (64-bit)" at '
    "https://www.python.org/downloads/windows/. Then uninstall the ARM64 one, and try again."
)

# By what venv or pip said. Offline, pip also says that it found no version, so order matters.
CAUSES = (
    ("ensurepip is not", "This Python cannot make one. Run: sudo apt install python3-venv"),
    ("No space left|not enough space|quota exceeded", "The disk is full. Free 1 GB on it."),
    ("Long Path|name too long", "This folder's path is too long. Move it nearer the disk's top."),
    (
        "Permission denied|Access is denied|Read-only|used by another process",
        "A file cannot be written. Close any other spypress, or move this folder to one of yours.",
    ),
    (
        "CERTIFICATE_VERIFY|SSLError",
        "The connection is not trusted. Check the computer's date, or try another network.",
    ),
    (
        "ConnectionError|ProxyError|timed out|Connection (broken|reset|refused)|HTTP error",
        "The libraries could not be downloaded. Check your connection.",
    ),
    (
        "No matching distribution|ResolutionImpossible",
        "A library is not made for this Python on this computer. "
        "docs/installing.md says which Python to use.",
    ),
)


def attempt(command: "list[str]", failure: str) -> None:
    """Run a step quietly. If it fails, end with its own words and what they mean."""
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        said = done.stdout.decode(errors="replace").strip()
        causes = (cause for words, cause in CAUSES if re.search(words, said))
        sys.exit(f"{said}\n\n{failure} {next(causes, 'The lines above say why.')}")


def venv_works() -> bool:
    """It does not once the Python that made it has been removed, or replaced by a newer."""
    try:
        tried = subprocess.run([str(PYTHON), "-I", "-c", "import pip"], capture_output=True)
    except OSError:
        return False
    return not tried.returncode


def venv_is_of_this_python() -> bool:
    """Say whether .venv was made by the Python that is running now."""
    ask = "import sys, sysconfig; print(sys.version, sysconfig.get_platform())"
    theirs = subprocess.run([str(PYTHON), "-I", "-c", ask], capture_output=True, text=True).stdout
    return theirs.split() == f"{sys.version} {sysconfig.get_platform()}".split()


def make_venv() -> None:
    stale = (VENV / "pyvenv.cfg").exists()
    if stale:
        print(
            ".venv is of another Python or no longer works, so it is made again.", file=sys.stderr
        )
    # Not sys.executable, which may be the very one that is about to be cleared away.
    python = getattr(sys, "_base_executable", sys.executable)
    attempt([python, "-m", "venv", *["--clear"] * stale, str(VENV)], "Could not make .venv.")


def respell_path_file() -> None:
    """pip writes the clone's path in UTF-8, and Python 3.11 reads it in the locale's encoding."""
    line = f"import os, sys; sys.path.append(os.fsdecode({os.fsencode(ROOT / 'generator')!r}))\n"
    for pattern in ("Lib/site-packages/*spypress*.pth", "lib/*/site-packages/*spypress*.pth"):
        for path in VENV.glob(pattern):
            path.write_text(line, "ascii")


def install(extras: str) -> None:
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    # The folder counts too: an editable install points at where the clone was.
    wanted = hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"installed{extras}"
    works = venv_works()
    if works and stamp.exists() and stamp.read_text() == wanted:
        return
    if sysconfig.get_platform() == "win-arm64":
        sys.exit(ON_ARM)
    # After a failure the advice may be to use another Python, and that needs a .venv of its own.
    if not (works and venv_is_of_this_python()):
        make_venv()
    print("Setting up spypress in .venv. This takes a minute, once.", file=sys.stderr)
    # Wheels only: a failed compilation would bury the true cause under pages of output.
    pip = [str(PYTHON), "-m", "pip", "install", "--only-binary", ":all:", "-c", "constraints.txt"]
    quietly = ["-q", "--disable-pip-version-check", "--no-input"]
    attempt([*pip, *quietly, "-e", "." + extras], "Could not install the libraries.")
    respell_path_file()
    # pip does this for every install but an editable one.
    subprocess.call([str(PYTHON), "-m", "compileall", "-qq", "generator"], cwd=ROOT)
    stamp.write_text(wanted)


def set_up_pango() -> None:
    """Until it has succeeded once. A failure does not stop the commands that set no type."""
    stamp = VENV / "pango-set-up"
    if not stamp.exists():
        status = to_the_end([*SPYPRESS, "setup"], stdout=sys.stderr.fileno())
        if status == INTERRUPTED:
            raise KeyboardInterrupt
        if not status:
            stamp.touch()


def to_the_end(command: "list[str]", stdout: "int | None" = None, cwd: "Path | None" = None) -> int:
    """Ctrl-C reaches the command too, which may take its time to roll back or to save."""
    # A handler, since a signal that is ignored here would be ignored by the command as well.
    before = signal.signal(signal.SIGINT, lambda number, frame: None)
    try:
        status = subprocess.call(command, stdout=stdout, cwd=cwd)
    finally:
        signal.signal(signal.SIGINT, before)
    return 128 - status if status < 0 else status


def python_as_typed() -> str:
    if os.name == "nt" and shutil.which("py"):
        return "py"
    for name in ("python3", "python", f"python3.{sys.version_info.minor}"):
        found = shutil.which(name)
        if found and os.path.realpath(found) == os.path.realpath(sys.executable):
            return name
    return sys.executable


def studio_folder() -> Path:
    """In Documents, wherever that is: Windows often moves it into OneDrive."""
    ask = "import json, platformdirs; print(json.dumps(platformdirs.user_documents_dir()))"
    documents = Path(json.loads(subprocess.check_output([str(PYTHON), "-P", "-c", ask])))
    return (documents if documents.is_dir() else Path.home()) / STUDIO_FOLDER


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("spypress needs Python 3.11 or newer, from https://www.python.org/downloads/")
    if arguments[:1] == ["test"]:
        install("[test]")
        set_up_pango()
        return to_the_end([str(PYTHON), "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    install("")
    os.environ["SPYPRESS_STARTED_BY"] = json.dumps([python_as_typed(), sys.argv[0]])
    if arguments[:1] != ["setup"]:
        set_up_pango()
    if arguments[:1] == ["double-click"]:
        arguments = ["studio", str(studio_folder()), *arguments[1:]]
    if os.name != "nt":
        # In this process's place, so that every signal reaches it.
        os.execv(PYTHON, [*SPYPRESS, *arguments])
    return to_the_end([*SPYPRESS, *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        sys.exit(f"Could not start spypress: {error}")
