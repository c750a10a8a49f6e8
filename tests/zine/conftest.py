import re
from html import unescape
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from spypress.loading.loader import Loader
from spypress.zine.loading import load_zine, read_zine
from spypress.zine.vault import with_vault


@pytest.fixture
def zine(write):
    """Writes a zine called Test, with one chapter, and gives its manifest."""

    def write_zine(markdown, more=""):
        write("one.md", markdown)
        return write("zine.yaml", f"title: Test\nchapters: [one.md]\n{more}")

    return write_zine


@pytest.fixture
def screen(spypress, zine):
    def print_for_screen(markdown, more="", *options):
        spypress("zine", zine(markdown, more), "--for", "screen", *options)
        return Path("output/test-screen.pdf")

    return print_for_screen


@pytest.fixture
def picture(write):
    def write_picture(name, width, height):
        Image.new("RGB", (width, height), (0, 0, 255)).save(data := BytesIO(), "PNG")
        return write(name, data.getvalue())

    return write_picture


@pytest.fixture
def composed():
    """Loads a zine without setting any type, and gives its title, HTML, words and problems."""

    def compose(path):
        loader = Loader(with_vault(Path(path)))
        script = None
        with loader.attempting():
            script = load_zine(loader, read_zine(loader, Path(path)), 1).script
        pieces = script.pieces if script else []
        marked = "".join(it if isinstance(it, str) else "<piece>" for it in pieces)
        return SimpleNamespace(
            script=script,
            html=re.sub(r' (class|data-\w+|style|id)="[^"]*"', "", marked),
            words=" ".join(unescape(re.sub("<[^>]*>", " ", marked)).split()),
            pictures=[it.context for it in pieces if getattr(it, "name", "") == "figure"],
            problems=loader.problems.in_order(),
            codes=[(it.code, it.severity) for it in loader.problems.in_order()],
        )

    return compose


@pytest.fixture
def loose(composed, write):
    return lambda markdown: composed(write("text.md", markdown))
