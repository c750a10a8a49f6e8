"""Open the studio with this system's launcher, as a double click would, and fetch its first page.

It needs only Python, since the launcher installs the rest. It makes a folder in Documents.
"""

import os
import subprocess
import sys
import urllib.request
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
IS_WINDOWS = os.name == "nt"


def address_in(lines: Iterable[str]) -> str:
    for line in lines:
        if line.startswith("The studio is open at "):
            return line.split()[-1]
        print(ascii(line))
    sys.exit("The launcher did not open the studio.")


def main() -> None:
    launcher = ROOT / ("studio-windows.bat" if IS_WINDOWS else "studio-mac.command")
    with subprocess.Popen(
        [launcher, "--no-browser", "--port", "0"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="backslashreplace",
    ) as studio:
        assert studio.stdout
        try:
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(address_in(studio.stdout), timeout=120) as answer:
                if b"<main" not in answer.read():
                    sys.exit("The studio's first page is not what it should be.")
        finally:
            if IS_WINDOWS:
                subprocess.run(
                    ["taskkill", "/F", "/T", "/PID", str(studio.pid)], capture_output=True
                )
            studio.terminate()
    print(f"{launcher.name} opened the studio.")


if __name__ == "__main__":
    main()
