"""Rebuilds art/faces/notionists.svg: `pip install dicebear-styles==10.6.0`, then run.

The chosen parts are moved onto one canvas, and each is merged into one outline of whole numbers,
so that it can be filled or outlined in any colour.
"""

import json
import re
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

import pathops
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path

from spypress.art.drawing import ART

# Component, the role of its black, and for each variant the names that it is drawn under.
CHOSEN = [
    ("hair", "hair", {
        5: "short-hair", 13: "short-hair", 25: "short-hair",
        6: "parted-hair", 15: "parted-hair", 19: "parted-hair", 35: "parted-hair",
        18: "quiff", 27: "quiff", 54: "quiff", 34: "wavy-hair", 31: "wavy-hair", 16: "wavy-hair",
        22: "curly-hair", 33: "curly-hair", 20: "woman:curly-hair",
        4: "woman:short-hair", 43: "woman:short-hair", 11: "woman:wavy-hair",
        2: "bob", 36: "bob", 58: "bob", 23: "long-hair", 28: "long-hair", 41: "long-hair",
        8: "woman:long-hair", 30: "bun", 48: "bun", 39: "ponytail", 47: "ponytail",
    }),
    ("hair", "black", {63: "headscarf"}),
    ("nose", "mark", {1: "nose", 5: "nose", 6: "nose", 7: "nose", 10: "nose", 18: "nose",
                      20: "nose", 13: "woman:nose", 14: "woman:nose", 16: "woman:nose"}),
    ("eyes", "mark", {1: "sly-eyes stern-eyes", 5: "worried-eyes smiling-eyes"}),
    ("eyebrows", "mark", {2: "stern-brows", 4: "sly-brows calm-brows", 5: "smiling-brows",
                          6: "worried-brows", 7: "calm-brows", 9: "calm-brows", 10: "sly-brows"}),
    ("beard", "mark", {5: "pencil-moustache", 9: "pencil-moustache"}),
    ("glasses", "mark", {3: "glasses", 11: "glasses", 8: "glasses"}),
]  # fmt: skip
# Long hair suits anyone; only the one with a hairband is kept for women.
ALSO_FOR_WOMEN = {"long-hair"}


def offset(element: dict[str, Any]) -> tuple[float, float]:
    move = element.get("attributes", {}).get("transform", "translate(0 0)")
    found = re.fullmatch(r"translate\((\S+) (\S+)\)", move)
    assert found, move
    return float(found[1]), float(found[2])


def paths(elements: list[dict[str, Any]], x: float, y: float, black: str) -> Iterator[str]:
    for element in elements:
        dx, dy = offset(element)
        yield from paths(element.get("children", []), x + dx, y + dy, black)
        attributes = element.get("attributes", {})
        if element["name"] != "path" or "fill" not in attributes:
            continue
        shape = pathops.Path()
        if attributes.get("fill-rule") == "evenodd":
            shape.fillType = pathops.FillType.EVEN_ODD
        parse_path(attributes["d"], TransformPen(shape.getPen(), (1, 0, 0, 1, x + dx, y + dy)))
        shape.simplify()
        pen = SVGPathPen(None, ntos=lambda number: str(round(number)))
        shape.draw(pen)
        role = black if attributes["fill"]["name"] == "ink" else "paper"
        yield f'<path class="{role}" d="{pen.getCommands()}"/>'


def main() -> None:
    style = json.loads((files("dicebear_styles") / "notionists.json").read_text("utf-8"))
    places = {element["name"]: offset(element) for element in style["canvas"]["elements"]}
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1744 1800">',
        "<!-- From Notionists by Zoish, CC0 1.0. Written by tools/art/build_faces.py. -->",
    ]
    for component, black, variants in CHOSEN:
        for number, names in variants.items():
            elements = style["components"][component]["variants"][f"variant{number:02}"]["elements"]
            shapes = "".join(paths(elements, *places[component], black))
            also = f" woman:{names}" if names in ALSO_FOR_WOMEN else ""
            lines.append(f'<g class="{names}{also}">{shapes}</g>')
    (ART / "faces/notionists.svg").write_text("\n".join([*lines, "</svg>\n"]), "utf-8")


if __name__ == "__main__":
    main()
