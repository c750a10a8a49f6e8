"""Run the launcher, and the tests that need no Pango, in a real Windows Python under Wine.

python tools/under_wine.py [PYTEST_ARGUMENT...]

It needs Debian's wine, wine64 and binutils, and micromamba. It has no Pango, so no page is set.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from check_wheels import PROJECT, ROOT, SYSTEMS, download

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "spypress-ci")
PREFIX = CACHE / "wine"
DRIVE = PREFIX / "drive_c"
# Users' folders have spaces and accents in their names.
CLONE = DRIVE / "Zoë's games" / "spypress"
# Later versions abort in Wine 8.
PYTHON_VERSION = "3.11"
# pip builds the project with the first two. The tests' tools need the others only on Windows.
BESIDES = ["hatchling", "editables", "cffi", "colorama"]
WINE = os.environ | {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # Wine's own ucrtbase lacks functions that NumPy calls, so Python's copy is used.
    "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=;ucrtbase=n,b",
    "WINEPATH": r"C:\python;C:\python\Library\bin",
    "LC_ALL": "C.UTF-8",
    "PIP_CONFIG_FILE": "nul",
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": r"C:\wheels",
    # Under CI a skipped test fails, and Wine has no browser and makes no links.
    "CI": "",
}


def quietly(*command: str | Path) -> None:
    """Run a step with no pipes, which Wine's own servers would hold open for ever."""
    nowhere = subprocess.DEVNULL
    subprocess.run(command, env=WINE, stdin=nowhere, stdout=nowhere, stderr=nowhere, check=True)


def start_wine() -> None:
    PREFIX.mkdir(parents=True, exist_ok=True)
    quietly("wineserver", "--persistent")
    quietly("wineboot", "--init")
    quietly("winecfg", "-v", "win10")
    # Wine links Documents and the like to the real home folder.
    for link in [path for path in DRIVE.glob("users/*/*") if path.is_symlink()]:
        link.unlink()
        link.mkdir()


def install_python() -> None:
    if not (folder := DRIVE / "python").exists():
        create = ["micromamba", "create", "-y", "-q", "--platform", "win-64", "-c", "conda-forge"]
        subprocess.run([*create, "-p", folder, f"python={PYTHON_VERSION}"], check=True)
    # Libraries written in Rust need this one function, which Wine 8 has under another name.
    exports = PREFIX / "exports.def"
    exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n", "utf-8")
    library = DRIVE / "windows/system32/bcryptprimitives.dll"
    if not library.exists():
        quietly("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library, exports)
    (wheels := DRIVE / "wheels").mkdir(exist_ok=True)
    more = [*PROJECT["optional-dependencies"]["test"], *BESIDES]
    if complaints := download(SYSTEMS["64-bit Windows"], PYTHON_VERSION, wheels, more):
        sys.exit("\n".join(complaints))


def copy_project() -> None:
    """Copy the project afresh. The libraries that an earlier run installed stay."""
    for old in (path for path in CLONE.glob("*") if path.name != ".venv"):
        shutil.rmtree(old) if old.is_dir() else old.unlink()
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (CLONE / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, CLONE / name)


def in_windows(*arguments: str) -> None:
    """Run Python, and pass on what it says.

    Its output must be a pipe, which a studio that outlives it would keep open. So `cat` reads
    that, and only Python is waited for.
    """
    relay = subprocess.Popen(["cat"], stdin=subprocess.PIPE)
    assert relay.stdin
    with relay.stdin as pipe:
        command = ["wine", r"C:\python\python.exe", *arguments]
        status = subprocess.call(
            command, cwd=CLONE, env=WINE, stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe
        )
    if status:
        sys.exit(f"Under Wine, this failed: python {' '.join(arguments)}")


def main(for_pytest: list[str]) -> None:
    try:
        start_wine()
        install_python()
        copy_project()
        # This installs the libraries. The stamp then keeps run.py from fetching Pango.
        in_windows("run.py", "setup", "--remove")
        (CLONE / ".venv/pango-set-up").touch()
        in_windows("run.py", "test", "-q", "-m", "not pango", *for_pytest)
        in_windows("tools/try_launcher.py")
    finally:
        subprocess.run(["wineserver", "--kill"], env=WINE, check=False)


if __name__ == "__main__":
    main(sys.argv[1:])
