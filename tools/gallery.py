"""Draw the pictures in docs/gallery from what spypress prints today."""

import tempfile
from pathlib import Path

from PIL import Image

from spypress.base.search_path import BUNDLED
from spypress.jobs import Options, make_kit, make_zine
from spypress.pdf.press.raster import pictures

DESK = "#6a645b"
HEIGHT, GAP = 760, 24
# For each picture: a file, and a page of it counting from 1.
GALLERY = {
    "front": [
        ("superspy/secret/mission.pdf", 1),
        ("superspy/secret/mission.pdf", 2),
        ("mirrors/dossiers.pdf", 3),
        ("mirrors/deck.pdf", 1),
    ],
    "more": [
        ("mirrors/prep-cards.pdf", 3),
        ("superspy/secret/props.pdf", 1),
        ("*-screen.pdf", 1),
        ("*-screen.pdf", 16),
    ],
}


def page_of(path: Path, number: int) -> Image.Image:
    pages = pictures([path.read_bytes()], 200)
    page = next(picture for at, picture in enumerate(pages, 1) if at == number)
    return page.resize((page.width * HEIGHT // page.height, HEIGHT), Image.Resampling.LANCZOS)


def main() -> None:
    target = BUNDLED / "docs" / "gallery"
    target.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        options = Options(out=folder, paper="letter", printer="none")
        assert make_kit(None, options).ok and make_zine(None, options).ok
        for name, chosen in GALLERY.items():
            pages = [page_of(next(Path(folder).glob(file)), number) for file, number in chosen]
            width = sum(page.width + GAP for page in pages) + GAP
            desk, left = Image.new("RGB", (width, HEIGHT + 2 * GAP), DESK), GAP
            for page in pages:
                desk.paste(page, (left, GAP))
                left += page.width + GAP
            desk.save(target / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
