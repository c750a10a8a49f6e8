"""Rebuilds art/icons/game-icons.tsv.

Takes icons.json from `npm pack @iconify-json/game-icons@1.2.4`, and a clone of the GitHub
repository game-icons/icons, whose folders say who drew each icon.
"""

import argparse
import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.svgLib.path import parse_path

from spypress.art.drawing import ART

# From a grid of 512 to one fine enough for whole numbers.
SCALE = 4
SPELLINGS = {
    "andymeneely": "Andy Meneely",
    "darkzaitzev": "DarkZaitzev",
    "generalace135": "GeneralAce135",
    "heavenly-dog": "HeavenlyDog",
    "lucasms": "Lucas",
    "priorblue": "PriorBlue",
    "seregacthtuf": "SeregaCthtuf",
    "spencerdub": "SpencerDub",
    "various-artists": "various artists",
}


def authors_by_icon(clone: Path) -> dict[str, list[str]]:
    listing = ["git", "-C", str(clone), "ls-tree", "-r", "--name-only", "HEAD"]
    authors = defaultdict(list)
    files = subprocess.check_output(listing, text=True)
    for folder, name in re.findall(r"^([\w-]+)/([\w-]+)\.svg$", files, re.MULTILINE):
        if folder != "badges":
            authors[name].append(SPELLINGS.get(folder, folder.replace("-", " ").title()))
    return authors


def plain_outline(body: str) -> str:
    """Without arcs, fractions or relative steps, which WeasyPrint is slow to read."""
    found = re.fullmatch(r'<path fill="currentColor" d="([^"]+)"/>', body)
    assert found, body
    pen = SVGPathPen(None, ntos=lambda number: str(round(number * SCALE)))
    parse_path(found[1], pen)
    return str(pen.getCommands())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("icons", type=Path)
    parser.add_argument("clone", type=Path)
    options = parser.parse_args()
    authors = authors_by_icon(options.clone)
    lines = ["name\tauthors\toutline\n"]
    for name, icon in sorted(json.loads(options.icons.read_bytes())["icons"].items()):
        if not icon.get("hidden"):
            # Where two artists used one name, nothing says whose the icon is: both are credited.
            lines.append(f"{name}\t{','.join(authors[name])}\t{plain_outline(icon['body'])}\n")
    (ART / "icons/game-icons.tsv").write_bytes("".join(lines).encode())


if __name__ == "__main__":
    main()
