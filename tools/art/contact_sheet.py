"""Draws faces, icons or maps on contact sheets through WeasyPrint, as a PDF and as pictures."""

import argparse
import sys
from collections.abc import Iterator
from html import escape
from itertools import combinations, cycle
from pathlib import Path
from random import Random

import pypdfium2
import weasyprint
import yaml

from spypress.art.coordinates import parse_coordinates
from spypress.art.drawing import Palette
from spypress.art.face_choice import Face, complete_face, look_alike, spec_for_name
from spypress.art.face_spec import TRAITS, FaceSpec, parse_face
from spypress.art.faces import face_svg
from spypress.art.icons import find_icon, icon_disc_svg, icon_names, icon_svg
from spypress.art.maps import map_svg
from spypress.base.problems import Place, Problems
from spypress.base.search_path import BUNDLED

STYLE = """
@page { size: 297mm 210mm; margin: 5mm }
body { margin: 0; font: 6.5pt/1.1 sans-serif }
figure { display: inline-block; vertical-align: top; margin: 0 1mm 1mm 0 }
svg { display: block; width: 100%; height: 100% }
"""
PROBLEMS = Problems()


def figure(drawing: str, caption: str, width: float, height: float, ground: str = "none") -> str:
    box = f'<div style="height: {height}mm; background: {ground}">{drawing}</div>'
    return f'<figure style="width: {width}mm">{box}{escape(caption)}</figure>'


def busts(faces: list[tuple[str, Face]], palette: Palette, size: list[float]) -> Iterator[str]:
    grounds = ["none"] if palette.saver else [palette.accent, palette.tint, "none"]
    for (caption, face), ground in zip(faces, cycle(grounds)):
        yield figure(face_svg(face, palette, caption, size[0] / size[1]), caption, *size, ground)


def entries(file: Path) -> Iterator[tuple[dict[str, str], dict[str, Place]]]:
    """Each entry's plain values, and where they stand."""
    top = {key.value: node for key, node in yaml.compose(file.read_text("utf-8")).value}
    for entry in top["entries"].value:
        nodes = {key.value: node for key, node in entry.value if isinstance(node.value, str)}
        places = {key: Place(str(file), node.start_mark.line + 1) for key, node in nodes.items()}
        yield {key: node.value for key, node in nodes.items()}, places


def faces_in(file: Path) -> list[tuple[str, Face]]:
    faces = []
    for entry, places in entries(file):
        with PROBLEMS.catching():
            if "face" in entry and (spec := parse_face(entry["face"], places["face"])):
                faces.append((entry["name"], complete_face(entry["name"], spec)))
    for (one, face), (other, other_face) in combinations(faces, 2):
        if look_alike(face, other_face):
            PROBLEMS.warning(Place(str(file)), f"{one} and {other} look alike")
    return faces


def every_word() -> list[tuple[str, Face]]:
    plain = {"hat": "no-hat", "glasses": "no-glasses", "beard": "clean-shaven"}
    return [
        (word, complete_face(word + sex, FaceSpec(plain | {"sex": sex, trait: word})))
        for trait, words in TRAITS.items()
        for word in words
        for sex in TRAITS["sex"]
        if not word.startswith("no-")
    ]


def named_people(count: int) -> list[tuple[str, Face]]:
    traditions = yaml.safe_load((BUNDLED / "content/shared/names.yaml").read_bytes())["entries"]
    chance = Random(count)
    names = [
        f"{chance.choice(tradition['given'])} {chance.choice(tradition['family'])}"
        for tradition, _ in zip(cycle(traditions), range(count))
    ]
    return [
        (name, complete_face(name, spec_for_name(name, traditions, FaceSpec()))) for name in names
    ]


def icons(count: int, palette: Palette) -> Iterator[str]:
    for name in Random(count).sample(icon_names(), count):
        yield figure(icon_disc_svg(find_icon(name), palette, name), name, 24, 24)
        yield figure(icon_svg(find_icon(name), palette, name), "", 10, 10)


def maps(file: Path, palette: Palette, size: list[float]) -> Iterator[str]:
    for entry, places in entries(file):
        with PROBLEMS.catching():
            if "coordinates" in entry:
                centre = parse_coordinates(entry["coordinates"], places["coordinates"])
                caption = f"{entry['where']} · {centre.caption}"
                yield figure(map_svg(centre, palette, caption, size[0] / size[1]), caption, *size)


def figures(options: argparse.Namespace, palette: Palette) -> Iterator[str]:
    if options.what == "faces":
        yield from busts(faces_in(options.file), palette, options.size or [40, 40])
    elif options.what == "words":
        yield from busts(every_word(), palette, options.size or [25, 25])
    elif options.what == "names":
        yield from busts(named_people(options.count), palette, options.size or [25, 25])
    elif options.what == "icons":
        yield from icons(options.count, palette)
    else:
        yield from maps(options.file, palette, options.size or [55, 26])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["faces", "words", "names", "icons", "maps"])
    parser.add_argument("file", nargs="?", type=Path, help="content, for faces and maps")
    parser.add_argument("-o", "--output", default="output/contact-sheet", help="with no suffix")
    parser.add_argument("--game", default="superspy")
    parser.add_argument("--saver", action="store_true")
    parser.add_argument("--size", nargs=2, type=float, metavar=("WIDTH", "HEIGHT"), help="in mm")
    parser.add_argument("--count", type=int, default=132, help="of names or icons")
    options = parser.parse_args()
    if options.what in ("faces", "maps") and not options.file:
        parser.error(f"{options.what} needs a content file")
    colours = yaml.safe_load((BUNDLED / "content/shared/theme.yaml").read_text("utf-8"))["colours"]
    tokens = ("ink", "tint", "rule", "grey", "brown-skin", "dark-skin")
    shared = {token.replace("-", "_"): colours[token]["rgb"] for token in tokens}
    palette = Palette(**shared, accent=colours[options.game]["rgb"], saver=options.saver)
    page = f"<style>{STYLE}</style>{''.join(figures(options, palette))}"
    weasyprint.HTML(string=page).write_pdf(f"{options.output}.pdf")
    for number, sheet in enumerate(pypdfium2.PdfDocument(f"{options.output}.pdf"), 1):
        sheet.render(scale=2.2).to_pil().save(f"{options.output}-{number}.png")
    for problem in PROBLEMS.in_order():
        print(problem, file=sys.stderr)
    sys.exit(PROBLEMS.has_errors)


if __name__ == "__main__":
    main()
