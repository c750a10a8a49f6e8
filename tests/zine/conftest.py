from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image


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
