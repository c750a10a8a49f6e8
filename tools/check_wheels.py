"""See that constraints.txt gives a wheel of everything that spypress needs, on every system.

python tools/check_wheels.py [PYTHON_VERSION...]
"""

import subprocess
import sys
import tempfile
import tomllib
import zipfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import PathDistribution
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


class System(NamedTuple):
    tags: list[str]
    sys_platform: str
    platform_system: str
    platform_machine: str

    def markers(self, python: str) -> dict[str, str]:
        return {
            "sys_platform": self.sys_platform,
            "platform_system": self.platform_system,
            "platform_machine": self.platform_machine,
            "os_name": "nt" if self.sys_platform == "win32" else "posix",
            "python_version": python,
            "python_full_version": f"{python}.0",
            "extra": "",
        }


# Given a Mac's tag, pip accepts the older ones too. Given Linux's, it does not.
_GLIBC_2_28 = ["manylinux2014_x86_64", *(f"manylinux_2_{n}_x86_64" for n in range(17, 29))]
SYSTEMS = {
    "64-bit Windows": System(["win_amd64"], "win32", "Windows", "AMD64"),
    "macOS 13 on Intel": System(["macosx_13_0_x86_64"], "darwin", "Darwin", "x86_64"),
    "macOS 14 on Apple chips": System(["macosx_14_0_arm64"], "darwin", "Darwin", "arm64"),
    "Linux": System(_GLIBC_2_28, "linux", "Linux", "x86_64"),
}


def applying(lines: list[str], markers: dict[str, str]) -> list[Requirement]:
    """pip judges markers by the computer that it runs on, whatever --platform says."""
    every = (Requirement(line) for line in lines if line and not line.startswith("#"))
    return [need for need in every if not need.marker or need.marker.evaluate(markers)]


def unmarked(need: Requirement) -> str:
    return str(need).partition(";")[0]


def pins_for(markers: dict[str, str]) -> list[Requirement]:
    return applying((ROOT / "constraints.txt").read_text("utf-8").splitlines(), markers)


def download(system: System, python: str, folder: Path, more: Sequence[str] = ()) -> list[str]:
    """Put a system's wheels in a folder, with `more` besides, and return pip's complaints."""
    markers = system.markers(python)
    pins = pins_for(markers)
    # A pin with a marker may be of something that only that system needs.
    wanted = applying([*PROJECT["dependencies"], *more], markers)
    wanted += [pin for pin in pins if pin.marker]
    constraints = folder / "constraints.txt"
    constraints.write_text("\n".join(map(unmarked, pins)), "utf-8")
    pip = [sys.executable, "-m", "pip", "download", "-qq", "--only-binary", ":all:"]
    target = ["--python-version", python, *(f"--platform={tag}" for tag in system.tags)]
    command = [*pip, *target, "-d", str(folder), "-c", str(constraints), *map(unmarked, wanted)]
    done = subprocess.run(command, capture_output=True, text=True)
    return (done.stderr.splitlines() or ["pip failed"]) if done.returncode else []


def faults(system: System, python: str) -> list[str]:
    markers = system.markers(python)
    with tempfile.TemporaryDirectory() as scratch:
        if complaints := download(system, python, Path(scratch)):
            return complaints
        needs = dict(map(needs_of, Path(scratch).glob("*.whl")))
    pinned = {canonicalize_name(pin.name) for pin in pins_for(markers)}
    return [f"{name} is not in constraints.txt" for name in sorted(needs.keys() - pinned)] + [
        f"{name} needs {need.name} here: pin it, with a marker"
        for name, lines in needs.items()
        for need in applying(lines, markers)
        if canonicalize_name(need.name) not in needs
    ]


def needs_of(wheel: Path) -> tuple[str, list[str]]:
    with zipfile.ZipFile(wheel) as opened:
        [info] = (it for it in zipfile.Path(opened).iterdir() if it.name.endswith(".dist-info"))
        package = PathDistribution(info)
        return canonicalize_name(package.name), package.requires or []


def main(pythons: list[str]) -> int:
    cases = [(name, python) for python in pythons for name in SYSTEMS]
    with ThreadPoolExecutor(len(SYSTEMS)) as pool:
        found = list(pool.map(lambda case: faults(SYSTEMS[case[0]], case[1]), cases))
    for (name, python), lines in zip(cases, found, strict=True):
        print(f"Python {python}, {name}:", *lines or ["every library has a wheel"], sep="\n  ")
    return int(any(found))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["3.11"]))
